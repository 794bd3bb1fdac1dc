//! Tunes the search's knobs by SPSA: each pair of games is played between two settings that differ
//! in every knob, and the knobs drift towards the winner's.

use std::collections::BTreeMap;

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use crate::engine::search::tuning::Tuning;

/// The share of its step that a knob moves when one setting wins both games.
const RATE: f64 = 0.005;

/// Each knob's value, by name. One that is missing has its built-in value.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tuner(BTreeMap<String, f64>);

/// For each knob: whether the first setting has it higher, and a fraction for rounding it.
pub struct Trial(Vec<(f64, f64)>);

impl Trial {
    pub fn new(random: &mut Rng) -> Self {
        let mut tuning = Tuning::BUILT_IN;
        let draw = |_| (if random.bool() { 1.0 } else { -1.0 }, random.f64());
        Self(tuning.knobs().iter().map(draw).collect())
    }
}

impl Tuner {
    pub fn built_in() -> Self {
        let mut tuning = Tuning::BUILT_IN;
        Self(tuning.knobs().iter().map(|knob| (knob.name.into(), (*knob.value).into())).collect())
    }

    pub fn tuning(&self) -> Tuning {
        self.nudged(|_, _| 0.5)
    }

    pub fn rivals(&self, trial: &Trial) -> [Tuning; 2] {
        [1.0, -1.0].map(|side| {
            self.nudged(|index, step| side * trial.0[index].0 * step + trial.0[index].1)
        })
    }

    /// Takes in the first rival's half points from a pair of games.
    pub fn learn(&mut self, trial: &Trial, half_points: usize) {
        let (lead, mut tuning) = (half_points as f64 / 2.0 - 1.0, Tuning::BUILT_IN);
        for (knob, (sign, _)) in tuning.knobs().into_iter().zip(&trial.0) {
            let value = self.0.entry(knob.name.into()).or_insert((*knob.value).into());
            // Thousandths come back from a file exactly.
            *value =
                (1000.0 * (*value + RATE * lead * sign * f64::from(knob.step))).round() / 1000.0;
        }
    }

    /// `nudge` is given each knob's index and step.
    fn nudged(&self, nudge: impl Fn(usize, f64) -> f64) -> Tuning {
        let mut tuning = Tuning::BUILT_IN;
        for (index, knob) in tuning.knobs().into_iter().enumerate() {
            let value = self.0.get(knob.name).copied().unwrap_or((*knob.value).into());
            *knob.value = (value + nudge(index, knob.step.into())).floor() as i32;
        }
        tuning
    }
}

/// As `duel` reads it.
impl std::fmt::Display for Tuner {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let mut tuning = self.tuning();
        let knobs = tuning.knobs().into_iter().map(|knob| format!("{}={}", knob.name, knob.value));
        f.write_str(&knobs.collect::<Vec<_>>().join(","))
    }
}
