//! The field for a move's comment.

use std::cell::Cell;
use std::rc::Rc;

use glib::clone;
use gtk::prelude::*;

use crate::document::Line;
use crate::game::NodeId;
use crate::i18n::gettext;
use crate::session::StudyCommand;
use crate::ui::message::Outbox;

/// The time to wrap a paragraph grows with the square of its length. Both count characters.
const LONGEST_PARAGRAPH: usize = 5_000;
const LONGEST_COMMENT: usize = 100_000;

pub struct Comment {
    pub widget: gtk::Overlay,
    view: gtk::TextView,
    node: Rc<Cell<NodeId>>,
}

impl Comment {
    pub fn new(outbox: &Outbox) -> Self {
        let view =
            gtk::TextView::builder().wrap_mode(gtk::WrapMode::WordChar).accepts_tab(false).build();
        view.update_property(&[gtk::accessible::Property::Label(gettext("Comment"))]);
        let placeholder = gtk::Label::builder()
            .label(gettext("Add a comment…"))
            .halign(gtk::Align::Start)
            .valign(gtk::Align::Start)
            .can_target(false)
            .css_classes(["dim-label"])
            .build();
        let node = Rc::new(Cell::new(NodeId::ROOT));
        view.buffer().connect_changed(clone!(
            #[strong]
            outbox,
            #[strong]
            node,
            #[weak]
            placeholder,
            #[weak]
            view,
            move |buffer| {
                placeholder.set_visible(buffer.char_count() == 0);
                if view.is_editable() {
                    outbox.send(StudyCommand::Comment(node.get(), text_of(buffer)));
                }
            }
        ));
        let scroller = gtk::ScrolledWindow::builder()
            .child(&view)
            .hscrollbar_policy(gtk::PolicyType::Never)
            .vscrollbar_policy(gtk::PolicyType::External)
            .build();
        let widget = gtk::Overlay::builder()
            .child(&scroller)
            .overflow(gtk::Overflow::Hidden)
            .css_classes(["card", "comment"])
            .build();
        widget.add_overlay(&placeholder);
        Self { widget, view, node }
    }

    /// While someone types, the field is ahead of the session and is left alone.
    pub fn show(&self, line: &Line) {
        let text =
            line.game().notes(line.cursor()).map_or("", |notes| &notes.comment).replace('\0', "");
        let is_being_typed =
            self.node.replace(line.cursor()) == line.cursor() && self.view.is_focus();
        let abridged = abridged(&text);
        if is_being_typed && abridged.is_none() && self.view.is_editable() {
            return;
        }
        let (is_whole, shown) = (abridged.is_none(), abridged.unwrap_or(text));
        // What is not editable sends no edit, so an abridged text never replaces the comment.
        if shown != text_of(&self.view.buffer()) {
            self.view.set_editable(false);
            self.view.buffer().set_text(&shown);
        }
        self.view.set_editable(is_whole);
    }
}

fn text_of(buffer: &gtk::TextBuffer) -> String {
    buffer.text(&buffer.start_iter(), &buffer.end_iter(), true).into()
}

/// What to show in place of a comment that is too long to lay out.
fn abridged(text: &str) -> Option<String> {
    let exceeds = |text: &str, limit| text.chars().nth(limit).is_some();
    if !exceeds(text, LONGEST_COMMENT) && !text.lines().any(|line| exceeds(line, LONGEST_PARAGRAPH))
    {
        return None;
    }
    let note = gettext("This comment is too long to edit here. It is saved whole.");
    let (mut shown, mut column) = (format!("{note}\n\n"), 0);
    for c in text.chars().take(LONGEST_COMMENT) {
        column = if c == '\n' { 0 } else { column + 1 };
        shown.push(c);
        if column >= if c == ' ' { LONGEST_PARAGRAPH / 10 } else { LONGEST_PARAGRAPH / 5 } {
            shown.push('\n');
            column = 0;
        }
    }
    Some(if exceeds(text, LONGEST_COMMENT) { shown + "…" } else { shown })
}
