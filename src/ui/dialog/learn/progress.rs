//! The player's rating and puzzle skill over time, and the mistakes that they make most.

use adw::prelude::*;

use super::leave;
use super::timeline::timeline;
use crate::coach::{Filter, Lesson, Progress, Theme, Timeline};
use crate::i18n::{fill, gettext, ngettext};
use crate::session::{Plan, Switch};
use crate::ui::message::Outbox;
use crate::ui::widgets::{self, button_row, column, note, paragraph};
use crate::ui::words;

const MOST_KINDS: usize = 5;

pub fn page(outbox: &Outbox, progress: &Progress) -> adw::PreferencesPage {
    let rating = figure(
        gettext("Rating"),
        gettext(
            "From your games against the computer, without help or take-backs. The scale is our own: level 4 is 1500.",
        ),
        &progress.standing.games,
        gettext("Finish a game to get a rating."),
    );
    let skill = fill(gettext("Skill {skill}"), &[("skill", &progress.skill)]);
    let solved = format!("{} · {skill}", words::solved(progress, Filter::default()));
    let skill = figure(
        gettext("Puzzle Skill"),
        &solved,
        &progress.skills,
        gettext("Solve a puzzle to begin this graph."),
    );
    let page = adw::PreferencesPage::new();
    [rating, skill, mistakes(outbox, progress)].iter().for_each(|group| page.add(group));
    page
}

fn figure(
    title: &str,
    description: &str,
    values: &Timeline,
    if_empty: &str,
) -> adw::PreferencesGroup {
    let group = adw::PreferencesGroup::builder().title(title).description(description).build();
    let Some(latest) = values.latest() else {
        group.add(&note(&[paragraph(if_empty, &[]).upcast_ref()]));
        return group;
    };
    let latest = paragraph(&latest.to_string(), &["title-2", "numeric"]);
    group.add(&note(&[latest.upcast_ref(), timeline(values).upcast_ref()]));
    group
}

fn mistakes(outbox: &Outbox, progress: &Progress) -> adw::PreferencesGroup {
    let group = adw::PreferencesGroup::builder().title(gettext("Your Commonest Mistakes")).build();
    let kinds = progress.mistakes();
    if kinds.is_empty() {
        group
            .add(&note(&[paragraph(gettext("Review your games to find them."), &[]).upcast_ref()]));
    }
    for &(kind, count) in kinds.iter().take(MOST_KINDS) {
        let times = fill(ngettext("{count} time", "{count} times", count), &[("count", &count)]);
        let title = paragraph(&format!("{} · {times}", words::mistake(kind)), &[]);
        let content = column(0, &[title.upcast_ref(), remedies(kind, outbox).upcast_ref()]);
        content.add_css_class("note");
        group.add(
            &adw::PreferencesRow::builder()
                .child(&content)
                .activatable(false)
                .focusable(false)
                .build(),
        );
    }
    group
}

fn remedies(kind: Theme, outbox: &Outbox) -> gtk::Box {
    let button = |label, plan: Plan| {
        let (button, outbox) = (gtk::Button::with_label(label), outbox.clone());
        widgets::name(&button, &format!("{label}: {}", words::theme(kind)));
        button.connect_clicked(move |button| leave(button, &outbox, Switch::Learn(plan.clone())));
        button
    };
    let lesson = button(gettext("Lesson"), Lesson::on(kind).map_or(Plan::Course, Plan::Lesson));
    let puzzles = button(gettext("Puzzles"), Plan::Puzzles(Filter::of(kind)));
    button_row(&[lesson.upcast_ref(), puzzles.upcast_ref()])
}
