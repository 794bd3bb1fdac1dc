//! Helpers for unit tests.

use proptest::test_runner::{Config, RngSeed};

use crate::game::{Point, Position, Rule, Stone};

/// The same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..Config::default() }
}

pub fn any_rule() -> impl proptest::strategy::Strategy<Value = Rule> {
    proptest::sample::select(Rule::ALL)
}

/// Where `stone` would make five, by the plain rules.
pub fn fives(position: &Position, stone: Stone) -> Vec<Point> {
    position
        .board()
        .empty_points()
        .filter(|&point| position.rule().five(position.board(), point, stone).is_some())
        .collect()
}
