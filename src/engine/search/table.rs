//! The transposition table, shared between threads without locks.
//!
//! A slot holds its data, and its key XORed with that data, so a torn write reads as a miss.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use bytemuck::Zeroable;

use super::DEFAULT_MEMORY;
use super::tuning::PLY;
use crate::engine::cells::Cell;
use crate::engine::score::{MAX_ESTIMATE, is_loss, is_proved, is_win};

const NO_CELL: u16 = u16::MAX;
/// How much shallower than the entry in its place a new one may be.
const DEPTH_MARGIN: i32 = 2 * PLY;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    Upper,
    Lower,
    Exact,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub best: Option<Cell>,
    pub value: i32,
    pub depth: i32,
    pub bound: Bound,
}

impl Entry {
    /// A better estimate than the network's `value`, where this search's bound rules that out.
    pub fn refine(self, value: i32) -> i32 {
        let bound = self.value.clamp(1 - MAX_ESTIMATE, MAX_ESTIMATE - 1);
        match self.bound {
            Bound::Upper => value.min(bound),
            Bound::Lower => value.max(bound),
            Bound::Exact => bound,
        }
    }

    /// Whether this settles a search of `depth` with the window `alpha..beta`. A proof does at any depth.
    pub fn cuts(self, depth: i32, alpha: i32, beta: i32) -> bool {
        let is_deep = self.depth >= depth;
        (self.bound != Bound::Upper && self.value >= beta && (is_deep || is_win(self.value)))
            || (self.bound != Bound::Lower
                && self.value <= alpha
                && (is_deep || is_loss(self.value)))
    }
}

#[derive(Zeroable)]
pub struct Slot {
    check: AtomicU64,
    data: AtomicU64,
}

/// One cache line.
type Bucket = [Slot; 4];

pub struct Table {
    slots: Box<[Slot]>,
    /// The first slot that starts a cache line.
    first: usize,
    age: u8,
}

impl Table {
    /// A large table takes no time to make: the system hands out zeroed pages as they are first
    /// used, but only for memory of plain alignment.
    pub fn new(bytes: usize) -> Self {
        let count = (bytes / size_of::<Bucket>()).max(1) * 4;
        // With three to spare, the same number of buckets fits wherever they start.
        let slots: Box<[Slot]> = bytemuck::zeroed_slice_box(count + 3);
        let first = slots.as_ptr().addr().wrapping_neg() % size_of::<Bucket>() / size_of::<Slot>();
        if bytes <= DEFAULT_MEMORY {
            // These pages are needed at once, and come cheaper in order.
            slots
                .iter()
                .step_by(4096 / size_of::<Slot>())
                .for_each(|slot| slot.data.store(0, Relaxed));
        }
        Self { slots, first, age: 0 }
    }

    /// Lets the next search replace what earlier ones left.
    pub fn grow_older(&mut self) {
        self.age = self.age.wrapping_add(1);
    }

    /// The entry for a position that the search reached at `ply`.
    pub fn get(&self, key: u64, ply: usize) -> Option<Entry> {
        self.bucket(key).iter().find_map(|slot| {
            let data = slot.data.load(Relaxed);
            (slot.check.load(Relaxed) ^ data == key).then(|| unpack(data, ply))
        })
    }

    pub fn put(&self, key: u64, ply: usize, mut entry: Entry) {
        let slots = self.bucket(key).iter().map(|slot| (slot, slot.data.load(Relaxed)));
        let is_same = |&(slot, data): &(&Slot, u64)| slot.check.load(Relaxed) ^ data == key;
        let worth = |data: u64| {
            i32::from((data >> 32) as i16)
                - 8 * PLY * i32::from(self.age.wrapping_sub((data >> 56) as u8))
        };
        let Some((slot, old)) =
            slots.clone().find(is_same).or_else(|| slots.min_by_key(|&(_, data)| worth(data)))
        else {
            return;
        };
        if is_same(&(slot, old)) {
            if entry.bound != Bound::Exact
                && !is_proved(entry.value)
                && entry.depth + DEPTH_MARGIN < worth(old)
            {
                return;
            }
            entry.best = entry.best.or(unpack(old, ply).best);
        }
        let data = pack(entry, ply) | u64::from(self.age) << 56;
        slot.data.store(data, Relaxed);
        slot.check.store(key ^ data, Relaxed);
    }

    /// The memory that holds a position, if any does.
    pub fn bucket(&self, key: u64) -> &Bucket {
        let buckets = self.slots[self.first..].as_chunks().0;
        &buckets[((u128::from(key) * buckets.len() as u128) >> 64) as usize]
    }
}

/// Proofs are stored by their distance from the position, not from the root.
fn shifted(value: i32, plies: i32) -> i32 {
    if is_proved(value) { value + value.signum() * plies } else { value }
}

fn pack(entry: Entry, ply: usize) -> u64 {
    let fields = [
        entry.best.map_or(NO_CELL, |cell| cell.0),
        shifted(entry.value, ply as i32) as u16,
        entry.depth as u16,
        entry.bound as u16,
    ];
    fields.iter().rev().fold(0, |data, &field| data << 16 | u64::from(field))
}

fn unpack(data: u64, ply: usize) -> Entry {
    Entry {
        best: (data as u16 != NO_CELL).then_some(Cell(data as u16)),
        value: shifted(((data >> 16) as i16).into(), -(ply as i32)),
        depth: ((data >> 32) as i16).into(),
        bound: [Bound::Upper, Bound::Lower, Bound::Exact, Bound::Exact][(data >> 48) as usize & 3],
    }
}
