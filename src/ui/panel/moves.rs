//! The move list, with the variations at the current move.

use std::cell::RefCell;
use std::rc::Rc;

use glib::{ControlFlow, clone};
use gtk::accessible::Property;
use gtk::prelude::*;

use crate::coach::Grade;
use crate::document::{Jump, Line, Turn};
use crate::game::{Action, NodeId};
use crate::i18n::gettext;
use crate::session::BoardCommand;
use crate::settings::Palette;
use crate::ui::board::StoneIcon;
use crate::ui::layout::BoardLayout;
use crate::ui::message::Outbox;
use crate::ui::widgets::{self, caption, column, row, scrolled};
use crate::ui::words;

/// In a study, where the comment takes the rest.
const TALLEST: i32 = 260;

pub struct MoveList {
    pub widget: gtk::Box,
    list: gtk::FlowBox,
    scroller: gtk::ScrolledWindow,
    turns: Rc<RefCell<Vec<Turn>>>,
    grades: Vec<Option<Grade>>,
    palette: Palette,
    variations: Variations,
}

impl MoveList {
    pub fn new(outbox: &Outbox, layout: &BoardLayout) -> Self {
        let list = gtk::FlowBox::builder()
            .homogeneous(true)
            .valign(gtk::Align::Start)
            .min_children_per_line(2)
            .build();
        let columns = |_: &glib::Binding, is_narrow| Some(if is_narrow { 4_u32 } else { 2 });
        layout
            .bind_property("narrow", &list, "max-children-per-line")
            .transform_to(columns)
            .sync_create()
            .build();
        list.update_property(&[Property::Label(gettext("Moves"))]);
        let turns: Rc<RefCell<Vec<Turn>>> = Rc::default();
        list.connect_selected_children_changed(clone!(
            #[strong]
            turns,
            #[strong]
            outbox,
            move |list| {
                let chosen = list
                    .selected_children()
                    .first()
                    .and_then(|child| turns.borrow().get(child.index() as usize).copied());
                if let Some(turn) = chosen {
                    outbox.send(BoardCommand::Go(Jump::To(turn.node)));
                }
            }
        ));

        let scroller = scrolled(&list);
        scroller.set_vscrollbar_policy(gtk::PolicyType::External);
        layout
            .bind_property("narrow", &scroller, "vscrollbar-policy")
            .transform_to(scrollbar)
            .sync_create()
            .build();
        scroller.vadjustment().connect_changed(clone!(
            #[weak]
            list,
            move |adjustment| reveal_selection(&list, adjustment)
        ));
        let variations = Variations::new(outbox);
        let widget = column(0, &[scroller.upcast_ref(), variations.widget.upcast_ref()]);
        widget.set_css_classes(&["card", "moves"]);
        widget.set_overflow(gtk::Overflow::Hidden);
        Self {
            widget,
            list,
            scroller,
            turns,
            grades: Vec::new(),
            palette: Palette::default(),
            variations,
        }
    }

    pub fn show(&mut self, line: &Line, palette: Palette) {
        self.show_graded(line, palette, |_| None);
    }

    /// Hides the moves but keeps their room.
    pub fn conceal(&self, is_concealed: bool) {
        self.list.set_visible(!is_concealed);
    }

    pub fn show_graded(
        &mut self,
        line: &Line,
        palette: Palette,
        grade: impl Fn(NodeId) -> Option<Grade>,
    ) {
        self.show_turns(line.turns(), line, palette, grade);
    }

    /// With the decisions of an opening, and no more room than it fills.
    pub fn show_studied(&mut self, line: &Line, palette: Palette, is_narrow: bool) {
        self.show_turns(line.open_turns(), line, palette, |_| None);
        self.scroller.set_properties(&[
            ("vexpand", &is_narrow),
            ("propagate-natural-height", &true),
            ("max-content-height", &TALLEST),
        ]);
        self.widget
            .set_visible(!self.turns.borrow().is_empty() || !self.variations.shown.is_empty());
    }

    fn show_turns(
        &mut self,
        turns: Vec<Turn>,
        line: &Line,
        palette: Palette,
        grade: impl Fn(NodeId) -> Option<Grade>,
    ) {
        let turns = nearby(turns, line.cursor());
        let old = self.turns.replace(turns.clone());
        let is_recoloured = std::mem::replace(&mut self.palette, palette) != palette;
        let kept =
            old.iter().zip(&turns).take_while(|(old, new)| old == new && !is_recoloured).count();
        let bad = |turn: &Turn| grade(turn.node).filter(|&grade| grade >= Grade::Inaccuracy);
        let old_grades = std::mem::replace(&mut self.grades, turns.iter().map(bad).collect());
        let kept = kept
            .min(old_grades.iter().zip(&self.grades).take_while(|(old, new)| old == new).count());
        self.list.unselect_all();
        while let Some(child) = self.list.child_at_index(kept as i32) {
            self.list.remove(&child);
        }
        turns[kept..]
            .iter()
            .for_each(|turn| self.list.insert(&entry(turn, bad(turn), palette), -1));
        let current = turns.iter().position(|turn| turn.node == line.cursor());
        if let Some(child) = current.and_then(|index| self.list.child_at_index(index as i32)) {
            self.list.select_child(&child);
        }
        reveal_selection(&self.list, &self.scroller.vadjustment());
        self.variations.show(line);
    }
}

/// The current line, or of an absurdly long one the stretch around the cursor.
fn nearby(turns: Vec<Turn>, cursor: NodeId) -> Vec<Turn> {
    const STRETCH: usize = 500;
    let played = turns.iter().position(|turn| turn.node == cursor).map_or(0, |index| index + 1);
    let start = (played / STRETCH * STRETCH).saturating_sub(1);
    turns.into_iter().skip(start).take(STRETCH + 1).collect()
}

/// A scrollbar needs more height than the list has below a board.
fn scrollbar(_: &glib::Binding, is_narrow: bool) -> Option<gtk::PolicyType> {
    Some(if is_narrow { gtk::PolicyType::External } else { gtk::PolicyType::Automatic })
}

/// Scrolls in a later frame: a new move has no place yet, and layout ignores scrolling.
fn reveal_selection(list: &gtk::FlowBox, adjustment: &gtk::Adjustment) {
    let adjustment = adjustment.clone();
    list.add_tick_callback(move |list, _| {
        // Before the first move, nothing is selected.
        let current = list.selected_children().pop().or_else(|| list.child_at_index(0));
        let Some(child) = current else { return ControlFlow::Break };
        let Some(bounds) = child.compute_bounds(list).filter(|_| child.height() > 0) else {
            return list.is_mapped().into();
        };
        adjustment.clamp_page(bounds.y().into(), f64::from(bounds.y() + bounds.height()) + 12.0);
        ControlFlow::Break
    });
}

fn entry(turn: &Turn, grade: Option<Grade>, palette: Palette) -> gtk::FlowBoxChild {
    let number = if turn.played.action.is_turn() { turn.number.to_string() } else { String::new() };
    let number = gtk::Label::builder()
        .label(number)
        .xalign(1.0)
        .css_classes(["number", "numeric", "dim-label"])
        .build();
    let name = caption(&[]);
    name.set_label(&words::short_action(turn.played.action));
    // A name that turns bold while hidden keeps its old width, and a point's would shrink to "…".
    if let Action::Place(_) = turn.played.action {
        name.set_ellipsize(gtk::pango::EllipsizeMode::None);
    }
    let content = row(
        6,
        &[
            number.upcast_ref(),
            StoneIcon::new(turn.played.stone, 14, palette).widget.upcast_ref(),
            name.upcast_ref(),
        ],
    );
    let add_sign = |sign: &str, class: &str, meaning: &str| {
        let label = gtk::Label::builder().label(sign).css_classes(["heading", class]).build();
        widgets::set_tip(&label, Some(meaning));
        content.append(&label);
    };
    if let Some(grade) = grade {
        add_sign(grade.sign(), grade_class(Some(grade)), grade.words());
    }
    if turn.has_variations {
        add_sign("+", "accent", gettext("Variations"));
    }
    let child = gtk::FlowBoxChild::builder().child(&content).build();
    child.update_property(&[Property::Label(
        format!("{} {}", words::turn(turn), grade.map_or("", Grade::words)).trim_end(),
    )]);
    child
}

/// A button for each move that was tried in place of the current one.
struct Variations {
    widget: gtk::Box,
    buttons: gtk::Box,
    shown: Vec<(NodeId, String)>,
    outbox: Outbox,
}

impl Variations {
    fn new(outbox: &Outbox) -> Self {
        let buttons = row(4, &[]);
        let scroller = gtk::ScrolledWindow::builder()
            .child(&buttons)
            .vscrollbar_policy(gtk::PolicyType::Never)
            .hexpand(true)
            .build();
        let title = gtk::Label::builder()
            .label(gettext("Variations"))
            .css_classes(["caption", "dim-label"])
            .build();
        let widget = row(8, &[title.upcast_ref(), scroller.upcast_ref()]);
        widget.add_css_class("variations");
        Self { widget, buttons, shown: Vec::new(), outbox: outbox.clone() }
    }

    fn show(&mut self, line: &Line) {
        let tried = line.variations().into_iter().take(line.game().size().area());
        let tried: Vec<_> = tried.map(|node| (node, variation_name(line, node))).collect();
        self.widget.set_visible(!tried.is_empty());
        if tried != self.shown {
            widgets::clear(&self.buttons);
            for &(node, ref name) in &tried {
                let button = gtk::Button::builder().label(name).focus_on_click(false).build();
                self.outbox.on_click(&button, move || BoardCommand::Go(Jump::To(node)));
                self.buttons.append(&button);
            }
        }
        for (button, (node, _)) in
            std::iter::successors(self.buttons.first_child(), gtk::Widget::next_sibling).zip(&tried)
        {
            button.set_css_classes(if *node == line.cursor() {
                &["suggested-action"]
            } else {
                &[]
            });
        }
        self.shown = tried;
    }
}

fn variation_name(line: &Line, node: NodeId) -> String {
    let sets_up = line.game().notes(node).is_some_and(|notes| notes.sets_up());
    match line.game().played(node) {
        Some(played) => words::action(played.action),
        None if sets_up => gettext("Set-up stones").into(),
        None => gettext("No move").into(),
    }
}

pub fn grade_class(grade: Option<Grade>) -> &'static str {
    match grade {
        Some(Grade::Blunder) => "error",
        Some(Grade::Mistake | Grade::Inaccuracy) => "warning",
        Some(Grade::Best) => "success",
        _ => "plain",
    }
}
