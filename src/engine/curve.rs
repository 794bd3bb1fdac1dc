//! The curve from the search's value to a win rate, and its fit to games.

use std::collections::BTreeMap;

use super::score::MAX_ESTIMATE;
use crate::game::Rule;

/// A win and a loss are each logistic in the value. What they leave is a draw, which counts half.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Curve {
    /// The value that multiplies the odds of winning by e.
    scale: f64,
    /// The lead that wins half of the games.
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

    pub fn win_rate(self, value: i32) -> f64 {
        let wins =
            |lead: i32| 1.0 / (1.0 + ((self.draw_margin - f64::from(lead)) / self.scale).exp());
        0.5 + (wins(value) - wins(-value)) / 2.0
    }

    /// The least value that has this win rate.
    pub fn value(self, win_rate: f64) -> i32 {
        let (mut below, mut enough) = (-MAX_ESTIMATE, MAX_ESTIMATE);
        while below + 1 < enough {
            let middle = below.midpoint(enough);
            *(if self.win_rate(middle) < win_rate { &mut below } else { &mut enough }) = middle;
        }
        enough
    }

    /// The curve with the least squared error on values and the results that followed them.
    /// Only Caro, where most even games are drawn, gets a draw margin.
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
        let most_margin = if rule.has_blocks() { 1000 } else { 0 };
        let curves = (0..=most_margin).step_by(10).flat_map(|margin| {
            (50..=600).map(move |scale| Self { scale: scale.into(), draw_margin: margin.into() })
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
            prop_assert_eq!(curve.value(curve.win_rate(value)), value);
        }
    }
}
