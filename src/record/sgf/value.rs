//! Where an SGF value ends, also where its closing bracket is not what it should be.

/// The properties that hold one free text, in which programs forget to escape `]`.
const TEXTS: [&str; 21] = [
    "C", "N", "GC", "GN", "PB", "PW", "BR", "WR", "BT", "WT", "EV", "RO", "PC", "SO", "US", "AN",
    "ON", "CP", "AP", "RE", "TE",
];

pub fn is_text(name: &str) -> bool {
    TEXTS.iter().any(|text| text.eq_ignore_ascii_case(name))
}

/// The length of the value that `text` starts with, and of what closes it.
///
/// A wrong encoding can take the `]` into the character before it, or leave a `\` in front of it.
/// In text that `may_be_garbled`, a value also ends where a property follows such a character.
pub fn end(text: &str, may_be_garbled: bool) -> Option<(usize, usize)> {
    let mut is_escaped = false;
    text.bytes().enumerate().find_map(|(at, byte)| {
        let end = match byte {
            b']' if !is_escaped => Some((at, 1)),
            b'[' if may_be_garbled => lost_end(&text[..at], &text[at + 1..]),
            _ => None,
        };
        is_escaped = byte == b'\\' && !is_escaped;
        end
    })
}

/// Where a value ended, if the `[` between these two texts opens the next property's.
fn lost_end(before: &str, after: &str) -> Option<(usize, usize)> {
    let is_wide = |text: &str| text.ends_with(|c: char| !c.is_ascii());
    let nameless = before.trim_end_matches(|c: char| c.is_ascii_uppercase());
    let value = nameless.trim_end_matches(is_between_properties);
    let (value, closer) = value.strip_suffix("\\]").map_or((value, 0), |value| (value, 2));
    let next = &after[..after.find(['[', ']'])?];
    let is_quoted = next.strip_suffix('\\').is_some_and(|next| !is_wide(next));
    let name = &before[nameless.len()..];
    // In `C[黑棋VCF[见图\]]`, the capitals name no property that could hold such a value.
    let is_property = !name.is_empty() && (next.is_ascii() || is_text(name) || name == "LB");
    (is_property && is_wide(value) && !is_quoted).then_some((value.len(), closer))
}

/// The true length of a text whose first `]`, at `length`, may be a part of it.
/// The error is how far it was searched in vain.
pub fn text_length(text: &str, length: usize) -> Result<usize, usize> {
    let rest = text[length + 1..].trim_start();
    let is_plain = !text[..length].contains('[')
        && (rest.starts_with(['[', ';', '(', ')'])
            || after_name(rest).trim_start().starts_with('['));
    if is_plain || is_syntax(rest) {
        return Ok(length);
    }
    for (at, byte) in text.bytes().enumerate().skip(length + 1) {
        match byte {
            b']' if is_syntax(&text[at + 1..]) && !text[..at].ends_with('\\') => return Ok(at),
            // Taking these for text could lose a move.
            b'[' if names_stones(&text[..at]) => return Err(at),
            b'(' if text[at + 1..].trim_start().starts_with(';') => return Err(at),
            _ => {}
        }
    }
    Err(text.len())
}

/// Whether a text ends as `nice;W[ig` does. That is valid, but more likely a lost bracket.
pub fn ends_like_a_move(text: &str) -> bool {
    let Some((before, [b'a'..=b'v', b'a'..=b'v'])) =
        text.rsplit_once('[').map(|(before, point)| (before, point.as_bytes()))
    else {
        return false;
    };
    before.strip_suffix(['B', 'W']).is_some_and(|before| before.trim_end().ends_with(';'))
}

fn is_between_properties(c: char) -> bool {
    matches!(c, ';' | '(' | ')') || c.is_ascii_whitespace()
}

fn after_name(text: &str) -> &str {
    text.trim_start_matches(|c: char| c.is_ascii_alphanumeric())
}

/// Whether `rest` starts with a property, or with the end of the last tree.
fn is_syntax(rest: &str) -> bool {
    let next = rest.trim_start_matches(|c| is_between_properties(c) || c == '-');
    let value = next.trim_start_matches(|c: char| c.is_ascii_uppercase() || c.is_ascii_digit());
    let closes = rest[..rest.len() - next.len()].contains(')');
    value.len() < next.len() && value.starts_with('[') || closes && !next.contains(']')
}

fn names_stones(before: &str) -> bool {
    let name = before.trim_end().rsplit(|c: char| !c.is_ascii_alphanumeric()).next();
    ["B", "W", "AB", "AW"]
        .iter()
        .any(|stones| stones.eq_ignore_ascii_case(name.unwrap_or_default()))
}
