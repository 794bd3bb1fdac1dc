//! What the network is told of a point. None of it changes when the board is turned or mirrored.

use std::sync::LazyLock;

use crate::engine::board::Board;
use crate::engine::cells::Cell;
use crate::engine::pattern::{EDGE, EMPTY, Pattern, Window};
use crate::engine::threat::{Shape, Shapes};
use crate::game::{Direction, Stone};

/// The ways to choose four of the fourteen patterns, in any order.
pub const CLASSES: usize = 2380;
/// The class of every shape that is short of a two on all its lines. The network ignores it.
pub const IDLE: u16 = 0;

/// A power of two above the number of segments, so that masking replaces bounds checks.
pub const SEGMENTS: usize = 8192;

/// An empty point, as Black sees it. A taken point, and one far from all stones, has the default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Features {
    /// On each line, the number of what lies within four points. White sees that number's twin.
    pub segments: [u16; 4],
    /// Of Black's shape and White's.
    pub classes: [u16; 2],
}

/// The number of a segment as `stone` sees it. Twins differ by their colours, and by the lowest bit.
#[inline(always)]
pub fn seen_by(segment: u16, stone: Stone) -> usize {
    (usize::from(segment) ^ stone as usize) % SEGMENTS
}

/// The tables that number shapes and segments.
#[derive(bytemuck::Zeroable)]
pub struct Numbering {
    classes: [u16; Shape::COUNT],
    segments: [u16; 1 << 16],
}

pub static NUMBERING: LazyLock<Box<Numbering>> = LazyLock::new(|| {
    let mut numbering: Box<Numbering> = bytemuck::zeroed_box();
    numbering.classes.copy_from_slice(&*Shape::table(class));
    number_segments(&mut numbering.segments);
    numbering
});

impl Numbering {
    pub fn features(&self, board: &Board, cell: Cell) -> Features {
        let segments = Direction::ALL.map(|line| self.segment(board.lines().window(cell, line)));
        Features { segments, classes: self.classes(board.shapes(cell)) }
    }

    #[inline(always)]
    pub fn classes(&self, shapes: Shapes) -> [u16; 2] {
        let class = |stone| self.classes[usize::from(shapes.of(stone).0)];
        [class(Stone::Black), class(Stone::White)]
    }

    /// The segments with even numbers. Their twins have the next.
    #[cfg(any(test, feature = "train"))]
    pub fn twins(&self) -> impl Iterator<Item = (usize, Segment)> {
        let numbered =
            Segment::all().map(|segment| (self.segments[segment.bits()].into(), segment));
        numbered.filter(|(number, _)| number % 2 == 0)
    }

    #[inline(always)]
    pub fn segment(&self, window: Window) -> u16 {
        self.segments[usize::from(window.inner())]
    }
}

/// The rank of a shape's sorted patterns among all such lists.
pub fn class(shape: Shape) -> u16 {
    let mut patterns = shape.patterns();
    patterns.sort_unstable();
    if patterns[3] <= Pattern::One {
        return IDLE;
    }
    let [a, b, c, d] = patterns.map(|pattern| pattern as u32);
    (a + b * (b + 1) / 2 + c * (c + 1) * (c + 2) / 6 + d * (d + 1) * (d + 2) * (d + 3) / 24) as u16
}

/// The eight points of [`Window::inner`], each empty, black, white or off the board.
#[derive(Clone, Copy)]
pub struct Segment(pub [u32; 8]);

impl Segment {
    /// All that a board can have and that hold a stone: beyond the edge there is only more edge.
    pub fn all() -> impl Iterator<Item = Self> {
        let sides = || {
            let sides = (0..1 << 8).map(|bits: u32| [0, 2, 4, 6].map(|shift| bits >> shift & 3));
            sides.filter(|side| side.is_sorted_by_key(|&point| point == EDGE))
        };
        let with_left = move |[a, b, c, d]: [u32; 4]| {
            sides().map(move |[e, f, g, h]| Self([d, c, b, a, e, f, g, h]))
        };
        sides().flat_map(with_left).filter(|segment| segment.0.into_iter().any(is_stone))
    }

    /// With the colours exchanged.
    pub fn twin(self) -> Self {
        Self(self.0.map(|point| if is_stone(point) { point ^ 3 } else { point }))
    }

    pub fn mirrored(mut self) -> Self {
        self.0.reverse();
        self
    }

    fn bits(self) -> usize {
        self.0.into_iter().rev().fold(0, |bits, point| bits << 2 | point as usize)
    }
}

fn is_stone(point: u32) -> bool {
    point != EMPTY && point != EDGE
}

/// Mirror images share a number. Those without a stone keep nought, which the network ignores.
fn number_segments(numbers: &mut [u16]) {
    let mut next = 2;
    for segment in Segment::all() {
        if numbers[segment.bits()] == 0 {
            for (segment, number) in [(segment.twin(), next + 1), (segment, next)] {
                numbers[segment.bits()] = number;
                numbers[segment.mirrored().bits()] = number;
            }
            next += 2;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_mirror_images_share_a_number_and_white_sees_the_twin() {
        let number = |segment: Segment| NUMBERING.segments[segment.bits()];
        let look = |segment: Segment| segment.bits().min(segment.mirrored().bits());
        let mut looks = std::collections::HashMap::new();
        for segment in Segment::all() {
            assert!((2..SEGMENTS).contains(&number(segment).into()));
            assert_eq!(number(segment), number(segment.mirrored()));
            for (stone, seen) in [(Stone::Black, segment), (Stone::White, segment.twin())] {
                let row = seen_by(number(segment), stone);
                assert_eq!(*looks.entry(row).or_insert(look(seen)), look(seen));
            }
        }
        assert_eq!(looks.len(), 7424);
    }
}
