//! A game with its one owner's knowledge of where it is stored.

use std::io::ErrorKind;

use super::edit::Edit;
use super::line::Line;
use super::my_games::MyGames;
use super::origin::{Opened, Origin};
use super::save::Saved;
use super::tree::{Revision, Tree};
use crate::game::NodeId;
use crate::record::own;
use crate::store::{Digest, Slot};

/// A game's file in My Games, which follows every change.
#[derive(Debug, Default)]
pub struct Filing {
    /// The file as we last read or wrote it, where that is known.
    pub seen: Option<Digest>,
    pub slot: Slot<Revision>,
}

/// It cannot be cloned, so that one game has one owner.
#[derive(Debug)]
pub struct Document {
    /// Its identity, and its file's name in My Games if it ever goes there.
    pub name: String,
    pub line: Line,
    pub filing: Option<Filing>,
    /// The user's own file, which changes only when they save.
    pub origin: Option<Origin>,
    /// The game as it was opened, or last saved whole by the user.
    pub(super) saved: Option<Revision>,
}

impl Document {
    pub fn new(name: String, line: Line) -> Self {
        Self { name, saved: Some(line.tree().revision()), line, filing: None, origin: None }
    }

    /// A game at its end, or a library at its start. One of My Games keeps its name.
    pub fn open(Opened { tree, origin }: Opened, name: String, my_games: &MyGames) -> Self {
        let mut document = Self::new(name, Line::new(tree));
        match origin.as_ref().and_then(|origin| Some((origin.name_in(&my_games.0)?, origin.seen))) {
            Some((name, seen)) => {
                document.name = name.into();
                document.filed(document.revision(), seen);
            }
            None => document.origin = origin,
        }
        if document.is_kept() || document.line.turns().iter().all(|turn| !turn.has_variations) {
            document.line.go_to(document.line.tip());
        }
        document
    }

    pub fn revision(&self) -> Revision {
        self.line.tree().revision()
    }

    /// Whether it belongs in My Games.
    pub fn is_kept(&self) -> bool {
        self.filing.is_some()
    }

    pub fn keep(&mut self) {
        self.filing.get_or_insert_default();
    }

    /// Whether it has edits that wait for the user to save them.
    pub fn is_modified(&self) -> bool {
        self.differs_from_saved() && (self.origin.is_some() || !self.is_kept())
    }

    pub(super) fn differs_from_saved(&self) -> bool {
        self.saved != Some(self.revision())
    }

    /// Whether My Games is behind.
    pub fn is_unfiled(&self) -> bool {
        self.filing.as_ref().is_some_and(|filing| !filing.slot.holds(&self.revision()))
    }

    /// Whether it has anything that is neither in My Games nor in a file of the user's.
    pub fn is_only_here(&self) -> bool {
        self.differs_from_saved() && (self.is_unfiled() || !self.is_kept() && !self.is_blank())
    }

    pub fn is_blank(&self) -> bool {
        let root = self.line.game().notes(NodeId::ROOT);
        !self.line.has_moves() && root.is_none_or(|notes| notes.comment.is_empty())
    }

    pub fn filing_fault(&self) -> Option<ErrorKind> {
        self.filing.as_ref()?.slot.fault()
    }

    /// Notes that its file in My Games holds `revision`.
    pub fn filed(&mut self, revision: Revision, seen: Option<Digest>) {
        self.filing = Some(Filing { seen, slot: Slot::holding(revision) });
    }

    /// Notes that the user has saved `revision`. A game of My Games stays there, and the file is a copy.
    pub fn was_saved(&mut self, revision: Revision, saved: &Saved, may_move: bool) {
        let moves = may_move && saved.is_whole && (self.origin.is_some() || !self.is_kept());
        if moves || saved.is_same_file {
            self.origin = Some(saved.origin.clone());
        }
        if saved.is_whole {
            self.saved = Some(revision);
        }
    }

    /// Takes another version of the game, at the same place in it.
    pub fn replace(&mut self, tree: Tree) {
        self.show(self.line.carried_to(tree));
    }

    /// Takes the version in the user's file, which it then follows afresh under a new `name`.
    pub fn reopen(&mut self, Opened { tree, origin }: Opened, name: String) {
        let line = self.line.carried_to(tree);
        *self = Self { origin, ..Self::new(name, line) };
    }

    /// Takes another state of the game, as undoing does. The helped mark never goes.
    pub fn show(&mut self, line: Line) {
        let was_helped = own::is_helped(self.line.game());
        self.line = line;
        if was_helped {
            self.mark_helped();
        }
    }

    pub fn mark_helped(&mut self) {
        if !own::is_helped(self.line.game()) {
            self.line.annotate(NodeId::ROOT, Edit::Own(own::Property::Helped));
        }
    }
}
