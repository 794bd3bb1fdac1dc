//! `review`: a grade for each move of a game, and the reason for each mistake.

use serde_json::json;

use super::records::Input;
use super::{Common, Done, progress, rounded};
use crate::coach::{Coach, Consultant, Ending, Judgement, Step, Student, Summary};
use crate::engine::Limits;
use crate::game::{NodeId, Point, Stone};
use crate::protocol::Log;

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    input: Input,
    /// Which game of a collection
    #[arg(long, value_name = "N", default_value_t = 1)]
    game: usize,
    /// A Gomocup engine to value the moves, if it reports its thinking as Rapfi does
    #[arg(long, value_name = "PATH")]
    engine: Option<std::path::PathBuf>,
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
    coach.consultant = options.engine.as_deref().map(|program| consultant(program, common));
    let bar = progress(Some(steps.len()));
    coach.review(&steps, |_, judgement| {
        judgements.insert(0, judgement);
        bar.inc(1);
    });
    drop(bar);
    if let Some(Consultant { name, failure: Some(failure), .. }) = coach.consultant {
        return Err(format!("{name} {failure}").into());
    }
    let moves: Vec<(&Step, &Judgement)> = steps.iter().zip(&judgements).collect();
    let ending = Ending::of(&steps);
    let summary = Summary::of(&moves, Student::of(game, ending.as_ref()));
    let report = Report { moves: &moves, ending, summary };
    common.print(&report.json(), &report.text())
}

fn consultant(program: &std::path::Path, common: &Common) -> Consultant {
    let mut consultant = Consultant::new(program, &Log::default());
    consultant.client.allow(common.threads.into(), None);
    consultant.time = common.time_or(consultant.time.as_millis() as u64);
    consultant
}

struct Report<'a> {
    moves: &'a [(&'a Step, &'a Judgement)],
    ending: Option<Ending>,
    summary: Summary,
}

impl Report<'_> {
    /// The move's number, and the defence.
    fn last_chance(&self) -> Option<(usize, Point)> {
        (1..).zip(self.moves).find_map(|(number, (_, it))| Some((number, it.defence?.point)))
    }

    fn key_moments(&self) -> impl Iterator<Item = usize> {
        self.summary.moments.iter().map(|moment| moment.index + 1)
    }

    fn json(&self) -> serde_json::Value {
        let Summary { turning_point, accuracy, .. } = self.summary;
        let ending =
            |it: &Ending| json!({"kind": it.finish, "number": it.index + 1, "stones": it.stones});
        json!({
            "moves": (1..).zip(self.moves).map(move_json).collect::<Vec<_>>(),
            "ending": self.ending.as_ref().map(ending),
            "last_chance": self.last_chance().map(|(number, defence)| json!({"number": number, "defence": defence})),
            "key_moments": self.key_moments().collect::<Vec<_>>(),
            "turning_point": turning_point.map(|index| index + 1),
            "accuracy": {"black": accuracy.black.map(rounded), "white": accuracy.white.map(rounded)},
        })
    }

    fn text(&self) -> String {
        let ending =
            |it: &Ending| format!("Move {}: {}", it.index + 1, it.words(self.moves[it.index].0)[0]);
        let chance = |(number, defence)| format!("Last chance: {defence} at move {number}.");
        let moments: Vec<String> = self.key_moments().map(|number| number.to_string()).collect();
        let story = [
            self.ending.as_ref().map(ending),
            self.last_chance().map(chance),
            self.summary.turning_point.map(|index| format!("Decided by move {}.", index + 1)),
            Some(if moments.is_empty() {
                "No clear mistake.".into()
            } else {
                format!("Key moments: {}.", moments.join(", "))
            }),
        ];
        let accuracy = Stone::BOTH.map(|stone| {
            Some(format!("{stone}'s accuracy: {:.0}%", self.summary.accuracy[stone]? * 100.0))
        });
        let heading = Some("Each move, with Black's win rate after it:".into());
        let lines = story.into_iter().chain(accuracy).chain([heading]).flatten();
        lines.chain((1..).zip(self.moves).map(move_text)).collect::<Vec<_>>().join("\n")
    }
}

fn move_json((number, (step, judgement)): (usize, &(&Step, &Judgement))) -> serde_json::Value {
    let (played, rate) = (step.played.action.to_string(), rounded(judgement.black_win_rate(step)));
    json!({"number": number, "move": played, "grade": judgement.grade, "best": judgement.best, "black_win_rate": rate, "reason": judgement.words(step, Stone::Black)})
}

fn move_text((number, (step, judgement)): (usize, &(&Step, &Judgement))) -> String {
    let (played, rate) = (step.played.action.to_string(), judgement.black_win_rate(step) * 100.0);
    format!(
        "{number:3}. {played:4} Black {rate:3.0}%  {:10} {}",
        if step.is_laid { "Opening" } else { judgement.grade.words() },
        judgement.words(step, Stone::Black).unwrap_or_default()
    )
    .trim_end()
    .into()
}
