//! The card of a lesson, a puzzle or a review's stop: what it is, how far along, a title and some text.

use gtk::prelude::*;

use crate::ui::widgets::{caption, note, paragraph, row};

pub struct Card {
    pub widget: gtk::Box,
    pub name: gtk::Label,
    pub count: gtk::Label,
    pub title: gtk::Label,
    pub text: gtk::Label,
}

impl Card {
    pub fn new() -> Self {
        let name = caption(&["caption-heading", "accent"]);
        name.set_hexpand(true);
        let count = gtk::Label::builder().css_classes(["caption", "dim-label", "numeric"]).build();
        let head = row(6, &[name.upcast_ref(), count.upcast_ref()]);
        head.set_hexpand(false);
        let (title, text) = (paragraph("", &["title-4"]), paragraph("", &[]));
        let widget = note(&[head.upcast_ref(), title.upcast_ref(), text.upcast_ref()]);
        Self { widget, name, count, title, text }
    }
}
