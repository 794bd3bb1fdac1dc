//! SGF's syntax: brackets, nodes and properties.

use std::borrow::Cow;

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
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str, offset: usize) -> Self {
        Self { text, offset, name: "" }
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
                b'[' if !self.name.is_empty() => value_length(&rest[1..])
                    .map(|length| (Token::Value(self.name, &rest[1..=length]), length + 2))?,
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
}

fn value_length(text: &str) -> Option<usize> {
    let mut is_escaped = false;
    text.bytes().position(|byte| {
        let is_end = byte == b']' && !is_escaped;
        is_escaped = byte == b'\\' && !is_escaped;
        is_end
    })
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
