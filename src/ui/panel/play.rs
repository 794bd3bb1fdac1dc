//! The panel during a game: players, moves, and what a player can do besides placing a stone.

use gtk::prelude::*;

use super::moves::MoveList;
use super::opening_card::OpeningCard;
use super::players::Players;
use crate::game::Stone;
use crate::i18n::gettext;
use crate::session::Session;
use crate::store::{Palette, Player};
use crate::ui::action::WindowAction;
use crate::ui::layout::BoardLayout;
use crate::ui::message::Outbox;
use crate::ui::widgets::{button_row, column};

pub struct PlayPanel {
    pub widget: gtk::Box,
    players: Players,
    moves: MoveList,
    opening: OpeningCard,
    log: gtk::Button,
    hint: gtk::Button,
    pause: gtk::Button,
    review: gtk::Button,
    pass: gtk::Button,
    endings: gtk::Box,
}

impl PlayPanel {
    pub fn new(outbox: &Outbox, layout: &BoardLayout) -> Self {
        let (players, moves) = (Players::new(outbox, layout), MoveList::new(outbox, layout));
        let [undo, redo, pass, draw, resign] = [
            WindowAction::Undo,
            WindowAction::Redo,
            WindowAction::Pass,
            WindowAction::OfferDraw,
            WindowAction::Resign,
        ]
        .map(WindowAction::button);
        let [hint, pause] = [WindowAction::Hint, WindowAction::Pause].map(WindowAction::button);
        let steps = button_row(&[
            undo.upcast_ref(),
            redo.upcast_ref(),
            hint.upcast_ref(),
            pause.upcast_ref(),
        ]);
        let (opening, log) = (OpeningCard::new(outbox, layout), WindowAction::EngineLog.button());
        let endings = button_row(&[pass.upcast_ref(), draw.upcast_ref(), resign.upcast_ref()]);
        let review = WindowAction::Review.button();
        let buttons = column(
            6,
            &[steps.upcast_ref(), endings.upcast_ref(), review.upcast_ref(), log.upcast_ref()],
        );
        buttons.add_css_class("actions");
        let widget = column(
            0,
            &[
                players.widget.upcast_ref(),
                opening.widget.upcast_ref(),
                moves.widget.upcast_ref(),
                buttons.upcast_ref(),
            ],
        );
        widget.add_css_class("page");
        Self { widget, players, moves, opening, log, hint, pause, review, pass, endings }
    }

    pub fn show(&mut self, session: &Session, palette: Palette) {
        let table = session.table();
        self.players.show(table, palette);
        self.moves.show(table, palette);
        let is_opening = !table.opening().is_finished()
            && table.position().outcome().is_none()
            && !session.is_covered();
        self.opening.show(session);
        self.opening.widget.set_visible(is_opening);
        self.moves.widget.set_visible(!is_opening);
        self.moves.conceal(session.is_covered());
        // An outside engine has no part in the opening, whose card needs the room.
        self.log.set_visible(
            !is_opening
                && Stone::BOTH
                    .iter()
                    .any(|&stone| matches!(table.seats[stone].player, Player::Outside(_))),
        );
        let is_stopped =
            session.is_covered() || session.is_computers_turn() && !session.is_thinking();
        self.pause.set_label(if is_stopped {
            gettext("Play On")
        } else {
            WindowAction::Pause.title()
        });
        self.pause.set_visible(is_stopped || !table.has_human() || session.has_live_clocks());
        self.hint.set_visible(!is_stopped && table.has_human());
        let is_over = table.position().outcome().is_some();
        self.endings.set_visible(table.has_human() && !is_over && !is_opening);
        self.review.set_visible(is_over);
        self.pass.set_visible(table.game().rule().has_passes());
    }
}
