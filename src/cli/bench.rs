//! `bench`: with one thread, its node count is a signature of the search.

use std::time::Duration;

use serde_json::json;

use super::{Common, Done, progress};
use crate::engine::{self, Limits};
use crate::game::{BoardSize, Position, Rule};

const POSITIONS: [(Rule, &str); 6] = [
    (Rule::Freestyle, "h8i9j6g9g7i7"),
    (Rule::Freestyle, "c3e4d6f6g4e5e3d4"),
    (Rule::Standard, "l12j11k9i10k10k11"),
    (Rule::Renju, "h8h9j10i9g9i7i8"),
    (Rule::Renju, "h8i9j6g9h9h10"),
    (Rule::Caro, "h8i9g9i7i8g8"),
];

#[derive(clap::Args)]
pub struct Options {
    #[arg(long, value_name = "N", default_value_t = 14)]
    depth: u32,
}

pub fn run(options: &Options, common: &Common) -> Done {
    let (bar, mut nodes, mut time) = (progress(Some(POSITIONS.len())), 0, Duration::ZERO);
    for (rule, moves) in bar.wrap_iter(POSITIONS.into_iter()) {
        let position = Position::parse(moves, rule, BoardSize::default())
            .map_err(|error| error.to_string())?;
        engine::warm_up(rule, position.size());
        let analysis = common.engine().analyze(&position, 1, &Limits::depth(options.depth), |_| {});
        nodes += analysis.nodes;
        time += analysis.elapsed;
    }
    let speed = (nodes as f64 / time.as_secs_f64()) as u64;
    common.print(
        &json!({"nodes": nodes, "nodes_per_second": speed}),
        &format!("{nodes} nodes, {speed} a second"),
    )
}
