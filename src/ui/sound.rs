//! The stone sound.
//!
//! GTK's media backend aborts the process when GStreamer lacks a plugin. So a child process tries
//! it first, which also keeps GStreamer's slow first start out of the window.

use std::cell::{OnceCell, RefCell};
use std::process::{Command, ExitCode, Stdio};
use std::rc::Rc;

use gtk::gio;
use gtk::prelude::*;

use super::launch::THIS_PROGRAM;

const RESOURCE: &str = "/io/github/wuziqi/Wuziqi/stone.wav";

enum State {
    Probing { is_wanted: bool },
    Ready(gtk::MediaFile),
    Silent,
}

#[derive(Default)]
pub struct Sound(OnceCell<Rc<RefCell<State>>>);

impl Sound {
    /// Gets ready, so that the first stone is heard on time.
    pub fn prepare(&self) {
        self.state();
    }

    pub fn play(&self) {
        match &mut *self.state().borrow_mut() {
            State::Probing { is_wanted } => *is_wanted = true,
            State::Ready(media) => replay(media),
            State::Silent => {}
        }
    }

    fn state(&self) -> &RefCell<State> {
        self.0.get_or_init(|| {
            let state = Rc::new(RefCell::new(State::Probing { is_wanted: false }));
            glib::spawn_future_local(load(state.clone()));
            state
        })
    }
}

async fn load(state: Rc<RefCell<State>>) {
    let is_safe = gio::spawn_blocking(|| {
        let mut child = Command::new(THIS_PROGRAM);
        child
            .arg("--probe-sound")
            .env("GTK_A11Y", "none")
            .stdout(Stdio::null())
            .stderr(Stdio::null());
        child.status().is_ok_and(|status| status.success())
    });
    let media = is_safe.await.unwrap_or(false).then(|| gtk::MediaFile::for_resource(RESOURCE));
    let before = state.replace(media.clone().map_or(State::Silent, State::Ready));
    if let (State::Probing { is_wanted: true }, Some(media)) = (before, media) {
        media.play();
    }
}

fn replay(media: &gtk::MediaFile) {
    if media.is_seekable() {
        media.seek(0);
    }
    media.play();
}

/// The child's side: succeeds if the sound loads without a complaint.
pub fn probe() -> ExitCode {
    // Leaving before GLib aborts spares the user a crash report.
    glib::log_set_writer_func(|level, _| match level {
        glib::LogLevel::Error | glib::LogLevel::Critical => std::process::exit(1),
        _ => glib::LogWriterOutput::Handled,
    });
    if gtk::init().is_err() {
        return ExitCode::FAILURE;
    }
    let media = gtk::MediaFile::for_resource(RESOURCE);
    glib::timeout_add_seconds_local_once(10, || std::process::exit(1));
    while !media.is_prepared() && media.error().is_none() {
        glib::MainContext::default().iteration(true);
    }
    std::process::exit(media.error().is_some().into())
}
