//! The panel during a game: players, moves, and what a player can do besides placing a stone.

use gtk::prelude::*;

use super::friend::Friend;
use super::moves::MoveList;
use super::opening_card::OpeningCard;
use super::players::Players;
use super::prompt::{Prompt, Question};
use crate::game::Stone;
use crate::i18n::gettext;
use crate::session::{Play, Session};
use crate::settings::{Computer, Palette};
use crate::ui::action::WindowAction;
use crate::ui::layout::BoardLayout;
use crate::ui::message::Outbox;
use crate::ui::widgets::{button_row, column, row, scrolled};

pub struct PlayPanel {
    pub widget: gtk::Box,
    pub prompt: Prompt,
    pub friend: Friend,
    players: Players,
    moves: MoveList,
    opening: OpeningCard,
    log: gtk::Button,
    undo: gtk::Button,
    redo: gtk::Button,
    again: gtk::Button,
    hint: gtk::Button,
    pause: gtk::Button,
    move_now: gtk::Button,
    afterwards: gtk::Box,
    buttons: gtk::Box,
    pass: gtk::Button,
    endings: gtk::Box,
    layout: BoardLayout,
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
        let [hint, move_now, pause] =
            [WindowAction::Hint, WindowAction::MoveNow, WindowAction::Pause]
                .map(WindowAction::button);
        let steps = [&undo, &redo, &hint, &move_now, &pause];
        steps.iter().for_each(|button| button.set_hexpand(true));
        let steps = row(6, &steps.map(Cast::upcast_ref));
        let friend = Friend::new(outbox);
        steps.append(&friend.chat_switch);
        steps.set_hexpand(false);
        let (opening, log) = (OpeningCard::new(outbox), WindowAction::EngineLog.button());
        let endings = button_row(&[pass.upcast_ref(), draw.upcast_ref(), resign.upcast_ref()]);
        // What is left to do once the result has been put away.
        let [review, again] =
            [WindowAction::Review, WindowAction::Restart].map(WindowAction::button);
        let (prompt, afterwards) =
            (Prompt::new(outbox), button_row(&[review.upcast_ref(), again.upcast_ref()]));
        let buttons = column(
            6,
            &[steps.upcast_ref(), endings.upcast_ref(), afterwards.upcast_ref(), log.upcast_ref()],
        );
        buttons.add_css_class("actions");
        let widget = column(
            0,
            &[
                players.widget.upcast_ref(),
                friend.state.upcast_ref(),
                prompt.widget.upcast_ref(),
                opening.widget.upcast_ref(),
                moves.widget.upcast_ref(),
                friend.chat.widget.upcast_ref(),
                buttons.upcast_ref(),
            ],
        );
        widget.set_css_classes(&["page", "tight"]);
        // In a short window, a question and the chat can need more room than there is.
        let page = scrolled(&widget);
        page.set_vscrollbar_policy(gtk::PolicyType::External);
        let widget = column(0, &[page.upcast_ref()]);
        let layout = layout.clone();
        Self {
            widget,
            prompt,
            friend,
            undo,
            redo,
            again,
            players,
            moves,
            opening,
            log,
            hint,
            pause,
            move_now,
            afterwards,
            buttons,
            pass,
            endings,
            layout,
        }
    }

    pub fn show(&mut self, session: &Session, play: &Play, palette: Palette) {
        let (game, line, is_stopped) = (&play.game, play.game.line(), play.is_stopped());
        let (is_over, has_human) = (line.position().outcome().is_some(), game.seats().has_human());
        self.players.show(game, palette);
        self.moves.show(line, palette);
        let is_opening = !line.opening().is_finished() && !is_over && !game.is_covered();
        self.opening.show(session, game);
        let question = Question::of(session, play);
        // Below the board, a question needs all the room.
        let is_narrow = self.layout.narrow();
        let is_crowded = question.is_some() && is_narrow;
        self.buttons.set_visible(question.is_none());
        self.prompt.show(question);
        self.friend.show(session.meeting(), is_narrow);
        let is_chatting = is_narrow && self.friend.chat.widget.get_visible();
        // Below the board there is room for the state of the link, or for the moves.
        let is_full = is_crowded || is_chatting || is_narrow && self.friend.state.get_visible();
        // A clock that runs stays in sight beside an offer.
        self.players
            .widget
            .set_visible(!is_chatting && (!is_crowded || session.is_playing_online()));
        self.opening.widget.set_visible(is_opening && !is_chatting);
        self.moves.widget.set_visible(!is_opening && !is_full);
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
        self.hint.set_visible(!is_stopped && has_human && !play.can_hurry());
        self.move_now.set_visible(play.can_hurry());
        self.endings.set_visible(has_human && !is_over && !is_opening);
        self.afterwards.set_visible(is_over);
        self.pass.set_visible(line.game().rule().has_passes());
        self.fit_to_opponent(game.seats().has_friend(), is_over);
    }

    /// Against a friend, a take-back and a rematch are asked for, and there is no help or pause.
    fn fit_to_opponent(&self, has_friend: bool, is_over: bool) {
        let (undo, again) = match has_friend {
            true => (gettext("Ask to Take Back"), gettext("Rematch")),
            false => (WindowAction::Undo.title(), gettext("Play Again")),
        };
        self.undo.set_label(undo);
        self.again.set_label(again);
        self.undo.set_visible(!(has_friend && is_over));
        self.redo.set_visible(!has_friend);
        if has_friend {
            [&self.hint, &self.pause].iter().for_each(|button| button.set_visible(false));
        }
    }
}
