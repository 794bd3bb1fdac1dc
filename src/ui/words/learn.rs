//! Lessons, puzzles and progress in the player's language.

use super::{demo_status, percent, point, stone};
use crate::coach::{
    Choice, Deed, Difficulty, Effect, Filter, Goal, Lesson, Progress, Ruling, Theme, sentences,
};
use crate::game::{Rule, Stone};
use crate::i18n::{fill, gettext};
use crate::session::{Clue, Demo, Practice, Source, Stage};

pub fn theme(theme: Theme) -> &'static str {
    match theme {
        Theme::Five => gettext("Make Five"),
        Theme::FiveInGap => gettext("Five in a Gap"),
        Theme::BlockFour => gettext("Block a Four"),
        Theme::BlockSplitFour => gettext("Block a Four with a Gap"),
        Theme::FiveFirst => gettext("Five Before Blocking"),
        Theme::OpenFour => gettext("Open Four"),
        Theme::OpenFourInGap => gettext("Open Four in a Gap"),
        Theme::StopThree => gettext("Stop an Open Three"),
        Theme::StopSplitThree => gettext("Stop a Split Three"),
        Theme::DoubleFour => gettext("Double-Four"),
        Theme::FourThree => gettext("Four-Three"),
        Theme::DoubleThree => gettext("Double-Three"),
        Theme::StopFork => gettext("Prevent a Fork"),
        Theme::StopVcf => gettext("Break a Chain"),
        Theme::Vcf => gettext("Chain of Fours"),
        Theme::VcfRace => gettext("Fours Against a Three"),
        Theme::LongVcf => gettext("Long Chain of Fours"),
        Theme::Vct => gettext("Win by Threes"),
        Theme::RenjuFourThree => gettext("Black’s Win in Renju"),
        Theme::FoulTrap => gettext("Force a Foul"),
        Theme::LongFoulTrap => gettext("Fours to a Foul"),
        Theme::OnlyDefence => gettext("The Only Defence"),
        Theme::LongVct => gettext("Long Win by Threes"),
    }
}

/// The mistake that a theme's puzzles train away.
pub fn mistake(kind: Theme) -> String {
    let text = match kind {
        Theme::BlockFour => gettext("Leaving a four unblocked"),
        Theme::StopThree => gettext("Leaving an open three"),
        Theme::StopFork => gettext("Allowing a fork"),
        Theme::StopVcf => gettext("Allowing a chain of fours"),
        Theme::OnlyDefence => gettext("Allowing a win by threes"),
        Theme::RenjuFourThree | Theme::FoulTrap => gettext("Overlooking a foul"),
        _ => gettext("Missed: {theme}"),
    };
    fill(text, &[("theme", &theme(kind))])
}

pub fn difficulty(difficulty: Difficulty) -> &'static str {
    match difficulty {
        Difficulty::Easy => gettext("Easy"),
        Difficulty::Medium => gettext("Medium"),
        Difficulty::Hard => gettext("Hard"),
    }
}

pub fn out_of(number: usize, count: usize) -> String {
    fill(gettext("{number} of {count}"), &[("number", &number), ("count", &count)])
}

pub fn solved(progress: &Progress, filter: Filter) -> String {
    let (solved, count) = (progress.solved_count(filter), filter.puzzles().count());
    fill(gettext("{solved} of {count} solved"), &[("solved", &solved), ("count", &count)])
}

pub fn best_streak(progress: &Progress) -> String {
    fill(gettext("Your best: {count}"), &[("count", &progress.best_streak)])
}

/// What an exercise's card says above its message.
pub struct Heading {
    pub name: String,
    pub count: String,
    pub title: String,
}

pub fn exercise_heading(practice: &Practice, progress: &Progress) -> Heading {
    let skill = || fill(gettext("Skill {skill}"), &[("skill", &progress.skill)]);
    let (name, count) = match &practice.source {
        &Source::Lesson { index, part } => return lesson_heading(index, part),
        Source::Puzzles(Choice::Puzzle, filter) => {
            (filter.theme.map_or(gettext("Puzzle"), theme).into(), skill())
        }
        Source::Puzzles(Choice::SecondTry, _) => {
            (gettext("Another Go at This One").into(), skill())
        }
        Source::Puzzles(Choice::OwnMistake, _) => {
            (gettext("From One of Your Games").into(), skill())
        }
        Source::Daily(date) => (gettext("Daily Puzzle").into(), date.clone()),
        Source::Streak(length) => {
            let length = length + u32::from(practice.first_try == Some(true));
            (fill(gettext("Streak: {count}"), &[("count", &length)]), best_streak(progress))
        }
        Source::Set(positions, index) => {
            (gettext("Your Collection").into(), out_of(index + 1, positions.len()))
        }
        Source::Review(index) => {
            (fill(gettext("Try Move {number} Again"), &[("number", &(index + 1))]), String::new())
        }
    };
    // A narrow window has no subtitle to name the rule.
    let rule = Some(practice.exercise.position.rule()).filter(|&rule| rule != Rule::Freestyle);
    let name = rule.map_or(name.clone(), |rule| format!("{name} · {}", super::rule(rule)));
    let is_posed = !matches!(practice.stage, Stage::Posing | Stage::Pointless);
    Heading { name, count, title: if is_posed { goal(practice) } else { gettext("Puzzle").into() } }
}

fn lesson_heading(index: usize, part: usize) -> Heading {
    let (lesson, count) = (&Lesson::all()[index], Lesson::all().len());
    Heading {
        name: fill(
            gettext("Lesson {number} of {count}"),
            &[("number", &(index + 1)), ("count", &count)],
        ),
        count: if part == 0 {
            gettext("Example").into()
        } else {
            out_of(part, lesson.parts.len() - 1)
        },
        title: lesson.title().into(),
    }
}

fn goal(practice: &Practice) -> String {
    let side = practice.exercise.position.to_move();
    let text = match (practice.exercise.goal, side) {
        (Goal::Win, Stone::Black) => gettext("Black to play and win"),
        (Goal::Win, Stone::White) => gettext("White to play and win"),
        (Goal::Defend, _) => gettext("{side} to play and defend"),
        (Goal::Improve(_) | Goal::Survive(_), _) if !matches!(practice.source, Source::Set(..)) => {
            gettext("Find a better move for {side}")
        }
        (Goal::Point, _) => gettext("Click your answer"),
        _ => gettext("Your turn ({side})"),
    };
    fill(text, &[("side", &stone(side))])
}

/// The status line of an exercise.
pub fn exercise_task(practice: &Practice, demo: Option<&Demo>) -> String {
    let text = match (&practice.stage, demo) {
        (Stage::Watching | Stage::Ruled(Ruling::Solved), Some(demo)) => return demo_status(demo),
        (Stage::Trying, _) => return goal(practice),
        (Stage::Watching, None) => gettext("Example"),
        (Stage::Judging(_) | Stage::Posing, _) => gettext("Checking…"),
        (Stage::Pointless, _) => gettext("Nothing to solve here"),
        (Stage::Ruled(Ruling::Solved), None) => gettext("Solved!"),
        (Stage::Ruled(_), _) if matches!(practice.source, Source::Streak(_)) => {
            gettext("The streak is over")
        }
        (Stage::Ruled(Ruling::NoWinFound { .. }), _) => gettext("No forced win found"),
        (Stage::Ruled(_), _) => gettext("Not this one. Click the board to retry"),
    };
    text.into()
}

pub fn exercise_message(practice: &Practice) -> String {
    let parts = match &practice.stage {
        Stage::Watching => vec![practice.lesson().map(|it| it.0.text().into())],
        Stage::Posing => Vec::new(),
        Stage::Pointless => {
            vec![Some(gettext("This position is already over, or lost whatever is played.").into())]
        }
        Stage::Trying | Stage::Judging(_) => vec![on_the_way(practice), clue(practice)],
        Stage::Ruled(Ruling::Solved) => {
            vec![Some(why_it_works(practice)), what_it_counts_for(practice)]
        }
        Stage::Ruled(ruling) => vec![Some(why_it_fails(practice, ruling))],
    };
    sentences(parts.into_iter().flatten())
}

/// The effect of the solver's last move that has been judged.
fn last_effect(practice: &Practice) -> Option<Effect> {
    let mut moves = practice.moves();
    if let Stage::Judging(_) = practice.stage {
        moves.pop();
    }
    let index = moves.len().checked_sub(1)? / 2 * 2;
    Some(Effect::of(&practice.position_after(&moves[..index]), moves[index]))
}

/// The task, or once a move was right, a word on that.
fn on_the_way(practice: &Practice) -> Option<String> {
    if let Some(effect) = last_effect(practice) {
        return Some(fill(gettext("Right. {effect}. Keep going."), &[("effect", &effect.words())]));
    }
    let (board, side) = (practice.exercise.position.board(), practice.exercise.position.to_move());
    let text = match (practice.lesson(), practice.stones.iter().find_map(|&it| board.get(it))) {
        (Some((lesson, _)), _) => lesson.ask(),
        _ if practice.clue > Clue::None => return None,
        (None, Some(owner)) if owner == side => gettext("Find the win with the ringed stones."),
        (None, Some(_)) => gettext("Find the move that stops the ringed stones."),
        (None, None) => gettext("Play your move on the board. Any move that works is accepted."),
    };
    Some(text.into())
}

fn clue(practice: &Practice) -> Option<String> {
    Some(match (practice.clue, practice.hint) {
        (Clue::Point, Some(hint)) => fill(gettext("Hint: {point}"), &[("point", &point(hint))]),
        (Clue::Area, Some(_)) => gettext("Look inside the shaded area.").into(),
        (Clue::None, _) => return None,
        _ => practice.exercise.theme.filter(|_| practice.lesson().is_none())?.words().into(),
    })
}

fn why_it_works(practice: &Practice) -> String {
    let (exercise, well_done) = (&practice.exercise, gettext("Well done.").to_owned());
    let why = match (exercise.goal, &practice.why) {
        _ if practice.lesson().is_some() => None,
        (Goal::Defend | Goal::Survive(_), Some(win)) => {
            Some(win.as_stopped(exercise.position.to_move().opponent()))
        }
        (Goal::Win, Some(win)) if matches!(exercise.theme, None | Some(Theme::LongVct)) => {
            let text = gettext("Every move was a threat, so {side} never had a free turn.");
            (win.moves() > 1)
                .then(|| fill(text, &[("side", &stone(exercise.position.to_move().opponent()))]))
        }
        _ => exercise.theme.map(|theme| theme.words().into()),
    };
    sentences([well_done].into_iter().chain(why))
}

fn what_it_counts_for(practice: &Practice) -> Option<String> {
    let text = match (&practice.source, practice.first_try) {
        (Source::Set(games, index), _) if index + 1 == games.len() => {
            gettext("That was the last position of the collection.")
        }
        _ if practice.ends_lesson => gettext("You have finished this lesson."),
        (Source::Puzzles(..) | Source::Daily(_) | Source::Streak(_), Some(false)) => gettext(
            "It took a second try or the last hint, so it does not count yet, and will come back.",
        ),
        _ => return None,
    };
    Some(text.into())
}

fn why_it_fails(practice: &Practice, ruling: &Ruling) -> String {
    let moves = practice.moves();
    let before = practice.position_after(&moves[..moves.len().saturating_sub(1)]);
    let had_five = practice.hint.is_some_and(|hint| Effect::of(&before, hint).deed == Deed::Five);
    match (ruling, practice.lesson()) {
        (Ruling::Beside, Some((lesson, _))) => sentences(
            [gettext("That works too, but this lesson is about another way."), lesson.ask()]
                .map(String::from),
        ),
        (_, Some((lesson, _))) if moves.len() <= 1 => lesson.miss().into(),
        _ if had_five => gettext("Five was there.").into(),
        (Ruling::Refuted(win), _) => {
            let played = moves.last().map(|&it| point(it)).unwrap_or_default();
            super::titled(&played, &win.as_allowed(before.to_move().opponent()))
        }
        (Ruling::NoWinFound { reply }, _) => fill(
            gettext("After the reply {point}, no forced win was found. Try another way."),
            &[("point", &point(*reply))],
        ),
        (Ruling::Worse { rate, .. }, _) => fill(
            gettext("That leaves an estimated win rate of {rate}. There is a better move."),
            &[("rate", &percent(*rate))],
        ),
        _ => gettext("The first move was right, but this one lets the win slip.").into(),
    }
}
