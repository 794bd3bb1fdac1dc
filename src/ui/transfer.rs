//! Games that come from the clipboard, and pictures that go to a file.

use std::io;
use std::path::PathBuf;

use gtk::{gdk, gio};

use super::message::{Message, Outbox};
use super::paint::{self, Look, Picture};
use super::view;
use crate::session::{FileCommand, Session};
use crate::store::write_atomically;

pub fn paste(clipboard: &gdk::Clipboard, outbox: &Outbox) {
    let outbox = outbox.clone();
    clipboard.read_text_async(gio::Cancellable::NONE, move |text| {
        outbox.send(FileCommand::OpenText(text.ok().flatten().unwrap_or_default().into()));
    });
}

/// The file's name decides the kind of picture, where it names one.
pub fn export(session: &Session, picture: Picture, path: PathBuf, outbox: &Outbox) {
    let (scene, send) = (view::diagram_scene(session.line()), outbox.remote());
    let look = Look { move_numbers: true, ..view::look(session.settings()) };
    std::thread::spawn(move || {
        let bytes = paint::export(&scene, look, Picture::for_file(&path).unwrap_or(picture));
        let written = bytes.map_err(io::Error::other).and_then(|it| write_atomically(&path, &it));
        send(Message::Exported(path, written.map_err(|error| error.kind())));
    });
}
