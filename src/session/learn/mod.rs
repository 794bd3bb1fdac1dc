//! Solving an exercise: a lesson's, a puzzle, or a second go at a mistake.

mod plan;
mod practice;
mod tries;

pub use plan::{Plan, Source};
pub use practice::{Clue, Practice, Stage};
