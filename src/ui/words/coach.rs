//! Reviews, exercises and analysis in the player's language.

use super::{action, point, stone};
use crate::coach::{Choice, Goal, Grade, Puzzle, Ruling, Summary, Win};
use crate::engine::{Analysis, Score};
use crate::game::{NodeId, Stone};
use crate::i18n::{fill, gettext};
use crate::session::{Clue, Practice, Review, Source, Stage};

fn percent(rate: f64) -> String {
    format!("{:.0}%", rate * 100.0)
}

/// A proof in words, or a guess as Black's win rate. `score` is for the move that `side` has just made.
pub fn standing(score: Score, side: Stone) -> String {
    let wins = |winner, count: u32| {
        let text =
            if count == 0 { gettext("{side} has won") } else { gettext("{side} wins in {count}") };
        fill(text, &[("side", &stone(winner)), ("count", &count)])
    };
    match score {
        Score::WinIn(count) => wins(side, count.saturating_sub(1)),
        Score::LossIn(count) => wins(side.opponent(), count),
        Score::Estimate(_) => percent(score.black_win_rate(side)),
    }
}

/// A score short enough for a stone.
pub fn short_score(score: Score) -> String {
    match score {
        Score::WinIn(count) => fill(gettext("W{count}"), &[("count", &count)]),
        Score::LossIn(count) => fill(gettext("L{count}"), &[("count", &count)]),
        Score::Estimate(rate) => percent(rate),
    }
}

pub fn analysis(analysis: &Analysis, side: Stone) -> String {
    let Some(best) = analysis.lines.first() else { return String::new() };
    let score = match best.score {
        Score::WinIn(count) => standing(Score::WinIn(count + 1), side),
        Score::LossIn(_) => standing(best.score, side),
        Score::Estimate(rate) => percent(rate),
    };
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

pub fn turning_point(review: &Review, summary: &Summary) -> String {
    let Some(index) = summary.turning_point else {
        return gettext("No single move decided this game").into();
    };
    let played = review.steps[index].played;
    fill(
        gettext("The game turned on move {number}, {side}’s {move}"),
        &[
            ("number", &(index + 1)),
            ("side", &stone(played.stone)),
            ("move", &action(played.action)),
        ],
    )
}

pub fn accuracy(summary: &Summary) -> String {
    let [black, white] = Stone::BOTH.map(|side| summary.accuracy[side].map_or("–".into(), percent));
    fill(gettext("Accuracy: Black {black}, White {white}"), &[("black", &black), ("white", &white)])
}

/// The heading and text about the move on the board.
pub fn verdict(review: &Review, cursor: NodeId) -> (String, String) {
    let Some((index, step, judgement)) = review.at(cursor) else {
        let text = if review.index_of(cursor).is_some() {
            gettext("This move has not been judged yet.")
        } else {
            gettext("Pick a move of the game to see its grade.")
        };
        return (gettext("Review").into(), text.into());
    };
    let best = judgement.best.filter(|&best| Some(best) != step.played.action.point());
    let remark = || match (judgement.grade, best) {
        _ if judgement.played_score == Score::WinIn(1) => {
            gettext("Five in a row: this move wins the game.").into()
        }
        (Grade::Forced, _) => gettext("The threat had to be answered here.").into(),
        _ if matches!(judgement.best_score, Score::LossIn(_)) => {
            gettext("The game was already lost.").into()
        }
        (Grade::Good, Some(best)) => {
            fill(gettext("The engine slightly prefers {point}."), &[("point", &point(best))])
        }
        _ => gettext("The engine found nothing clearly better.").into(),
    };
    (
        format!("{}. {} {}", index + 1, action(step.played.action), judgement.grade.words()),
        judgement.words().unwrap_or_else(remark),
    )
}

pub fn win_sought(win: Option<&Win>, side: Stone) -> String {
    let found = |win: &Win| {
        fill(
            gettext("{side} wins in {count}, starting at {point}"),
            &[("side", &stone(side)), ("count", &win.moves()), ("point", &point(win.line[0]))],
        )
    };
    win.map_or_else(|| gettext("No forced win found").into(), found)
}

pub fn exercise_title(source: Source) -> String {
    match source {
        Source::Puzzles(Choice::Lesson(number)) => fill(
            gettext("Lesson {number} of {count}"),
            &[("number", &number), ("count", &Puzzle::lessons().len())],
        ),
        Source::Puzzles(Choice::Puzzle) => gettext("Puzzle").into(),
        Source::Puzzles(Choice::SecondTry) => gettext("Another Go at This One").into(),
        Source::Puzzles(Choice::OwnMistake) => gettext("From One of Your Games").into(),
        Source::Review(index) => {
            fill(gettext("Try Move {number} Again"), &[("number", &(index + 1))])
        }
    }
}

/// The status line of an exercise.
pub fn exercise_task(practice: &Practice) -> String {
    let text = match (&practice.stage, practice.exercise.goal) {
        (Stage::Judging(_), _) => gettext("Checking…"),
        (Stage::Ruled(Ruling::Solved), _) => gettext("Solved!"),
        (Stage::Ruled(Ruling::NoWinFound { .. }), _) => gettext("No forced win found"),
        (Stage::Ruled(_), _) => gettext("Not this one. Click the board to retry"),
        (Stage::Trying, Goal::Win) => gettext("{side} to play and win"),
        (Stage::Trying, Goal::Defend) => gettext("{side} to play and defend"),
        (Stage::Trying, Goal::Improve(_)) => gettext("Find a better move for {side}"),
    };
    fill(text, &[("side", &stone(practice.exercise.position.to_move()))])
}

pub fn exercise_message(practice: &Practice) -> String {
    let is_lesson = matches!(practice.source, Source::Puzzles(Choice::Lesson(_)));
    let idea = practice
        .exercise
        .theme
        .filter(|_| is_lesson || practice.clue > Clue::None)
        .map(|theme| theme.words().to_owned());
    let news = match (&practice.stage, practice.clue, practice.hint) {
        (Stage::Ruled(Ruling::Solved), ..) => Some(gettext("Well done, that works.").into()),
        (Stage::Ruled(Ruling::Refuted(win)), ..) => return win.as_allowed(),
        (Stage::Ruled(Ruling::NoWinFound { reply }), ..) => {
            return fill(
                gettext("After the reply {point}, no forced win was found. Try another way."),
                &[("point", &point(*reply))],
            );
        }
        (Stage::Ruled(Ruling::Worse { rate, .. }), ..) => {
            return fill(
                gettext("That leaves an estimated win rate of {rate}. There is a better move."),
                &[("rate", &percent(*rate))],
            );
        }
        (_, Clue::Point, Some(hint)) => {
            Some(fill(gettext("Hint: {point}"), &[("point", &point(hint))]))
        }
        (_, Clue::Area, Some(_)) => Some(gettext("Look inside the shaded area.").into()),
        _ => idea.is_none().then(|| {
            gettext("Play your move on the board. Any move that works is accepted.").into()
        }),
    };
    idea.into_iter().chain(news).collect::<Vec<String>>().join("\n")
}
