//! A match's results so far, from the first player's side.

use serde::Serialize;

use crate::engine::rating::{Decision, Elo, Pairs, Sprt};

#[derive(Clone, Copy, Default, Serialize)]
struct Counts {
    wins: u32,
    losses: u32,
    draws: u32,
    /// The games won by whichever player began them.
    opener_wins: u32,
}

#[derive(Default)]
pub struct Tally {
    counts: Counts,
    sprt: Option<Sprt>,
    pairs: Pairs,
    /// The half points from the first game of a pair, until the second is played.
    unpaired: Option<usize>,
}

#[derive(Serialize)]
pub struct Report {
    #[serde(flatten)]
    counts: Counts,
    #[serde(flatten)]
    elo: Elo,
    #[serde(skip_serializing_if = "Option::is_none")]
    sprt: Option<Decision>,
}

impl Tally {
    pub fn new(sprt: Option<Sprt>) -> Self {
        Self { sprt, ..Self::default() }
    }

    /// Counts a game. The players are 0 and 1.
    pub fn add(&mut self, winner: Option<usize>, opener: usize) {
        let (count, half_points) = match winner {
            Some(0) => (&mut self.counts.wins, 2),
            Some(_) => (&mut self.counts.losses, 0),
            None => (&mut self.counts.draws, 1),
        };
        *count += 1;
        self.counts.opener_wins += u32::from(winner == Some(opener));
        match self.unpaired.take() {
            Some(first) => self.pairs.add(first + half_points),
            None => self.unpaired = Some(half_points),
        }
    }

    pub fn is_decided(&self) -> bool {
        self.report().sprt.is_some_and(|decision| decision != Decision::Undecided)
    }

    pub fn report(&self) -> Report {
        let counts = self.counts;
        let [wins, losses, draws] = [counts.wins, counts.losses, counts.draws].map(f64::from);
        // Half a win and half a loss keep a clean sweep finite.
        let games = wins + losses + draws + 1.0;
        let score = (wins + 0.5 + draws / 2.0) / games;
        let variance = ((wins + 0.5 + draws / 4.0) / games - score * score) / games;
        let sprt = self.sprt.map(|sprt| sprt.decide(self.pairs));
        Report { counts, elo: Elo::of(score, variance), sprt }
    }
}

impl std::fmt::Display for Tally {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let Report { counts: Counts { wins, losses, draws, .. }, elo, sprt } = self.report();
        write!(f, "{wins} won, {losses} lost, {draws} drawn: {elo}")?;
        sprt.map_or(Ok(()), |decision| write!(f, "; SPRT {decision}"))
    }
}
