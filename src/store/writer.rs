//! The one thread that writes files, so that the window never waits for a disk.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError, mpsc};
use std::{fs, thread};

use super::{Notice, write_atomically};

/// A step on the writing thread, which remembers whether a failure was already reported.
type Job = Box<dyn FnOnce(&mut bool) + Send>;

pub struct Writer {
    jobs: mpsc::Sender<Job>,
    protected: Vec<PathBuf>,
    /// The writes waiting for each file. Only the last of them is worth doing.
    waiting: Arc<Mutex<HashMap<PathBuf, usize>>>,
}

impl Writer {
    pub fn start() -> Self {
        let (jobs, queue) = mpsc::channel::<Job>();
        thread::spawn(move || {
            let mut has_failed = false;
            queue.into_iter().for_each(|job| job(&mut has_failed));
        });
        Self { jobs, protected: Vec::new(), waiting: Arc::default() }
    }

    /// Leaves `path` alone from now on. The caller has told the user.
    pub fn protect(&mut self, path: &Path) {
        self.protected.push(path.into());
        self.queue(|has_failed| *has_failed = true);
    }

    pub fn write(
        &self,
        path: PathBuf,
        bytes: impl FnOnce() -> Vec<u8> + Send + 'static,
        done: impl FnOnce(Option<Notice>) + Send + 'static,
    ) {
        if self.protected.contains(&path) {
            return done(None);
        }
        let waiting = self.waiting.clone();
        count_waiting(&waiting, &path, 1);
        self.queue(move |has_failed| {
            if count_waiting(&waiting, &path, -1) > 0 {
                return done(None);
            }
            let written = path
                .parent()
                .map_or(Ok(()), fs::create_dir_all)
                .and_then(|()| write_atomically(&path, &bytes()));
            let news = written.err().filter(|_| !std::mem::replace(has_failed, true));
            done(news.map(|error| Notice::CannotSave { path, cause: error.kind() }));
        });
    }

    pub fn flush(&self) {
        let (reached, wait) = mpsc::channel::<()>();
        self.queue(move |_| drop(reached));
        // The channel closes when the job has run.
        wait.recv().ok();
    }

    pub fn queue(&self, job: impl FnOnce(&mut bool) + Send + 'static) {
        // The thread lives as long as the sender does.
        self.jobs.send(Box::new(job)).ok();
    }
}

fn count_waiting(waiting: &Mutex<HashMap<PathBuf, usize>>, path: &Path, change: isize) -> usize {
    let mut waiting = waiting.lock().unwrap_or_else(PoisonError::into_inner);
    let count = waiting.entry(path.into()).or_default();
    *count = count.saturating_add_signed(change);
    *count
}
