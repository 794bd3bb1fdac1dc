//! The MOVES argument: one position, or `-` for one on each line of standard input.

use std::io::{self, BufRead};

use super::{Common, Done};
use crate::game::Position;
use crate::record::text;

pub const HELP: &str = "Moves such as h8i9j10; black stones, white stones and side to move such as h8i8/h9i9/w; or - for one on each line of standard input";

pub fn for_each(moves: &str, common: &Common, mut answer: impl FnMut(&Position) -> Done) -> Done {
    let parse = |line: &str| {
        Position::parse(
            &line.chars().map(text::plain_char).collect::<String>(),
            common.rule(),
            common.size(),
        )
    };
    if moves != "-" {
        return answer(&parse(moves).map_err(|error| error.to_string())?);
    }
    for (number, bytes) in (1..).zip(io::stdin().lock().split(b'\n')) {
        for line in text::decode(&bytes?).lines().filter(|line| !line.trim().is_empty()) {
            answer(
                &parse(line).map_err(|error| format!("standard input, line {number}: {error}"))?,
            )?;
        }
    }
    Ok(())
}
