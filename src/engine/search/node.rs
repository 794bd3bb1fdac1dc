//! The principal-variation search below the root.
//!
//! Pruning never makes a proof: a loss is only called proved after every defence was tried.

use super::Skill;
use super::effort::{Expect, Node};
use super::experience::Experience;
use super::moves::{Danger, History, Pick, Picker, USUAL_SURPRISE};
use super::table::{Bound, Entry, Table};
use super::tuning::{PLY, Tuning};
use crate::engine::board::Board;
use crate::engine::cells::Cell;
use crate::engine::eval::Evaluator;
use crate::engine::limits::Watch;
use crate::engine::score::{INFINITY, MAX_ESTIMATE, is_loss, is_proved, win_at};
use crate::engine::solver::vcf::{Breadth, Vcf};
use crate::engine::threat::Threat;

const MAX_PLY: usize = 120;
const VCF_ENTRY_BITS: u32 = 13;
/// A larger swing of the network's value is doubted no more than this one.
const MOST_SWING: i32 = 400;

/// A position on the line that is being searched.
#[derive(Clone, Copy, Default)]
struct Step {
    /// The surprise of the move that led here.
    surprise: i32,
    /// The network's, if it was asked.
    value: Option<i32>,
}

/// One thread's search.
pub struct Searcher<'a> {
    pub board: Board,
    pub evaluator: Evaluator,
    pub tuning: Tuning,
    pub watch: Watch,
    pub table: &'a Table,
    pub vcf: Vcf,
    /// How far the search for fours at the leaves may go.
    pub vcf_plies: u16,
    history: History,
    experience: &'a mut Experience,
    /// By ply.
    steps: [Step; MAX_PLY + 1],
}

impl<'a> Searcher<'a> {
    pub fn new(
        board: Board,
        skill: Skill,
        table: &'a Table,
        experience: &'a mut Experience,
        watch: Watch,
        vcf_plies: u16,
    ) -> Self {
        let (evaluator, tuning) = (Evaluator::new(skill.network, &board), skill.tuning);
        let (vcf, history) = (Vcf::new(Breadth::Promising, VCF_ENTRY_BITS), History::default());
        let steps = [Step::default(); MAX_PLY + 1];
        Self { board, evaluator, tuning, watch, table, vcf, vcf_plies, history, experience, steps }
    }

    /// The value of a move for the side that plays it. It means nothing once the watch has expired.
    pub fn try_move(
        &mut self,
        Pick { cell, surprise, .. }: Pick,
        depth: i32,
        alpha: i32,
        beta: i32,
        expect: Expect,
    ) -> i32 {
        let key = self.board.key_after(cell);
        self.board.unit.prefetch(self.table.bucket(key));
        self.board.unit.prefetch(self.experience.recall.memory_of(key));
        self.board.play(cell);
        self.steps[self.board.ply()] = Step { surprise, value: None };
        let value = -self.search(depth, -beta, -alpha, expect);
        self.board.undo();
        value
    }

    fn search(&mut self, depth: i32, alpha: i32, beta: i32, expect: Expect) -> i32 {
        if let Some(value) = self.settled() {
            return value;
        }
        let ply = self.board.ply();
        // Nothing here can beat a quicker win found elsewhere.
        if win_at(ply + 3) <= alpha || -win_at(ply + 2) >= beta {
            return if win_at(ply + 3) <= alpha { alpha } else { beta };
        }
        let (danger, surprise) = (Danger::of(&mut self.board), self.steps[ply].surprise);
        let node = Node { depth, danger, expect, surprise };
        let horizon = if node.danger.is_forcing() { -self.tuning.answer_depth } else { 0 };
        if (depth <= horizon && node.danger != Danger::Five) || ply >= MAX_PLY {
            return self.leaf(beta);
        }
        if self.watch.expired(self.board.nodes) {
            return 0;
        }
        let entry = self.table.get(self.board.key(), ply);
        if let Some(entry) = entry
            && (!node.is_principal() || is_proved(entry.value))
            && entry.cuts(depth, alpha, beta)
        {
            return entry.value;
        }
        self.expand(node, entry, alpha, beta)
    }

    /// The value of a position that the table's `entry` does not settle.
    fn expand(&mut self, mut node: Node, entry: Option<Entry>, alpha: i32, beta: i32) -> i32 {
        let (first, depth) = (entry.and_then(|entry| entry.best), node.depth);
        if node.danger == Danger::Five {
            return self.search_moves(node, first, alpha, beta);
        }
        let estimate = self.estimate();
        let refined = entry.map_or(estimate, |entry| entry.refine(estimate));
        if let Some(value) = self.shortcut(node, refined, alpha, beta) {
            return value;
        }
        if entry.is_none() && depth > 3 * PLY {
            node.depth -= self.tuning.unknown_reduction;
        }
        let value = self.search_moves(node, first, alpha, beta);
        // A bound shows an error only when the estimate lies on its wrong side.
        let is_error = if value > estimate { value > alpha } else { value < beta };
        if is_error && depth > 0 && !self.watch.has_expired {
            self.experience.corrections.record(&self.board, value - estimate, depth);
        }
        value
    }

    /// The network's value, with what the searches of this game have learned of it.
    fn estimate(&mut self) -> i32 {
        let value = self.experience.recall.value(&mut self.evaluator, &self.board);
        self.steps[self.board.ply()].value = Some(value);
        let correction = self.experience.corrections.of(&self.board, &self.tuning);
        let estimate = value + self.tuning.tempo + correction + self.doubt(value);
        estimate.clamp(1 - MAX_ESTIMATE, MAX_ESTIMATE - 1)
    }

    /// A shift of `value` towards the network's opinion of a move ago, if it was asked then.
    /// A position is worth its best move, so a move that seems to gain shows an error in one of the two.
    fn doubt(&self, value: i32) -> i32 {
        let before = self.board.last_move().and_then(|_| self.steps[self.board.ply() - 1].value);
        let gain = before.map_or(0, |before| (-value - before).clamp(-MOST_SWING, MOST_SWING));
        gain * if gain > 0 { self.tuning.gain_doubt } else { self.tuning.loss_doubt } / 64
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
        let value = self.estimate();
        if value >= beta { value } else { self.win_by_fours().unwrap_or(value) }
    }

    fn win_by_fours(&mut self) -> Option<i32> {
        let win = self.vcf.find(&mut self.board, self.vcf_plies, &mut self.watch)?;
        Some(win_at(self.board.ply() + usize::from(win.plies)))
    }

    /// A value that spares the move loop: a win by fours, or the guess `value` if it is far outside the window.
    fn shortcut(&mut self, node: Node, value: i32, alpha: i32, beta: i32) -> Option<i32> {
        let tuning = &self.tuning;
        let may_guess = !node.is_principal() && beta.abs() < MAX_ESTIMATE;
        let (is_safe, depth) = (node.danger == Danger::None, node.depth.max(0));
        let futility = tuning.futility_base
            + tuning.futility_slope * depth / PLY
            + if is_safe { 0 } else { tuning.futility_in_danger };
        if may_guess && value - futility.max(0) >= beta {
            return Some(value);
        }
        let is_hopeless =
            value + (tuning.razor_base + tuning.razor_slope * depth / PLY).max(0) <= alpha;
        let may_pass = is_safe && value - tuning.pass_margin >= beta && depth >= 2 * PLY;
        if let Some(win) = self.win_by_fours().filter(|&win| win >= beta || depth <= PLY) {
            return Some(win);
        }
        match () {
            () if may_guess && is_hopeless => Some(value),
            () if may_guess && may_pass => self.after_pass(depth, beta),
            () => None,
        }
    }

    /// The value, if the mover could pass and still reach `beta`.
    fn after_pass(&mut self, depth: i32, beta: i32) -> Option<i32> {
        self.board.last_move()?;
        self.board.pass();
        self.steps[self.board.ply()] = Step { surprise: USUAL_SURPRISE, value: None };
        let depth = depth - self.tuning.pass_reduction.max(PLY) - depth / 4;
        let value = -self.search(depth, -beta, 1 - beta, Expect::FailLow);
        self.board.undo();
        (value >= beta).then_some(value.min(MAX_ESTIMATE - 1))
    }

    fn next_move(&mut self, picker: &mut Picker) -> Option<Pick> {
        self.board.unit.speed_up(
            #[inline(always)]
            || {
                picker.next(|moves, ranking| {
                    self.evaluator.rank(&self.board, moves, ranking);
                    self.history.adjust(&self.board, &self.tuning, ranking);
                })
            },
        )
    }

    fn search_moves(&mut self, node: Node, first: Option<Cell>, mut alpha: i32, beta: i32) -> i32 {
        let moves = node.danger.moves(&mut self.board);
        let mut picker = Picker::new(moves, first);
        let (mut best, mut value, mut is_complete) = (None, -INFINITY, node.danger.is_forcing());
        while value < beta {
            let needs_proof = is_loss(value) && is_loss(alpha);
            let Some(pick) = self.next_move(&mut picker) else {
                if is_complete || !needs_proof {
                    break;
                }
                is_complete = true;
                picker.refill(self.board.legal(self.board.empty() - moves));
                continue;
            };
            if !needs_proof && self.tuning.is_too_late(node, pick, value) {
                is_complete = false;
                break;
            }
            let tried_value = self.search_move(node, pick, alpha, beta);
            if self.watch.has_expired {
                return 0;
            }
            value = value.max(tried_value);
            if tried_value > alpha {
                (alpha, best) = (tried_value, Some(pick.cell));
            }
        }
        let value = self.concluded(node.danger, value, is_complete || value >= beta);
        if let Some(best) = best.filter(|_| value >= beta && node.danger != Danger::Five) {
            self.history.record(&self.board, best, picker.tried, node.depth.max(0) / PLY);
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

    /// Searches a late move reduced and with a null window, until it looks good.
    fn search_move(&mut self, node: Node, pick: Pick, alpha: i32, beta: i32) -> i32 {
        let depth = node.depth - self.tuning.cost(node.danger);
        let threat = self.board.threat(pick.cell, self.board.to_move());
        let reduction = self.tuning.reduction(node, pick, threat);
        if reduction > 0 {
            let value = self.try_move(pick, depth - reduction, alpha, alpha + 1, Expect::Cut);
            if value <= alpha {
                return value;
            }
        }
        if pick.rank > 0 && node.is_principal() {
            let value = self.try_move(pick, depth, alpha, alpha + 1, Expect::Cut);
            if value <= alpha || value >= beta {
                return value;
            }
        }
        self.try_move(pick, depth, alpha, beta, node.expect.next())
    }
}
