//! The lessons by chapter. Any of them can be opened.

use adw::prelude::*;

use super::{begin, icon, way_in};
use crate::coach::{Lesson, Progress};
use crate::i18n::{fill, gettext};
use crate::session::Plan;
use crate::ui::message::Outbox;
use crate::ui::words;

/// With the row of the lesson that comes next.
pub fn page(
    outbox: &Outbox,
    progress: &Progress,
) -> (adw::PreferencesPage, Option<adw::ActionRow>) {
    let (page, mut next) = (adw::PreferencesPage::new(), None);
    let lessons: Vec<(usize, &Lesson)> = Lesson::all().iter().enumerate().collect();
    for chapter in lessons.chunk_by(|(_, a), (_, b)| a.chapter() == b.chapter()) {
        let finished = chapter.iter().filter(|(_, lesson)| progress.has_finished(lesson)).count();
        let count = gtk::Label::builder()
            .label(words::out_of(finished, chapter.len()))
            .css_classes(["dim-label", "numeric"])
            .build();
        let group = adw::PreferencesGroup::builder()
            .title(chapter[0].1.chapter())
            .header_suffix(&count)
            .build();
        for &(index, lesson) in chapter {
            let row = lesson_row(index, lesson, outbox, progress);
            group.add(&row);
            next = next.or((progress.next_lesson() == Some(index)).then_some(row));
        }
        page.add(&group);
    }
    (page, next)
}

fn lesson_row(
    index: usize,
    lesson: &'static Lesson,
    outbox: &Outbox,
    progress: &Progress,
) -> adw::ActionRow {
    let (count, left) = (lesson.parts.len() - 1, progress.parts_left(lesson).count());
    let state = match left {
        0 => gettext("Finished").into(),
        _ if left < count => fill(
            gettext("{solved} of {count} solved"),
            &[("solved", &(count - left)), ("count", &count)],
        ),
        _ if progress.next_lesson() == Some(index) => gettext("Up next").into(),
        _ => String::new(),
    };
    let title = format!("{}. {}", index + 1, lesson.title());
    let row = way_in(&title, &state, outbox, begin(Plan::Lesson(index)));
    let mark = icon(if left == 0 { "object-select-symbolic" } else { "go-next-symbolic" });
    mark.add_css_class(if left == 0 { "success" } else { "dim-label" });
    row.add_suffix(&mark);
    row
}

/// A list scrolls to its focus only once it has been laid out.
pub fn reveal(window: &gtk::Window, row: adw::ActionRow) {
    window.add_tick_callback(move |_, _| {
        if row.height() == 0 {
            return glib::ControlFlow::Continue;
        }
        row.grab_focus();
        glib::ControlFlow::Break
    });
}
