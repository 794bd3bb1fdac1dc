//! How far a player has come with the puzzles, and which to set next.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Exercise, Puzzle};

const STARTING_SKILL: i32 = 800;
/// The most that one puzzle moves the skill.
const SKILL_STEP: f64 = 60.0;
/// A failed exercise comes back after this many others.
const RETRY_AFTER: u32 = 5;
/// A player's own mistakes come up at most this often.
const MISTAKE_SPACING: u32 = 3;
/// Failed exercises come back at most this often, or six of them would shut out all new ones.
const RETRY_SPACING: u32 = 2;
const MOST_WAITING: usize = 200;

/// An exercise that is due once a number of others have been tried.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Waiting {
    due: u32,
    exercise: Exercise,
}

/// Puzzles are known by their positions, so the shipped set can change without harm.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    pub skill: i32,
    tried: u32,
    solved: BTreeSet<String>,
    waiting: Vec<Waiting>,
}

impl Default for Progress {
    fn default() -> Self {
        Self { skill: STARTING_SKILL, tried: 0, solved: BTreeSet::new(), waiting: Vec::new() }
    }
}

/// Why an exercise was chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    /// Counted from 1.
    Lesson(usize),
    Puzzle,
    SecondTry,
    OwnMistake,
}

impl Progress {
    pub fn solved_count(&self) -> usize {
        Puzzle::all().iter().filter(|puzzle| self.is_solved(puzzle)).count()
    }

    /// Whatever is due; or else the next lesson; or else the new puzzle nearest to the player's skill.
    pub fn next(&self) -> Option<(Choice, Exercise)> {
        let waiting = self.waiting.iter().min_by_key(|waiting| waiting.due);
        let again = |waiting: &Waiting| {
            (
                if waiting.exercise.theme.is_some() {
                    Choice::SecondTry
                } else {
                    Choice::OwnMistake
                },
                waiting.exercise.clone(),
            )
        };
        let is_new = |puzzle: &&Puzzle| {
            !self.is_solved(puzzle)
                && self
                    .waiting
                    .iter()
                    .all(|waiting| waiting.exercise.position != puzzle.exercise.position)
        };
        let lesson = || {
            (1..)
                .zip(Puzzle::lessons())
                .find(|(_, lesson)| is_new(lesson))
                .map(|(number, lesson)| (Choice::Lesson(number), lesson.exercise.clone()))
        };
        let fitting = || {
            Puzzle::all()
                .iter()
                .filter(is_new)
                .min_by_key(|puzzle| puzzle.rating.abs_diff(self.skill))
        };
        // When all are solved, they go round again.
        let any =
            || Puzzle::all().iter().cycle().nth(self.tried as usize % Puzzle::all().len().max(1));
        let puzzle = |puzzle: &Puzzle| (Choice::Puzzle, puzzle.exercise.clone());
        let due = waiting.filter(|waiting| waiting.due <= self.tried).map(again);
        due.or_else(lesson)
            .or_else(|| fitting().map(puzzle))
            .or_else(|| waiting.map(again))
            .or_else(|| any().map(puzzle))
    }

    /// Notes a first try: clean if it needed no second go and was not given away by a hint.
    pub fn record(&mut self, exercise: &Exercise, is_clean: bool) {
        self.tried = self.tried.saturating_add(1);
        self.waiting.retain(|waiting| waiting.exercise.position != exercise.position);
        if let Some(puzzle) =
            Puzzle::all().iter().find(|puzzle| puzzle.exercise.position == exercise.position)
        {
            let expected = 1.0
                / (1.0 + 10_f64.powf((f64::from(puzzle.rating) - f64::from(self.skill)) / 400.0));
            // Skipping a lesson that is too easy must not bring easier puzzles.
            if is_clean || !Puzzle::lessons().contains(puzzle) {
                let change = SKILL_STEP * (f64::from(is_clean) - expected);
                self.skill = self.skill.saturating_add(change.round() as i32);
            }
            self.solved.extend(is_clean.then(|| exercise.position.notation()));
        }
        if !is_clean {
            let is_free = |due: &u32| {
                self.waiting.iter().all(|other| other.due.abs_diff(*due) >= RETRY_SPACING)
            };
            let due = (self.tried.saturating_add(RETRY_AFTER)..=u32::MAX).find(is_free);
            self.waiting.push(Waiting { due: due.unwrap_or(u32::MAX), exercise: exercise.clone() });
        }
    }

    /// Queues a mistake from one of the player's games.
    pub fn add_mistake(&mut self, exercise: Exercise) {
        if self.waiting.len() < MOST_WAITING
            && self.waiting.iter().all(|waiting| waiting.exercise.position != exercise.position)
        {
            let own = self.waiting.iter().filter(|waiting| waiting.exercise.theme.is_none());
            let last = own.map(|waiting| waiting.due).max().unwrap_or(0).max(self.tried);
            self.waiting.push(Waiting { due: last.saturating_add(MISTAKE_SPACING), exercise });
        }
    }

    fn is_solved(&self, puzzle: &Puzzle) -> bool {
        self.solved.contains(&puzzle.exercise.position.notation())
    }
}
