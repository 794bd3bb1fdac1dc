//! Whose move it is, and what happens when one is made.

use std::time::Duration;

use super::{Event, Hint, Job, Phase, Question, Refusal, Session};
use crate::engine::{self, Engine, Level, Limits};
use crate::game::{Action, IllegalMove, Move, NodeId, Step, Stone};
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
        let (player, time) = match (self.is_thinking(), self.table.actor(), self.hint) {
            (true, Some(stone), _) => {
                (self.table.seats[stone].player.clone(), self.setup.thinking_time.duration())
            }
            (true, None, _) | (false, _, Hint::Wanted) => {
                (Player::Level(Level::STRONGEST), HINT_TIME)
            }
            _ => return None,
        };
        let budget = self.clock_budget().filter(|_| self.is_thinking());
        let (time, is_clocked) = (budget.map_or(time, |budget| budget.min(time)), budget.is_some());
        let history = self.table.history().iter().map(|turn| turn.played).collect();
        Some(Question {
            position: position.clone(),
            history,
            opening: self.table.opening().clone(),
            is_clocked,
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
            && !self.table.actor().is_some_and(|stone| self.table.is_human(stone))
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
            && (self.table.phase == Phase::Study
                || !self.is_covered()
                    && self.table.actor().is_some_and(|stone| self.table.is_human(stone))
                    && self.asks_for_a_point())
    }

    fn asks_for_a_point(&self) -> bool {
        !matches!(self.table.opening().step(), Some(Step::MaySwap { .. } | Step::Declare { .. }))
    }

    pub fn can_hint(&self) -> bool {
        self.table.phase != Phase::SetUp && self.accepts_moves()
    }

    /// Where Undo leads: the last position in which a person was to move.
    pub fn undo_target(&self) -> Option<NodeId> {
        let mut earlier = std::iter::successors(
            self.table.previous().filter(|_| self.table.phase == Phase::Play),
            |&node| self.table.game().parent(node),
        );
        let is_a_move = |node| {
            self.table.game().children(node).any(|child| self.table.game().played(child).is_some())
        };
        // A person can resign on the computer's turn, and that is undone by itself.
        let is_ending = self
            .table
            .game()
            .played(self.table.cursor())
            .is_some_and(|played| matches!(played.action, Action::Resign | Action::AgreeDraw));
        earlier.find(|&node| {
            is_a_move(node)
                && (is_ending || !self.table.has_human() || self.table.awaits_a_person(node))
        })
    }

    pub(super) fn redo(&mut self) -> Vec<Event> {
        let events = self.go_to(self.table.next());
        while self.table.has_human()
            && self.is_computers_turn()
            && !self.go_to(self.table.next()).is_empty()
        {}
        events
    }

    /// The move that `action` is for a person, if they may make it.
    fn check(&self, action: Action) -> Result<Move, Refusal> {
        let position = self.table.position();
        let is_ending = matches!(action, Action::Resign | Action::AgreeDraw);
        let actor = self
            .table
            .lone_human()
            .filter(|_| is_ending)
            .or(self.table.actor())
            .filter(|&stone| self.table.is_human(stone));
        let stone = match (position.check(action), actor) {
            (Err(IllegalMove::GameOver), _) => return Err(Refusal::Illegal(IllegalMove::GameOver)),
            (_, None) => return Err(Refusal::NotYourTurn),
            (Err(IllegalMove::Forbidden(..)), Some(stone)) if self.strict_fouls => stone,
            (checked, Some(stone)) => checked.map(|()| stone).map_err(Refusal::Illegal)?,
        };
        if !is_ending {
            self.table.opening().check(position, action).map_err(Refusal::Opening)?;
        }
        Ok(self.move_by(stone, action))
    }

    /// In an opening, one player can place stones of both colours.
    fn move_by(&self, actor: Stone, action: Action) -> Move {
        Move {
            stone: if action.is_turn() { self.table.position().to_move() } else { actor },
            action,
        }
    }

    pub(super) fn play(&mut self, action: Action) -> Vec<Event> {
        if self.is_covered() {
            return self.resume();
        }
        let mut events = if self.table.phase == Phase::SetUp { self.begin() } else { Vec::new() };
        let action = action.point().map_or(action, |point| self.table.opening().action_at(point));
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
                // An opening's last stone may be meant to be bad, as a kept fifth move is.
                let is_normal_play = self.table.opening().is_finished();
                events.extend(self.make(played));
                let is_checked = self.helper.aids.warnings
                    && is_normal_play
                    && self.table.position().outcome().is_none();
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
        let stone = self.table.actor().unwrap_or(question.position.to_move());
        match chosen {
            Ok(action) if self.is_thinking() => self.make(self.move_by(stone, action)),
            Ok(action) => {
                self.hint = action.target().map_or(Hint::None, Hint::Shown);
                action.target().map(Event::Hinted).into_iter().collect()
            }
            Err(failure) => {
                self.is_paused = true;
                vec![Event::Failed(question.player.clone(), Some(stone), failure)]
            }
        }
    }

    pub(super) fn resume(&mut self) -> Vec<Event> {
        (self.is_paused, self.timekeeper.is_covered) = (false, false);
        self.table.end_line_here();
        vec![Event::Moved]
    }

    pub(super) fn pause(&mut self) -> Vec<Event> {
        (self.is_paused, self.timekeeper.is_covered) = (true, true);
        vec![Event::TimePassed]
    }

    pub(super) fn make(&mut self, played: Move) -> Vec<Event> {
        let actor = self.table.actor();
        self.table.play(played);
        let actor =
            actor.map(|stone| if played.action == Action::Swap { stone.opponent() } else { stone });
        if let Some(stone) =
            actor.filter(|&stone| self.table.actor() != Some(stone) && self.has_live_clocks())
        {
            self.press_clock(stone);
        }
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
