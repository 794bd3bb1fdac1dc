//! Owns the session, the settings and the window, and handles one message at a time.

mod files;

use std::os::unix::fs::PermissionsExt;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use adw::prelude::*;

use crate::game::{Action, ByStone};
use crate::i18n::{fill, gettext};
use crate::protocol::Log;
use crate::session::{Command, Event, Options, Phase, Session, Stamp, Thinker};
use crate::store::{Appearance, Folders, Notice, Palette, Preset, Settings, Store};
use crate::ui::action::WindowAction;
use crate::ui::dialog::{self, Preferences};
use crate::ui::message::{Message, Outbox};
use crate::ui::paint::{Look, Picture};
use crate::ui::sound::Sound;
use crate::ui::window::Window;
use crate::ui::{Exit, view, words};

/// How long the winning line is seen before the result dialog covers it.
const RESULT_DELAY: Duration = Duration::from_millis(900);

const DEMO_PACE: Duration = Duration::from_millis(650);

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
        set_appearance(settings.appearance);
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

    fn tell_time(&mut self) {
        let events = self.session.tell_time(Instant::now());
        if !events.is_empty() {
            self.save_game(&events);
            self.unshown.extend(events);
            self.present();
        }
    }

    fn wind_clock(&mut self) {
        self.clock_timer.take().inspect(|timer| timer.abort());
        if let Some((_, left)) = self.session.running_clock() {
            let outbox = self.outbox.clone();
            self.clock_timer = Some(glib::spawn_future_local(async move {
                glib::timeout_future(Duration::from_millis(u64::from(left.subsec_millis()) + 2))
                    .await;
                outbox.call(Self::present);
            }));
        }
    }

    fn add_engine(&mut self, program: PathBuf) {
        let is_program = program.to_str().is_some()
            && program
                .metadata()
                .is_ok_and(|file| file.is_file() && file.permissions().mode() & 0o111 != 0);
        if !is_program {
            let heading =
                fill(gettext("Cannot Add {file}"), &[("file", &words::file_name(&program))]);
            return self.tell(
                &heading,
                gettext("An engine must be a Linux program that you are allowed to run."),
            );
        }
        self.change_settings(|settings| {
            settings.engines.extend((!settings.engines.contains(&program)).then_some(program))
        });
    }

    /// Sets the background threads and the timer to what the session now wants.
    fn think(&mut self) {
        let (table, helper) = (self.session.table(), &self.session.helper);
        self.thinker.seat(ByStone::from_fn(|stone| {
            (table.phase == Phase::Play).then(|| table.seats[stone].player.clone())
        }));
        self.analyser
            .seat(ByStone::from_fn(|_| helper.aids.analysis.then(|| helper.analyst.clone())));
        for (thinker, job) in [
            (&mut self.thinker, self.session.job()),
            (&mut self.analyser, self.session.analysis_job()),
        ] {
            let send = self.outbox.remote();
            thinker.follow(job, fastrand::u64(..), move |finding| send(finding.into()));
        }
        if !self.session.demo().is_some_and(|demo| demo.is_running()) {
            self.demo_timer.take().inspect(|timer| timer.abort());
        } else if self.demo_timer.is_none() {
            let outbox = self.outbox.clone();
            self.demo_timer = Some(glib::spawn_future_local(async move {
                loop {
                    glib::timeout_future(DEMO_PACE).await;
                    outbox.send(Command::Tick);
                }
            }));
        }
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

    fn save_game(&mut self, events: &[Event]) {
        let notify = |outbox: &Outbox| {
            let send = outbox.remote();
            move |notice: Option<Notice>| notice.map(Message::Notice).map_or((), send)
        };
        let changes_record = events.iter().any(Event::changes_record);
        let kept = changes_record.then(|| self.session.keep(stamp)).flatten();
        if events.contains(&Event::Progressed) {
            self.store.save_progress(&self.session.progress, notify(&self.outbox));
        }
        for event in events {
            if let Event::EditsKept(game) = event {
                self.store.keep(&stamp().name, game.clone(), notify(&self.outbox));
            }
        }
        // The window does not wait for a large library, nor write it again at each step through it.
        if !self.session.table().is_large() && events.iter().any(Event::changes_game) {
            self.saving += 1;
            let send = self.outbox.remote();
            self.store.save_game(self.session.to_saved(false), move |notice| {
                send(Message::GameSaved(notice))
            });
        } else if events.iter().any(|event| event.changes_game() && *event != Event::Moved) {
            self.store.save_game(self.session.to_saved(false), notify(&self.outbox));
        }
        kept.into_iter()
            .for_each(|(name, game)| self.store.keep(&name, game, notify(&self.outbox)));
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

    /// Brings the window up to date, unless a save is still under way.
    fn present(&mut self) {
        if self.saving > 0 {
            return;
        }
        self.window.show(&self.session, &self.settings, self.look());
        for event in std::mem::take(&mut self.unshown) {
            self.react(event);
        }
    }

    fn react(&mut self, event: Event) {
        if matches!(event, Event::Cleared | Event::Played(_) | Event::Moved | Event::Coached) {
            // The offer of the last game outlasts a computer's first move.
            if !self.session.can_restore() || self.session.phase() != Phase::Play {
                self.window.feedback.dismiss();
            }
            self.result_timer.take().inspect(|timer| timer.abort());
        }
        // Arrows step through a review, so the cursor's ghost would only pass for a move.
        if matches!(event, Event::Moved | Event::Coached)
            && self.session.review().is_some()
            && self.session.is_browsing()
        {
            self.window.board.hide_cursor();
        }
        let status = words::status(&self.session);
        match event {
            Event::Cleared => {
                self.dialog
                    .upgrade()
                    .filter(|dialog| dialog.is::<adw::MessageDialog>())
                    .inspect(|dialog| dialog.destroy());
                self.window.board.cancel_typing();
                self.window.board.grab_focus();
                self.window.feedback.announce(&status);
            }
            Event::PutAway => {
                let text = if self.session.phase() != Phase::Play {
                    gettext("Game put away")
                } else {
                    gettext("New game started")
                };
                self.window.feedback.offer(text, WindowAction::Restore);
            }
            Event::EditsKept(_) => self
                .window
                .feedback
                .offer(gettext("Unsaved changes were kept in My Games"), WindowAction::Restore),
            Event::Deleted => {
                self.window.feedback.offer(gettext("Moves deleted"), WindowAction::UndoEdit)
            }
            Event::Edited
            | Event::TimePassed
            | Event::Rehomed
            | Event::Progressed
            | Event::Helped
            | Event::Reviewed => {}
            Event::Warned(win) => {
                self.open(dialog::warning(self.window.window.upcast_ref(), &self.outbox, &win))
            }
            Event::WinSought(win) => self.window.feedback.remark(&words::win_sought(
                win.as_ref(),
                self.session.table().position().to_move(),
            )),
            Event::Coached => {
                self.window.board.grab_focus();
                let message =
                    self.session.practice().map(words::exercise_message).unwrap_or_default();
                self.window.feedback.announce(&format!("{status} {message}"));
            }
            Event::Moved if self.session.review().is_some() => {
                let (title, reason) = words::verdict(&self.session);
                self.window.feedback.announce(&format!("{title}. {reason}"));
            }
            Event::Played(played) | Event::Tried(played) | Event::Shown(played) => {
                if self.settings.sound && played.action.point().is_some() {
                    self.sound.play();
                }
                let table = self.session.table();
                let next =
                    if table.opening().is_finished() { status } else { words::instruction(table) };
                self.window.feedback.announce(&format!("{}. {next}", words::played(played)));
                // No stone shows a swap, so one by the computer is easy to miss.
                if let (Action::Swap, Some(side)) = (played.action, table.lone_human())
                    && side == played.stone
                {
                    self.window.feedback.remark(&fill(
                        gettext("The computer swapped. You are now {side}"),
                        &[("side", &words::stone(side))],
                    ));
                }
            }
            Event::Refused(refusal) => self.window.feedback.remark(&words::refusal(refusal)),
            Event::Hinted(_) => self.window.feedback.announce(&status),
            Event::Failed(engine, side, failure) => {
                // Left on, the analysis would fail again at every move.
                if side.is_none() {
                    self.outbox.change_settings(|settings| settings.aids.analysis = false);
                }
                let parent = self.window.window.upcast_ref();
                self.open(dialog::engine_failed(parent, &self.outbox, &engine, side, &failure))
            }
            Event::LowTime(side) => self.window.feedback.remark(&fill(
                gettext("{side} has ten seconds left"),
                &[("side", &words::stone(side))],
            )),
            Event::Ended(_) => {
                let outbox = self.outbox.clone();
                self.result_timer = Some(glib::spawn_future_local(async move {
                    glib::timeout_future(RESULT_DELAY).await;
                    outbox.send(Message::ResultDue);
                }));
            }
            Event::Moved => {
                let last =
                    self.session.table().history().last().map(|turn| words::turn(turn) + ". ");
                self.window.feedback.announce(&(last.unwrap_or_default() + &status));
            }
            Event::Reseated => self.window.feedback.announce(&status),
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

    fn show_result(&mut self) {
        if let Some(outcome) = self.session.table().position().outcome() {
            self.open(dialog::result(
                self.window.window.upcast_ref(),
                &self.outbox,
                &self.session,
                outcome,
            ));
        }
    }

    /// Shows a dialog in place of any other.
    fn open(&mut self, dialog: gtk::Window) {
        self.dialog.upgrade().inspect(|old| old.destroy());
        self.dialog.set(Some(&dialog));
        dialog.set_application(self.window.window.application().as_ref());
        dialog.present();
    }

    fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let old = self.settings.clone();
        change(&mut self.settings);
        if self.settings != old {
            self.save_settings();
        }
        if self.settings.language != old.language {
            self.exit = Some(Exit::Relaunch(self.settings.language));
        }
        set_appearance(self.settings.appearance);
        (self.session.strict_fouls, self.session.helper.aids) =
            (self.settings.strict_fouls, self.settings.aids);
        self.session.helper.analyst = self.settings.analyst.clone();
        self.preferences.as_ref().inspect(|preferences| preferences.show(&self.settings));
        self.command(Command::Configure(self.settings.setup.clone()));
    }

    fn save_settings(&mut self) {
        let send = self.outbox.remote();
        self.store.save_settings(&self.settings, move |notice| {
            notice.map(Message::Notice).map_or((), send)
        });
    }

    fn remember_size(&mut self) {
        let (size, maximized) =
            (self.window.window.default_size(), self.window.window.is_maximized());
        self.change_settings(|settings| {
            (settings.window_width.0, settings.window_height.0) = size;
            settings.maximized = maximized;
        });
    }

    /// The system's high contrast reaches the board, unless the user chose its colours.
    fn look(&self) -> Look {
        let mut look = Look::from(&self.settings);
        if look.palette == Palette::default() && adw::StyleManager::default().is_high_contrast() {
            look.palette = Preset::HighContrast.palette();
        }
        look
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

fn stamp() -> Stamp {
    let now =
        |format| glib::DateTime::now_local().and_then(|now| now.format(format)).unwrap_or_default();
    Stamp {
        date: now("%F").into(),
        name: format!("{}-{:04x}.sgf", now("%F-%H%M%S"), fastrand::u16(..)),
    }
}

fn set_appearance(appearance: Appearance) {
    adw::StyleManager::default().set_color_scheme(match appearance {
        Appearance::System => adw::ColorScheme::Default,
        Appearance::Light => adw::ColorScheme::ForceLight,
        Appearance::Dark => adw::ColorScheme::ForceDark,
    });
}
