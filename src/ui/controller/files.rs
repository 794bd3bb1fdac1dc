//! Opening, saving and exporting. The disk is only ever touched on another thread.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use gtk::gio;
use gtk::prelude::*;

use super::Controller;
use crate::game::{Game, Rule};
use crate::i18n::{fill, gettext};
use crate::record::{self, Encoding, Format, Hints, ReadError, Record};
use crate::session::Command;
use crate::store::{self, Home, Origin, Unsaved};
use crate::ui::action::WindowAction;
use crate::ui::dialog::{self, Answer, Listed};
use crate::ui::message::Message;
use crate::ui::paint::{self, Look, Picture};
use crate::ui::{recent, view, words};

/// A file that takes longer than this to open gets a toast with a way to cancel.
const PATIENCE: Duration = Duration::from_millis(300);

/// A record that was read, made ready for the window.
struct Opened {
    warnings: Vec<record::Warning>,
    games: Vec<Listed>,
}

impl Opened {
    fn of(record: Record, source: Option<(&Path, Option<Encoding>)>) -> Self {
        let (format, is_partial, is_collection) =
            (record.format, record.is_partial(), record.games.len() > 1);
        let listed = |mut game: Game| {
            // Only SGF collections are ever written again, and a database is too large to hash.
            let member = is_collection
                .then(|| if format == Format::Sgf { store::fingerprint(&game) } else { 0 });
            // RenLib knows no other rule.
            game.set_rule(game.stated_rule().or((format == Format::Lib).then_some(Rule::Renju)));
            let origin = |(path, encoding): (&Path, _)| Origin {
                path: path.into(),
                format,
                encoding,
                member,
                is_partial,
            };
            Listed::new(Ok(game.into()), source.map(origin).map_or(Home::Nowhere, Home::File))
        };
        Self { warnings: record.warnings, games: record.games.into_iter().map(listed).collect() }
    }
}

impl Controller {
    pub(in crate::ui) fn open_file(&mut self, path: PathBuf, encoding: Option<Encoding>) {
        let name = words::file_name(&path);
        self.read(name, move || {
            let record = record::read_file(&path, &Hints { encoding, ..Hints::default() })?;
            Ok(Opened::of(record, Some((&path, encoding))))
        });
    }

    /// Opens pasted or dropped text. A bare move list is taken to be under the rule on the board.
    pub(in crate::ui) fn open_text(&mut self, text: String) {
        let rule = self.session.table().game().rule();
        self.read(gettext("the pasted text").into(), move || {
            let mut record = record::read(
                text.as_bytes(),
                &Hints { encoding: "utf-8".parse().ok(), ..Hints::default() },
            )?;
            record
                .games
                .iter_mut()
                .for_each(|game| game.set_rule(game.stated_rule().or(Some(rule))));
            Ok(Opened::of(record, None))
        });
    }

    fn read(
        &mut self,
        name: String,
        read: impl FnOnce() -> Result<Opened, ReadError> + Send + 'static,
    ) {
        self.await_reading(&name.clone(), read, move |controller, read| {
            controller.opened(&name, read)
        });
    }

    /// Reads on another thread, in place of any reading under way. A long wait can be cancelled.
    fn await_reading<T: Send + 'static>(
        &mut self,
        name: &str,
        read: impl FnOnce() -> T + Send + 'static,
        done: impl FnOnce(&mut Self, T) + Send + 'static,
    ) {
        let (outbox, waiting) =
            (self.outbox.clone(), fill(gettext("Opening {file}…"), &[("file", &name)]));
        self.cancel_opening();
        self.opening = Some(glib::spawn_future_local(async move {
            let mut reading = gio::spawn_blocking(read);
            let read = match glib::future_with_timeout(PATIENCE, &mut reading).await {
                Ok(read) => read,
                Err(_) => {
                    outbox.call(move |controller| {
                        controller.window.feedback.await_work(&waiting, WindowAction::CancelOpening)
                    });
                    reading.await
                }
            };
            if let Ok(read) = read {
                outbox.call(move |controller| {
                    controller.cancel_opening();
                    done(controller, read);
                });
            }
        }));
    }

    pub(super) fn cancel_opening(&mut self) {
        if let Some(opening) = self.opening.take() {
            opening.abort();
            self.window.feedback.dismiss();
        }
    }

    fn opened(&mut self, name: &str, read: Result<Opened, ReadError>) {
        let Opened { warnings, mut games } = match read {
            Ok(opened) => opened,
            Err(error) => {
                return self.tell(
                    &fill(gettext("Cannot Open {file}"), &[("file", &name)]),
                    &words::read_error(&error),
                );
            }
        };
        if let Home::File(origin) = &games[0].home {
            recent::add(&origin.path, origin.format);
        }
        if games.len() > 1 {
            self.open(dialog::collection(
                self.window.window.upcast_ref(),
                &self.outbox,
                name,
                games,
                self.look().palette,
            ));
        } else if let Some(Listed { game: Ok(game), home, .. }) = games.pop() {
            self.command(Command::Open(game, home));
        }
        self.window.feedback.caution(warnings.iter().map(words::warning));
    }

    pub(in crate::ui) fn reopen(&mut self, encoding: Encoding) {
        if let Some(origin) = self.origin() {
            self.open_file(origin.path, Some(encoding));
        } else {
            self.window.feedback.remark(gettext("This game was not opened from a file"));
        }
    }

    fn origin(&self) -> Option<Origin> {
        if let Home::File(origin) = &self.session.table().home {
            Some(origin.clone())
        } else {
            None
        }
    }

    pub(super) fn choose_file_to_open(&mut self) {
        self.chooser = Some(dialog::choose_to_open(
            self.window.window.upcast_ref(),
            &self.outbox,
            |controller, path| controller.open_file(path, None),
        ));
    }

    pub(super) fn save(&mut self) {
        match self.origin().filter(Origin::can_save) {
            Some(origin) => self.save_to(origin.path, false),
            None => self.save_as(),
        }
    }

    pub(super) fn save_as(&mut self) {
        self.choose_to_save(
            gettext("Save as SGF, PSQ, LIB, POS or TXT"),
            "sgf",
            |controller, path| controller.save_to(path, false),
        );
    }

    /// Asks for a file name. One without an extension gets the usual one, if that replaces nothing.
    fn choose_to_save(
        &mut self,
        title: &str,
        extension: &'static str,
        save: impl Fn(&mut Self, PathBuf) + Send + Sync + 'static,
    ) {
        let stem =
            self.origin().map_or_else(|| PathBuf::from(gettext("Gomoku")), |origin| origin.path);
        let chosen = move |controller: &mut Self, path: PathBuf| {
            let completed = Some(path.with_extension(extension))
                .filter(|completed| path.extension().is_none() && !completed.exists());
            save(controller, completed.unwrap_or(path));
        };
        self.chooser = Some(dialog::choose_to_save(
            self.window.window.upcast_ref(),
            &self.outbox,
            title,
            &stem.with_extension(extension),
            chosen,
        ));
    }

    fn save_to(&mut self, path: PathBuf, is_agreed: bool) {
        let (game, origin, send) =
            (self.session.table().game().clone(), self.origin(), self.outbox.remote());
        self.store.then(move || {
            let saved = store::save_file(&game, origin.as_ref(), &path, is_agreed);
            send(Message::call(move |controller| controller.saved(game, path, saved)));
        });
    }

    fn saved(&mut self, game: Arc<Game>, path: PathBuf, saved: Result<Option<Origin>, Unsaved>) {
        let name = words::file_name(&path);
        let body = match saved {
            Ok(origin) => {
                Format::for_writing(&path)
                    .into_iter()
                    .for_each(|format| recent::add(&path, format));
                origin
                    .into_iter()
                    .for_each(|origin| self.command(Command::Saved(game.clone(), origin)));
                return self
                    .window
                    .feedback
                    .remark(&fill(gettext("Saved as {file}"), &[("file", &name)]));
            }
            Err(unsaved @ (Unsaved::WouldLose(_) | Unsaved::WouldReplacePartial)) => {
                words::unsaved(&unsaved)
            }
            Err(unsaved) => {
                return self.tell(
                    &fill(gettext("Cannot Save {file}"), &[("file", &name)]),
                    &words::unsaved(&unsaved),
                );
            }
        };
        let answers = vec![
            Answer(
                gettext("Save Anyway").into(),
                Message::call(move |controller| controller.save_to(path, true)),
            ),
            Answer(WindowAction::SaveAs.title().into(), WindowAction::SaveAs.into()),
        ];
        let heading = fill(gettext("Save {file}?"), &[("file", &name)]);
        self.open(dialog::question(
            self.window.window.upcast_ref(),
            &self.outbox,
            [&heading, &body, gettext("Cancel")],
            answers,
        ));
    }

    pub(super) fn export(&mut self, picture: Picture) {
        self.choose_to_save(
            gettext("Export Picture"),
            picture.extension(),
            move |controller, path| {
                let (scene, look, send) = (
                    view::diagram_scene(controller.session.table()),
                    Look { move_numbers: true, ..controller.look() },
                    controller.outbox.remote(),
                );
                controller.store.then(move || {
                    let bytes =
                        paint::export(&scene, look, Picture::for_file(&path).unwrap_or(picture))
                            .map_err(std::io::Error::other);
                    let written = bytes
                        .and_then(|bytes| store::write_atomically(&path, &bytes))
                        .map_err(|error| Unsaved::Io(error.kind()));
                    send(Message::call(move |controller| {
                        controller.saved(
                            controller.session.table().game().clone(),
                            path,
                            written.map(|()| None),
                        )
                    }));
                });
            },
        );
    }

    pub(super) fn copy(&mut self) {
        self.window.window.clipboard().set_text(&view::move_text(self.session.table()));
        self.window.feedback.remark(gettext("Moves copied"));
    }

    pub(super) fn paste(&mut self) {
        let outbox = self.outbox.clone();
        self.window.window.clipboard().read_text_async(gio::Cancellable::NONE, move |text| {
            let text = text.ok().flatten().unwrap_or_default().to_string();
            outbox.call(move |controller| controller.open_text(text));
        });
    }

    /// Lists My Games once every save so far has reached it.
    pub(super) fn show_library(&mut self) {
        let (library, (reached, saves)) = (self.store.library(), std::sync::mpsc::channel::<()>());
        self.store.then(move || drop(reached));
        let list = move || {
            saves.recv().ok();
            let kept = library.list().into_iter();
            kept.map(|kept| Listed::new(kept.game, Home::Library(kept.name))).collect()
        };
        self.await_reading(gettext("My Games"), list, |controller, games| {
            controller.open(dialog::my_games(
                controller.window.window.upcast_ref(),
                &controller.outbox,
                games,
                controller.look().palette,
            ));
        });
    }

    /// Deletes a game of My Games, or brings it back.
    pub(in crate::ui) fn set_deleted(&mut self, name: String, is_deleted: bool) {
        let (library, send) = (self.store.library(), self.outbox.remote());
        self.store.then(move || {
            if let Err(error) =
                if is_deleted { library.delete(&name) } else { library.undelete(&name) }
            {
                send(Message::Notice(store::Notice::CannotSave {
                    path: library.path(&name),
                    cause: error.kind(),
                }));
            }
        });
    }

    pub(super) fn tell(&mut self, heading: &str, body: &str) {
        self.open(dialog::question(
            self.window.window.upcast_ref(),
            &self.outbox,
            [heading, body, gettext("Close")],
            Vec::new(),
        ));
    }
}
