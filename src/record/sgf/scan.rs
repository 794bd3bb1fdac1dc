//! SGF's syntax: brackets, nodes and properties.

use std::borrow::Cow;

use super::value;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token<'a> {
    Open,
    Close,
    Node,
    /// One value, still escaped, with the name that it belongs to.
    Value(&'a str, &'a str),
    /// Text that is not SGF.
    Stray,
}

/// Where the first game tree in `text` starts. It takes a property to tell one from a smiley.
pub fn start(text: &str) -> Option<usize> {
    let mut from = 0;
    loop {
        let at = from + text[from..].find('(')?;
        from = at + 1;
        let Some(node) = text[from..].trim_start().strip_prefix(';') else { continue };
        let first = node.trim_start_matches(|c: char| c.is_whitespace() || c == ';' || c == '(');
        if first
            .trim_start_matches(|c: char| c.is_ascii_alphanumeric())
            .trim_start()
            .starts_with('[')
        {
            return Some(at);
        }
        // Every bracket that was just skipped leads to the same dead end.
        from = text.len() - first.len();
    }
}

pub struct Scanner<'a> {
    text: &'a str,
    pub offset: usize,
    name: &'a str,
    may_be_garbled: bool,
    /// No later end of a text is to be found before this offset.
    searched_to: usize,
    /// Where the first fault is that was read all the same.
    pub irregular: Option<usize>,
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str, offset: usize, may_be_garbled: bool) -> Self {
        Self { text, offset, name: "", may_be_garbled, searched_to: 0, irregular: None }
    }

    /// The next token and where it starts. `None` at the end, or inside a value that never closes.
    pub fn next(&mut self) -> Option<(usize, Token<'a>)> {
        loop {
            let rest = self.text[self.offset..].trim_start();
            let start = self.text.len() - rest.len();
            let (token, length) = match rest.bytes().next()? {
                b'(' => (Token::Open, 1),
                b')' => (Token::Close, 1),
                b';' => (Token::Node, 1),
                b'[' if !self.name.is_empty() => self.value(start + 1)?,
                b'-' if rest.starts_with("---") => {
                    self.irregular.get_or_insert(start);
                    self.offset = self.text.len() - rest.trim_start_matches('-').len();
                    continue;
                }
                first if first.is_ascii_alphanumeric() => {
                    self.name = &rest[..rest.find(|c: char| !c.is_ascii_alphanumeric())?];
                    self.offset = start + self.name.len();
                    if self.text[self.offset..].trim_start().bytes().next()? == b'[' {
                        continue;
                    }
                    (Token::Stray, 0)
                }
                _ => (Token::Stray, 0),
            };
            if !matches!(token, Token::Value(..)) {
                self.name = "";
            }
            self.offset = start + length;
            return Some((start, token));
        }
    }

    /// The value that begins at `start`, and its length with its brackets.
    fn value(&mut self, start: usize) -> Option<(Token<'a>, usize)> {
        let text = &self.text[start..];
        let (mut length, closer) = value::end(text, self.may_be_garbled)?;
        if closer == 1 && start >= self.searched_to && value::is_text(self.name) {
            match value::text_length(text, length) {
                Ok(longer) if longer > length => {
                    self.irregular.get_or_insert(start + length);
                    length = longer;
                }
                Ok(_) => {}
                Err(searched) => self.searched_to = start + searched,
            }
        }
        Some((Token::Value(self.name, &text[..length]), 1 + length + closer))
    }
}

pub fn unescape(value: &str) -> String {
    let (mut text, mut chars) = (String::with_capacity(value.len()), value.chars());
    while let Some(c) = chars.next() {
        // An escaped line break only wraps the file.
        text.extend(if c == '\\' { chars.next().filter(|&next| next != '\n') } else { Some(c) });
    }
    text
}

/// A name in capitals. Old files spell `AB` as `AddBlack`, and typed ones as `ab`.
pub fn normal_name(name: &str) -> Cow<'_, str> {
    match (
        name.contains(|c: char| c.is_ascii_lowercase()),
        name.contains(|c: char| c.is_ascii_uppercase()),
    ) {
        (false, _) => name.into(),
        (true, true) => name.replace(|c: char| c.is_ascii_lowercase(), "").into(),
        (true, false) => name.to_ascii_uppercase().into(),
    }
}
