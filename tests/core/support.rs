use std::path::PathBuf;

use proptest::test_runner::{Config, RngSeed};
use wuziqi::game::{BoardSize, Point, Position, Rule};

pub fn size(lines: i64) -> BoardSize {
    lines.try_into().unwrap()
}

pub fn point(name: &str) -> Point {
    name.parse().unwrap()
}

pub fn position(text: &str, rule: Rule) -> Position {
    Position::parse(text, rule, BoardSize::default()).unwrap()
}

/// The same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..Config::default() }
}

pub fn corpus(name: &str) -> PathBuf {
    PathBuf::from(std::env::var_os("WUZIQI_CORPUS").expect("WUZIQI_CORPUS names the data folder"))
        .join(name)
}

/// The rows of a table in the corpus, without its header.
pub fn corpus_rows(name: &str) -> Vec<Vec<String>> {
    let text = std::fs::read_to_string(corpus(name)).unwrap();
    text.lines().skip(1).map(|line| line.split('\t').map(String::from).collect()).collect()
}
