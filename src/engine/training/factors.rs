//! Each row is learned as a sum of factors that it shares with related rows, so that a rare shape,
//! segment or rule learns from the common ones.

use super::rows::{Branch, KERNEL, MIX_BIAS, OUTPUT, POOLING, POOLING_BIAS, Purpose, ROWS};
use super::rows::{LAYER_ROWS, POLICY_LAYERS, TRUNK_LAYERS, layer_input};
use crate::engine::network::features::{self, CLASSES, IDLE, NUMBERING, SEGMENTS, Segment};
use crate::engine::pattern::{EDGE, EMPTY};
use crate::engine::threat::Shape;

/// What a factor stands for. Rows of every role, or of every head, share those with no `owner`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Name {
    owner: Option<usize>,
    part: Part,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Part {
    /// With the side that it adds to.
    Shape(Branch, usize, ShapePart),
    Segment(Branch, SegmentPart),
    Head(usize),
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum ShapePart {
    Line(u8),
    Crossing(u8, u8),
    Class(usize),
}

/// A point of a segment is its index and what is on it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum SegmentPart {
    Point((usize, u32)),
    Pair([(usize, u32); 2]),
    Whole([u32; 8]),
}

impl Name {
    /// How widely the factor is scattered, where the network has nothing yet.
    pub fn scatter(self) -> f32 {
        // The layers that read regions and cues begin at nought, so that a network which lacks
        // those loses nothing when it is given them.
        let is_in = |row: usize, start: usize| (start..start + LAYER_ROWS).contains(&row);
        match self.part {
            _ if self.owner.is_some() => 0.0,
            Part::Shape(.., ShapePart::Line(_)) => 0.06,
            Part::Head(row) if is_in(row, TRUNK_LAYERS[2]) || is_in(row, POLICY_LAYERS[2]) => 0.0,
            Part::Head(row) if layer_input(row).is_some() || row == OUTPUT => 0.2,
            Part::Head(POOLING..POOLING_BIAS) => 0.4,
            Part::Head(KERNEL) => 0.8,
            Part::Head(KERNEL..MIX_BIAS) => 0.3,
            _ => 0.0,
        }
    }

    /// Its steps, beside the largest.
    pub fn pace(self) -> f32 {
        let pace = match self.part {
            Part::Head(KERNEL..MIX_BIAS) => 1.0,
            Part::Head(MIX_BIAS..) => 0.3,
            Part::Head(_) => 0.5,
            Part::Shape(Branch::Cues, ..) => 0.4,
            Part::Shape(Branch::Views, ..) => 0.12,
            Part::Segment(..) => 0.1,
        };
        if self.owner.is_some() { pace * 0.3 } else { pace }
    }
}

/// The factors of each row. One with none stays nought.
pub fn recipes() -> Vec<Vec<Name>> {
    let (shapes, segments) = (shapes_by_class(), segments_by_number());
    let recipe = |row: usize| {
        let (owner, parts): (_, Vec<Part>) = match Purpose::of(row) {
            Purpose::Signature => (None, Vec::new()),
            Purpose::Shape { branch, role, class, side } => {
                let parts = shapes[class].into_iter().flat_map(shape_parts);
                let owner = Some(role).filter(|&role| role > 0);
                (owner, parts.map(|part| Part::Shape(branch, side, part)).collect())
            }
            Purpose::Segment { branch, number } => {
                let parts = segments[number].into_iter().flat_map(segment_parts);
                (None, parts.map(|part| Part::Segment(branch, part)).collect())
            }
            Purpose::Head { head, row } => (Some(head), vec![Part::Head(row)]),
        };
        let owners = [None].into_iter().chain(owner.map(Some));
        owners.flat_map(|owner| parts.iter().map(move |&part| Name { owner, part })).collect()
    };
    (0..ROWS).map(recipe).collect()
}

fn shapes_by_class() -> Vec<Option<Shape>> {
    let mut shapes = vec![None; CLASSES];
    for shape in (0..=u16::MAX).map(Shape).filter(|shape| shape.patterns().is_sorted()) {
        shapes[usize::from(features::class(shape))] = Some(shape);
    }
    shapes[usize::from(IDLE)] = None;
    shapes
}

fn segments_by_number() -> Vec<Option<Segment>> {
    let mut segments = vec![None; SEGMENTS];
    for (number, segment) in NUMBERING.twins() {
        (segments[number], segments[number + 1]) = (Some(segment), Some(segment.twin()));
    }
    segments
}

fn shape_parts(shape: Shape) -> impl Iterator<Item = ShapePart> {
    let lines = shape.patterns().map(|pattern| pattern as u8);
    let pairs = [(0, 1), (0, 2), (0, 3), (1, 2), (1, 3), (2, 3)];
    let crossings = pairs.map(|(a, b)| ShapePart::Crossing(lines[a], lines[b]));
    let class = ShapePart::Class(features::class(shape).into());
    lines.map(ShapePart::Line).into_iter().chain(crossings).chain([class])
}

/// Its stones and where the board ends, singly and in pairs, each alike in a mirror.
fn segment_parts(Segment(points): Segment) -> Vec<SegmentPart> {
    let inward = |index: usize| if index < 4 { index + 1 } else { index - 1 };
    let is_telling = |&(index, point): &(usize, u32)| {
        point != EMPTY && (point != EDGE || matches!(index, 3 | 4) || points[inward(index)] != EDGE)
    };
    let telling: Vec<(usize, u32)> = points.into_iter().enumerate().filter(is_telling).collect();
    let mirror = |(index, point): (usize, u32)| (7 - index, point);
    let mut parts =
        vec![SegmentPart::Whole(points.min(std::array::from_fn(|index| points[7 - index])))];
    for (count, &point) in telling.iter().enumerate() {
        parts.push(SegmentPart::Point(point.min(mirror(point))));
        let pair = |&other: &(usize, u32)| [other, point].min([mirror(point), mirror(other)]);
        parts.extend(telling[..count].iter().map(pair).map(SegmentPart::Pair));
    }
    parts
}
