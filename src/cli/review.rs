//! `review`: a grade for each move of a game, and the reason for each mistake.

use serde_json::json;

use super::records::Input;
use super::{Common, Done, progress, rounded};
use crate::coach::{Coach, Judgement, Step, Summary};
use crate::engine::Limits;
use crate::game::{NodeId, Stone};

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    input: Input,
    /// Which game of a collection
    #[arg(long, value_name = "N", default_value_t = 1)]
    game: usize,
}

pub fn run(options: &Options, common: &Common) -> Done {
    let games = options.input.read(common)?.games;
    let missing = || {
        format!(
            "{}: it has no game {}, only {}",
            options.input.file.display(),
            options.game,
            games.len()
        )
    };
    let game =
        options.game.checked_sub(1).and_then(|index| games.get(index)).ok_or_else(missing)?;
    let (steps, mut coach, mut judgements) =
        (Step::all(game, game.line_end(NodeId::ROOT)), Coach::default(), Vec::new());
    coach.set_threads(common.threads.into());
    if common.time.is_some() {
        coach.limits = Limits::time(common.time_or(0));
    }
    let bar = progress(Some(steps.len()));
    coach.review(&steps, |_, judgement| {
        judgements.insert(0, judgement);
        bar.inc(1);
    });
    drop(bar);
    let moves: Vec<(&Step, &Judgement)> = steps.iter().zip(&judgements).collect();
    let Summary { turning_point, accuracy } = Summary::of(&moves);
    let report = json!({
        "moves": (1..).zip(&moves).map(move_json).collect::<Vec<_>>(),
        "turning_point": turning_point.map(|index| index + 1),
        "accuracy": {"black": accuracy.black.map(rounded), "white": accuracy.white.map(rounded)},
    });
    let mut lines =
        vec![turning_point.map_or("No single move decided the game.".into(), |index| {
            format!("Decided by move {}.", index + 1)
        })];
    lines.extend(
        Stone::BOTH.into_iter().filter_map(|stone| {
            Some(format!("{stone}'s accuracy: {:.0}%", accuracy[stone]? * 100.0))
        }),
    );
    lines.extend((1..).zip(&moves).map(move_text));
    common.print(&report, &lines.join("\n"))
}

fn move_json((number, (step, judgement)): (usize, &(&Step, &Judgement))) -> serde_json::Value {
    let (played, rate) = (step.played.action.to_string(), rounded(judgement.black_win_rate(step)));
    json!({"number": number, "move": played, "grade": judgement.grade, "best": judgement.best, "black_win_rate": rate, "reason": judgement.words()})
}

fn move_text((number, (step, judgement)): (usize, &(&Step, &Judgement))) -> String {
    let (played, rate) = (step.played.action.to_string(), judgement.black_win_rate(step) * 100.0);
    format!(
        "{number:3}. {played:4} Black {rate:3.0}%  {:10} {}",
        judgement.grade.words(),
        judgement.words().unwrap_or_default()
    )
    .trim_end()
    .into()
}
