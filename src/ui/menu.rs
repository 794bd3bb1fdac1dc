//! The main menu.

use gtk::gio;
use gtk::prelude::*;

use super::action::{self, OPEN_FILE, REOPEN, WindowAction::*};
use super::{recent, widgets, words};
use crate::i18n::gettext;

/// The menu is built each time it opens, so the launch never reads the list of recent files.
pub fn button() -> gtk::MenuButton {
    let button = gtk::MenuButton::builder()
        .icon_name("open-menu-symbolic")
        .primary(true)
        .focus_on_click(false)
        .build();
    button.set_create_popup_func(|button| button.set_menu_model(Some(&model())));
    widgets::name(&button, gettext("Main Menu"));
    button
}

fn model() -> gio::Menu {
    let record =
        action::menu(&[&[Save, SaveAs], &[Copy, Paste], &[ExportPng, ExportSvg, ExportPdf]]);
    // Only a study has these.
    let desk = gio::Menu::new();
    for action in [CopyPicture, Print] {
        let item = gio::MenuItem::new(Some(action.title()), Some(action.name()));
        item.set_attribute_value("hidden-when", Some(&"action-disabled".to_variant()));
        item.set_attribute_value("accel", Some(&action.keys()[0].to_variant()));
        desk.append_item(&item);
    }
    record.append_section(None, &desk);
    record.append_submenu(Some(gettext("Reopen in Another Encoding")), &encodings());
    let files = action::section(&[MyGames, Open]);
    let recent = with_targets(
        OPEN_FILE,
        recent::files().into_iter().map(|(uri, path)| (words::file_name(&path), uri)),
    );
    if recent.n_items() > 0 {
        files.append_submenu(Some(gettext("Open Recent")), &recent);
    }
    files.append_submenu(Some(gettext("Save and Share")), &record);
    let menu = action::menu(&[
        &[Study, SetUpPosition],
        &[Preferences, Shortcuts, HowToPlay, About],
        &[Quit],
    ]);
    menu.prepend_section(None, &files);
    menu
}

fn encodings() -> gio::Menu {
    let encodings = [
        (gettext("Unicode (UTF-8)"), "utf-8"),
        (gettext("Simplified Chinese (GBK)"), "gb18030"),
        (gettext("Traditional Chinese (Big5)"), "big5"),
        (gettext("Japanese (Shift-JIS)"), "shift_jis"),
        (gettext("Cyrillic (Windows-1251)"), "windows-1251"),
        (gettext("Western (Windows-1252)"), "windows-1252"),
    ];
    with_targets(REOPEN, encodings.into_iter().map(|(label, name)| (label.into(), name.into())))
}

fn with_targets(action: &str, items: impl Iterator<Item = (String, String)>) -> gio::Menu {
    let menu = gio::Menu::new();
    for (label, target) in items {
        // A single underscore would mark a mnemonic.
        let item = gio::MenuItem::new(Some(&label.replace('_', "__")), None);
        item.set_action_and_target_value(Some(action), Some(&target.to_variant()));
        menu.append_item(&item);
    }
    menu
}

/// The coach's own menu, which keeps each kind of help one switch away.
pub fn coach_button() -> gtk::MenuButton {
    let button = gtk::MenuButton::builder().label(gettext("Coach")).focus_on_click(false).build();
    // With a frame it would look like the place that is chosen, beside it.
    button.set_has_frame(false);
    button.set_create_popup_func(|button| {
        if button.menu_model().is_none() {
            button.set_menu_model(Some(&action::menu(&[
                &[Hint, FindWin, Review],
                &[Analysis, Threats, Learning],
            ])));
        }
    });
    button
}
