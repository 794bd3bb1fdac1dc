//! Hints, shown lines and analysis in the player's language.

use super::{point, stone};
use crate::coach::{Hint, Ruling, Topic, threats};
use crate::engine::{Analysis, Score};
use crate::game::{Point, Stone};
use crate::i18n::{fill, gettext};
use crate::session::{Demo, Help, Practice, Session, Stage};
use crate::settings::Computer;

pub fn percent(rate: f64) -> String {
    format!("{:.0}%", rate * 100.0)
}

pub fn at_point(at: Point, text: &str) -> String {
    titled(&point(at), text)
}

pub fn titled(title: &str, text: &str) -> String {
    fill(gettext("{point}: {text}"), &[("point", &title), ("text", &text)])
}

/// A score of `side`, as `viewer` has it.
pub fn seen_by(viewer: Stone, score: Score, side: Stone) -> Score {
    match score {
        _ if viewer == side => score,
        Score::WinIn(count) => Score::LossIn(count),
        Score::LossIn(count) => Score::WinIn(count),
        Score::Estimate(rate) => Score::Estimate(1.0 - rate),
    }
}

/// A proof in words, or a guess as a percentage.
pub fn score(score: Score, side: Stone) -> String {
    let wins = |winner, count: u32| {
        let text =
            if count == 0 { gettext("{side} has won") } else { gettext("{side} wins in {count}") };
        fill(text, &[("side", &stone(winner)), ("count", &count)])
    };
    match score {
        Score::WinIn(count) => wins(side, count),
        Score::LossIn(count) => wins(side.opponent(), count),
        Score::Estimate(rate) => percent(rate),
    }
}

/// A score short enough for a stone.
pub fn short_score(score: Score) -> String {
    match score {
        // Translators: a win in so many moves. It must fit on a stone.
        Score::WinIn(count) => fill(gettext("W{count}"), &[("count", &count)]),
        // Translators: a loss in so many moves. It must fit on a stone.
        Score::LossIn(count) => fill(gettext("L{count}"), &[("count", &count)]),
        Score::Estimate(rate) => percent(rate),
    }
}

/// What a short score stands for.
pub fn long_score(of: Score, side: Stone) -> String {
    let text = match of {
        Score::Estimate(_) => gettext("{side}’s estimated win rate is {score}"),
        Score::WinIn(_) | Score::LossIn(_) => gettext("{score}, whatever the replies"),
    };
    fill(text, &[("side", &stone(side)), ("score", &score(of, side))])
}

/// The line under the status.
pub fn small_print(session: &Session) -> String {
    let (position, help) = (session.line().position(), session.mode().help());
    if let Some((at, effect)) = help.demo().and_then(|demo| demo.stone(demo.shown)) {
        // Under the verdict on a wrong move, "it" would seem to mean that move.
        let is_miss =
            |it: &Practice| matches!(&it.stage, Stage::Ruled(it) if *it != Ruling::Solved);
        let has_missed = session.mode().practice().is_some_and(is_miss);
        let caption = effect.words();
        return if has_missed { format!("{} · {caption}", point(at)) } else { caption };
    } else if let Help::Hint(Hint { effect: Some(effect), .. }) = help {
        return effect.words();
    } else if let Some(it) = session.analysis().filter(|_| help.demo().is_none()) {
        return analysis(it, session);
    } else if let Some(survey) = session.survey().filter(|it| !it.moves.is_empty()) {
        return match survey.moves.iter().any(|it| it.tally.games > 0) {
            true => gettext("A number is how many games went there").into(),
            false if survey.moves.iter().all(|it| it.value.is_none()) => String::new(),
            false => fill(gettext("Values are {side}’s."), &[("side", &stone(position.to_move()))]),
        };
    }
    let shows_threats = session.settings().aids.threats && session.takes_aids();
    match shows_threats && position.outcome().is_none() && !threats(position).is_empty() {
        true => gettext("5 marks a way to five, and 4 to an open four").into(),
        false => String::new(),
    }
}

/// What the marks of the live aids mean.
pub fn legend(session: &Session) -> String {
    let (aids, viewer) = (session.settings().aids, session.viewer());
    let texts = [
        aids.threats.then(|| gettext("Blue discs mark {side}’s threats, and red triangles {other}’s.")),
        // Translators: W7 and L7 must be your forms of W{count} and L{count}.
        aids.analysis.then(|| gettext("A percentage is {side}’s estimated win rate after that move. W7 is a proved win in 7 moves, and L7 a proved loss.")),
    ];
    let texts: Vec<&str> = texts.into_iter().flatten().filter(|_| session.takes_aids()).collect();
    fill(&texts.join("\n"), &[("side", &stone(viewer)), ("other", &stone(viewer.opponent()))])
}

fn analysis(analysis: &Analysis, session: &Session) -> String {
    let Some(best) = analysis.lines.first() else { return String::new() };
    let mut score = super::value(best, session);
    if !best.score.is_proved() && best.claim.is_none() {
        score = format!("{} {score}", stone(session.viewer()));
    }
    if analysis.depth == 0 {
        return at_point(best.moves[0], &score);
    } else if analysis.nodes == 0
        && analysis.elapsed.is_zero()
        && session.settings().analyst == Computer::STRONGEST
    {
        let (point, depth) = (point(best.moves[0]), analysis.depth);
        return fill(
            gettext("{point} {score} · depth {depth} · stored"),
            &[("point", &point), ("score", &score), ("depth", &depth)],
        );
    }
    let speed =
        (analysis.nodes as f64 / analysis.elapsed.as_secs_f64().max(0.001) / 1000.0).round();
    fill(
        gettext("{point} {score} · depth {depth} · {speed}k nodes/s"),
        &[
            ("point", &point(best.moves[0])),
            ("score", &score),
            ("depth", &analysis.depth),
            ("speed", &speed),
        ],
    )
}

pub fn hint(hint: &Hint) -> String {
    let (text, count) = match hint.score {
        Some(Score::WinIn(count @ 2..)) => (gettext("Hint: {point} wins in {count}"), count),
        Some(Score::LossIn(count)) => (gettext("This is lost, but {point} holds out best"), count),
        _ => (gettext("Hint: {point}"), 0),
    };
    fill(text, &[("point", &point(hint.point)), ("count", &count)])
}

/// Which line is being shown.
pub fn demo_title(demo: &Demo) -> String {
    let text = match demo.explanation.topic {
        Topic::Win | Topic::Reply => gettext("How {side} can win from here"),
        Topic::Missed => gettext("The win that {side} missed"),
        Topic::Better => gettext("A better line for {side}"),
        Topic::Threat => gettext("What {side} was threatening"),
        Topic::Solution => gettext("Why it works"),
        Topic::Example => gettext("Example"),
        Topic::Candidate => gettext("A line for {side}"),
        Topic::Ending => gettext("How the game ended"),
    };
    fill(text, &[("side", &stone(demo.explanation.from.to_move()))])
}

/// Which of its stones was shown last.
pub fn demo_status(demo: &Demo) -> String {
    let Some((at, effect)) = demo.stone(demo.shown) else { return demo_title(demo) };
    fill(
        gettext("{number} of {count}: {side} {point}"),
        &[
            ("number", &demo.shown),
            ("count", &demo.explanation.line.len()),
            ("side", &stone(effect.stone)),
            ("point", &point(at)),
        ],
    )
}
