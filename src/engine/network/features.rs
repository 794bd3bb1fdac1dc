//! What the network is told of a point. None of it changes when the board is turned or mirrored.

use std::sync::LazyLock;

use crate::engine::cells::{Cell, PerCell};
use crate::engine::pattern::Pattern;
use crate::engine::threat::Shape;
use crate::game::BoardSize;

/// The ways to choose four of the fourteen patterns, in any order.
pub const CLASSES: usize = 2380;
/// The class of every shape that is short of a two on all its lines. The network ignores it.
pub const IDLE: u16 = 0;

pub static CLASS_OF: LazyLock<Box<[u16; Shape::COUNT]>> = LazyLock::new(|| Shape::table(class));

/// The rank of a shape's sorted patterns among all such lists.
fn class(shape: Shape) -> u16 {
    let mut patterns = shape.patterns();
    patterns.sort_unstable();
    if patterns[3] <= Pattern::One {
        return IDLE;
    }
    let [a, b, c, d] = patterns.map(|pattern| pattern as u32);
    (a + b * (b + 1) / 2 + c * (c + 1) * (c + 2) / 6 + d * (d + 1) * (d + 2) * (d + 3) / 24) as u16
}

/// The spacing from a move that is not known.
pub const UNKNOWN: u8 = 0;
const FARTHEST: usize = 6;
/// Rows this far apart in a [`Spacings`] keep every difference of two points distinct.
const STRIDE: usize = 64;
const MIDDLE: usize = STRIDE * STRIDE / 2 + STRIDE / 2;

/// Numbers how two points lie to each other, below 32: side by side, a knight's move apart, and so on.
pub struct Spacings(PerCell<u16>);

static SPACINGS: [u8; STRIDE * STRIDE] = {
    let (mut table, mut index) = ([0; STRIDE * STRIDE], 0);
    while index < table.len() {
        let (x, y) = ((index % STRIDE).abs_diff(STRIDE / 2), (index / STRIDE).abs_diff(STRIDE / 2));
        let (short, long) = if x < y { (x, y) } else { (y, x) };
        let (short, long) = if long > FARTHEST { (0, FARTHEST + 1) } else { (short, long) };
        table[index] = (long * (long + 1) / 2 + short) as u8;
        index += 1;
    }
    table
};

impl Spacings {
    pub fn new(size: BoardSize) -> Self {
        let mut places = PerCell::default();
        for point in size.points() {
            places[Cell::of(point, size)] = (point.row() * STRIDE as i32 + point.column()) as u16;
        }
        Self(places)
    }

    #[inline]
    pub fn between(&self, played: Option<Cell>, cell: Cell) -> u8 {
        played.map_or(UNKNOWN, |played| {
            let index = MIDDLE + usize::from(self.0[cell]) - usize::from(self.0[played]);
            SPACINGS[index % SPACINGS.len()]
        })
    }
}
