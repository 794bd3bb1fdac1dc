//! Opening rules, clocks and outside engines in the player's language.

use std::time::Duration;

use super::{file_fault, opening, plain, point, seat, stone};
use crate::document::Line;
use crate::game::{Action, Area, OpeningFault, OpeningRule, Step, TimeControl};
use crate::i18n::{fill, gettext};
use crate::protocol::Failure;
use crate::session::Match;

pub fn opening_rule(rule: OpeningRule) -> &'static str {
    match rule {
        OpeningRule::Free => gettext("Free"),
        OpeningRule::Swap => gettext("Swap"),
        OpeningRule::Swap2 => gettext("Swap2"),
        OpeningRule::Pro => gettext("Pro"),
        OpeningRule::LongPro => gettext("Long Pro"),
        OpeningRule::Rif => gettext("RIF"),
        OpeningRule::Yamaguchi => gettext("Yamaguchi"),
        OpeningRule::Soosorv8 => gettext("Soosõrv-8"),
        OpeningRule::Taraguchi10 => gettext("Taraguchi-10"),
        OpeningRule::Balanced => gettext("Random, Balanced"),
        OpeningRule::Named(named) => opening(named),
    }
}

/// An entry of the set-up's list, where the named openings carry their numbers.
pub fn opening_choice(rule: OpeningRule) -> String {
    if let OpeningRule::Named(named) = rule {
        format!("{named} {}", opening(named))
    } else {
        opening_rule(rule).into()
    }
}

pub fn opening_summary(rule: OpeningRule) -> &'static str {
    match rule {
        OpeningRule::Free => "",
        OpeningRule::Swap => gettext("After the first stone, the second player may take Black."),
        OpeningRule::Swap2 => gettext(
            "The first player lays three stones. The second picks a colour, or adds two stones and lets the first pick.",
        ),
        OpeningRule::Pro | OpeningRule::LongPro => {
            gettext("Black starts in the centre, and must play the next stone well away from it.")
        }
        OpeningRule::Rif | OpeningRule::Yamaguchi | OpeningRule::Soosorv8 => gettext(
            "The first player lays three stones, and colours may be swapped. Black then offers fifth moves, of which White keeps one.",
        ),
        OpeningRule::Taraguchi10 => gettext(
            "Each of the first five stones may be followed by a swap, or Black offers ten fifth moves.",
        ),
        OpeningRule::Balanced | OpeningRule::Named(_) => {
            gettext("The first stones are laid for you.")
        }
    }
}

/// Whose step it is, and what they must do.
pub fn instruction(game: &Match) -> String {
    let line = game.line();
    let (opening, side) = (line.opening(), stone(line.position().to_move()));
    let Some((step, actor)) = opening.step().zip(line.actor()) else {
        return gettext("Laying the opening…").into();
    };
    let name = seat(game, actor).0;
    if !game.seat(actor).player.is_human() {
        let text = if matches!(step, Step::Place { .. }) {
            gettext("{name} is placing a stone…")
        } else {
            gettext("{name} is deciding…")
        };
        return fill(text, &[("name", &name)]);
    }
    let lines = if let Step::Place { area: Area::Within(lines) | Area::Beyond(lines), .. } = step {
        2 * lines + 1
    } else {
        0
    };
    let (count, number) =
        (opening.offer_count().unwrap_or(0), line.position().board().stones().count() + 1);
    let text = match step {
        Step::Place { area: Area::Within(0), .. } => {
            gettext("Place the first stone in the centre.")
        }
        Step::Place { area: Area::Within(_), .. } => {
            gettext("Place stone {number} ({side}) in the central {lines}×{lines}.")
        }
        Step::Place { area: Area::Beyond(_), .. } => {
            gettext("Place stone {number} ({side}) outside the central {lines}×{lines}.")
        }
        Step::Place { .. } => gettext("Place stone {number} ({side}) anywhere."),
        Step::MaySwap { .. } if count > 0 => {
            gettext("Choose a colour. Fifth moves to offer: {count}.")
        }
        Step::MaySwap { .. } => gettext("Choose a colour. Whoever takes {side} moves next."),
        Step::Declare { .. } => gettext("How many fifth moves must Black offer?"),
        Step::Offer(_) => {
            gettext("Offer fifth move {offer} of {count}. No two may make the same shape.")
        }
        Step::Choose => {
            gettext("Click the fifth move to keep. The worst for Black is best for White.")
        }
    };
    let offer = opening.offers().len() + 1;
    let task = fill(
        text,
        &[
            ("side", &side),
            ("number", &number),
            ("lines", &lines),
            ("count", &count),
            ("offer", &offer),
        ],
    );
    // Alone against the computer, there is no doubt who is meant.
    if game.lone_human().is_some() {
        task
    } else {
        fill(gettext("{name}: {task}"), &[("task", &task), ("name", &name)])
    }
}

/// The label of a button that decides a step.
pub fn decision(line: &Line, action: Action) -> String {
    let own = line.actor().unwrap_or(line.position().to_move());
    match (action, line.opening().step()) {
        (Action::Keep, _) => fill(gettext("Stay {side}"), &[("side", &stone(own))]),
        (Action::Swap, _) => fill(gettext("Take {side}"), &[("side", &stone(own.opponent()))]),
        (Action::Alternative, Some(Step::MaySwap { alternative, .. }))
            if matches!(alternative[0], Step::Offer(_)) =>
        {
            gettext("Offer Ten").into()
        }
        (Action::Alternative, _) => gettext("Add Two").into(),
        (Action::Declare(count), _) => count.to_string(),
        (other, _) => super::action(other),
    }
}

pub fn opening_fault(fault: OpeningFault) -> String {
    match fault {
        OpeningFault::OutsideArea(at) => {
            fill(gettext("{point} is outside the shaded area"), &[("point", &point(at))])
        }
        OpeningFault::Equivalent(at, other) if at == other => {
            fill(gettext("{point} has already been offered"), &[("point", &point(at))])
        }
        OpeningFault::Equivalent(at, other) => fill(
            gettext("{point} makes the same shape as {other}, only turned or mirrored"),
            &[("point", &point(at)), ("other", &point(other))],
        ),
        OpeningFault::NotOffered(_) => gettext("Click one of the offered moves").into(),
        OpeningFault::WrongStep => gettext("Answer the question beside the board first").into(),
    }
}

pub fn time_control(control: TimeControl) -> String {
    match control {
        TimeControl::None => gettext("No Clock").into(),
        TimeControl::PerMove { seconds } => {
            fill(gettext("{seconds} s a move"), &[("seconds", &seconds)])
        }
        TimeControl::PerGame { seconds, increment } => {
            let minutes = (f64::from(seconds) / 0.6).round() / 100.0;
            fill(
                gettext("{minutes} min + {seconds} s"),
                &[("minutes", &minutes), ("seconds", &increment)],
            )
        }
    }
}

/// Rounded up, so that it reads 0:00 only when time is out.
pub fn clock(left: Duration) -> String {
    let seconds = left.as_secs() + u64::from(left.subsec_nanos() > 0);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

pub fn failure(failure: &Failure) -> String {
    match failure {
        Failure::CannotStart(kind) => {
            fill(gettext("It cannot be started: {cause}."), &[("cause", &file_fault(*kind))])
        }
        Failure::Crashed | Failure::Cancelled => gettext("It stopped unexpectedly.").into(),
        Failure::Silent => gettext("It did not answer in time.").into(),
        Failure::Refused(text) => {
            fill(gettext("It reported an error: {text}"), &[("text", &plain(text))])
        }
        Failure::IllegalMove(at) => {
            fill(gettext("It played {point}, which is taken or off the board."), &[("point", at)])
        }
        Failure::NoPasses => {
            gettext("It cannot be told of a pass, or of whose turn it is here.").into()
        }
        Failure::NoEvaluations => {
            gettext("It does not report evaluations, so it cannot analyse.").into()
        }
    }
}
