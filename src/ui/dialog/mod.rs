//! Windows over the main one. libadwaita later replaces these classes, so they are built only here.

mod chooser;
mod colours;
mod details;
mod engines;
mod games;
mod how_to_play;
mod preferences;
mod result;
mod rows;
mod shortcuts;

use adw::prelude::*;

pub use chooser::{choose_engine, choose_to_open, choose_to_save};
pub use details::{details, label};
pub use engines::{engine_failed, engine_log};
pub use games::{Listed, collection, my_games};
pub use how_to_play::how_to_play;
pub use preferences::Preferences;
pub use result::{draw_offer, result, warning};
pub use shortcuts::shortcuts;

use super::APP_ID;
use super::message::{Message, Outbox};
use super::widgets::column;
use crate::i18n::gettext;

pub fn about(parent: &gtk::Window) -> gtk::Window {
    adw::AboutWindow::builder()
        .transient_for(parent)
        .modal(true)
        .application_name(gettext("Gomoku"))
        .application_icon(APP_ID)
        .version(env!("CARGO_PKG_VERSION"))
        .developer_name(gettext("The Wuziqi authors"))
        .license_type(gtk::License::MitX11)
        .build()
        .upcast()
}

/// A window with a header bar, which Escape closes.
fn sheet(parent: &gtk::Window, title: &str, content: &impl IsA<gtk::Widget>) -> gtk::Window {
    content.set_vexpand(true);
    // At launch the parent has no size yet.
    let (width, height) =
        if parent.height() > 0 { (parent.width(), parent.height()) } else { parent.default_size() };
    let window = adw::Window::builder()
        .transient_for(parent)
        .modal(true)
        .title(title)
        .default_width(width.clamp(360, 560))
        .default_height(height.clamp(400, 680))
        .content(&column(0, &[adw::HeaderBar::new().upcast_ref(), content.upcast_ref()]))
        .build();
    let keys = gtk::ShortcutController::new();
    let close = gtk::NamedAction::new("window.close");
    keys.add_shortcut(gtk::Shortcut::new(
        gtk::ShortcutTrigger::parse_string("Escape|<Control>w"),
        Some(close),
    ));
    window.add_controller(keys);
    window.upcast()
}

/// A button of a [`question`], and what it sends.
pub struct Answer(pub String, pub Message);

/// A message with a button that only closes it, then `answers`. The last answer is the default.
pub fn question(
    parent: &gtk::Window,
    outbox: &Outbox,
    [heading, body, close]: [&str; 3],
    answers: Vec<Answer>,
) -> gtk::Window {
    let dialog = adw::MessageDialog::new(Some(parent), Some(heading), Some(body));
    dialog.add_response("close", close);
    dialog.set_default_response(Some("close"));
    let count = answers.len();
    for (index, Answer(label, message)) in answers.into_iter().enumerate() {
        let (id, outbox, message) =
            (index.to_string(), outbox.clone(), std::cell::Cell::new(Some(message)));
        dialog.add_response(&id, &label.replace('_', "__"));
        dialog.connect_response(Some(&id), move |_, _| {
            message.take().map_or((), |message| outbox.send(message))
        });
        if index + 1 == count {
            dialog.set_response_appearance(&id, adw::ResponseAppearance::Suggested);
            dialog.set_default_response(Some(&id));
        }
    }
    dialog.upcast()
}
