//! What was said to and by outside engines.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

const MOST_LINES: usize = 2_000;
const LONGEST_LINE: usize = 300;

/// The last lines of all engines. Clones share them.
#[derive(Clone, Debug, Default)]
pub struct Log(Arc<Mutex<VecDeque<String>>>);

impl Log {
    /// `arrow` says which way the line went.
    pub(super) fn add(&self, engine: &str, arrow: char, line: &str) {
        let line: String =
            line.chars().take(LONGEST_LINE).map(|c| if c.is_control() { ' ' } else { c }).collect();
        let mut lines = self.lines();
        if lines.len() == MOST_LINES {
            lines.pop_front();
        }
        lines.push_back(format!("{engine} {arrow} {line}"));
    }

    pub fn text(&self) -> String {
        self.lines().make_contiguous().join("\n")
    }

    fn lines(&self) -> MutexGuard<'_, VecDeque<String>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
