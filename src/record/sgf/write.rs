//! A game as SGF, with everything that it holds.

use super::{ACTION_PROPERTY, TT_IS_A_PASS_UP_TO, VERSION_PROPERTY, letters, rule, rule_name};
use crate::game::{Action, Game, Move, NodeId, Notes, Stone};

/// Lines are broken between nodes once they are this long.
const LINE_LENGTH: usize = 80;

enum Step {
    Node(NodeId),
    Text(&'static str),
}

pub fn write(game: &Game) -> String {
    spell(game, true)
}

/// A spelling that never changes, since stored files hold hashes of it.
pub fn to_fixed_sgf(game: &Game) -> String {
    spell(game, false)
}

fn spell(game: &Game, suits_renlib: bool) -> String {
    let mut writer =
        Writer { game, suits_renlib, text: String::new(), line_start: 0, last_name: None };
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
    /// RenLib's importer stops at a node without a move, and knows a pass only as `tt`.
    suits_renlib: bool,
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
    /// Whether `node` is a bare action that is no move, and can be the last property of the node before.
    fn joins_parent(&self, node: NodeId) -> bool {
        let game = self.game;
        let takes_it = |parent| {
            (parent == NodeId::ROOT || game.played(parent).is_some())
                && game.children(parent).nth(1).is_none()
        };
        self.suits_renlib
            && game.played(node).is_some_and(|played| !played.action.is_turn())
            && game.notes(node).is_none_or(|notes| *notes == Notes::default())
            && game.labels(node).next().is_none()
            && game.parent(node).is_some_and(takes_it)
    }

    fn open_node(&mut self) {
        if self.text.len() - self.line_start > LINE_LENGTH {
            self.text.push('\n');
            self.line_start = self.text.len();
        }
        self.text.push(';');
        self.last_name = None;
    }

    fn node(&mut self, node: NodeId) {
        let (game, size) = (self.game, self.game.size());
        if !self.joins_parent(node) {
            self.open_node();
        }
        let pass = if self.suits_renlib && size.lines() <= TT_IS_A_PASS_UP_TO { "tt" } else { "" };
        match game.played(node) {
            Some(Move { stone, action: Action::Place(point) }) => {
                self.property(initial(stone), &letters(point, size))
            }
            Some(Move { stone, action: Action::Pass }) => self.property(initial(stone), pass),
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
        let rule = as_read
            .map_or_else(|| game.stated_rule().map(rule_name).unwrap_or_default(), String::from);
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
        let escapes_start = super::value::ends_like_a_move(value);
        for c in value.chars() {
            let is_escaped = matches!(c, '\\' | ']') || c == '[' && escapes_start;
            self.text.extend(is_escaped.then_some('\\'));
            self.text.push(c);
        }
        self.text.push(']');
    }
}
