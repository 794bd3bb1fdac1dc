//! A good move, and why.

use super::threats::{answers, blocks, of_side};
use super::{Coach, Effect, legal_points};
use crate::engine::Score;
use crate::game::{Point, Position};

#[derive(Clone, Debug, PartialEq)]
pub struct Hint {
    pub point: Point,
    /// An opening's stone has neither.
    pub effect: Option<Effect>,
    pub score: Option<Score>,
}

impl Hint {
    pub fn bare(point: Point) -> Self {
        Self { point, effect: None, score: None }
    }
}

impl Coach {
    /// Where all moves lose, the engine's choice means little, so this is a block if there is any.
    pub fn hint(&mut self, position: &Position) -> Option<Hint> {
        let best = self.best_line(position, None)?;
        let is_lost = matches!(best.score, Score::LossIn(_));
        let block = is_lost.then(|| self.best_defence(position, &resistance(position))).flatten();
        let point = block.map_or(best.moves[0], |block| block.moves[0]);
        Some(Hint { point, effect: Some(Effect::of(position, point)), score: Some(best.score) })
    }
}

/// The moves that end every threat, or else the most urgent one.
fn resistance(position: &Position) -> Vec<Point> {
    let threats = of_side(position, position.to_move().opponent());
    let threes = threats.into_iter().flat_map(|threat| threat.points).collect();
    let legal = legal_points(position);
    let mut choices =
        [answers(position), blocks(position), threes].into_iter().map(|mut points| {
            points.retain(|point| legal.contains(point));
            points
        });
    choices.find(|points| !points.is_empty()).unwrap_or_default()
}
