//! `current-game.json`: the game on the board, with its players, score and unsaved edits.

use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::files::{self, Unusable};
use super::{Home, Player};
use crate::game::{ByStone, Game, NodeId, TimeControl};
use crate::record::{self, Hints};

const VERSION: u64 = 1;
pub const SIZE_LIMIT: u64 = 2 * record::MAX_BYTES;

/// One side of the board.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Seat {
    pub player: Player,
    /// Empty until someone types one.
    pub name: String,
    /// Games won before the one on the board.
    pub wins: u32,
    /// How many of those came in a row at the end.
    pub streak: u32,
    /// In a game with clocks. It belongs to the seat, so it follows a swap.
    pub time_left: Option<Duration>,
}

/// What is being done with the game on the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Phase {
    #[default]
    SetUp,
    Play,
    Study,
}

/// All that is known of the game on the board besides its record.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Sitting {
    pub phase: Phase,
    pub seats: ByStone<Seat>,
    pub control: TimeControl,
    pub home: Home,
    /// It has edits that its home lacks.
    pub is_modified: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SavedGame {
    pub game: Arc<Game>,
    /// The position on the board.
    pub cursor: NodeId,
    /// The end of the line that Redo follows.
    pub tip: NodeId,
    pub sitting: Sitting,
}

#[derive(Serialize, Deserialize)]
struct File {
    version: u64,
    #[serde(flatten)]
    sitting: Sitting,
    /// Nodes count depth first, from 0 for the root.
    cursor: usize,
    tip: usize,
    sgf: String,
}

impl SavedGame {
    pub(super) fn to_json(&self) -> Vec<u8> {
        let [cursor, tip] = [self.cursor, self.tip]
            .map(|wanted| self.game.nodes().position(|node| node == wanted).unwrap_or(0));
        let file = File {
            version: VERSION,
            sitting: self.sitting.clone(),
            cursor,
            tip,
            sgf: record::to_sgf(&self.game),
        };
        serde_json::to_vec(&file).expect("plain data serialises")
    }

    pub(super) fn parse(text: &str) -> Result<Self, Unusable> {
        Self::from_file(files::parse_json(text, VERSION)?).ok_or(Unusable::Damaged)
    }

    fn from_file(file: File) -> Option<Self> {
        let game = record::read(file.sgf.as_bytes(), &Hints::default())
            .ok()
            .filter(|record| !record.is_partial())?
            .games
            .pop()?;
        let (cursor, tip) = (game.nodes().nth(file.cursor)?, game.nodes().nth(file.tip)?);
        game.path(tip).contains(&cursor).then(|| Self {
            game: game.into(),
            cursor,
            tip,
            sitting: file.sitting,
        })
    }
}
