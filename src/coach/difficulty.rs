//! Rates a puzzle by how often our own players solve it.

use fastrand::Rng;

use super::threats::{answers, blocks};
use super::{Coach, Goal, Puzzle};
use crate::engine::{Limits, Mode, Query, Rating, Verdict};
use crate::game::{Point, Position};

const ATTEMPTS: u32 = 16;
const FIRST_STRENGTH: f64 = 1_100.0;
/// Stronger players would cost much time, for the few puzzles that need them.
const MOST_STRENGTH: f64 = 2_280.0;
/// After the first attempt. Later steps shrink.
const FIRST_STEP: f64 = 700.0;
/// The engine takes the first win that it finds, which can be far from the shortest.
const MOST_MOVES: u32 = 24;
const DEFENDER_NODES: u64 = 1_000;
const SOLVER_NODES: u64 = 8_000;

impl Coach {
    /// After each success a weaker player tries, and after each failure a stronger one.
    pub fn rate(&mut self, puzzle: &Puzzle, random: &mut Rng) -> i32 {
        let exercise = puzzle.exercise();
        let (mut strength, mut attempts) = (FIRST_STRENGTH, Vec::new());
        for attempt in 1..=ATTEMPTS {
            let player = Rating::near(strength.min(MOST_STRENGTH));
            let mut choose =
                |position: &Position| player.choose(position, &Limits::default(), random.u64(..));
            let is_solved = match exercise.goal {
                Goal::Win => self.wins(&exercise.position, &mut choose),
                _ => self.defends(&exercise.position, &mut choose),
            };
            attempts.push((f64::from(player.number()), is_solved.is_some()));
            let step = FIRST_STEP / f64::from(attempt).sqrt();
            strength = f64::from(player.number()) + if is_solved.is_some() { -step } else { step };
        }
        likeliest_rating(&attempts)
    }

    /// Whether the player makes five, and never lets the win go on the way.
    fn wins(
        &mut self,
        start: &Position,
        choose: &mut impl FnMut(&Position) -> Option<Point>,
    ) -> Option<()> {
        let mut position = start.clone();
        for _ in 0..MOST_MOVES {
            position = position.after(choose(&position)?);
            if position.outcome().is_none() {
                position = position.after(self.resist(&position)?);
            }
            if let Some(outcome) = position.outcome() {
                return (outcome.winner() == Some(start.to_move())).then_some(());
            }
            self.has_a_win(&position).then_some(())?;
        }
        None
    }

    fn has_a_win(&mut self, position: &Position) -> bool {
        let solution = self.solver.solve(position, Mode::Vct, &Limits::nodes(SOLVER_NODES));
        matches!(solution.verdict, Verdict::Win(_))
    }

    /// A block, even one that is a foul; or else the engine's move.
    fn resist(&mut self, position: &Position) -> Option<Point> {
        let among = Some(answers(position)).filter(|answers| !answers.is_empty());
        let search = || {
            self.engine.search(
                position,
                &Query { among, ..Query::PLAY },
                &Limits::nodes(DEFENDER_NODES),
                |_| {},
            )
        };
        let is_pressed = blocks(&super::passed(position)).is_empty();
        blocks(position).first().copied().filter(|_| is_pressed).or_else(|| search().best_move())
    }

    /// Its own fours are blocked, and then it must defend after all.
    fn defends(
        &mut self,
        position: &Position,
        choose: &mut impl FnMut(&Position) -> Option<Point>,
    ) -> Option<()> {
        let next = position.after(choose(position)?);
        match (self.has_a_win(&next), blocks(&next).first()) {
            (true, _) => None,
            (_, Some(&block)) if next.after(block).outcome().is_none() => {
                self.defends(&next.after(block), choose)
            }
            _ => Some(()),
        }
    }
}

/// The rating at which these players would expect as many successes as they had.
fn likeliest_rating(attempts: &[(f64, bool)]) -> i32 {
    // Half a success and half a failure keep a clean sweep finite.
    let count = attempts.len() as f64;
    let solved = (attempts.iter().filter(|it| it.1).count() as f64 + 0.5) * count / (count + 1.0);
    let expected =
        |rating: i32| attempts.iter().map(|it| expected_score(it.0, rating.into())).sum::<f64>();
    (200..3_000).step_by(10).find(|&rating| expected(rating) <= solved).unwrap_or(3_000)
}

pub(super) fn expected_score(own: f64, other: f64) -> f64 {
    1.0 / (1.0 + 10_f64.powf((other - own) / 400.0))
}
