//! Iterative deepening over the root's moves, with several best lines.

use std::cmp::Reverse;

use super::effort::{Expect, Node};
use super::moves::{Danger, Pick, USUAL_SURPRISE, certainty};
use super::node::Searcher;
use super::pace::Pace;
use super::tuning::PLY;
use crate::engine::cells::{Cell, CellSet};
use crate::engine::limits::{Limits, Watch};
use crate::engine::score::{INFINITY, MAX_ESTIMATE, is_loss, is_proved, win_at};
use crate::engine::threat::Threat;

const MAX_DEPTH: u32 = 64;

const ASPIRATION_FROM_DEPTH: u32 = 5;
/// Iterations spent on finding a shorter proof, once there is one.
const ITERATIONS_AFTER_PROOF: u32 = 2;
const LONGEST_LINE: usize = 40;

#[derive(Clone, Copy, Debug)]
pub struct RootMove {
    pub cell: Cell,
    pub value: i32,
    surprise: i32,
    /// Added to this move's estimates, to make a level err and vary.
    pub bias: i32,
}

impl RootMove {
    fn biased(self, value: i32) -> i32 {
        if value.abs() >= MAX_ESTIMATE {
            value
        } else {
            (value + self.bias).clamp(1 - MAX_ESTIMATE, MAX_ESTIMATE - 1)
        }
    }

    fn unbiased(self, bound: i32) -> i32 {
        Self { bias: -self.bias, ..self }.biased(bound)
    }
}

/// The moves of one search, best first. The first `lines` have exact values.
#[derive(Clone)]
pub struct Root {
    pub moves: Vec<RootMove>,
    pub lines: usize,
    /// The last iteration that finished.
    pub depth: u32,
    /// The values are final without a search.
    is_settled: bool,
    /// Far-off moves, which are tried only to complete the proof that all others lose.
    pub spare: CellSet,
}

impl Root {
    /// The moves among `allowed` that are worth a thought. Only a full board leaves none.
    pub fn new(searcher: &mut Searcher, allowed: CellSet, lines: usize) -> Self {
        let (cells, settled) = choices(searcher, allowed);
        let value = settled.unwrap_or_else(|| searcher.evaluator.value(&searcher.board));
        let moves = ranked(searcher, cells, value);
        let is_forced = Danger::of(&mut searcher.board).is_forcing();
        let spare =
            if is_forced { CellSet::default() } else { searcher.board.legal(allowed) - cells };
        Self {
            lines: lines.clamp(1, moves.len().max(1)),
            moves,
            depth: 0,
            is_settled: settled.is_some(),
            spare,
        }
    }

    /// The same without pruning, so that each legal move of `cells` can get a value.
    pub fn of_all(searcher: &mut Searcher, cells: CellSet, lines: usize) -> Self {
        let (legal, pruned) = (searcher.board.legal(cells), Self::new(searcher, cells, lines));
        let Some(first) = pruned.moves.first().filter(|_| !pruned.is_settled) else {
            return pruned;
        };
        let moves = ranked(searcher, legal, first.value);
        Self { lines: lines.clamp(1, moves.len()), moves, spare: CellSet::default(), ..pruned }
    }

    /// Deepens until a limit or a proof, calling `report` after each iteration.
    pub fn deepen(
        &mut self,
        searcher: &mut Searcher,
        last_depth: Option<u32>,
        mut report: impl FnMut(&Self, &mut Searcher),
    ) {
        let mut last_depth = last_depth
            .unwrap_or(MAX_DEPTH)
            .min(MAX_DEPTH)
            .min(2 * searcher.board.empty().len() as u32);
        let mut pace = Pace::default();
        while self.depth < last_depth && !self.is_settled {
            // Values from two depths cannot be ranked, so several lines keep only whole iterations.
            let finished = (self.lines > 1 && self.depth > 0).then(|| self.moves.clone());
            for line in 0..self.lines {
                if !self.search_line(searcher, line) {
                    if let Some(moves) = finished {
                        self.moves = moves;
                    }
                    return;
                }
            }
            self.moves[..self.lines].sort_by_key(|choice| Reverse(choice.value));
            if is_loss(self.moves[0].value) && !self.spare.is_empty() {
                let value = self.moves[0].value;
                self.moves.extend(ranked(searcher, std::mem::take(&mut self.spare), value));
                self.moves[0].value = -MAX_ESTIMATE;
                continue;
            }
            self.depth += 1;
            report(self, searcher);
            if searcher.watch.has_used(pace.after(self.moves[0].cell, self.moves[0].value)) {
                return;
            }
            if self.moves[..self.lines].iter().all(|choice| is_proved(choice.value)) {
                last_depth = last_depth.min(self.depth + ITERATIONS_AFTER_PROOF);
            }
        }
    }

    /// Brings the best of the moves from `line` on to that place. False if time ran out first.
    fn search_line(&mut self, searcher: &mut Searcher, line: usize) -> bool {
        let (expected, mut width) =
            (self.moves[line].value, searcher.tuning.aspiration_window.max(8));
        let is_guided = self.depth + 1 >= ASPIRATION_FROM_DEPTH && expected.abs() < MAX_ESTIMATE;
        let (mut alpha, mut beta) =
            if is_guided { (expected - width, expected + width) } else { (-INFINITY, INFINITY) };
        loop {
            let Some(value) = self.search_window(searcher, line, alpha, beta) else { return false };
            width *= 2;
            let widened = |bound: i32| {
                if bound.abs() >= MAX_ESTIMATE { INFINITY * bound.signum() } else { bound }
            };
            if value <= alpha {
                alpha = widened(value - width).min(alpha - 1).max(-INFINITY);
            } else if value >= beta {
                beta = widened(value + width).max(beta + 1).min(INFINITY);
            } else {
                return true;
            }
        }
    }

    fn search_window(
        &mut self,
        searcher: &mut Searcher,
        line: usize,
        mut alpha: i32,
        beta: i32,
    ) -> Option<i32> {
        let depth = self.depth as i32 * PLY;
        let node = Node {
            depth: depth + PLY,
            danger: Danger::None,
            expect: Expect::Exact,
            surprise: USUAL_SURPRISE,
        };
        let (moves, mut best) = (&mut self.moves[line..], -INFINITY);
        for index in 0..moves.len() {
            let choice @ RootMove { cell, surprise, .. } = moves[index];
            let pick = Pick { cell, rank: index as i32, surprise };
            let threat = searcher.board.threat(cell, searcher.board.to_move());
            let reduction =
                searcher.tuning.reduction(node, pick, threat) - searcher.tuning.root_relief;
            let mut probe = |depth, alpha, beta, expect| {
                let (alpha, beta) = (choice.unbiased(alpha), choice.unbiased(beta));
                choice.biased(searcher.try_move(pick, depth, alpha, beta.max(alpha + 1), expect))
            };
            let mut value = INFINITY;
            if index > 0 && reduction > 0 {
                value = probe(depth - reduction, alpha, alpha + 1, Expect::Cut);
            }
            if index > 0 && value > alpha {
                value = probe(depth, alpha, alpha + 1, Expect::Cut);
            }
            if value > alpha {
                value = probe(depth, alpha, beta, Expect::Exact);
            }
            if searcher.watch.has_expired {
                return None;
            }
            best = best.max(value);
            if value > alpha {
                moves[index].value = value;
                moves[..=index].rotate_right(1);
                alpha = value;
            }
            if value >= beta {
                break;
            }
        }
        Some(best)
    }
}

/// The most promising first, and of equals the nearest to the centre.
fn ranked(searcher: &mut Searcher, cells: CellSet, value: i32) -> Vec<RootMove> {
    let (ranking, size) =
        (searcher.evaluator.ranking(&searcher.board, cells), searcher.board.size());
    let certainty = certainty(&ranking);
    let mut moves: Vec<RootMove> = ranking
        .iter()
        .map(|ranked| RootMove {
            cell: ranked.cell(),
            value,
            surprise: certainty - ranked.prior(),
            bias: 0,
        })
        .collect();
    moves.sort_by_key(|choice| (choice.surprise, choice.cell.point(size).distance(size.centre())));
    moves
}

/// The moves to consider, and their value if it needs no search.
fn choices(searcher: &mut Searcher, allowed: CellSet) -> (CellSet, Option<i32>) {
    let board = &mut searcher.board;
    let fives = board.attacks(board.to_move(), Threat::Five) & allowed;
    if !fives.is_empty() {
        return (fives, Some(win_at(1)));
    }
    let (danger, legal) = (Danger::of(board), board.legal(allowed));
    let centre = legal.filter(|cell| cell == Cell::of(board.size().centre(), board.size()));
    let moves = match board.size().area() - board.empty().len() {
        // The network can hardly tell first moves apart, and the centre has the most room.
        0 => centre,
        // First stones at the rim may be best ignored.
        1 | 2 => (danger.moves(board) & allowed) | centre,
        _ => danger.moves(board) & allowed,
    };
    let lost = match danger {
        Danger::Five => Some(-win_at(2)),
        Danger::OpenFour => Some(-win_at(4)),
        Danger::Fork | Danger::None => None,
    };
    match () {
        () if legal.is_empty() => (allowed, Some(-win_at(2))),
        () if moves.is_empty() => (legal, lost),
        () => (moves, board.is_dead().then_some(0)),
    }
}

/// `first` and the play expected after it, from the table and then by fours.
pub fn expected_line(searcher: &mut Searcher, first: RootMove) -> Vec<Cell> {
    let (board, mut line, mut next) = (&mut searcher.board, Vec::new(), Some(first.cell));
    let (nodes, mut watch) = (board.nodes, Watch::start(&Limits::nodes(board.nodes + 2000)));
    while let Some(cell) =
        next.filter(|&cell| board.empty().contains(cell) && line.len() < LONGEST_LINE)
    {
        let is_last = board.threat(cell, board.to_move()) == Threat::Five
            || board.is_foul(cell, board.to_move());
        line.push(cell);
        board.play(cell);
        if is_last {
            break;
        }
        let by_fours = searcher
            .vcf
            .find(board, searcher.vcf_plies.max(1), &mut watch)
            .filter(|_| is_proved(first.value));
        let stored = || searcher.table.get(board.key(), board.ply()).and_then(|entry| entry.best);
        let block = || board.attacks(board.to_move().opponent(), Threat::Five).into_iter().next();
        next = by_fours.map(|win| win.cell).or_else(stored).or_else(block);
    }
    line.iter().for_each(|_| board.undo());
    board.nodes = nodes;
    line
}
