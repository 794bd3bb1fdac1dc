//! Owns the session, the settings and the window, and handles one message at a time.

mod background;
mod events;
mod files;
mod saving;
mod settings;

use adw::prelude::*;

use crate::protocol::Log;
use crate::session::{Command, Event, Options, Phase, Session, Thinker};
use crate::store::{Folders, Notice, Settings, Store};
use crate::ui::action::WindowAction;
use crate::ui::dialog::{self, Preferences};
use crate::ui::message::{Message, Outbox};
use crate::ui::paint::Picture;
use crate::ui::sound::Sound;
use crate::ui::window::Window;
use crate::ui::{Exit, view, words};

pub struct Controller {
    session: Session,
    settings: Settings,
    store: Store,
    window: Window,
    outbox: Outbox,
    sound: Sound,
    thinker: Thinker,
    analyser: Thinker,
    log: Log,
    /// Wakes us when the running clock next shows another second.
    clock_timer: Option<glib::JoinHandle<()>>,
    /// Waits to play the next stone of a line that is being shown.
    demo_timer: Option<glib::JoinHandle<()>>,
    /// Saves under way. A move is shown only once it is on disk, so its events wait here.
    saving: usize,
    unshown: Vec<Event>,
    result_timer: Option<glib::JoinHandle<()>>,
    dialog: glib::WeakRef<gtk::Window>,
    preferences: Option<Preferences>,
    chooser: Option<gtk::FileChooserNative>,
    /// The file that is being read.
    opening: Option<glib::JoinHandle<()>>,
    exit: Option<Exit>,
}

impl Controller {
    pub fn new(app: &adw::Application, folders: Folders, outbox: &Outbox) -> Self {
        let (mut store, mut loaded) = Store::open(folders);
        let settings = loaded.settings;
        let mut session = Session::new(settings.setup.clone(), loaded.game);
        (session.strict_fouls, session.helper.aids) = (settings.strict_fouls, settings.aids);
        session.helper.analyst = settings.analyst.clone();
        let log = Log::default();
        session.progress = store.load_progress(&mut loaded.notices);
        settings::set_appearance(settings.appearance);
        for property in ["dark", "high-contrast"] {
            let outbox = outbox.clone();
            app.style_manager()
                .connect_notify_local(Some(property), move |_, _| outbox.send(Message::Restyled));
        }
        loaded.notices.into_iter().for_each(|notice| outbox.send(Message::Notice(notice)));
        Self {
            window: Window::new(app, outbox, &session, &settings),
            session,
            settings,
            store,
            outbox: outbox.clone(),
            sound: Sound::default(),
            thinker: Thinker::new(&log),
            analyser: Thinker::new(&log),
            log,
            clock_timer: None,
            demo_timer: None,
            saving: 0,
            unshown: Vec::new(),
            result_timer: None,
            dialog: glib::WeakRef::new(),
            preferences: None,
            chooser: None,
            opening: None,
            exit: None,
        }
    }

    /// Handles messages until one ends the program.
    pub async fn run(mut self, messages: async_channel::Receiver<Message>) -> Exit {
        while self.exit.is_none()
            && let Ok(message) = messages.recv().await
        {
            self.tell_time();
            self.handle(message);
            self.wind_clock();
            self.think();
        }
        self.close();
        self.exit.unwrap_or(Exit::Quit)
    }

    fn handle(&mut self, message: Message) {
        match message {
            Message::Command(command) => self.command(command),
            Message::Action(action) => self.action(action),
            Message::ChangeSettings(change) => self.change_settings(change),
            Message::Call(work) => work(self),
            Message::Launched(options) => self.launched(&options),
            Message::Aimed => {
                self.window.show_status();
                if self.settings.sound {
                    self.sound.prepare();
                }
            }
            Message::NoSuchPoint(typed) => {
                self.window.feedback.remark(&words::no_such_point(&typed))
            }
            Message::FocusBoard => self.window.board.grab_focus(),
            Message::GameSaved(notice) => {
                self.saving -= 1;
                self.present();
                notice.into_iter().for_each(|notice| self.handle(Message::Notice(notice)));
            }
            Message::Notice(notice) => self.notify(&notice),
            Message::ResultDue => self.show_result(),
            Message::Resized => self.remember_size(),
            Message::Hidden(is_hidden) => self.session.helper.is_hidden = is_hidden,
            Message::Restyled => self.present(),
        }
    }

    fn notify(&mut self, notice: &Notice) {
        self.window.feedback.warn(&words::notice(notice));
        // Left in the file, a bad value would be reported at every launch.
        if matches!(notice, Notice::Reset(_)) {
            self.save_settings();
        }
    }

    fn launched(&mut self, options: &Options) {
        if let Some(setup) = options.new_game(&self.settings.setup) {
            self.command(Command::Begin(setup));
        }
        self.window.show(&self.session, &self.settings, self.look());
        self.window.window.present();
        self.window.board.grab_focus();
        options.file.iter().for_each(|path| self.open_file(path.clone(), None));
        if options.preferences {
            self.action(WindowAction::Preferences);
        }
    }

    fn command(&mut self, command: Command) {
        let events = self.session.handle(command);
        self.save_game(&events);
        if *self.session.setup() != self.settings.setup {
            self.settings.setup = self.session.setup().clone();
            self.save_settings();
        }
        self.unshown.extend(events);
        self.present();
    }

    fn action(&mut self, action: WindowAction) {
        let parent: gtk::Window = self.window.window.clone().upcast();
        match action {
            WindowAction::OfferDraw if self.session.table().lone_human().is_none() => {
                self.open(dialog::draw_offer(&parent, &self.outbox, &self.session))
            }
            WindowAction::Preferences => {
                let preferences = Preferences::new(&parent, &self.outbox, &self.settings);
                self.open(preferences.window.clone());
                self.preferences = Some(preferences);
            }
            WindowAction::Shortcuts => self.open(dialog::shortcuts(&parent)),
            WindowAction::HowToPlay => self.open(dialog::how_to_play(&parent, self.look().palette)),
            WindowAction::About => self.open(dialog::about(&parent)),
            WindowAction::MyGames => self.show_library(),
            WindowAction::Open => self.choose_file_to_open(),
            WindowAction::CancelOpening => self.cancel_opening(),
            WindowAction::Save => self.save(),
            WindowAction::SaveAs => self.save_as(),
            WindowAction::Copy => self.copy(),
            WindowAction::Paste => self.paste(),
            WindowAction::ExportPng => self.export(Picture::Png),
            WindowAction::ExportSvg => self.export(Picture::Svg),
            WindowAction::ExportPdf => self.export(Picture::Pdf),
            WindowAction::Details => {
                self.open(dialog::details(&parent, &self.outbox, self.session.table().game()))
            }
            WindowAction::Label => {
                self.open(dialog::label(&parent, &self.outbox, self.session.table()))
            }
            WindowAction::Analysis | WindowAction::Threats | WindowAction::Learning => {
                self.change_settings(|settings| {
                    action.switch(&mut settings.aids).into_iter().for_each(|is_on| *is_on = !*is_on)
                });
            }
            WindowAction::AddEngine => {
                self.chooser = Some(dialog::choose_engine(
                    &self.dialog.upgrade().unwrap_or(parent),
                    &self.outbox,
                    Self::add_engine,
                ))
            }
            WindowAction::EngineLog => self.show_engine_log(&parent),
            WindowAction::Quit => self.exit = Some(Exit::Quit),
            _ => view::command(&self.session, action).map_or((), |command| self.command(command)),
        }
    }

    /// Opened from Preferences, the log leads back there.
    fn show_engine_log(&mut self, parent: &gtk::Window) {
        let preferences = self.preferences.as_ref().map(|preferences| &preferences.window);
        match preferences.filter(|window| window.is_visible()) {
            Some(preferences) => {
                let log = dialog::engine_log(preferences, &self.log);
                log.set_destroy_with_parent(true);
                log.present();
            }
            None => self.open(dialog::engine_log(parent, &self.log)),
        }
    }

    /// Shows a dialog in place of any other.
    fn open(&mut self, dialog: gtk::Window) {
        self.dialog.upgrade().inspect(|old| old.destroy());
        self.dialog.set(Some(&dialog));
        dialog.set_application(self.window.window.application().as_ref());
        dialog.present();
    }

    fn close(&mut self) {
        self.remember_size();
        let saved = self.session.to_saved(self.exit == Some(Exit::Quit));
        if self.session.has_live_clocks()
            || saved.sitting.phase == Phase::SetUp && self.session.table().has_moves()
        {
            self.store.save_game(saved, drop);
        }
        self.dialog.upgrade().inspect(|dialog| dialog.destroy());
        self.window.window.destroy();
        self.store.flush();
    }
}
