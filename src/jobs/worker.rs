//! Background work that can be cancelled.

use std::sync::mpsc;
use std::thread::{self, JoinHandle};

use crate::engine::Cancel;

type Job<State> = Box<dyn FnOnce(&mut State) + Send>;

/// A thread that keeps a `State` and does one job at a time. A new job cancels the one before.
pub struct Worker<State> {
    thread: Option<(mpsc::Sender<Job<State>>, JoinHandle<()>)>,
    cancel: Cancel,
}

impl<State> Default for Worker<State> {
    fn default() -> Self {
        Self { thread: None, cancel: Cancel::default() }
    }
}

impl<State: Default + 'static> Worker<State> {
    pub fn start(&mut self, job: impl FnOnce(&mut State, &Cancel) + Send + 'static) {
        self.stop();
        let cancel = self.cancel.clone();
        let (jobs, _) = self.thread.get_or_insert_with(|| {
            let (jobs, queue) = mpsc::channel::<Job<State>>();
            let work = move || {
                let mut state = State::default();
                queue.into_iter().for_each(|job| job(&mut state));
            };
            (jobs, thread::spawn(work))
        });
        // The thread lives as long as the sender does.
        jobs.send(Box::new(move |state| job(state, &cancel))).ok();
    }
}

impl<State> Worker<State> {
    pub fn stop(&mut self) {
        std::mem::take(&mut self.cancel).cancel();
    }
}

impl<State> Drop for Worker<State> {
    /// Waits for the state to be dropped, since it may own an outside engine's process.
    fn drop(&mut self) {
        self.stop();
        if let Some((jobs, thread)) = self.thread.take() {
            drop(jobs);
            thread.join().ok();
        }
    }
}
