//! Studying a game: stepping through it, editing it, setting up positions, and its review.

mod commands;
mod history;
mod review;

pub use commands::{Study, Subject, View};
pub use review::Review;
