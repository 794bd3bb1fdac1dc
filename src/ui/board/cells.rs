//! The board as a screen reader meets it: an invisible button on every point.
//!
//! Only the cursor's cell can take the focus, so the board is one tab stop.

use gtk::accessible::Property;
use gtk::prelude::*;

use crate::game::{Action, Point};
use crate::i18n::gettext;
use crate::session::BoardCommand;
use crate::ui::message::Outbox;
use crate::ui::paint::Scene;
use crate::ui::words;

struct Cell {
    point: Point,
    button: gtk::Button,
    label: String,
}

pub struct Cells {
    pub grid: gtk::Grid,
    cells: Vec<Cell>,
    outbox: Outbox,
}

impl Cells {
    pub fn new(outbox: &Outbox) -> Self {
        let grid = gtk::Grid::builder()
            .accessible_role(gtk::AccessibleRole::Grid)
            .row_homogeneous(true)
            .column_homogeneous(true)
            .can_target(false)
            .focusable(true)
            .build();
        grid.set_direction(gtk::TextDirection::Ltr);
        grid.update_property(&[Property::Label(gettext("Board"))]);
        Self { grid, cells: Vec::new(), outbox: outbox.clone() }
    }

    /// Names every cell after what stands on it, and keeps the focus on the cursor.
    pub fn show(&mut self, scene: &Scene, cursor: Point) {
        let had_focus = self.has_focus();
        if self.cells.len() != scene.board.size().area() {
            self.rebuild(scene);
        }
        for cell in &mut self.cells {
            let label = words::point_description(scene, cell.point);
            if label != cell.label {
                cell.button.update_property(&[Property::Label(&label)]);
                cell.label = label;
            }
        }
        self.move_cursor(cursor, had_focus);
    }

    pub fn has_focus(&self) -> bool {
        self.grid.is_focus() || self.grid.focus_child().is_some()
    }

    pub fn move_cursor(&self, cursor: Point, takes_focus: bool) {
        let target = self
            .cells
            .iter()
            .find(|cell| cell.point == cursor)
            .map(|cell| cell.button.upcast_ref());
        let target: &gtk::Widget = target.unwrap_or(self.grid.upcast_ref());
        target.set_focusable(true);
        if takes_focus {
            target.grab_focus();
        }
        let widgets =
            self.cells.iter().map(|cell| cell.button.upcast_ref()).chain([self.grid.upcast_ref()]);
        widgets
            .filter(|&widget| widget != target)
            .for_each(|widget: &gtk::Widget| widget.set_focusable(false));
    }

    fn rebuild(&mut self, scene: &Scene) {
        // Removing the focused cell would send the focus wandering.
        let old = std::mem::take(&mut self.cells);
        let size = scene.board.size();
        self.move_cursor(size.centre(), self.has_focus());
        old.iter().for_each(|cell| self.grid.remove(&cell.button));
        let mut points: Vec<Point> = size.points().collect();
        points.sort_by_key(|point| -point.row());
        for point in points {
            let button = gtk::Button::builder()
                .css_name("point")
                .accessible_role(gtk::AccessibleRole::GridCell)
                .build();
            self.outbox.on_click(&button, move || BoardCommand::Act(Action::Place(point)));
            self.grid.attach(&button, point.column(), size.lines() - 1 - point.row(), 1, 1);
            self.cells.push(Cell { point, button, label: String::new() });
        }
    }
}
