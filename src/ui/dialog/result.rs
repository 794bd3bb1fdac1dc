//! The dialogs that end a game.

use super::frame::{Answer, question, unless_answered};
use crate::coach::Win;
use crate::game::{Outcome, Stone};
use crate::i18n::{fill, gettext};
use crate::session::{BoardCommand, Match, PlayCommand, Switch};
use crate::ui::action::WindowAction;
use crate::ui::message::Outbox;
use crate::ui::words;

pub fn result(
    parent: &gtk::Window,
    outbox: &Outbox,
    game: &Match,
    outcome: Outcome,
) -> gtk::Window {
    let mut body = words::cause(game, outcome);
    let mut answers = vec![
        Answer(WindowAction::Review.title().into(), Switch::Review.into()),
        Answer(WindowAction::SwapColours.title().into(), Switch::SwapColours.into()),
        Answer(gettext("Play Again").into(), Switch::Restart.into()),
    ];
    if let Some(level) = game.scored_seats().suggested_level() {
        let advice = if outcome.winner() == game.lone_human() {
            gettext("You keep winning. Ready for the next level?")
        } else {
            gettext("A tough run. How about an easier level?")
        };
        body = format!("{body}\n\n{advice}");
        answers.push(Answer(
            fill(gettext("Play Level {number}"), &[("number", &level.number())]),
            Switch::Rematch(level).into(),
        ));
    }
    question(parent, outbox, [words::result(outcome), &body, gettext("Close")], answers)
}

/// The learning mode's offer to take a move back.
pub fn warning(parent: &gtk::Window, outbox: &Outbox, win: &Win) -> gtk::Window {
    let texts = [gettext("That Move Loses"), &win.as_allowed(), gettext("Play On")];
    let take_back = Answer(gettext("Take It Back").into(), BoardCommand::Undo.into());
    unless_answered(
        question(parent, outbox, texts, vec![take_back]),
        outbox,
        PlayCommand::PlayOn.into(),
    )
}

pub fn draw_offer(parent: &gtk::Window, outbox: &Outbox, game: &Match, by: Stone) -> gtk::Window {
    let body = fill(gettext("{name} offers a draw."), &[("name", &words::seat(game, by).0)]);
    let texts = [gettext("Agree to a Draw?"), &body, gettext("Play On")];
    let [accept, decline] = [true, false].map(|accepts| PlayCommand::AnswerDraw { accepts });
    let answers = vec![Answer(gettext("Accept Draw").into(), accept.into())];
    unless_answered(question(parent, outbox, texts, answers), outbox, decline.into())
}
