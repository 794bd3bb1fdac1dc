//! From one game to the next: the set-up, beginning, restarting, and what is put away.

use super::study::Editor;
use super::{Event, Phase, Session, Table};
use crate::engine::Level;
use crate::game::{ByStone, Game, OpeningRule, Stone};
use crate::store::{Colour, Home, Player, Seat, Setup};

impl Session {
    pub(super) fn configure(&mut self, setup: Setup) {
        self.setup = setup;
        if self.table.phase == Phase::SetUp {
            self.open_set_up();
        }
    }

    /// The seats that the set-up asks for. Alternating colours change after each game with moves.
    pub(super) fn next_seats(&self) -> ByStone<Seat> {
        let seats = self.table.starting_seats();
        let first = self
            .table
            .lone_human()
            .map(|_| if seats.black.player.is_human() { Stone::Black } else { Stone::White });
        let last = first.map(|stone| if self.table.has_moves() { stone.opponent() } else { stone });
        self.table.seats_for(self.setup.players(last.unwrap_or(Stone::Black)))
    }

    pub(super) fn open_set_up(&mut self) -> Vec<Event> {
        self.clear(Phase::SetUp, self.next_seats())
    }

    pub(super) fn begin(&mut self) -> Vec<Event> {
        self.clear(Phase::Play, self.table.seats.clone())
    }

    /// Begins again with the rule, size and players of the game on the board.
    pub(super) fn restart(&mut self, swaps: bool) -> Vec<Event> {
        (self.setup.rule, self.setup.size) = (self.table.game().rule(), self.table.game().size());
        if self.table.phase == Phase::Play {
            (self.setup.opening, self.setup.control) =
                (OpeningRule::of(self.table.game()), self.table.control);
        }
        let mut seats = self.table.starting_seats();
        if swaps {
            seats.swap();
        }
        self.clear(Phase::Play, seats)
    }

    /// Whether playing again means taking the other colour.
    pub(super) fn alternates(&self) -> bool {
        self.setup.colour == Colour::Alternate
            && self.table.lone_human().is_some()
            && self.table.result().is_some()
    }

    pub(super) fn rematch(&mut self, level: Level) -> Vec<Event> {
        let mut events = self.restart(self.alternates());
        if let Some(human) = self.table.lone_human() {
            events.extend(self.change_player(human.opponent(), Player::Level(level)));
        }
        events
    }

    pub(super) fn clear(&mut self, phase: Phase, mut seats: ByStone<Seat>) -> Vec<Event> {
        let mut game = Game::new(self.setup.rule, self.setup.size);
        self.setup.fitting_opening().record_in(&mut game);
        Stone::BOTH
            .into_iter()
            .for_each(|stone| seats[stone].time_left = self.setup.control.initial());
        let mut table = Table::new(game, phase, seats);
        table.control = self.setup.control;
        self.replace(table)
    }

    /// Puts another game on the board. The one before it is put away, and its unsaved edits are kept.
    pub(super) fn replace(&mut self, table: Table) -> Vec<Event> {
        let old = std::mem::replace(&mut self.table, table);
        (self.editor, self.review, self.is_paused) = (Editor::default(), None, false);
        self.timekeeper.is_covered = false;
        // A computer's first stone is not worth the game that was put away before it.
        let is_trifle = self.put_away.is_some()
            && old.phase == Phase::Play
            && old.has_human()
            && !matches!(old.home, Home::Library(_));
        if !old.has_moves() || is_trifle {
            return vec![Event::Cleared];
        }
        let has_edits = old.phase != Phase::Play && old.is_modified;
        let event = if has_edits { Event::EditsKept(old.game().clone()) } else { Event::PutAway };
        self.put_away = Some(old);
        vec![Event::Cleared, event]
    }

    pub(super) fn restore(&mut self) -> Vec<Event> {
        let Some(table) = self.put_away.take() else { return Vec::new() };
        let mut events = self.replace(table);
        self.put_away = None;
        events.retain(|event| matches!(event, Event::EditsKept(_)));
        [Event::Moved].into_iter().chain(events).collect()
    }
}
