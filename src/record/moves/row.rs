//! One line of a typed list: its moves, and the remarks between them.

use std::ops::Range;

use super::token::{Token, tokens};
use crate::game::{Action, Point, Stone, Winner};
use crate::record::error::excerpt;
use crate::record::{Cause, Doubt, ReadError};

type Piece = (Token, Range<usize>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Item {
    Move(Action),
    /// `2...` is the second move of the second pair.
    Number {
        number: u32,
        is_reply: bool,
    },
    Colour(Stone),
    Result(Winner),
    Open,
    Close,
    Remark(Box<str>),
}

impl Item {
    pub fn is_move(&self) -> bool {
        matches!(self, Self::Move(_))
    }
}

#[derive(Default)]
pub struct Row {
    pub line: usize,
    pub text: String,
    pub items: Vec<Item>,
    /// The first word that is neither a move nor a remark.
    pub fault: Option<Cause>,
    pub moves: usize,
    pub words: usize,
    /// Its moves follow a label that names no colour, such as `Opening:`.
    pub is_labelled: bool,
}

impl Row {
    pub fn new(line: usize, text: String) -> Self {
        let (label, list, remark) = parts(&text);
        let colour = tokens(label).find_map(|(token, _)| token.colour());
        let is_labelled = colour.is_none() && tokens(label).any(|(token, _)| token.is_word());
        let items = colour.map(Item::Colour).into_iter().collect();
        let mut row = Self { line, items, is_labelled, ..Self::default() };
        let (mut gap, mut from) = (Vec::new(), 0);
        for (token, span) in tokens(list) {
            let Token::Move(action) = token else {
                gap.push((token, span));
                continue;
            };
            row.add_gap(&list[..span.start], from, &std::mem::take(&mut gap), true);
            row.items.push(Item::Move(action));
            (row.moves, from) = (row.moves + 1, span.end);
        }
        row.add_gap(list, from, &gap, false);
        remark.into_iter().for_each(|remark| row.add_remark(remark));
        Self { text, ..row }
    }

    /// Takes the whole line as a title or a remark.
    pub fn make_prose(&mut self) {
        (self.moves, self.words, self.fault) = (0, self.words.max(1), None);
        self.items = vec![Item::Remark(self.text.as_str().into())];
    }

    /// Takes what stands in `text` from the last move's end on.
    fn add_gap(&mut self, text: &str, from: usize, gap: &[Piece], is_before_move: bool) {
        let is_word = |(token, _): &&Piece| token.is_word();
        let Some(first) = gap.iter().find(is_word) else {
            return self.add_marks(text, gap, is_before_move);
        };
        self.words += gap.iter().filter(is_word).count();
        let is_mark = |(token, _): &&Piece| match token {
            Token::Number(_) | Token::Colour(_) => is_before_move,
            token => matches!(token, Token::Open | Token::Close),
        };
        let marks = gap.iter().rev().take_while(is_mark).count();
        let (remark, marks) = gap.split_at(gap.len() - marks);
        let has_digit =
            |span: &Range<usize>| text[span.clone()].contains(|c: char| c.is_ascii_digit());
        let slip = remark.iter().find(|(token, span)| *token == Token::Slip && has_digit(span));
        let is_remark = slip.is_none()
            && remark.iter().any(|(token, _)| *token == Token::Word)
            && (!is_before_move || marks.iter().any(|(token, _)| self.goes_on_with(*token)));
        if !is_remark {
            let span = slip.unwrap_or(first).1.clone();
            self.fault.get_or_insert(Cause::BadPoint(excerpt(&text[span])));
        }
        // "Draw" may be a result, but not in "looks like a draw".
        let is_result = |&(at, (token, span)): &(usize, &Piece)| {
            matches!(token, Token::Result(_)) && (at == 0 || has_digit(span))
                || matches!(token, Token::Open | Token::Close)
        };
        let kept: Vec<Piece> =
            remark.iter().enumerate().filter(is_result).map(|(_, piece)| piece.clone()).collect();
        self.add_marks(text, &kept, false);
        self.add_remark(&text[from..marks.first().map_or(text.len(), |(_, span)| span.start)]);
        self.add_marks(text, marks, is_before_move);
    }

    /// Whether a point after a remark and this token is the next move, and not part of the remark.
    fn goes_on_with(&self, token: Token) -> bool {
        let mut recent = self.items.iter().rev().take(8);
        match token {
            Token::Number(next) => recent.any(|item| {
                matches!(item, Item::Number { number, .. } if matches!(next.checked_sub(*number), Some(0 | 1)))
            }),
            Token::Colour(next) => recent.any(|item| *item == Item::Colour(next.opponent())),
            _ => false,
        }
    }

    fn add_marks(&mut self, text: &str, marks: &[Piece], is_before_move: bool) {
        // Times and dates are numbers too. A move's own starts the line, or stands just before it.
        let is_number = |(token, _): &Piece| matches!(token, Token::Number(_));
        let own = match self.moves {
            0 => marks.iter().position(is_number),
            _ => marks.iter().rposition(is_number).filter(|_| is_before_move),
        };
        for (at, (token, span)) in marks.iter().enumerate() {
            let item = match *token {
                Token::Number(number) if own == Some(at) => {
                    let dots = text[span.end..].trim_start_matches([' ', '.']);
                    let is_reply = dots.starts_with('…')
                        || text[span.end..text.len() - dots.len()].contains("..");
                    Item::Number { number, is_reply }
                }
                Token::Colour(stone) => Item::Colour(stone),
                Token::Result(winner) => Item::Result(winner),
                Token::Open => Item::Open,
                Token::Close => Item::Close,
                Token::Aside => {
                    self.add_remark(&text[span.start + 1..span.end - 1]);
                    continue;
                }
                _ => continue,
            };
            self.add(item);
        }
    }

    /// Brackets with no move in them, as in `(1) h8` or `h8 (12)`, say nothing.
    fn add(&mut self, item: Item) {
        match (&item, &self.items[..]) {
            (Item::Close, [.., Item::Open]) => _ = self.items.pop(),
            (Item::Close, [Item::Open, Item::Number { .. }]) => _ = self.items.remove(0),
            (Item::Close, [.., Item::Open, Item::Number { .. }]) => {
                self.items.truncate(self.items.len() - 2)
            }
            _ => self.items.push(item),
        }
    }

    fn add_remark(&mut self, text: &str) {
        let text = text.trim_matches(|c: char| c.is_whitespace() || ",;:-、第()".contains(c));
        self.items.push(Item::Remark(text.into()));
    }

    pub fn points(&self) -> impl Iterator<Item = Point> {
        self.items
            .iter()
            .filter_map(|item| if let Item::Move(action) = item { action.point() } else { None })
    }

    /// The number that the line starts with.
    pub fn number(&self) -> Option<u32> {
        match self.items.first()? {
            Item::Number { number, is_reply: false } => Some(*number),
            _ => None,
        }
    }

    pub fn doubt(&self, doubt: Doubt) -> ReadError {
        Cause::Ambiguous(excerpt(&self.text), doubt).on_line(self.line)
    }

    /// Whether this line, above all moves, is the first of them or a title such as `A1 league`.
    pub fn starts_moves(&self, next: Option<&Row>) -> Result<bool, ReadError> {
        let is_word = |(token, _): Piece| token == Token::Word;
        let is_marked =
            matches!(self.items[..], [Item::Number { number: 1, .. } | Item::Colour(_), ..]);
        // Renju's openings are called D1 to D13 and I1 to I13.
        let is_opening = self.text.len() <= 3 && self.text.starts_with(['D', 'I']);
        if is_opening && next.is_some_and(|next| next.is_central() && next.moves > 1) {
            return Ok(false);
        }
        if self.moves > self.words || !tokens(parts(&self.text).1).any(is_word) || is_marked {
            return Ok(true);
        }
        let Some(next) = next else { return Ok(self.fault.is_none() && self.is_central()) };
        let repeats =
            self.points().next().is_some_and(|first| next.points().any(|point| point == first));
        match next.number() {
            Some(number) => Ok(number > 1),
            None if repeats || next.is_central() => Ok(false),
            None if self.is_central() => Ok(true),
            None if self.is_upper_case() != next.is_upper_case() => Ok(false),
            None => Err(self.doubt(Doubt::Title)),
        }
    }

    pub fn is_central(&self) -> bool {
        self.points().next() == Some(crate::game::BoardSize::default().centre())
    }

    fn is_upper_case(&self) -> bool {
        let first = tokens(&self.text).find(|(token, _)| matches!(token, Token::Move(_)));
        first.is_some_and(|(_, span)| self.text[span].starts_with(|c: char| c.is_ascii_uppercase()))
    }
}

/// A line's label, such as `Game 2:`, its moves, and its closing remark after `//` or `#`.
fn parts(line: &str) -> (&str, &str, Option<&str>) {
    let marks = [" //", " # "].iter().filter_map(|mark| line.split_once(mark));
    let (line, remark) = match marks.min_by_key(|(before, _)| before.len()) {
        Some((line, remark)) => (line, Some(remark)),
        None => (line, None),
    };
    let has_moves = |list| tokens(list).any(|(token, _)| token.is_move());
    match line.split_once(':').filter(|(_, list)| has_moves(list)) {
        // `B1: h8`, where B is for Black.
        Some((label, list))
            if label.starts_with(['B', 'W']) && label[1..].parse::<u16>().is_ok() =>
        {
            (&label[..1], list, remark)
        }
        Some((label, list)) if is_label(label) => (label, list, remark),
        _ => ("", line, remark),
    }
}

/// What starts with a move is no label.
fn is_label(text: &str) -> bool {
    let mut tokens = tokens(text).map(|(token, _)| token);
    tokens.find(|token| token.is_move() || token.is_word()).is_some_and(Token::is_word)
}
