//! Move lists as people type them: `h8i9`, `1. h8 i9 2. j10`, `H8、I9`, `黑H8 白I9`.

mod row;
mod token;
mod tree;

pub use token::{Token, tokens};

use std::collections::HashSet;

use super::line::{Line, alternating, from_top};
use super::reader::Reader;
use super::text::{numbered_lines, shared_name};
use super::{Cause, Foreign, MAX_MOVES, ReadError, playok};
use crate::game::{Action, BoardSize, Game, NodeId, Point, Position, Rule};
use row::{Item, Row};

/// Sizes to grow to when a move lies outside the board that was expected.
const USUAL_SIZES: [i64; 4] = [15, 19, 20, 22];
/// A row takes about as much memory as this many moves, besides its own.
const ROW_COST: usize = 4;

pub fn read(text: &str, reader: &mut Reader) -> Result<(), ReadError> {
    let text = linked_moves(text.trim()).unwrap_or(text);
    if let Some(game) = position(text, reader).or_else(|| sgf_pairs(text.trim(), reader)) {
        return Ok(reader.add(game)?);
    }
    let mut rows = rows(text)?;
    set_details_aside(&mut rows);
    let start = first_row_of_moves(&rows)?;
    let mut title =
        rows.drain(..start).next().map_or_else(String::new, |row| shared_name(&row.text));
    check_words(&rows)?;
    unwrap_brackets(&mut rows);
    let (size, one_game_a_row) = (size(&rows, reader), has_a_game_on_each_row(&rows));
    let starts_game = |row: &Row| row.number() == Some(1) || one_game_a_row && row.moves > 0;
    let mut games = rows.chunk_by(|_, next| !starts_game(next)).peekable();
    while let Some(rows) = games.next() {
        // A line of prose between two games is the second one's title.
        let heading =
            rows.last().filter(|row| row.moves == 0 && row.words > 0 && games.peek().is_some());
        let mut game =
            tree::build(&rows[..rows.len() - usize::from(heading.is_some())], size, reader)?;
        game.info.event.clone_from(&title);
        title = heading.map_or(title, |row| shared_name(&row.text));
        reader.add(game)?;
    }
    Ok(())
}

/// One game with variations, whose numbered lines stand under PGN tags.
pub fn read_tree(
    lines: &[(usize, String)],
    size: BoardSize,
    reader: &mut Reader,
) -> Result<Game, ReadError> {
    let rows: Vec<Row> = lines.iter().map(|(at, line)| Row::new(*at, line.clone())).collect();
    check_words(&rows)?;
    tree::build(&rows, size, reader)
}

fn check_words(rows: &[Row]) -> Result<(), ReadError> {
    let fault = rows.iter().find_map(|row| Some(row.fault.clone()?.on_line(row.line)));
    fault.map_or(Ok(()), Err)
}

/// Beside a list of moves, `Opening: I7` and `Round: R1` are none.
fn set_details_aside(rows: &mut [Row]) {
    let is_detail = |row: &Row| row.is_labelled && row.moves == 1 && row.number().is_none();
    if rows.iter().any(|row| row.moves > if row.is_labelled { 2 } else { 0 }) {
        rows.iter_mut().filter(|row| is_detail(row) && !row.is_central()).for_each(Row::make_prose);
    }
}

/// The moves in PlayOK's link to a position. Nothing is fetched.
fn linked_moves(text: &str) -> Option<&str> {
    let (_, query) = text.split_once("playok.com/p/?g=gm").filter(|_| !text.contains('\n'))?;
    let moves = ["+", "%2B", "%2b", "%20", "."].iter().find_map(|mark| query.strip_prefix(mark))?;
    moves.split(['#', '&']).next()
}

fn rows(text: &str) -> Result<Vec<Row>, ReadError> {
    let (mut rows, mut cost) = (Vec::new(), 0);
    let is_comment = |line: &str| line.starts_with('#') || line.starts_with("//");
    for (at, line) in numbered_lines(text).filter(|(_, line)| !is_comment(line)) {
        // Counted first, so that one endless line takes no memory.
        cost += ROW_COST + tokens(&line).take(MAX_MOVES).count();
        if cost > MAX_MOVES {
            return Err(Cause::TooManyMoves.into());
        }
        let row = Row::new(at, line);
        if row.words > 0 && playok::has_chess_moves(&row.text) {
            return Err(Cause::NotGomoku(Foreign::Chess).into());
        }
        rows.push(row);
    }
    Ok(rows)
}

/// What stands above it is a title.
fn first_row_of_moves(rows: &[Row]) -> Result<usize, ReadError> {
    let mut candidates = rows.iter().enumerate().filter(|(_, row)| row.moves > 0).peekable();
    while let Some((at, row)) = candidates.next() {
        if row.starts_moves(candidates.peek().map(|next| next.1))? {
            // `Black:` may stand on a line of its own.
            let is_heading = |row: &&Row| matches!(row.items[..], [Item::Colour(_)]);
            return Ok(at - rows[..at].last().filter(is_heading).map_or(0, |_| 1));
        }
    }
    Err(if rows.is_empty() { Cause::Empty } else { Cause::NotGomoku(Foreign::Unknown) }.into())
}

/// Where every move is in brackets, as in `黑(H8) 白(I9)`, they mark no variations.
fn unwrap_brackets(rows: &mut [Row]) {
    let (mut depth, mut first) = (0_usize, None);
    let is_wrapped = rows.iter().flat_map(|row| &row.items).all(|item| {
        depth = (depth + usize::from(*item == Item::Open))
            .saturating_sub(usize::from(*item == Item::Close));
        !item.is_move() || depth > 0 && *first.get_or_insert(depth) == depth
    });
    if is_wrapped {
        rows.iter_mut()
            .for_each(|row| row.items.retain(|item| !matches!(item, Item::Open | Item::Close)));
    }
}

fn size(rows: &[Row], reader: &Reader) -> BoardSize {
    let reach = |point: Point| point.column().max(point.row());
    let furthest = rows.iter().flat_map(Row::points).map(reach).max().unwrap_or(0);
    let usual = USUAL_SIZES.iter().filter_map(|&lines| lines.try_into().ok());
    let mut sizes = [reader.hints.size.unwrap_or_default()].into_iter().chain(usual);
    sizes.find(|size| size.lines() > furthest).unwrap_or(BoardSize::MAX)
}

/// A list of games, and not one game on several lines: the rows share points, or are strings of unequal length.
fn has_a_game_on_each_row(rows: &[Row]) -> bool {
    let rows: Vec<&Row> = rows.iter().filter(|row| row.moves > 0).collect();
    let mut seen = HashSet::new();
    let shares_points = !rows.iter().flat_map(|row| row.points()).all(|point| seen.insert(point));
    let is_one_game =
        rows.iter().any(|row| row.number().is_some() || row.items.contains(&Item::Open));
    let is_wrapped = rows.iter().rev().skip(1).all(|row| row.points().count() >= 20);
    let are_strings = rows.iter().all(|row| row.text.chars().all(|c| c.is_ascii_alphanumeric()));
    !is_one_game
        && (are_strings || rows.iter().all(|row| row.points().count() >= 3))
        && rows.iter().any(|row| row.points().count() >= 3)
        && (shares_points || are_strings && !is_wrapped)
}

/// `h8i8/h9i9/w`: black stones, white stones and the side to move.
fn position(text: &str, reader: &Reader) -> Option<Game> {
    let size = reader.hints.size.unwrap_or_default();
    let position = Position::parse(
        Some(text).filter(|text| text.len() < 4096 && text.contains('/'))?,
        Rule::Freestyle,
        size,
    )
    .ok()?;
    let mut game = Game::new(None, size);
    let notes = game.notes_mut(NodeId::ROOT);
    notes.setup = position.board().stones().map(|(point, stone)| (point, Some(stone))).collect();
    notes.to_move = Some(position.to_move());
    Some(game)
}

/// `hhhgjf`, as some Japanese programs write. Only a start in the centre tells it from a word.
fn sgf_pairs(text: &str, reader: &mut Reader) -> Option<Game> {
    let pairs = Some(text.as_bytes()).filter(|text| {
        text.starts_with(b"hh")
            && text.len() % 2 == 0
            && text.iter().all(|byte| (b'a'..=b'o').contains(byte))
    })?;
    let mut line = Line::new(BoardSize::default());
    for pair in pairs.chunks(2) {
        line.place(
            from_top(BoardSize::default(), (pair[0] - b'a').into(), (pair[1] - b'a').into()),
            text,
            reader,
        )
        .ok()?;
    }
    Some(line.game)
}

/// One game a line. Among several, a number marks where each starts.
pub fn write(games: &[Game]) -> String {
    let start = if games.len() > 1 { "1. " } else { "" };
    let line = |game| {
        format!(
            "{start}{}\n",
            alternating(game).iter().map(Action::to_string).collect::<Vec<_>>().join(" ")
        )
    };
    games.iter().map(line).collect()
}
