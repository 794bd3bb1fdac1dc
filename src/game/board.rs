//! Stones on a grid, with no idea of turns or rules.

use super::{BoardSize, Direction, Point, Stone};

/// What stands on each point.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    size: BoardSize,
    cells: Vec<Option<Stone>>,
}

/// An unbroken row of stones of one colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Row {
    pub first: Point,
    pub last: Point,
    pub direction: Direction,
}

impl Row {
    /// The number of stones.
    pub fn length(self) -> i32 {
        self.first.distance(self.last) + 1
    }

    pub fn points(self) -> impl Iterator<Item = Point> {
        (0..self.length())
            .filter_map(move |step| BoardSize::MAX.walk(self.first, self.direction, step))
    }

    /// The points just beyond both ends; `None` is the edge.
    pub fn ends(self, size: BoardSize) -> [Option<Point>; 2] {
        [size.walk(self.first, self.direction, -1), size.walk(self.last, self.direction, 1)]
    }
}

impl Board {
    pub fn new(size: BoardSize) -> Self {
        Self { size, cells: vec![None; size.area()] }
    }

    pub fn size(&self) -> BoardSize {
        self.size
    }

    /// The stone at `point`; a point off the board has none.
    pub fn get(&self, point: Point) -> Option<Stone> {
        self.cells[self.index(point)?]
    }

    /// Puts or removes a stone, whatever was there. A point off the board is ignored.
    pub fn set(&mut self, point: Point, stone: Option<Stone>) {
        if let Some(index) = self.index(point) {
            self.cells[index] = stone;
        }
    }

    /// Every stone, row by row from a1.
    pub fn stones(&self) -> impl Iterator<Item = (Point, Stone)> {
        self.size.points().zip(&self.cells).filter_map(|(point, &stone)| Some((point, stone?)))
    }

    pub fn empty_points(&self) -> impl Iterator<Item = Point> {
        self.size.points().filter(|&point| self.get(point).is_none())
    }

    pub fn is_full(&self) -> bool {
        self.cells.iter().all(Option::is_some)
    }

    /// The row that a `stone` at `point` is part of, or would be.
    pub fn row(&self, point: Point, stone: Stone, direction: Direction) -> Row {
        let end = |step: i32| {
            let mut end = point;
            while let Some(next) =
                self.size.walk(end, direction, step).filter(|&next| self.get(next) == Some(stone))
            {
                end = next;
            }
            end
        };
        Row { first: end(-1), last: end(1), direction }
    }

    fn index(&self, point: Point) -> Option<usize> {
        let index = point.row() * self.size.lines() + point.column();
        self.size.contains(point).then_some(index as usize)
    }
}
