//! Fours and open threes, found by the plain rules.

use std::collections::BTreeSet;

use crate::game::{Action, Board, Direction, Point, Position, Rule, Stone};

/// A four or an open three.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Threat {
    pub stone: Stone,
    pub direction: Direction,
    /// In order along their line.
    pub stones: Vec<Point>,
    /// Where one more stone makes five, or an open four.
    pub points: Vec<Point>,
}

impl Threat {
    pub fn is_four(&self) -> bool {
        self.stones.len() > 3
    }

    pub fn is_split(&self) -> bool {
        self.stones.windows(2).any(|pair| pair[0].distance(pair[1]) > 1)
    }
}

/// Both sides' threats.
pub fn threats(position: &Position) -> Vec<Threat> {
    Stone::BOTH.into_iter().flat_map(|stone| of_side(position, stone)).collect()
}

pub fn of_side(position: &Position, stone: Stone) -> Vec<Threat> {
    let lines = |point| Direction::ALL.map(|direction| (point, direction));
    completed_at(position, stone, position.board().empty_points().flat_map(lines))
}

/// The threats that the stone on `point` is a part of.
pub fn through(position: &Position, point: Point) -> Vec<Threat> {
    let Some(stone) = position.board().get(point) else { return Vec::new() };
    let mut found = completed_at(position, stone, empty_around(position, point));
    found.retain(|threat| threat.stones.contains(&point));
    found
}

/// The empty points that could share a five with `point`, each with the line to it.
pub fn empty_around(position: &Position, point: Point) -> impl Iterator<Item = (Point, Direction)> {
    let along = move |direction| {
        (-4..=4).filter_map(move |steps| {
            Some((position.size().walk(point, direction, steps)?, direction))
        })
    };
    Direction::ALL.into_iter().flat_map(along).filter(|&(at, _)| position.board().get(at).is_none())
}

/// How many answers these threats need: one for each way to five, and for each line with a three.
pub fn force(threats: &[Threat]) -> usize {
    let fours = threats.iter().filter(|threat| threat.is_four());
    let is_three = |line: &&Direction| {
        let mut on_line = threats.iter().filter(|threat| threat.direction == **line).peekable();
        on_line.peek().is_some() && on_line.all(|threat| !threat.is_four())
    };
    fours.map(|four| four.points.len()).sum::<usize>()
        + Direction::ALL.iter().filter(is_three).count()
}

/// The stones of some threats, each once.
pub fn stones_of(threats: &[Threat]) -> Vec<Point> {
    let stones: BTreeSet<Point> = threats.iter().flat_map(|it| it.stones.clone()).collect();
    stones.into_iter().collect()
}

/// The points where the side to move must stop a five.
pub fn blocks(position: &Position) -> Vec<Point> {
    let threats = of_side(position, position.to_move().opponent()).into_iter();
    threats.filter(Threat::is_four).flat_map(|threat| threat.points).collect()
}

/// Whether a stone on `point` is legal, and leaves the opponent no four and no open three.
pub fn is_answer(position: &Position, point: Point) -> bool {
    position.check(Action::Place(point)).is_ok()
        && of_side(&position.after(point), position.to_move().opponent()).is_empty()
}

/// The moves that end all the opponent's threats. The most natural comes first.
pub fn answers(position: &Position) -> Vec<Point> {
    let threats = of_side(position, position.to_move().opponent());
    let Some(first) = threats.first() else { return Vec::new() };
    let on_line = |steps| position.size().walk(first.stones[0], first.direction, steps);
    let mut points: Vec<Point> =
        (-3..=6).filter_map(on_line).filter(|&it| is_answer(position, it)).collect();
    points.sort_by_key(|point| !first.points.contains(point));
    points
}

/// The threats that one more `stone` on one of these empty points would complete, along its line.
fn completed_at(
    position: &Position,
    stone: Stone,
    candidates: impl Iterator<Item = (Point, Direction)>,
) -> Vec<Threat> {
    let (rule, mut board) = (position.rule(), position.board().clone());
    let mut found: Vec<Threat> = Vec::new();
    for (point, direction) in candidates {
        let row = board.row(point, stone, direction);
        if !rule.wins(&board, row, stone)
            && !makes_open_four(rule, &mut board, point, stone, direction)
        {
            continue;
        }
        let stones: Vec<Point> = row.points().filter(|&other| other != point).collect();
        match found.iter_mut().find(|threat| threat.stones == stones) {
            Some(threat) => threat.points.push(point),
            None => found.push(Threat { stone, direction, stones, points: vec![point] }),
        }
    }
    found
}

/// Whether a legal stone at `point` makes four in a row that either end turns into five.
fn makes_open_four(
    rule: Rule,
    board: &mut Board,
    point: Point,
    stone: Stone,
    direction: Direction,
) -> bool {
    let row = board.row(point, stone, direction);
    if row.length() != 4
        || rule.five(board, point, stone).is_some()
        || rule.foul(board, point, stone).is_some()
    {
        return false;
    }
    let [Some(first), Some(last)] =
        row.ends(board.size()).map(|end| end.filter(|&end| board.get(end).is_none()))
    else {
        return false;
    };
    board.set(point, Some(stone));
    let is_open = [(first, last), (last, first)].into_iter().all(|(block, end)| {
        board.set(block, Some(stone.opponent()));
        let wins = rule.wins(board, board.row(end, stone, direction), stone);
        board.set(block, None);
        wins
    });
    board.set(point, None);
    is_open
}
