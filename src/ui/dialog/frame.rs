//! The kinds of window that dialogs are made of.

use adw::prelude::*;

use crate::i18n::gettext;
use crate::session::Command;
use crate::ui::consts::APP_ID;
use crate::ui::message::{Message, Outbox};
use crate::ui::widgets::column;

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
pub fn sheet(parent: &gtk::Window, title: &str, content: &impl IsA<gtk::Widget>) -> gtk::Window {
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

/// A message with only a Close button.
pub fn notice(parent: &gtk::Window, heading: &str, body: &str) -> gtk::Window {
    message(parent, [heading, body, gettext("Close")]).upcast()
}

fn message(parent: &gtk::Window, [heading, body, close]: [&str; 3]) -> adw::MessageDialog {
    let dialog = adw::MessageDialog::new(Some(parent), Some(heading), Some(body));
    dialog.add_response("close", close);
    dialog.set_default_response(Some("close"));
    dialog
}

/// Has a [`question`] send `command` if it is closed with no answer.
pub fn unless_answered(dialog: gtk::Window, outbox: &Outbox, command: Command) -> gtk::Window {
    if let Some(dialog) = dialog.downcast_ref::<adw::MessageDialog>() {
        let outbox = outbox.clone();
        dialog.connect_response(Some("close"), move |_, _| outbox.send(command.clone()));
    }
    dialog
}

/// A message with a button that only closes it, then `answers`. The last answer is the default.
pub fn question(
    parent: &gtk::Window,
    outbox: &Outbox,
    texts: [&str; 3],
    answers: Vec<Answer>,
) -> gtk::Window {
    let (dialog, count) = (message(parent, texts), answers.len());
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
