//! The side panel, which does one job at a time.

mod comment;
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

use gtk::prelude::*;

use super::layout::BoardLayout;
use super::message::Outbox;
use crate::session::{Mode, Session, View};
use crate::settings::Palette;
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

    pub fn show(&mut self, session: &Session, palette: Palette) {
        let (outbox, layout) = (&self.outbox, &self.layout);
        let page = match session.mode() {
            Mode::SetUp(_) => {
                let page = self.setup.get_or_insert_with(|| SetupPanel::new(outbox, layout));
                page.show(&session.settings().setup, &session.settings().engines);
                &page.widget
            }
            Mode::Play(play) => {
                let page = self.play.get_or_insert_with(|| PlayPanel::new(outbox, layout));
                page.show(session, play, palette);
                &page.widget
            }
            Mode::Learn(practice, _) => {
                let page = self.practice.get_or_insert_with(PracticePanel::new);
                page.show(practice, session.progress());
                &page.widget
            }
            Mode::Study(study) => match study.view() {
                View::Moves => {
                    let page = self.study.get_or_insert_with(|| StudyPanel::new(outbox, layout));
                    page.show(session, study, palette);
                    &page.widget
                }
                View::Review(review) => {
                    let page = self.review.get_or_insert_with(|| ReviewPanel::new(outbox, layout));
                    page.show(review, study.line(), palette);
                    &page.widget
                }
                View::Position(tool) => {
                    let page = self.position.get_or_insert_with(|| PositionPanel::new(outbox));
                    page.show(study.line(), *tool);
                    &page.widget
                }
            },
        };
        adw::prelude::BinExt::set_child(&self.widget, Some(page));
    }
}
