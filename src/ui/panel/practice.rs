//! The panel for a puzzle, or a second go at a mistake.

use gtk::prelude::*;

use crate::coach::{Progress, Puzzle, Ruling};
use crate::i18n::{fill, gettext};
use crate::session::{Practice, Source, Stage};
use crate::ui::action::WindowAction::*;
use crate::ui::widgets::{self, button_row, column, paragraph, scrolled};
use crate::ui::words;

pub struct PracticePanel {
    pub widget: gtk::Box,
    title: gtk::Label,
    message: gtk::Label,
    progress: gtk::Label,
    next: gtk::Button,
    done: gtk::Button,
}

impl PracticePanel {
    pub fn new() -> Self {
        let (title, message, progress) = (
            paragraph("", &["title-4"]),
            paragraph("", &[]),
            paragraph("", &["caption", "dim-label"]),
        );
        let card = column(6, &[title.upcast_ref(), message.upcast_ref(), progress.upcast_ref()]);
        card.set_css_classes(&["card", "note", "choices"]);
        card.set_valign(gtk::Align::Start);
        let [hint, retry, next, done] =
            [Hint, Retry, NextExercise, StopPractice].map(|action| action.button());
        let rows = [
            button_row(&[hint.upcast_ref(), retry.upcast_ref()]),
            button_row(&[done.upcast_ref(), next.upcast_ref()]),
        ];
        let widget =
            column(6, &[scrolled(&card).upcast_ref(), rows[0].upcast_ref(), rows[1].upcast_ref()]);
        widget.add_css_class("actions");
        Self { widget, title, message, progress, next, done }
    }

    pub fn show(&self, practice: &Practice, progress: &Progress) {
        let is_solved = practice.stage == Stage::Ruled(Ruling::Solved);
        self.title.set_label(&words::exercise_title(practice.source));
        self.message.set_label(&words::exercise_message(practice));
        let (solved, count) = (progress.solved_count(), Puzzle::all().len());
        self.progress.set_label(&fill(
            gettext("{solved} of {count} solved · Skill {skill}"),
            &[("solved", &solved), ("count", &count), ("skill", &progress.skill)],
        ));
        let is_puzzle = matches!(practice.source, Source::Puzzles(_));
        self.progress.set_visible(is_puzzle);
        self.next.set_visible(is_puzzle);
        self.next.set_label(if is_solved { gettext("Next") } else { gettext("Skip") });
        self.done.set_label(if is_puzzle {
            StopPractice.title()
        } else {
            gettext("Back to the Review")
        });
        widgets::set_class(&self.next, "suggested-action", is_solved);
        widgets::set_class(&self.done, "suggested-action", is_solved && !is_puzzle);
    }
}
