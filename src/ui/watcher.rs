//! Has the session look at its game's files whenever something happens to them.

use std::path::{Path, PathBuf};

use gtk::gio::{self, FileMonitorEvent};
use gtk::prelude::*;

use super::message::Outbox;
use crate::session::FileCommand;

pub struct Watcher {
    outbox: Outbox,
    paths: Vec<PathBuf>,
    monitors: Vec<gio::FileMonitor>,
}

impl Watcher {
    pub fn new(outbox: &Outbox) -> Self {
        Self { outbox: outbox.clone(), paths: Vec::new(), monitors: Vec::new() }
    }

    pub fn follow(&mut self, paths: Vec<PathBuf>) {
        if paths != self.paths {
            self.monitors.iter().for_each(|monitor| _ = monitor.cancel());
            self.monitors = paths.iter().filter_map(|path| self.watch(path)).collect();
            self.paths = paths;
        }
    }

    /// A file that cannot be watched is still compared before it is written.
    fn watch(&self, path: &Path) -> Option<gio::FileMonitor> {
        let file = gio::File::for_path(path);
        let monitor =
            file.monitor_file(gio::FileMonitorFlags::NONE, gio::Cancellable::NONE).ok()?;
        let outbox = self.outbox.clone();
        monitor.connect_changed(move |_, _, _, event| {
            // A file that is replaced whole gets this hint too.
            if event == FileMonitorEvent::ChangesDoneHint {
                outbox.send(FileCommand::Check);
            }
        });
        Some(monitor)
    }
}
