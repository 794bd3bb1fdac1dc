//! The result of a game, or a warning. It sits in the panel, so that it never hides what it is about.

use gtk::prelude::*;

use crate::coach::{Win, sentences};
use crate::game::{Outcome, Stone};
use crate::i18n::{fill, gettext};
use crate::session::{BoardCommand, Command, Help, Match, Play, PlayCommand, Session, Switch};
use crate::ui::action::WindowAction;
use crate::ui::message::Outbox;
use crate::ui::widgets::{self, button_row, column, paragraph, row};
use crate::ui::words;

pub struct Question {
    title: &'static str,
    body: String,
    mood: &'static str,
    /// The last is the default.
    answers: Vec<(String, Command)>,
}

impl Question {
    pub fn of(session: &Session, play: &Play) -> Option<Self> {
        let game = &play.game;
        match session.mode().help() {
            Help::Warned(win) => Some(Self::warning(win, game.line().position().to_move())),
            _ => play.news().map(|outcome| Self::result(game, outcome, session.new_rating())),
        }
    }

    fn warning(win: &Win, winner: Stone) -> Self {
        Self {
            title: gettext("That Move Loses"),
            body: win.as_allowed(winner),
            mood: "caution",
            answers: vec![
                (gettext("Play On").into(), PlayCommand::PlayOn.into()),
                (gettext("Take It Back").into(), BoardCommand::Undo.into()),
            ],
        }
    }

    fn result(game: &Match, outcome: Outcome, rating: Option<i32>) -> Self {
        let has_won = outcome.winner().zip(game.lone_human()).map(|(winner, you)| winner == you);
        let (title, mood) = match has_won {
            Some(true) => (gettext("You win"), "victory"),
            Some(false) => (gettext("You lose"), "plain"),
            None => (words::result(outcome), "plain"),
        };
        let mut answers = vec![
            (WindowAction::SwapColours.title().into(), Switch::SwapColours.into()),
            (WindowAction::Review.title().into(), Switch::Review.into()),
            (gettext("Play Again").into(), Switch::Restart.into()),
        ];
        let level = game.scored_seats().suggested_level();
        let next = |text| {
            level.map(|it| (fill(text, &[("number", &it.number())]), Switch::Rematch(it).into()))
        };
        let mut advice = level.map(|_| gettext("Ready for the next level?"));
        if has_won == Some(false) {
            // After a loss, the way forward is to see why.
            answers.swap(1, 2);
            answers.splice(..0, next(gettext("Play Level {number}")));
            advice = matches!(outcome, Outcome::Five { .. } | Outcome::Foul { .. })
                .then(|| gettext("Review shows how it happened."));
        } else {
            answers.extend(next(gettext("Try Level {number}")));
        }
        let rating =
            rating.map(|it| fill(gettext("Your rating is now {rating}."), &[("rating", &it)]));
        let body = sentences(
            [words::cause(game, outcome)].into_iter().chain(rating).chain(advice.map(String::from)),
        );
        Self { title, body, mood, answers }
    }
}

pub struct Prompt {
    pub widget: gtk::Box,
    title: gtk::Label,
    body: gtk::Label,
    buttons: gtk::Box,
    default: Option<gtk::Button>,
    outbox: Outbox,
}

impl Prompt {
    pub fn new(outbox: &Outbox) -> Self {
        let (title, body) = (paragraph("", &["title-2"]), paragraph("", &[]));
        title.set_hexpand(true);
        let close = WindowAction::StopPractice.button();
        close.set_icon_name("window-close-symbolic");
        close.set_css_classes(&["flat", "circular"]);
        widgets::name(&close, gettext("Close"));
        let buttons = column(6, &[]);
        buttons.add_css_class("actions");
        let widget = gtk::Box::builder()
            .accessible_role(gtk::AccessibleRole::Dialog)
            .orientation(gtk::Orientation::Vertical)
            .hexpand(false)
            .build();
        widget.append(&row(6, &[title.upcast_ref(), close.upcast_ref()]));
        widget.append(&body);
        widget.append(&buttons);
        Self { widget, title, body, buttons, default: None, outbox: outbox.clone() }
    }

    pub fn show(&mut self, question: Option<Question>) {
        let was_visible = self.widget.get_visible() && self.default.is_some();
        self.widget.set_visible(question.is_some());
        let is_new = |it: &Question| !was_visible || it.body != self.body.label();
        let Some(Question { title, body, mood, answers }) = question.filter(is_new) else { return };
        self.widget.set_css_classes(&["card", "note", "prompt", mood]);
        self.widget.update_property(&[gtk::accessible::Property::Label(title)]);
        self.title.set_label(title);
        self.body.set_label(&body);
        let buttons: Vec<gtk::Widget> =
            answers.into_iter().map(|it| self.button(it).upcast()).collect();
        widgets::clear(&self.buttons);
        // Of an odd number, the default has a row to itself.
        for pair in buttons.chunks(2) {
            self.buttons.append(&button_row(&pair.iter().collect::<Vec<_>>()));
        }
        self.default = buttons.last().cloned().and_downcast();
        self.default.iter().for_each(|button| button.add_css_class("suggested-action"));
    }

    /// Gives the default answer the keyboard, and says what is being asked.
    pub fn focus(&self) -> Option<String> {
        let default = self.default.as_ref().filter(|_| self.widget.is_mapped())?;
        default.grab_focus();
        Some(format!("{}. {}", self.title.label(), self.body.label()))
    }

    fn button(&self, (label, command): (String, Command)) -> gtk::Button {
        let button = gtk::Button::with_label(&label);
        self.outbox.on_click(&button, move || command.clone());
        button
    }
}
