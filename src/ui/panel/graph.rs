//! The student's win rate over the game. A click goes to that move.

use std::cell::RefCell;
use std::rc::Rc;

use glib::clone;
use gtk::prelude::*;

use crate::coach::Grade;
use crate::document::Jump;
use crate::game::{NodeId, Stone};
use crate::i18n::gettext;
use crate::session::{BoardCommand, Review};
use crate::settings::Rgb;
use crate::ui::message::Outbox;
use crate::ui::paint::{Drawn, disc, grade_colour, set_colour};

/// Room for the dots at the edges.
const INSET: f64 = 6.0;

#[derive(Default, PartialEq)]
struct Plot {
    /// Each move, and once it is judged, the win rate after it and its grade.
    moves: Vec<(NodeId, Option<(f64, Grade)>)>,
    current: Option<usize>,
    /// The student's colour rises from the bottom.
    is_whites: bool,
}

pub struct Graph {
    pub widget: gtk::DrawingArea,
    plot: Rc<RefCell<Plot>>,
}

impl Graph {
    pub fn new(outbox: &Outbox) -> Self {
        let widget = gtk::DrawingArea::builder()
            .accessible_role(gtk::AccessibleRole::Img)
            .overflow(gtk::Overflow::Hidden)
            .css_classes(["graph"])
            .build();
        widget.update_property(&[gtk::accessible::Property::Label(gettext("Win-rate graph"))]);
        let plot = Rc::<RefCell<Plot>>::default();
        widget.set_draw_func(clone!(
            #[strong]
            plot,
            move |_, cr, width, height| _ = plot.borrow().draw(cr, width.into(), height.into())
        ));
        let click = gtk::GestureClick::new();
        click.connect_pressed(clone!(
            #[strong]
            plot,
            #[strong]
            outbox,
            #[weak]
            widget,
            move |_, _, x, _| {
                plot.borrow()
                    .nearest(x, widget.width().into())
                    .into_iter()
                    .for_each(|node| outbox.send(BoardCommand::Go(Jump::To(node))));
            }
        ));
        widget.add_controller(click);
        Self { widget, plot }
    }

    pub fn show(&self, review: &Review, cursor: NodeId) {
        let is_whites = review.student.stone == Stone::White;
        let point = |index| {
            let (step, judgement) = review.get(index)?;
            let rate = judgement.black_win_rate(step);
            Some((if is_whites { 1.0 - rate } else { rate }, judgement.grade))
        };
        let plot = Plot {
            moves: review
                .steps
                .iter()
                .enumerate()
                .map(|(index, step)| (step.node, point(index)))
                .collect(),
            current: review.index_of(cursor),
            is_whites,
        };
        if self.plot.replace(plot) != *self.plot.borrow() {
            self.widget.queue_draw();
        }
    }
}

impl Plot {
    fn x(&self, index: usize, width: f64) -> f64 {
        INSET + (width - 2.0 * INSET) * index as f64 / (self.moves.len().max(2) - 1) as f64
    }

    fn nearest(&self, x: f64, width: f64) -> Option<NodeId> {
        (0..self.moves.len())
            .min_by_key(|&index| (self.x(index, width) - x).abs() as i32)
            .map(|index| self.moves[index].0)
    }

    fn draw(&self, cr: &cairo::Context, width: f64, height: f64) -> Drawn {
        let place = |index, rate: f64| {
            (self.x(index, width), INSET + (height - 2.0 * INSET) * (1.0 - rate))
        };
        let known: Vec<_> = self
            .moves
            .iter()
            .enumerate()
            .filter_map(|(index, (_, judged))| {
                judged.map(|(rate, grade)| (place(index, rate), grade))
            })
            .collect();
        set_colour(cr, Rgb::hex(0x888888), 0.3);
        cr.paint()?;
        let (Some(&((first_x, first_y), _)), Some(&((_, last_y), _))) =
            (known.first(), known.last())
        else {
            return Ok(());
        };
        let left = if known.len() == self.moves.len() { 0.0 } else { first_x };
        let (whites, blacks) = if self.is_whites { (height, 0.0) } else { (0.0, height) };
        for (edge, colour) in [(whites, Rgb::hex(0xE8E6E0)), (blacks, Rgb::hex(0x1B1B1D))] {
            let outline = [(left, edge), (left, first_y)]
                .into_iter()
                .chain(known.iter().map(|(place, _)| *place))
                .chain([(width, last_y), (width, edge)]);
            outline.for_each(|(x, y)| cr.line_to(x, y));
            set_colour(cr, colour, 1.0);
            cr.fill()?;
        }
        set_colour(cr, Rgb::hex(0x888888), 0.6);
        cr.rectangle(0.0, (height / 2.0).round(), width, 1.0);
        cr.fill()?;
        if let Some(index) = self.current {
            set_colour(cr, Rgb::hex(0x3584E4), 1.0);
            cr.rectangle(self.x(index, width).round() - 1.0, 0.0, 2.0, height);
            cr.fill()?;
        }
        known.iter().filter(|(_, grade)| *grade >= Grade::Inaccuracy).try_for_each(
            |&((x, y), grade)| {
                set_colour(cr, grade_colour(grade), 1.0);
                disc(cr, x, y, if grade == Grade::Blunder { 5.0 } else { 3.5 });
                cr.fill()
            },
        )
    }
}
