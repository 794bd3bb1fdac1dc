//! The Chinese computer-games contest's C5: `{[C5][first][second][result][date][event];B(J,10);…}`.

use super::error::excerpt;
use super::line::Line;
use super::reader::Reader;
use super::text::{comment, line_at, plain_char};
use super::{Cause, Foreign, ReadError, Warning};
use crate::game::{BoardSize, ByStone, Info, Stone, Winner};

/// Both teams, the result, the date and the event.
const FIELDS: usize = 5;

pub fn has_bare_moves(upper_case: &str) -> bool {
    let is_move = |rest: &str| matches!(rest.as_bytes(), [b'A'..=b'Z', b',', ..]);
    upper_case.split("B(").skip(1).any(is_move)
}

pub fn read(text: &str, reader: &mut Reader) -> Result<(), ReadError> {
    let text: String = text.chars().map(plain_char).collect();
    let mut records =
        text.split_inclusive('}').filter(|record| record.contains(['(', '{'])).peekable();
    let mut fields = Vec::new();
    while let Some(record) = records.next() {
        // `{{C5}[…]` closes a brace before the record has begun.
        if !record.contains(['(', '[']) && records.peek().is_some() {
            continue;
        }
        let is_open = record.rfind(['{', '(']) > record.rfind(')');
        if (record.contains('{') || is_open) && !record.ends_with('}') {
            reader.warn(Warning::Truncated);
        }
        let mut line = Line::new(BoardSize::default());
        for part in parts(record) {
            let at = || line_at(&text, part.as_ptr() as usize - text.as_ptr() as usize);
            read_part(part, &mut line, &mut fields, reader).map_err(|cause| cause.on_line(at()))?;
        }
        line.game.info = info(&std::mem::take(&mut fields));
        // A remark in brackets below the last record is no game.
        if record.contains('{') || record.ends_with('}') || line.game.weight() > 1 {
            reader.add(line.game)?;
        }
    }
    Ok(())
}

/// The whole fields and moves of a record, each with what stands before it.
fn parts(mut rest: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let open = rest.find(['[', '('])?;
        let inside = &rest.as_bytes()[open..];
        // A wrong encoding can swallow the last field's bracket. The field then ends before the moves.
        let ends = |&at: &usize| match inside[0] {
            b'[' => inside[at] == b']' || inside[at..].starts_with(b";B("),
            _ => inside[at] == b')',
        };
        let close = open + (0..inside.len()).find(ends)?;
        let part;
        (part, rest) = rest.split_at(close + 1);
        Some(part.trim_start())
    })
}

fn read_part<'a>(
    part: &'a str,
    line: &mut Line,
    fields: &mut Vec<&'a str>,
    reader: &mut Reader,
) -> Result<(), Cause> {
    let (before, inside) = part[..part.len() - 1].split_once(['[', '(']).unwrap_or_default();
    // One program writes a draw without its brackets.
    if fields.len() == 2 && before.starts_with(['平', '和']) {
        fields.push(before);
    }
    let before = before.trim_end().to_ascii_uppercase();
    match part.as_bytes()[part.len() - 1] {
        // A move that lost its opening bracket.
        _ if before.contains(')') && line.game.weight() > 1 => {
            return Err(Cause::Unexpected(excerpt(part)));
        }
        b']' if inside == "C6" => return Err(Cause::NotGomoku(Foreign::Connect6)),
        b']' if before.ends_with("MARK") => {
            line.game.notes_mut(line.tip).comment = comment(&format!("MARK {inside}"))
        }
        b']' if inside.eq_ignore_ascii_case("C5") => {
            // The record before lacks its closing brace.
            if line.game.weight() > 1 {
                return Err(Cause::Unexpected(excerpt(part)));
            }
            // Any fields so far were part of a title.
            fields.clear();
        }
        b']' | b';' => fields.extend((fields.len() < FIELDS).then_some(inside.trim())),
        _ if before.ends_with(['B', 'W']) => {
            line.to_move = if before.ends_with('B') { Stone::Black } else { Stone::White };
            line.place(inside.replace([',', ' '], "").parse().ok(), inside, reader)?;
        }
        // Brackets in a title above the record.
        _ if line.game.weight() == 1 => {}
        _ => return Err(Cause::Unexpected(excerpt(part))),
    }
    Ok(())
}

fn info(fields: &[&str]) -> Info {
    let field = |index: usize| fields.get(index).copied().unwrap_or_default().to_owned();
    let winner = match field(2).chars().next() {
        Some('先') => Some(Winner::Side(Stone::Black)),
        Some('后' | '後') => Some(Winner::Side(Stone::White)),
        _ => Info { result: field(2), ..Info::default() }.winner(),
    };
    Info {
        names: ByStone { black: field(0), white: field(1) },
        result: winner.map_or("", Winner::code).into(),
        date: field(3),
        event: field(4),
    }
}
