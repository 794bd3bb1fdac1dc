//! A document as `current-game.json` holds it.

use std::io;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::journal::{Address, Base, Bytes, Journal};
use super::line::Line;
use super::origin::{Contents, Origin};
use super::owned::{Document, Filing};
use super::tree::Tree;
use crate::game::NodeId;
use crate::record::{self, Warning};
use crate::store::{Digest, Disk, Slot};

/// Making one is quick: the tree becomes text only when it is serialised.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StoredDocument {
    pub name: String,
    pub record: StoredTree,
    pub cursor: Address,
    pub tip: Address,
    pub filing: Option<StoredFiling>,
    pub origin: Option<Origin>,
    pub is_saved: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct StoredFiling {
    pub seen: Option<Digest>,
    pub is_filed: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum StoredTree {
    Sgf(Sgf),
    Journal(Journal),
}

/// A tree that is serialised as its SGF.
#[derive(Clone, Debug, PartialEq)]
pub struct Sgf(pub Tree);

impl Serialize for Sgf {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&record::to_sgf(self.0.game()))
    }
}

impl<'de> Deserialize<'de> for Sgf {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let read = Contents::of_text(String::deserialize(deserializer)?, None).ok();
        let whole = read.filter(|read| !read.warnings.contains(&Warning::Truncated));
        let game = whole.and_then(|mut read| read.games.pop());
        game.map(|game| Self(game.tree)).ok_or(de::Error::custom("no whole game"))
    }
}

impl StoredDocument {
    pub fn of(document: &Document) -> Self {
        let (line, tree) = (&document.line, document.line.tree());
        let filing = |filing: &Filing| StoredFiling {
            seen: filing.seen,
            is_filed: filing.slot.written() == Some(&tree.revision()),
        };
        let whole = || StoredTree::Sgf(Sgf(tree.clone()));
        Self {
            name: document.name.clone(),
            record: tree.journal().cloned().map_or_else(whole, StoredTree::Journal),
            cursor: Address::of(line.game(), line.cursor()),
            tip: Address::of(line.game(), line.tip()),
            filing: document.filing.as_ref().map(filing),
            origin: document.origin.clone(),
            is_saved: !document.differs_from_saved(),
        }
    }

    /// `bases` is the folder with the bytes of large records.
    pub fn restore(self, disk: &dyn Disk, bases: &Path) -> Option<Document> {
        let tree = match self.record {
            StoredTree::Sgf(Sgf(tree)) => tree,
            StoredTree::Journal(journal) => replay(journal, disk, bases)?,
        };
        let (game, revision) = (tree.game(), tree.revision());
        let (cursor, tip): (NodeId, _) = (self.cursor.find(game)?, self.tip.find(game)?);
        let filing = |StoredFiling { seen, is_filed }| Filing {
            seen,
            slot: if is_filed { Slot::holding(revision) } else { Slot::default() },
        };
        game.path(tip).contains(&cursor).then(|| Document {
            name: self.name,
            line: Line::at(tree.clone(), cursor, tip),
            filing: self.filing.map(filing),
            origin: self.origin,
            saved: self.is_saved.then_some(revision),
        })
    }

    /// Writes the bytes that its journal builds on, if it has one, and returns their file.
    pub fn write_base(&self, disk: &dyn Disk, bases: &Path) -> io::Result<Option<PathBuf>> {
        let StoredTree::Journal(Journal { base, .. }) = &self.record else { return Ok(None) };
        let path = base_path(base, bases);
        if !disk.exists(&path) {
            disk.write_own(&path, &base.bytes.0)?;
        }
        Ok(Some(path))
    }
}

fn base_path(base: &Base, bases: &Path) -> PathBuf {
    bases.join(format!("{:016x}", base.digest.0))
}

fn replay(Journal { mut base, edits }: Journal, disk: &dyn Disk, bases: &Path) -> Option<Tree> {
    let bytes = disk.read(&base_path(&base, bases), record::MAX_BYTES).ok();
    base.bytes = Bytes(bytes.filter(|bytes| Digest::of(bytes) == base.digest)?.into());
    let mut tree = Tree::large(base.read()?, base);
    for (address, edit) in edits {
        let node = address.find(tree.game()).filter(|_| edit.fits(tree.game()))?;
        tree.edit(node, edit);
    }
    Some(tree)
}
