//! A game's tree that knows when it has changed.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use super::edit::Edit;
use super::journal::{Address, Base, Journal};
use crate::game::{Game, NodeId};

/// Names one state of one tree. Undoing an edit brings the old revision back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Revision(u64);

impl Revision {
    fn fresh() -> Self {
        static COUNT: AtomicU64 = AtomicU64::new(0);
        Self(COUNT.fetch_add(1, Ordering::Relaxed))
    }
}

/// Cloning is cheap: clones share the game until one of them changes it.
#[derive(Clone, Debug)]
pub struct Tree {
    game: Arc<Game>,
    revision: Revision,
    journal: Option<Journal>,
}

impl PartialEq for Tree {
    fn eq(&self, other: &Self) -> bool {
        self.revision == other.revision
    }
}

impl Tree {
    pub fn new(game: Game) -> Self {
        Self { game: game.into(), revision: Revision::fresh(), journal: None }
    }

    /// A tree that would take too long to write at each edit, and so keeps a journal.
    pub(super) fn large(game: Game, base: Base) -> Self {
        Self { journal: Some(Journal { base, edits: Vec::new() }), ..Self::new(game) }
    }

    pub fn game(&self) -> &Arc<Game> {
        &self.game
    }

    pub fn revision(&self) -> Revision {
        self.revision
    }

    pub fn is_large(&self) -> bool {
        self.journal.is_some()
    }

    pub fn is_large_and_unedited(&self) -> bool {
        self.journal.as_ref().is_some_and(|journal| journal.edits.is_empty())
    }

    pub(super) fn journal(&self) -> Option<&Journal> {
        self.journal.as_ref()
    }

    /// The one way to change a tree. Returns the node to show afterwards.
    pub(super) fn edit(&mut self, node: NodeId, edit: Edit) -> NodeId {
        let address = self.journal.as_ref().map(|_| Address::of(&self.game, node));
        let shown = edit.apply(Arc::make_mut(&mut self.game), node);
        self.revision = Revision::fresh();
        if let Some((journal, address)) = self.journal.as_mut().zip(address) {
            journal.add(address, edit);
        }
        shown
    }
}
