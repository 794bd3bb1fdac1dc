//! The explorer's page: the next moves, the user's note, and the games that came here.

mod filter;
mod note;
mod table;
mod work;

use std::cell::Cell;
use std::rc::Rc;

use gtk::prelude::*;

use super::position::Toggles;
use crate::explorer::{GAMES_ON_A_PAGE, NextMove, Sample, Sift, Survey, Tally};
use crate::game::{Action, Stone};
use crate::i18n::{fill, gettext, ngettext};
use crate::session::{BoardCommand, Command, ExploreCommand, FileCommand, Session};
use crate::ui::action::{self, WindowAction::*};
use crate::ui::layout::BoardLayout;
use crate::ui::message::{Message, Outbox};
use crate::ui::widgets::{self, button_row, caption, column, paragraph, row, scrolled};
use crate::ui::words;
use filter::FilterButton;
use note::Note;
use table::{Table, Texts};
use work::Work;

/// Until all are asked for.
const FIRST_MOVES: usize = 6;

pub struct ExplorerPage {
    pub widget: gtk::Box,
    whose: Toggles<bool>,
    filter: FilterButton,
    /// Indexing, indexing that was cancelled, and deepening.
    work: [Work; 3],
    faults: gtk::Label,
    summary: gtk::Label,
    moves: Table,
    all_moves: gtk::ToggleButton,
    add_sources: gtk::Button,
    note: Note,
    headings: [gtk::Label; 2],
    troubles: Table,
    games: Table,
    /// To newer games, and to older ones.
    turners: [gtk::Button; 2],
    page: Rc<Cell<usize>>,
}

impl ExplorerPage {
    pub fn new(outbox: &Outbox, layout: &BoardLayout) -> Self {
        let whose = [(false, gettext("All")), (true, gettext("Mine"))];
        let page = Rc::default();
        let this = Self {
            widget: column(0, &[]),
            whose: Toggles::new(&whose, outbox, |it| ExploreCommand::Sift(Sift::Mine(it))),
            filter: FilterButton::new(outbox),
            work: [
                (gettext("Cancel"), ExploreCommand::CancelIndexing),
                (gettext("Resume"), ExploreCommand::ResumeIndexing),
                (gettext("Stop"), ExploreCommand::Deepen(false)),
            ]
            .map(|(name, command)| Work::new(name, command, outbox)),
            faults: paragraph("", &["caption", "warning"]),
            summary: paragraph("", &["caption"]),
            moves: Table::new(gettext("Next Moves"), "next-moves", outbox),
            all_moves: all_moves(outbox),
            add_sources: Sources.button(),
            note: Note::new(outbox),
            headings: [(); 2].map(|()| caption(&["caption-heading"])),
            troubles: Table::new(gettext("Where Your Openings Go Wrong"), "samples", outbox),
            games: Table::new(gettext("Games"), "samples", outbox),
            turners: [(gettext("Newer"), -1), (gettext("Older"), 1)]
                .map(|(name, step)| turner(name, step, &page, outbox)),
            page,
        };
        this.arrange(layout);
        this
    }

    fn arrange(&self, layout: &BoardLayout) {
        let menu = action::menu(&[&[Sources], &[Deepen, Drill], &[Merge, ExportFindings]]);
        let more = gtk::MenuButton::builder()
            .icon_name("view-more-symbolic")
            .menu_model(&menu)
            .focus_on_click(false)
            .build();
        widgets::name(&more, gettext("Explorer Menu"));
        self.whose.widget.set_hexpand(true);
        let bar = row(
            6,
            &[self.whose.widget.upcast_ref(), self.filter.widget.upcast_ref(), more.upcast_ref()],
        );
        bar.set_hexpand(false);
        self.headings[0].set_label(gettext("Where Your Openings Go Wrong"));
        let content = column(6, &[bar.upcast_ref()]);
        self.work.iter().for_each(|work| content.append(&work.widget));
        let turners = button_row(&self.turners.each_ref().map(Cast::upcast_ref));
        let parts: [&gtk::Widget; 11] = [
            self.faults.upcast_ref(),
            self.summary.upcast_ref(),
            self.moves.widget.upcast_ref(),
            self.all_moves.upcast_ref(),
            self.add_sources.upcast_ref(),
            self.note.widget.upcast_ref(),
            self.headings[0].upcast_ref(),
            self.troubles.widget.upcast_ref(),
            self.headings[1].upcast_ref(),
            self.games.widget.upcast_ref(),
            turners.upcast_ref(),
        ];
        parts.into_iter().for_each(|part| content.append(part));
        content.set_css_classes(&["choices", "actions", "finder"]);
        self.widget.append(&scrolled(&content));
        // Below the board, the moves come first.
        let (all_moves, weak) = (self.all_moves.clone(), content.downgrade());
        let order = move |layout: &BoardLayout| {
            weak.upgrade()
                .inspect(|it| it.reorder_child_after(&bar, layout.narrow().then_some(&all_moves)));
        };
        order(layout);
        layout.connect_narrow_notify(order);
    }

    pub fn show(&mut self, session: &Session) {
        let explorer = session.explorer();
        self.whose.select(explorer.filter.is_mine);
        self.filter.show(&explorer.filter);
        self.show_work(session);
        self.note.show(session);
        // Until the board's own has come, the last one stays, so that nothing flickers.
        let empty = Survey::default();
        let (position, survey) =
            explorer.last_survey().unwrap_or((session.line().position(), &empty));
        self.show_moves(survey, position.to_move(), session);
        self.show_games(survey, explorer.filter.page);
    }

    fn show_work(&self, session: &Session) {
        let (explorer, [indexing, cancelled, deepening]) = (session.explorer(), &self.work);
        let about = |text, path| fill(text, &[("file", &words::file_name(path))]);
        let progress = explorer.progress.as_ref();
        indexing.show(
            progress.map(|it| about(gettext("Indexing {file}"), &it.source)),
            progress.map(|it| it.fraction),
        );
        cancelled.show(
            explorer.cancelled.first().map(|it| about(gettext("{file} is not indexed"), it)),
            None,
        );
        let deepened = |count| {
            fill(
                ngettext("Deepening: {count} position", "Deepening: {count} positions", count),
                &[("count", &count)],
            )
        };
        deepening.show(explorer.deepening.as_ref().map(|&(_, count)| deepened(count)), None);
        self.faults.set_label(&words::explorer_faults(session));
        self.faults.set_visible(!self.faults.label().is_empty());
    }

    fn show_moves(&mut self, survey: &Survey, mover: Stone, session: &Session) {
        let (filter, count) = (&session.explorer().filter, survey.moves.len());
        let shown = if self.all_moves.is_active() { count } else { FIRST_MOVES };
        let has_values = survey.moves.iter().take(shown).any(|it| it.value.is_some());
        self.moves.show(survey.moves.iter().take(shown).map(|it| move_item(it, mover, has_values)));
        self.all_moves.set_visible(count > FIRST_MOVES);
        self.all_moves.set_label(&fill(
            ngettext("All {count} Move", "All {count} Moves", count),
            &[("count", &count)],
        ));
        let summary = words::survey_summary(survey, shown, mover, filter);
        self.summary.set_visible(!summary.is_empty());
        self.summary.set_label(&summary);
        let tally = (survey.tally.games > 0).then(|| words::tally(survey.tally));
        widgets::set_tip(&self.summary, tally.as_deref());
        self.add_sources.set_label(gettext("Add Your Records…"));
        self.add_sources.set_visible(
            session.settings().sources.is_empty() && !filter.is_mine && survey.tally.games == 0,
        );
    }

    fn show_games(&mut self, survey: &Survey, page: usize) {
        let trouble = |(sample, tally): &(Sample, Tally)| {
            sample_item(
                sample,
                fill(gettext("Your move {number}"), &[("number", &sample.ply)]),
                words::own_tally(*tally),
            )
        };
        self.troubles.show(survey.troubles.iter().map(trouble));
        self.headings[0].set_visible(!survey.troubles.is_empty());
        self.games.show(
            survey
                .samples
                .iter()
                .map(|it| sample_item(it, words::sample_players(it), words::sample_result(it))),
        );
        let (count, first) = (survey.tally.games as usize, page * GAMES_ON_A_PAGE);
        let is_paged = count > GAMES_ON_A_PAGE;
        let heading =
            if is_paged { gettext("Games {first}–{last} of {count}") } else { gettext("Games") };
        let last = first + survey.samples.len();
        self.headings[1].set_label(&fill(
            heading,
            &[("first", &(first + 1)), ("last", &last), ("count", &count)],
        ));
        self.headings[1].set_visible(count > 0);
        self.page.set(page);
        for (button, leads_on) in self.turners.iter().zip([page > 0, last < count]) {
            button.set_visible(is_paged || page > 0);
            button.set_sensitive(leads_on);
        }
    }
}

fn move_item(next: &NextMove, mover: Stone, has_values: bool) -> (Texts, Command) {
    let (remark, games) = (words::remark(next), next.tally.games);
    // A space keeps a column's room.
    let blank = || if has_values { " " } else { "" }.into();
    let texts = Texts {
        title: words::point(next.point),
        value: next.value.map_or_else(blank, words::listed_stored),
        whole: words::next_move(next, mover),
        tally: next.tally,
        ..match games {
            0 => Texts { remark: remark + " ", ..Texts::default() },
            _ => Texts { count: words::short_count(games), detail: remark, ..Texts::default() },
        }
    };
    (texts, BoardCommand::Act(Action::Place(next.point)).into())
}

fn sample_item(sample: &Sample, title: String, detail: String) -> (Texts, Command) {
    (
        Texts { title, whole: detail.clone(), detail, ..Texts::default() },
        FileCommand::OpenSample(sample.clone()).into(),
    )
}

fn all_moves(outbox: &Outbox) -> gtk::ToggleButton {
    let (button, redraw) = (
        gtk::ToggleButton::builder().focus_on_click(false).has_frame(false).build(),
        outbox.sender(|()| Message::Redraw),
    );
    button.connect_toggled(move |_| redraw(()));
    button
}

fn turner(name: &str, step: isize, page: &Rc<Cell<usize>>, outbox: &Outbox) -> gtk::Button {
    let (button, page) =
        (gtk::Button::builder().label(name).focus_on_click(false).build(), page.clone());
    outbox.on_click(&button, move || {
        ExploreCommand::Sift(Sift::Page(page.get().saturating_add_signed(step)))
    });
    button
}
