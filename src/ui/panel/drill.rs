//! The panel for a drill.

use gtk::prelude::*;

use super::card::Card;
use super::position::Toggles;
use crate::game::Stone;
use crate::i18n::{fill, gettext};
use crate::session::{Drill, DrillStage, ExploreCommand, Study};
use crate::ui::action::WindowAction::{NextExercise, ShowAnswer, StopPractice};
use crate::ui::message::Outbox;
use crate::ui::widgets::{self, column, scrolled, tight_row};
use crate::ui::words;

const LONGEST_COMMENT: usize = 2_000;

pub struct DrillPanel {
    pub widget: gtk::Box,
    card: Card,
    side: Toggles<Stone>,
    next: gtk::Button,
}

impl DrillPanel {
    pub fn new(outbox: &Outbox) -> Self {
        let sides = [(Stone::Black, gettext("As Black")), (Stone::White, gettext("As White"))];
        let (card, side) = (Card::new(), Toggles::new(&sides, outbox, ExploreCommand::Drill));
        card.name.set_label(gettext("Drill"));
        let buttons = [ShowAnswer, NextExercise, StopPractice].map(|it| it.button());
        buttons[1].set_label(gettext("Next Line"));
        let cards = column(6, &[card.widget.upcast_ref(), side.widget.upcast_ref()]);
        cards.add_css_class("choices");
        let row = tight_row(6, &buttons.each_ref().map(Cast::upcast_ref));
        let widget = column(6, &[scrolled(&cards).upcast_ref(), row.upcast_ref()]);
        widget.add_css_class("actions");
        widget.set_hexpand(false);
        let [_, next, _] = buttons;
        Self { widget, card, side, next }
    }

    pub fn show(&self, study: &Study, drill: &Drill) {
        let (Card { count, title, text, .. }, line) = (&self.card, study.line());
        count.set_label(&fill(
            gettext("{right} right, {wrong} wrong"),
            &[("right", &drill.right), ("wrong", &drill.wrong)],
        ));
        title.set_label(&words::drill_status(drill));
        let comment = line.game().notes(line.cursor()).map_or("", |notes| &notes.comment);
        let comment: String =
            comment.chars().filter(|&it| it != '\0').take(LONGEST_COMMENT).collect();
        text.set_label(match drill.stage {
            DrillStage::Asking => gettext("Any move that the record has is right."),
            DrillStage::Corrected(_) => {
                gettext("The record’s moves are marked. This position will come back.")
            }
            DrillStage::Ended => &comment,
        });
        text.set_visible(!text.label().is_empty());
        self.side.select(drill.side);
        widgets::set_class(&self.next, "suggested-action", drill.stage == DrillStage::Ended);
    }
}
