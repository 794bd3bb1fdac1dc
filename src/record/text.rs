//! Bytes to text, for files as editors really save them.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

/// The detector is slow, and has seen enough after this many bytes.
const SAMPLE: usize = 1 << 20;

/// Decodes `bytes` that declare no encoding, with `\n` for every line ending.
pub fn decode(bytes: &[u8]) -> String {
    unify_line_ends(&encoding(bytes, None).decode(bytes).0)
}

/// The encoding of `bytes`: the declared one, unless there is none or it cannot be right.
pub fn encoding(bytes: &[u8], declared: Option<&'static Encoding>) -> &'static Encoding {
    // A stray byte does not rule an encoding out, if enough other characters speak for it.
    let fits = |encoding: &&'static Encoding| {
        let (text, has_errors) = encoding.decode_without_bom_handling(bytes);
        let weight = |c: char| match c {
            '\u{fffd}' => -4_i64,
            '\u{80}'..'\u{800}' if declared.is_none() => 1,
            _ => 4 * i64::from(!c.is_ascii()),
        };
        !has_errors || text.chars().map(weight).sum::<i64>() >= 0
    };
    // Editors convert to UTF-8 and leave the declaration. But short Chinese passes for UTF-8's two-byte letters.
    let is_converted = |declared: &&'static Encoding| {
        str::from_utf8(bytes)
            .is_ok_and(|text| declared.is_single_byte() || text.contains(|c| c >= '\u{800}'))
    };
    let declared = declared.map(Encoding::output_encoding).filter(|named| !is_converted(named));
    let marked = Encoding::for_bom(bytes).map(|(encoding, _)| encoding);
    marked.or_else(|| declared.into_iter().chain([UTF_8]).find(fits)).unwrap_or_else(|| {
        let end = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE);
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(&bytes[..end], false);
        // A name or two say little, and most records in an old encoding are Chinese.
        detector.guess(Some(b"cn"), Utf8Detection::Deny)
    })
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
            [&b"\xFE\xFF"[..], &utf16(u16::to_be_bytes)].concat(),
            encoding_rs::GBK.encode(text).0.into_owned(),
        ] {
            assert_eq!(decode(&bytes), "name = \"五子棋\"\nsize = 15\n");
        }
    }
}
