//! Points as array indices, and sets of them.

use std::ops::{BitAnd, BitOr, Index, IndexMut, Sub};

use crate::game::{BoardSize, Point};

/// A power of two above the largest board's area, so that masking replaces bounds checks.
pub const CELLS: usize = 512;
const WORDS: usize = CELLS / 64;

/// A point's index, row by row from a1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cell(pub u16);

impl Cell {
    /// It is on no board.
    pub const BEYOND: Self = Self(CELLS as u16 - 1);

    pub fn of(point: Point, size: BoardSize) -> Self {
        Self((point.row() * size.lines() + point.column()) as u16)
    }

    pub fn point(self, size: BoardSize) -> Point {
        let index = i32::from(self.0);
        size.point(index % size.lines(), index / size.lines()).expect("cells come from the board")
    }

    pub fn offset(self, by: i32) -> Self {
        Self((i32::from(self.0) + by) as u16)
    }

    fn index(self) -> usize {
        usize::from(self.0) % CELLS
    }
}

/// A value for each cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PerCell<T>(pub [T; CELLS]);

impl<T: Copy + Default> Default for PerCell<T> {
    fn default() -> Self {
        Self([T::default(); CELLS])
    }
}

impl<T> Index<Cell> for PerCell<T> {
    type Output = T;

    fn index(&self, cell: Cell) -> &T {
        &self.0[cell.index()]
    }
}

impl<T> IndexMut<Cell> for PerCell<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.0[cell.index()]
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CellSet([u64; WORDS]);

impl CellSet {
    pub fn insert(&mut self, cell: Cell) {
        self.0[cell.index() / 64] |= 1 << (cell.0 % 64);
    }

    pub fn remove(&mut self, cell: Cell) {
        self.0[cell.index() / 64] &= !(1 << (cell.0 % 64));
    }

    /// Inserts or removes without a branch.
    pub fn set(&mut self, cell: Cell, is_member: bool) {
        self.remove(cell);
        self.0[cell.index() / 64] |= u64::from(is_member) << (cell.0 % 64);
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.0[cell.index() / 64] >> (cell.0 % 64) & 1 == 1
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    #[inline]
    pub fn filter(self, mut keeps: impl FnMut(Cell) -> bool) -> Self {
        self.into_iter().filter(|&cell| keeps(cell)).collect()
    }

    #[inline]
    fn combine(self, other: Self, word: impl Fn(u64, u64) -> u64) -> Self {
        Self(std::array::from_fn(|index| word(self.0[index], other.0[index])))
    }
}

impl BitAnd for CellSet {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        self.combine(other, |a, b| a & b)
    }
}

impl BitOr for CellSet {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        self.combine(other, |a, b| a | b)
    }
}

impl Sub for CellSet {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        self.combine(other, |a, b| a & !b)
    }
}

impl FromIterator<Cell> for CellSet {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut set = Self::default();
        cells.into_iter().for_each(|cell| set.insert(cell));
        set
    }
}

impl IntoIterator for CellSet {
    type Item = Cell;
    type IntoIter = Cells;

    #[inline]
    fn into_iter(self) -> Cells {
        let filled =
            (0..WORDS).fold(0, |filled, index| filled | u32::from(self.0[index] != 0) << index);
        Cells { words: self.0, filled }
    }
}

/// The cells of a set, in ascending order.
pub struct Cells {
    words: [u64; WORDS],
    /// A bit for each word that still has cells.
    filled: u32,
}

impl Iterator for Cells {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        if self.filled == 0 {
            return None;
        }
        let index = self.filled.trailing_zeros() as usize % WORDS;
        let word = &mut self.words[index];
        let cell = Cell(index as u16 * 64 + word.trailing_zeros() as u16);
        *word &= *word - 1;
        self.filled ^= u32::from(*word == 0) << index;
        Some(cell)
    }
}
