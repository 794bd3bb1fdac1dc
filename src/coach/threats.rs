//! Fours and open threes, found by the plain rules.

use crate::game::{Board, Direction, Point, Position, Rule, Stone};

/// A four or an open three.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Threat {
    pub stone: Stone,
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
    let (rule, mut board) = (position.rule(), position.board().clone());
    let mut found: Vec<Threat> = Vec::new();
    for (point, stone) in
        position.board().empty_points().flat_map(|point| Stone::BOTH.map(|stone| (point, stone)))
    {
        for direction in Direction::ALL {
            let row = board.row(point, stone, direction);
            if !rule.wins(&board, row, stone)
                && !makes_open_four(rule, &mut board, point, stone, direction)
            {
                continue;
            }
            let stones: Vec<Point> = row.points().filter(|&other| other != point).collect();
            match found.iter_mut().find(|threat| threat.stones == stones) {
                Some(threat) => threat.points.push(point),
                None => found.push(Threat { stone, stones, points: vec![point] }),
            }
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

pub fn of_side(position: &Position, stone: Stone) -> Vec<Threat> {
    threats(position).into_iter().filter(|threat| threat.stone == stone).collect()
}
