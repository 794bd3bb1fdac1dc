//! Yixin's SAV: height, width and move count, then `row column` for each move.

use super::error::excerpt;
use super::line::{Line, from_top, integers};
use super::reader::Reader;
use super::text::numbered_lines;
use super::{Cause, ReadError, Warning};
use crate::game::BoardSize;

fn lone_number(line: &str) -> Option<i64> {
    integers(line).and_then(|numbers| <[i64; 1]>::try_from(numbers).ok()).map(|[number]| number)
}

/// Other files start with three numbers too, but no board has a hundred lines.
pub fn fits(lines: &[String]) -> bool {
    let head = lines.iter().skip_while(|line| integers(line).is_none()).take(3);
    matches!(head.filter_map(|line| lone_number(line)).collect::<Vec<_>>()[..], [..100, ..100, _])
}

pub fn read(text: &str, reader: &mut Reader) -> Result<(), ReadError> {
    let mut lines = numbered_lines(text).skip_while(|(_, line)| integers(line).is_none());
    let mut number =
        || lines.next().and_then(|(at, line)| Some((at, lone_number(&line)?))).ok_or(Cause::Empty);
    let [(at, height), (_, width), (_, count)] = [number()?, number()?, number()?];
    let size = BoardSize::try_from(height.max(width))
        .map_err(|_| Cause::BadSize(format!("{width}x{height}")).on_line(at))?;
    let (mut line, mut lines, mut read) = (Line::new(size), lines.peekable(), 0);
    while let Some((at, text)) = lines.next() {
        match integers(&text).as_deref() {
            Some(&[row, column]) => line
                .place(from_top(size, column, row), &text, reader)
                .map_err(|cause| cause.on_line(at))?,
            Some([_]) if lines.peek().is_none() => break,
            _ => return Err(Cause::Unexpected(excerpt(&text)).on_line(at)),
        }
        read += 1;
    }
    [(read < count, Warning::Truncated), (width != height, Warning::Squared)]
        .into_iter()
        .filter(|warning| warning.0)
        .for_each(|warning| reader.warn(warning.1));
    Ok(reader.add(line.game)?)
}
