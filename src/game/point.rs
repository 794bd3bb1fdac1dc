//! Intersections, the lines through them, and board sizes.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::NotationError;

/// An intersection, written `h8`. Column and row count from 0 at the bottom left.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Point {
    column: u8,
    row: u8,
}

impl Point {
    /// The point, if the largest board has it.
    pub fn new(column: i32, row: i32) -> Option<Self> {
        BoardSize::MAX.point(column, row)
    }

    pub const fn column(self) -> i32 {
        self.column as i32
    }

    pub const fn row(self) -> i32 {
        self.row as i32
    }

    /// The column's letter, in lower case.
    pub const fn letter(self) -> char {
        (b'a' + self.column) as char
    }

    /// The number of king's steps to `other`.
    pub fn distance(self, other: Self) -> i32 {
        self.column.abs_diff(other.column).max(self.row.abs_diff(other.row)).into()
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.letter(), self.row + 1)
    }
}

impl fmt::Debug for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Point {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        let point = || {
            let (letter, digits) = text.split_at_checked(1)?;
            let column = i32::from(letter.as_bytes()[0].to_ascii_lowercase()) - i32::from(b'a');
            let row: u8 = digits.parse().ok().filter(|_| !digits.starts_with('+'))?;
            Self::new(column, i32::from(row) - 1)
        };
        point().ok_or_else(|| NotationError::NotAPoint(text.chars().take(12).collect()))
    }
}

impl TryFrom<String> for Point {
    type Error = NotationError;

    fn try_from(text: String) -> Result<Self, NotationError> {
        text.parse()
    }
}

impl From<Point> for String {
    fn from(point: Point) -> Self {
        point.to_string()
    }
}

/// One of the four lines through a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Across,
    Up,
    Rising,
    Falling,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Across, Self::Up, Self::Rising, Self::Falling];

    /// One step, as columns and rows.
    pub const fn step(self) -> (i32, i32) {
        match self {
            Self::Across => (1, 0),
            Self::Up => (0, 1),
            Self::Rising => (1, 1),
            Self::Falling => (1, -1),
        }
    }
}

/// The number of lines each way: 5 to 22, and 15 by default.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "i64", into = "i64")]
pub struct BoardSize(u8);

impl BoardSize {
    pub const MIN: Self = Self(5);
    pub const MAX: Self = Self(22);

    /// Every size, smallest first.
    pub fn all() -> impl Iterator<Item = Self> {
        (Self::MIN.0..=Self::MAX.0).map(Self)
    }

    pub const fn lines(self) -> i32 {
        self.0 as i32
    }

    /// The number of points.
    pub const fn area(self) -> usize {
        self.0 as usize * self.0 as usize
    }

    /// The point, if this board has it.
    pub fn point(self, column: i32, row: i32) -> Option<Point> {
        let lines = 0..self.lines();
        (lines.contains(&column) && lines.contains(&row))
            .then_some(Point { column: column as u8, row: row as u8 })
    }

    pub const fn contains(self, point: Point) -> bool {
        point.column < self.0 && point.row < self.0
    }

    /// The point `steps` along `direction`, unless that leaves the board.
    pub fn walk(self, from: Point, direction: Direction, steps: i32) -> Option<Point> {
        let (columns, rows) = direction.step();
        self.point(from.column() + columns * steps, from.row() + rows * steps)
    }

    /// Every point, row by row from a1.
    pub fn points(self) -> impl Iterator<Item = Point> {
        (0..self.0).flat_map(move |row| (0..self.0).map(move |column| Point { column, row }))
    }

    /// The centre; on an even board, the lower right of the four central points, as in Gomocup.
    pub const fn centre(self) -> Point {
        Point { column: self.0 / 2, row: (self.0 - 1) / 2 }
    }

    /// The dotted points: a square of four, the centre if there is one, and the sides on large boards.
    pub fn star_points(self) -> Vec<Point> {
        let near = if self.0 >= 13 { 3 } else { 2 };
        let (far, middle) = (self.0 - 1 - near, self.0 / 2);
        let has_centre = self.0 % 2 == 1;
        let mut stars = Vec::new();
        if self.0 >= 8 {
            stars.extend([(near, near), (near, far), (far, near), (far, far)]);
        }
        if has_centre {
            stars.push((middle, middle));
        }
        if has_centre && self.0 >= 19 {
            stars.extend([(near, middle), (far, middle), (middle, near), (middle, far)]);
        }
        stars.sort_unstable();
        stars.into_iter().map(|(column, row)| Point { column, row }).collect()
    }
}

impl Default for BoardSize {
    fn default() -> Self {
        Self(15)
    }
}

impl fmt::Display for BoardSize {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl TryFrom<i64> for BoardSize {
    type Error = NotationError;

    fn try_from(lines: i64) -> Result<Self, NotationError> {
        Self::all()
            .find(|size| i64::from(size.0) == lines)
            .ok_or_else(|| NotationError::NotASize(lines.to_string()))
    }
}

impl From<BoardSize> for i64 {
    fn from(size: BoardSize) -> Self {
        size.0.into()
    }
}

impl FromStr for BoardSize {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        let lines: i64 = text.parse().map_err(|_| NotationError::NotASize(text.to_owned()))?;
        lines.try_into()
    }
}
