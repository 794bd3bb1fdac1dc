//! For the formats that hold one line of play, with colours taking turns.

use super::error::{Cause, excerpt};
use super::reader::Reader;
use crate::game::{Action, BoardSize, Game, Move, NodeId, Outcome, Point, Stone, Winner};

/// A game that grows by one move at a time.
pub struct Line {
    pub game: Game,
    pub tip: NodeId,
    pub to_move: Stone,
}

impl Line {
    pub fn new(size: BoardSize) -> Self {
        Self { game: Game::new(None, size), tip: NodeId::ROOT, to_move: Stone::Black }
    }

    pub fn push(&mut self, action: Action, reader: &mut Reader) -> Result<(), Cause> {
        reader.count(1)?;
        self.tip = self.game.add(self.tip, Some(Move { stone: self.to_move, action }));
        self.to_move = self.to_move.opponent();
        Ok(())
    }

    /// Adds a stone. `text` is how the file spelled it.
    pub fn place(
        &mut self,
        point: Option<Point>,
        text: &str,
        reader: &mut Reader,
    ) -> Result<(), Cause> {
        let point = point.filter(|&point| self.game.size().contains(point));
        self.push(Action::Place(point.ok_or_else(|| Cause::BadPoint(excerpt(text)))?), reader)
    }

    /// The side that made five with the last move.
    pub fn winner(&self) -> Option<Winner> {
        let fits = self.game.weight() <= self.game.size().area() + 1;
        match fits.then(|| self.game.position(self.tip).outcome())?? {
            Outcome::Five { winner, .. } => Some(Winner::Side(winner)),
            _ => None,
        }
    }
}

/// The point `x` from the left and `y` from the top, both from 0.
pub fn from_top(size: BoardSize, x: i64, y: i64) -> Option<Point> {
    size.point(x.try_into().ok()?, (size.lines() - 1).checked_sub(y.try_into().ok()?)?)
}

/// The inverse of [`from_top`].
pub fn to_top(size: BoardSize, point: Point) -> (i32, i32) {
    (point.column(), size.lines() - 1 - point.row())
}

/// The numbers on a line that holds nothing else.
pub fn integers(line: &str) -> Option<Vec<i64>> {
    let words = line
        .split(|c: char| matches!(c, ',' | ';' | '"') || c.is_whitespace())
        .filter(|word| !word.is_empty());
    words.map(|word| word.parse().ok()).collect()
}

/// The main line, with a pass wherever one colour moves twice.
pub fn alternating(game: &Game) -> Vec<Action> {
    let mut actions = Vec::new();
    for played in game.main_line() {
        actions.extend((played.stone != Stone::BOTH[actions.len() % 2]).then_some(Action::Pass));
        actions.push(played.action);
    }
    actions
}
