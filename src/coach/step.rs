//! The moves of a game, as the coach looks at them.

use super::threats::{answers, of_side};
use crate::game::{Game, Move, NodeId, Opening, Position};
use crate::record::own;

/// No opening rule lays more stones.
const LONGEST_OPENING: usize = 6;

/// One move of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub node: NodeId,
    pub before: Position,
    pub played: Move,
    /// A stone that an opening rule or a tournament prescribes is meant to be even, not strong.
    pub is_laid: bool,
}

impl Step {
    /// The stones and passes on the way to `last`, up to the first five.
    pub fn all(game: &Game, last: NodeId) -> Vec<Self> {
        let (mut position, mut steps) = (Position::new(game.rule(), game.size()), Vec::new());
        let laid = crate::record::laid_stones(game);
        for node in game.path(last).into_iter().take(2 * game.size().area()) {
            if let Some(played) = game.played(node).filter(|played| played.action.is_turn()) {
                let before =
                    Position::from_board(game.rule(), position.board().clone(), played.stone);
                if before.outcome().is_some() {
                    break;
                }
                let is_in_opening = |parent| !Opening::at(game, parent).is_finished();
                let is_laid = steps.len() < laid
                    || steps.len() < LONGEST_OPENING
                        && game.parent(node).is_some_and(is_in_opening);
                steps.push(Self { node, before, played, is_laid });
            }
            game.advance(&mut position, node);
        }
        steps
    }

    pub fn after(&self) -> Position {
        let mut position = self.before.clone();
        position.apply(self.played);
        position
    }

    /// Whether it leaves a four or an open three that could have been blocked, and makes no four first.
    pub(super) fn neglects_a_threat(&self) -> bool {
        let (after, stone) = (self.after(), self.played.stone);
        let [own, theirs] = [stone, stone.opponent()].map(|stone| of_side(&after, stone));
        let is_faster = own.iter().any(|it| it.is_four()) && !theirs.iter().any(|it| it.is_four());
        after.outcome().is_none()
            && !theirs.is_empty()
            && !is_faster
            && !answers(&self.before).is_empty()
    }

    /// Tells a stored judgement from one that an edit has outdated.
    pub(super) fn fingerprint(&self) -> u32 {
        let text =
            format!("{} {} {}", self.before.rule(), self.before.notation(), self.played.action);
        own::stable_hash(&text)
    }
}
