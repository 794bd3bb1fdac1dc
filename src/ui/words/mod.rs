//! The game's values in the player's language.

mod analysis;
mod coach;
mod explorer;
mod files;
mod learn;
mod online;
mod records;
mod review;
mod status;
mod tournament;

use std::io::ErrorKind;

pub use analysis::*;
pub use coach::*;
pub use explorer::*;
pub use files::*;
pub use learn::*;
pub use online::*;
pub use records::*;
pub use review::*;
pub use status::*;
pub use tournament::*;

pub use crate::coach::side as stone;
use crate::document::Turn;
use crate::engine::Level;
use crate::game::{Action, BoardSize, Foul, IllegalMove, Move, Outcome, Point, Rule, Stone};
use crate::i18n::{fill, gettext, ngettext, pgettext};
use crate::session::{Match, Refusal};
use crate::settings::{Computer, Player, Seconds};
use crate::ui::paint::{Mark, Scene};

pub fn point(point: Point) -> String {
    point.to_string().to_ascii_uppercase()
}

pub fn rule(rule: Rule) -> &'static str {
    match rule {
        Rule::Freestyle => gettext("Freestyle"),
        Rule::Standard => gettext("Standard"),
        Rule::Renju => gettext("Renju"),
        Rule::Caro => gettext("Caro"),
        Rule::CaroVn => gettext("Vietnamese Caro"),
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
        Rule::CaroVn => gettext(
            "Five in a row wins, unless the opponent blocks both ends. Six or more always wins.",
        ),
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
        Action::Pass => pgettext("move in a list", "Pass").into(),
        Action::Resign => pgettext("move in a list", "Resign").into(),
        Action::AgreeDraw => gettext("Draw").into(),
        Action::TimeOut => gettext("Time Out").into(),
        Action::Keep => gettext("keeps colours").into(),
        Action::Swap => gettext("swaps colours").into(),
        Action::Alternative => gettext("takes the other way").into(),
        Action::Declare(count) => fill(gettext("declares {count}"), &[("count", &count)]),
        Action::Offer(at) => fill(gettext("offers {point}"), &[("point", &point(at))]),
    }
}

/// The same where there is little room.
pub fn short_action(action: Action) -> String {
    match action {
        Action::Keep => gettext("No Swap").into(),
        Action::Swap => gettext("Swapped").into(),
        Action::Alternative => gettext("Other Way").into(),
        _ => self::action(action),
    }
}

pub fn played(played: Move) -> String {
    fill(
        gettext("{side} {move}"),
        &[("side", &stone(played.stone)), ("move", &action(played.action))],
    )
}

pub fn turn(turn: &Turn) -> String {
    if turn.played.action.is_opening_choice() {
        return played(turn.played);
    }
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

pub fn mark(mark: &Mark) -> String {
    match mark {
        Mark::Foul(kind) => fill(gettext("forbidden: {foul}"), &[("foul", &foul(*kind))]),
        Mark::Shape(drawn) => shape(*drawn).into(),
        Mark::RuledOut => gettext("ruled out").into(),
        Mark::Hint => gettext("Hint").into(),
        Mark::Next { .. } => gettext("Next Move").into(),
        Mark::Label(text)
        | Mark::Games(text)
        | Mark::Rate { text, .. }
        | Mark::Proof { text, .. } => text.clone(),
        Mark::Offer(number) => fill(gettext("offer {number}"), &[("number", number)]),
        Mark::Focus | Mark::Danger => gettext("part of a threat").into(),
        Mark::Threat { stone: side, is_four: true, .. } => {
            fill(gettext("makes five for {side}"), &[("side", &stone(*side))])
        }
        Mark::Threat { stone: side, is_four: false, .. } => {
            fill(gettext("makes an open four for {side}"), &[("side", &stone(*side))])
        }
        Mark::Grade(grade) => grade.words().into(),
    }
}

pub fn level(level: Level) -> String {
    let names = [
        // Translators: the first of eight levels, whose order anyone must be able to see.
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

pub fn rating(number: u16) -> String {
    fill(gettext("Rating {number}"), &[("number", &number)])
}

/// A computer player as a list of choices has it.
pub fn computer(computer: &Computer) -> String {
    match computer {
        Computer::Level(chosen) => level(*chosen),
        Computer::Rated(it) => rating(it.number()),
        Computer::Matched(_) => gettext("Match Me").into(),
        // Every Gomocup engine has this prefix, which would fill a narrow card.
        Computer::Outside(program) => {
            let name = file_name(program);
            name.strip_prefix("pbrain-").filter(|rest| !rest.is_empty()).unwrap_or(&name).into()
        }
    }
}

pub fn seconds(Seconds(count): Seconds) -> String {
    fill(ngettext("{count} second", "{count} seconds", count as usize), &[("count", &count)])
}

/// The level or rating of one of our computers.
pub fn strength(player: &Player) -> Option<String> {
    match player {
        Player::Computer(Computer::Level(level)) => {
            Some(fill(gettext("Level {number}"), &[("number", &level.number())]))
        }
        Player::Computer(Computer::Rated(it) | Computer::Matched(it)) => Some(rating(it.number())),
        _ => None,
    }
}

/// The two lines of a player card.
pub fn seat(game: &Match, side: Stone) -> (String, String) {
    let (seat, colour) = (game.seat(side), stone(side).to_owned());
    match &seat.player {
        Player::Computer(Computer::Level(level)) => {
            let detail = fill(
                gettext("{side} · Level {number}"),
                &[("side", &colour), ("number", &level.number())],
            );
            (gettext("Computer").into(), detail)
        }
        Player::Computer(Computer::Rated(it) | Computer::Matched(it)) => {
            // Translators: on a player's card, which has room for about 14 letters.
            let detail = gettext("{side} · Rating {number}");
            (
                gettext("Computer").into(),
                fill(detail, &[("side", &colour), ("number", &it.number())]),
            )
        }
        Player::Computer(outside @ Computer::Outside(_)) => (computer(outside), colour),
        Player::Human | Player::Friend if !seat.name.is_empty() => (plain(&seat.name), colour),
        Player::Friend => (gettext("Your friend").into(), colour),
        Player::Human if game.lone_human().is_some() => (gettext("You").into(), colour),
        Player::Human if game.is_first_player(side) => (colour, gettext("First player").into()),
        Player::Human => (colour, gettext("Second player").into()),
    }
}

pub fn result(outcome: Outcome) -> &'static str {
    winner(Some(outcome.winner().into()))
}

/// How `game` came to its outcome.
pub fn cause(game: &Match, outcome: Outcome) -> String {
    let name = |side| seat(game, side).0;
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
        Outcome::Resignation { winner } if name(winner.opponent()) == gettext("You") => {
            gettext("You resigned.").into()
        }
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

pub fn refusal(refusal: Refusal) -> String {
    match refusal {
        Refusal::Illegal(illegal) => illegal_move(illegal),
        Refusal::Opening(fault) => opening_fault(fault),
        Refusal::NotYourTurn => gettext("It is the computer’s turn").into(),
        Refusal::FriendsTurn => gettext("It is your friend’s turn").into(),
        Refusal::TooMuchTalk => gettext("Not sent: wait for your friend to answer or move").into(),
        Refusal::OwnInvitation => {
            gettext("That is your own invitation. Send it to your friend").into()
        }
        Refusal::PlayingOnline => {
            gettext("Finish this game first, or press Start to put it aside").into()
        }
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
