//! A position as the lines of `BOARD`, and back.
//!
//! The lines say whose stones are whose, but neither their colours nor who is to move. Engines take
//! those from the order: the first line is Black's, and the sides take turns.

use super::Xy;
use super::request::Owner;
use crate::game::{Board, BoardSize, ByStone, Move, Point, Position, Stone};

/// The stones, and the side to move.
pub type State = (Board, Stone);

/// Lines that take turns and end with the opponent's, with passes for the side that lacks stones.
/// `history` gives the order in which the stones came.
pub fn listed(position: &Position, history: &[Move]) -> Vec<(Xy, Owner)> {
    let (mover, turns) = (position.to_move(), by_colour(position, history));
    let first = match () {
        () if position.rule().has_fouls_for(Stone::Black) => Stone::Black,
        // Under the other rules the colours are alike.
        () if turns[mover.opponent()].len() > turns[mover].len() => mover.opponent(),
        () => mover,
    };
    let odd = usize::from(first != mover);
    let pairs = turns[first].len().saturating_sub(odd).max(turns[first.opponent()].len());
    let line = |index: usize| {
        let stone = [first, first.opponent()][index % 2];
        (turns[stone].get(index / 2).copied().unwrap_or(Xy::PASS), owner(stone, mover))
    };
    (0..2 * pairs + odd).map(line).collect()
}

/// For an engine that knows no pass. The spare stones come first, so that the last ones still take turns.
pub fn listed_without_passes(position: &Position, history: &[Move]) -> Vec<(Xy, Owner)> {
    let (mover, mut turns, mut lines) =
        (position.to_move(), by_colour(position, history), Vec::new());
    while turns != ByStone::default() {
        for stone in [mover.opponent(), mover] {
            lines.extend(turns[stone].pop().map(|at| (at, owner(stone, mover))));
        }
    }
    lines.reverse();
    lines
}

fn owner(stone: Stone, mover: Stone) -> Owner {
    if stone == mover { Owner::Engine } else { Owner::Opponent }
}

pub fn by_colour(position: &Position, history: &[Move]) -> ByStone<Vec<Xy>> {
    let mut stones: Vec<_> = position.board().stones().collect();
    stones.sort_by_cached_key(|&(point, _)| {
        history.iter().rposition(|played| played.action.point() == Some(point))
    });
    ByStone::from_fn(|side| {
        let own = stones.iter().filter(|&&(_, stone)| stone == side);
        own.map(|&(point, _)| Xy::of(point, position.size())).collect()
    })
}

/// The position that `lines` give. Unless the engine is to move, the side after the last line is.
pub fn set_up(size: BoardSize, lines: &[(Xy, Owner)], engine_moves: bool) -> Result<State, String> {
    let own = lines.iter().filter(|(_, owner)| *owner == Owner::Engine).count();
    let repeats = lines.windows(2).filter(|pair| pair[0].1 == pair[1].1).count();
    let first = lines.first().map_or(Owner::Engine, |line| line.1);
    // Some managers list the board row by row. Black then has more stones, or is to move.
    let is_unordered = repeats > 1 && (2 * own).abs_diff(lines.len()) <= 1;
    let black = match (2 * own).cmp(&lines.len()) {
        std::cmp::Ordering::Less if is_unordered => Owner::Opponent,
        std::cmp::Ordering::Greater if is_unordered => Owner::Engine,
        _ if is_unordered && engine_moves => Owner::Engine,
        _ => first,
    };
    let colour = |owner| if owner == black { Stone::Black } else { Stone::White };
    let board = lines.iter().try_fold(Board::new(size), |board, &(at, owner)| {
        placed((board, colour(owner)), at).map(|state| state.0)
    })?;
    let mover = match lines.last() {
        _ if engine_moves => colour(Owner::Engine),
        Some(&(_, owner)) if !is_unordered => colour(owner).opponent(),
        _ => Stone::BOTH[lines.len() % 2],
    };
    Ok((board, mover))
}

pub fn on_board(board: &Board, at: Xy) -> Result<Point, String> {
    at.point(board.size()).ok_or_else(|| format!("{at} is off the board"))
}

pub fn placed((mut board, mover): State, at: Xy) -> Result<State, String> {
    if at != Xy::PASS {
        let point = on_board(&board, at)?;
        if board.get(point).is_some() {
            return Err(format!("{at} is occupied"));
        }
        board.set(point, Some(mover));
    }
    Ok((board, mover.opponent()))
}

pub fn taken_back((mut board, mover): State, at: Xy) -> Result<State, String> {
    if at == Xy::PASS {
        return Ok((board, mover.opponent()));
    }
    let point = on_board(&board, at)?;
    let stone = board.get(point).ok_or_else(|| format!("there is no stone at {at}"))?;
    board.set(point, None);
    Ok((board, stone))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::game::Rule;

    proptest! {
        #![proptest_config(crate::testing::seeded(300))]

        #[test]
        fn any_renju_position_arrives_with_its_colours_and_its_side_to_move(
            stones in prop::collection::vec((0..15, 0..15, any::<bool>()), 0..9),
            is_white: bool,
            engine_moves: bool,
        ) {
            let (size, mover) = (BoardSize::default(), Stone::BOTH[usize::from(is_white)]);
            let mut board = Board::new(size);
            for (column, row, is_white) in stones {
                board.set(size.point(column, row).unwrap(), Some(Stone::BOTH[usize::from(is_white)]));
            }
            let lines = listed(&Position::from_board(Rule::Renju, board.clone(), mover), &[]);
            prop_assert!(lines.windows(2).all(|pair| pair[0].1 != pair[1].1));
            prop_assert_eq!(set_up(size, &lines, engine_moves), Ok((board, mover)));
        }
    }
}
