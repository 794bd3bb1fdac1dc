//! Preferences. Every change applies at once.

use adw::prelude::*;

use super::colours::Colours;
use super::engines::Engines;
use super::sheet;
use crate::i18n::{Language, gettext};
use crate::store::{Appearance, Settings};
use crate::ui::message::Outbox;
use crate::ui::panel::thinking_time;
use crate::ui::widgets::{Choice, switch_row};

pub struct Preferences {
    pub window: gtk::Window,
    colours: Colours,
    engines: Engines,
}

impl Preferences {
    pub fn new(parent: &gtk::Window, outbox: &Outbox, settings: &Settings) -> Self {
        let (colours, engines) = (Colours::new(outbox), Engines::new(outbox));
        let page = adw::PreferencesPage::new();
        for group in
            [&general(outbox, settings), &colours.group, &play(outbox, settings), &engines.group]
        {
            page.add(group);
        }
        let preferences =
            Self { window: sheet(parent, gettext("Preferences"), &page), colours, engines };
        preferences.show(settings);
        preferences
    }

    pub fn show(&self, settings: &Settings) {
        self.colours.show(settings.palette);
        self.engines.show(settings);
    }
}

/// A handler that puts a chosen value into one setting.
fn setter<T: Send + 'static>(
    outbox: &Outbox,
    field: fn(&mut Settings) -> &mut T,
) -> impl Fn(T) + use<T> {
    let outbox = outbox.clone();
    move |value| outbox.change_settings(move |settings| *field(settings) = value)
}

fn general(outbox: &Outbox, settings: &Settings) -> adw::PreferencesGroup {
    let languages = [None].into_iter().chain(Language::ALL.map(Some));
    let language = Choice::new(gettext("Language"), languages, |language| {
        language.map_or(gettext("System"), Language::own_name)
    });
    language.select(&settings.language);
    let appearance =
        Choice::new(gettext("Appearance"), Appearance::ALL, |appearance| match appearance {
            Appearance::System => gettext("System"),
            Appearance::Light => gettext("Light"),
            Appearance::Dark => gettext("Dark"),
        });
    appearance.select(&settings.appearance);
    let group = adw::PreferencesGroup::new();
    group.add(&language.on_change(setter(outbox, |settings| &mut settings.language)).row);
    group.add(&appearance.on_change(setter(outbox, |settings| &mut settings.appearance)).row);
    group
}

fn play(outbox: &Outbox, settings: &Settings) -> adw::PreferencesGroup {
    let group = adw::PreferencesGroup::builder().title(gettext("Game")).build();
    let add = |title, subtitle, field: fn(&mut Settings) -> &mut bool| {
        group.add(&switch_row(
            title,
            subtitle,
            *field(&mut settings.clone()),
            setter(outbox, field),
        ));
    };
    add(gettext("Coordinates"), "", |settings| &mut settings.coordinates);
    add(gettext("Move Numbers"), "", |settings| &mut settings.move_numbers);
    add(gettext("Stone Sound"), "", |settings| &mut settings.sound);
    let strict =
        gettext("In Renju, forbidden points are not marked, and playing one loses the game");
    add(gettext("Strict Fouls"), strict, |settings| &mut settings.strict_fouls);
    let time = thinking_time(outbox);
    time.row.set_subtitle(gettext("For each move of level 8 or an outside engine"));
    time.select(&settings.setup.thinking_time);
    group.add(&time.row);
    group
}
