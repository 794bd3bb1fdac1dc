//! The edits of a study that can be undone and redone.

use crate::document::{Document, Line};
use crate::game::NodeId;

/// The nodes that all steps of undo may hold together. One step is kept whatever its size.
const UNDO_WEIGHT: usize = 4_000_000;
const LEAST_WEIGHT: usize = 4_000;

#[derive(Debug, Default)]
pub struct History {
    undo: Vec<Line>,
    redo: Vec<Line>,
    /// The node whose comment was the last thing edited: typing on in it is one step.
    commenting: Option<NodeId>,
}

impl History {
    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    /// Call it before an edit.
    pub fn remember(&mut self, line: &Line, commenting: Option<NodeId>) {
        let was_commenting = std::mem::replace(&mut self.commenting, commenting);
        if commenting.is_none() || was_commenting != commenting {
            let room = UNDO_WEIGHT / line.game().weight().max(LEAST_WEIGHT);
            self.undo.drain(..self.undo.len().saturating_sub(room));
            self.undo.push(line.clone());
        }
        self.redo.clear();
    }

    pub fn undo(&mut self, document: &mut Document) {
        self.commenting = None;
        step(&mut self.undo, &mut self.redo, document);
    }

    pub fn redo(&mut self, document: &mut Document) {
        self.commenting = None;
        step(&mut self.redo, &mut self.undo, document);
    }
}

fn step(from: &mut Vec<Line>, to: &mut Vec<Line>, document: &mut Document) {
    if let Some(line) = from.pop() {
        to.push(document.line.clone());
        document.show(line);
    }
}
