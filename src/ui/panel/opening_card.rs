//! The guide through an opening rule: whose step it is, what to do, and the buttons to do it with.

use gtk::prelude::*;

use crate::game::Action;
use crate::session::{Command, Session};
use crate::ui::message::{Message, Outbox};
use crate::ui::widgets::{column, paragraph, scrolled};
use crate::ui::words;

pub struct OpeningCard {
    pub widget: gtk::ScrolledWindow,
    instruction: gtk::Label,
    buttons: gtk::FlowBox,
    shown: Vec<(Action, String)>,
    outbox: Outbox,
}

impl OpeningCard {
    pub fn new(outbox: &Outbox) -> Self {
        let instruction = paragraph("", &[]);
        let buttons = gtk::FlowBox::builder()
            .selection_mode(gtk::SelectionMode::None)
            .max_children_per_line(6)
            .column_spacing(4)
            .row_spacing(4)
            .css_classes(["decisions"])
            .build();
        let content = column(6, &[instruction.upcast_ref(), buttons.upcast_ref()]);
        content.add_css_class("note");
        let widget = scrolled(&content);
        widget.set_css_classes(&["card"]);
        Self { widget, instruction, buttons, shown: Vec::new(), outbox: outbox.clone() }
    }

    pub fn show(&mut self, session: &Session) {
        let table = session.table();
        self.instruction.set_label(&words::instruction(table));
        let mut decisions = table.opening().choices(table.position());
        decisions.retain(|&action| action.target().is_none() && session.allows(action));
        let wanted: Vec<_> =
            decisions.into_iter().map(|action| (action, words::decision(table, action))).collect();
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
        while let Some(child) = self.buttons.child_at_index(0) {
            self.buttons.remove(&child);
        }
        for (index, &(action, ref label)) in decisions.iter().enumerate() {
            let button = gtk::Button::with_label(label);
            self.outbox.on_click(&button, move || Command::Play(action));
            self.buttons
                .insert(&gtk::FlowBoxChild::builder().child(&button).focusable(false).build(), -1);
            if index == 0 {
                glib::idle_add_local_once(move || _ = button.grab_focus());
            }
        }
    }
}
