//! The words of a typed list of moves.

use std::ops::Range;

use crate::game::{Action, Stone, Winner};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    Move(Action),
    Number(u32),
    Colour(Stone),
    Result(Winner),
    Open,
    Close,
    /// Prose.
    Word,
    /// Nearly a point, such as `ii9` or `z9`.
    Slip,
    /// Prose in brackets, or anything but moves in braces.
    Aside,
}

impl Token {
    pub fn is_move(self) -> bool {
        matches!(self, Self::Move(_))
    }

    pub fn is_word(self) -> bool {
        matches!(self, Self::Word | Self::Slip)
    }

    pub fn colour(self) -> Option<Stone> {
        if let Self::Colour(stone) = self { Some(stone) } else { None }
    }
}

/// Longer words come before those that they start with.
const WORDS: [(&[&str], Option<Token>); 8] = [
    (
        &["1-0", "b+r", "b+", "black wins", "黑胜", "黑勝", "黑棋胜", "黑方胜"],
        Some(Token::Result(Winner::Side(Stone::Black))),
    ),
    (
        &["0-1", "w+r", "w+", "white wins", "白胜", "白勝", "白棋胜", "白方胜"],
        Some(Token::Result(Winner::Side(Stone::White))),
    ),
    (&["1/2-1/2", "draw", "和棋", "平局"], Some(Token::Result(Winner::Nobody))),
    (&["pass", "停一手", "虚手", "虛手"], Some(Token::Move(Action::Pass))),
    (
        &["black", "黑棋", "黑方", "黑子", "黑", "黒", "先手", "●"],
        Some(Token::Colour(Stone::Black)),
    ),
    (
        &["white", "白棋", "白方", "白子", "白", "后手", "後手", "○"],
        Some(Token::Colour(Stone::White)),
    ),
    (&["moves", "move", "第", "手", "步"], None),
    (&["、", "。", "→", "–", "—", "…", "·"], None),
];

/// The tokens of a line, each with its place.
pub fn tokens(line: &str) -> impl Iterator<Item = (Token, Range<usize>)> {
    let is_filler =
        |c: char| c.is_whitespace() || c.is_ascii_punctuation() && !"()[]{}".contains(c);
    let mut rest = line;
    std::iter::from_fn(move || {
        loop {
            rest = rest.trim_start_matches(is_filler);
            let start = line.len() - rest.len();
            let (token, length) = (!rest.is_empty()).then(|| token(rest))?;
            rest = &rest[length..];
            if let Some(token) = token {
                return Some((token, start..start + length));
            }
        }
    })
}

/// The token at the start of `text`, unless it is mere filler, and its length.
fn token(text: &str) -> (Option<Token>, usize) {
    let digits = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
    if starts_with_point(text) {
        let name = &text[..=digits(&text[1..])];
        return (
            Some(name.parse().map(Action::Place).map_or(Token::Slip, Token::Move)),
            name.len(),
        );
    }
    if let Some(length) = aside(text) {
        return (Some(Token::Aside), length);
    }
    let known = WORDS.iter().find_map(|(words, token)| {
        Some((*token, words.iter().find(|word| starts_with_word(text, word))?.len()))
    });
    known.unwrap_or_else(|| match (text.as_bytes()[0], digits(text)) {
        (b'(', _) => (Some(Token::Open), 1),
        (b'[' | b'{', _) => {
            let has_content = text[1..].trim_start().starts_with(|c| !"[]{}".contains(c));
            (has_content.then_some(Token::Open), 1)
        }
        (b')' | b']' | b'}', _) => (Some(Token::Close), 1),
        (_, 0) => word(text),
        (_, digits) => (Some(Token::Number(text[..digits].parse().unwrap_or(u32::MAX))), digits),
    })
}

fn starts_with_point(text: &str) -> bool {
    matches!(text.as_bytes(), [letter, b'0'..=b'9', ..] if letter.is_ascii_alphabetic())
}

/// `passh8` starts with a pass, and `passive` does not.
fn starts_with_word(text: &str, word: &str) -> bool {
    let is_letter = |c: char| c.is_ascii_alphabetic();
    text.split_at_checked(word.len()).is_some_and(|(start, rest)| {
        start.eq_ignore_ascii_case(word)
            && (!word.ends_with(is_letter)
                || !rest.starts_with(is_letter)
                || starts_with_point(rest)
                || rest.starts_with("pass"))
    })
}

fn aside(text: &str) -> Option<usize> {
    let pairs = [['(', ')'], ['[', ']'], ['{', '}']];
    let pair = pairs.into_iter().find(|pair| text.starts_with(pair[0]))?;
    let (inside, is_brace) = (&text[1..], pair[0] == '{');
    let length = inside.find(pair)?;
    let has = |wanted: fn(Token) -> bool| tokens(&inside[..length]).any(|(token, _)| wanted(token));
    // Braces around nothing but moves are brackets like any other.
    let is_aside = inside[length..].starts_with(pair[1])
        && (has(|token| token == Token::Word)
            || is_brace && !has(|token| matches!(token, Token::Move(_))));
    is_aside.then_some(length + 2)
}

/// Chinese needs no space before a point, so a word also ends where the script changes.
fn word(text: &str) -> (Option<Token>, usize) {
    let is_latin = text.starts_with(|c: char| c.is_ascii());
    let ends = |c: char| c.is_whitespace() || c.is_ascii_punctuation() || c.is_ascii() != is_latin;
    let word = text.split(ends).next().unwrap_or(text);
    // A Cyrillic `е7` looks like a point.
    let digits = text[word.len()..].bytes().take_while(u8::is_ascii_digit).count();
    if word.len() == 2 && word.chars().all(char::is_alphabetic) && !is_latin && digits > 0 {
        return (Some(Token::Slip), word.len() + digits);
    }
    let token = match word {
        "b" | "B" => Token::Colour(Stone::Black),
        "w" | "W" => Token::Colour(Stone::White),
        _ if is_latin && (word.len() <= 2 || word.contains(|c: char| c.is_ascii_digit())) => {
            Token::Slip
        }
        _ => Token::Word,
    };
    (Some(token), word.len())
}
