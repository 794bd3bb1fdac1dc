//! Helpers for unit tests.

use proptest::test_runner::{Config, RngSeed};

/// The same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..Config::default() }
}

pub fn any_rule() -> impl proptest::strategy::Strategy<Value = crate::game::Rule> {
    proptest::sample::select(crate::game::Rule::ALL)
}
