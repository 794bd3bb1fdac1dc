//! The file that a game came from, and reading one.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::journal::{Base, Bytes};
use super::tree::Tree;
use crate::game::{Game, Rule};
use crate::record::{self, Cause, Encoding, Format, Hints, ReadError, Warning, own};
use crate::store::{Digest, Disk};

/// With more nodes than this, or alone in more bytes, a game is too slow to write at every edit.
const LARGE_NODES: usize = 50_000;
const LARGE_BYTES: usize = if cfg!(test) { 2_000 } else { 1 << 20 };

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Origin {
    #[serde(with = "any_path")]
    pub path: PathBuf,
    pub format: Format,
    pub encoding: Option<Encoding>,
    /// For a game of a collection: its [`fingerprint`] as it is in the file, which finds it there again.
    pub member: Option<u32>,
    /// Which game of the file it was.
    #[serde(default)]
    pub index: usize,
    /// Part of the file could not be read.
    pub is_partial: bool,
    /// The file as we last read or wrote it, where that is known.
    pub seen: Option<Digest>,
}

impl Origin {
    /// Whether Save can write the file again as what it is.
    pub fn can_save(&self) -> bool {
        Format::for_writing(&self.path) == Some(self.format)
            && (self.member.is_none() || self.format == Format::Sgf)
    }

    /// Whether the game is all that the file holds.
    pub(super) fn is_whole_file(&self) -> bool {
        self.member.is_none() && !self.is_partial
    }

    /// The game's name in My Games, if the file is in `folder` and can be written there at every change.
    pub fn name_in(&self, folder: &Path) -> Option<&str> {
        let is_ours = self.path.parent() == Some(folder)
            && self.format == Format::Sgf
            && self.can_save()
            && self.is_whole_file();
        self.path.file_name()?.to_str().filter(|_| is_ours)
    }
}

pub(super) fn fingerprint(game: &Game) -> u32 {
    own::stable_hash(&record::to_fixed_sgf(game))
}

/// A game that was read. Pasted text has no origin.
#[derive(Clone, Debug, PartialEq)]
pub struct Opened {
    pub tree: Tree,
    pub origin: Option<Origin>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Contents {
    /// At least one.
    pub games: Vec<Opened>,
    pub warnings: Vec<Warning>,
}

impl Contents {
    pub fn of_file(
        disk: &dyn Disk,
        path: &Path,
        encoding: Option<Encoding>,
    ) -> Result<Self, ReadError> {
        let bytes = disk.read(path, record::MAX_BYTES).map_err(|error| match error.kind() {
            ErrorKind::FileTooLarge => Cause::TooLarge,
            kind => Cause::Io(kind),
        })?;
        Self::of_bytes(bytes, Some(path), encoding, None)
    }

    /// `rule` is for a bare move list.
    pub fn of_text(text: String, rule: Option<Rule>) -> Result<Self, ReadError> {
        Self::of_bytes(text.into(), None, Some(Encoding::UTF_8), rule)
    }

    pub(super) fn of_bytes(
        bytes: Vec<u8>,
        path: Option<&Path>,
        encoding: Option<Encoding>,
        rule: Option<Rule>,
    ) -> Result<Self, ReadError> {
        let name = path.and_then(Path::file_name).unwrap_or_default().to_string_lossy();
        let record = record::read(&bytes, &Hints { name: (*name).into(), encoding, size: None })?;
        let (format, is_partial, is_alone) =
            (record.format, record.is_partial(), record.games.len() == 1);
        let (digest, bytes) = (Digest::of(&bytes), Bytes(Arc::new(bytes)));
        let open = |(index, mut game): (usize, Game)| {
            // Only SGF collections are ever written again, and a database is too large to hash.
            let member =
                (!is_alone).then(|| if format == Format::Sgf { fingerprint(&game) } else { 0 });
            // RenLib knows no other rule.
            let rule =
                game.stated_rule().or(rule).or((format == Format::Lib).then_some(Rule::Renju));
            game.set_rule(rule);
            let tree = if game.weight() > LARGE_NODES || is_alone && bytes.0.len() > LARGE_BYTES {
                let (bytes, name) = (bytes.clone(), name.to_string());
                Tree::large(game, Base { bytes, digest, name, encoding, index, rule })
            } else {
                Tree::new(game)
            };
            let origin = |path: &Path| {
                let (path, seen) = (path.into(), Some(digest));
                Origin { path, format, encoding, member, index, is_partial, seen }
            };
            Opened { tree, origin: path.map(origin) }
        };
        let games = record.games.into_iter().enumerate().map(open).collect();
        Ok(Self { games, warnings: record.warnings })
    }
}

/// A path as bytes, since a file's name need not be UTF-8.
mod any_path {
    use std::ffi::OsString;
    use std::os::unix::ffi::{OsStrExt, OsStringExt};
    use std::path::{Path, PathBuf};

    use serde::{Deserialize, Deserializer, Serializer};

    #[derive(Deserialize)]
    #[serde(untagged)]
    enum Stored {
        Text(PathBuf),
        Bytes(Vec<u8>),
    }

    pub fn serialize<S: Serializer>(path: &Path, serializer: S) -> Result<S::Ok, S::Error> {
        match path.to_str() {
            Some(text) => serializer.serialize_str(text),
            None => serializer.serialize_bytes(path.as_os_str().as_bytes()),
        }
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<PathBuf, D::Error> {
        Ok(match Stored::deserialize(deserializer)? {
            Stored::Text(path) => path,
            Stored::Bytes(bytes) => OsString::from_vec(bytes).into(),
        })
    }
}
