//! The choices before a game.

use adw::prelude::*;

use crate::game::{BoardSize, Rule};
use crate::i18n::gettext;
use crate::store::Setup;
use crate::ui::action::WindowAction;
use crate::ui::layout::BoardLayout;
use crate::ui::message::Outbox;
use crate::ui::widgets::{Choice, column, paragraph, scrolled};
use crate::ui::words;

pub struct SetupPanel {
    pub widget: gtk::Box,
    rule: Choice<Rule>,
    size: Choice<BoardSize>,
    summary: gtk::Label,
}

/// A handler that puts a chosen value into the set-up.
fn chooser<T: Send + 'static>(outbox: &Outbox, choose: fn(&mut Setup, T)) -> impl Fn(T) + use<T> {
    let outbox = outbox.clone();
    move |value| outbox.change_settings(move |settings| choose(&mut settings.setup, value))
}

impl SetupPanel {
    pub fn new(outbox: &Outbox, layout: &BoardLayout) -> Self {
        let rule = Choice::new(gettext("Rule"), Rule::ALL.iter().copied(), words::rule)
            .on_change(chooser(outbox, |setup, rule| setup.rule = rule));
        let size = Choice::new(gettext("Board Size"), BoardSize::all(), words::size)
            .on_change(chooser(outbox, |setup, size| setup.size = size));
        let rows = gtk::ListBox::builder()
            .selection_mode(gtk::SelectionMode::None)
            .css_classes(["boxed-list"])
            .build();
        for row in [&rule.row, &size.row] {
            rows.append(row);
        }

        let heading = paragraph(gettext("New Game"), &["title-3"]);
        layout.bind_property("narrow", &heading, "visible").invert_boolean().sync_create().build();
        let summary = paragraph("", &["dim-label"]);
        let choices = column(12, &[heading.upcast_ref(), rows.upcast_ref(), summary.upcast_ref()]);
        choices.add_css_class("choices");
        let start = WindowAction::Start.button();
        start.set_label(gettext("Start Game"));
        start.add_css_class("suggested-action");
        start.add_css_class("begin");
        Self {
            widget: column(6, &[scrolled(&choices).upcast_ref(), start.upcast_ref()]),
            rule,
            size,
            summary,
        }
    }

    pub fn show(&self, setup: &Setup) {
        self.rule.select(&setup.rule);
        self.size.select(&setup.size);
        self.summary.set_label(words::rule_summary(setup.rule));
    }
}
