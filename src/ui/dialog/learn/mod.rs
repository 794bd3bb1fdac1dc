//! All that there is to learn: the course, the puzzles, and the player's progress.

mod course;
mod progress;
mod puzzles;
mod timeline;

use adw::prelude::*;

use super::frame::sheet;
use crate::coach::Progress;
use crate::session::{Plan, Switch};
use crate::ui::action::WindowAction;
use crate::ui::message::{Message, Outbox};
use crate::ui::widgets::column;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Course,
    Puzzles,
    Progress,
}

pub fn learn(parent: &gtk::Window, outbox: &Outbox, progress: &Progress, tab: Tab) -> gtk::Window {
    let stack = gtk::Stack::builder().vexpand(true).build();
    let (course, next_lesson) = course::page(outbox, progress);
    for (own, title, page) in [
        (Tab::Course, WindowAction::Course, course),
        (Tab::Puzzles, WindowAction::BrowsePuzzles, puzzles::page(outbox, progress)),
        (Tab::Progress, WindowAction::Progress, progress::page(outbox, progress)),
    ] {
        stack.add_titled(&page, None, title.title());
        if own == tab {
            stack.set_visible_child(&page);
        }
    }
    let switcher =
        gtk::StackSwitcher::builder().stack(&stack).css_classes(["linked", "tabs"]).build();
    let window = sheet(
        parent,
        WindowAction::GoLearn.title(),
        &column(0, &[switcher.upcast_ref(), stack.upcast_ref()]),
    );
    let mut tabs = std::iter::successors(switcher.first_child(), gtk::Widget::next_sibling);
    GtkWindowExt::set_focus(&window, tabs.nth(tab as usize).as_ref());
    if let Some(row) = next_lesson.filter(|_| tab == Tab::Course) {
        course::reveal(&window, row);
    }
    window
}

/// Sends a message, and closes the sheet that `widget` is on.
fn leave(widget: &impl IsA<gtk::Widget>, outbox: &Outbox, message: impl Into<Message>) {
    outbox.send(message);
    widget.root().and_downcast::<gtk::Window>().inspect(|window| window.close());
}

/// A row that leads to the board.
fn way_in<M: Into<Message>>(
    title: &str,
    subtitle: &str,
    outbox: &Outbox,
    message: impl Fn() -> M + 'static,
) -> adw::ActionRow {
    let row = adw::ActionRow::builder().title(title).subtitle(subtitle).activatable(true).build();
    let outbox = outbox.clone();
    row.connect_activated(move |row| leave(row, &outbox, message()));
    row
}

fn icon(name: &str) -> gtk::Image {
    gtk::Image::builder().icon_name(name).accessible_role(gtk::AccessibleRole::Presentation).build()
}

fn begin(plan: Plan) -> impl Fn() -> Switch {
    move || Switch::Learn(plan.clone())
}
