//! Small builders that several panels and dialogs share.

use adw::prelude::*;
use gtk::Orientation;

pub use super::choice::Choice;

pub fn column(spacing: i32, children: &[&gtk::Widget]) -> gtk::Box {
    filled(gtk::Box::new(Orientation::Vertical, spacing), children)
}

pub fn row(spacing: i32, children: &[&gtk::Widget]) -> gtk::Box {
    filled(gtk::Box::new(Orientation::Horizontal, spacing), children)
}

fn filled(container: gtk::Box, children: &[&gtk::Widget]) -> gtk::Box {
    children.iter().for_each(|&child| container.append(child));
    container
}

/// Buttons of equal width.
pub fn button_row(buttons: &[&gtk::Widget]) -> gtk::Box {
    let row = row(6, buttons);
    row.set_homogeneous(true);
    row
}

/// Buttons that share what room their labels leave, for rows that some language would overflow.
pub fn tight_row(spacing: i32, buttons: &[&gtk::Widget]) -> gtk::Box {
    buttons.iter().for_each(|button| button.set_hexpand(true));
    row(spacing, buttons)
}

/// Plain text that wraps.
pub fn paragraph(text: &str, classes: &[&str]) -> gtk::Label {
    let label = gtk::Label::builder()
        .label(text)
        .xalign(0.0)
        .wrap(true)
        .wrap_mode(gtk::pango::WrapMode::WordChar)
        .build();
    classes.iter().for_each(|class| label.add_css_class(class));
    label
}

/// Plain text on one line, shortened if it must be.
pub fn caption(classes: &[&str]) -> gtk::Label {
    gtk::Label::builder()
        .xalign(0.0)
        .ellipsize(gtk::pango::EllipsizeMode::End)
        .css_classes(classes)
        .build()
}

pub fn scrolled(child: &impl IsA<gtk::Widget>) -> gtk::ScrolledWindow {
    let viewport = gtk::Viewport::builder().child(child).scroll_to_focus(true).build();
    gtk::ScrolledWindow::builder()
        .child(&viewport)
        .hscrollbar_policy(gtk::PolicyType::Never)
        .vexpand(true)
        .build()
}

/// GTK 4.8 gives a tooltip a Latin letter's width for each character, which folds Chinese into a
/// column, so each wide character brings an invisible one. True if the tooltip changed.
pub fn set_tip(widget: &impl IsA<gtk::Widget>, text: Option<&str>) -> bool {
    let padded = |text: &str| {
        let joiners = text.chars().filter(|&it| glib::Unichar::is_wide(it)).map(|_| '\u{2060}');
        text.chars().chain(joiners).collect::<String>()
    };
    let tip = text.map(padded);
    // Each setting makes GTK look under the pointer again.
    let is_new = widget.tooltip_text().as_deref() != tip.as_deref();
    if is_new {
        widget.set_tooltip_text(tip.as_deref());
    }
    is_new
}

/// Gives a widget without text its tooltip, and its name for screen readers.
pub fn name(widget: &impl IsA<gtk::Widget>, name: &str) {
    let widget = widget.as_ref();
    set_tip(widget, Some(name));
    // A menu button's focus goes to the toggle inside it.
    let inner = widget.first_child().filter(|child| child.is::<gtk::Button>());
    for widget in inner.iter().chain([widget]) {
        widget.reset_relation(gtk::AccessibleRelation::LabelledBy);
        widget.update_property(&[gtk::accessible::Property::Label(name)]);
    }
}

pub fn switch_row(
    title: &str,
    subtitle: &str,
    is_on: bool,
    changed: impl Fn(bool) + 'static,
) -> adw::ActionRow {
    let switch = gtk::Switch::builder().active(is_on).valign(gtk::Align::Center).build();
    switch.connect_active_notify(move |switch| changed(switch.is_active()));
    let row = adw::ActionRow::builder()
        .title(title)
        .subtitle(subtitle)
        .activatable_widget(&switch)
        .build();
    row.add_suffix(&switch);
    row
}

pub fn boxed_list() -> gtk::ListBox {
    gtk::ListBox::builder()
        .selection_mode(gtk::SelectionMode::None)
        .css_classes(["boxed-list"])
        .build()
}

pub fn named_list(name: &str) -> gtk::ListBox {
    let list = boxed_list();
    list.update_property(&[gtk::accessible::Property::Label(name)]);
    list
}

pub fn clear(container: &gtk::Box) {
    while let Some(child) = container.first_child() {
        container.remove(&child);
    }
}

pub fn set_class(widget: &impl IsA<gtk::Widget>, class: &str, has_it: bool) {
    if has_it { widget.add_css_class(class) } else { widget.remove_css_class(class) }
}

/// Some lines of text on a card.
pub fn note(children: &[&gtk::Widget]) -> gtk::Box {
    let card = column(0, children);
    card.set_css_classes(&["card", "note"]);
    card
}

/// A flat button for the end of a row.
pub fn icon_button(icon: &str, title: &str) -> gtk::Button {
    let button =
        gtk::Button::builder().icon_name(icon).valign(gtk::Align::Center).has_frame(false).build();
    name(&button, title);
    button
}
