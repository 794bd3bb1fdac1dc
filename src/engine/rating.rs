//! What a match's results say about two players' strength.

use serde::{Deserialize, Serialize};

/// Each verdict of a sequential test is wrong about this often.
const RISK: f64 = 0.05;

/// How many pairs of games, one with each colour, gave the first player 0 to 4 half points.
///
/// Counting pairs cancels what an uneven opening gives to one colour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Pairs([u32; 5]);

impl Pairs {
    pub fn add(&mut self, half_points: usize) {
        self.0[half_points] += 1;
    }

    #[cfg(any(test, feature = "train"))]
    pub fn games(self) -> u32 {
        2 * self.0.iter().sum::<u32>()
    }

    /// The mean score and its variance. A made-up pair of each kind, at half weight, keeps a few
    /// equal results from looking certain.
    fn score(self) -> (f64, f64) {
        let counts = self.0.map(|count| f64::from(count) + 0.5);
        let pairs: f64 = counts.iter().sum();
        let moment = |power: i32| {
            let scores = [0.0_f64, 0.25, 0.5, 0.75, 1.0].map(|score| score.powi(power));
            counts.iter().zip(scores).map(|(count, score)| count * score).sum::<f64>() / pairs
        };
        (moment(1), (moment(2) - moment(1).powi(2)) / pairs)
    }

    #[cfg(any(test, feature = "train"))]
    pub fn elo(self) -> Elo {
        let (score, variance) = self.score();
        Elo::of(score, variance)
    }
}

/// A lead, and half the width of its 95% interval.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Elo {
    pub elo: i32,
    pub elo_error: i32,
}

impl Elo {
    pub fn of(score: f64, variance: f64) -> Self {
        let slope = 400.0 / std::f64::consts::LN_10 / (score * (1.0 - score));
        Self {
            elo: (400.0 * (score / (1.0 - score)).log10()).round() as i32,
            elo_error: (1.96 * variance.sqrt() * slope).round() as i32,
        }
    }
}

impl std::fmt::Display for Elo {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{:+} ± {} Elo", self.elo, self.elo_error)
    }
}

/// A sequential probability ratio test of whether the first player leads by the higher of two Elo
/// figures or by the lower. It is written `0,20`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sprt {
    low: f64,
    high: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Decision {
    Passed,
    Failed,
    Undecided,
}

impl Sprt {
    /// The logarithm of the likelihood ratio, by the normal approximation.
    pub fn ratio(self, pairs: Pairs) -> f64 {
        let [low, high] = [self.low, self.high].map(|elo| 1.0 / (1.0 + 10_f64.powf(-elo / 400.0)));
        let (score, variance) = pairs.score();
        (high - low) * (2.0 * score - low - high) / (2.0 * variance)
    }

    pub fn decide(self, pairs: Pairs) -> Decision {
        let (ratio, bound) = (self.ratio(pairs), ((1.0 - RISK) / RISK).ln());
        match () {
            () if ratio >= bound => Decision::Passed,
            () if ratio <= -bound => Decision::Failed,
            () => Decision::Undecided,
        }
    }
}

impl std::str::FromStr for Sprt {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let elo = |word: &str| word.trim().parse().ok().filter(|elo: &f64| elo.abs() <= 1000.0);
        match text.split_once([',', '，']).map(|(low, high)| (elo(low), elo(high))) {
            Some((Some(low), Some(high))) if low < high => Ok(Self { low, high }),
            _ => Err("give two Elo figures within ±1000, the lower first, such as 0,20".into()),
        }
    }
}

impl std::fmt::Display for Decision {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(match self {
            Self::Passed => "passed",
            Self::Failed => "failed",
            Self::Undecided => "undecided",
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// How many of 200 simulated tests of `0,40` pass a player who really leads by `elo`.
    fn passes(elo: f64) -> usize {
        let (test, mut random): (Sprt, _) = ("0,40".parse().unwrap(), fastrand::Rng::with_seed(1));
        let chance = 1.0 / (1.0 + 10_f64.powf(-elo / 400.0));
        let run = |_: &usize| {
            let mut pairs = Pairs::default();
            while test.decide(pairs) == Decision::Undecided {
                pairs.add(2 * (0..2).filter(|_| random.f64() < chance).count());
            }
            test.decide(pairs) == Decision::Passed
        };
        (0..200).filter(run).count()
    }

    #[test]
    fn the_test_errs_about_one_time_in_twenty_at_either_bound() {
        assert!((3..=18).contains(&passes(0.0)), "{}", passes(0.0));
        assert!((182..=197).contains(&passes(40.0)), "{}", passes(40.0));
        assert_eq!((passes(-100.0), passes(150.0)), (0, 200));
    }

    #[test]
    fn three_points_in_four_are_191_elo() {
        assert_eq!(Pairs([0, 0, 5000, 0, 5000]).elo(), Elo { elo: 191, elo_error: 5 });
    }

    #[test]
    fn bounds_are_two_rising_numbers() {
        assert_eq!(" -5 ， 2.5".parse(), Ok(Sprt { low: -5.0, high: 2.5 }));
        for text in ["", "5", "5,5", "20,0", "0,nan", "0,inf", "0,10,20"] {
            assert!(text.parse::<Sprt>().is_err(), "{text}");
        }
    }
}
