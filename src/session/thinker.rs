//! Answers the session's question in the background.

use std::time::{Duration, Instant};

use super::worker::Worker;
use super::{Command, Computer, Question};
use crate::game::ByStone;

/// A quicker reply would land before the player has looked up from their own stone.
const LEAST_DELAY: Duration = Duration::from_millis(450);
const CANCEL_POLL: Duration = Duration::from_millis(5);

#[derive(Default)]
pub struct Thinker {
    worker: Worker<ByStone<Computer>>,
    question: Option<Question>,
}

impl Thinker {
    /// Works on `wanted` from now on, and gives up any other question.
    pub fn follow(
        &mut self,
        wanted: Option<Question>,
        seed: u64,
        answer: impl FnOnce(Command) + Send + 'static,
    ) {
        if wanted == self.question {
            return;
        }
        self.question.clone_from(&wanted);
        let Some(question) = wanted else { return self.worker.stop() };
        self.worker.start(move |computers, cancel| {
            let start = Instant::now();
            let chosen = computers[question.position.to_move()].choose(&question, seed, cancel);
            while start.elapsed() < LEAST_DELAY && !cancel.is_cancelled() {
                std::thread::sleep(CANCEL_POLL);
            }
            if !cancel.is_cancelled() {
                answer(Command::Answer(Box::new(question), chosen));
            }
        });
    }
}
