//! Records, files and their faults in the player's language.

use std::path::Path;

use super::{file_fault, point, rule, stone};
use crate::document::{Results, Unsaved};
use crate::game::{ByStone, Game, NamedOpening, Stone, Winner};
use crate::i18n::{fill, gettext, ngettext, pgettext};
use crate::record::own::{self, Role};
use crate::record::{Cause, Doubt, Foreign, Further, Loss, Place, ReadError, Warning, WriteError};

pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into()
}

/// Laying text out takes time that grows faster than its length.
const LONGEST_LINE: usize = 300;

/// A record's text on one line, cut short if need be. GTK cannot show a zero byte.
pub fn plain(text: &str) -> String {
    plain_within(text, LONGEST_LINE)
}

/// Like [`plain`], with room for `most` characters.
pub fn plain_within(text: &str, most: usize) -> String {
    let mut chars = text.chars().map(|c| if c.is_control() { ' ' } else { c });
    let start: String = chars.by_ref().take(most).collect();
    if chars.next().is_some() { start + "…" } else { start }
}

pub fn further(detail: Further) -> &'static str {
    match detail {
        Further::Round => gettext("Round"),
        Further::OpeningRule => gettext("Opening Rule"),
        Further::Swaps => gettext("Swaps"),
        Further::FifthMoves => gettext("Other Fifth Moves"),
    }
}

pub fn opening(opening: NamedOpening) -> &'static str {
    let direct = [
        gettext("Kansei"),
        gettext("Keigetsu"),
        gettext("Sosei"),
        gettext("Kagetsu"),
        gettext("Zangetsu"),
        gettext("Ugetsu"),
        gettext("Kinsei"),
        gettext("Shogetsu"),
        gettext("Kyugetsu"),
        gettext("Shingetsu"),
        gettext("Zuisei"),
        gettext("Sangetsu"),
        gettext("Yusei"),
    ];
    let indirect = [
        gettext("Chosei"),
        gettext("Kyogetsu"),
        gettext("Kosei"),
        gettext("Suigetsu"),
        gettext("Ryusei"),
        gettext("Ungetsu"),
        gettext("Hogetsu"),
        gettext("Rangetsu"),
        gettext("Gingetsu"),
        gettext("Myojo"),
        gettext("Shagetsu"),
        gettext("Meigetsu"),
        gettext("Suisei"),
    ];
    [direct, indirect].as_flattened()[opening.index()]
}

pub fn winner(winner: Option<Winner>) -> &'static str {
    match winner {
        Some(Winner::Side(Stone::Black)) => gettext("Black wins"),
        Some(Winner::Side(Stone::White)) => gettext("White wins"),
        Some(Winner::Nobody) => gettext("Draw"),
        None => gettext("No result"),
    }
}

/// Who played a game, Black first.
pub fn players(game: &Game) -> String {
    pairing(&game.info.names, own::roles(game))
}

/// The same from a record's names, and its roles if it was played `here`.
pub(super) fn pairing(names: &ByStone<String>, here: Option<ByStone<Role>>) -> String {
    let name = |side: Stone| match here
        .as_ref()
        .map(|players| (&players[side], &players[side.opponent()]))
    {
        Some((Role::Level(level), _)) => {
            fill(pgettext("the computer in a game’s title", "Level {number}"), &[("number", level)])
        }
        Some((Role::Rating(rating), _)) => {
            // Translators: the computer's name in a game's title, with the rating that it played at.
            fill(gettext("Computer {rating}"), &[("rating", rating)])
        }
        _ if !names[side].is_empty() => plain(&names[side]),
        Some((Role::Human, Role::Level(_) | Role::Rating(_) | Role::Engine | Role::Friend)) => {
            gettext("You").into()
        }
        Some((Role::Friend, _)) => gettext("Your friend").into(),
        _ => stone(side).into(),
    };
    fill(
        gettext("{black} – {white}"),
        &[("black", &name(Stone::Black)), ("white", &name(Stone::White))],
    )
}

/// Result, length, rule, event and date, as far as they are known.
pub fn summary(game: &Game) -> String {
    let played = game.path(own::last_played(game)).into_iter().filter_map(|it| game.played(it));
    let count = played.filter(|it| it.action.is_turn()).count();
    let moves = fill(ngettext("{count} move", "{count} moves", count), &[("count", &count)]);
    let help = if own::is_helped(game) { gettext("With help") } else { "" };
    let parts = [
        winner(game.info.winner()),
        help,
        &moves,
        game.stated_rule().map_or("", rule),
        &game.info.event,
        &game.info.date,
    ];
    plain(&parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · "))
}

pub fn results((level, Results { won, lost, drawn, helped }): (u8, Results)) -> String {
    let line = fill(
        gettext("Against level {number}: {won} won, {lost} lost, {drawn} drawn"),
        &[("number", &level), ("won", &won), ("lost", &lost), ("drawn", &drawn)],
    );
    if helped == 0 {
        line
    } else {
        fill(gettext("{results} ({count} with help)"), &[("results", &line), ("count", &helped)])
    }
}

pub fn read_error(error: &ReadError) -> String {
    let quoting = |text, quoted: &String| fill(text, &[("text", &plain(quoted))]);
    let cause = match &error.cause {
        Cause::Io(kind) => {
            fill(gettext("The file cannot be read: {cause}."), &[("cause", &file_fault(*kind))])
        }
        Cause::TooLarge => gettext("The file is larger than 256 MB.").into(),
        Cause::TooManyMoves => gettext("The file has more than 20 million moves.").into(),
        Cause::Empty => gettext("There is no game in it.").into(),
        Cause::NotGomoku(Foreign::Chess) => {
            gettext("This is a chess game, not a gomoku record.").into()
        }
        Cause::NotGomoku(Foreign::Connect6) => {
            gettext("This is a Connect6 game, not a gomoku record.").into()
        }
        Cause::NotGomoku(Foreign::Go) => gettext("This is a Go game, not a gomoku record.").into(),
        Cause::NotGomoku(Foreign::Picture) => {
            gettext("This is a picture, not a gomoku record.").into()
        }
        Cause::NotGomoku(Foreign::Unknown) => gettext("This is not a gomoku record.").into(),
        Cause::BadPoint(text) => quoting(gettext("“{text}” is not a point on the board."), text),
        Cause::BadSize(text) => {
            quoting(gettext("“{text}” is not a board size from 5 to 22."), text)
        }
        Cause::Unexpected(text) => quoting(gettext("“{text}” does not belong here."), text),
        Cause::Ambiguous(text, why) => quoting(doubt(*why), text),
    };
    match error.place {
        Some(Place::Line(number)) => {
            fill(gettext("Line {number}: {cause}"), &[("number", &number), ("cause", &cause)])
        }
        Some(Place::Byte(number)) => {
            fill(gettext("Byte {number}: {cause}"), &[("number", &number), ("cause", &cause)])
        }
        None => cause,
    }
}

fn doubt(doubt: Doubt) -> &'static str {
    match doubt {
        Doubt::Title => gettext("“{text}” may be a title or a move. Number the moves."),
        Doubt::Variation => gettext(
            "“{text}” has a variation with no clear start or end. Close the brackets, and number the moves.",
        ),
        Doubt::Label => gettext(
            "“{text}” may be one player’s stones, or another line of play. Number the moves.",
        ),
        Doubt::Number => gettext("“{text}” does not fit the numbers before it."),
        Doubt::Colours => gettext("“{text}” lists stones that cannot have been played in turn."),
    }
}

pub fn warning(warning: &Warning) -> String {
    match warning {
        Warning::Truncated => {
            gettext("The file is cut short. This is the part that could be read.").into()
        }
        Warning::RepeatedPoint { game, number, point: at } => fill(
            gettext("Move {number} of game {game} is on {point}, which is already taken."),
            &[("number", number), ("game", game), ("point", &point(*at))],
        ),
        Warning::Irregular(line) => fill(
            gettext("Line {number} is not valid SGF, and was read as it seems to be meant."),
            &[("number", line)],
        ),
        Warning::SwallowedMove(line) => fill(
            gettext(
                "A text on line {number} ends like a move. A bracket and that move may be missing.",
            ),
            &[("number", line)],
        ),
        Warning::Squared => gettext("The board is not square, and was enlarged.").into(),
        Warning::SkippedGame(error) => {
            fill(gettext("A game was skipped. {cause}"), &[("cause", &read_error(error))])
        }
    }
}

pub fn unsaved(unsaved: &Unsaved) -> String {
    match unsaved {
        Unsaved::WouldLose(losses) => {
            let list: String = losses.iter().map(|&lost| format!("\n• {}", loss(lost))).collect();
            gettext("SGF keeps everything, but this format leaves out:").to_owned() + &list
        }
        Unsaved::WouldReplacePartial => {
            gettext("Only part of this file could be read. Saving over it loses the rest for good.")
                .into()
        }
        Unsaved::Changed => {
            gettext("Another program has changed this file, and you have changes that are not in it. Whichever you choose, the other version is kept too.").into()
        }
        Unsaved::Format(WriteError::NeedsSize15) => {
            gettext("This format holds only 15 × 15 boards.").into()
        }
        Unsaved::Format(WriteError::TooLong) => {
            gettext("This format holds at most 255 moves.").into()
        }
        Unsaved::Format(_) => {
            gettext("The name must end in .sgf, .psq, .lib, .pos or .txt.").into()
        }
        Unsaved::Io(kind) => {
            fill(gettext("The file cannot be written: {cause}."), &[("cause", &file_fault(*kind))])
        }
    }
}

fn loss(loss: Loss) -> &'static str {
    match loss {
        Loss::OtherGames => gettext("Other games"),
        Loss::Variations => gettext("Variations"),
        Loss::Comments => gettext("Comments"),
        Loss::Labels => gettext("Labels"),
        Loss::Setup => gettext("Set-up stones"),
        Loss::Passes => gettext("The moves from the first pass on"),
        Loss::Size => gettext("Board Size"),
        Loss::Details => gettext("Game Details"),
    }
}
