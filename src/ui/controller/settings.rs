//! Applies and saves changes to the settings.

use std::os::unix::fs::PermissionsExt;
use std::path::PathBuf;

use adw::prelude::*;

use super::Controller;
use crate::i18n::{fill, gettext};
use crate::session::Command;
use crate::store::{Appearance, Palette, Preset, Settings};
use crate::ui::message::Message;
use crate::ui::paint::Look;
use crate::ui::{Exit, words};

impl Controller {
    pub(super) fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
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

    pub(super) fn save_settings(&mut self) {
        let send = self.outbox.remote();
        self.store.save_settings(&self.settings, move |notice| {
            notice.map(Message::Notice).map_or((), send)
        });
    }

    pub(super) fn remember_size(&mut self) {
        let (size, maximized) =
            (self.window.window.default_size(), self.window.window.is_maximized());
        self.change_settings(|settings| {
            (settings.window_width.0, settings.window_height.0) = size;
            settings.maximized = maximized;
        });
    }

    pub(super) fn add_engine(&mut self, program: PathBuf) {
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

    /// The system's high contrast reaches the board, unless the user chose its colours.
    pub(super) fn look(&self) -> Look {
        let mut look = Look::from(&self.settings);
        if look.palette == Palette::default() && adw::StyleManager::default().is_high_contrast() {
            look.palette = Preset::HighContrast.palette();
        }
        look
    }
}

pub(super) fn set_appearance(appearance: Appearance) {
    adw::StyleManager::default().set_color_scheme(match appearance {
        Appearance::System => adw::ColorScheme::Default,
        Appearance::Light => adw::ColorScheme::ForceLight,
        Appearance::Dark => adw::ColorScheme::ForceDark,
    });
}
