//! PlayOK's text: PGN tags, then numbered moves among which Swap2 choices take a turn.

use super::error::excerpt;
use super::line::Line;
use super::moves::{self, Token, tokens};
use super::reader::Reader;
use super::text::numbered_lines;
use super::{Cause, Foreign, ReadError, Warning, laid};
use crate::game::{Action, BoardSize, ByStone, Info, Rule, Stone, Winner};

/// Swap2 has laid at most this many stones when the colours are chosen.
const OPENING_STONES: usize = 5;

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
            tokens(line).any(|(token, _)| matches!(token, Token::Move(Action::Place(point)) if point.column().max(point.row()) > 7))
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
            ["60" | "61"] => Ok(BoardSize::default()),
            ["60" | "61", size, ..] => size.parse().map_err(|_| Cause::BadSize(excerpt(size))),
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
                    read_or_skip(&std::mem::take(&mut section), reader)?;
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
    read_or_skip(&section, reader)
}

/// One bad game must not cost a player's whole archive.
fn read_or_skip(section: &Section, reader: &mut Reader) -> Result<(), ReadError> {
    match read_game(section, reader) {
        Err(error) if error.cause != Cause::TooManyMoves => {
            reader.warn(Warning::SkippedGame(error))
        }
        read => read?,
    }
    Ok(())
}

/// Who sits where as a game goes on. A seat is named by its first colour.
struct Table {
    line: Line,
    seat: Stone,
    is_swapped: bool,
    stones: usize,
    /// The number of stones when the colours were chosen.
    chosen_at: Option<usize>,
    result: Option<Winner>,
}

impl Table {
    fn play(&mut self, lines: &[(usize, String)], reader: &mut Reader) -> Result<(), ReadError> {
        // PlayOK writes no variations, so these are a typed list's.
        if lines.iter().any(|(_, line)| tokens(line).any(|(token, _)| token == Token::Open)) {
            self.line.game = moves::read_tree(lines, self.line.game.size(), reader)?;
            self.result = self.line.game.info.winner();
            return Ok(());
        }
        for (at, text) in lines {
            let text = text.replace("--", " pass ");
            for (token, span) in tokens(&text).filter(|(token, _)| *token != Token::Aside) {
                self.take(token, &text[span], reader).map_err(|cause| cause.on_line(*at))?;
            }
        }
        Ok(())
    }

    fn take(&mut self, token: Token, text: &str, reader: &mut Reader) -> Result<(), Cause> {
        let is_opening = self.stones <= OPENING_STONES
            && self.chosen_at.is_none_or(|stones| stones == self.stones);
        match token {
            // In the opening, `--` only hands the turn to the other seat.
            Token::Move(Action::Pass) if is_opening => {}
            Token::Move(Action::Pass) => self.line.push(Action::Pass, reader)?,
            Token::Move(action) => {
                self.is_swapped = self.seat != self.line.to_move;
                self.stones += 1;
                self.line.place(action.point(), text, reader)?;
            }
            Token::Colour(_) => self.chosen_at = Some(self.stones),
            Token::Result(winner) => self.result = Some(winner),
            Token::Number(_) | Token::Open | Token::Close => return Ok(()),
            Token::Word | Token::Slip | Token::Aside => return Err(Cause::BadPoint(excerpt(text))),
        }
        self.seat = self.seat.opponent();
        Ok(())
    }
}

fn read_game(section: &Section, reader: &mut Reader) -> Result<(), ReadError> {
    if section.is_chess() {
        return Err(Cause::NotGomoku(Foreign::Chess).into());
    }
    let first_line = section.tags.first().map_or(1, |tag| tag.0);
    let line = Line::new(section.size(reader).map_err(|cause| cause.on_line(first_line))?);
    let mut table = Table {
        line,
        seat: Stone::Black,
        is_swapped: false,
        stones: 0,
        chosen_at: None,
        result: None,
    };
    table.play(&section.lines, reader)?;
    let Table { mut line, is_swapped, result, chosen_at, .. } = table;
    laid::put(&mut line.game, chosen_at.unwrap_or_default());
    // Other programs write such tags too, under any rule.
    let is_playok = section.tag("GameType").is_some()
        || section.tag("Site").is_some_and(|site| site.to_lowercase().contains("playok"));
    line.game.set_rule(is_playok.then_some(Rule::Standard));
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
