//! File choosers. The caller holds each one until it has answered.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use gtk::prelude::*;
use gtk::{FileChooserAction, FileChooserNative, gio};

use crate::i18n::gettext;
use crate::ui::controller::Controller;
use crate::ui::message::Outbox;

const RECORD_SUFFIXES: [&str; 10] =
    ["sgf", "psq", "rec", "lib", "pos", "sav", "rif", "pgn", "txt", "xml"];

pub fn choose_to_open(
    parent: &gtk::Window,
    outbox: &Outbox,
    chosen: impl Fn(&mut Controller, PathBuf) + Send + Sync + 'static,
) -> FileChooserNative {
    let chooser = FileChooserNative::new(
        Some(gettext("Open a Game Record")),
        Some(parent),
        FileChooserAction::Open,
        Some(gettext("Open")),
        Some(gettext("Cancel")),
    );
    let [records, all] = [gettext("Game Records"), gettext("All Files")].map(|name| {
        let filter = gtk::FileFilter::new();
        filter.set_name(Some(name));
        chooser.add_filter(&filter);
        filter
    });
    RECORD_SUFFIXES.iter().for_each(|suffix| records.add_suffix(suffix));
    all.add_pattern("*");
    show(chooser, outbox, chosen)
}

pub fn choose_engine(
    parent: &gtk::Window,
    outbox: &Outbox,
    chosen: impl Fn(&mut Controller, PathBuf) + Send + Sync + 'static,
) -> FileChooserNative {
    let (title, add, cancel) =
        (gettext("Choose a Gomocup Engine"), gettext("Add"), gettext("Cancel"));
    show(
        FileChooserNative::new(
            Some(title),
            Some(parent),
            FileChooserAction::Open,
            Some(add),
            Some(cancel),
        ),
        outbox,
        chosen,
    )
}

pub fn choose_to_save(
    parent: &gtk::Window,
    outbox: &Outbox,
    title: &str,
    suggestion: &Path,
    chosen: impl Fn(&mut Controller, PathBuf) + Send + Sync + 'static,
) -> FileChooserNative {
    let chooser = FileChooserNative::new(
        Some(title),
        Some(parent),
        FileChooserAction::Save,
        Some(gettext("Save")),
        Some(gettext("Cancel")),
    );
    if let Some(folder) = suggestion.parent().filter(|folder| folder.is_absolute()) {
        // If the folder has gone, the chooser's own will do.
        chooser.set_current_folder(Some(&gio::File::for_path(folder))).ok();
    }
    chooser.set_current_name(&suggestion.file_name().unwrap_or_default().to_string_lossy());
    show(chooser, outbox, chosen)
}

fn show(
    chooser: FileChooserNative,
    outbox: &Outbox,
    chosen: impl Fn(&mut Controller, PathBuf) + Send + Sync + 'static,
) -> FileChooserNative {
    let (outbox, chosen) = (outbox.clone(), Arc::new(chosen));
    chooser.connect_response(move |chooser, response| {
        if let Some(path) =
            (response == gtk::ResponseType::Accept).then(|| chooser.file()?.path()).flatten()
        {
            let chosen = chosen.clone();
            outbox.call(move |controller| chosen(controller, path));
        }
    });
    chooser.set_modal(true);
    chooser.show();
    chooser
}
