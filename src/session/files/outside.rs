//! What to do when another program changes a file: reload if we have no edits, and else keep both.

use std::path::PathBuf;

use super::ledger::Checking;
use super::task::{Entry, Task, Ticket};
use crate::document::{Filing, Found, Revision, Theirs};
use crate::session::event::{Event, FileEvent};
use crate::session::help::Help;
use crate::session::state::Session;

impl Session {
    /// The files of the game on the board. [`FileCommand::Check`] is due when one of them changes.
    ///
    /// [`FileCommand::Check`]: crate::session::FileCommand::Check
    pub fn watched_files(&self) -> Vec<PathBuf> {
        let Some(document) = self.mode.document() else { return Vec::new() };
        let kept = document.is_kept().then(|| self.ledger.my_games().path(&document.name));
        kept.into_iter().chain(document.origin.iter().map(|origin| origin.path.clone())).collect()
    }

    /// Each game is compared with its files as it comes onto the board, and never during a write.
    pub(super) fn check_task(&mut self) -> Option<Task> {
        let Some(document) = self.mode.document() else {
            self.ledger.checking = Checking::Due;
            return None;
        };
        let (ledger, filing) = (&mut self.ledger, document.filing.as_ref());
        if matches!(&ledger.checking, Checking::Begun(name, _) if *name == document.name)
            || filing.is_some_and(|filing| filing.slot.is_busy())
            || ledger.trash.contains_key(&document.name)
            || !ledger.saves.is_empty()
        {
            return None;
        }
        let (ticket, name, tree) = (ledger.ticket(), document.name.clone(), document.line.tree());
        ledger.checking = Checking::Begun(name.clone(), ticket);
        let entry = Entry { name, tree: tree.clone(), seen: filing.and_then(|filing| filing.seen) };
        Some(Task::Check {
            ticket,
            my_games: ledger.my_games(),
            entry,
            origin: document.origin.clone(),
        })
    }

    /// `revision` is the one that was compared.
    pub(super) fn checked(
        &mut self,
        ticket: Ticket,
        revision: Revision,
        kept: Found,
        origin: Found,
    ) -> Vec<Event> {
        let Some(name) = self.mode.document().map(|document| document.name.clone()) else {
            return Vec::new();
        };
        let is_wanted = self.ledger.checking == Checking::Begun(name.clone(), ticket);
        let Some(owner) = self.mode.owner_mut().filter(|_| is_wanted) else { return Vec::new() };
        let document = owner.document_mut();
        match kept {
            Found::Equal(digest) => document.filed(revision, Some(digest)),
            Found::Older(digest) => {
                document.filing = Some(Filing { seen: Some(digest), ..Filing::default() })
            }
            Found::Changed(theirs) if document.revision() == revision => {
                self.ledger.checking = Checking::Due;
                return self.kept_file_changed(&name, Found::Changed(theirs));
            }
            // Half a file may yet become whole, and our next write compares again.
            Found::Unchanged | Found::Unusable | Found::Changed(_) => {}
        }
        self.own_file_checked(origin)
    }

    /// A game of My Games is never left waiting for an answer: ours takes a new name at once.
    pub(super) fn kept_file_changed(&mut self, name: &str, found: Found) -> Vec<Event> {
        let is_shown = self.mode.document().is_some_and(|document| document.name == name);
        let fresh = (self.stamp)().name;
        let Some(owner) = self.owner_of(name) else { return Vec::new() };
        let has_edits = !owner.document().is_kept() || owner.document().is_unfiled();
        match found {
            Found::Changed(theirs) if !has_edits || theirs.includes_ours => {
                let Theirs { opened, .. } = *theirs;
                let revision = opened.tree.revision();
                owner.reload(opened.tree);
                owner.document_mut().filed(revision, opened.origin.and_then(|origin| origin.seen));
                if is_shown { self.reloaded() } else { Vec::new() }
            }
            Found::Changed(_) | Found::Unusable => {
                let document = owner.document_mut();
                (document.name, document.filing) = (fresh, Some(Filing::default()));
                vec![FileEvent::Forked { theirs: name.into() }.into()]
            }
            Found::Unchanged | Found::Equal(_) | Found::Older(_) => Vec::new(),
        }
    }

    fn own_file_checked(&mut self, found: Found) -> Vec<Event> {
        let Some(study) = self.mode.study_mut() else { return Vec::new() };
        let document = study.subject.document_mut();
        let has_edits = document.is_modified() || document.is_unfiled();
        let Some(origin) = &mut document.origin else { return Vec::new() };
        match found {
            Found::Equal(digest) | Found::Older(digest) => origin.seen = Some(digest),
            Found::Changed(theirs) if has_edits => {
                let seen = theirs.opened.origin.and_then(|origin| origin.seen);
                if std::mem::replace(&mut self.ledger.asked_about, seen) != seen {
                    return vec![FileEvent::Conflict(origin.path.clone()).into()];
                }
            }
            Found::Changed(theirs) => {
                document.reopen(theirs.opened, (self.stamp)().name);
                study.start_afresh();
                return self.reloaded();
            }
            Found::Unchanged | Found::Unusable => {}
        }
        Vec::new()
    }

    fn reloaded(&mut self) -> Vec<Event> {
        self.mode.help_mut().into_iter().for_each(|help| *help = Help::None);
        vec![Event::Moved, FileEvent::Reloaded.into()]
    }
}
