//! The panel during a game: players, moves, and what a player can do besides placing a stone.

use gtk::prelude::*;

use super::moves::MoveList;
use super::opening_card::OpeningCard;
use super::players::Players;
use crate::game::Stone;
use crate::i18n::gettext;
use crate::session::{Play, Session};
use crate::settings::{Computer, Palette};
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

    pub fn show(&mut self, session: &Session, play: &Play, palette: Palette) {
        let (game, line, is_stopped) = (&play.game, play.game.line(), play.is_stopped());
        let (is_over, has_human) = (line.position().outcome().is_some(), game.seats().has_human());
        self.players.show(game, palette);
        self.moves.show(line, palette);
        let is_opening = !line.opening().is_finished() && !is_over && !game.is_covered();
        self.opening.show(session, game);
        self.opening.widget.set_visible(is_opening);
        self.moves.widget.set_visible(!is_opening);
        self.moves.conceal(game.is_covered());
        // An outside engine has no part in the opening, whose card needs the room.
        let is_outside =
            |stone| matches!(game.seat(stone).player.computer(), Some(Computer::Outside(_)));
        self.log.set_visible(!is_opening && Stone::BOTH.into_iter().any(is_outside));
        self.pause.set_label(if is_stopped {
            gettext("Play On")
        } else {
            WindowAction::Pause.title()
        });
        self.pause.set_visible(is_stopped || !has_human || game.has_live_clocks());
        self.hint.set_visible(!is_stopped && has_human);
        self.endings.set_visible(has_human && !is_over && !is_opening);
        self.review.set_visible(is_over);
        self.pass.set_visible(line.game().rule().has_passes());
    }
}
