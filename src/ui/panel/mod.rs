//! The side panel, which does one job at a time.

mod graph;
mod moves;
mod opening_card;
mod play;
mod players;
mod position;
mod practice;
mod review;
mod seat_editor;
mod setup;
mod study;

use std::path::PathBuf;

use gtk::prelude::*;

use super::layout::BoardLayout;
use super::message::Outbox;
use crate::session::{Phase, Session};
use crate::store::Palette;
use play::PlayPanel;
use position::PositionPanel;
use practice::PracticePanel;
use review::ReviewPanel;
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
    review: Option<ReviewPanel>,
    practice: Option<PracticePanel>,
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
            review: None,
            practice: None,
            position: None,
        }
    }

    pub fn show(&mut self, session: &Session, engines: &[PathBuf], palette: Palette) {
        let page: &gtk::Widget =
            match (session.practice(), session.tool(), session.review(), session.phase()) {
                (Some(practice), ..) => {
                    let page = self.practice.get_or_insert_with(PracticePanel::new);
                    page.show(session, practice);
                    page.widget.upcast_ref()
                }
                (_, None, Some(review), _) => {
                    let page = self
                        .review
                        .get_or_insert_with(|| ReviewPanel::new(&self.outbox, &self.layout));
                    page.show(session, review, palette);
                    page.widget.upcast_ref()
                }
                (_, Some(tool), ..) => {
                    let page =
                        self.position.get_or_insert_with(|| PositionPanel::new(&self.outbox));
                    page.show(session, tool);
                    page.widget.upcast_ref()
                }
                (.., Phase::Study) => {
                    let page = self
                        .study
                        .get_or_insert_with(|| StudyPanel::new(&self.outbox, &self.layout));
                    page.show(session, palette);
                    page.widget.upcast_ref()
                }
                (.., Phase::SetUp) => {
                    let page = self
                        .setup
                        .get_or_insert_with(|| SetupPanel::new(&self.outbox, &self.layout));
                    page.show(session.setup(), engines);
                    page.widget.upcast_ref()
                }
                (.., Phase::Play) => {
                    let page =
                        self.play.get_or_insert_with(|| PlayPanel::new(&self.outbox, &self.layout));
                    page.show(session, palette);
                    page.widget.upcast_ref()
                }
            };
        adw::prelude::BinExt::set_child(&self.widget, Some(page));
    }
}
