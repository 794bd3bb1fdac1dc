//! Recent files, in the desktop's own list, which follows its privacy setting.

use std::path::{Path, PathBuf};

use gtk::gio;
use gtk::prelude::*;

use crate::record::Format;

const APP_NAME: &str = "wuziqi";
const MOST: usize = 8;

pub fn add(path: &Path, format: Format) {
    let mime_type = match format {
        Format::Sgf => "application/x-gomoku-sgf",
        Format::Lib => "application/x-renlib",
        Format::Psq => "application/x-piskvork-psq",
        Format::Rif => "application/x-renjunet-rif+xml",
        Format::Pos => "application/octet-stream",
        _ => "text/plain",
    };
    let data = gtk::RecentData::new(None, None, mime_type, APP_NAME, "wuziqi %u", &[], false);
    gtk::RecentManager::default().add_full(&gio::File::for_path(path).uri(), &data);
}

/// Newest first.
pub fn files() -> Vec<(String, PathBuf)> {
    let mut items = gtk::RecentManager::default().items();
    items.retain(|item| item.has_application(APP_NAME));
    items.sort_by_key(|item| std::cmp::Reverse(item.modified()));
    items
        .iter()
        .filter_map(|item| Some((item.uri().into(), gio::File::for_uri(&item.uri()).path()?)))
        .take(MOST)
        .collect()
}
