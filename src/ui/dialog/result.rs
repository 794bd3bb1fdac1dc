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
    let (table, mut body) = (session.table(), words::cause(session.table(), outcome));
    let mut answers = vec![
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

pub fn draw_offer(parent: &gtk::Window, outbox: &Outbox, session: &Session) -> gtk::Window {
    let table = session.table();
    let (name, _) = words::seat(table, table.position().to_move());
    let body = fill(gettext("{name} offers a draw."), &[("name", &name)]);
    let accept = Answer(gettext("Accept Draw").into(), Command::Play(Action::AgreeDraw).into());
    question(parent, outbox, [gettext("Agree to a Draw?"), &body, gettext("Play On")], vec![accept])
}
