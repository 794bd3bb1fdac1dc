//! PlayOK's text: PGN tags, then numbered moves among which Swap2 choices take a turn.

use super::error::excerpt;
use super::line::Line;
use super::moves::{Token, tokens};
use super::reader::Reader;
use super::text::numbered_lines;
use super::{Cause, Foreign, ReadError, Warning};
use crate::game::{Action, BoardSize, ByStone, Info, Stone, Winner};

const GOMOKU: &str = "61";
/// `--` takes a turn and places nothing, just as a choice of colour does.
const EMPTY_TURN: &str = " white ";

/// The name and value of a line such as `[Black "Mei"]`.
pub fn tag(line: &str) -> Option<(&str, &str)> {
    let (name, value) = line.strip_prefix('[')?.strip_suffix(']')?.trim().split_once(' ')?;
    Some((name, value.trim().strip_prefix('"')?.strip_suffix('"')?.trim()))
}

/// Castling, or a piece's move such as `Nf3` or `Bxc6`.
pub fn has_chess_moves(line: &str) -> bool {
    line.split([' ', '.']).any(|word| {
        match word.trim_end_matches(['+', '#', '!', '?']).as_bytes() {
            [b'O', b'-', b'O', ..] | [b'K' | b'Q' | b'R' | b'N', b'a'..=b'h', b'1'..=b'8'] => true,
            [.., b'x', b'a'..=b'h', b'1'..=b'8'] => word.len() <= 6,
            _ => false,
        }
    })
}

/// One game's tags and lines of moves.
#[derive(Default)]
struct Section {
    tags: Vec<(usize, String, String)>,
    lines: Vec<(usize, String)>,
}

impl Section {
    fn tag(&self, name: &str) -> Option<&str> {
        self.tags
            .iter()
            .find(|tag| tag.1.eq_ignore_ascii_case(name))
            .map(|tag| tag.2.as_str())
            .filter(|value| !value.starts_with('?'))
    }

    /// Chess lists White first, and never leaves the corner a1–h8.
    fn is_chess(&self) -> bool {
        let place = |name: &str| self.tags.iter().position(|tag| tag.1 == name);
        let leaves_corner = |line: &String| {
            tokens(&line.to_lowercase()).any(|token| matches!(token, Ok(Token::Move(Action::Place(point))) if point.column().max(point.row()) > 7))
        };
        let looks_like_chess =
            place("White").zip(place("Black")).is_some_and(|(white, black)| white < black)
                && !self.lines.iter().any(|(_, line)| leaves_corner(line));
        self.lines.iter().any(|(_, line)| has_chess_moves(line))
            || self.tag("GameType").is_none() && looks_like_chess
    }

    fn size(&self, reader: &Reader) -> Result<BoardSize, Cause> {
        let Some(game_type) = self.tag("GameType") else {
            return Ok(reader.hints.size.unwrap_or_default());
        };
        match game_type.split(',').map(str::trim).collect::<Vec<_>>()[..] {
            [GOMOKU] => Ok(BoardSize::default()),
            [GOMOKU, size, ..] => size.parse().map_err(|_| Cause::BadSize(excerpt(size))),
            _ => Err(Cause::NotGomoku(Foreign::Unknown)),
        }
    }
}

pub fn read(text: &str, reader: &mut Reader) -> Result<(), ReadError> {
    let (mut section, trimmed) = (Section::default(), text.trim_end());
    for (at, line) in numbered_lines(text) {
        match tag(&line) {
            Some((name, value)) => {
                // A game without moves ends where its first tag comes again.
                if !section.lines.is_empty()
                    || section.tags.first().is_some_and(|tag| tag.1 == name)
                {
                    read_game(&std::mem::take(&mut section), reader)?;
                }
                section.tags.push((at, name.into(), value.into()));
            }
            None if section.tags.is_empty() => {}
            None if line.starts_with('[') && trimmed.ends_with(&line) => {
                reader.warn(Warning::Truncated)
            }
            None => section.lines.push((at, line)),
        }
        if section.tags.len() + section.lines.len() > super::MAX_MOVES {
            return Err(Cause::TooManyMoves.into());
        }
    }
    read_game(&section, reader)
}

fn read_game(section: &Section, reader: &mut Reader) -> Result<(), ReadError> {
    if section.is_chess() {
        return Err(Cause::NotGomoku(Foreign::Chess).into());
    }
    let first_line = section.tags.first().map_or(1, |tag| tag.0);
    let mut line = Line::new(section.size(reader).map_err(|cause| cause.on_line(first_line))?);
    // The seat, named by its first colour, whose turn it is; and whether the seats have changed colours.
    let (mut seat, mut is_swapped, mut result) = (Stone::Black, false, None);
    for (at, text) in &section.lines {
        for token in tokens(&text.to_lowercase().replace("--", EMPTY_TURN)) {
            match token.map_err(|cause| cause.on_line(*at))? {
                Token::Move(action) => {
                    is_swapped = seat != line.to_move;
                    line.place(action.point(), &action.to_string(), reader)
                        .map_err(|cause| cause.on_line(*at))?;
                }
                Token::Colour(_) => {}
                Token::Number(_) => continue,
                Token::Result(winner) => result = Some(winner),
            }
            seat = seat.opponent();
        }
    }
    let stated =
        Info { result: section.tag("Result").unwrap_or_default().into(), ..Info::default() }
            .winner();
    if result.is_none() && stated.is_some() {
        reader.warn(Warning::Truncated);
    }
    let colour = |seat: Stone| if is_swapped { seat.opponent() } else { seat };
    let winner = result.or(stated).map(|winner| {
        if let Winner::Side(seat) = winner { Winner::Side(colour(seat)) } else { winner }
    });
    let text = |name: &str| section.tag(name).unwrap_or_default().to_owned();
    let names = ByStone::from_fn(|stone| text(&colour(stone).to_string()));
    line.game.info = Info {
        names,
        event: text("Event"),
        date: text("Date").replace('.', "-"),
        result: winner.map_or("", Winner::code).into(),
    };
    Ok(reader.add(line.game)?)
}
