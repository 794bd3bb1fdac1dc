//! Black's fouls, after §3 and §9 of the RIF International Rules of Renju.

use std::fmt;

use super::{Board, Direction, Point, Row, Stone};

/// Why Renju forbids a black move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Foul {
    DoubleThree,
    DoubleFour,
    Overline,
}

impl fmt::Display for Foul {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::DoubleThree => "double-three",
            Self::DoubleFour => "double-four",
            Self::Overline => "overline",
        })
    }
}

/// Judges a black move on the empty `point`. The board is left as it was.
pub(super) fn judge(board: &mut Board, point: Point) -> Option<Foul> {
    if makes_five(board, point) {
        return None;
    }
    if rows(board, point).any(|row| row.length() > 5) {
        return Some(Foul::Overline);
    }
    with_black(board, point, |board| {
        if Direction::ALL.iter().map(|&line| fours(board, point, line)).sum::<usize>() >= 2 {
            return Some(Foul::DoubleFour);
        }
        is_double_three(board, point).then_some(Foul::DoubleThree)
    })
}

fn with_black<T>(board: &mut Board, point: Point, look: impl FnOnce(&mut Board) -> T) -> T {
    board.set(point, Some(Stone::Black));
    let seen = look(board);
    board.set(point, None);
    seen
}

fn rows(board: &Board, point: Point) -> impl Iterator<Item = Row> {
    Direction::ALL.into_iter().map(move |line| board.row(point, Stone::Black, line))
}

fn makes_five(board: &Board, point: Point) -> bool {
    rows(board, point).any(|row| row.length() == 5)
}

/// The empty points at the ends of the row through `point`: the only ones that lengthen it.
fn extensions(board: &Board, point: Point, line: Direction) -> impl Iterator<Item = Point> {
    let ends = board.row(point, Stone::Black, line).ends(board.size());
    ends.into_iter().flatten().filter(|&end| board.get(end).is_none())
}

/// How many points turn the row through `point` into an exact five.
fn completions(board: &Board, point: Point, line: Direction) -> usize {
    extensions(board, point, line)
        .filter(|&end| board.row(end, Stone::Black, line).length() == 5)
        .count()
}

fn is_straight_four(board: &Board, point: Point, line: Direction) -> bool {
    board.row(point, Stone::Black, line).length() == 4 && completions(board, point, line) == 2
}

/// The fours through `point` on one line. A straight four counts once.
fn fours(board: &Board, point: Point, line: Direction) -> usize {
    if is_straight_four(board, point, line) { 1 } else { completions(board, point, line) }
}

/// The points that turn the line through `point` into a straight four.
fn straight_four_points(board: &mut Board, point: Point, line: Direction) -> Vec<Point> {
    let mut ends: Vec<Point> = extensions(board, point, line).collect();
    ends.retain(|&end| with_black(board, end, |board| is_straight_four(board, point, line)));
    ends
}

/// A three is real if a stone that is neither a five nor itself a foul makes it a straight four.
fn is_double_three(board: &mut Board, point: Point) -> bool {
    let threes = Direction::ALL.map(|line| straight_four_points(board, point, line));
    // A lone three cannot be a foul, so the recursion is spared.
    if threes.iter().filter(|points| !points.is_empty()).count() < 2 {
        return false;
    }
    let mut is_playable = |end: &Point| !makes_five(board, *end) && judge(board, *end).is_none();
    threes.iter().filter(|points| points.iter().any(&mut is_playable)).count() >= 2
}
