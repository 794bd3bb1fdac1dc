//! The game being played: commands in, events out. Nothing here knows of a window.

mod table;
#[cfg(test)]
mod tests;

pub use table::{Table, Turn};

use crate::game::{Action, ByStone, Foul, Game, IllegalMove, Move, NodeId, Outcome, Point, Stone};
use crate::store::{SavedGame, Seat, Setup};

/// The longest name that a player card takes, in characters.
pub const NAME_LIMIT: usize = 40;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    /// Begins the game from the set-up, and returns to the set-up from a game.
    Start,
    /// Changes the choices in the set-up.
    Configure(Setup),
    /// Begins a game with these choices at once.
    Begin(Setup),
    Restart,
    /// Begins again with the colours exchanged.
    SwapColours,
    /// Brings back the game that Start or Restart took away.
    Restore,
    Play(Action),
    Undo,
    Redo,
    GoTo(NodeId),
    Rename(Stone, String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// The set-up or a new game is on the board.
    Cleared,
    /// A game with moves left the board, and [`Command::Restore`] can bring it back.
    PutAway,
    Played(Move),
    Refused(IllegalMove),
    Ended(Outcome),
    /// Another position is on the board.
    Moved,
    Renamed,
}

impl Event {
    /// Whether the game must be saved again.
    pub fn changes_game(self) -> bool {
        !matches!(self, Self::Refused(_))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    SetUp,
    Play,
}

pub struct Session {
    phase: Phase,
    setup: Setup,
    table: Table,
    /// The game that was last put away, until a move is made in the next.
    put_away: Option<Table>,
    /// Fouls are not shown or refused: they lose.
    pub strict_fouls: bool,
}

impl Session {
    /// Resumes `saved`, or opens the set-up.
    pub fn new(setup: Setup, saved: Option<SavedGame>) -> Self {
        let seats = saved
            .as_ref()
            .map(|saved| Table::resume(saved.clone()).next_seats())
            .unwrap_or_default();
        let table = Table::new(Game::new(setup.rule, setup.size), seats);
        let mut session =
            Self { phase: Phase::SetUp, setup, table, put_away: None, strict_fouls: false };
        if let Some(table) =
            saved.filter(|saved| !saved.is_closed).map(Table::resume).filter(Table::has_moves)
        {
            (session.phase, session.table) = (Phase::Play, table);
        }
        session
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn table(&self) -> &Table {
        &self.table
    }

    /// What the next launch should find. The set-up does not give up the game before it.
    pub fn to_saved(&self, is_quitting: bool) -> SavedGame {
        let table =
            self.put_away.as_ref().filter(|_| self.phase == Phase::SetUp).unwrap_or(&self.table);
        SavedGame {
            is_closed: is_quitting && table.position().outcome().is_some(),
            ..table.to_saved()
        }
    }

    /// The forbidden points to mark on the board.
    pub fn marked_fouls(&self) -> Vec<(Point, Foul)> {
        if self.strict_fouls { Vec::new() } else { self.table.position().fouls() }
    }

    pub fn can_undo(&self) -> bool {
        self.table.previous().is_some() || self.can_restore()
    }

    pub fn can_restore(&self) -> bool {
        self.put_away.is_some()
    }

    /// Whether the side to move may take `action` now.
    pub fn allows(&self, action: Action) -> bool {
        self.phase == Phase::Play && self.check(action).is_ok()
    }

    pub fn handle(&mut self, command: Command) -> Vec<Event> {
        match command {
            Command::Start if self.phase == Phase::Play => {
                self.clear(Phase::SetUp, self.table.next_seats())
            }
            Command::Start => self.begin(),
            Command::Configure(setup) => {
                self.setup = setup;
                if self.phase == Phase::SetUp {
                    self.clear(Phase::SetUp, self.table.next_seats());
                }
                Vec::new()
            }
            Command::Begin(setup) => {
                self.setup = setup;
                self.begin()
            }
            Command::Restart => self.restart(self.table.next_seats()),
            Command::SwapColours => {
                let mut seats = self.table.next_seats();
                seats.swap();
                self.restart(seats)
            }
            Command::Restore => self.restore(),
            Command::Play(action) => self.play(action),
            Command::Undo if self.table.previous().is_none() => self.restore(),
            Command::Undo => self.go_to(self.table.previous()),
            Command::Redo => self.go_to(self.table.next()),
            // The list that named the node may be one game behind.
            Command::GoTo(node) => {
                self.go_to(Some(node).filter(|&node| self.table.game().contains(node)))
            }
            Command::Rename(stone, name) => self.rename(stone, &name),
        }
    }

    fn begin(&mut self) -> Vec<Event> {
        self.clear(Phase::Play, self.table.next_seats())
    }

    /// Begins again under the rule and size of the game on the board.
    fn restart(&mut self, seats: ByStone<Seat>) -> Vec<Event> {
        (self.setup.rule, self.setup.size) = (self.table.game().rule(), self.table.game().size());
        self.clear(Phase::Play, seats)
    }

    fn clear(&mut self, phase: Phase, seats: ByStone<Seat>) -> Vec<Event> {
        let empty = Table::new(Game::new(self.setup.rule, self.setup.size), seats);
        let old = std::mem::replace(&mut self.table, empty);
        self.phase = phase;
        if !old.has_moves() {
            return vec![Event::Cleared];
        }
        self.put_away = Some(old);
        vec![Event::Cleared, Event::PutAway]
    }

    fn restore(&mut self) -> Vec<Event> {
        let Some(table) = self.put_away.take() else { return Vec::new() };
        (self.phase, self.table) = (Phase::Play, table);
        vec![Event::Moved]
    }

    fn check(&self, action: Action) -> Result<(), IllegalMove> {
        match self.table.position().check(action) {
            Err(IllegalMove::Forbidden(..)) if self.strict_fouls => Ok(()),
            checked => checked,
        }
    }

    fn play(&mut self, action: Action) -> Vec<Event> {
        if let Err(illegal) = self.check(action) {
            return vec![Event::Refused(illegal)];
        }
        let mut events = if self.phase == Phase::SetUp { self.begin() } else { Vec::new() };
        self.put_away = None;
        events.push(Event::Played(self.table.play(action)));
        events.extend(self.table.position().outcome().map(Event::Ended));
        events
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
        vec![Event::Renamed]
    }
}
