//! Wins by continuous fours, by depth-first search.

use arrayvec::ArrayVec;

use crate::engine::board::Board;
use crate::engine::cells::{CELLS, Cell};
use crate::engine::limits::Watch;
use crate::engine::pattern::Pattern;
use crate::engine::threat::Threat;

/// The [`support`] of a four that prepares another.
const NEXT_FOUR: u8 = 8;

/// The first move of a win, and the plies from it to the five.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Win {
    pub cell: Cell,
    pub plies: u16,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Breadth {
    Complete,
    /// Each four must build on the one before. That finds most wins for a fraction of the work.
    Chained,
    /// Chained, and each four must prepare another.
    Promising,
}

#[derive(Clone, Copy, Default)]
struct Entry {
    key: u64,
    /// With no win: there is none within this many plies.
    searched: u16,
    win: Option<Win>,
}

pub struct Vcf {
    breadth: Breadth,
    entries: Box<[Entry]>,
}

impl Vcf {
    pub fn new(breadth: Breadth, entry_bits: u32) -> Self {
        Self { breadth, entries: vec![Entry::default(); 1 << entry_bits].into() }
    }

    /// A win for the side to move within `plies`. After `watch` has expired, `None` proves nothing.
    pub fn find(&mut self, board: &mut Board, plies: u16, watch: &mut Watch) -> Option<Win> {
        self.attack(board, plies, None, watch)
    }

    /// `previous` is the ply of the attacker's last four.
    fn attack(
        &mut self,
        board: &mut Board,
        plies: u16,
        previous: Option<usize>,
        watch: &mut Watch,
    ) -> Option<Win> {
        let (attacker, key) = (board.to_move(), board.key());
        if !board.threats(attacker).has_at_least(Threat::Four) {
            return None;
        }
        if let Some(cell) = board.legal_attack(attacker, Threat::Five) {
            return Some(Win { cell, plies: 1 });
        }
        if plies < 3 || watch.expired(board.nodes) {
            return None;
        }
        if let Some(known) = self.known(key, plies) {
            return known;
        }
        let win = self.fours(board, previous).into_iter().rev().find_map(|(threat, _, cell)| {
            let rest = match threat {
                Threat::OpenFour => 2,
                // Fours transpose so often that it pays to look before making two moves.
                _ if self.is_dead_end(board, cell, plies - 2) => return None,
                _ => board.after(cell, |board| self.defend(board, plies - 1, watch))?,
            };
            Some(Win { cell, plies: rest + 1 })
        });
        if !watch.has_expired {
            self.entries[key as usize & (self.entries.len() - 1)] =
                Entry { key, searched: plies, win };
        }
        win
    }

    /// The stored answer for a position, if there is one for this many plies.
    fn known(&self, key: u64, plies: u16) -> Option<Option<Win>> {
        let entry = self.entries[key as usize & (self.entries.len() - 1)];
        let fits = entry.win.map_or(entry.searched >= plies, |win| win.plies <= plies);
        (entry.key == key && fits).then_some(entry.win)
    }

    fn is_dead_end(&self, board: &Board, four: Cell, plies: u16) -> bool {
        self.breadth != Breadth::Promising
            && board.key_after_four(four).is_some_and(|key| self.known(key, plies) == Some(None))
    }

    /// The legal fours worth trying, the most promising last.
    fn fours(
        &self,
        board: &mut Board,
        previous: Option<usize>,
    ) -> ArrayVec<(Threat, u8, Cell), CELLS> {
        let attacker = board.to_move();
        let mut cells = board.attacks(attacker, Threat::Four);
        let fresh = previous.map(|ply| board.touched(ply, attacker));
        if board.threats(attacker.opponent()).has(Threat::Five) {
            cells = cells & board.defences(Threat::Five);
        } else if let Some(fresh) = fresh.filter(|_| self.breadth != Breadth::Complete) {
            cells = cells
                .filter(|cell| fresh.contains(cell) || board.threat(cell, attacker) > Threat::Four);
        }
        if self.breadth == Breadth::Promising && !may_trap(board) {
            cells = cells.filter(|cell| {
                board.threat(cell, attacker) > Threat::Four || support(board, cell) >= NEXT_FOUR
            });
        }
        let ranked = |cell| {
            let is_fresh = fresh.is_some_and(|fresh| fresh.contains(cell));
            (
                board.threat(cell, attacker),
                support(board, cell) + 4 * NEXT_FOUR * u8::from(is_fresh),
                cell,
            )
        };
        let mut fours: ArrayVec<_, CELLS> = cells.into_iter().map(ranked).collect();
        fours.retain(|&mut (_, _, cell)| !board.is_foul(cell, attacker));
        fours.sort_unstable();
        fours
    }

    /// The plies to the five after the longest answer to a four, if every answer loses.
    fn defend(&mut self, board: &mut Board, plies: u16, watch: &mut Watch) -> Option<u16> {
        let (four, blocks) = (board.ply(), board.defences(Threat::Five));
        board.legal(blocks).into_iter().try_fold(2, |longest, block| {
            let win =
                board.after(block, |board| self.attack(board, plies - 1, Some(four), watch))?;
            Some(longest.max(win.plies + 1))
        })
    }
}

/// Whether a four could win by itself, because its block is a foul.
fn may_trap(board: &Board) -> bool {
    let defender = board.to_move().opponent();
    board.rule().has_fouls_for(defender)
        && (board.threats(defender).has(Threat::Foul)
            || board.threats(defender).has(Threat::DoubleThree))
}

/// How much more the side to move has on the other lines through `cell`: fours to follow count most.
fn support(board: &Board, cell: Cell) -> u8 {
    let shape = board.shapes(cell).of(board.to_move());
    let worth = |pattern| match pattern {
        Pattern::ClosedThree | Pattern::Three | Pattern::WideThree => NEXT_FOUR,
        Pattern::Two | Pattern::WideTwo | Pattern::WidestTwo => 2,
        Pattern::ClosedTwo => 1,
        _ => 0,
    };
    shape.patterns().into_iter().map(worth).sum()
}
