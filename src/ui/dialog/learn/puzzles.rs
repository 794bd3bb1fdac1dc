//! The ways to the puzzles: today's, a streak, a chosen kind, or a collection of one's own.

use std::cell::Cell;
use std::rc::Rc;

use adw::prelude::*;

use super::{icon, way_in};
use crate::coach::{Difficulty, Filter, Progress, Theme};
use crate::game::Rule;
use crate::i18n::gettext;
use crate::session::{Plan, Switch};
use crate::ui::action::WindowAction::{self, DailyPuzzle, Open, Streak};
use crate::ui::message::Outbox;
use crate::ui::request::today;
use crate::ui::widgets::Choice;
use crate::ui::words;

pub fn page(outbox: &Outbox, progress: &Progress) -> adw::PreferencesPage {
    let row = |title, subtitle: &str, action: WindowAction| {
        let row = way_in(title, subtitle, outbox, move || action);
        row.add_suffix(&icon("go-next-symbolic"));
        row
    };
    let daily = if progress.daily == today() {
        gettext("Solved today")
    } else {
        gettext("A new one every day")
    };
    let streak = format!(
        "{}\n{}",
        gettext("Harder and harder, until your first miss"),
        words::best_streak(progress)
    );
    let (ways, own) = (adw::PreferencesGroup::new(), adw::PreferencesGroup::new());
    ways.add(&row(DailyPuzzle.title(), daily, DailyPuzzle));
    ways.add(&row(Streak.title(), &streak, Streak));
    own.add(&row(
        gettext("Your Collection"),
        gettext("Open a file with several positions, and solve them as a set"),
        Open,
    ));
    let page = adw::PreferencesPage::new();
    [ways, browser(outbox, progress), own].iter().for_each(|group| page.add(group));
    page
}

fn browser(outbox: &Outbox, progress: &Progress) -> adw::PreferencesGroup {
    let filter = Rc::new(Cell::new(Filter::default()));
    let chosen = filter.clone();
    let solve = way_in(
        WindowAction::Puzzles.title(),
        &words::solved(progress, filter.get()),
        outbox,
        move || Switch::Learn(Plan::Puzzles(chosen.get())),
    );
    solve.add_suffix(&icon("go-next-symbolic"));
    let (row, progress) = (solve.clone(), progress.clone());
    let change = Rc::new(move |change: &dyn Fn(Filter) -> Filter| {
        filter.set(change(filter.get()));
        row.set_subtitle(&words::solved(&progress, filter.get()));
        row.set_sensitive(filter.get().puzzles().next().is_some());
    });
    let [on_rule, on_theme, on_difficulty] = [(); 3].map(|()| change.clone());
    let group = adw::PreferencesGroup::builder().title(gettext("Browse")).build();
    for row in [
        any_or(gettext("Rule"), &[Rule::Freestyle, Rule::Renju], words::rule, move |rule| {
            on_rule(&|it| Filter { rule, ..it })
        }),
        any_or(gettext("Theme"), Theme::all(), words::theme, move |theme| {
            on_theme(&|it| Filter { theme, ..it })
        }),
        any_or(gettext("Difficulty"), &Difficulty::ALL, words::difficulty, move |difficulty| {
            on_difficulty(&|it| Filter { difficulty, ..it })
        }),
    ] {
        group.add(&row);
    }
    group.add(&solve);
    group
}

fn any_or<T: Copy + PartialEq + 'static>(
    title: &str,
    values: &[T],
    name: fn(T) -> &'static str,
    changed: impl Fn(Option<T>) + 'static,
) -> adw::ComboRow {
    let values = [None].into_iter().chain(values.iter().copied().map(Some));
    let choice = Choice::new(title, values, move |value| value.map_or(gettext("Any"), name));
    choice.select(&None);
    choice.on_change(changed).row
}
