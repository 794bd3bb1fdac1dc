//! Where a game lives, and saving it there.

use std::io;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::write_atomically;
use crate::game::Game;
use crate::record::{self, Encoding, Format, Hints, Loss, WriteError};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Home {
    #[default]
    Nowhere,
    /// In My Games under this file name, and saved there at every change.
    Library(String),
    /// In the user's own file, which changes only when they save.
    File(Origin),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Origin {
    #[serde(with = "any_path")]
    pub path: PathBuf,
    pub format: Format,
    pub encoding: Option<Encoding>,
    /// For a game of a collection: its [`fingerprint`] as it is in the file, which finds it there again.
    pub member: Option<u32>,
    /// Part of the file could not be read.
    pub is_partial: bool,
}

impl Origin {
    /// Whether Save can write the file again as what it is.
    pub fn can_save(&self) -> bool {
        Format::for_writing(&self.path) == Some(self.format)
            && (self.member.is_none() || self.format == Format::Sgf)
    }
}

pub fn fingerprint(game: &Game) -> u32 {
    stable_hash(&record::to_sgf(game))
}

/// A hash for stored files, which must never change (FNV-1a).
pub fn stable_hash(text: &str) -> u32 {
    text.bytes().fold(0x811C_9DC5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}

/// Why a game was not saved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unsaved {
    /// The user must first agree to leave these out.
    WouldLose(Vec<Loss>),
    /// The user must first agree to replace a file that held more than was read.
    WouldReplacePartial,
    /// The collection on disk is no longer the one that was opened.
    CollectionChanged,
    Format(WriteError),
    Io(io::ErrorKind),
}

/// Writes `game` to `path`. The other games of the collection that it came from stay in that file.
/// The answer is the game's new home, unless the format left something out.
pub fn save_file(
    game: &Game,
    origin: Option<&Origin>,
    path: &Path,
    is_agreed: bool,
) -> Result<Option<Origin>, Unsaved> {
    let format = Format::for_writing(path).ok_or(Unsaved::Format(WriteError::ReadOnly))?;
    let is_same = |origin: &&Origin| {
        origin.path.canonicalize().is_ok_and(|old| path.canonicalize().is_ok_and(|new| old == new))
    };
    let origin = origin.filter(is_same);
    if origin.is_some_and(|origin| origin.is_partial) && !is_agreed {
        return Err(Unsaved::WouldReplacePartial);
    }
    let member = origin.and_then(|origin| origin.member);
    let written = match origin.zip(member) {
        Some((origin, member)) => record::write(&collection_with(game, origin, member)?, format),
        None => record::write(std::slice::from_ref(game), format),
    };
    let written = written.map_err(Unsaved::Format)?;
    if !written.losses.is_empty() && !is_agreed {
        return Err(Unsaved::WouldLose(written.losses));
    }
    write_atomically(path, &written.bytes).map_err(|error| Unsaved::Io(error.kind()))?;
    let is_whole = written.losses.iter().all(|&loss| loss == Loss::Details);
    Ok(is_whole.then(|| Origin {
        path: path.into(),
        format,
        encoding: None,
        member: member.map(|_| fingerprint(game)),
        is_partial: false,
    }))
}

fn collection_with(game: &Game, origin: &Origin, member: u32) -> Result<Vec<Game>, Unsaved> {
    let record =
        record::read_file(&origin.path, &Hints { encoding: origin.encoding, ..Hints::default() });
    let mut games = record.map_err(|_| Unsaved::CollectionChanged)?.games;
    *games
        .iter_mut()
        .find(|other| fingerprint(other) == member)
        .ok_or(Unsaved::CollectionChanged)? = game.clone();
    Ok(games)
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
