//! The Gomocup protocol with the Yixin extensions: our engine's side, and the side that runs others.

mod brain;
mod budget;
mod client;
mod lines;
mod log;
mod opening;
mod process;
mod reply;
mod report;
mod request;
mod server;
mod stones;
mod yixin;

pub use client::{Client, Failure};
pub use log::Log;
pub use server::{Options, run};

use std::fmt;

use crate::game::{BoardSize, Point, Rule};

/// A point as the protocol counts: `x,y` from 0 at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Xy(pub i32, pub i32);

impl Xy {
    /// Rapfi's spelling of a pass.
    pub const PASS: Self = Self(-1, -1);

    pub fn of(point: Point, size: BoardSize) -> Self {
        Self(point.column(), size.lines() - 1 - point.row())
    }

    pub fn point(self, size: BoardSize) -> Option<Point> {
        size.point(self.0, (size.lines() - 1).checked_sub(self.1)?)
    }

    pub fn parse(text: &str) -> Option<Self> {
        numbers(text)
            .and_then(|numbers| <[i32; 2]>::try_from(numbers).ok())
            .map(|[x, y]| Self(x, y))
    }
}

impl fmt::Display for Xy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.0, self.1)
    }
}

/// Integers set apart by commas or spaces.
fn numbers(text: &str) -> Option<Vec<i32>> {
    text.split(|c: char| c == ',' || c.is_whitespace())
        .filter(|word| !word.is_empty())
        .map(|word| word.parse().ok())
        .collect()
}

/// The first word of a line in upper case, and the rest.
fn split_word(line: &str) -> (String, &str) {
    let (word, rest) = line.trim().split_once(char::is_whitespace).unwrap_or((line.trim(), ""));
    (word.to_ascii_uppercase(), rest.trim())
}

/// The value of `INFO rule`.
fn rule_number(rule: Rule) -> i64 {
    match rule {
        Rule::Freestyle => 0,
        Rule::Standard => 1,
        Rule::Renju => 4,
        Rule::CaroVn => 8,
        Rule::Caro => 9,
    }
}

/// Yixin calls Renju 2, and 5 is Renju with the flag for exactly five.
pub fn rule_for_number(number: i64) -> Option<Rule> {
    match number {
        2 | 5 => Some(Rule::Renju),
        _ => Rule::ALL.iter().copied().find(|&rule| rule_number(rule) == number),
    }
}
