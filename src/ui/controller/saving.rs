//! Saves what a command has changed.

use super::Controller;
use crate::session::{Event, Stamp};
use crate::store::Notice;
use crate::ui::message::{Message, Outbox};

impl Controller {
    pub(super) fn save_game(&mut self, events: &[Event]) {
        let notify = |outbox: &Outbox| {
            let send = outbox.remote();
            move |notice: Option<Notice>| notice.map(Message::Notice).map_or((), send)
        };
        let changes_record = events.iter().any(Event::changes_record);
        let kept = changes_record.then(|| self.session.keep(stamp)).flatten();
        if events.contains(&Event::Progressed) {
            self.store.save_progress(&self.session.progress, notify(&self.outbox));
        }
        for event in events {
            if let Event::EditsKept(game) = event {
                self.store.keep(&stamp().name, game.clone(), notify(&self.outbox));
            }
        }
        // The window does not wait for a large library, nor write it again at each step through it.
        if !self.session.table().is_large() && events.iter().any(Event::changes_game) {
            self.saving += 1;
            let send = self.outbox.remote();
            self.store.save_game(self.session.to_saved(false), move |notice| {
                send(Message::GameSaved(notice))
            });
        } else if events.iter().any(|event| event.changes_game() && *event != Event::Moved) {
            self.store.save_game(self.session.to_saved(false), notify(&self.outbox));
        }
        kept.into_iter()
            .for_each(|(name, game)| self.store.keep(&name, game, notify(&self.outbox)));
    }
}

fn stamp() -> Stamp {
    let now =
        |format| glib::DateTime::now_local().and_then(|now| now.format(format)).unwrap_or_default();
    Stamp {
        date: now("%F").into(),
        name: format!("{}-{:04x}.sgf", now("%F-%H%M%S"), fastrand::u16(..)),
    }
}
