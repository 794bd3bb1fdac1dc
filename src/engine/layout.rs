//! Where a point lies: among its neighbours, from another point, and on the board's tiles.

use std::sync::OnceLock;

use super::cells::{Cell, CellSet, PerCell};
use crate::game::{BoardSize, Direction};

/// Points further apart than this all have one spacing.
const FARTHEST: usize = 6;
/// Rows of places are this far apart, so that no two far points seem near.
const STRIDE: usize = BoardSize::MAX.lines() as usize + FARTHEST + 1;
/// The steps to the points beside a point, and to those at its corners.
const RINGS: [[(i32, i32); 4]; 2] =
    [[(1, 0), (0, 1), (-1, 0), (0, -1)], [(1, 1), (-1, 1), (-1, -1), (1, -1)]];

/// Every board is cut into this many tiles each way. An odd number cuts it symmetrically.
const CUTS: usize = 5;
pub const TILES: usize = CUTS * CUTS;
/// Each square of four tiles.
pub const REGIONS: [[usize; 4]; (CUTS - 1) * (CUTS - 1)] = {
    let (mut regions, mut index) = ([[0; 4]; _], 0);
    while index < regions.len() {
        let first = index + index / (CUTS - 1);
        regions[index] = [first, first + 1, first + CUTS, first + CUTS + 1];
        index += 1;
    }
    regions
};

/// The ways in which two points can lie to each other: side by side, a knight's move apart, and so on.
pub const SPACINGS: usize = 32;
/// The spacing from a move that is not known.
const UNKNOWN: u8 = 0;
const MIDDLE: usize = BoardSize::MAX.lines() as usize * STRIDE + STRIDE / 2;

/// By the difference of two places, from the middle.
static SPACING_OF: [u8; 2048] = {
    let (mut table, mut index) = ([0; _], 0);
    while index < table.len() {
        let x = (index % STRIDE).abs_diff(MIDDLE % STRIDE);
        let y = (index / STRIDE).abs_diff(MIDDLE / STRIDE);
        let (short, long) = if x < y { (x, y) } else { (y, x) };
        let (short, long) = if long > FARTHEST { (0, FARTHEST + 1) } else { (short, long) };
        table[index] = (long * (long + 1) / 2 + short) as u8;
        index += 1;
    }
    table
};

#[derive(Default)]
pub struct Layout {
    /// The points within two steps, and three along the lines.
    pub surroundings: PerCell<CellSet>,
    /// The points beside it, and those at its corners. Past an edge they are [`Cell::BEYOND`].
    pub rings: PerCell<[[Cell; 4]; 2]>,
    places: PerCell<u16>,
    tiles: PerCell<u8>,
}

impl Layout {
    pub fn of(size: BoardSize) -> &'static Self {
        const SIZES: usize = BoardSize::MAX.lines() as usize + 1;
        static LAYOUTS: [OnceLock<Box<Layout>>; SIZES] = [const { OnceLock::new() }; SIZES];
        LAYOUTS[size.lines() as usize].get_or_init(|| Box::new(Self::new(size)))
    }

    fn new(size: BoardSize) -> Self {
        let mut layout = Self::default();
        let cut = |line: usize| (2 * line + 1) * CUTS / (2 * size.lines() as usize);
        let square = (-2..=2).flat_map(|dx| (-2..=2).map(move |dy| (dx, dy)));
        let rays = Direction::ALL
            .map(Direction::step)
            .map(|(dx, dy)| [(3 * dx, 3 * dy), (-3 * dx, -3 * dy)]);
        let around: Vec<(i32, i32)> = square.chain(rays.into_iter().flatten()).collect();
        for point in size.points() {
            let beside = |(dx, dy): (i32, i32)| {
                size.point(point.column() + dx, point.row() + dy).map(|point| Cell::of(point, size))
            };
            let (cell, x, y) =
                (Cell::of(point, size), point.column() as usize, point.row() as usize);
            layout.surroundings[cell] = around.iter().copied().filter_map(beside).collect();
            layout.rings[cell] =
                RINGS.map(|ring| ring.map(|step| beside(step).unwrap_or(Cell::BEYOND)));
            layout.places[cell] = (y * STRIDE + x) as u16;
            layout.tiles[cell] = (cut(y) * CUTS + cut(x)) as u8;
        }
        layout
    }

    #[inline(always)]
    fn place(&self, cell: Cell) -> usize {
        self.places[cell].into()
    }

    #[inline(always)]
    pub fn tile(&self, cell: Cell) -> usize {
        self.tiles[cell].into()
    }

    #[inline(always)]
    pub fn spacing(&self, played: Option<Cell>, cell: Cell) -> u8 {
        played.map_or(UNKNOWN, |played| {
            SPACING_OF[(MIDDLE + self.place(cell) - self.place(played)) % SPACING_OF.len()]
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_spacing_follows_from_the_rows_and_columns_between_two_points() {
        let size = BoardSize::MAX;
        for (a, b) in size.points().flat_map(|a| size.points().map(move |b| (a, b))) {
            let (x, y) = (a.column().abs_diff(b.column()), a.row().abs_diff(b.row()));
            let expected = if x.max(y) > 6 { 28 } else { (0..=x.max(y)).sum::<u32>() + x.min(y) };
            let spacing = Layout::of(size).spacing(Some(Cell::of(a, size)), Cell::of(b, size));
            assert_eq!(u32::from(spacing), expected, "{a} and {b}");
        }
    }
}
