//! The analysis as a table of moves, each with its value, depth and line.

use std::cell::RefCell;
use std::rc::Rc;

use gtk::prelude::*;

use crate::engine::Line;
use crate::game::Point;
use crate::i18n::{fill, gettext};
use crate::session::{DeskCommand, Session, Study};
use crate::settings::{Change, Computer, Within};
use crate::ui::layout::BoardLayout;
use crate::ui::message::Outbox;
use crate::ui::widgets::{self, caption, column, paragraph, row, scrolled};
use crate::ui::words;

const COUNTS: [usize; 7] = [1, 2, 3, 4, 6, 8, 12];

pub struct Candidates {
    pub widget: gtk::Box,
    count: gtk::DropDown,
    every: gtk::ToggleButton,
    advice: gtk::Label,
    list: gtk::ListBox,
    rows: Vec<Row>,
    ruled_out: gtk::FlowBox,
    shown_out: Vec<Point>,
    review: gtk::Button,
    analyst: Rc<RefCell<Computer>>,
    outbox: Outbox,
}

impl Candidates {
    pub fn new(outbox: &Outbox, layout: &BoardLayout) -> Self {
        let (count, every) =
            (count_chooser(outbox), gtk::ToggleButton::with_label(gettext("Every Defence")));
        let tip = gettext("Value every answer to a threat, or every move near the stones");
        widgets::set_tip(&every, Some(tip));
        every.set_focus_on_click(false);
        let value_all = outbox.sender(DeskCommand::ValueAll);
        every.connect_toggled(move |button| value_all(button.is_active()));
        let (advice, list) =
            (paragraph("", &["caption"]), widgets::named_list(gettext("Candidates")));
        list.set_css_classes(&["boxed-list", "candidates"]);
        let ruled_out = gtk::FlowBox::builder().selection_mode(gtk::SelectionMode::None).build();
        let (review, analyst) = (gtk::Button::new(), Rc::new(RefCell::new(Computer::STRONGEST)));
        let reviewer = analyst.clone();
        outbox.on_click(&review, move || DeskCommand::ReviewWith(reviewer.borrow().clone()));
        let bar = widgets::button_row(&[count.upcast_ref(), every.upcast_ref()]);
        let parts = [
            bar.upcast_ref(),
            advice.upcast_ref(),
            list.upcast_ref(),
            ruled_out.upcast_ref(),
            review.upcast_ref(),
        ];
        let content = column(6, &parts);
        content.set_css_classes(&["choices", "actions"]);
        // Below the board, the moves come first.
        let order = move |content: &gtk::Box, list: &gtk::ListBox, is_narrow: bool| {
            content.reorder_child_after(&bar, is_narrow.then_some(list))
        };
        order(&content, &list, layout.narrow());
        layout.connect_narrow_notify(glib::clone!(
            #[weak]
            content,
            #[weak]
            list,
            move |layout| order(&content, &list, layout.narrow())
        ));
        let (widget, outbox) = (column(0, &[scrolled(&content).upcast_ref()]), outbox.clone());
        Self {
            widget,
            count,
            every,
            advice,
            list,
            rows: Vec::new(),
            ruled_out,
            shown_out: Vec::new(),
            review,
            analyst,
            outbox,
        }
    }

    pub fn show(&mut self, session: &Session, study: &Study) {
        let settings = session.settings();
        let rank = COUNTS.iter().position(|&count| count >= settings.candidates.0);
        self.count.set_selected(rank.unwrap_or(COUNTS.len() - 1) as u32);
        self.count.set_sensitive(!study.desk().values_all);
        self.every.set_active(study.desk().values_all);
        self.advice.set_label(&words::about_the_analysis(session));
        self.show_lines(session);
        self.show_ruled_out(study.ruled_out());
        self.analyst.replace(settings.analyst.clone());
        let name = if settings.analyst == Computer::STRONGEST {
            gettext("Built In").into()
        } else {
            words::computer(&settings.analyst)
        };
        self.review.set_label(&fill(gettext("Review with {name}"), &[("name", &name)]));
        self.review
            .child()
            .and_downcast::<gtk::Label>()
            .inspect(|it| it.set_ellipsize(gtk::pango::EllipsizeMode::End));
        let can_review = session.allows(&DeskCommand::ReviewWith(Computer::STRONGEST).into());
        self.review.set_visible(
            can_review && (!settings.engines.is_empty() || settings.analyst != Computer::STRONGEST),
        );
    }

    /// Rows outlast a change of position, so that neither the focus nor the scrolling jumps.
    fn show_lines(&mut self, session: &Session) {
        let is_coming = session.analysis().is_none() && session.inquiry().is_some();
        let count = session
            .analysis()
            .map_or(if is_coming { self.rows.len() } else { 0 }, |it| it.lines.len());
        self.rows.drain(count.min(self.rows.len())..).for_each(|row| self.list.remove(&row.widget));
        while self.rows.len() < count {
            self.rows.push(Row::new(&self.outbox));
            self.list.append(&self.rows[self.rows.len() - 1].widget);
        }
        for (index, row) in self.rows.iter().enumerate() {
            row.show(session.analysis().map(|it| (&it.lines[index], it.depth)), session);
        }
        self.list.set_visible(count > 0);
    }

    fn show_ruled_out(&mut self, points: &[Point]) {
        self.ruled_out.set_visible(!points.is_empty());
        if points == self.shown_out {
            return;
        }
        self.shown_out = points.into();
        while let Some(child) = self.ruled_out.first_child() {
            self.ruled_out.remove(&child);
        }
        for &point in points {
            let button = gtk::Button::with_label(&fill(
                gettext("Allow {point}"),
                &[("point", &words::point(point))],
            ));
            self.outbox.on_click(&button, move || DeskCommand::RuleOut(point, false));
            self.ruled_out.insert(&button, -1);
            button.parent().inspect(|holder| holder.set_focusable(false));
        }
    }
}

fn count_chooser(outbox: &Outbox) -> gtk::DropDown {
    let names = COUNTS.map(|count| {
        // Translators: how many of the best moves the analysis shows.
        fill(gettext("Top {count}"), &[("count", &count)])
    });
    let chooser = gtk::DropDown::from_strings(&names.each_ref().map(String::as_str));
    widgets::name(&chooser, gettext("Number of Candidates"));
    let send = outbox.sender(|count| Change::Candidates(Within(count)));
    chooser.connect_selected_notify(move |it| {
        COUNTS.get(it.selected() as usize).into_iter().for_each(|&it| send(it))
    });
    chooser
}

struct Row {
    widget: gtk::ListBoxRow,
    /// The move, its value, the depth and the line.
    cells: [gtk::Label; 4],
    /// To step through the line, to keep it, and to rule it out.
    buttons: [gtk::Button; 3],
    /// The line, and the note that it is kept with.
    line: Rc<RefCell<(Vec<Point>, String)>>,
}

impl Row {
    fn new(outbox: &Outbox) -> Self {
        let classes: [&[&str]; 4] = [
            &["heading", "point"],
            &["numeric"],
            &["caption", "dim-label", "numeric"],
            &["caption"],
        ];
        let cells = classes.map(caption);
        cells[1].set_hexpand(true);
        let head = row(8, &[cells[0].upcast_ref(), cells[1].upcast_ref(), cells[2].upcast_ref()]);
        let text = column(0, &[head.upcast_ref(), cells[3].upcast_ref()]);
        let step = gtk::Button::builder().child(&text).hexpand(true).build();
        let [keep, rule_out] =
            ["list-add-symbolic", "action-unavailable-symbolic"].map(gtk::Button::from_icon_name);
        let (buttons, line) =
            ([step, keep, rule_out], Rc::<RefCell<(Vec<Point>, String)>>::default());
        let commands: [fn(Vec<Point>, String) -> DeskCommand; 3] = [
            |line, _| DeskCommand::ShowLine(line),
            DeskCommand::KeepLine,
            |line, _| DeskCommand::RuleOut(line[0], true),
        ];
        for (button, command) in buttons.iter().zip(commands) {
            button.set_properties(&[("focus-on-click", &false), ("has-frame", &false)]);
            let (line, outbox) = (line.clone(), outbox.clone());
            button.connect_clicked(move |_| {
                let (line, note) = line.borrow().clone();
                (!line.is_empty()).then(|| outbox.send(command(line, note)));
            });
        }
        let content = row(0, &buttons.each_ref().map(Cast::upcast_ref));
        let widget = gtk::ListBoxRow::builder()
            .child(&content)
            .activatable(false)
            .focusable(false)
            .hexpand(false)
            .build();
        Self { widget, cells, buttons, line }
    }

    fn show(&self, line: Option<(&Line, u32)>, session: &Session) {
        let Some((line, depth)) = line else {
            self.line.take();
            return self
                .cells
                .iter()
                .zip(["", "…", "", " "])
                .for_each(|(cell, text)| cell.set_label(text));
        };
        let (point, note) = (words::point(line.moves[0]), words::line_note(line, depth, session));
        if *self.line.borrow() == (line.moves.clone(), note.clone()) {
            return;
        }
        let moves = line.moves.iter().map(|&it| words::point(it)).collect::<Vec<_>>().join(" ");
        let value = if line.claim.is_some() { words::short_value } else { words::value };
        // A proof holds at any depth.
        let depth = if line.score.is_proved() { String::new() } else { words::depth(depth) };
        let texts = [&point, &value(line, session), &depth, &moves];
        self.cells.iter().zip(texts).for_each(|(cell, text)| cell.set_label(text));
        let names =
            [gettext("Step Through {point}"), gettext("Keep {point}"), gettext("Rule Out {point}")];
        self.buttons
            .iter()
            .zip(names)
            .for_each(|(it, name)| widgets::name(it, &fill(name, &[("point", &point)])));
        widgets::set_tip(&self.buttons[0], Some(&format!("{note}\n{moves}")));
        self.line.replace((line.moves.clone(), note));
    }
}
