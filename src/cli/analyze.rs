//! `analyze`: the best lines with their win rates.

use serde_json::json;

use super::{Common, Done, positions, progress, spelled};
use crate::engine::{Analysis, Limits, Line, Score};

const DEFAULT_MS: u64 = 2_000;

#[derive(clap::Args)]
pub struct Options {
    /// How many moves to show
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..))]
    lines: u16,
    /// Stop after this depth
    #[arg(long, value_name = "N")]
    depth: Option<u32>,
    /// Stop after this many nodes
    #[arg(long, value_name = "N")]
    nodes: Option<u64>,
    #[arg(help = positions::HELP)]
    moves: String,
}

pub fn run(options: &Options, common: &Common) -> Done {
    let is_timed = common.time.is_some() || (options.depth.is_none() && options.nodes.is_none());
    let time = is_timed.then(|| common.time_or(DEFAULT_MS));
    let limits = Limits { time, depth: options.depth, nodes: options.nodes, ..Limits::default() };
    let mut engine = common.engine();
    positions::for_each(&options.moves, common, |position| {
        let spinner = progress(None);
        let analysis = engine.analyze(position, options.lines.into(), &limits, |so_far| {
            spinner.set_message(format!("depth {}", so_far.depth))
        });
        drop(spinner);
        let lines: Vec<_> = analysis.lines.iter().map(line_json).collect();
        let report = json!({"lines": lines, "depth": analysis.depth, "nodes": analysis.nodes, "ms": analysis.elapsed.as_millis()});
        common.print(&report, &text(&analysis))
    })
}

fn line_json(line: &Line) -> serde_json::Value {
    let (win_in, loss_in) = match line.score {
        Score::WinIn(moves) => (Some(moves), None),
        Score::LossIn(moves) => (None, Some(moves)),
        Score::Estimate(_) => (None, None),
    };
    json!({"moves": line.moves, "win_rate": super::rounded(line.score.win_rate()), "win_in": win_in, "loss_in": loss_in})
}

fn text(analysis: &Analysis) -> String {
    if analysis.lines.is_empty() {
        return "the game is over".into();
    }
    let lines = analysis
        .lines
        .iter()
        .map(|line| format!("{:>12}  {}\n", line.score.to_string(), spelled(&line.moves)));
    format!("{}depth {}, {} nodes", lines.collect::<String>(), analysis.depth, analysis.nodes)
}
