//! `solve`: a forced win by fours, or by fours and threes.

use std::time::{Duration, Instant};

use serde::Serialize;

use super::{Common, Done, positions, progress, spelled};
use crate::engine::{self, Limits, Mode, Solver, Verdict};
use crate::game::Point;

const DEFAULT_MS: u64 = 10_000;

#[derive(clap::Args)]
pub struct Options {
    #[arg(long, value_enum, ignore_case = true, default_value = "vct")]
    mode: Mode,
    /// Go on to look for the shortest win
    #[arg(long)]
    shortest: bool,
    #[arg(help = positions::HELP)]
    moves: String,
}

#[derive(Serialize)]
struct Report {
    result: &'static str,
    line: Vec<Point>,
    nodes: u64,
    ms: f64,
}

pub fn run(options: &Options, common: &Common) -> Done {
    let (mut solver, limits) = (Solver::default(), Limits::time(common.time_or(DEFAULT_MS)));
    let solve = if options.shortest { Solver::solve_shortest } else { Solver::solve };
    let means = if options.mode == Mode::Vcf { "fours" } else { "threes and fours" };
    engine::warm_up(common.rule(), common.size());
    let spinner = progress(None).with_message("solving");
    positions::for_each(&options.moves, common, |position| {
        if !spinner.is_hidden() {
            spinner.enable_steady_tick(Duration::from_millis(200));
        }
        let start = Instant::now();
        let solution = solve(&mut solver, position, options.mode, &limits);
        let ms = start.elapsed().as_micros() as f64 / 1000.0;
        let (result, text, line) = match solution.verdict {
            Verdict::Win(line) => {
                ("win", format!("{} wins: {}", position.to_move(), spelled(&line)), line)
            }
            Verdict::None => ("none", format!("no forced win by {means}"), Vec::new()),
            Verdict::Unknown => ("unknown", "unknown: time ran out".into(), Vec::new()),
        };
        spinner.disable_steady_tick();
        spinner.suspend(|| common.print(&Report { result, line, nodes: solution.nodes, ms }, &text))
    })
}
