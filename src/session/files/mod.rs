//! Everything that the session has to do with files. It decides here, and [`Task`]s wait for the disk.
//!
//! Saving follows from what changed: each file has a slot that knows what it holds, and whatever
//! differs from that is due. No write replaces what we have not seen.

mod commands;
mod launch;
mod ledger;
mod outside;
mod saving;
mod snapshot;
mod task;
mod version_1;

pub use commands::Opening;
pub use launch::peek_settings;
pub use ledger::{Exit, Ledger};
pub use task::Done;
#[cfg(test)]
pub use task::Task;
