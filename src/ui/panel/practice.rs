//! The panel for a lesson, a puzzle, or a second go at a mistake.

use gtk::prelude::*;

use super::card::Card;
use super::overflow;
use crate::coach::{Filter, Progress};
use crate::i18n::gettext;
use crate::session::{Practice, Source, Stage};
use crate::ui::action::WindowAction::{
    self, BrowsePuzzles, Course, Hint, NextExercise, Retry, ShowMe,
};
use crate::ui::layout::BoardLayout;
use crate::ui::widgets::{self, button_row, column, paragraph, row, scrolled, tight_row};
use crate::ui::words;

const PAGES: [WindowAction; 3] = [Course, BrowsePuzzles, WindowAction::Progress];

pub struct PracticePanel {
    pub widget: gtk::Box,
    /// The ways to the rest of Learn, beside the board and below it.
    pages: [gtk::Box; 2],
    card: Card,
    /// A lesson's text while it is tried, or how many puzzles are solved.
    aside: gtk::Label,
    answers: gtk::Box,
    hint: gtk::Button,
    show: gtk::Button,
    retry: gtk::Button,
    next: gtk::Button,
}

impl PracticePanel {
    pub fn new(layout: &BoardLayout) -> Self {
        let (card, aside) = (Card::new(), paragraph("", &["dim-label", "legend"]));
        let beside = column(0, &[aside.upcast_ref()]);
        layout.show_when_wide(&beside);
        let cards = column(0, &[card.widget.upcast_ref(), beside.upcast_ref()]);
        cards.add_css_class("choices");
        let [hint, show, retry, next] =
            [Hint, ShowMe, Retry, NextExercise].map(WindowAction::button);
        let answers = tight_row(6, &[&hint, &show, &retry, &next].map(Cast::upcast_ref));
        answers.set_hexpand(true);
        let wide = button_row(&PAGES.map(WindowAction::button).each_ref().map(Cast::upcast_ref));
        layout.show_when_wide(&wide);
        let menu = overflow(layout, &[&PAGES]);
        menu.set_label(gettext("Browse"));
        widgets::name(&menu, gettext("Browse"));
        let pages = [wide.upcast_ref(), menu.upcast_ref()].map(|it| column(0, &[it]));
        let last = row(0, &[pages[1].upcast_ref(), answers.upcast_ref()]);
        menu.set_margin_end(6);
        last.set_hexpand(false);
        wide.set_margin_top(6);
        let widget =
            column(0, &[scrolled(&cards).upcast_ref(), last.upcast_ref(), pages[0].upcast_ref()]);
        last.set_margin_top(6);
        widget.add_css_class("actions");
        Self { widget, pages, card, aside, answers, hint, show, retry, next }
    }

    pub fn show(&self, practice: &Practice, progress: &Progress) {
        let heading = words::exercise_heading(practice, progress);
        self.card.name.set_label(&heading.name);
        self.card.count.set_label(&heading.count);
        self.card.title.set_label(&heading.title);
        self.card.text.set_label(&words::exercise_message(practice));
        widgets::set_class(&self.card.widget, "victory", practice.is_solved());
        self.aside.set_label(&match (&practice.source, practice.lesson()) {
            (_, Some((lesson, _))) if practice.stage != Stage::Watching => lesson.text().into(),
            (&Source::Puzzles(_, filter), _) => words::solved(progress, filter),
            (Source::Daily(_), _) => words::solved(progress, Filter::default()),
            _ => String::new(),
        });
        let is_review = matches!(practice.source, Source::Review(_));
        self.pages.iter().for_each(|it| it.set_visible(!is_review));
        // Two buttons as wide as the way back would widen the panel, and move the board.
        self.answers.set_homogeneous(!is_review);
        self.show_buttons(practice);
    }

    /// Two at a time, and the way on stands out.
    fn show_buttons(&self, practice: &Practice) {
        let is_done =
            practice.is_solved() || matches!(practice.stage, Stage::Watching | Stage::Pointless);
        let has_failed = !is_done && matches!(practice.stage, Stage::Ruled(_));
        self.hint.set_visible(!is_done && !has_failed);
        self.show.set_visible(is_done);
        self.retry.set_visible(has_failed);
        widgets::set_class(&self.card.widget, "caution", has_failed);
        let has_ended =
            matches!(practice.source, Source::Streak(_)) && practice.first_try == Some(false);
        self.next.set_label(match practice.source {
            Source::Review(_) => gettext("Back to the Review"),
            _ if has_ended => gettext("New Streak"),
            _ if practice.stage == Stage::Watching => gettext("Try It"),
            Source::Lesson { .. } if is_done => gettext("Continue"),
            _ if is_done => NextExercise.title(),
            _ => gettext("Skip"),
        });
        widgets::set_class(&self.retry, "suggested-action", !has_ended);
        widgets::set_class(&self.next, "suggested-action", is_done || has_ended);
    }
}
