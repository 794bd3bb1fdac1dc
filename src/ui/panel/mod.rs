//! The side panel, which does one job at a time.

mod moves;
mod play;
mod players;
mod position;
mod seat_editor;
mod setup;
mod study;

use gtk::prelude::*;

use super::layout::BoardLayout;
use super::message::Outbox;
use crate::session::{Phase, Session};
use crate::store::Palette;
use play::PlayPanel;
use position::PositionPanel;
use setup::SetupPanel;
pub use setup::thinking_time;
use study::StudyPanel;

/// Each page is built when it is first needed, which keeps the launch quick.
pub struct Panel {
    pub widget: adw::Bin,
    outbox: Outbox,
    layout: BoardLayout,
    setup: Option<SetupPanel>,
    play: Option<PlayPanel>,
    study: Option<StudyPanel>,
    position: Option<PositionPanel>,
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
        Self {
            widget,
            outbox: outbox.clone(),
            layout: layout.clone(),
            setup: None,
            play: None,
            study: None,
            position: None,
        }
    }

    pub fn show(&mut self, session: &Session, palette: Palette) {
        let page: &gtk::Widget = match (session.phase(), session.tool()) {
            (_, Some(tool)) => {
                let page = self.position.get_or_insert_with(|| PositionPanel::new(&self.outbox));
                page.show(session, tool);
                page.widget.upcast_ref()
            }
            (Phase::Study, None) => {
                let page =
                    self.study.get_or_insert_with(|| StudyPanel::new(&self.outbox, &self.layout));
                page.show(session, palette);
                page.widget.upcast_ref()
            }
            (Phase::SetUp, None) => {
                let page =
                    self.setup.get_or_insert_with(|| SetupPanel::new(&self.outbox, &self.layout));
                page.show(session.setup());
                page.widget.upcast_ref()
            }
            (Phase::Play, None) => {
                let page =
                    self.play.get_or_insert_with(|| PlayPanel::new(&self.outbox, &self.layout));
                page.show(session, palette);
                page.widget.upcast_ref()
            }
        };
        adw::prelude::BinExt::set_child(&self.widget, Some(page));
    }
}
