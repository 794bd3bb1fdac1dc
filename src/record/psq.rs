//! Piskvork's PSQ and its forerunner REC: one `x,y,ms` line for each move.

use std::fmt::Write;
use std::iter::Peekable;

use super::error::excerpt;
use super::line::{Line, alternating, from_top, integers, to_top};
use super::reader::Reader;
use super::text::{numbered_lines, plain_char};
use super::{Cause, ReadError, Warning, laid};
use crate::game::{BoardSize, ByStone, Game, Rule, Stone, Winner};

const REC_SIZE: i64 = 20;

fn is_move(line: &str) -> bool {
    integers(line).is_some_and(|numbers| matches!(numbers.len(), 2 | 3))
}

pub fn read(text: &str, reader: &mut Reader) -> Result<(), ReadError> {
    let mut lines = numbered_lines(text)
        .skip_while(|(_, line)| !line.to_ascii_lowercase().contains("piskvorky "))
        .peekable();
    let (at, header) = lines.next().ok_or(Cause::Empty)?;
    let numbers: Vec<i64> =
        header.split(|c: char| !c.is_ascii_digit()).filter_map(|word| word.parse().ok()).collect();
    let size = numbers.get(..2).and_then(|sides| BoardSize::try_from(sides[0].max(sides[1])).ok());
    let size = size.ok_or_else(|| {
        Cause::BadSize(excerpt(header.split(',').next().unwrap_or_default())).on_line(at)
    })?;
    if numbers[0] != numbers[1] {
        reader.warn(Warning::Squared);
    }
    let mut line = moves(&mut lines, size, 1, !text.ends_with('\n'), reader)?;
    let trailer = trailer(lines)?;
    // A lone positive number with no line end is the start of a move that was cut short.
    let is_cut = |number: i32| number > 0 && trailer.len() == 1 && !text.ends_with('\n');
    let status = trailer.iter().rposition(|text| text.parse().is_ok_and(|number| !is_cut(number)));
    if status.is_none() {
        reader.warn(Warning::Truncated);
    }
    if let [black, white] = &trailer[..status.unwrap_or(trailer.len())] {
        line.game.info.names = names(black, white, numbers.get(4) == Some(&1));
    }
    let verdict = status.and_then(|status| trailer.get(status + 1)?.split_once(','));
    line.game.set_rule(verdict.and_then(|(_, league)| league_rule(league)));
    let winner = line.winner().or_else(|| judged_winner(verdict?.0, reader));
    line.game.info.result = winner.map_or("", Winner::code).into();
    Ok(reader.add(line.game)?)
}

pub fn is_rec(lines: &[String]) -> bool {
    let first = lines.iter().position(|line| is_move(line));
    first.is_some_and(|first| first >= 2 && lines[first].contains([',', ';', '\t']))
}

pub fn read_rec(text: &str, reader: &mut Reader) -> Result<(), ReadError> {
    let mut lines = numbered_lines(text).peekable();
    let heading: Vec<String> = std::iter::from_fn(|| lines.next_if(|(_, line)| !is_move(line)))
        .map(|(_, line)| line)
        .collect();
    let size = reader.hints.size.or(REC_SIZE.try_into().ok()).unwrap_or_default();
    let mut line = moves(&mut lines, size, 0, !text.ends_with('\n'), reader)?;
    trailer(lines)?;
    // In a tournament's file name such as 0102AIBe02, an even number means that the second engine started.
    let stem = reader.hints.name.file_stem().unwrap_or_default().to_string_lossy();
    let is_swapped = stem.len() == 10
        && stem.starts_with(|c: char| c.is_ascii_digit())
        && stem.ends_with(['0', '2', '4', '6', '8']);
    if let [.., first, second] = &heading[..] {
        line.game.info.names = names(first, second, is_swapped);
    }
    line.game.info.result = line.winner().map_or("", Winner::code).into();
    Ok(reader.add(line.game)?)
}

/// Reads moves whose coordinates count from `base`. A last line that was cut short is no move.
fn moves(
    lines: &mut Peekable<impl Iterator<Item = (usize, String)>>,
    size: BoardSize,
    base: i64,
    may_be_cut: bool,
    reader: &mut Reader,
) -> Result<Line, ReadError> {
    let (mut line, mut fields, mut times) = (Line::new(size), 0, Vec::new());
    while let Some((at, text)) = lines.next_if(|(_, text)| is_move(text)) {
        let numbers = integers(&text).unwrap_or_default();
        if may_be_cut && lines.peek().is_none() && numbers.len() < fields {
            reader.warn(Warning::Truncated);
            break;
        }
        let point =
            from_top(size, numbers[0].saturating_sub(base), numbers[1].saturating_sub(base));
        line.place(point, &text, reader).map_err(|cause| cause.on_line(at))?;
        fields = numbers.len();
        times.extend(numbers.get(2));
    }
    laid::put(&mut line.game, laid::by_times(&times));
    Ok(line)
}

/// The lines after the moves. More moves among them mean that one line was garbled.
fn trailer(lines: impl Iterator<Item = (usize, String)>) -> Result<Vec<String>, ReadError> {
    let mut trailer: Vec<(usize, String)> = Vec::new();
    for (at, text) in lines {
        match trailer.first() {
            Some((first, garbled)) if is_move(&text) => {
                return Err(Cause::Unexpected(excerpt(garbled)).on_line(*first));
            }
            _ if trailer.len() < 8 => trailer.push((at, text)),
            _ => {}
        }
    }
    Ok(trailer.into_iter().map(|(_, text)| text).collect())
}

/// An empty name would be no line, and one such as `1,2` a move, so a `?` is written before these.
fn needs_guard(name: &str) -> bool {
    let name: String = name.chars().map(plain_char).collect();
    let name = name.trim().trim_start_matches('?');
    name.is_empty() || is_move(name)
}

fn names(first: &str, second: &str, is_swapped: bool) -> ByStone<String> {
    let [black, white] = if is_swapped { [second, first] } else { [first, second] }
        .map(|name| name.strip_prefix('?').filter(|_| needs_guard(name)).unwrap_or(name).into());
    ByStone { black, white }
}

fn league_rule(league: &str) -> Option<Rule> {
    let league = league.trim().to_ascii_lowercase();
    let named = Rule::ALL.iter().copied().rfind(|rule| league.starts_with(rule.name()));
    named.or(league.starts_with("fastgame").then_some(Rule::Freestyle))
}

/// The judge counts from the end of an opening whose length is lost, so only its file name tells who won.
fn judged_winner(verdict: &str, reader: &Reader) -> Option<Winner> {
    let stem = reader.hints.name.file_stem().unwrap_or_default().to_string_lossy();
    match (verdict, &stem.rsplit('_').collect::<Vec<_>>()[..]) {
        ("0", _) => Some(Winner::Nobody),
        (_, ["1", _, _, _, ..]) => Some(Winner::Side(Stone::Black)),
        (_, ["2", _, _, _, ..]) => Some(Winner::Side(Stone::White)),
        _ => None,
    }
}

pub fn write(game: &Game) -> String {
    let size = game.size();
    let mut text = format!("Piskvorky {size}x{size}, 0:0, 0\r\n");
    for (x, y) in alternating(game)
        .into_iter()
        .map_while(|action| action.point())
        .map(|point| to_top(size, point))
    {
        write!(text, "{},{},0\r\n", x + 1, y + 1).ok();
    }
    if game.info.names != ByStone::default() {
        for stone in Stone::BOTH {
            let name = game.info.names[stone].replace(char::is_control, " ");
            write!(text, "{}{}\r\n", if needs_guard(&name) { "?" } else { "" }, name.trim()).ok();
        }
    }
    text + "-1\r\n"
}
