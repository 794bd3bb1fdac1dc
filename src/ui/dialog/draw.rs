//! The offer of a draw.

use super::frame::{Answer, question, unless_answered};
use crate::game::Stone;
use crate::i18n::{fill, gettext};
use crate::session::{Match, PlayCommand};
use crate::ui::message::Outbox;
use crate::ui::words;

pub fn draw_offer(parent: &gtk::Window, outbox: &Outbox, game: &Match, by: Stone) -> gtk::Window {
    let body = fill(gettext("{name} offers a draw."), &[("name", &words::seat(game, by).0)]);
    let texts = [gettext("Agree to a Draw?"), &body, gettext("Play On")];
    let [accept, decline] = [true, false].map(|accepts| PlayCommand::AnswerDraw { accepts });
    let answers = vec![Answer(gettext("Accept Draw").into(), accept.into())];
    unless_answered(question(parent, outbox, texts, answers), outbox, decline.into())
}
