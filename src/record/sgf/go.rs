//! Tells Go from gomoku. `GM[1]` does not, since most gomoku programs write it too.

use std::collections::HashMap;

use crate::game::{BoardSize, Game, Move, Outcome, Point, Position, Stone};

const RULES: [&str; 7] = ["japanese", "chinese", "korean", "aga", "goe", "ing", "nz"];

/// Whether a property of the root is komi, a handicap, a rule of Go or a score in points.
pub fn is_sign(name: &str, value: &str) -> bool {
    let number = |text: &str| text.trim().replace(',', ".").parse().unwrap_or(0.0_f64);
    match name {
        "KM" => number(value) != 0.0,
        "HA" => number(value) >= 2.0,
        "RU" => RULES.iter().any(|rule| value.trim().eq_ignore_ascii_case(rule)),
        // c-gomoku-cli writes every win as one point.
        "RE" => value.split_once('+').is_some_and(|(_, by)| ![0.0, 1.0].contains(&number(by))),
        _ => false,
    }
}

/// A Go editor leaves its signs on a game of gomoku too, which then ends with its first five.
pub fn is_go(game: &Game, has_sign: bool) -> bool {
    has_sign && !ends_with_first_five(game) || plays_where_it_captured(game)
}

fn ends_with_first_five(game: &Game) -> bool {
    let (mut position, mut moves) = (Position::new(game.rule(), game.size()), game.main_line());
    let has_five = moves.any(|played| {
        position.apply(played);
        matches!(position.outcome(), Some(Outcome::Five { .. }))
    });
    has_five && moves.next().is_none()
}

/// Whether the first point that the main line plays twice had lost its stone by the rules of Go.
fn plays_where_it_captured(game: &Game) -> bool {
    // A captured stone's point stays, empty.
    let mut board = HashMap::<Point, Option<Stone>>::new();
    for Move { stone, action } in game.main_line() {
        let Some(point) = action.point() else { continue };
        if let Some(before) = board.insert(point, Some(stone)) {
            return before.is_none();
        }
        for next in neighbours(point, game.size()) {
            let captured = surrounded(&board, next, stone.opponent(), game.size());
            board.extend(captured.into_iter().flatten().map(|point| (point, None)));
        }
    }
    false
}

fn neighbours(point: Point, size: BoardSize) -> impl Iterator<Item = Point> {
    [(0, 1), (1, 0), (0, -1), (-1, 0)]
        .into_iter()
        .filter_map(move |(right, up)| size.point(point.column() + right, point.row() + up))
}

/// The chain of `stone`s through `start`, if it touches no empty point.
fn surrounded(
    board: &HashMap<Point, Option<Stone>>,
    start: Point,
    stone: Stone,
    size: BoardSize,
) -> Option<Vec<Point>> {
    let (mut chain, mut pending) = (Vec::new(), vec![start]);
    while let Some(point) = pending.pop() {
        if (*board.get(&point)?)? == stone && !chain.contains(&point) {
            chain.push(point);
            pending.extend(neighbours(point, size));
        }
    }
    Some(chain)
}
