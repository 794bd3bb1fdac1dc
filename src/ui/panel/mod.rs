//! The side panel, which does one job at a time.

mod moves;
mod play;
mod players;
mod seat_editor;
mod setup;

use gtk::prelude::*;

use super::layout::BoardLayout;
use super::message::Outbox;
use crate::session::{Phase, Session};
use crate::store::Palette;
use play::PlayPanel;
use setup::SetupPanel;
pub use setup::thinking_time;

/// Each page is built when it is first needed, which keeps the launch quick.
pub struct Panel {
    pub widget: adw::Bin,
    outbox: Outbox,
    layout: BoardLayout,
    setup: Option<SetupPanel>,
    play: Option<PlayPanel>,
}

impl Panel {
    pub fn new(outbox: &Outbox, layout: &BoardLayout) -> Self {
        let widget = adw::Bin::builder().css_classes(["panel"]).build();
        layout.connect_narrow_notify(glib::clone!(
            #[weak]
            widget,
            move |layout| {
                widget.set_css_classes(if layout.narrow() {
                    &["panel", "narrow"]
                } else {
                    &["panel"]
                });
            }
        ));
        Self { widget, outbox: outbox.clone(), layout: layout.clone(), setup: None, play: None }
    }

    pub fn show(&mut self, session: &Session, palette: Palette) {
        let page: &gtk::Widget = match session.phase() {
            Phase::SetUp => {
                let page =
                    self.setup.get_or_insert_with(|| SetupPanel::new(&self.outbox, &self.layout));
                page.show(session.setup());
                page.widget.upcast_ref()
            }
            Phase::Play => {
                let page =
                    self.play.get_or_insert_with(|| PlayPanel::new(&self.outbox, &self.layout));
                page.show(session, palette);
                page.widget.upcast_ref()
            }
        };
        adw::prelude::BinExt::set_child(&self.widget, Some(page));
    }
}
