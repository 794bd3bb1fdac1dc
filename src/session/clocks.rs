//! The players' clocks. Time is passed in, and only ever counts while the program runs.

use std::time::{Duration, Instant};

use super::{Event, Job, Session};
use crate::engine::time_for_move;
use crate::game::{Action, Move, Stone, TimeControl};
use crate::store::Phase;

pub const LOW_TIME: Duration = Duration::from_secs(10);
/// A running clock is saved this often, which is the most that a kill can give back.
const SAVE_SECONDS: u64 = 5;
/// What a computer keeps back for the window's own delays.
const RESERVE: Duration = Duration::from_secs(2);
/// What a player gets back when a loss on time is undone.
const SECOND_CHANCE: Duration = Duration::from_secs(30);

#[derive(Default)]
pub struct Timekeeper {
    last: Option<Instant>,
    /// The mover's clock when the turn began, so that a computer's question stays the same while it thinks.
    at_turn_start: Option<Duration>,
    /// A timed game is paused, and nobody may study the board.
    pub(super) is_covered: bool,
}

impl Session {
    pub fn is_covered(&self) -> bool {
        self.timekeeper.is_covered && self.has_live_clocks()
    }

    pub fn has_live_clocks(&self) -> bool {
        let table = &self.table;
        table.phase == Phase::Play
            && table.control != TimeControl::None
            && self.practice.is_none()
            && table.position().outcome().is_none()
    }

    /// The side whose clock runs, and its time. Clocks start with the first move.
    pub fn running_clock(&self) -> Option<(Stone, Duration)> {
        let stone = self
            .table
            .actor()
            .filter(|_| self.has_live_clocks() && self.table.has_moves() && !self.is_paused)?;
        // Looking back through a finished game must not lose it on time.
        let is_waiting = self.table.result().is_some()
            || matches!(self.helper.task, Some(Job::Check(..)))
            || self.is_computers_turn() && !self.is_thinking();
        Some((stone, self.table.seats[stone].time_left.filter(|_| !is_waiting)?))
    }

    /// Charges the time since the last call to the running clock. Call it before each command.
    pub fn tell_time(&mut self, now: Instant) -> Vec<Event> {
        let elapsed = self
            .timekeeper
            .last
            .replace(now)
            .map_or(Duration::ZERO, |last| now.saturating_duration_since(last));
        let Some((stone, before)) = self.running_clock() else { return Vec::new() };
        let left = before.saturating_sub(elapsed);
        self.table.seats[stone].time_left = Some(left);
        if left.is_zero() {
            return self.make(Move { stone, action: Action::TimeOut });
        }
        let is_low = left < LOW_TIME && before >= LOW_TIME && self.table.is_human(stone);
        let is_due = left.as_secs() / SAVE_SECONDS != before.as_secs() / SAVE_SECONDS;
        is_low
            .then_some(Event::LowTime(stone))
            .into_iter()
            .chain(is_due.then_some(Event::TimePassed))
            .collect()
    }

    /// Credits the side that has finished its turn.
    pub(super) fn press_clock(&mut self, stone: Stone) {
        let control = self.table.control;
        self.table.seats[stone].time_left =
            self.table.seats[stone].time_left.map(|left| control.after_turn(left));
        // After an Undo, the other side would otherwise start its move with a used clock.
        if matches!(control, TimeControl::PerMove { .. }) {
            self.table.seats[stone.opponent()].time_left = control.initial();
        }
    }

    pub(super) fn start_turn(&mut self) {
        let Some(stone) = self.table.actor().filter(|_| self.has_live_clocks()) else {
            return self.timekeeper.at_turn_start = None;
        };
        let (left, initial) =
            (&mut self.table.seats[stone].time_left, self.table.control.initial());
        *left = left
            .filter(|left| !left.is_zero())
            .or(initial.map(|initial| initial.min(SECOND_CHANCE)));
        self.timekeeper.at_turn_start = *left;
    }

    /// The most that a computer can think without risk to its clock.
    pub(super) fn clock_budget(&self) -> Option<Duration> {
        let left = self.timekeeper.at_turn_start?;
        Some(match self.table.control {
            TimeControl::PerGame { increment, .. } => {
                time_for_move(left.saturating_sub(RESERVE), Duration::from_secs(increment.into()))
            }
            // An opening can ask for a dozen steps in one turn.
            _ if !self.table.opening().is_finished() => left / 8,
            _ => left.saturating_sub(RESERVE).max(left / 4) / 2,
        })
    }
}
