//! The choices before a game.

use std::path::PathBuf;

use adw::prelude::*;

use crate::engine::Level;
use crate::game::{BoardSize, OpeningRule, Rule, Stone, TimeControl};
use crate::i18n::gettext;
use crate::store::{Colour, Opponent, Player, Seconds, Setup};
use crate::ui::action::WindowAction;
use crate::ui::layout::BoardLayout;
use crate::ui::message::Outbox;
use crate::ui::widgets::{Choice, button_row, column, paragraph, scrolled};
use crate::ui::words;

pub struct SetupPanel {
    pub widget: gtk::Box,
    opponent: Choice<Opponent>,
    second_computer: Choice<Player>,
    computer: Choice<Player>,
    thinking_time: Choice<Seconds>,
    colour: Choice<Colour>,
    rule: Choice<Rule>,
    size: Choice<BoardSize>,
    opening: Choice<OpeningRule>,
    control: Choice<TimeControl>,
    more: adw::ExpanderRow,
    summary: gtk::Label,
}

/// A handler that puts a chosen value into the set-up.
fn chooser<T: Send + 'static>(outbox: &Outbox, choose: fn(&mut Setup, T)) -> impl Fn(T) + use<T> {
    let outbox = outbox.clone();
    move |value| outbox.change_settings(move |settings| choose(&mut settings.setup, value))
}

impl SetupPanel {
    pub fn new(outbox: &Outbox, layout: &BoardLayout) -> Self {
        let opponent = Choice::new(
            gettext("Opponent"),
            [Opponent::Computer, Opponent::Person, Opponent::Nobody],
            opponent_name,
        )
        .on_change(chooser(outbox, |setup, opponent| setup.opponent = opponent));
        let levels = |title| {
            Choice::new(title, Level::all().map(Player::Level), |player| words::computer(&player))
        };
        let second_computer = levels(gettext("Black"))
            .on_change(chooser(outbox, |setup, player| setup.second_computer = player));
        let computer =
            levels("").on_change(chooser(outbox, |setup, player| setup.computer = player));
        let thinking_time = thinking_time(outbox);
        let colour = Choice::new(
            gettext("You Play"),
            [Colour::Black, Colour::White, Colour::Alternate],
            colour_name,
        )
        .on_change(chooser(outbox, |setup, colour| setup.colour = colour));
        let rule = Choice::new(gettext("Rule"), Rule::ALL.iter().copied(), words::rule)
            .on_change(chooser(outbox, |setup, rule| setup.rule = rule));
        let size = Choice::new(gettext("Board Size"), BoardSize::all(), words::size)
            .on_change(chooser(outbox, |setup, size| setup.size = size));
        let rows = gtk::ListBox::builder()
            .selection_mode(gtk::SelectionMode::None)
            .css_classes(["boxed-list"])
            .build();
        for row in [
            &opponent.row,
            &second_computer.row,
            &computer.row,
            &thinking_time.row,
            &colour.row,
            &rule.row,
            &size.row,
        ] {
            rows.append(row);
        }

        let opening = Choice::new(gettext("Opening"), [OpeningRule::Free], words::opening_choice)
            .on_change(chooser(outbox, |setup, opening| setup.opening = opening));
        let control = Choice::new(gettext("Clock"), time_controls(), words::time_control)
            .on_change(chooser(outbox, |setup, control| setup.control = control));
        let more = adw::ExpanderRow::builder().title(gettext("More Options")).build();
        more.add_row(&opening.row);
        more.add_row(&control.row);
        rows.append(&more);

        let heading = paragraph(gettext("New Game"), &["title-3"]);
        layout.bind_property("narrow", &heading, "visible").invert_boolean().sync_create().build();
        let summary = paragraph("", &["dim-label"]);
        let [puzzles, games] =
            [WindowAction::Puzzles, WindowAction::MyGames].map(WindowAction::button);
        let elsewhere = button_row(&[puzzles.upcast_ref(), games.upcast_ref()]);
        elsewhere.set_properties(&[("vexpand", &true), ("valign", &gtk::Align::End)]);
        let choices = column(
            12,
            &[
                heading.upcast_ref(),
                rows.upcast_ref(),
                summary.upcast_ref(),
                elsewhere.upcast_ref(),
            ],
        );
        choices.add_css_class("choices");
        let start = WindowAction::Start.button();
        start.set_label(gettext("Start Game"));
        start.add_css_class("suggested-action");
        start.add_css_class("begin");
        Self {
            widget: column(6, &[scrolled(&choices).upcast_ref(), start.upcast_ref()]),
            opponent,
            second_computer,
            computer,
            thinking_time,
            colour,
            rule,
            size,
            opening,
            control,
            more,
            summary,
        }
    }

    pub fn show(&self, setup: &Setup, engines: &[PathBuf]) {
        let computers: Vec<Player> = Level::all()
            .map(Player::Level)
            .chain(engines.iter().cloned().map(Player::Outside))
            .collect();
        [&self.computer, &self.second_computer]
            .iter()
            .for_each(|choice| choice.offer(computers.clone()));
        let opening = setup.fitting_opening();
        self.opening.offer(
            OpeningRule::all().filter(|opening| opening.fits(setup.rule, setup.size)).collect(),
        );
        self.opening.select(&opening);
        self.control.select(&setup.control);
        // What is switched on must not hide behind the closed row.
        let chosen = [
            (opening != OpeningRule::Free).then(|| words::opening_choice(opening)),
            (setup.control != TimeControl::None).then(|| words::time_control(setup.control)),
        ];
        self.more.set_subtitle(&chosen.into_iter().flatten().collect::<Vec<_>>().join(" · "));
        let (is_watched, players) =
            (setup.opponent == Opponent::Nobody, setup.players(Stone::Black));
        self.opponent.select(&setup.opponent);
        self.second_computer.show(&setup.second_computer, is_watched);
        self.computer.show(&setup.computer, setup.opponent != Opponent::Person);
        self.computer.row.set_title(if is_watched { gettext("White") } else { gettext("Level") });
        self.thinking_time
            .show(&setup.thinking_time, players.black.is_timed() || players.white.is_timed());
        self.colour.show(&setup.colour, setup.opponent == Opponent::Computer);
        self.rule.select(&setup.rule);
        self.size.select(&setup.size);
        self.summary.set_label(
            format!("{}\n{}", words::rule_summary(setup.rule), words::opening_summary(opening))
                .trim_end(),
        );
    }
}

pub fn thinking_time(outbox: &Outbox) -> Choice<Seconds> {
    Choice::new(gettext("Thinking Time"), [1, 2, 3, 5, 10, 20, 30, 60].map(Seconds), words::seconds)
        .on_change(chooser(outbox, |setup, seconds| setup.thinking_time = seconds))
}

fn time_controls() -> impl Iterator<Item = TimeControl> {
    let per_move = [15, 30, 60].map(|seconds| TimeControl::PerMove { seconds });
    let per_game = [(1, 1), (3, 2), (5, 3), (10, 5), (30, 10), (90, 30)]
        .map(|(minutes, increment)| TimeControl::PerGame { seconds: 60 * minutes, increment });
    [TimeControl::None].into_iter().chain(per_move).chain(per_game)
}

fn opponent_name(opponent: Opponent) -> &'static str {
    match opponent {
        Opponent::Computer => gettext("The Computer"),
        Opponent::Person => gettext("A Friend"),
        Opponent::Nobody => gettext("Just Watch"),
    }
}

fn colour_name(colour: Colour) -> &'static str {
    match colour {
        Colour::Black => gettext("Black (First)"),
        Colour::White => gettext("White (Second)"),
        Colour::Alternate => gettext("Alternate"),
    }
}
