//! The header bar: Start, Restart, the title and the main menu.

use adw::prelude::*;

use super::action::WindowAction::{Restart, Start};
use super::layout::BoardLayout;
use super::message::Outbox;
use super::{menu, widgets, words};
use crate::i18n::gettext;
use crate::session::{Mode, Session, Switch};

pub struct Header {
    pub widget: adw::HeaderBar,
    title: adw::WindowTitle,
    start: gtk::Button,
    restart: gtk::Button,
}

impl Header {
    pub fn new(outbox: &Outbox, layout: &BoardLayout) -> Self {
        let title = adw::WindowTitle::new(gettext("Gomoku"), "");
        layout.bind_property("cramped", &title, "visible").invert_boolean().sync_create().build();
        // The action also works in the set-up, where the button would be a second Start.
        let restart = gtk::Button::builder().label(Restart.title()).focus_on_click(false).build();
        outbox.on_click(&restart, || Restart);
        let (widget, start) =
            (adw::HeaderBar::builder().title_widget(&title).build(), Start.button());
        widget.pack_start(&start);
        widget.pack_start(&restart);
        widget.pack_end(&menu::button());
        Self { widget, title, start, restart }
    }

    pub fn show(&self, session: &Session) {
        self.title.set_title(&words::title(session));
        self.title.set_subtitle(&words::subtitle(session.line()));
        let choose = gettext("Choose the opponent and rules of a new game");
        let (start, restart) = match session.mode() {
            Mode::SetUp(_) => (gettext("Begin a game with these choices"), None),
            Mode::Play(play) if play.game.seats().has_friend() => {
                (choose, Some(gettext("Ask your friend for a rematch")))
            }
            Mode::Play(_) => {
                (choose, Some(gettext("Begin again with the same opponent and rules")))
            }
            Mode::Study(_) => (choose, Some(gettext("Begin a new game with your last choices"))),
            Mode::Learn(..) => (choose, Some(gettext("Begin this exercise again"))),
        };
        for (button, what) in [(&self.start, Some(start)), (&self.restart, restart)] {
            if widgets::set_tip(button, what) {
                button.update_property(&[gtk::accessible::Property::Description(
                    what.unwrap_or_default(),
                )]);
            }
        }
        self.restart.set_sensitive(restart.is_some() && session.allows(&Switch::Restart.into()));
    }
}
