//! Shows the session, and tells the player what has just happened.

use std::time::Duration;

use adw::prelude::*;

use super::Controller;
use crate::game::Action;
use crate::i18n::{fill, gettext};
use crate::session::{Event, Phase};
use crate::ui::action::WindowAction;
use crate::ui::dialog::{self};
use crate::ui::message::Message;
use crate::ui::words;

/// How long the winning line is seen before the result dialog covers it.
const RESULT_DELAY: Duration = Duration::from_millis(900);

impl Controller {
    /// Brings the window up to date, unless a save is still under way.
    pub(super) fn present(&mut self) {
        if self.saving > 0 {
            return;
        }
        self.window.show(&self.session, &self.settings, self.look());
        for event in std::mem::take(&mut self.unshown) {
            self.react(event);
        }
    }

    fn react(&mut self, event: Event) {
        if matches!(event, Event::Cleared | Event::Played(_) | Event::Moved | Event::Coached) {
            // The offer of the last game outlasts a computer's first move.
            if !self.session.can_restore() || self.session.phase() != Phase::Play {
                self.window.feedback.dismiss();
            }
            self.result_timer.take().inspect(|timer| timer.abort());
        }
        // Arrows step through a review, so the cursor's ghost would only pass for a move.
        if matches!(event, Event::Moved | Event::Coached)
            && self.session.review().is_some()
            && self.session.is_browsing()
        {
            self.window.board.hide_cursor();
        }
        let status = words::status(&self.session);
        match event {
            Event::Cleared => {
                self.dialog
                    .upgrade()
                    .filter(|dialog| dialog.is::<adw::MessageDialog>())
                    .inspect(|dialog| dialog.destroy());
                self.window.board.cancel_typing();
                self.window.board.grab_focus();
                self.window.feedback.announce(&status);
            }
            Event::PutAway => {
                let text = if self.session.phase() != Phase::Play {
                    gettext("Game put away")
                } else {
                    gettext("New game started")
                };
                self.window.feedback.offer(text, WindowAction::Restore);
            }
            Event::EditsKept(_) => self
                .window
                .feedback
                .offer(gettext("Unsaved changes were kept in My Games"), WindowAction::Restore),
            Event::Deleted => {
                self.window.feedback.offer(gettext("Moves deleted"), WindowAction::UndoEdit)
            }
            Event::Edited
            | Event::TimePassed
            | Event::Rehomed
            | Event::Progressed
            | Event::Helped
            | Event::Reviewed => {}
            Event::Warned(win) => {
                self.open(dialog::warning(self.window.window.upcast_ref(), &self.outbox, &win))
            }
            Event::WinSought(win) => self.window.feedback.remark(&words::win_sought(
                win.as_ref(),
                self.session.table().position().to_move(),
            )),
            Event::Coached => {
                self.window.board.grab_focus();
                let message =
                    self.session.practice().map(words::exercise_message).unwrap_or_default();
                self.window.feedback.announce(&format!("{status} {message}"));
            }
            Event::Moved if self.session.review().is_some() => {
                let (title, reason) = words::verdict(&self.session);
                self.window.feedback.announce(&format!("{title}. {reason}"));
            }
            Event::Played(played) | Event::Tried(played) | Event::Shown(played) => {
                if self.settings.sound && played.action.point().is_some() {
                    self.sound.play();
                }
                let table = self.session.table();
                let next =
                    if table.opening().is_finished() { status } else { words::instruction(table) };
                self.window.feedback.announce(&format!("{}. {next}", words::played(played)));
                // No stone shows a swap, so one by the computer is easy to miss.
                if let (Action::Swap, Some(side)) = (played.action, table.lone_human())
                    && side == played.stone
                {
                    self.window.feedback.remark(&fill(
                        gettext("The computer swapped. You are now {side}"),
                        &[("side", &words::stone(side))],
                    ));
                }
            }
            Event::Refused(refusal) => self.window.feedback.remark(&words::refusal(refusal)),
            Event::Hinted(_) => self.window.feedback.announce(&status),
            Event::Failed(engine, side, failure) => {
                // Left on, the analysis would fail again at every move.
                if side.is_none() {
                    self.outbox.change_settings(|settings| settings.aids.analysis = false);
                }
                let parent = self.window.window.upcast_ref();
                self.open(dialog::engine_failed(parent, &self.outbox, &engine, side, &failure))
            }
            Event::LowTime(side) => self.window.feedback.remark(&fill(
                gettext("{side} has ten seconds left"),
                &[("side", &words::stone(side))],
            )),
            Event::Ended(_) => {
                let outbox = self.outbox.clone();
                self.result_timer = Some(glib::spawn_future_local(async move {
                    glib::timeout_future(RESULT_DELAY).await;
                    outbox.send(Message::ResultDue);
                }));
            }
            Event::Moved => {
                let last =
                    self.session.table().history().last().map(|turn| words::turn(turn) + ". ");
                self.window.feedback.announce(&(last.unwrap_or_default() + &status));
            }
            Event::Reseated => self.window.feedback.announce(&status),
        }
    }

    pub(super) fn show_result(&mut self) {
        if let Some(outcome) = self.session.table().position().outcome() {
            self.open(dialog::result(
                self.window.window.upcast_ref(),
                &self.outbox,
                &self.session,
                outcome,
            ));
        }
    }
}
