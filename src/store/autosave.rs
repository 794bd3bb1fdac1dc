//! `current-game.json`: the game on the board, with its variations, players and score.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::Player;
use super::files::Unusable;
use crate::game::{Action, BoardSize, ByStone, Game, Move, NodeId, Rule, Stone};

const VERSION: u64 = 1;
pub const SIZE_LIMIT: u64 = 16 * 1024 * 1024;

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
}

#[derive(Clone, Debug)]
pub struct SavedGame {
    pub game: Game,
    /// The position on the board.
    pub cursor: NodeId,
    /// The end of the line that Redo follows.
    pub tip: NodeId,
    pub seats: ByStone<Seat>,
    /// The players left after the game had ended, so the next launch starts afresh.
    pub is_closed: bool,
}

#[derive(Serialize, Deserialize)]
struct File {
    version: u64,
    rule: Rule,
    size: BoardSize,
    seats: ByStone<Seat>,
    /// Parent, colour and action, parents first. Node 0 is the root, and entry `i` is node `i + 1`.
    moves: Vec<(usize, Stone, String)>,
    cursor: usize,
    tip: usize,
    #[serde(default)]
    closed: bool,
}

impl SavedGame {
    pub(super) fn to_json(&self) -> Vec<u8> {
        let game = &self.game;
        let numbers: HashMap<NodeId, usize> = game.nodes().zip(0..).collect();
        let entry = |node| {
            let Move { stone, action } = game.played(node)?;
            Some((numbers[&game.parent(node)?], stone, action.to_string()))
        };
        let file = File {
            version: VERSION,
            rule: game.rule(),
            size: game.size(),
            seats: self.seats.clone(),
            moves: game.nodes().filter_map(entry).collect(),
            cursor: numbers[&self.cursor],
            tip: numbers[&self.tip],
            closed: self.is_closed,
        };
        serde_json::to_vec(&file).expect("plain data serialises")
    }

    pub(super) fn parse(text: &str) -> Result<Self, Unusable> {
        let json: serde_json::Value = serde_json::from_str(text).map_err(|_| Unusable::Damaged)?;
        if json["version"].as_u64().is_some_and(|version| version > VERSION) {
            return Err(Unusable::Newer);
        }
        serde_json::from_value(json).ok().and_then(Self::from_file).ok_or(Unusable::Damaged)
    }

    fn from_file(file: File) -> Option<Self> {
        let mut game = Game::new(file.rule, file.size);
        let mut nodes = vec![NodeId::ROOT];
        for (parent, stone, text) in file.moves {
            let mut words = [Action::Pass, Action::Resign, Action::AgreeDraw].into_iter();
            let place =
                || text.parse().ok().filter(|&point| file.size.contains(point)).map(Action::Place);
            let action = words.find(|action| action.to_string() == text).or_else(place)?;
            nodes.push(game.add(*nodes.get(parent)?, Some(Move { stone, action })));
        }
        let (cursor, tip) = (*nodes.get(file.cursor)?, *nodes.get(file.tip)?);
        game.path(tip).contains(&cursor).then_some(Self {
            game,
            cursor,
            tip,
            seats: file.seats,
            is_closed: file.closed,
        })
    }
}
