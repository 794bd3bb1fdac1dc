//! Each row is learned as a sum of factors that it shares with related rows, so that a rare shape,
//! segment or rule learns from the common ones.

use super::rows::{CONTEXT, HIDDEN, KERNEL, OUTPUT, POLICY_LAYERS, POOLING_BIAS, TRUNK_LAYERS};
use super::rows::{MATRICES, Purpose, ROWS, layer_input};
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
    Shape(usize, ShapePart),
    Segment(SegmentPart),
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
        // The layers that read regions and mixes begin at nought, so that a network which lacks
        // those loses nothing when it is given them.
        let later = [TRUNK_LAYERS[2]..HIDDEN, POLICY_LAYERS[2]..KERNEL];
        match self.part {
            _ if self.owner.is_some() => 0.0,
            Part::Shape(_, ShapePart::Line(_)) => 0.06,
            Part::Head(row) if later.iter().any(|rows| rows.contains(&row)) => 0.0,
            Part::Head(..POOLING_BIAS) => 0.08,
            Part::Head(row) if layer_input(row).is_some() || row == OUTPUT => 0.2,
            Part::Head(KERNEL..=CONTEXT) => 0.4,
            _ => 0.0,
        }
    }

    /// Its steps, beside those of the rate.
    pub fn pace(self) -> f32 {
        let (shared, owners) = match self.part {
            Part::Head(_) => (1.75, 0.05),
            Part::Shape(..) => (0.12, 0.3),
            Part::Segment(_) => (0.1, 0.3),
        };
        if self.owner.is_some() { shared * owners } else { shared }
    }

    /// Which of the [`MATRICES`] that all heads share it belongs to.
    pub fn matrix(self) -> Option<usize> {
        let Self { owner: None, part: Part::Head(row) } = self else { return None };
        MATRICES.iter().position(|rows| rows.contains(&row))
    }
}

/// The factors of each row. One with none stays nought.
pub fn recipes() -> Vec<Vec<Name>> {
    let (shapes, segments) = (shapes_by_class(), segments_by_number());
    let recipe = |row: usize| {
        let (owner, parts): (_, Vec<Part>) = match Purpose::of(row) {
            Purpose::Signature | Purpose::Knee => (None, Vec::new()),
            Purpose::Shape { role, class, side } => {
                let parts = shapes[class].into_iter().flat_map(shape_parts);
                let owner = Some(role).filter(|&role| role > 0);
                (owner, parts.map(|part| Part::Shape(side, part)).collect())
            }
            Purpose::Segment { number } => {
                let parts = segments[number].into_iter().flat_map(segment_parts);
                (None, parts.map(Part::Segment).collect())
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
fn segment_parts(segment @ Segment(points): Segment) -> Vec<SegmentPart> {
    let inward = |index: usize| if index < 4 { index + 1 } else { index - 1 };
    let is_telling = |&(index, point): &(usize, u32)| {
        point != EMPTY && (point != EDGE || matches!(index, 3 | 4) || points[inward(index)] != EDGE)
    };
    let telling: Vec<(usize, u32)> = points.into_iter().enumerate().filter(is_telling).collect();
    let mirror = |(index, point): (usize, u32)| (7 - index, point);
    let mut parts = vec![SegmentPart::Whole(points.min(segment.mirrored().0))];
    for (count, &point) in telling.iter().enumerate() {
        parts.push(SegmentPart::Point(point.min(mirror(point))));
        let pair = |&other: &(usize, u32)| [other, point].min([mirror(point), mirror(other)]);
        parts.extend(telling[..count].iter().map(pair).map(SegmentPart::Pair));
    }
    parts
}
