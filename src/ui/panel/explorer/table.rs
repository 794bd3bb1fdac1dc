//! A list of buttons for the explorer's moves and games. Its rows are used again, so that the focus stays.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gtk::prelude::*;

use crate::explorer::Tally;
use crate::session::Command;
use crate::ui::message::Outbox;
use crate::ui::paint::Drawn;
use crate::ui::widgets::{self, caption, column, row};
use crate::ui::words;

const BAR_HEIGHT: i32 = 16;
/// The greys of Black's wins, draws and White's wins, each with that of its text.
const INKS: [(f64, f64); 3] = [(0.14, 1.0), (0.62, 0.0), (0.98, 0.0)];

#[derive(Clone, Default, PartialEq)]
pub struct Texts {
    pub title: String,
    pub count: String,
    /// In place of the bar.
    pub remark: String,
    pub value: String,
    pub detail: String,
    /// For the tooltip, and with the title for screen readers.
    pub whole: String,
    pub tally: Tally,
}

pub struct Table {
    pub widget: gtk::ListBox,
    rows: Vec<Row>,
    outbox: Outbox,
}

impl Table {
    pub fn new(name: &str, class: &str, outbox: &Outbox) -> Self {
        let widget = widgets::named_list(name);
        widget.set_css_classes(&["boxed-list", "candidates", class]);
        Self { widget, rows: Vec::new(), outbox: outbox.clone() }
    }

    pub fn show(&mut self, items: impl Iterator<Item = (Texts, Command)>) {
        let mut count = 0;
        for (texts, command) in items {
            if count == self.rows.len() {
                self.rows.push(Row::new(&self.outbox));
                self.widget.append(&self.rows[count].widget);
            }
            self.rows[count].show(texts, command);
            count += 1;
        }
        self.rows.drain(count..).for_each(|row| self.widget.remove(&row.widget));
        self.widget.set_visible(count > 0);
    }
}

struct Row {
    widget: gtk::ListBoxRow,
    button: gtk::Button,
    /// In the order of [`Texts`].
    cells: [gtk::Label; 5],
    bar: gtk::DrawingArea,
    results: Rc<Cell<[u32; 3]>>,
    command: Rc<RefCell<Option<Command>>>,
    shown: Option<Texts>,
}

impl Row {
    fn new(outbox: &Outbox) -> Self {
        let classes: [&[&str]; 5] = [
            &["first"],
            &["caption", "numeric", "count"],
            &["caption"],
            &["numeric", "value"],
            &["caption", "dim-label"],
        ];
        let cells = classes.map(caption);
        let [title, count, remark, value, detail] = &cells;
        for number in [count, value] {
            number.set_properties(&[
                ("xalign", &1.0_f32),
                ("ellipsize", &gtk::pango::EllipsizeMode::None),
            ]);
        }
        remark.set_properties(&[("hexpand", &true), ("max-width-chars", &1)]);
        let (results, command) =
            (Rc::<Cell<[u32; 3]>>::default(), Rc::<RefCell<Option<Command>>>::default());
        let bar = bar(results.clone());
        let head = row(
            6,
            &[
                title.upcast_ref(),
                count.upcast_ref(),
                bar.upcast_ref(),
                remark.upcast_ref(),
                value.upcast_ref(),
            ],
        );
        let content = column(0, &[head.upcast_ref(), detail.upcast_ref()]);
        content.set_valign(gtk::Align::Center);
        let button =
            gtk::Button::builder().child(&content).focus_on_click(false).has_frame(false).build();
        let (chosen, outbox) = (command.clone(), outbox.clone());
        button.connect_clicked(move |_| {
            chosen.borrow().iter().for_each(|it| outbox.send(it.clone()))
        });
        let widget = gtk::ListBoxRow::builder()
            .child(&button)
            .activatable(false)
            .focusable(false)
            .hexpand(false)
            .build();
        Self { widget, button, cells, bar, results, command, shown: None }
    }

    fn show(&mut self, texts: Texts, command: Command) {
        self.command.replace(Some(command));
        if self.shown.as_ref() == Some(&texts) {
            return;
        }
        let Texts { title, count, remark, value, detail, whole, tally } = &texts;
        for (cell, text) in self.cells.iter().zip([title, count, remark, value, detail]) {
            cell.set_label(text);
            cell.set_visible(!text.is_empty());
        }
        self.results.set([tally.wins.black, tally.draws, tally.wins.white]);
        self.bar.set_visible(tally.games > 0);
        // An empty outline would pass for White's wins.
        self.bar.set_opacity(if self.results.get() == [0; 3] { 0.0 } else { 1.0 });
        self.bar.queue_draw();
        widgets::name(&self.button, &words::titled(title, whole));
        widgets::set_tip(&self.button, Some(whole));
        self.shown = Some(texts);
    }
}

fn bar(results: Rc<Cell<[u32; 3]>>) -> gtk::DrawingArea {
    let bar = gtk::DrawingArea::builder()
        .accessible_role(gtk::AccessibleRole::Presentation)
        .content_height(BAR_HEIGHT)
        .hexpand(true)
        .valign(gtk::Align::Center)
        .overflow(gtk::Overflow::Hidden)
        .css_classes(["results", "numeric"])
        .build();
    // The row's name and tooltip say the same, should drawing fail.
    bar.set_draw_func(move |bar, cr, width, height| {
        _ = draw(bar, cr, results.get(), (width.into(), height.into()))
    });
    bar
}

fn draw(
    bar: &gtk::DrawingArea,
    cr: &cairo::Context,
    results: [u32; 3],
    (width, height): (f64, f64),
) -> Drawn {
    let (total, mut left) = (results.iter().sum::<u32>(), 0.0);
    for (count, (ground, ink)) in results.into_iter().zip(INKS).filter(|(count, _)| *count > 0) {
        let part = width * f64::from(count) / f64::from(total);
        cr.set_source_rgb(ground, ground, ground);
        cr.rectangle(left, 0.0, part + 1.0, height);
        cr.fill()?;
        let text = bar.create_pango_layout(Some(&words::share(count, total)));
        let (across, down) = text.pixel_size();
        if f64::from(across) + 4.0 <= part {
            cr.set_source_rgb(ink, ink, ink);
            cr.move_to(left + (part - f64::from(across)) / 2.0, (height - f64::from(down)) / 2.0);
            pangocairo::functions::show_layout(cr, &text);
        }
        left += part;
    }
    cr.status()
}
