//! The stones as one word for each line, from which patterns and Renju fouls are read.

use std::num::NonZero;

use super::cells::{Cell, PerCell};
use super::pattern::{EDGE, EMPTY, Pattern, Patterns, REACH, Window, stone_bits};
use super::threat::{Shapes, Threat};
use crate::game::{BoardSize, Direction, Rule, Stone};

/// A power of two above the number of diagonals.
const LINES: usize = 64;

#[derive(Clone, Copy, Default)]
struct Place {
    line: u8,
    /// The bit at which the point's window starts.
    shift: u8,
}

pub struct Lines {
    /// Two bits a point, with five points of edge before the first.
    words: [[u64; LINES]; 4],
    places: PerCell<[Place; 4]>,
    /// The difference between neighbouring cells in each direction.
    pub steps: [i32; 4],
    pub patterns: &'static Patterns,
}

impl Lines {
    pub fn new(rule: Rule, size: BoardSize) -> Self {
        let steps = Direction::ALL
            .map(|direction| direction.step())
            .map(|(columns, rows)| columns + rows * size.lines());
        let mut lines = Self {
            words: [[u64::MAX; LINES]; 4],
            places: PerCell::default(),
            steps,
            patterns: Patterns::of(rule),
        };
        for point in size.points() {
            let (cell, x, y) = (Cell::of(point, size), point.column(), point.row());
            let places = [(y, x), (x, y), (x - y + size.lines(), x), (x + y, x)];
            lines.places[cell] =
                places.map(|(line, along)| Place { line: line as u8, shift: 2 * along as u8 });
            lines.flip(cell, EDGE);
        }
        lines
    }

    /// Puts a stone on an empty point, or takes it off again.
    pub fn toggle(&mut self, cell: Cell, stone: Stone) {
        self.flip(cell, stone_bits(stone));
    }

    /// The line around `cell`, from ten points before it: five windows to each side fit in the word.
    fn around(&self, cell: Cell, direction: Direction) -> u64 {
        let place = self.places[cell][direction as usize];
        let word = self.words[direction as usize][usize::from(place.line) % LINES];
        // What rotates in is only ever seen by windows whose centre is off the board.
        word.rotate_right(u32::from(place.shift).wrapping_sub(2 * REACH as u32))
    }

    pub fn window(&self, cell: Cell, direction: Direction) -> Window {
        Window((self.around(cell, direction) >> (2 * REACH)) as u32)
    }

    /// The empty points of a line whose patterns can see `cell`, each with its own window.
    #[inline(always)]
    pub fn gaps_near(
        &self,
        cell: Cell,
        direction: Direction,
    ) -> impl Iterator<Item = (Cell, Window)> + use<> {
        let (line, step) = (self.around(cell, direction), self.steps[direction as usize]);
        let window = (line >> (2 * REACH)) as u32;
        let mut gaps = !(window | window >> 1) & self.patterns.view & 0x5555_5555;
        std::iter::from_fn(move || {
            let shift = NonZero::new(gaps)?.trailing_zeros();
            gaps &= gaps - 1;
            Some((cell.offset(step * (shift as i32 / 2 - REACH)), Window((line >> shift) as u32)))
        })
    }

    pub fn neighbour(&self, cell: Cell, direction: Direction, offset: i32) -> Cell {
        cell.offset(self.steps[direction as usize] * offset)
    }

    /// The shapes at an empty point, from scratch.
    pub fn shapes(&self, cell: Cell) -> Shapes {
        let with_line =
            |shapes: Shapes, line| shapes.with(line, self.patterns.both(self.window(cell, line)));
        Direction::ALL.into_iter().fold(Shapes::default(), with_line)
    }

    /// Whether a black stone on the empty `cell` makes two real threes, to any depth.
    pub fn is_double_three(&mut self, cell: Cell) -> bool {
        let shape = self.shapes(cell).of(Stone::Black);
        if shape.threes() < 2 {
            return false;
        }
        self.toggle(cell, Stone::Black);
        let real = Direction::ALL
            .into_iter()
            .filter(|&line| shape.pattern(line).is_three() && self.is_real_three(cell, line));
        let is_double = real.take(2).count() == 2;
        self.toggle(cell, Stone::Black);
        is_double
    }

    fn is_real_three(&mut self, cell: Cell, line: Direction) -> bool {
        let window = self.window(cell, line);
        window.ends(Stone::Black).into_iter().any(|end| {
            let next = self.neighbour(cell, line, end);
            window.get(end) == EMPTY
                && self.patterns.get(window.with(end, Stone::Black), Stone::Black)
                    == Pattern::OpenFour
                && Threat::table(true)[usize::from(self.shapes(next).of(Stone::Black).0)]
                    == Threat::OpenFour
                && !self.is_double_three(next)
        })
    }

    fn flip(&mut self, cell: Cell, bits: u32) {
        for (words, place) in self.words.iter_mut().zip(self.places[cell]) {
            words[usize::from(place.line) % LINES] ^=
                u64::from(bits) << (u32::from(place.shift) + 2 * REACH as u32);
        }
    }
}
