//! The list of what the explorer knows from.

use std::cell::RefCell;
use std::path::{Path, PathBuf};

use adw::prelude::*;

use super::frame::sheet;
use crate::i18n::gettext;
use crate::session::{FileCommand, Session};
use crate::settings::Change;
use crate::ui::action::WindowAction::{AddFolder, AddSource, Sources};
use crate::ui::message::Outbox;
use crate::ui::widgets::{self, boxed_list, column, icon_button, paragraph, scrolled, tight_row};
use crate::ui::words;

pub struct SourceList {
    pub window: gtk::Window,
    list: gtk::ListBox,
    rows: RefCell<Vec<(PathBuf, adw::ActionRow)>>,
    outbox: Outbox,
}

impl SourceList {
    pub fn new(parent: &gtk::Window, outbox: &Outbox) -> Self {
        let about = gettext(
            "Add games, RenLib libraries, the RenjuNet database and Yixin .db files. They are only ever read. Our own book and your analysis are always there.",
        );
        let list = boxed_list();
        let choices =
            column(12, &[paragraph(about, &["dim-label"]).upcast_ref(), list.upcast_ref()]);
        let buttons = [AddSource, AddFolder].map(|action| {
            let button = gtk::Button::with_label(action.title());
            outbox.on_click(&button, move || action);
            button
        });
        let buttons = tight_row(6, &buttons.each_ref().map(Cast::upcast_ref));
        [&choices, &buttons].iter().for_each(|part| part.add_css_class("sheet-part"));
        let content = column(0, &[scrolled(&choices).upcast_ref(), buttons.upcast_ref()]);
        let window = sheet(parent, Sources.title(), &content);
        buttons.first_child().inspect(|first| _ = first.grab_focus());
        Self { window, list, rows: RefCell::default(), outbox: outbox.clone() }
    }

    pub fn show(&self, session: &Session) {
        let (sources, explorer, mut rows) =
            (session.sources(), session.explorer(), self.rows.borrow_mut());
        if !rows.iter().map(|(source, _)| source).eq(&sources) {
            rows.drain(..).for_each(|(_, row)| self.list.remove(&row));
            rows.extend(sources.iter().map(|it| (it.clone(), self.row(it, *it == sources[0]))));
        }
        for (source, row) in rows.iter() {
            let state = match explorer.indexed(source) {
                None if *source == sources[0] => words::games(0),
                indexed => words::source_state(indexed, explorer.cancelled.contains(source)),
            };
            row.set_subtitle(&glib::markup_escape_text(&state));
        }
    }

    fn row(&self, source: &Path, is_my_games: bool) -> adw::ActionRow {
        let title = if is_my_games { gettext("My Games").into() } else { words::file_name(source) };
        let row = adw::ActionRow::builder().title(glib::markup_escape_text(&title)).build();
        widgets::set_tip(&row, Some(&source.to_string_lossy()));
        self.list.append(&row);
        if is_my_games {
            return row;
        }
        if source.extension().is_some_and(|it| !it.eq_ignore_ascii_case("db")) {
            let (open, path, outbox) = (
                icon_button("document-open-symbolic", gettext("Open")),
                source.to_owned(),
                self.outbox.clone(),
            );
            open.connect_clicked(move |button| {
                outbox.send(FileCommand::Open(path.clone()));
                button.root().and_downcast::<gtk::Window>().inspect(|window| window.close());
            });
            row.add_suffix(&open);
        }
        let (remove, path) =
            (icon_button("list-remove-symbolic", gettext("Remove")), source.to_owned());
        self.outbox.on_click(&remove, move || Change::RemoveSource(path.clone()));
        row.add_suffix(&remove);
        row
    }
}
