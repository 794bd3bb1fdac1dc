//! The principal-variation search below the root.
//!
//! Pruning never makes a proof: a loss is only called proved after every defence was tried.

use super::moves::{Danger, History, Picker};
use super::table::{Bound, Entry, Table};
use crate::engine::board::Board;
use crate::engine::cells::{Cell, CellSet};
use crate::engine::eval::Evaluator;
use crate::engine::limits::Watch;
use crate::engine::pattern::Pattern;
use crate::engine::score::{INFINITY, MAX_ESTIMATE, is_loss, is_proved, win_at};
use crate::engine::solver::vcf::{Breadth, Vcf};
use crate::engine::threat::Threat;

/// Depth is counted in quarters of a ply, so that forced moves can cost less than free ones.
pub const PLY: i32 = 4;
const MAX_PLY: usize = 120;
const VCF_ENTRY_BITS: u32 = 13;

/// How far, for each ply of depth, a value must be above beta to be trusted without a search.
const FUTILITY_MARGIN: i32 = 60;
/// The same below alpha, where only fours could still help.
const RAZOR_MARGIN: i32 = 140;
const NULL_MOVE_REDUCTION: i32 = 3 * PLY;
/// A four that builds nothing mostly just puts off bad news.
const IDLE_FOUR_REDUCTION: i32 = 2 * PLY;

/// One thread's search.
pub struct Searcher<'a> {
    pub board: Board,
    pub evaluator: Evaluator,
    pub watch: Watch,
    pub table: &'a Table,
    pub vcf: Vcf,
    /// How far the search for fours at the leaves may go.
    pub vcf_plies: u16,
    history: History,
}

/// What the move loop knows of its position.
#[derive(Clone, Copy)]
struct Node {
    depth: i32,
    danger: Danger,
    is_pv: bool,
}

impl<'a> Searcher<'a> {
    pub fn new(board: Board, table: &'a Table, watch: Watch, vcf_plies: u16) -> Self {
        let (evaluator, vcf) =
            (Evaluator::new(&board), Vcf::new(Breadth::Promising, VCF_ENTRY_BITS));
        Self { board, evaluator, watch, table, vcf, vcf_plies, history: History::default() }
    }

    /// The value of `cell` for the side that plays it. It means nothing once the watch has expired.
    pub fn try_move(&mut self, cell: Cell, depth: i32, alpha: i32, beta: i32) -> i32 {
        self.table.prefetch(self.board.key_after(cell));
        self.board.play(cell);
        let value = -self.search(depth, -beta, -alpha);
        self.board.undo();
        value
    }

    fn search(&mut self, depth: i32, alpha: i32, beta: i32) -> i32 {
        if let Some(value) = self.settled() {
            return value;
        }
        let ply = self.board.ply();
        // Nothing here can beat a quicker win found elsewhere.
        if win_at(ply + 3) <= alpha || -win_at(ply + 2) >= beta {
            return if win_at(ply + 3) <= alpha { alpha } else { beta };
        }
        let node = Node { depth, danger: Danger::of(&mut self.board), is_pv: beta - alpha > 1 };
        let horizon = if node.danger.is_forcing() { -2 * PLY } else { 0 };
        if (depth <= horizon && node.danger != Danger::Five) || ply >= MAX_PLY {
            return self.leaf(beta);
        }
        if self.watch.expired(self.board.nodes) {
            return 0;
        }
        let entry = self.table.get(self.board.key(), ply);
        match entry {
            Some(entry)
                if (!node.is_pv || is_proved(entry.value)) && entry.cuts(depth, alpha, beta) =>
            {
                entry.value
            }
            _ => self.shortcut(node, alpha, beta).unwrap_or_else(|| {
                self.search_moves(node, entry.and_then(|entry| entry.best), alpha, beta)
            }),
        }
    }

    /// A win or a draw that needs no search.
    fn settled(&mut self) -> Option<i32> {
        let (mover, ply) = (self.board.to_move(), self.board.ply());
        let (ours, theirs) = (self.board.threats(mover), self.board.threats(mover.opponent()));
        if ours.has(Threat::Five) {
            return Some(win_at(ply + 1));
        }
        if !theirs.has(Threat::Five) && self.board.legal_attack(mover, Threat::OpenFour).is_some() {
            return Some(win_at(ply + 3));
        }
        // A fork wins if the opponent has no four to answer with, nor a foul that it might make legal.
        let has_fork = ours.has(Threat::FourThree) || ours.has(Threat::DoubleThree);
        let is_helpless = !theirs.has_at_least(Threat::Four) && !theirs.has(Threat::Foul);
        if has_fork && is_helpless && self.vcf_plies >= 5 && !self.board.rule().has_fouls_for(mover)
        {
            return Some(win_at(ply + 5));
        }
        self.board.empty().is_empty().then_some(0)
    }

    fn leaf(&mut self, beta: i32) -> i32 {
        let value = self.evaluator.value(&self.board);
        if value >= beta { value } else { self.win_by_fours().unwrap_or(value) }
    }

    fn win_by_fours(&mut self) -> Option<i32> {
        let win = self.vcf.find(&mut self.board, self.vcf_plies, &mut self.watch)?;
        Some(win_at(self.board.ply() + usize::from(win.plies)))
    }

    /// A value that spares the move loop: a win by fours, or a position far outside the window.
    fn shortcut(&mut self, node: Node, alpha: i32, beta: i32) -> Option<i32> {
        if node.danger == Danger::Five {
            return None;
        }
        let value = self.evaluator.value(&self.board);
        let may_guess = !node.is_pv && beta.abs() < MAX_ESTIMATE;
        let is_safe = may_guess && node.danger == Danger::None;
        if is_safe && value - FUTILITY_MARGIN * node.depth / PLY >= beta {
            return Some(value);
        }
        if let Some(win) = self.win_by_fours().filter(|&win| win >= beta || node.depth <= PLY) {
            return Some(win);
        }
        if may_guess
            && !node.danger.is_forcing()
            && value + RAZOR_MARGIN * (node.depth + PLY) / PLY <= alpha
        {
            return Some(value);
        }
        if is_safe && value >= beta && node.depth >= 2 * PLY && self.board.last_move().is_some() {
            self.board.pass();
            let value =
                -self.search(node.depth - NULL_MOVE_REDUCTION - node.depth / 4, -beta, 1 - beta);
            self.board.undo();
            return (value >= beta).then_some(value.min(MAX_ESTIMATE - 1));
        }
        None
    }

    fn search_moves(&mut self, node: Node, first: Option<Cell>, mut alpha: i32, beta: i32) -> i32 {
        let moves = node.danger.moves(&mut self.board);
        let mut picker = Picker::new(moves, first);
        let (mut best, mut value, mut tried, mut count) = (None, -INFINITY, CellSet::default(), 0);
        let mut is_complete = node.danger.is_forcing();
        while value < beta {
            let needs_proof = is_loss(value) && is_loss(alpha);
            let is_late =
                !node.danger.is_forcing() && !needs_proof && count >= move_limit(node, value);
            let next = if is_late {
                None
            } else {
                picker.next(&self.board, &self.evaluator, &self.history)
            };
            let Some(cell) = next else {
                if is_complete || !needs_proof {
                    is_complete &= !is_late;
                    break;
                }
                is_complete = true;
                picker.add(self.board.legal(self.board.empty() - moves));
                continue;
            };
            let tried_value = self.search_move(node, cell, count, alpha, beta);
            if self.watch.has_expired {
                return 0;
            }
            tried.insert(cell);
            count += 1;
            value = value.max(tried_value);
            if tried_value > alpha {
                (alpha, best) = (tried_value, Some(cell));
            }
        }
        let value = self.concluded(node.danger, value, is_complete || value >= beta);
        if let Some(best) = best.filter(|_| value >= beta && node.danger != Danger::Five) {
            self.history.record(&self.board, best, tried, node.depth.max(0) / PLY);
        }
        let bound =
            if value >= beta { Bound::Lower } else { best.map_or(Bound::Upper, |_| Bound::Exact) };
        self.table.put(
            self.board.key(),
            self.board.ply(),
            Entry { best, value, depth: node.depth, bound },
        );
        value
    }

    /// The position's value from that of the best move tried, allowing for those that were not.
    fn concluded(&self, danger: Danger, best: i32, is_complete: bool) -> i32 {
        let ply = self.board.ply();
        match danger {
            Danger::Five => best.max(-win_at(ply + 2)),
            Danger::OpenFour => best.max(-win_at(ply + 4)),
            // Black has only fouls left, and passes.
            _ if best == -INFINITY => 0,
            _ if is_complete => best,
            _ => best.max(-MAX_ESTIMATE),
        }
    }

    /// Searches the move of rank `count`: reduced and with a null window, until it looks good.
    fn search_move(&mut self, node: Node, cell: Cell, count: i32, alpha: i32, beta: i32) -> i32 {
        let depth = node.depth - cost(node.danger);
        let reduction = self.reduction(node, cell, count);
        if reduction > 0 {
            let value = self.try_move(cell, depth - reduction, alpha, alpha + 1);
            if value <= alpha {
                return value;
            }
        }
        if count > 0 && node.is_pv {
            let value = self.try_move(cell, depth, alpha, alpha + 1);
            if value <= alpha || value >= beta {
                return value;
            }
        }
        self.try_move(cell, depth, alpha, beta)
    }

    fn reduction(&self, node: Node, cell: Cell, count: i32) -> i32 {
        if count == 0 || node.depth <= PLY {
            return 0;
        }
        let mover = self.board.to_move();
        let late = late_reduction(node.depth, count) - if node.is_pv { PLY / 2 } else { 0 };
        match self.board.threat(cell, mover) {
            Threat::Four
                if self
                    .board
                    .shapes(cell)
                    .of(mover)
                    .patterns()
                    .iter()
                    .filter(|&&line| line >= Pattern::Two)
                    .count()
                    < 2 =>
            {
                late + IDLE_FOUR_REDUCTION
            }
            Threat::Quiet if !node.danger.is_forcing() => late,
            _ => late / 2,
        }
    }
}

/// The depth that a move uses up: the fewer the choices, the less.
pub fn cost(danger: Danger) -> i32 {
    match danger {
        Danger::Five => 0,
        Danger::OpenFour => PLY / 2,
        Danger::Fork | Danger::None => PLY,
    }
}

/// Grows with the logarithms of depth and rank. Integers keep it the same on every CPU.
pub fn late_reduction(depth: i32, count: i32) -> i32 {
    let half_octaves = |number: i32| (number.max(1) * number.max(1)).ilog2() as i32;
    half_octaves(depth / 2) * half_octaves(count + 1) / 4
}

/// How many quiet moves are worth trying. While all so far lose, it is many more.
fn move_limit(node: Node, best: i32) -> i32 {
    let limit = 3 + node.depth * 3 / PLY + if node.is_pv { 6 } else { 0 };
    if best <= -MAX_ESTIMATE { 2 * limit + 8 } else { limit }
}
