//! Bytes to text, for files as editors really save them.

use std::borrow::Cow;

use encoding_rs::{Encoding, GB18030, UTF_8, UTF_16BE, UTF_16LE};

/// Decodes `bytes` in the encoding that they appear to have, with `\n` for every line ending.
pub fn decode(bytes: &[u8]) -> String {
    decode_as(bytes, guess_encoding(bytes)).into_owned()
}

pub fn decode_as<'a>(bytes: &'a [u8], encoding: &'static Encoding) -> Cow<'a, str> {
    let text = encoding.decode(bytes).0;
    if text.contains('\r') { unify_line_ends(&text).into() } else { text }
}

/// A comment with `\n` for every line ending, and for the byte with which RenLib ends a title.
pub fn comment(text: &str) -> String {
    unify_line_ends(text.trim_matches('\u{8}')).replace('\u{8}', "\n")
}

/// A name that many games get a copy of. Unbounded, a small file could fill the memory.
pub fn shared_name(text: &str) -> String {
    text.trim().chars().take(200).collect::<String>().trim_end().into()
}

/// The lines that are not blank, in plain characters and trimmed, with their numbers.
pub fn numbered_lines(text: &str) -> impl Iterator<Item = (usize, String)> {
    let plain = |line: &str| match line.is_ascii() && !line.contains('\u{1a}') {
        true => line.trim().to_owned(),
        false => line.chars().map(plain_char).collect::<String>().trim().to_owned(),
    };
    let lines = text.lines().map(plain);
    (1..).zip(lines).filter(|(_, line)| !line.is_empty())
}

/// The line that the byte at `offset` is on.
pub fn line_at(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}

/// A byte-order mark decides; then UTF-16's zero bytes, strict UTF-8, and last GB18030.
pub fn guess_encoding(bytes: &[u8]) -> &'static Encoding {
    let head = &bytes[..bytes.len().min(512)];
    let zeros =
        |parity: usize| head.iter().skip(parity).step_by(2).filter(|&&byte| byte == 0).count();
    // Zeros inside a comment do not make UTF-16 of a file that starts as plain text.
    let may_be_wide = !head.iter().take(32).all(|byte| matches!(byte, b' '..=b'~' | b'\t'..=b'\r'));
    match Encoding::for_bom(bytes) {
        Some((encoding, _)) => encoding,
        None if may_be_wide && zeros(1) > head.len() / 4 => UTF_16LE,
        None if may_be_wide && zeros(0) > head.len() / 4 => UTF_16BE,
        None if is_utf8(bytes) => UTF_8,
        None => GB18030,
    }
}

/// A file that was cut short inside its last character still counts.
fn is_utf8(bytes: &[u8]) -> bool {
    str::from_utf8(bytes).err().is_none_or(|error| error.error_len().is_none())
}

pub fn unify_line_ends(text: &str) -> String {
    if !text.contains('\r') {
        return text.into();
    }
    text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n")
}

/// The ASCII character that a full-width or typographic one stands for.
pub fn plain_char(c: char) -> char {
    match c {
        '！'..='～' => char::from_u32(c as u32 - 0xFEE0).unwrap_or(c),
        '“' | '”' => '"',
        '‘' | '’' => '\'',
        '\u{a0}' | '\u{3000}' | '\u{200b}' | '\u{feff}' | '\u{1a}' => ' ',
        _ => c,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_encoding_gives_the_same_text() {
        let text = "name = \"五子棋\"\r\nsize = 15\r";
        let utf16 =
            |bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>();
        for bytes in [
            text.as_bytes().to_vec(),
            [b"\xEF\xBB\xBF", text.as_bytes()].concat(),
            [&b"\xFF\xFE"[..], &utf16(u16::to_le_bytes)].concat(),
            utf16(u16::to_le_bytes),
            utf16(u16::to_be_bytes),
            GB18030.encode(text).0.into_owned(),
        ] {
            assert_eq!(decode(&bytes), "name = \"五子棋\"\nsize = 15\n");
        }
    }
}
