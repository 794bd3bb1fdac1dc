//! Migrates version 1 of `current-game.json`, which held one game and its phase.

use std::time::Duration;

use serde::Deserialize;

use super::snapshot::{Board, Snapshot};
use crate::document::{Address, Line, Origin, Sgf, StoredDocument, StoredFiling, StoredTree};
use crate::game::{ByStone, TimeControl};
use crate::record::own::Times;
use crate::session::play::{Seat, Seats, StoredMatch};

#[derive(Clone, Default, Deserialize)]
struct TimedSeat {
    #[serde(flatten)]
    seat: Seat,
    time_left: Option<Duration>,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Phase {
    #[default]
    SetUp,
    Play,
    Study,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Home {
    #[default]
    Nowhere,
    Library(String),
    File(Origin),
}

#[derive(Deserialize)]
pub struct Version1 {
    #[serde(default)]
    phase: Phase,
    /// By their colours at the cursor.
    #[serde(default)]
    seats: ByStone<TimedSeat>,
    #[serde(default)]
    control: TimeControl,
    #[serde(default)]
    home: Home,
    #[serde(default)]
    is_modified: bool,
    /// Nodes count depth first, from 0 for the root.
    cursor: usize,
    tip: usize,
    sgf: Sgf,
}

impl Version1 {
    /// `name` is for a game that is not in My Games.
    pub fn migrated(mut self, name: String) -> Option<Snapshot> {
        let (line, game) = (Line::new(self.sgf.0.clone()), self.sgf.0.game());
        let (cursor, tip) = (game.nodes().nth(self.cursor)?, game.nodes().nth(self.tip)?);
        if line.is_swapped_at(cursor) {
            self.seats.swap();
        }
        let seats = Seats(ByStone::from_fn(|stone| self.seats[stone].seat.clone()));
        let left =
            |initial| ByStone::from_fn(|stone| self.seats[stone].time_left.unwrap_or(initial));
        let clocks =
            self.control.initial().map(|full| Times { control: self.control, left: left(full) });
        let (cursor, tip) = (Address::of(game, cursor), Address::of(game, tip));
        let (name, filing, origin) = match self.home {
            Home::Nowhere => (name, None, None),
            Home::Library(name) => (name, Some(StoredFiling { seen: None, is_filed: true }), None),
            Home::File(origin) => (name, None, Some(origin)),
        };
        let (head, end, record) = (cursor.clone(), tip.clone(), StoredTree::Sgf(self.sgf));
        let is_saved = !self.is_modified;
        let document = StoredDocument { name, record, cursor, tip, filing, origin, is_saved };
        let board = match self.phase {
            Phase::Play if line.has_moves() => {
                Some(Board::Play(StoredMatch { document, head, end, seats: seats.clone(), clocks }))
            }
            Phase::Study if line.has_moves() => Some(Board::Study(document)),
            Phase::SetUp | Phase::Play | Phase::Study => None,
        };
        Some(Snapshot { board, ..Snapshot::empty(seats) })
    }
}
