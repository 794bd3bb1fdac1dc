//! POS: a count, then one byte for each move on a 15×15 board.

use super::line::{Line, alternating, from_top, to_top};
use super::reader::Reader;
use super::{Place, ReadError, Warning, WriteError};
use crate::game::{Action, BoardSize, Game};

const PASS: u8 = 240;

fn holds_moves(bytes: &[u8]) -> bool {
    bytes.iter().skip(1).all(|&byte| byte < 225 || byte == PASS)
}

pub fn fits(bytes: &[u8]) -> bool {
    bytes.first().is_some_and(|&count| bytes.len() == usize::from(count) + 1) && holds_moves(bytes)
}

/// Whether two moves are on the same point.
pub fn repeats(bytes: &[u8]) -> bool {
    (1..bytes.len()).any(|at| bytes[at] != PASS && bytes[1..at].contains(&bytes[at]))
}

pub fn is_cut_short(bytes: &[u8]) -> bool {
    bytes.len() > 1 && bytes.len() <= bytes[0].into() && holds_moves(bytes)
}

pub fn read(bytes: &[u8], reader: &mut Reader) -> Result<(), ReadError> {
    let (size, mut line) = (BoardSize::default(), Line::new(BoardSize::default()));
    for (offset, &byte) in bytes.iter().enumerate().skip(1) {
        let point = from_top(size, (byte % 15).into(), (byte / 15).into());
        line.push(point.map_or(Action::Pass, Action::Place), reader)
            .map_err(|cause| cause.at(Place::Byte(offset)))?;
    }
    if !fits(bytes) {
        reader.warn(Warning::Truncated);
    }
    Ok(reader.add(line.game)?)
}

pub fn write(game: &Game) -> Result<Vec<u8>, WriteError> {
    let actions = alternating(game);
    let count = u8::try_from(actions.len()).map_err(|_| WriteError::TooLong)?;
    let byte = |action: &Action| {
        action
            .point()
            .map(|point| to_top(game.size(), point))
            .map_or(PASS, |(x, y)| (15 * y + x) as u8)
    };
    Ok([count].into_iter().chain(actions.iter().map(byte)).collect())
}
