//! What outlives the process: the settings, the game in progress, My Games and the progress with puzzles.

mod autosave;
mod files;
mod library;
mod origin;
mod palette;
mod settings;
mod settings_file;
#[cfg(test)]
mod settings_tests;
mod setup;
#[cfg(test)]
mod tests;
mod writer;

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub use autosave::{Phase, SavedGame, Seat, Sitting};
pub use files::write_atomically;
pub use library::{
    Library, Results, clocks_of, is_helped, players_of, results_by_level, set_clocks, set_helped,
    set_players,
};
pub use origin::{Home, Origin, Unsaved, fingerprint, save_file, stable_hash};
pub use palette::{Palette, Preset, Rgb};
pub use settings::{Aids, Appearance, Settings};
pub use settings_file::{BadLine, Entries, Setting};
pub use setup::{Colour, Opponent, Player, Seconds, Setup};

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::game::Game;
use crate::record;
use files::Unusable;
use settings_file::SettingsFile;
use writer::Writer;

const PROGRESS_VERSION: u64 = 1;
const PROGRESS_SIZE_LIMIT: u64 = 4 << 20;

/// Something about a stored file that the user should hear.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    /// These lines of the settings were not understood.
    Reset(Vec<BadLine>),
    /// A file could not be used, and now has this name.
    SetAside {
        path: PathBuf,
        is_newer: bool,
    },
    CannotSave {
        path: PathBuf,
        cause: io::ErrorKind,
    },
}

/// Where the files are.
#[derive(Clone, Debug)]
pub struct Folders {
    pub config: PathBuf,
    pub data: PathBuf,
}

impl Folders {
    /// The user's XDG folders, if there is a home.
    pub fn of_user() -> Option<Self> {
        let folders = directories::ProjectDirs::from_path("wuziqi".into())?;
        Some(Self { config: folders.config_dir().into(), data: folders.data_dir().into() })
    }

    fn settings(&self) -> PathBuf {
        self.config.join("settings.toml")
    }

    fn game(&self) -> PathBuf {
        self.data.join("current-game.json")
    }

    fn progress(&self) -> PathBuf {
        self.data.join("puzzles.json")
    }

    /// The settings, without touching any file: another instance may own them.
    pub fn peek_settings(&self) -> Settings {
        let file = files::load(&self.settings(), settings_file::SIZE_LIMIT, SettingsFile::parse);
        file.ok().flatten().map(|(_, settings, _)| settings).unwrap_or_default()
    }
}

/// What a launch finds.
pub struct Loaded {
    pub settings: Settings,
    pub game: Option<SavedGame>,
    pub notices: Vec<Notice>,
}

/// Reads the files once, then writes them in the background.
pub struct Store {
    folders: Folders,
    settings_file: SettingsFile,
    writer: Writer,
}

impl Store {
    pub fn open(folders: Folders) -> (Self, Loaded) {
        let mut store =
            Self { folders, settings_file: SettingsFile::default(), writer: Writer::start() };
        let mut notices = Vec::new();
        let (settings_path, game_path) = (store.folders.settings(), store.folders.game());
        let file = store.load(
            &settings_path,
            settings_file::SIZE_LIMIT,
            SettingsFile::parse,
            &mut notices,
        );
        let game = store.load(&game_path, autosave::SIZE_LIMIT, SavedGame::parse, &mut notices);
        let (file, settings, bad) = file.unwrap_or_default();
        store.settings_file = file;
        notices.extend((!bad.is_empty()).then_some(Notice::Reset(bad)));
        (store, Loaded { settings, game, notices })
    }

    /// Saves in the background, then calls `done` there. Only the first failure brings a notice.
    pub fn save_settings(
        &mut self,
        settings: &Settings,
        done: impl FnOnce(Option<Notice>) + Send + 'static,
    ) {
        let text = self.settings_file.updated(settings);
        self.writer.write(self.folders.settings(), move || text.into_bytes(), done);
    }

    /// Saves like [`Store::save_settings`].
    pub fn save_game(&self, game: SavedGame, done: impl FnOnce(Option<Notice>) + Send + 'static) {
        self.writer.write(self.folders.game(), move || game.to_json(), done);
    }

    /// Saves a game in My Games, like [`Store::save_settings`].
    pub fn keep(
        &self,
        name: &str,
        game: Arc<Game>,
        done: impl FnOnce(Option<Notice>) + Send + 'static,
    ) {
        self.writer.write(
            self.library().path(name),
            move || record::to_sgf(&game).into_bytes(),
            done,
        );
    }

    pub fn load_progress<T: DeserializeOwned + Default>(&mut self, notices: &mut Vec<Notice>) -> T {
        let parse = |text: &str| files::parse_json(text, PROGRESS_VERSION);
        self.load(&self.folders.progress(), PROGRESS_SIZE_LIMIT, parse, notices).unwrap_or_default()
    }

    /// Saves like [`Store::save_settings`].
    pub fn save_progress(
        &self,
        progress: &impl Serialize,
        done: impl FnOnce(Option<Notice>) + Send + 'static,
    ) {
        let mut json = serde_json::json!(progress);
        json["version"] = PROGRESS_VERSION.into();
        self.writer.write(self.folders.progress(), move || json.to_string().into_bytes(), done);
    }

    pub fn library(&self) -> Library {
        Library(self.folders.data.join("games"))
    }

    /// Does other work on files, after every save so far.
    pub fn then(&self, work: impl FnOnce() + Send + 'static) {
        self.writer.queue(move |_| work());
    }

    /// Waits until every save so far has ended.
    pub fn flush(&self) {
        self.writer.flush();
    }

    /// A file that is there but cannot be used is set aside; failing that, it is never written.
    fn load<T>(
        &mut self,
        path: &Path,
        limit: u64,
        parse: impl FnOnce(&str) -> Result<T, Unusable>,
        notices: &mut Vec<Notice>,
    ) -> Option<T> {
        files::load(path, limit, parse).unwrap_or_else(|unusable| {
            notices.push(match files::set_aside(path) {
                Ok(path) => Notice::SetAside { path, is_newer: unusable == Unusable::Newer },
                Err(error) => {
                    self.writer.protect(path);
                    Notice::CannotSave { path: path.into(), cause: error.kind() }
                }
            });
            None
        })
    }
}
