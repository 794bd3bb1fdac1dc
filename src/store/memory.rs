//! A disk for tests, on which any folder or file can refuse to be written.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::ffi::OsString;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::Disk;

#[derive(Default)]
pub struct MemoryDisk {
    pub files: RefCell<BTreeMap<PathBuf, Vec<u8>>>,
    /// Nothing at or below these paths can change.
    pub full: Vec<PathBuf>,
}

impl MemoryDisk {
    /// Writes as another program would, whom a full disk does not stop.
    pub fn put(&self, path: impl Into<PathBuf>, bytes: impl Into<Vec<u8>>) {
        self.files.borrow_mut().insert(path.into(), bytes.into());
    }

    pub fn text(&self, path: impl AsRef<Path>) -> String {
        String::from_utf8_lossy(&self.files.borrow()[path.as_ref()]).into()
    }

    fn check(&self, path: &Path) -> io::Result<()> {
        match self.full.iter().any(|full| path.starts_with(full)) {
            true => Err(ErrorKind::StorageFull.into()),
            false => Ok(()),
        }
    }
}

impl Disk for MemoryDisk {
    fn read(&self, path: &Path, limit: u64) -> io::Result<Vec<u8>> {
        let bytes = self.files.borrow().get(path).cloned().ok_or(ErrorKind::NotFound)?;
        if bytes.len() as u64 > limit { Err(ErrorKind::FileTooLarge.into()) } else { Ok(bytes) }
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        self.check(path).map(|()| self.put(path, bytes))
    }

    fn make_folder(&self, _: &Path) -> io::Result<()> {
        Ok(())
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        self.write(to, &self.read(from, u64::MAX)?)?;
        self.files.borrow_mut().remove(from);
        Ok(())
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        self.check(path)?;
        self.files.borrow_mut().remove(path).map(drop).ok_or(ErrorKind::NotFound.into())
    }

    fn list(&self, folder: &Path) -> Vec<OsString> {
        let files = self.files.borrow();
        let inside = files.keys().filter(|path| path.parent() == Some(folder));
        inside.filter_map(|path| path.file_name().map(OsString::from)).collect()
    }

    fn exists(&self, path: &Path) -> bool {
        self.files.borrow().contains_key(path)
    }

    fn is_file(&self, path: &Path) -> bool {
        self.exists(path)
    }

    fn is_same(&self, a: &Path, b: &Path) -> bool {
        a == b
    }
}
