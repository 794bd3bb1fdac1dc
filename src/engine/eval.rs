//! The evaluation seam: how good a position is, and how promising a move looks.
//!
//! The search knows only [`Evaluator::value`] and [`Evaluator::prior`].

use std::sync::OnceLock;

use super::board::{Board, MAX_FRAMES};
use super::cells::Cell;
use super::pattern::Pattern;
use super::score::MAX_ESTIMATE;
use super::threat::{Shape, Shapes, Threat};
use crate::game::Stone;

const PATTERNS: usize = Pattern::ALL.len();

/// What it is worth to be able to make a shape: each line's own worth, plus the product of the
/// `crossing` figures of every two lines, since threats that cross are what wins.
struct Recipe {
    line: [i16; PATTERNS],
    crossing: [i16; PATTERNS],
    /// In place of all that, for a point that is forbidden.
    foul: i16,
}

impl Recipe {
    fn worth(&self, shape: Shape, is_foul: bool) -> i16 {
        let patterns = shape.patterns().map(|pattern| pattern as usize);
        let [a, b, c, d] = patterns.map(|pattern| self.crossing[pattern]);
        let lines: i16 = patterns.iter().map(|&pattern| self.line[pattern]).sum();
        if is_foul {
            self.foul
        } else {
            lines + (a * (b + c + d) + b * (c + d) + c * d) / CROSSING_DIVISOR
        }
    }
}

const CROSSING_DIVISOR: i16 = 16;

// Columns follow `Pattern::ALL`.
const FOR_MOVER: Recipe = Recipe {
    line: [0, 0, 1, 2, 6, 8, 10, 10, 30, 38, 34, 120, 0, 0],
    crossing: [0, 0, 0, 4, 12, 14, 16, 16, 36, 40, 40, 40, 0, 0],
    foul: -10,
};
const FOR_WAITER: Recipe = Recipe {
    line: [0, 0, 1, 2, 5, 7, 8, 8, 20, 26, 26, 80, 0, 0],
    crossing: [0, 0, 0, 3, 9, 10, 12, 12, 24, 26, 28, 28, 0, 0],
    foul: -20,
};
const ATTACK: Recipe = Recipe {
    line: [0, 0, 2, 5, 16, 20, 24, 22, 60, 76, 40, 900, 0, 4000],
    crossing: [0, 0, 0, 4, 14, 16, 18, 18, 44, 46, 50, 50, 0, 0],
    foul: 0,
};
const DEFENCE: Recipe = Recipe {
    line: [0, 0, 1, 3, 9, 12, 14, 14, 38, 52, 36, 200, 0, 2000],
    crossing: [0, 0, 0, 3, 10, 12, 14, 14, 34, 36, 40, 40, 0, 0],
    foul: 0,
};
/// Having the move, beyond what the mover's shapes already show.
const TEMPO: i32 = 20;

#[derive(Clone, Copy)]
struct Weights {
    for_mover: i16,
    for_waiter: i16,
    attack: i16,
    defence: i16,
}

fn weights(has_fouls: bool) -> &'static [Weights; Shape::COUNT] {
    static TABLES: [OnceLock<Box<[Weights; Shape::COUNT]>>; 2] = [const { OnceLock::new() }; 2];
    TABLES[usize::from(has_fouls)].get_or_init(|| {
        let threats = Threat::table(has_fouls);
        Shape::table(|shape| {
            let is_foul = has_fouls
                && matches!(threats[usize::from(shape.0)], Threat::Foul | Threat::DoubleThree);
            let [for_mover, for_waiter, attack, defence] =
                [FOR_MOVER, FOR_WAITER, ATTACK, DEFENCE].map(|recipe| recipe.worth(shape, is_foul));
            Weights { for_mover, for_waiter, attack, defence }
        })
    })
}

/// The value of one position for each side, were it that side's move.
#[derive(Clone, Copy, Default)]
struct Balance {
    key: u64,
    values: [i32; 2],
}

/// Follows one board. It catches up from the board's log of changes only when asked, so the
/// moves of a forcing line cost it nothing.
pub struct Evaluator {
    weights: [&'static [Weights; Shape::COUNT]; 2],
    /// One for each ply, valid where its key is the board's.
    balances: Box<[Balance]>,
}

impl Evaluator {
    /// For a board on which no move has been made yet.
    pub fn new(board: &Board) -> Self {
        let weights = Stone::BOTH.map(|stone| weights(board.rule().has_fouls_for(stone)));
        let mut evaluator = Self { weights, balances: vec![Balance::default(); MAX_FRAMES].into() };
        let points = board.empty().into_iter().map(|cell| evaluator.worth(board.shapes(cell)));
        let values = points.fold([0, 0], |sum, worth| [sum[0] + worth[0], sum[1] + worth[1]]);
        evaluator.balances[0] = Balance { key: board.key(), values };
        evaluator
    }

    /// The position's value for the side to move.
    pub fn value(&mut self, board: &Board) -> i32 {
        let known = (1..=board.ply())
            .rfind(|&ply| self.balances[ply].key == board.key_at(ply))
            .unwrap_or(0);
        let mut values = self.balances[known].values;
        for ply in known + 1..=board.ply() {
            for change in board.changes(ply) {
                let (old, new) = (self.worth(change.old), self.worth(change.new));
                values = [values[0] + new[0] - old[0], values[1] + new[1] - old[1]];
            }
            self.balances[ply] = Balance { key: board.key_at(ply), values };
        }
        (values[board.to_move() as usize] + TEMPO).clamp(1 - MAX_ESTIMATE, MAX_ESTIMATE - 1)
    }

    /// How promising `cell` looks for the side to move.
    pub fn prior(&self, board: &Board, cell: Cell) -> i32 {
        let (shapes, mover) = (board.shapes(cell), board.to_move());
        i32::from(self.weigh(shapes, mover).attack)
            + i32::from(self.weigh(shapes, mover.opponent()).defence)
    }

    fn weigh(&self, shapes: Shapes, stone: Stone) -> Weights {
        self.weights[stone as usize][usize::from(shapes.of(stone).0)]
    }

    /// What one point adds to each side's value.
    fn worth(&self, shapes: Shapes) -> [i32; 2] {
        let [black, white] = Stone::BOTH.map(|stone| self.weigh(shapes, stone));
        [
            i32::from(black.for_mover - white.for_waiter),
            i32::from(white.for_mover - black.for_waiter),
        ]
    }
}
