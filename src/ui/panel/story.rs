//! The panel for a review's story: one card at a time, and the way through them.

use gtk::prelude::*;

use super::card::Card;
use super::moves::grade_class;
use super::overflow;
use crate::game::NodeId;
use crate::i18n::gettext;
use crate::session::{Review, Session, Stop, StudyCommand};
use crate::ui::action::WindowAction::{
    self, AllMoves, CloseReview, NextMistake, PreviousMoment, RelatedLesson, RelatedPuzzles,
    Restart, ShowAnswer, ShowMe, TryAgain,
};
use crate::ui::layout::BoardLayout;
use crate::ui::message::Outbox;
use crate::ui::widgets::{self, button_row, caption, column, row, scrolled};
use crate::ui::words;

pub struct StoryPanel {
    pub widget: gtk::Box,
    card: Card,
    related: gtk::Box,
    progress: gtk::ProgressBar,
    try_again: gtk::Button,
    show_answer: gtk::Button,
    show_me: gtk::Button,
    next: gtk::Button,
    play_again: gtk::Button,
    list: gtk::ListBox,
    listed: Vec<[String; 2]>,
}

impl StoryPanel {
    pub fn new(outbox: &Outbox, layout: &BoardLayout) -> Self {
        let panel = Self {
            widget: column(6, &[]),
            card: Card::new(),
            related: button_row(
                &[RelatedLesson, RelatedPuzzles]
                    .map(|it| it.button())
                    .each_ref()
                    .map(Cast::upcast_ref),
            ),
            progress: gtk::ProgressBar::new(),
            try_again: TryAgain.button(),
            show_answer: ShowAnswer.button(),
            show_me: ShowMe.button(),
            next: NextMistake.button(),
            play_again: Restart.button(),
            list: gtk::ListBox::builder().css_classes(["boxed-list", "stops"]).build(),
            listed: Vec::new(),
        };
        let visit = outbox.sender(StudyCommand::Visit);
        panel.list.connect_row_activated(move |_, row| visit(row.index() as usize));
        panel.widget.add_css_class("actions");
        panel.lay_out(layout);
        panel
    }

    fn lay_out(&self, layout: &BoardLayout) {
        let card = &self.card.widget;
        card.append(&self.progress);
        let stops = column(10, &[self.list.upcast_ref(), self.related.upcast_ref()]);
        layout.show_when_wide(&stops);
        let cards = column(10, &[card.upcast_ref(), stops.upcast_ref()]);
        cards.add_css_class("choices");
        self.widget.append(&scrolled(&cards));
        self.widget.append(&self.answers(layout));
        let elsewhere = button_row(
            &[AllMoves, CloseReview].map(|it| it.button()).each_ref().map(Cast::upcast_ref),
        );
        layout.show_when_wide(&elsewhere);
        self.widget.append(&elsewhere);
    }

    /// Two of these show at a time. Below the board, the other ways on share their row, in a menu.
    fn answers(&self, layout: &BoardLayout) -> gtk::Box {
        self.play_again.set_label(gettext("Play Again"));
        let ways = [&self.try_again, &self.play_again];
        ways.iter().for_each(|button| button.add_css_class("suggested-action"));
        let answers =
            [&self.show_answer, &self.show_me, &self.try_again, &self.next, &self.play_again];
        let answers = button_row(&answers.map(Cast::upcast_ref));
        answers.set_hexpand(true);
        let more = overflow(
            layout,
            &[
                &[PreviousMoment, NextMistake],
                &[RelatedLesson, RelatedPuzzles],
                &[AllMoves, CloseReview],
            ],
        );
        let both = row(6, &[more.upcast_ref(), answers.upcast_ref()]);
        both.set_hexpand(false);
        both
    }

    pub fn show(&mut self, session: &Session, review: &Review) {
        let (cursor, stops) = (session.line().cursor(), review.stops());
        let stop = review.stop_at(cursor);
        self.show_card(review, cursor, stop);
        self.show_list(review, &stops, stop.map(|(place, _)| place));
        let seen = review.place_in_story(cursor).map_or(0, |place| place + 1);
        let is_told = review.is_done() && seen == stops.len();
        let (asks, offers_a_game) =
            (review.asks(cursor), is_told && session.studied_match_is_over() == Some(true));
        self.related.set_visible(review.theme(cursor).is_some());
        self.show_answer.set_visible(asks);
        self.try_again.set_visible(asks);
        self.show_me.set_visible(!asks);
        self.next.set_visible(!asks && !offers_a_game);
        self.play_again.set_visible(!asks && offers_a_game);
        self.next.set_label(if is_told { gettext("From the Start") } else { gettext("Continue") });
        widgets::set_class(&self.next, "suggested-action", !is_told);
    }

    fn show_card(&self, review: &Review, cursor: NodeId, stop: Option<(usize, Stop)>) {
        let (verdict, count) = (words::verdict(review, cursor), review.stops().len());
        let name = match stop {
            Some((_, stop)) => words::stop_name(review, stop),
            None if !review.is_done() => words::reviewing(review),
            None if count == 0 => gettext("No clear mistake in this game").into(),
            None => WindowAction::Review.title().into(),
        };
        let place =
            stop.filter(|_| review.is_done()).map(|(place, _)| words::out_of(place + 1, count));
        self.card.name.set_label(&name);
        self.card.count.set_label(&place.unwrap_or_default());
        self.card.title.set_label(&verdict.title);
        self.card.title.set_css_classes(&["title-4", grade_class(verdict.grade)]);
        self.card.text.set_label(&verdict.text);
        self.progress.set_visible(!review.is_done());
        // Without a stop, the card's name says this.
        self.progress.set_show_text(stop.is_some());
        self.progress.set_text(Some(&words::reviewing(review)));
        self.progress.set_fraction(review.judged() as f64 / review.steps.len().max(1) as f64);
    }

    fn show_list(&mut self, review: &Review, stops: &[Stop], place: Option<usize>) {
        let rows = stops
            .iter()
            .map(|&it| [words::stop_name(review, it), words::numbered_move(review, it.index())]);
        let rows: Vec<[String; 2]> = rows.collect();
        if rows != self.listed {
            while let Some(row) = self.list.row_at_index(0) {
                self.list.remove(&row);
            }
            rows.iter().for_each(|texts| self.list.append(&stop_row(texts)));
            self.listed = rows;
        }
        self.list.set_visible(stops.len() > 1);
        self.list.select_row(place.and_then(|it| self.list.row_at_index(it as i32)).as_ref());
    }
}

fn stop_row([name, played]: &[String; 2]) -> gtk::ListBoxRow {
    let (first, second) = (caption(&[]), caption(&["caption", "dim-label"]));
    first.set_label(name);
    second.set_label(played);
    let row = gtk::ListBoxRow::builder().focus_on_click(false).build();
    row.set_child(Some(&column(0, &[first.upcast_ref(), second.upcast_ref()])));
    row.update_property(&[gtk::accessible::Property::Label(&format!("{name}, {played}"))]);
    row
}
