//! The questions that keep a file or an edit from being lost.

use std::io::ErrorKind;
use std::path::PathBuf;

use adw::prelude::*;

use super::frame::{Answer, notice, question};
use crate::document::{Consent, Unsaved};
use crate::i18n::{fill, gettext};
use crate::session::FileCommand;
use crate::ui::action::WindowAction;
use crate::ui::message::Outbox;
use crate::ui::words;

fn save_as() -> Answer {
    Answer(WindowAction::SaveAs.title().into(), WindowAction::SaveAs.into())
}

/// `consent` is what the user has agreed to so far.
pub fn not_saved(
    parent: &gtk::Window,
    outbox: &Outbox,
    path: PathBuf,
    consent: Consent,
    why: &Unsaved,
) -> gtk::Window {
    let (name, body) = (words::file_name(&path), words::unsaved(why));
    match why {
        Unsaved::Changed => conflict(parent, outbox, path, consent),
        Unsaved::WouldLose(_) | Unsaved::WouldReplacePartial => {
            let heading = fill(gettext("Save {file}?"), &[("file", &name)]);
            let save = FileCommand::SaveTo(path, Consent { to_losses: true, ..consent });
            let answers = vec![Answer(gettext("Save Anyway").into(), save.into()), save_as()];
            question(parent, outbox, [&heading, &body, gettext("Cancel")], answers)
        }
        Unsaved::Format(_) | Unsaved::Io(_) => {
            notice(parent, &fill(gettext("Cannot Save {file}"), &[("file", &name)]), &body)
        }
    }
}

/// It can appear while someone is typing, so a stray Enter only puts it off.
pub fn conflict(
    parent: &gtk::Window,
    outbox: &Outbox,
    path: PathBuf,
    consent: Consent,
) -> gtk::Window {
    let heading = fill(gettext("{file} Has Changed"), &[("file", &words::file_name(&path))]);
    let save = FileCommand::SaveTo(path, Consent { to_replacing: true, ..consent });
    let answers = vec![
        Answer(gettext("Open Theirs").into(), FileCommand::Reopen(None).into()),
        Answer(gettext("Save Mine").into(), save.into()),
    ];
    let texts = [&heading, &words::unsaved(&Unsaved::Changed), gettext("Not Now")];
    without_default(question(parent, outbox, texts, answers))
}

/// `theirs` is the name of the other version in My Games.
pub fn forked(parent: &gtk::Window, outbox: &Outbox, theirs: String) -> gtk::Window {
    let body = gettext("Another program has changed its file. Both versions are now in My Games.");
    let open = FileCommand::OpenKept { name: theirs, continues: false };
    let texts = [gettext("Your Game Has Changed"), body, gettext("Keep Mine")];
    without_default(question(
        parent,
        outbox,
        texts,
        vec![Answer(gettext("Open Theirs").into(), open.into())],
    ))
}

pub fn cannot_quit(
    parent: &gtk::Window,
    outbox: &Outbox,
    cause: ErrorKind,
    can_save: bool,
) -> gtk::Window {
    let text =
        gettext("Your latest changes could not be saved: {cause}. If you quit now, they are lost.");
    let body = fill(text, &[("cause", &words::file_fault(cause))]);
    let quit = Answer(gettext("Quit Anyway").into(), FileCommand::QuitAnyway.into());
    let answers = [quit].into_iter().chain(can_save.then(save_as)).collect();
    let texts = [gettext("Quit Without Saving?"), &body, gettext("Cancel")];
    let window = without_default(question(parent, outbox, texts, answers));
    if let Some(dialog) = window.downcast_ref::<adw::MessageDialog>() {
        dialog.set_response_appearance("0", adw::ResponseAppearance::Destructive);
    }
    window
}

fn without_default(window: gtk::Window) -> gtk::Window {
    if let Some(dialog) = window.downcast_ref::<adw::MessageDialog>() {
        let last = dialog.default_response().unwrap_or_default();
        dialog.set_response_appearance(&last, adw::ResponseAppearance::Default);
        dialog.set_default_response(Some("close"));
        // When the buttons are stacked, libadwaita would focus the top one.
        dialog.connect_default_widget_notify(focus_default);
        focus_default(dialog);
    }
    window
}

fn focus_default(dialog: &adw::MessageDialog) {
    GtkWindowExt::set_focus(dialog, dialog.default_widget().as_ref());
}
