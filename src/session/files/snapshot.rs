//! `current-game.json`: all that the next launch needs besides My Games.

use std::collections::BTreeMap;
use std::io;
use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::document::StoredDocument;
use crate::session::play::{Seats, StoredMatch};
use crate::store::{self, Destination, Disk};

pub const VERSION: u64 = 2;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Board {
    Play(StoredMatch),
    StudiedMatch(StoredMatch),
    Study(StoredDocument),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Snapshot {
    pub version: u64,
    /// The names and score for the next match.
    pub seats: Seats,
    /// With none, the launch shows the set-up.
    pub board: Option<Board>,
    pub suspended_match: Option<StoredMatch>,
    pub suspended_study: Option<StoredDocument>,
    /// Games that have yet to reach My Games.
    pub unfiled: Vec<StoredDocument>,
    /// Games that have yet to be deleted (`true`) or brought back.
    pub trash: BTreeMap<String, bool>,
}

impl Snapshot {
    pub fn empty(seats: Seats) -> Self {
        Self {
            version: VERSION,
            seats,
            board: None,
            suspended_match: None,
            suspended_study: None,
            unfiled: Vec::new(),
            trash: BTreeMap::new(),
        }
    }

    pub fn documents(&self) -> impl Iterator<Item = &StoredDocument> {
        let on_board = self.board.iter().map(|board| match board {
            Board::Play(game) | Board::StudiedMatch(game) => &game.document,
            Board::Study(document) => document,
        });
        let suspended = self.suspended_match.iter().map(|game| &game.document);
        on_board.chain(suspended).chain(&self.suspended_study).chain(&self.unfiled)
    }

    /// Writes the large records that it builds on first, and removes those that it does not last.
    pub fn write(
        &self,
        disk: &dyn Disk,
        destination: &Destination,
        bases: &Path,
    ) -> io::Result<()> {
        let needed = self.documents().map(|document| document.write_base(disk, bases));
        let needed: Vec<_> = needed.collect::<io::Result<_>>()?;
        destination.write(disk, &serde_json::to_vec(self)?)?;
        // A file that was set aside may still need its own.
        if !store::has_been_set_aside(disk, &destination.path) {
            let present = disk.list(bases).into_iter().map(|name| Some(bases.join(name)));
            // What cannot go now is tried again at the next write.
            present
                .filter(|path| !needed.contains(path))
                .flatten()
                .for_each(|path| _ = disk.remove(&path));
        }
        Ok(())
    }
}
