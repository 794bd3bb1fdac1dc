//! The player's own rating, by Glicko-2 on our scale of strength.

use serde::{Deserialize, Serialize};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

use crate::engine::Rating;

const MOST_ENTRIES: usize = 5_000;
/// Our players' ratings are measured, to about this much.
const OPPONENTS_DEVIATION: f64 = 50.0;
const FIRST_DEVIATION: f64 = 350.0;
/// Everyone starts as a newcomer. In these first games, a run of wins keeps the rating free to leap.
const PLACING_GAMES: usize = 14;
const PLACING_RUN: u32 = 2;

/// A figure over time: each new value with its date, the oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Timeline(pub Vec<(String, i32)>);

impl Timeline {
    pub fn add(&mut self, date: String, value: i32) {
        self.0.push((date, value));
        self.0.drain(..self.0.len().saturating_sub(MOST_ENTRIES));
    }

    pub fn latest(&self) -> Option<i32> {
        self.0.last().map(|entry| entry.1)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Standing {
    rating: f64,
    deviation: f64,
    volatility: f64,
    wins_in_a_row: u32,
    /// The rating after each game.
    pub games: Timeline,
    /// The name of the game that was counted last.
    pub last_game: String,
}

impl Default for Standing {
    fn default() -> Self {
        Self {
            rating: Rating::NEWCOMER.number().into(),
            deviation: FIRST_DEVIATION,
            volatility: Glicko2Rating::new().volatility,
            wins_in_a_row: 0,
            games: Timeline::default(),
            last_game: String::new(),
        }
    }
}

impl Standing {
    /// The opponent for an even game.
    pub fn opponent(&self) -> Rating {
        Rating::near(self.rating)
    }

    /// Counts a game: won, lost, or with `None` drawn.
    pub fn count(&mut self, opponent: Rating, has_won: Option<bool>, date: String) {
        let outcome =
            has_won.map_or(Outcomes::DRAW, |won| if won { Outcomes::WIN } else { Outcomes::LOSS });
        // A file can hold anything, and the library's search needs sane values to end.
        let own = Glicko2Rating {
            rating: self.rating.clamp(0.0, 4_000.0),
            deviation: self.deviation.clamp(30.0, FIRST_DEVIATION),
            volatility: self.volatility.clamp(0.01, 0.2),
        };
        let other = Glicko2Rating {
            rating: opponent.number().into(),
            deviation: OPPONENTS_DEVIATION,
            ..Glicko2Rating::new()
        };
        let (new, _) = glicko2(&own, &other, &outcome, &Glicko2Config::new());
        self.wins_in_a_row =
            if has_won == Some(true) { self.wins_in_a_row.saturating_add(1) } else { 0 };
        let is_placing = self.games.0.len() < PLACING_GAMES && self.wins_in_a_row >= PLACING_RUN;
        self.deviation = if is_placing { FIRST_DEVIATION } else { new.deviation };
        (self.rating, self.volatility) = (new.rating.max(0.0), new.volatility);
        self.games.add(date, self.rating.round() as i32);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::difficulty::expected_score;

    #[test]
    fn players_of_any_strength_win_about_half_after_ten_games() {
        let mut random = fastrand::Rng::with_seed(1);
        for strength in (700..=2300).step_by(200) {
            let mut play = |standing: &mut Standing| {
                let has_won = random.f64()
                    < expected_score(strength.into(), standing.opponent().number().into());
                standing.count(standing.opponent(), Some(has_won), String::new());
                has_won
            };
            let career = |mut standing| {
                (0..60).map(|_| play(&mut standing)).skip(10).filter(|&won| won).count()
            };
            let wins: usize = std::iter::repeat_n(Standing::default(), 40).map(career).sum();
            assert!((800..=1200).contains(&wins), "{strength} won {wins} of 2000");
        }
    }
}
