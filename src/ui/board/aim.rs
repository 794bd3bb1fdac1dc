//! Where the player is pointing: by pointer, finger, arrow keys or a typed name.

use crate::game::{BoardSize, Point};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Aim {
    size: BoardSize,
    /// Where the keyboard is. It keeps its place while the pointer is in use.
    pub cursor: Point,
    pointer: Option<Point>,
    by_keyboard: bool,
    /// The start of a point's name, such as `H1`.
    typed: String,
}

impl Aim {
    pub fn new(size: BoardSize) -> Self {
        Self {
            size,
            cursor: size.centre(),
            pointer: None,
            by_keyboard: false,
            typed: String::new(),
        }
    }

    pub fn ghost(&self) -> Option<Point> {
        self.shown_cursor().or(self.pointer)
    }

    pub fn shown_cursor(&self) -> Option<Point> {
        self.by_keyboard.then_some(self.cursor)
    }

    pub fn typed(&self) -> &str {
        &self.typed
    }

    pub fn hover(&mut self, point: Option<Point>) {
        if point.is_some() && point != self.pointer {
            self.by_keyboard = false;
        }
        self.pointer = point;
    }

    /// The point to play for a click. A finger hides the point, so its first tap only aims.
    pub fn click(&mut self, point: Option<Point>, is_touch: bool) -> Option<Point> {
        self.typed.clear();
        let is_aimed = !is_touch || self.shown_cursor() == point;
        self.by_keyboard = !is_aimed && point.is_some();
        self.cursor = point?;
        point.filter(|_| is_aimed)
    }

    /// Moves the cursor, stopping at the edge.
    pub fn step(&mut self, columns: i32, rows: i32) {
        let inside = |at: i32| at.clamp(0, self.size.lines() - 1);
        self.typed.clear();
        self.jump(
            self.size
                .point(inside(self.cursor.column() + columns), inside(self.cursor.row() + rows)),
        );
    }

    /// A letter starts a name and digits continue it. Says whether the key was one of those.
    pub fn type_key(&mut self, key: char) -> bool {
        match key {
            'a'..='z' | 'A'..='Z' => self.typed = key.to_ascii_uppercase().into(),
            '0'..='9' if (1..4).contains(&self.typed.len()) => self.typed.push(key),
            _ => return false,
        }
        self.jump(self.typed_point());
        true
    }

    pub fn erase(&mut self) {
        self.typed.pop();
        self.jump(self.typed_point());
    }

    pub fn cancel(&mut self) {
        self.typed.clear();
    }

    /// Hides the cursor until the keyboard next aims, unless a name is being typed.
    pub fn rest(&mut self) {
        self.by_keyboard &= !self.typed.is_empty();
    }

    /// The point to play for Enter, or the typed text if it names none.
    pub fn confirm(&mut self) -> Result<Point, String> {
        self.by_keyboard = true;
        let point = if self.typed.is_empty() { Some(self.cursor) } else { self.typed_point() };
        let typed = std::mem::take(&mut self.typed);
        point.ok_or(typed)
    }

    fn typed_point(&self) -> Option<Point> {
        self.typed.parse().ok().filter(|&point| self.size.contains(point))
    }

    fn jump(&mut self, point: Option<Point>) {
        self.cursor = point.unwrap_or(self.cursor);
        self.by_keyboard = true;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn typing(keys: &str) -> Result<Point, String> {
        let mut aim = Aim::new(BoardSize::default());
        keys.chars().for_each(|key| assert!(aim.type_key(key)));
        aim.confirm()
    }

    #[test]
    fn a_typed_name_plays_that_point_or_none() {
        assert_eq!(typing("j10").unwrap().to_string(), "j10");
        assert_eq!(typing("aK3").unwrap().to_string(), "k3");
        assert_eq!(typing("h16"), Err("H16".into()));
        assert_eq!(typing("z"), Err("Z".into()));
    }

    #[test]
    fn a_finger_aims_first_and_places_second() {
        let mut aim = Aim::new(BoardSize::default());
        let (a, b) = (Point::new(7, 7), Point::new(2, 2));
        assert_eq!([a, b, b].map(|point| aim.click(point, true)), [None, None, b]);
        assert_eq!(aim.click(a, false), a);
    }

    #[test]
    fn arrows_stop_at_the_edge() {
        let mut aim = Aim::new(BoardSize::default());
        aim.step(99, -99);
        assert_eq!(aim.confirm().unwrap().to_string(), "o1");
    }
}
