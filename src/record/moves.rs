//! Move lists as people type them: `h8i9`, `1. h8 i9 2. j10`, `H8、I9`, `黑H8 白I9`.

use std::collections::HashSet;

use super::error::excerpt;
use super::line::{Line, alternating, from_top};
use super::reader::Reader;
use super::text::{numbered_lines, shared_name};
use super::{Cause, Foreign, ReadError};
use crate::game::{Action, BoardSize, Game, NodeId, Point, Position, Rule, Stone, Winner};

/// Sizes to grow to when a move lies outside the board that was expected.
const USUAL_SIZES: [i64; 4] = [15, 19, 20, 22];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    Move(Action),
    Number(u32),
    Colour(Stone),
    Result(Winner),
}

/// Longer words come before those that they start with.
const WORDS: [(&[&str], Option<Token>); 8] = [
    (
        &["1-0", "b+r", "b+", "black wins", "黑胜", "黑勝", "黑棋胜", "黑方胜"],
        Some(Token::Result(Winner::Side(Stone::Black))),
    ),
    (
        &["0-1", "w+r", "w+", "white wins", "白胜", "白勝", "白棋胜", "白方胜"],
        Some(Token::Result(Winner::Side(Stone::White))),
    ),
    (&["1/2-1/2", "draw", "和棋", "平局"], Some(Token::Result(Winner::Nobody))),
    (&["pass", "停一手", "虚手", "虛手"], Some(Token::Move(Action::Pass))),
    (&["black", "黑棋", "黑方", "黑子", "黑", "●"], Some(Token::Colour(Stone::Black))),
    (&["white", "白棋", "白方", "白子", "白", "○"], Some(Token::Colour(Stone::White))),
    (&["moves", "move", "第", "手", "步"], None),
    (&["、", "。", "→", "–", "—", "…", "·"], None),
];

/// The tokens of a lower-case line. Any other word is an error.
pub fn tokens(mut line: &str) -> impl Iterator<Item = Result<Token, Cause>> {
    std::iter::from_fn(move || {
        loop {
            line = line.trim_start_matches(|c: char| c.is_whitespace() || c.is_ascii_punctuation());
            let (token, length) = (!line.is_empty()).then(|| token(line))?;
            line = &line[length..];
            if token.is_some() {
                return token;
            }
        }
    })
}

/// The token at the start of `text`, unless it is mere filler, and its length.
fn token(text: &str) -> (Option<Result<Token, Cause>>, usize) {
    // Two letters tell a point from a word. Counting on would be quadratic in `passpass…`.
    let letters = text.bytes().take(2).take_while(u8::is_ascii_lowercase).count();
    let digits = text[letters..].bytes().take_while(u8::is_ascii_digit).count();
    if letters == 1 && digits > 0 {
        let name = &text[..=digits];
        return (
            Some(
                name.parse()
                    .map(|point| Token::Move(Action::Place(point)))
                    .map_err(|_| Cause::BadPoint(excerpt(name))),
            ),
            name.len(),
        );
    }
    let known = WORDS.iter().find_map(|(words, token)| {
        Some((token.map(Ok), words.iter().find(|&word| text.starts_with(word))?.len()))
    });
    known.unwrap_or_else(|| match &text[..letters] {
        "" if digits > 0 => {
            (Some(Ok(Token::Number(text[..digits].parse().unwrap_or(u32::MAX)))), digits)
        }
        "b" => (Some(Ok(Token::Colour(Stone::Black))), 1),
        "w" => (Some(Ok(Token::Colour(Stone::White))), 1),
        _ => {
            let word = text
                .split(|c: char| c.is_whitespace() || c.is_ascii_punctuation())
                .next()
                .unwrap_or(text);
            (Some(Err(Cause::BadPoint(excerpt(word)))), word.len())
        }
    })
}

/// One line of the file that has moves on it.
struct Row {
    tokens: Vec<Token>,
    is_run_together: bool,
}

impl Row {
    fn points(&self) -> impl Iterator<Item = Point> {
        self.tokens
            .iter()
            .filter_map(|token| if let Token::Move(action) = token { action.point() } else { None })
    }
}

pub fn read(text: &str, reader: &mut Reader) -> Result<(), ReadError> {
    if let Some(game) = position(text, reader).or_else(|| sgf_pairs(text.trim(), reader)) {
        return Ok(reader.add(game)?);
    }
    let (title, rows) = rows(text)?;
    let furthest = rows
        .iter()
        .flat_map(Row::points)
        .map(|point| point.column().max(point.row()))
        .max()
        .unwrap_or(0);
    let sizes = [reader.hints.size.unwrap_or_default()]
        .into_iter()
        .chain(USUAL_SIZES.iter().filter_map(|&lines| lines.try_into().ok()));
    let size = sizes.into_iter().find(|size| size.lines() > furthest).unwrap_or(BoardSize::MAX);
    let one_game_a_row = has_a_game_on_each_row(&rows);
    for rows in
        rows.chunk_by(|_, next| !one_game_a_row && next.tokens.first() != Some(&Token::Number(1)))
    {
        let mut line = Line::new(size);
        line.game.info.event.clone_from(&title);
        for token in rows.iter().flat_map(|row| &row.tokens) {
            match *token {
                Token::Move(action) => line.push(action, reader)?,
                Token::Colour(stone) => line.to_move = stone,
                Token::Result(winner) => line.game.info.result = winner.code().into(),
                Token::Number(_) => {}
            }
        }
        reader.add(line.game)?;
    }
    Ok(())
}

/// The title above the moves, and the rows of moves.
fn rows(text: &str) -> Result<(String, Vec<Row>), ReadError> {
    let (mut title, mut rows, mut moves) = (None, Vec::new(), 0);
    for (at, line) in numbered_lines(text).filter(|(_, line)| !line.starts_with('#')) {
        let lower = line.to_lowercase();
        let list = without_label(&lower);
        let (good, bad) = tokens(list).fold((0, 0), |(good, bad), token| {
            (good + usize::from(is_move(&token)), bad + usize::from(token.is_err()))
        });
        // Even a row without a move takes memory.
        moves += good.max(1);
        match () {
            () if moves > super::MAX_MOVES => return Err(Cause::TooManyMoves.into()),
            () if bad > 0 && super::playok::has_chess_moves(&line) => {
                return Err(Cause::NotGomoku(Foreign::Chess).into());
            }
            () if rows.is_empty() && good <= bad && !is_mistyped(list) => {
                _ = title.get_or_insert(line)
            }
            () => {
                let tokens =
                    tokens(list).collect::<Result<_, _>>().map_err(|cause| cause.on_line(at))?;
                rows.push(Row {
                    tokens,
                    is_run_together: list.chars().all(|c| c.is_ascii_alphanumeric()),
                });
            }
        }
    }
    match title {
        Some(_) if rows.is_empty() => Err(Cause::NotGomoku(Foreign::Unknown).into()),
        title => Ok((shared_name(&title.unwrap_or_default()), rows)),
    }
}

fn is_move(token: &Result<Token, Cause>) -> bool {
    matches!(token, Ok(Token::Move(_)))
}

/// The moves after a label such as `game 2:`. What starts with a move is no label.
fn without_label(line: &str) -> &str {
    let is_label = |text| {
        tokens(text)
            .find(|token| token.is_err() || is_move(token))
            .is_some_and(|token| token.is_err())
    };
    let labelled = line
        .split_once(':')
        .filter(|(label, list)| is_label(label) && tokens(list).any(|token| is_move(&token)));
    labelled.map_or(line, |(_, list)| list)
}

/// Moves with a slip such as `ii9` or `z9` among them, which must not pass for a title.
fn is_mistyped(line: &str) -> bool {
    let is_slip = |word: &str| {
        word.len() == 1 || word.len() <= 4 && word.contains(|c: char| c.is_ascii_digit())
    };
    tokens(line).any(|token| is_move(&token))
        && tokens(line)
            .filter_map(Result::err)
            .all(|cause| matches!(cause, Cause::BadPoint(word) if is_slip(&word)))
}

/// A list of games, and not one game on several lines: the rows share points, or are strings of unequal length.
fn has_a_game_on_each_row(rows: &[Row]) -> bool {
    let mut seen = HashSet::new();
    let shares_points = !rows.iter().flat_map(Row::points).all(|point| seen.insert(point));
    let is_numbered = rows.iter().any(|row| matches!(row.tokens.first(), Some(Token::Number(_))));
    let is_wrapped = rows.iter().rev().skip(1).all(|row| row.points().count() >= 20);
    let are_strings = rows.iter().all(|row| row.is_run_together);
    !is_numbered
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
