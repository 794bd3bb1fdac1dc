//! A whole review in a few figures.

use super::review::LOST;
use super::{Grade, Judgement, Step};
use crate::game::{ByStone, Stone};

/// How fast a move's accuracy falls with its drop in win rate: a blunder keeps under a third.
const STRICTNESS: f64 = 4.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Summary {
    /// The index of the move that decided the game, if one did.
    pub turning_point: Option<usize>,
    /// From 0 to 1, over the moves in which there was a choice that mattered.
    pub accuracy: ByStone<Option<f64>>,
}

impl Summary {
    pub fn of(moves: &[(&Step, &Judgement)]) -> Self {
        let accuracy = ByStone::from_fn(|stone| {
            let own = moves
                .iter()
                .filter(|(step, _)| step.played.stone == stone)
                .map(|(_, judgement)| judgement);
            let mattered = own.filter(|judgement| {
                judgement.grade != Grade::Forced && judgement.best_score.win_rate() > LOST
            });
            let marks: Vec<f64> =
                mattered.map(|judgement| (-STRICTNESS * judgement.drop_in_rate()).exp()).collect();
            (!marks.is_empty()).then(|| marks.iter().sum::<f64>() / marks.len() as f64)
        });
        Self { turning_point: turning_point(moves), accuracy }
    }
}

/// The loser's last mistake, since they never recovered from it. Without a loser, the biggest mistake.
fn turning_point(moves: &[(&Step, &Judgement)]) -> Option<usize> {
    let (last_step, last) = moves.last()?;
    let loser = match last.black_win_rate(last_step) {
        ..0.25 => Some(Stone::Black),
        0.75.. => Some(Stone::White),
        _ => None,
    };
    let mistakes =
        || moves.iter().enumerate().filter(|(_, (_, judgement))| judgement.grade.is_mistake());
    let chosen = match loser {
        Some(loser) => mistakes().rfind(|(_, (step, _))| step.played.stone == loser),
        None => mistakes()
            .max_by(|(_, (_, a)), (_, (_, b))| a.drop_in_rate().total_cmp(&b.drop_in_rate())),
    };
    chosen.map(|(index, _)| index)
}
