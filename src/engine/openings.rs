//! Random openings that favour neither side.

use fastrand::Rng;

use super::limits::Limits;
use super::search::Engine;
use crate::game::{BoardSize, Point, Position, Rule};

const ATTEMPTS: usize = 200;
/// Quick looks sift out lopsided tries before the long one: nodes, and the lead allowed.
const SIEVES: [(u64, f64); 3] = [(500, 0.24), (5_000, 0.16), (40_000, 0.10)];

/// `stones` moves in a loose cluster, as even as a few hundred tries can find.
pub fn balanced_opening(
    rule: Rule,
    size: BoardSize,
    stones: usize,
    random: &mut Rng,
) -> Vec<Point> {
    let mut engine = Engine::new(1 << 20);
    let mut best = ((0, f64::NEG_INFINITY), Vec::new());
    for _ in 0..ATTEMPTS {
        let moves = cluster(size, stones, 3, random);
        let Ok(position) = Position::from_moves(&moves, rule, size) else { continue };
        let mut merit = (0, f64::NEG_INFINITY);
        for (nodes, allowed) in SIEVES {
            let analysis = engine.analyze(&position, 1, &Limits::nodes(nodes), |_| {});
            let lead =
                analysis.lines.first().map_or(1.0, |line| (line.score.win_rate() - 0.5).abs());
            merit = (merit.0 + usize::from(lead <= allowed), -lead);
            if lead > allowed {
                break;
            }
        }
        if merit.0 == SIEVES.len() {
            return moves;
        }
        if merit > best.0 {
            best = (merit, moves);
        }
    }
    best.1
}

/// Distinct points within `reach` lines of a random one.
pub(super) fn cluster(size: BoardSize, stones: usize, reach: i32, random: &mut Rng) -> Vec<Point> {
    let mut inside = || random.i32(2..size.lines() - 2);
    let middle = size.point(inside(), inside()).unwrap_or(size.centre());
    let mut points: Vec<Point> =
        size.points().filter(|point| point.distance(middle) <= reach).collect();
    random.shuffle(&mut points);
    points.truncate(stones);
    points
}
