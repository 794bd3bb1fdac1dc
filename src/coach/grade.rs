//! From the scores of a move and its rivals to its grade.

use super::threats::{blocks, of_side};
use super::{Grade, Step};
use crate::engine::Score;

/// The drops in win rate at which each grade begins. They are twice those usual in chess, since gomoku is sharper.
const INACCURACY: f64 = 0.10;
pub const MISTAKE: f64 = 0.20;
const BLUNDER: f64 = 0.30;
/// A move this close to the best is as good, for all that the engine knows.
const NEAR_BEST: f64 = 0.02;
/// At or above this win rate a side is winning.
pub const WINNING: f64 = 0.9;
/// From this win rate or less, a move into a proved loss gives little away.
const SLIM: f64 = 0.05;

#[derive(Clone, Copy)]
pub struct Scores {
    pub best: Score,
    pub played: Score,
    /// Of the best move but the one played.
    pub other: Option<Score>,
}

pub fn grade(step: &Step, scores: Scores, is_last_chance: bool) -> Grade {
    if step.is_laid {
        return Grade::Good;
    }
    let is_losing = matches!(scores.played, Score::LossIn(_));
    // A loss in theory excuses nothing: a person has yet to find the win.
    let least = match is_losing {
        true if step.neglects_a_threat() || scores.played == Score::LossIn(0) && is_last_chance => {
            Grade::Mistake
        }
        // However good the rest looks, a five or an open four was there.
        _ if matches!(scores.best, Score::WinIn(..=2))
            && !matches!(scores.played, Score::WinIn(_)) =>
        {
            Grade::Mistake
        }
        true if is_last_chance => Grade::Inaccuracy,
        _ => Grade::Best,
    };
    by_scores(step, scores).max(least)
}

fn by_scores(step: &Step, scores @ Scores { best, played, .. }: Scores) -> Grade {
    match best.win_rate() - played.win_rate() {
        _ if best == played && is_forced(step, scores) => Grade::Forced,
        _ if best == played => Grade::Best,
        // A slower win is no mistake, and neither is a quicker loss.
        _ if played.win_rate() >= WINNING || matches!(best, Score::LossIn(_)) => Grade::Good,
        _ if played.is_proved() && best.win_rate() <= SLIM => Grade::Inaccuracy,
        // A move into a proved loss is what lost the game, however hard things already stood.
        _ if played.is_proved() => Grade::Blunder,
        ..NEAR_BEST => Grade::Best,
        ..INACCURACY => Grade::Good,
        ..MISTAKE => Grade::Inaccuracy,
        ..BLUNDER => Grade::Mistake,
        _ => Grade::Blunder,
    }
}

/// The block of a four, or the only answer to a three.
fn is_forced(step: &Step, Scores { played, other, .. }: Scores) -> bool {
    let loses = |other: Score| {
        played.win_rate() - other.win_rate() >= BLUNDER && other.win_rate() <= 1.0 - WINNING
    };
    let is_threatened = !of_side(&step.before, step.played.stone.opponent()).is_empty();
    let blocks_a_four =
        step.played.action.point().is_some_and(|it| blocks(&step.before).contains(&it));
    played != Score::WinIn(1) && (blocks_a_four || is_threatened && other.is_some_and(loses))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Action, BoardSize, Move, NodeId, Position, Rule, Stone};

    #[test]
    fn a_move_into_a_proved_loss_is_a_blunder_unless_little_was_left() {
        let before = Position::new(Rule::Freestyle, BoardSize::default());
        let played = Move { stone: Stone::Black, action: Action::Place(before.size().centre()) };
        let step = Step { node: NodeId::ROOT, before, played, is_laid: false };
        let graded = |best, played| grade(&step, Scores { best, played, other: Some(best) }, false);
        assert_eq!(graded(Score::Estimate(0.07), Score::LossIn(3)), Grade::Blunder);
        assert_eq!(graded(Score::Estimate(0.07), Score::Estimate(0.01)), Grade::Good);
        assert_eq!(graded(Score::Estimate(0.04), Score::LossIn(3)), Grade::Inaccuracy);
        assert_eq!(graded(Score::LossIn(9), Score::LossIn(3)), Grade::Good);
    }
}
