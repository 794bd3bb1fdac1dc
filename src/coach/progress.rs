//! How far a player has come with the course and the puzzles, and what to set next.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::difficulty::expected_score;
use super::{Exercise, Filter, Lesson, Puzzle, Standing, Step, Theme, Timeline};
use crate::game::Rule;

const STARTING_SKILL: i32 = 800;
/// The most that one puzzle moves the skill.
const SKILL_STEP: f64 = 60.0;
/// A failed exercise comes back after this many others.
const RETRY_AFTER: u32 = 5;
/// A player's own mistakes come up at most this often.
const MISTAKE_SPACING: u32 = 3;
/// Failed exercises come back at most this often, or six of them would shut out all new ones.
const RETRY_SPACING: u32 = 2;
/// A newcomer knows nothing of fouls, and reads less far than our players of the same rating.
/// So this many puzzles are short ones of Freestyle, unless others are asked for.
const PLAIN_PUZZLES: u32 = 10;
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
    pub tried: u32,
    solved: BTreeSet<String>,
    waiting: Vec<Waiting>,
    /// Each solved position of the course, as its lesson's id and its number.
    lessons: BTreeSet<String>,
    /// The last day whose puzzle was solved.
    pub daily: String,
    /// The last day whose puzzle was tried. Only one try a day counts.
    pub daily_tried: String,
    pub best_streak: u32,
    pub skills: Timeline,
    pub standing: Standing,
    /// The kind of each key moment in the player's reviewed games, by its move's fingerprint.
    mistakes: BTreeMap<u32, Theme>,
}

impl Default for Progress {
    fn default() -> Self {
        let (solved, waiting, lessons, daily, skills, standing, mistakes) = Default::default();
        Self {
            skill: STARTING_SKILL,
            tried: 0,
            solved,
            waiting,
            lessons,
            daily,
            daily_tried: String::new(),
            best_streak: 0,
            skills,
            standing,
            mistakes,
        }
    }
}

/// Why an exercise was chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Puzzle,
    SecondTry,
    OwnMistake,
}

impl Progress {
    pub fn has_solved(&self, puzzle: &Puzzle) -> bool {
        self.solved.contains(&puzzle.stones)
    }

    pub fn solved_count(&self, filter: Filter) -> usize {
        filter.puzzles().filter(|puzzle| self.has_solved(puzzle)).count()
    }

    /// Whatever is due, unless a kind was asked for; or else the new puzzle nearest to the player's skill.
    pub fn next(&self, filter: Filter) -> Option<(Choice, Exercise)> {
        let waiting =
            self.waiting.iter().filter(|_| filter == Filter::default()).min_by_key(|it| it.due);
        let again = |Waiting { exercise, .. }: &Waiting| {
            let choice =
                if exercise.theme.is_some() { Choice::SecondTry } else { Choice::OwnMistake };
            (choice, exercise.clone())
        };
        let put_off: BTreeSet<String> =
            self.waiting.iter().map(|it| it.exercise.position.notation()).collect();
        let is_new =
            |it: &&Puzzle| !self.solved.contains(&it.stones) && !put_off.contains(&it.stones);
        let is_plain = |it: &Puzzle| it.rule == Rule::Freestyle && !it.theme.is_long();
        let is_too_soon = |it: &Puzzle| self.tried < PLAIN_PUZZLES && !is_plain(it);
        let misfit = |it: &&Puzzle| (is_too_soon(it), it.rating.abs_diff(self.skill));
        let fitting = filter.puzzles().filter(is_new).min_by_key(misfit);
        // When all are solved, they go round again.
        let any =
            || filter.puzzles().nth((self.tried as usize).checked_rem(filter.puzzles().count())?);
        let puzzle = |puzzle: &Puzzle| (Choice::Puzzle, puzzle.exercise());
        let due = waiting.filter(|waiting| waiting.due <= self.tried).map(again);
        due.or_else(|| fitting.map(puzzle))
            .or_else(|| waiting.map(again))
            .or_else(|| any().map(puzzle))
    }

    /// Notes a first try: clean if it needed no second go and was not given away by a hint.
    pub fn record(&mut self, exercise: &Exercise, is_clean: bool) {
        self.tried = self.tried.saturating_add(1);
        self.waiting.retain(|waiting| waiting.exercise.position != exercise.position);
        let stones = exercise.position.notation();
        // One that has been solved before says nothing of skill.
        let new =
            Puzzle::all().iter().find(|it| it.stones == stones && !self.solved.contains(&stones));
        if let Some(puzzle) = new {
            let change =
                f64::from(is_clean) - expected_score(self.skill.into(), puzzle.rating.into());
            self.skill = self.skill.saturating_add((SKILL_STEP * change).round() as i32).max(0);
            self.solved.extend(is_clean.then_some(stones));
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

    pub fn count_mistake(&mut self, step: &Step, theme: Theme) {
        self.mistakes.insert(step.fingerprint(), theme);
    }

    /// Each kind of mistake and how often it was made, the commonest first.
    pub fn mistakes(&self) -> Vec<(Theme, usize)> {
        let count =
            |&theme: &Theme| (theme, self.mistakes.values().filter(|&&it| it == theme).count());
        let mut counts: Vec<_> = Theme::all().iter().map(count).filter(|it| it.1 > 0).collect();
        counts.sort_by_key(|it| std::cmp::Reverse(it.1));
        counts
    }

    pub fn pass(&mut self, lesson: &Lesson, part: usize) {
        self.lessons.insert(format!("{}/{part}", lesson.id));
    }

    /// The lesson's positions that are still to be solved.
    pub fn parts_left(&self, lesson: &Lesson) -> impl Iterator<Item = usize> {
        (1..lesson.parts.len())
            .filter(|part| !self.lessons.contains(&format!("{}/{part}", lesson.id)))
    }

    pub fn has_finished(&self, lesson: &Lesson) -> bool {
        self.parts_left(lesson).next().is_none()
    }

    /// The first unfinished lesson after the furthest finished one, or else any that was passed over.
    pub fn next_lesson(&self) -> Option<usize> {
        let lessons = Lesson::all();
        let after = lessons.iter().rposition(|it| self.has_finished(it)).map_or(0, |last| last + 1);
        (after..lessons.len()).chain(0..after).find(|&index| !self.has_finished(&lessons[index]))
    }
}
