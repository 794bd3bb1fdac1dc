//! The panel for a review: the summary, the graph, and the verdict on the move on the board.

use gtk::prelude::*;

use super::graph::Graph;
use super::moves::{MoveList, grade_class};
use super::study::steps;
use crate::document::Line;
use crate::i18n::{fill, gettext};
use crate::session::Review;
use crate::settings::Palette;
use crate::ui::action::WindowAction::*;
use crate::ui::layout::BoardLayout;
use crate::ui::message::Outbox;
use crate::ui::widgets::{button_row, caption, column, paragraph, row, scrolled};
use crate::ui::words;

pub struct ReviewPanel {
    pub widget: gtk::Box,
    headline: gtk::Label,
    accuracy: gtk::Label,
    progress: gtk::ProgressBar,
    rate: gtk::Label,
    graph: Graph,
    verdict: gtk::Label,
    reason: gtk::Label,
    remedies: gtk::Box,
    moves: MoveList,
}

fn card(children: &[&gtk::Widget]) -> gtk::Box {
    let card = column(6, children);
    card.set_css_classes(&["card", "note"]);
    card
}

fn remedies() -> gtk::Box {
    let [again, show] = [TryAgain, ShowMe].map(|action| action.button());
    again.add_css_class("suggested-action");
    let remedies = button_row(&[again.upcast_ref(), show.upcast_ref()]);
    remedies.add_css_class("actions");
    remedies
}

/// Below the board a reason fills the card, so the remedies take the place of First and Last.
fn steps_and_remedies(layout: &BoardLayout) -> gtk::Box {
    let (steps, remedies) = (steps(), remedies());
    for end in [steps.first_child(), steps.last_child()].iter().flatten() {
        show_when_wide(layout, end);
    }
    layout.bind_property("narrow", &remedies, "visible").sync_create().build();
    steps.set_hexpand(true);
    let both = row(6, &[steps.upcast_ref(), remedies.upcast_ref()]);
    both.set_hexpand(false);
    both
}

fn show_when_wide(layout: &BoardLayout, widget: &gtk::Widget) {
    layout.bind_property("narrow", widget, "visible").invert_boolean().sync_create().build();
}

impl ReviewPanel {
    pub fn new(outbox: &Outbox, layout: &BoardLayout) -> Self {
        let (headline, accuracy, progress) =
            (paragraph("", &["heading"]), paragraph("", &["caption"]), gtk::ProgressBar::new());
        let (rate_title, rate, graph) = (
            caption(&["caption", "dim-label"]),
            caption(&["caption-heading", "numeric"]),
            Graph::new(outbox),
        );
        rate_title.set_properties(&[("label", &gettext("Black’s win rate")), ("hexpand", &true)]);
        let rate_row = row(6, &[rate_title.upcast_ref(), rate.upcast_ref()]);
        let summary = card(&[
            headline.upcast_ref(),
            accuracy.upcast_ref(),
            progress.upcast_ref(),
            graph.widget.upcast_ref(),
            rate_row.upcast_ref(),
        ]);

        let (verdict, reason, remedies) =
            (paragraph("", &[]), paragraph("", &[]), column(0, &[remedies().upcast_ref()]));
        remedies.first_child().inspect(|buttons| show_when_wide(layout, buttons));
        let judged = card(&[verdict.upcast_ref(), reason.upcast_ref(), remedies.upcast_ref()]);
        let moves = MoveList::new(outbox, layout);
        moves.widget.set_height_request(100);
        show_when_wide(layout, moves.widget.upcast_ref());
        let cards =
            column(0, &[summary.upcast_ref(), judged.upcast_ref(), moves.widget.upcast_ref()]);
        cards.set_css_classes(&["page", "choices"]);
        // Below the board there is room for one card, and the verdict matters most.
        let order = move |cards: &gtk::Box, is_narrow: bool| {
            cards.reorder_child_after(&summary, is_narrow.then_some(&judged))
        };
        order(&cards, layout.narrow());
        layout.connect_narrow_notify(glib::clone!(
            #[weak]
            cards,
            move |layout| order(&cards, layout.narrow())
        ));

        let [next, done] = [NextMistake, CloseReview].map(|action| action.button());
        let buttons = column(
            6,
            &[
                steps_and_remedies(layout).upcast_ref(),
                button_row(&[next.upcast_ref(), done.upcast_ref()]).upcast_ref(),
            ],
        );
        buttons.add_css_class("actions");
        let widget = column(6, &[scrolled(&cards).upcast_ref(), buttons.upcast_ref()]);
        Self { widget, headline, accuracy, progress, rate, graph, verdict, reason, remedies, moves }
    }

    pub fn show(&mut self, review: &Review, line: &Line, palette: Palette) {
        let (summary, judged) = (review.summary(), review.at(line.cursor()));
        let working = || {
            fill(
                gettext("Reviewing… {done} of {count} moves"),
                &[("done", &review.judged()), ("count", &review.steps.len())],
            )
        };
        self.headline.set_label(
            &summary.map_or_else(working, |summary| words::turning_point(review, &summary)),
        );
        self.accuracy.set_label(&summary.as_ref().map(words::accuracy).unwrap_or_default());
        self.accuracy.set_visible(summary.is_some());
        self.progress.set_visible(summary.is_none());
        self.progress.set_fraction(review.judged() as f64 / review.steps.len().max(1) as f64);
        self.graph.show(review, line.cursor());
        self.rate.set_label(
            &judged
                .map(|(_, step, judgement)| {
                    words::standing(judgement.played_score, step.played.stone)
                })
                .unwrap_or_default(),
        );

        let (title, reason) = words::verdict(review, line.cursor());
        self.verdict.set_label(&title);
        self.verdict.set_css_classes(&[
            "title-4",
            grade_class(judged.map(|(.., judgement)| judgement.grade)),
        ]);
        self.reason.set_label(&reason);
        self.remedies.set_visible(judged.is_some_and(|(.., judgement)| judgement.reason.is_some()));
        self.moves.show_graded(line, palette, |node| {
            review.get(review.index_of(node)?).map(|(_, judgement)| judgement.grade)
        });
    }
}
