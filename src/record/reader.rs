//! What all the readers share: the hints, the games so far, and the limit on their moves.

use std::mem::discriminant;

use super::{Cause, Format, Hints, MAX_MOVES, ReadError, Record, Warning};
use crate::game::{Action, BoardSize, Game, Move, NodeId, Point, Stone};

/// An empty game takes about as much memory as this many moves.
const GAME_COST: usize = 16;

pub struct Reader<'a> {
    pub hints: &'a Hints,
    /// The text may have been decoded wrongly, which can swallow a bracket.
    pub may_be_garbled: bool,
    games: Vec<Game>,
    warnings: Vec<Warning>,
    moves: usize,
}

impl<'a> Reader<'a> {
    pub fn new(hints: &'a Hints) -> Self {
        Self { hints, may_be_garbled: false, games: Vec::new(), warnings: Vec::new(), moves: 0 }
    }

    /// Counts moves against the limit, before they take any memory.
    pub fn count(&mut self, moves: usize) -> Result<(), Cause> {
        self.moves += moves;
        if self.moves > MAX_MOVES { Err(Cause::TooManyMoves) } else { Ok(()) }
    }

    /// The games so far, for details that the file gives later.
    pub fn games_mut(&mut self) -> &mut [Game] {
        &mut self.games
    }

    pub fn add(&mut self, game: Game) -> Result<(), Cause> {
        if !self.games.is_empty() {
            self.count(GAME_COST)?;
        }
        self.games.push(game);
        Ok(())
    }

    /// Each kind of warning is given once.
    pub fn warn(&mut self, warning: Warning) {
        if !self.has_warned(&warning) {
            self.warnings.push(warning);
        }
    }

    pub fn has_warned(&self, kind: &Warning) -> bool {
        self.warnings.iter().any(|given| discriminant(given) == discriminant(kind))
    }

    pub fn finish(mut self, format: Format) -> Result<Record, ReadError> {
        if self.games.is_empty() {
            let skipped = self.warnings.into_iter().find_map(|warning| match warning {
                Warning::SkippedGame(error) => Some(error),
                _ => None,
            });
            return Err(skipped.unwrap_or(Cause::Empty.into()));
        }
        let repeated = |(game, tree)| {
            first_repeat(tree).map(|(number, point)| Warning::RepeatedPoint { game, number, point })
        };
        self.warnings.extend((1..).zip(&self.games).find_map(repeated));
        Ok(Record { format, games: self.games, warnings: self.warnings })
    }
}

/// The first move that lands on a stone, and its number.
fn first_repeat(game: &Game) -> Option<(usize, Point)> {
    const SIDE: usize = BoardSize::MAX.lines() as usize;
    let mut board = [[None::<Stone>; SIDE]; SIDE];
    let mut put = |point: Point, stone| {
        std::mem::replace(&mut board[point.row() as usize][point.column() as usize], stone)
    };
    // For each node from the root down: its move number, and the length of `undo` before it.
    let (mut path, mut undo) = (Vec::<(NodeId, usize, usize)>::new(), Vec::new());
    for node in game.nodes() {
        while let Some((.., length)) = path.pop_if(|(above, ..)| Some(*above) != game.parent(node))
        {
            undo.drain(length..).rev().for_each(|(point, old)| _ = put(point, old));
        }
        let number =
            path.last().map_or(0, |above| above.1) + usize::from(game.played(node).is_some());
        path.push((node, number, undo.len()));
        undo.extend(
            game.notes(node)
                .into_iter()
                .flat_map(|notes| &notes.setup)
                .map(|&(point, stone)| (point, put(point, stone))),
        );
        if let Some(Move { stone, action: Action::Place(point) }) = game.played(node) {
            if put(point, Some(stone)).is_some() {
                return Some((number, point));
            }
            undo.push((point, None));
        }
    }
    None
}
