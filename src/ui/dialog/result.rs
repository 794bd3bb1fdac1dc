//! The dialogs that end a game.

use super::{Answer, question};
use gtk::prelude::*;

use crate::coach::Win;
use crate::game::{Action, Outcome};
use crate::i18n::{fill, gettext};
use crate::session::{Command, Session};
use crate::ui::action::WindowAction;
use crate::ui::message::Outbox;
use crate::ui::words;

pub fn result(
    parent: &gtk::Window,
    outbox: &Outbox,
    session: &Session,
    outcome: Outcome,
) -> gtk::Window {
    let (table, mut body) = (session.table(), words::cause(session.table(), outcome));
    let mut answers = vec![
        Answer(WindowAction::Review.title().into(), Command::Review.into()),
        Answer(WindowAction::SwapColours.title().into(), Command::SwapColours.into()),
        Answer(gettext("Play Again").into(), Command::Restart.into()),
    ];
    if let Some(level) = table.suggested_level() {
        let advice = if outcome.winner() == table.lone_human() {
            gettext("You keep winning. Ready for the next level?")
        } else {
            gettext("A tough run. How about an easier level?")
        };
        body = format!("{body}\n\n{advice}");
        answers.push(Answer(
            fill(gettext("Play Level {number}"), &[("number", &level.number())]),
            Command::Rematch(level).into(),
        ));
    }
    question(parent, outbox, [words::result(outcome), &body, gettext("Close")], answers)
}

/// The learning mode's offer to take a move back.
pub fn warning(parent: &gtk::Window, outbox: &Outbox, win: &Win) -> gtk::Window {
    let dialog = question(
        parent,
        outbox,
        [gettext("That Move Loses"), &win.as_allowed(), gettext("Play On")],
        vec![Answer(gettext("Take It Back").into(), Command::Undo.into())],
    );
    if let Some(dialog) = dialog.downcast_ref::<adw::MessageDialog>() {
        let outbox = outbox.clone();
        adw::prelude::MessageDialogExt::connect_response(dialog, Some("close"), move |_, _| {
            outbox.send(Command::Resume)
        });
    }
    dialog
}

pub fn draw_offer(parent: &gtk::Window, outbox: &Outbox, session: &Session) -> gtk::Window {
    let table = session.table();
    let (name, _) = words::seat(table, table.position().to_move());
    let body = fill(gettext("{name} offers a draw."), &[("name", &name)]);
    let accept = Answer(gettext("Accept Draw").into(), Command::Play(Action::AgreeDraw).into());
    question(parent, outbox, [gettext("Agree to a Draw?"), &body, gettext("Play On")], vec![accept])
}
