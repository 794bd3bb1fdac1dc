//! Whose move it is, and what happens when one is made.

use std::time::Duration;

use super::{Event, Hint, Job, Phase, Question, Refusal, Session};
use crate::engine::{self, Engine, Level, Limits};
use crate::game::{Action, IllegalMove, Move, NodeId};
use crate::protocol::Failure;
use crate::store::Player;

const HINT_TIME: Duration = Duration::from_millis(700);
/// The computer takes a draw once the game is this long, unless it is ahead.
const STONES_BEFORE_A_DRAW: usize = 30;
const DRAW_NODES: u64 = 4_000;

impl Session {
    /// What a computer should be thinking about just now.
    pub(super) fn question(&self) -> Option<Question> {
        let position = self.table.position();
        let (player, time) = match self.hint {
            _ if self.is_thinking() => (
                self.table.seats[position.to_move()].player.clone(),
                self.setup.thinking_time.duration(),
            ),
            Hint::Wanted => (Player::Level(Level::STRONGEST), HINT_TIME),
            _ => return None,
        };
        let history = self.table.history().iter().map(|turn| turn.played).collect();
        Some(Question {
            position: position.clone(),
            history,
            player,
            time,
            threads: engine::all_cores(),
        })
    }

    /// A computer plays only at the end of the line, so that looking back does not set it off.
    pub fn is_thinking(&self) -> bool {
        self.is_computers_turn() && !self.is_paused && self.table.cursor() == self.table.tip()
    }

    pub fn is_computers_turn(&self) -> bool {
        let position = self.table.position();
        self.table.phase == Phase::Play
            && position.outcome().is_none()
            && !self.table.is_human(position.to_move())
    }

    /// Whether a person may take `action` now.
    pub fn allows(&self, action: Action) -> bool {
        match self.table.phase {
            Phase::SetUp => false,
            Phase::Play => self.check(action).is_ok(),
            Phase::Study => action.is_turn() && self.table.position().check(action).is_ok(),
        }
    }

    /// Whether a click on an empty point would place a stone of the side to move.
    pub fn accepts_moves(&self) -> bool {
        let position = self.table.position();
        position.outcome().is_none()
            && (self.table.phase == Phase::Study || self.table.is_human(position.to_move()))
    }

    pub fn can_hint(&self) -> bool {
        self.table.phase != Phase::SetUp && self.accepts_moves()
    }

    /// Where Undo leads: the last position in which a person was to move.
    pub fn undo_target(&self) -> Option<NodeId> {
        let history = Some(self.table.history()).filter(|_| self.table.phase == Phase::Play)?;
        let undone = history
            .iter()
            .rfind(|turn| self.table.is_human(turn.played.stone) || !self.table.has_human())?;
        self.table.game().parent(undone.node)
    }

    pub(super) fn redo(&mut self) -> Vec<Event> {
        let events = self.go_to(self.table.next());
        if self.table.has_human() && self.is_computers_turn() {
            self.go_to(self.table.next());
        }
        events
    }

    /// The move that `action` is for a person, if they may make it.
    fn check(&self, action: Action) -> Result<Move, Refusal> {
        let position = self.table.position();
        let stone =
            self.table.lone_human().filter(|_| !action.is_turn()).unwrap_or(position.to_move());
        match position.check(action) {
            Err(IllegalMove::GameOver) => Err(Refusal::Illegal(IllegalMove::GameOver)),
            _ if !self.table.is_human(stone) => Err(Refusal::NotYourTurn),
            Err(IllegalMove::Forbidden(..)) if self.strict_fouls => Ok(Move { stone, action }),
            checked => checked.map(|()| Move { stone, action }).map_err(Refusal::Illegal),
        }
    }

    pub(super) fn play(&mut self, action: Action) -> Vec<Event> {
        let mut events = if self.table.phase == Phase::SetUp { self.begin() } else { Vec::new() };
        match self.check(action) {
            // The click has begun the game, or woken the computer.
            Err(Refusal::NotYourTurn) if !events.is_empty() => {}
            Err(Refusal::NotYourTurn) if !self.is_thinking() => events.extend(self.resume()),
            Err(refusal) => events.push(Event::Refused(refusal)),
            Ok(_) if action == Action::AgreeDraw && !self.opponent_takes_draw() => {
                events.push(Event::Refused(Refusal::DrawDeclined))
            }
            Ok(played) => {
                (self.put_away, self.is_paused) = (None, false);
                let before = self.table.position().clone();
                events.extend(self.make(played));
                let is_checked =
                    self.helper.aids.warnings && self.table.position().outcome().is_none();
                self.helper.task =
                    action.point().filter(|_| is_checked).map(|point| Job::Check(before, point));
            }
        }
        events
    }

    pub(super) fn answer(
        &mut self,
        question: &Question,
        chosen: Result<Action, Failure>,
    ) -> Vec<Event> {
        let stone = question.position.to_move();
        match chosen {
            Ok(action) if self.is_thinking() => self.make(Move { stone, action }),
            Ok(action) => {
                self.hint = action.point().map_or(Hint::None, Hint::Shown);
                action.point().map(Event::Hinted).into_iter().collect()
            }
            Err(failure) => {
                self.is_paused = true;
                vec![Event::Failed(stone, failure)]
            }
        }
    }

    pub(super) fn resume(&mut self) -> Vec<Event> {
        self.is_paused = false;
        self.table.end_line_here();
        vec![Event::Moved]
    }

    fn make(&mut self, played: Move) -> Vec<Event> {
        self.table.play(played);
        [Event::Played(played)]
            .into_iter()
            .chain(self.table.position().outcome().map(Event::Ended))
            .collect()
    }

    /// People settle it between themselves. The computer takes a look of a few milliseconds.
    fn opponent_takes_draw(&self) -> bool {
        let (Some(human), position) = (self.table.lone_human(), self.table.position()) else {
            return true;
        };
        let analysis =
            Engine::new(1 << 16).analyze(position, 1, &Limits::nodes(DRAW_NODES), |_| {});
        let rate = analysis.lines.first().map_or(0.5, |line| line.score.win_rate());
        let own_rate = if position.to_move() == human { 1.0 - rate } else { rate };
        own_rate <= 0.55
            && position.board().stones().count()
                >= STONES_BEFORE_A_DRAW.min(position.size().area() / 2)
    }
}
