//! The game's values in the player's language.

mod coach;
mod records;
mod tournament;

use std::io::ErrorKind;

pub use coach::*;
pub use records::*;
pub use tournament::*;

use crate::engine::Level;
use crate::game::{
    Action, BoardSize, ByStone, Foul, IllegalMove, Move, NodeId, OpeningRule, Outcome, Point, Rule,
    Stone,
};
use crate::i18n::{fill, gettext, ngettext};
use crate::session::{Hint, Phase, Refusal, Session, Table, Turn};
use crate::store::{Home, Notice, Player, Seconds};
use crate::ui::paint::{Mark, Scene};

pub fn point(point: Point) -> String {
    point.to_string().to_ascii_uppercase()
}

pub fn stone(stone: Stone) -> &'static str {
    match stone {
        Stone::Black => gettext("Black"),
        Stone::White => gettext("White"),
    }
}

pub fn rule(rule: Rule) -> &'static str {
    match rule {
        Rule::Freestyle => gettext("Freestyle"),
        Rule::Standard => gettext("Standard"),
        Rule::Renju => gettext("Renju"),
        Rule::Caro => gettext("Caro"),
    }
}

pub fn rule_summary(rule: Rule) -> &'static str {
    match rule {
        Rule::Freestyle => gettext("Five or more in a row wins."),
        Rule::Standard => gettext("Exactly five in a row wins. Six or more wins nothing."),
        Rule::Renju => gettext(
            "Five in a row wins, but Black may not make a double-three, a double-four or an overline.",
        ),
        Rule::Caro => gettext("Exactly five in a row wins, unless the opponent blocks both ends."),
    }
}

pub fn size(size: BoardSize) -> String {
    fill(gettext("{size} × {size}"), &[("size", &size)])
}

pub fn foul(foul: Foul) -> &'static str {
    match foul {
        Foul::DoubleThree => gettext("double-three"),
        Foul::DoubleFour => gettext("double-four"),
        Foul::Overline => gettext("overline"),
    }
}

/// An action as the move list has it.
pub fn action(action: Action) -> String {
    match action {
        Action::Place(at) => point(at),
        Action::Pass => gettext("Pass").into(),
        Action::Resign => gettext("Resign").into(),
        Action::AgreeDraw => gettext("Draw").into(),
        Action::TimeOut => gettext("Time Out").into(),
        Action::Keep => gettext("keeps colours").into(),
        Action::Swap => gettext("swaps colours").into(),
        Action::Alternative => gettext("takes the other way").into(),
        Action::Declare(count) => count.to_string(),
        Action::Offer(at) => fill(gettext("offers {point}"), &[("point", &point(at))]),
    }
}

pub fn played(played: Move) -> String {
    fill(
        gettext("{side} {move}"),
        &[("side", &stone(played.stone)), ("move", &action(played.action))],
    )
}

pub fn turn(turn: &Turn) -> String {
    fill(
        gettext("Move {number}: {move}"),
        &[("number", &turn.number), ("move", &played(turn.played))],
    )
}

/// A point for a screen reader, such as "H8, black".
pub fn point_description(scene: &Scene, at: Point) -> String {
    let content = match scene.board.get(at) {
        None => gettext("empty"),
        Some(Stone::Black) => gettext("black"),
        Some(Stone::White) => gettext("white"),
    };
    let parts = [point(at), content.into()]
        .into_iter()
        .chain(scene.marks_at(at).map(mark))
        .chain(scene.shaded.contains(&at).then(|| gettext("shaded").into()));
    parts.collect::<Vec<_>>().join(", ")
}

fn mark(mark: &Mark) -> String {
    match mark {
        Mark::Foul(kind) => fill(gettext("forbidden: {foul}"), &[("foul", &foul(*kind))]),
        Mark::Hint => gettext("Hint").into(),
        Mark::Next { .. } => gettext("Next Move").into(),
        Mark::Label(text) | Mark::Rate { text, .. } | Mark::Proof { text, .. } => text.clone(),
        Mark::Offer(number) => fill(gettext("offer {number}"), &[("number", number)]),
        Mark::Focus => gettext("part of a threat").into(),
        Mark::Threat { stone: side, is_four: true } => {
            fill(gettext("makes five for {side}"), &[("side", &stone(*side))])
        }
        Mark::Threat { stone: side, is_four: false } => {
            fill(gettext("makes an open four for {side}"), &[("side", &stone(*side))])
        }
        Mark::Grade(grade) => grade.words().into(),
    }
}

pub fn level(level: Level) -> String {
    let names = [
        gettext("Beginner"),
        gettext("Novice"),
        gettext("Casual"),
        gettext("Club Player"),
        gettext("Skilled"),
        gettext("Expert"),
        gettext("Master"),
        gettext("Champion"),
    ];
    format!("{} · {}", level.number(), names[usize::from(level.number()) - 1])
}

/// A computer player as a list of choices has it.
pub fn computer(player: &Player) -> String {
    match player {
        Player::Human => gettext("You").into(),
        Player::Level(chosen) => level(*chosen),
        // Every Gomocup engine has this prefix, which would fill a narrow card.
        Player::Outside(program) => {
            let name = file_name(program);
            name.strip_prefix("pbrain-").filter(|rest| !rest.is_empty()).unwrap_or(&name).into()
        }
    }
}

pub fn seconds(Seconds(count): Seconds) -> String {
    fill(ngettext("{count} second", "{count} seconds", count as usize), &[("count", &count)])
}

/// The two lines of a player card.
pub fn seat(table: &Table, side: Stone) -> (String, String) {
    let (seat, colour) = (&table.seats[side], stone(side).to_owned());
    match (&seat.player, side) {
        (Player::Level(level), _) => {
            let detail = fill(
                gettext("{side} · Level {number}"),
                &[("side", &colour), ("number", &level.number())],
            );
            (gettext("Computer").into(), detail)
        }
        (Player::Outside(_), _) => (computer(&seat.player), colour),
        _ if !seat.name.is_empty() => (plain(&seat.name), colour),
        _ if table.lone_human().is_some() => (gettext("You").into(), colour),
        _ if table.turned(ByStone::from_fn(|stone| stone), NodeId::ROOT)[side] == Stone::Black => {
            (colour, gettext("First player").into())
        }
        _ => (colour, gettext("Second player").into()),
    }
}

pub fn result(outcome: Outcome) -> &'static str {
    winner(Some(outcome.winner().into()))
}

/// How the game on `table` came to its outcome.
pub fn cause(table: &Table, outcome: Outcome) -> String {
    let name = |side| seat(table, side).0;
    match outcome {
        Outcome::Five { winner, row } => {
            let text = if row.length() == 5 {
                gettext("{name} made five in a row, {first}–{last}.")
            } else {
                gettext("{name} made more than five in a row, {first}–{last}.")
            };
            fill(
                text,
                &[
                    ("name", &name(winner)),
                    ("first", &point(row.first)),
                    ("last", &point(row.last)),
                ],
            )
        }
        Outcome::Foul { foul: kind, point: at } => fill(
            gettext("Black played a forbidden {foul} at {point}."),
            &[("foul", &foul(kind)), ("point", &point(at))],
        ),
        Outcome::Resignation { winner } => {
            fill(gettext("{name} resigned."), &[("name", &name(winner.opponent()))])
        }
        Outcome::Time { winner } => {
            fill(gettext("{name} ran out of time."), &[("name", &name(winner.opponent()))])
        }
        Outcome::FullBoard => gettext("The board is full.").into(),
        Outcome::TwoPasses => gettext("Both players passed.").into(),
        Outcome::Agreement => gettext("The players agreed to a draw.").into(),
    }
}

pub fn status(session: &Session) -> String {
    match (session.practice(), session.demo()) {
        (Some(practice), _) => exercise_task(practice),
        _ if session.is_covered() => gettext("Paused. Click the board to play on").into(),
        (None, Some(_)) => gettext("Showing the line. Click the board to return").into(),
        (None, None) if session.is_finding_a_win() => gettext("Looking for a forced win…").into(),
        (None, None) => game_status(session),
    }
}

fn game_status(session: &Session) -> String {
    let table = session.table();
    let side = table.actor().unwrap_or(table.position().to_move());
    let text = match (session.phase(), table.position().outcome(), session.hint()) {
        (Phase::SetUp, ..) if session.accepts_moves() => gettext("Place a stone to begin"),
        (Phase::SetUp, ..) => gettext("Click the board to begin"),
        (_, Some(outcome), _) => result(outcome),
        (.., Hint::Wanted) => gettext("Looking for a good move…"),
        (.., Hint::Shown(at)) => return fill(gettext("Hint: {point}"), &[("point", &point(at))]),
        (Phase::Study, ..) => return place_in_game(table),
        _ if session.is_thinking() => gettext("{side} is thinking…"),
        _ if session.is_computers_turn() => gettext("Paused, {side} to move"),
        _ if table.lone_human().is_some() => gettext("Your turn ({side})"),
        _ if side == Stone::Black => gettext("Black’s turn"),
        _ => gettext("White’s turn"),
    };
    fill(text, &[("side", &stone(side))])
}

/// The open file's name, with a dot for unsaved edits.
pub fn title(table: &Table) -> String {
    let name = if let Home::File(origin) = &table.home {
        file_name(&origin.path)
    } else {
        gettext("Gomoku").into()
    };
    if table.is_modified && table.phase != Phase::Play { format!("• {name}") } else { name }
}

pub fn subtitle(table: &Table) -> String {
    let named = table
        .named_opening()
        .map(|named| fill(gettext("{name} opening"), &[("name", &opening(named))]));
    let unnamed = || match OpeningRule::of(table.game()) {
        OpeningRule::Free => size(table.game().size()),
        other => opening_rule(other).into(),
    };
    format!("{} · {}", rule(table.game().rule()), named.unwrap_or_else(unnamed))
}

fn place_in_game(table: &Table) -> String {
    let [number, count] = [table.history(), table.line()]
        .map(|turns| turns.iter().filter(|turn| turn.played.action.is_turn()).count());
    fill(
        gettext("Move {number} of {count} · {side} to move"),
        &[("number", &number), ("count", &count), ("side", &stone(table.position().to_move()))],
    )
}

pub fn refusal(refusal: Refusal) -> String {
    match refusal {
        Refusal::Illegal(illegal) => illegal_move(illegal),
        Refusal::Opening(fault) => opening_fault(fault),
        Refusal::NotYourTurn => gettext("It is the computer’s turn").into(),
        Refusal::DrawDeclined => gettext("The computer wants to play on").into(),
    }
}

fn illegal_move(illegal: IllegalMove) -> String {
    match illegal {
        IllegalMove::GameOver => gettext("The game is over").into(),
        IllegalMove::OffBoard(at) => no_such_point(&point(at)),
        IllegalMove::Occupied(at) => {
            fill(gettext("{point} is already occupied"), &[("point", &point(at))])
        }
        IllegalMove::Forbidden(at, kind) => fill(
            gettext("{point} is forbidden for Black: {foul}"),
            &[("point", &point(at)), ("foul", &foul(kind))],
        ),
        IllegalMove::NoPass => gettext("Passing is not allowed now").into(),
    }
}

pub fn no_such_point(typed: &str) -> String {
    fill(gettext("{point} is not a point on this board"), &[("point", &typed)])
}

pub fn notice(notice: &Notice) -> String {
    match notice {
        Notice::Reset(lines) => bad_settings(lines),
        Notice::SetAside { path, is_newer } => {
            let text = if *is_newer {
                gettext("A file from a newer version of Gomoku was set aside as {file}")
            } else {
                gettext("A file that could not be read was set aside as {file}")
            };
            fill(text, &[("file", &path.display())])
        }
        Notice::CannotSave { path, cause } => fill(
            gettext("Cannot save {file}: {cause}. You can play on."),
            &[("file", &path.display()), ("cause", &file_fault(*cause))],
        ),
    }
}

fn bad_settings(lines: &[crate::store::BadLine]) -> String {
    let (mut keys, mut numbers) = (Vec::new(), Vec::new());
    for line in lines {
        match line.reset {
            Some(key) => keys.push(fill(
                gettext("{key} (line {number})"),
                &[("key", &key), ("number", &line.number)],
            )),
            None => numbers.push(line.number.to_string()),
        }
    }
    let reset = ngettext(
        "A setting had a bad value and was reset: {keys}",
        "Some settings had bad values and were reset: {keys}",
        keys.len(),
    );
    let skipped = ngettext(
        "Line {numbers} of settings.toml was not understood",
        "Lines {numbers} of settings.toml were not understood",
        numbers.len(),
    );
    let sentences = [(reset, "keys", keys), (skipped, "numbers", numbers)]
        .into_iter()
        .filter(|(.., items)| !items.is_empty())
        .map(|(text, name, items)| fill(text, &[(name, &items.join(", "))]));
    sentences.collect::<Vec<_>>().join(" · ")
}

pub fn file_fault(cause: ErrorKind) -> String {
    match cause {
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => gettext("the disk is full").into(),
        ErrorKind::ReadOnlyFilesystem => gettext("the disk is read-only").into(),
        ErrorKind::PermissionDenied => gettext("permission denied").into(),
        ErrorKind::NotFound => gettext("no such file or folder").into(),
        ErrorKind::NotADirectory | ErrorKind::AlreadyExists => {
            gettext("a file is in the way of its folder").into()
        }
        ErrorKind::IsADirectory => gettext("it is a folder").into(),
        other => other.to_string(),
    }
}
