//! A game as SGF, with everything that it holds.

use super::{ACTION_PROPERTY, VERSION_PROPERTY, letters, rule};
use crate::game::{Action, Game, Move, NodeId, Stone};

/// Lines are broken between nodes once they are this long.
const LINE_LENGTH: usize = 80;

enum Step {
    Node(NodeId),
    Text(&'static str),
}

pub fn write(game: &Game) -> String {
    let mut writer = Writer { game, text: String::new(), line_start: 0, last_name: None };
    let mut steps = vec![Step::Text(")\n"), Step::Node(NodeId::ROOT), Step::Text("(")];
    while let Some(step) = steps.pop() {
        match step {
            Step::Text(text) => writer.text += text,
            Step::Node(node) => {
                writer.node(node);
                let (first, is_branch) = (steps.len(), game.children(node).nth(1).is_some());
                for child in game.children(node) {
                    let has_brackets = is_branch || game.played(child).is_none();
                    steps.extend(has_brackets.then_some(Step::Text("(")));
                    steps.push(Step::Node(child));
                    steps.extend(has_brackets.then_some(Step::Text(")")));
                }
                steps[first..].reverse();
            }
        }
    }
    writer.text
}

struct Writer<'a> {
    game: &'a Game,
    text: String,
    line_start: usize,
    /// Further values of this property need no name.
    last_name: Option<&'a str>,
}

fn initial(stone: Stone) -> &'static str {
    match stone {
        Stone::Black => "B",
        Stone::White => "W",
    }
}

impl<'a> Writer<'a> {
    fn node(&mut self, node: NodeId) {
        let (game, size) = (self.game, self.game.size());
        if self.text.len() - self.line_start > LINE_LENGTH {
            self.text.push('\n');
            self.line_start = self.text.len();
        }
        self.text.push(';');
        self.last_name = None;
        match game.played(node) {
            Some(Move { stone, action: Action::Place(point) }) => {
                self.property(initial(stone), &letters(point, size))
            }
            Some(Move { stone, action: Action::Pass }) => self.property(initial(stone), ""),
            Some(Move { stone, action }) => {
                self.property(ACTION_PROPERTY, &format!("{}:{action}", initial(stone)))
            }
            None if node == NodeId::ROOT => self.details(),
            None => {}
        }
        game.labels(node).for_each(|(point, text)| {
            self.property("LB", &format!("{}:{text}", letters(point, size)))
        });
        let Some(notes) = game.notes(node) else { return };
        for (name, stone) in [("AB", Some(Stone::Black)), ("AW", Some(Stone::White)), ("AE", None)]
        {
            // Where a point was set up twice, the later stone counts.
            let mut seen = std::collections::HashSet::new();
            let mut last: Vec<_> =
                notes.setup.iter().rev().filter(|(point, _)| seen.insert(point)).collect();
            last.retain(|setup| setup.1 == stone);
            last.iter().rev().for_each(|(point, _)| self.property(name, &letters(*point, size)));
        }
        notes.to_move.into_iter().for_each(|stone| self.property("PL", initial(stone)));
        self.optional("C", &notes.comment);
        let others =
            notes.properties.iter().filter(|(name, _)| node != NodeId::ROOT || name != "RU");
        others.for_each(|(name, value)| self.property(name, value));
    }

    fn details(&mut self) {
        let (game, info) = (self.game, &self.game.info);
        let (size, program) =
            (game.size().to_string(), concat!("Wuziqi:", env!("CARGO_PKG_VERSION")));
        let as_read = game
            .notes(NodeId::ROOT)
            .and_then(|notes| notes.property("RU"))
            .filter(|text| rule(text) == game.stated_rule());
        let rule = as_read.map_or_else(
            || game.stated_rule().map(|rule| format!("{rule:?}")).unwrap_or_default(),
            String::from,
        );
        let head = [
            ("GM", "4"),
            ("FF", "4"),
            ("CA", "UTF-8"),
            ("SZ", &size),
            ("AP", program),
            (VERSION_PROPERTY, "1"),
            ("RU", &rule),
        ];
        let details = [
            ("PB", &info.names.black),
            ("PW", &info.names.white),
            ("EV", &info.event),
            ("DT", &info.date),
            ("RE", &info.result),
        ];
        head.into_iter()
            .chain(details.map(|(name, value)| (name, value.as_str())))
            .for_each(|(name, value)| self.optional(name, value));
    }

    fn optional(&mut self, name: &'a str, value: &str) {
        if !value.is_empty() {
            self.property(name, value);
        }
    }

    fn property(&mut self, name: &'a str, value: &str) {
        if self.last_name.replace(name) != Some(name) {
            self.text += name;
        }
        self.text.push('[');
        for c in value.chars() {
            self.text.extend(matches!(c, '\\' | ']').then_some('\\'));
            self.text.push(c);
        }
        self.text.push(']');
    }
}
