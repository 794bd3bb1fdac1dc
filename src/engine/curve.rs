//! The curve from the search's value to a win rate, and its fit to games.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use crate::game::Rule;

/// What a fit tries.
const SCALES: RangeInclusive<u16> = 50..=600;
const MOST_MARGIN: u16 = 1000;

/// A win and a loss are each logistic in the value. What they leave is a draw, which counts half.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Curve {
    /// The value that multiplies the odds of winning by e.
    scale: f64,
    /// The lead that wins half of the games outright.
    draw_margin: f64,
}

impl Curve {
    /// As `wuziqi-cli calibrate` fitted it.
    pub fn of(rule: Rule) -> Self {
        let (scale, draw_margin) = match rule {
            Rule::Freestyle => (252.0, 0.0),
            Rule::Standard => (283.0, 0.0),
            Rule::Renju => (241.0, 0.0),
            Rule::Caro => (130.0, 290.0),
            Rule::CaroVn => (159.0, 250.0),
        };
        Self { scale, draw_margin }
    }

    /// The curve of training's targets. The network's value has no draw margin, and each round would bend it by one more.
    #[cfg(any(test, feature = "train"))]
    pub fn to_learn(rule: Rule) -> Self {
        let plain = Self { scale: super::network::ODDS_UNIT.into(), draw_margin: 0.0 };
        Some(Self::of(rule)).filter(|curve| curve.draw_margin == 0.0).unwrap_or(plain)
    }

    pub fn win_rate(self, value: i32) -> f64 {
        let wins =
            |lead: i32| 1.0 / (1.0 + ((self.draw_margin - f64::from(lead)) / self.scale).exp());
        0.5 + (wins(value) - wins(-value)) / 2.0
    }

    /// The curve with the least squared error on values and the results that followed them.
    /// Only rules whose fives can be blocked get a draw margin: they draw most even games.
    pub fn fit(rule: Rule, samples: &[(i32, f64)]) -> Self {
        let mut tally = BTreeMap::<i32, (f64, f64)>::new();
        for &(value, result) in samples {
            let (count, points) = tally.entry(value).or_default();
            (*count, *points) = (*count + 1.0, *points + result);
        }
        let error = |curve: Self| -> f64 {
            let miss = |(&value, &(count, points)): (&i32, &(f64, f64))| {
                count * (curve.win_rate(value) - points / count).powi(2)
            };
            tally.iter().map(miss).sum()
        };
        let most_margin = if rule.has_blocks() { MOST_MARGIN } else { 0 };
        let curves = (0..=most_margin).step_by(10).flat_map(|margin| {
            SCALES.map(move |scale| Self { scale: scale.into(), draw_margin: margin.into() })
        });
        let rated = curves.map(|curve| (error(curve), curve));
        rated.min_by(|a, b| a.0.total_cmp(&b.0)).map_or(Self::of(rule), |(_, curve)| curve)
    }
}

impl std::fmt::Display for Curve {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "scale {}, draw margin {}", self.scale, self.draw_margin)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{any_rule, seeded};

    #[test]
    fn a_fit_finds_the_curve_that_made_the_results() {
        for (rule, scale, draw_margin) in [(Rule::Caro, 170.0, 380.0), (Rule::Renju, 233.0, 0.0)] {
            let curve = Curve { scale, draw_margin };
            let samples = [-700, -90, 200, 450].map(|value| (value, curve.win_rate(value)));
            assert_eq!(Curve::fit(rule, &samples), curve);
        }
    }

    #[test]
    fn a_draw_margin_flattens_small_leads() {
        let [plain, drawish] = [0.0, 400.0].map(|draw_margin| Curve { scale: 200.0, draw_margin });
        assert!((plain.win_rate(200) - 0.731).abs() < 0.001);
        assert!((drawish.win_rate(200) - 0.611).abs() < 0.001);
    }

    #[test]
    fn training_keeps_the_odds_in_step_with_the_value() {
        for &rule in Rule::ALL {
            let rates = [100, 700].map(|value| Curve::to_learn(rule).win_rate(value));
            let [small, large] = rates.map(|rate| (rate / (1.0 - rate)).ln());
            assert!((large / small - 7.0).abs() < 1e-9, "{rule}");
        }
    }

    proptest! {
        #![proptest_config(seeded(64))]

        #[test]
        fn the_sides_share_one_point_and_a_greater_lead_gets_more(
            rule in any_rule(),
            value in -1500..1500,
        ) {
            let curve = Curve::of(rule);
            prop_assert!((curve.win_rate(value) + curve.win_rate(-value) - 1.0).abs() < 1e-12);
            prop_assert!(curve.win_rate(value) < curve.win_rate(value + 1));
        }
    }
}
