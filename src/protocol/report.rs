//! Reads the blocks of `INFO` lines in which Rapfi reports its analysis.

use std::time::Duration;

use super::{Xy, split_word};
use crate::engine::{Analysis, Line, Score};
use crate::game::{Point, Position};

/// Collects one iteration's lines, best first.
#[derive(Default)]
pub struct Report {
    analysis: Analysis,
    rank: usize,
    count: usize,
    rate: Option<f64>,
    moves: Vec<Point>,
}

impl Report {
    /// Takes a line of the engine's. The analysis comes back when an iteration is complete.
    pub fn take(&mut self, text: &str, position: &Position) -> Option<&Analysis> {
        let (key, value) = split_word(text.strip_prefix("INFO ")?);
        match key.as_str() {
            "PV" if value == "DONE" => return self.finish_line(),
            "PV" => self.rank = value.parse().ok()?,
            "NUMPV" => self.count = value.parse().ok()?,
            "DEPTH" => self.analysis.depth = value.parse().ok()?,
            "TOTALNODES" => self.analysis.nodes = value.parse().ok()?,
            "TOTALTIME" => self.analysis.elapsed = Duration::from_millis(value.parse().ok()?),
            "WINRATE" => self.rate = value.parse().ok().filter(|rate| (0.0..=1.0).contains(rate)),
            "BESTLINE" => {
                let point = |word| {
                    Xy::parse(word)?
                        .point(position.size())
                        .filter(|&point| position.board().get(point).is_none())
                };
                self.moves = value.split_whitespace().map_while(point).collect();
            }
            _ => {}
        }
        None
    }

    /// Another engine's wins are not our proofs, so every score stays an estimate.
    fn finish_line(&mut self) -> Option<&Analysis> {
        let (rate, moves) = (
            self.rate.take()?,
            Some(std::mem::take(&mut self.moves)).filter(|moves| !moves.is_empty())?,
        );
        self.analysis.lines.truncate(self.rank);
        self.analysis.lines.push(Line { moves, score: Score::Estimate(rate.clamp(0.01, 0.99)) });
        (self.rank.saturating_add(1) >= self.count).then_some(&self.analysis)
    }
}
