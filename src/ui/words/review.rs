//! A review in the player's language. Its story needs no words but "three" and "four".

use super::{action, percent, played, point, score, seen_by, stone};
use crate::coach::{
    Defence, Effect, Grade, Judgement, Moment, Reason, Step, Summary, Tactic, sentences,
};
use crate::engine::Score;
use crate::game::{NodeId, Point, Stone};
use crate::i18n::{fill, gettext, ngettext, pgettext};
use crate::session::{Review, Stop};

/// What a card says of the move on the board.
pub struct Verdict {
    pub title: String,
    pub text: String,
    pub grade: Option<Grade>,
}

pub fn better_move(at: Point) -> String {
    fill(gettext("{point} was better."), &[("point", &point(at))])
}

/// How `viewer` stands once the move is made.
pub fn standing(step: &Step, judgement: &Judgement, viewer: Stone) -> String {
    let left = match judgement.played_score {
        Score::WinIn(count) => Score::WinIn(count.saturating_sub(1)),
        other => other,
    };
    score(seen_by(viewer, left, step.played.stone), viewer)
}

pub fn reviewing(review: &Review) -> String {
    fill(
        ngettext(
            "Reviewing… {done} of {count} move",
            "Reviewing… {done} of {count} moves",
            review.steps.len(),
        ),
        &[("done", &review.judged()), ("count", &review.steps.len())],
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

pub fn accuracy(review: &Review, summary: &Summary) -> String {
    let [black, white] = Stone::BOTH.map(|side| summary.accuracy[side].map_or("–".into(), percent));
    let text = fill(
        gettext("Accuracy: Black {black}, White {white}"),
        &[("black", &black), ("white", &white)],
    );
    let by =
        review.engine().map(|it| fill(gettext("Values by {name}"), &[("name", &super::plain(it))]));
    [text].into_iter().chain(by).collect::<Vec<_>>().join("\n")
}

/// What kind of stop it is.
pub fn stop_name(review: &Review, stop: Stop) -> String {
    let Stop::Moment(moment) = stop else { return gettext("How the game was won").into() };
    let Some((step, judgement)) = review.get(moment.index) else { return String::new() };
    let is_you = review.student.is_you && step.played.stone == review.student.stone;
    let is_last = judgement.defence.is_some()
        && !review.summary.as_ref().is_some_and(|it| it.turns_after(moment.index));
    let text = match (is_last, judgement.missed().is_some(), is_you) {
        (true, _, true) => gettext("Your last chance"),
        (true, _, false) => gettext("{side}’s last chance"),
        _ if moment.is_deep => gettext("For stronger players"),
        (_, true, true) => gettext("A win that you missed"),
        (_, true, false) => gettext("A win that {side} missed"),
        (_, _, true) => gettext("Your mistake"),
        (_, _, false) => gettext("{side}’s mistake"),
    };
    fill(text, &[("side", &stone(step.played.stone))])
}

pub fn numbered_move(review: &Review, index: usize) -> String {
    let step = played(review.steps[index].played);
    fill(gettext("Move {number}: {move}"), &[("number", &(index + 1)), ("move", &step)])
}

pub fn verdict(review: &Review, cursor: NodeId) -> Verdict {
    let stop = review.stop_at(cursor).map(|(_, stop)| stop);
    if let (Some(Stop::Ending(index)), Some(ending)) = (stop, &review.ending) {
        let [title, text] = ending.words(&review.steps[index]);
        return Verdict { title, text, grade: None };
    }
    let Some((index, step, judgement)) = review.at(cursor) else {
        let text = match review.index_of(cursor) {
            Some(_) => gettext("This move has not been judged yet."),
            None => gettext("Pick a move of the game to see its grade."),
        };
        return Verdict {
            title: pgettext("heading", "Review").into(),
            text: text.into(),
            grade: None,
        };
    };
    let defence = judgement.defence_to_learn().filter(|_| stop.is_some());
    let is_far = review.ending.as_ref().is_some_and(|ending| ending.is_far_from(index));
    let text = match defence {
        Some(_) if review.asks(cursor) && is_far => gettext("After this move, the attack that won could no longer be broken. Which move would have broken it?").into(),
        Some(_) if review.asks(cursor) => gettext("The ringed stones went on to win. Which move would have stopped them?").into(),
        None if review.asks(cursor) => question(step, judgement),
        Some(defence) => last_chance(step, judgement, defence, is_far),
        None => {
            judgement.words(step, review.student.stone).unwrap_or_else(|| remark(step, judgement))
        }
    };
    let title = numbered_move(review, index);
    if let Some(Stop::Moment(moment)) = stop {
        return Verdict {
            title,
            text: sentences([text].into_iter().chain(repeats(moment))),
            grade: None,
        };
    }
    // Where nothing could help, or nothing was chosen, "Good" would be no truth.
    let is_moot = step.is_laid || judgement.was_lost() && judgement.grade <= Grade::Good;
    let grade = Some(judgement.grade).filter(|_| !is_moot);
    Verdict {
        title: grade.map_or(title.clone(), |it| format!("{title} · {}", it.words())),
        text,
        grade,
    }
}

/// What went wrong, without the points that would give the answer away.
fn question(step: &Step, judgement: &Judgement) -> String {
    let tactic = judgement.plainest_win().map(|win| (win.tactic, Some(win) == judgement.missed()));
    let text = match tactic {
        _ if matches!(judgement.reason, Some(Reason::Foul(_))) => {
            gettext("This move was a foul. Can you find a better one?")
        }
        Some((Tactic::Five, true)) => gettext("{side} could have made five here. Where?"),
        Some((Tactic::Deep(_), true)) => {
            gettext("{side} could have forced a win here. Can you find it?")
        }
        Some((_, true)) => {
            gettext("{side} could have won here, with the ringed stones. Can you see how?")
        }
        Some((Tactic::Five, false)) => gettext("{other} has a four. Where was the block?"),
        Some((Tactic::OpenThree(..), false)) => {
            gettext("{other} has an open three. How could it have been stopped?")
        }
        Some((Tactic::DoubleThree | Tactic::FourThree | Tactic::DoubleFour, false)) => gettext(
            "Now {other} can make two threats at once, with the ringed stones. What would have stopped that?",
        ),
        Some((_, false)) => {
            gettext("Now {other} can force a win, some moves ahead. Can you find a safer move?")
        }
        None => gettext("There was a clearly better move. Can you find it?"),
    };
    let side = step.played.stone;
    fill(text, &[("side", &stone(side)), ("other", &stone(side.opponent()))])
}

fn last_chance(step: &Step, judgement: &Judgement, defence: Defence, is_far: bool) -> String {
    let (side, effect) = (step.played.stone, Effect::of(&step.before, defence.point));
    let stop = match is_far {
        true => gettext("{point} would have broken the attack that won."),
        false => gettext("{point} would have stopped the ringed stones."),
    };
    let stop = fill(stop, &[("point", &point(defence.point))]);
    let how =
        // Translators: ends a sentence.
        effect.is_defence().then(|| fill(gettext("{effect}."), &[("effect", &effect.words())]));
    let even = judgement.missed().map(|win| {
        let text = ngettext(
            "{side} even had a win in {count} move, from {point}.",
            "{side} even had a win in {count} moves, from {point}.",
            win.moves() as usize,
        );
        fill(
            text,
            &[("side", &stone(side)), ("count", &win.moves()), ("point", &point(win.line[0]))],
        )
    });
    let still = gettext("{side} would have had to find another way to win.");
    let still = (!defence.holds).then(|| fill(still, &[("side", &stone(side.opponent()))]));
    sentences([Some(stop), how, even.or(still)].into_iter().flatten())
}

fn repeats(Moment { repeats: count, .. }: Moment) -> Option<String> {
    let text = ngettext(
        "The same was missed on {count} other move.",
        "The same was missed on {count} other moves.",
        count,
    );
    (count > 0).then(|| fill(text, &[("count", &count)]))
}

/// Of a move that was not bad.
fn remark(step: &Step, judgement: &Judgement) -> String {
    let best = judgement.best.filter(|&best| Some(best) != step.played.action.point());
    let text = match (judgement.grade, best) {
        _ if step.is_laid => {
            gettext("This stone belongs to the prescribed opening, and is not graded.")
        }
        _ if judgement.played_score == Score::WinIn(1) => {
            gettext("Five in a row: this move wins the game.")
        }
        (Grade::Forced, _) => gettext("The threat had to be answered here."),
        _ if judgement.was_lost() => gettext("Against best play, the game was already lost."),
        (Grade::Good, Some(_)) if judgement.had.is_some() => {
            gettext("{point} would have won sooner.")
        }
        (Grade::Good, Some(_)) => gettext("The engine slightly prefers {point}."),
        _ => gettext("The engine found nothing clearly better."),
    };
    fill(text, &[("point", &best.map(point).unwrap_or_default())])
}
