//! Careful reading and writing of one file.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

use crate::record::text;

/// Why a file that exists cannot be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unusable {
    Damaged,
    /// A later release wrote it.
    Newer,
}

/// Parses a text file of at most `limit` bytes. A missing file is `None`.
pub fn load<T>(
    path: &Path,
    limit: u64,
    parse: impl FnOnce(&str) -> Result<T, Unusable>,
) -> Result<Option<T>, Unusable> {
    match fs::metadata(path) {
        // Nothing is there, or nothing can be: the first save will say why.
        Err(_) => Ok(None),
        Ok(metadata) if !metadata.is_file() || metadata.len() > limit => Err(Unusable::Damaged),
        Ok(_) => {
            let mut bytes = Vec::new();
            File::open(path)
                .and_then(|mut file| file.read_to_end(&mut bytes))
                .map_err(|_| Unusable::Damaged)?;
            parse(&text::decode(&bytes)).map(Some)
        }
    }
}

/// Parses a JSON object whose `version` field is at most `version`.
pub fn parse_json<T: serde::de::DeserializeOwned>(text: &str, version: u64) -> Result<T, Unusable> {
    let json: serde_json::Value = serde_json::from_str(text).map_err(|_| Unusable::Damaged)?;
    if json["version"].as_u64().ok_or(Unusable::Damaged)? > version {
        return Err(Unusable::Newer);
    }
    serde_json::from_value(json).map_err(|_| Unusable::Damaged)
}

/// Renames a file to the first free `NAME.kept-N`, and returns that path.
pub fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let numbered = |number: u32| {
        let mut name = path.as_os_str().to_owned();
        name.push(format!(".kept-{number}"));
        PathBuf::from(name)
    };
    let free = (1..)
        .map(numbered)
        .find(|path| path.symlink_metadata().is_err())
        .ok_or(ErrorKind::AlreadyExists)?;
    fs::rename(path, &free)?;
    Ok(free)
}

/// Replaces a file whole or not at all. A link is followed, and permissions are kept.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let folder = path.parent().ok_or(ErrorKind::IsADirectory)?;
    let permissions = fs::metadata(&path).map(|old| old.permissions()).ok();
    if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
        return Err(ErrorKind::PermissionDenied.into());
    }
    let mut file = tempfile::Builder::new()
        .permissions(permissions.unwrap_or(fs::Permissions::from_mode(0o666)))
        .tempfile_in(folder)?;
    file.write_all(bytes)?;
    file.as_file().sync_data()?;
    file.persist(&path)?;
    Ok(())
}
