//! Reads lines from a peer that may end them any way, or never.

use std::io::{BufRead, BufReader, Read};

/// Longer lines are cut, so that a flood costs no memory.
const LONGEST: usize = 4096;

/// The lines that are not blank, whether they end in CR, LF or both.
pub fn read(input: impl Read) -> impl Iterator<Item = String> {
    let mut input = BufReader::new(input);
    let lines = std::iter::from_fn(move || next_line(&mut input));
    lines
        .map(|line| {
            String::from_utf8_lossy(&line)
                .trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}')
                .to_owned()
        })
        .filter(|line| !line.is_empty())
}

fn next_line(input: &mut impl BufRead) -> Option<Vec<u8>> {
    let mut line = Vec::new();
    for byte in input.bytes().map_while(Result::ok) {
        match byte {
            b'\r' | b'\n' => return Some(line),
            _ if line.len() < LONGEST => line.push(byte),
            _ => {}
        }
    }
    (!line.is_empty()).then_some(line)
}
