//! The explorer and the drill, in the player's language.

use super::records::pairing;
use super::{file_name, long_score, percent, plain, point, short_score, stone, winner};
use crate::engine::Score;
use crate::explorer::{Filter, NextMove, Origin, Sample, Survey, Tally, Value};
use crate::game::Stone;
use crate::i18n::{fill, gettext, ngettext};
use crate::session::{Drill, DrillStage, Indexed, Session};

/// Enough for a tooltip.
const LONGEST_REMARK: usize = 400;

pub fn games(count: usize) -> String {
    fill(ngettext("{count} game", "{count} games", count), &[("count", &count)])
}

/// At most four characters.
pub fn short_count(count: u32) -> String {
    match count {
        ..1_000 => count.to_string(),
        1_000..9_950 => format!("{:.1}k", f64::from(count) / 1e3),
        9_950..999_500 => format!("{:.0}k", f64::from(count) / 1e3),
        _ => format!("{:.1}M", f64::from(count) / 1e6),
    }
}

/// For the side that makes the move.
pub fn short_stored(value: Value) -> String {
    stored(value, gettext("W{count}"), gettext("L{count}"))
}

/// The same beside a point's name, where “L8” would pass for another.
pub fn listed_stored(value: Value) -> String {
    // Translators: in so many moves. Both stand in a narrow column.
    stored(value, gettext("Win in {count}"), gettext("Loss in {count}"))
}

fn stored(value: Value, win: &str, loss: &str) -> String {
    let doubt = if value.is_proof() { "" } else { "?" };
    match value.score {
        // A database's win often has no length.
        Score::WinIn(0) => fill(win, &[("count", &"?")]),
        Score::LossIn(0) if !value.is_proof() => fill(loss, &[("count", &"?")]),
        Score::WinIn(count) => fill(win, &[("count", &count)]) + doubt,
        Score::LossIn(count) => fill(loss, &[("count", &count)]) + doubt,
        estimate @ Score::Estimate(_) => short_score(estimate),
    }
}

fn long_stored(value: Value, mover: Stone) -> String {
    let origin = match value.origin {
        Origin::Analysis => gettext("your analysis"),
        Origin::Book => gettext("our book"),
        Origin::Database => gettext("another program’s database"),
    };
    let text = match value.score {
        Score::Estimate(_) => {
            format!("{} · {}", long_score(value.score, mover), super::depth(value.depth))
        }
        _ if value.is_proof() => long_score(value.score, mover),
        Score::WinIn(_) => fill(gettext("A claimed win for {side}"), &[("side", &stone(mover))]),
        Score::LossIn(_) => {
            fill(gettext("A claimed win for {side}"), &[("side", &stone(mover.opponent()))])
        }
    };
    format!("{text} · {origin}")
}

pub fn tally(tally: Tally) -> String {
    let Tally { wins, draws, .. } = tally;
    fill(
        gettext("{games}: Black won {black}, White {white}, {draws} drawn"),
        &[
            ("games", &games(tally.games as usize)),
            ("black", &wins.black),
            ("white", &wins.white),
            ("draws", &draws),
        ],
    )
}

pub fn own_tally(Tally { won, lost, .. }: Tally) -> String {
    fill(gettext("You won {won} and lost {lost}"), &[("won", &won), ("lost", &lost)])
}

/// The line above the first `shown` moves: their games, and what their values are.
pub fn survey_summary(survey: &Survey, shown: usize, mover: Stone, filter: &Filter) -> String {
    let values = survey.moves.iter().take(shown).filter_map(|it| it.value);
    let origins: Vec<_> = values.map(|it| it.origin).collect();
    let is_book = !origins.is_empty() && origins.iter().all(|&it| it == Origin::Book);
    let whose = fill(gettext("Values are {side}’s."), &[("side", &stone(mover))]);
    match games_here(survey, filter) {
        // With no games, the line under the board says whose they are.
        Some(games) if survey.tally.games > 0 && !origins.is_empty() => {
            format!("{games} · {whose}")
        }
        Some(games) => games,
        None if is_book => gettext("Values are from our book.").into(),
        None => String::new(),
    }
}

fn games_here(survey: &Survey, filter: &Filter) -> Option<String> {
    Some(match survey.tally.games {
        0 if filter.leaves_games_out() => gettext("No game fits the filter.").into(),
        0 if filter.is_mine => gettext("None of your games came here.").into(),
        0 if survey.moves.is_empty() => gettext("Nothing is known of this position yet.").into(),
        0 => return None,
        _ if filter.is_mine => own_tally(survey.tally),
        count => games(count as usize),
    })
}

pub fn share(part: u32, whole: u32) -> String {
    percent(f64::from(part) / f64::from(whole))
}

/// A move's label and comment, on one line.
pub fn remark(NextMove { label, comment, .. }: &NextMove) -> String {
    let parts = [label, comment].into_iter().filter(|it| !it.is_empty());
    let text = parts.map(String::as_str).collect::<Vec<_>>().join(" · ");
    super::plain_within(&text, LONGEST_REMARK)
}

/// All that is known of a move, a line for each kind.
pub fn next_move(next: &NextMove, mover: Stone) -> String {
    let games = Some(next.tally).filter(|it| it.games > 0).map(tally);
    let remark = Some(remark(next)).filter(|it| !it.is_empty());
    let parts: Vec<_> = [games, next.value.map(|it| long_stored(it, mover)), remark]
        .into_iter()
        .flatten()
        .collect();
    if parts.is_empty() { gettext("in a library").into() } else { parts.join("\n") }
}

pub fn sample_players(sample: &Sample) -> String {
    pairing(&sample.players, sample.roles)
}

pub fn sample_result(Sample { date, winner: won, .. }: &Sample) -> String {
    let date = match (date / 10_000, date / 100 % 100, date % 100) {
        (0, ..) => return winner(*won).into(),
        (year, 0, _) | (year, _, 0) => year.to_string(),
        (year, month, day) => format!("{year}-{month:02}-{day:02}"),
    };
    format!("{} · {date}", winner(*won))
}

/// What a source holds, and what of it could not be read.
pub fn source_state(indexed: Option<&Indexed>, is_cancelled: bool) -> String {
    let volume = match indexed {
        _ if is_cancelled => return gettext("Indexing was cancelled").into(),
        None => return gettext("Indexing…").into(),
        Some(Indexed::Covered) => return gettext("It is in a folder of this list").into(),
        Some(Indexed::Failed(cause)) => return skipped(cause),
        Some(Indexed::Ready(volume)) => volume,
    };
    let count = volume.positions() as usize;
    let positions =
        fill(ngettext("{count} position", "{count} positions", count), &[("count", &count)]);
    let size = if volume.games() > 0 || count == 0 { games(volume.games()) } else { positions };
    [size]
        .into_iter()
        .chain(volume.faults().iter().map(|it| skipped(it)))
        .collect::<Vec<_>>()
        .join("\n")
}

fn skipped(what: &str) -> String {
    fill(gettext("Skipped: {what}"), &[("what", &plain(what))])
}

/// The sources that are not there whole, and the store of analysis if it fails.
pub fn explorer_faults(session: &Session) -> String {
    let explorer = session.explorer();
    let is_faulty = |source: &&std::path::PathBuf| match explorer.indexed(source) {
        Some(Indexed::Failed(_)) => true,
        Some(Indexed::Ready(volume)) => !volume.faults().is_empty(),
        Some(Indexed::Covered) | None => false,
    };
    let names: Vec<_> =
        session.sources().iter().filter(is_faulty).map(|it| file_name(it)).collect();
    let unread = fill(
        gettext("Not read whole: {files}. Sources says why."),
        &[("files", &names.join(", "))],
    );
    let storing = explorer.storing_fault.as_ref().map(|cause| {
        let file = session.folders().findings();
        let fault = fill(
            gettext("Analysis cannot be kept in {file}: {cause}"),
            &[("file", &file.display()), ("cause", cause)],
        );
        format!("{fault}\n{}", gettext("If it is damaged, move it away."))
    });
    (!names.is_empty()).then_some(unread).into_iter().chain(storing).collect::<Vec<_>>().join("\n")
}

pub fn drill_status(drill: &Drill) -> String {
    match drill.stage {
        DrillStage::Asking => {
            fill(gettext("Find the record’s move for {side}"), &[("side", &stone(drill.side))])
        }
        DrillStage::Corrected(Some(wrong)) => {
            fill(gettext("{point} is not in the record"), &[("point", &point(wrong))])
        }
        DrillStage::Corrected(None) => gettext("Play a marked move").into(),
        DrillStage::Ended => gettext("The line ends here").into(),
    }
}
