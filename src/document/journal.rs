//! A large tree as the bytes that it was read from and the edits since.

use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::edit::Edit;
use crate::game::{Game, NodeId, Rule};
use crate::record::{self, Encoding, Hints};
use crate::store::Digest;

/// A node by the variation taken at each step from the root. Unlike an id, it outlasts the process.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Address(Vec<usize>);

impl Address {
    /// A node that has been removed gets the address of its nearest ancestor that has not.
    pub fn of(game: &Game, node: NodeId) -> Self {
        let path = game.path(node);
        let rank = |pair: &[NodeId]| game.children(pair[0]).position(|child| child == pair[1]);
        Self(path.windows(2).map_while(rank).collect())
    }

    pub fn find(&self, game: &Game) -> Option<NodeId> {
        self.0.iter().try_fold(NodeId::ROOT, |node, &rank| game.children(node).nth(rank))
    }
}

/// A record's bytes. They are stored in a file of their own, named after their digest.
#[derive(Clone, Default)]
pub struct Bytes(pub Arc<Vec<u8>>);

/// The digest beside them tells them apart.
impl PartialEq for Bytes {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl fmt::Debug for Bytes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} bytes", self.0.len())
    }
}

/// All that it takes to read a game again as it was first read.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Base {
    #[serde(skip)]
    pub bytes: Bytes,
    pub digest: Digest,
    /// The file's name, which can decide the format.
    pub name: String,
    pub encoding: Option<Encoding>,
    /// Which game of the record.
    pub index: usize,
    pub rule: Option<Rule>,
}

impl Base {
    pub(super) fn read(&self) -> Option<Game> {
        let hints = Hints { name: self.name.clone().into(), encoding: self.encoding, size: None };
        let mut game =
            record::read(&self.bytes.0, &hints).ok()?.games.into_iter().nth(self.index)?;
        game.set_rule(self.rule);
        Some(game)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Journal {
    pub base: Base,
    pub edits: Vec<(Address, Edit)>,
}

impl Journal {
    pub(super) fn add(&mut self, address: Address, edit: Edit) {
        // Each key that is typed into a comment replaces the whole of it.
        let is_comment = |edit: &Edit| matches!(edit, Edit::Comment(_));
        self.edits.pop_if(|(at, last)| *at == address && is_comment(last) && is_comment(&edit));
        self.edits.push((address, edit));
    }
}
