//! A game's players, event, date, result and rule; and a move's label.

use adw::prelude::*;
use glib::clone;

use super::frame::{Answer, question, sheet};
use crate::document::{Edit, Line};
use crate::game::{ByStone, Game, Info, Rule, Stone, Winner};
use crate::i18n::gettext;
use crate::record;
use crate::session::StudyCommand;
use crate::ui::message::{Message, Outbox};
use crate::ui::widgets::{self, Choice};
use crate::ui::words;

const LONGEST_LABEL: i32 = 4;

/// Closing the window keeps the changes, as one edit.
pub fn details(parent: &gtk::Window, outbox: &Outbox, game: &Game) -> gtk::Window {
    let (old, old_rule, group) = (game.info.clone(), game.rule(), adw::PreferencesGroup::new());
    let fields = [
        (gettext("Black"), &old.names.black),
        (gettext("White"), &old.names.white),
        (gettext("Event"), &old.event),
        (gettext("Date"), &old.date),
    ];
    let entries = fields.map(|(title, text)| {
        let entry = adw::EntryRow::builder().title(title).build();
        entry.set_text(&words::plain(text));
        group.add(&entry);
        entry
    });
    let winners = [
        None,
        Some(Winner::Side(Stone::Black)),
        Some(Winner::Side(Stone::White)),
        Some(Winner::Nobody),
    ];
    let (winner, rule) = (
        Choice::new(gettext("Result"), winners, words::winner),
        Choice::new(gettext("Rule"), Rule::ALL.iter().copied(), words::rule),
    );
    winner.select(&old.winner());
    rule.select(&old_rule);
    group.add(&winner.row);
    group.add(&rule.row);
    further_rows(game).for_each(|row| group.add(&row));
    let page = adw::PreferencesPage::new();
    page.add(&group);
    let window = sheet(parent, gettext("Game Details"), &page);
    window.set_default_height(window.default_height().min(470));
    window.connect_close_request(clone!(
        #[strong]
        outbox,
        move |_| {
            // A field may show only the start of a long text, which stays whole unless it is edited.
            let edited = |field: usize, old: &String| match entries[field].text() {
                text if text == words::plain(old) => old.clone(),
                text => text.trim().into(),
            };
            let (black, white) = (edited(0, &old.names.black), edited(1, &old.names.white));
            let (event, date) = (edited(2, &old.event), edited(3, &old.date));
            let winner = winner.selected().flatten();
            let result = if winner == old.winner() {
                old.result.clone()
            } else {
                winner.map_or("", Winner::code).into()
            };
            let (info, rule) = (
                Info { names: ByStone { black, white }, event, date, result },
                rule.selected().unwrap_or(old_rule),
            );
            if info != old || rule != old_rule {
                outbox.send(StudyCommand::Edit(Edit::Details(info, rule)));
            }
            glib::Propagation::Proceed
        }
    ));
    window
}

fn further_rows(game: &Game) -> impl Iterator<Item = adw::ActionRow> {
    record::further(game).map(|(detail, text)| {
        let subtitle = glib::markup_escape_text(&words::plain(&text));
        adw::ActionRow::builder()
            .title(words::further(detail))
            .subtitle(subtitle)
            .subtitle_lines(2)
            .build()
    })
}

pub fn label(parent: &gtk::Window, outbox: &Outbox, line: &Line) -> gtk::Window {
    let (game, body) = (
        line.game(),
        gettext(
            "The label shows on this move’s point while the position before it is on the board.",
        ),
    );
    let point = game.played(line.cursor()).and_then(|played| played.action.point());
    let old =
        line.previous().and_then(|parent| game.labels(parent).find(|(at, _)| Some(*at) == point));
    let entry = gtk::Entry::builder()
        .text(words::plain(old.map_or("", |(_, text)| text)))
        .max_length(LONGEST_LABEL)
        .activates_default(true)
        .build();
    widgets::name(&entry, gettext("Label"));
    let window = question(
        parent,
        outbox,
        [gettext("Label"), body, gettext("Cancel")],
        vec![Answer(gettext("Set Label").into(), Message::FocusBoard)],
    );
    if let Some(dialog) = window.downcast_ref::<adw::MessageDialog>() {
        dialog.set_extra_child(Some(&entry));
        GtkWindowExt::set_focus(dialog, Some(&entry));
        dialog.connect_response(
            Some("0"),
            clone!(
                #[strong]
                outbox,
                move |_, _| outbox.send(StudyCommand::Edit(Edit::Label(entry.text().into())))
            ),
        );
    }
    window
}
