//! The dialogs that end a game.

use super::{Answer, question};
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
    let answers = vec![
        Answer(WindowAction::SwapColours.title().into(), Command::SwapColours.into()),
        Answer(gettext("Play Again").into(), Command::Restart.into()),
    ];
    question(
        parent,
        outbox,
        [words::result(outcome), &words::cause(session.table(), outcome), gettext("Close")],
        answers,
    )
}

pub fn draw_offer(parent: &gtk::Window, outbox: &Outbox, session: &Session) -> gtk::Window {
    let table = session.table();
    let (name, _) = words::seat(table, table.position().to_move());
    let body = fill(gettext("{name} offers a draw."), &[("name", &name)]);
    let accept = Answer(gettext("Accept Draw").into(), Command::Play(Action::AgreeDraw).into());
    question(parent, outbox, [gettext("Agree to a Draw?"), &body, gettext("Play On")], vec![accept])
}
