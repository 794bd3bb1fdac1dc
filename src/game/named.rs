//! The 26 named openings of Renju.

use super::symmetry::shape_of;
use super::{BoardSize, Point};

/// Columns and rows from the centre to the third stone: the direct openings, then the indirect.
#[rustfmt::skip]
const THIRD_STONES: [(i32, i32); 26] = [
    (0, 2), (1, 2), (2, 2), (1, 1), (2, 1), (1, 0), (2, 0), (0, -1), (1, -1), (2, -1), (0, -2), (1, -2), (2, -2),
    (2, 2), (2, 1), (2, 0), (2, -1), (2, -2), (1, 0), (1, -1), (1, -2), (0, -1), (0, -2), (-1, -1), (-1, -2), (-2, -2),
];
const DIRECT: usize = 13;

/// One of D1 to D13, or I1 to I13.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NamedOpening(usize);

impl NamedOpening {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..THIRD_STONES.len()).map(Self)
    }

    /// The opening that `moves` begin with, under any symmetry.
    pub fn of(moves: &[Point], size: BoardSize) -> Option<Self> {
        let shape =
            |moves: &[Point]| shape_of(&moves.iter().copied().zip(0..3).collect::<Vec<_>>());
        let played = (moves.len() >= 3 && moves[0] == size.centre()).then(|| shape(moves))?;
        Self::all().find(|opening| shape(&opening.moves(size)) == played)
    }

    /// Its place in the list, from 0 for D1 to 25 for I13.
    pub const fn index(self) -> usize {
        self.0
    }

    pub fn moves(self, size: BoardSize) -> [Point; 3] {
        let centre = size.centre();
        let second = (i32::from(self.0 >= DIRECT), 1);
        [(0, 0), second, THIRD_STONES[self.0]].map(|(columns, rows)| {
            size.point(centre.column() + columns, centre.row() + rows).unwrap_or(centre)
        })
    }
}

impl std::fmt::Display for NamedOpening {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}{}", if self.0 < DIRECT { 'D' } else { 'I' }, self.0 % DIRECT + 1)
    }
}
