//! The guide through an opening rule: whose step it is, what to do, and the buttons to do it with.

use gtk::prelude::*;

use crate::game::{Action, OpeningRule};
use crate::session::{BoardCommand, Match, Session};
use crate::ui::message::{Message, Outbox};
use crate::ui::widgets::{column, paragraph, scrolled};
use crate::ui::words;

const COLUMNS: i32 = 6;

pub struct OpeningCard {
    pub widget: gtk::ScrolledWindow,
    instruction: gtk::Label,
    summary: gtk::Label,
    buttons: gtk::Grid,
    shown: Vec<(Action, String)>,
    outbox: Outbox,
}

impl OpeningCard {
    pub fn new(outbox: &Outbox) -> Self {
        let instruction = paragraph("", &[]);
        let summary = paragraph("", &["dim-label"]);
        summary.set_margin_top(6);
        // A flow box would swallow the arrow keys.
        let buttons = gtk::Grid::builder()
            .column_spacing(4)
            .row_spacing(4)
            .css_classes(["decisions"])
            .build();
        let content =
            column(6, &[instruction.upcast_ref(), buttons.upcast_ref(), summary.upcast_ref()]);
        content.add_css_class("note");
        let widget = scrolled(&content);
        widget.set_css_classes(&["card"]);
        Self { widget, instruction, summary, buttons, shown: Vec::new(), outbox: outbox.clone() }
    }

    pub fn show(&mut self, session: &Session, game: &Match) {
        let line = game.line();
        self.instruction.set_label(&words::instruction(game));
        self.summary.set_label(words::opening_summary(OpeningRule::of(line.game())));
        let mut decisions = line.opening().choices(line.position());
        decisions.retain(|&action| {
            action.target().is_none() && session.allows(&BoardCommand::Act(action).into())
        });
        let wanted: Vec<_> =
            decisions.into_iter().map(|action| (action, words::decision(line, action))).collect();
        self.buttons.set_visible(!wanted.is_empty());
        if wanted != self.shown {
            self.fill(&wanted);
            self.shown = wanted;
        }
    }

    /// The first button takes the focus, so that the keyboard can answer at once.
    fn fill(&self, decisions: &[(Action, String)]) {
        if decisions.is_empty() {
            self.outbox.remote()(Message::FocusBoard);
        }
        while let Some(child) = self.buttons.first_child() {
            self.buttons.remove(&child);
        }
        for (index, &(action, ref label)) in (0..).zip(decisions) {
            let button = gtk::Button::builder().label(label).hexpand(true).build();
            self.outbox.on_click(&button, move || BoardCommand::Act(action));
            self.buttons.attach(&button, index % COLUMNS, index / COLUMNS, 1, 1);
            if index == 0 {
                glib::idle_add_local_once(move || _ = button.grab_focus());
            }
        }
    }
}
