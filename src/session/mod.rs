//! The game being played: commands in, events out. Nothing here knows of a window.

mod clocks;
mod command;
mod computer;
mod games;
mod help;
mod keeping;
mod options;
mod play;
mod practice;
mod reviewing;
mod seating;
mod study;
mod table;
#[cfg(test)]
mod tests;
mod thinker;
mod worker;

pub use crate::store::Phase;
pub use clocks::LOW_TIME;
pub use command::{Command, Event, Refusal};
pub use computer::{Computer, Question};
pub use help::Demo;
pub use keeping::Stamp;
pub use options::Options;
pub use practice::{Help, Practice, Source, Stage};
pub use reviewing::Review;
pub use study::{Edit, Tool, can_be_continued};
pub use table::{Table, Turn};
pub use thinker::{Finding, Job, Thinker};

use std::sync::Arc;

use crate::coach::Progress;
use crate::game::{Action, ByStone, Foul, Game, NodeId, Point, Stone};
use crate::store::{Home, Origin, Player, SavedGame, Seat, Setup};
use clocks::Timekeeper;
use help::Helper;
use study::Editor;

/// The longest name that a player card takes, in characters.
pub const NAME_LIMIT: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    None,
    Wanted,
    Shown(Point),
}

pub struct Session {
    setup: Setup,
    table: Table,
    /// The game that was last put away, until a person moves in the next.
    put_away: Option<Table>,
    editor: Editor,
    review: Option<Review>,
    practice: Option<Practice>,
    pub progress: Progress,
    pub helper: Helper,
    timekeeper: Timekeeper,
    hint: Hint,
    /// The computers wait.
    is_paused: bool,
    /// Fouls are not shown or refused: they lose.
    pub strict_fouls: bool,
}

impl Session {
    /// Resumes `saved`, or opens the set-up.
    pub fn new(setup: Setup, saved: Option<SavedGame>) -> Self {
        let empty =
            || Table::new(Game::new(setup.rule, setup.size), Phase::SetUp, ByStone::default());
        let table = saved.map_or_else(empty, Table::resume);
        let mut session = Self {
            setup,
            table,
            put_away: None,
            editor: Editor::default(),
            review: None,
            practice: None,
            progress: Progress::default(),
            helper: Helper::default(),
            timekeeper: Timekeeper::default(),
            hint: Hint::None,
            is_paused: false,
            strict_fouls: false,
        };
        if !session.table.has_moves() {
            session.open_set_up();
        } else if session.has_live_clocks() {
            // Nobody should come back to a clock that is already running.
            session.pause();
        }
        session
    }

    pub fn phase(&self) -> Phase {
        self.table.phase
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// What is on the board: the exercise if there is one, or else the game.
    pub fn table(&self) -> &Table {
        self.practice.as_ref().map_or(&self.table, |practice| &practice.table)
    }

    /// The forbidden points to mark on the board.
    pub fn marked_fouls(&self) -> Vec<(Point, Foul)> {
        if self.strict_fouls && self.table.phase == Phase::Play && self.practice.is_none() {
            Vec::new()
        } else {
            self.table().position().fouls()
        }
    }

    pub fn hint(&self) -> Hint {
        self.hint
    }

    pub fn can_restore(&self) -> bool {
        self.put_away.is_some()
    }

    pub fn handle(&mut self, command: Command) -> Vec<Event> {
        let is_deliberate = !matches!(
            command,
            Command::Found(..) | Command::Tick | Command::Configure(_) | Command::Saved(..)
        );
        if is_deliberate {
            self.helper.task = None;
            // While a line is shown, the board is not the game's, so a click only puts the line away.
            if self.helper.demo.take().is_some()
                && self.practice.is_none()
                && matches!(command, Command::Play(Action::Place(_)))
            {
                return vec![Event::Coached];
            }
        }
        let mut events = self.route(command);
        if events.iter().any(Event::changes_game) {
            self.hint = Hint::None;
            self.start_turn();
        }
        if self.table.phase != Phase::Study
            || events.iter().any(|event| matches!(event, Event::Edited | Event::Deleted))
        {
            self.review = None;
        }
        events.extend(self.note_help());
        events
    }

    /// An exercise takes the moves, hints and undos. Whatever is about the game underneath ends it.
    fn route(&mut self, command: Command) -> Vec<Event> {
        match command {
            _ if self.practice.is_none() => {}
            Command::Play(action) => return self.practice_move(action),
            Command::Hint => return self.practice_hint(),
            Command::Undo | Command::Restart => return self.retry(),
            Command::Found(..)
            | Command::Tick
            | Command::Configure(_)
            | Command::Saved(..)
            | Command::NextExercise => {}
            _ => self.practice = None,
        }
        self.obey(command)
    }

    fn obey(&mut self, command: Command) -> Vec<Event> {
        match command {
            Command::Start if self.table.phase != Phase::SetUp => return self.open_set_up(),
            Command::Start => return self.begin(),
            Command::Configure(setup) => self.configure(setup),
            Command::Begin(setup) => {
                self.setup = setup;
                return self.clear(Phase::Play, self.next_seats());
            }
            Command::Restart if self.table.phase == Phase::Study => {
                return self.clear(Phase::Play, self.next_seats());
            }
            Command::Restart => return self.restart(self.alternates()),
            Command::Rematch(level) => return self.rematch(level),
            Command::SwapColours => return self.restart(true),
            Command::Restore => return self.restore(),
            Command::Play(action) if self.table.phase == Phase::Study => {
                return self.study_move(action);
            }
            Command::Play(action) => return self.play(action),
            Command::Found(job, finding) => return self.found(&job, finding),
            Command::Review => return self.open_review(),
            Command::CloseReview => self.review = None,
            Command::ShowMe => self.show_me(),
            Command::Tick => return self.advance_demo(),
            Command::FindWin => {
                self.helper.task = Some(Job::FindWin(self.table.position().clone()))
            }
            Command::TryAgain => {
                return self.practise(
                    self.reviewed_move().and_then(|(index, ..)| self.mistake_exercise(index)),
                );
            }
            Command::NextExercise => return self.next_exercise(),
            Command::StopPractice => return self.practise(None),
            Command::Hint if self.can_hint() => self.hint = Hint::Wanted,
            Command::Hint => {}
            Command::Undo if self.can_undo_edit() => return self.rewind(true),
            Command::Undo if self.can_restore() && self.undo_target().is_none() => {
                return self.restore();
            }
            Command::Redo if self.table.phase == Phase::Study => return self.rewind(false),
            Command::Undo => return self.go_to(self.undo_target()),
            Command::Redo => return self.redo(),
            // The list that named the node may be one game behind.
            Command::GoTo(node) => {
                return self.go_to(Some(node).filter(|&node| self.table.game().contains(node)));
            }
            Command::Open(game, home) => return self.open(game, home),
            Command::Saved(game, origin) => return self.saved(&game, origin),
            Command::Study => return self.study(),
            Command::Continue => return self.continue_game(),
            Command::PlayFromHere => return self.play_from_here(),
            Command::UseTool(tool) => return self.set_tool(tool),
            Command::Edit(edit) => return self.edit(edit),
            Command::Pause => return self.pause(),
            Command::Resume => return self.resume(),
            Command::SwapSides => return self.swap_sides(),
            Command::ChangePlayer(stone, player) => return self.change_player(stone, player),
            Command::Rename(stone, name) => return self.rename(stone, &name),
        }
        Vec::new()
    }

    fn saved(&mut self, game: &Arc<Game>, origin: Origin) -> Vec<Event> {
        // A game in My Games stays there: the file is a copy.
        if Arc::ptr_eq(game, self.table.game())
            && self.table.phase != Phase::Play
            && !matches!(self.table.home, Home::Library(_))
        {
            (self.table.home, self.table.is_modified) = (Home::File(origin), false);
        }
        vec![Event::Rehomed]
    }

    fn swap_sides(&mut self) -> Vec<Event> {
        self.table.seats.swap();
        self.table.end_line_here();
        vec![Event::Reseated]
    }

    /// A new player starts a new score, and is the set-up's choice from now on.
    fn change_player(&mut self, stone: Stone, player: Player) -> Vec<Event> {
        let mut players = self.table.players();
        if std::mem::replace(&mut players[stone], player) == players[stone] {
            return Vec::new();
        }
        let old = std::mem::take(&mut self.table.seats);
        self.table.seats = ByStone::from_fn(|stone| Seat {
            player: players[stone].clone(),
            wins: 0,
            streak: 0,
            ..old[stone].clone()
        });
        self.setup = Setup { colour: self.setup.colour, ..self.setup.with_players(players) };
        self.is_paused = self.is_covered();
        vec![Event::Reseated]
    }

    fn go_to(&mut self, node: Option<NodeId>) -> Vec<Event> {
        let Some(node) = node.filter(|&node| node != self.table.cursor()) else {
            return Vec::new();
        };
        self.table.go_to(node);
        vec![Event::Moved]
    }

    fn rename(&mut self, stone: Stone, name: &str) -> Vec<Event> {
        let words: Vec<&str> = name
            .split(|c: char| c.is_whitespace() || c.is_control())
            .filter(|word| !word.is_empty())
            .collect();
        self.table.seats[stone].name = words.join(" ").chars().take(NAME_LIMIT).collect();
        vec![Event::Reseated]
    }
}
