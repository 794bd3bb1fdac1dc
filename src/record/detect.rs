//! Tells the formats apart, and hands the file to the right reader.

use encoding_rs::{Encoding, UTF_8};

use super::reader::Reader;
use super::{
    Cause, Foreign, Format, ReadError, c5, extension, moves, playok, pos, psq, renlib, rif, sav,
    sgf, text,
};

const PICTURES: [&[u8]; 6] = [b"\x89PNG", b"\xFF\xD8\xFF", b"GIF8", b"%PDF", b"II*\0", b"RIFF"];
/// Recognising looks no further than this many bytes.
const HEAD: usize = 16 * 1024;

pub fn read(bytes: &[u8], reader: &mut Reader) -> Result<Format, ReadError> {
    if bytes.starts_with(renlib::MAGIC) {
        return renlib::read(bytes, reader).map(|()| Format::Lib);
    }
    if PICTURES.iter().any(|magic| bytes.starts_with(magic)) {
        return Err(Cause::NotGomoku(Foreign::Picture).into());
    }
    let hints = reader.hints;
    let as_text = read_text(bytes, reader);
    let is_unknown = as_text.as_ref().is_err_and(|error| {
        matches!(error.cause, Cause::NotGomoku(Foreign::Unknown) | Cause::Empty)
    });
    let extension = extension(&hints.name);
    // Any text whose length is one more than its first byte fits POS, but text repeats its letters.
    let is_text =
        !is_unknown || bytes.iter().all(|byte| matches!(byte, b' '..=b'~' | b'\t'..=b'\r'));
    let is_pos = pos::fits(bytes)
        && match (extension == "pos", as_text.is_ok()) {
            (true, is_read) => !(is_read && pos::repeats(bytes)),
            (false, is_read) => !(is_read || is_text && pos::repeats(bytes)),
        };
    match extension.as_str() {
        _ if is_pos => {
            *reader = Reader::new(hints);
            pos::read(bytes, reader).map(|()| Format::Pos)
        }
        "lib" if is_unknown && bytes.first() == Some(&renlib::CENTRE) => {
            renlib::read(bytes, reader).map(|()| Format::Lib)
        }
        "pos" if is_unknown && pos::is_cut_short(bytes) => {
            pos::read(bytes, reader).map(|()| Format::Pos)
        }
        _ => as_text,
    }
}

fn read_text(bytes: &[u8], reader: &mut Reader) -> Result<Format, ReadError> {
    let head = &bytes[..bytes.len().min(HEAD)];
    let chosen = reader.hints.encoding.map(|encoding| encoding.0);
    let encoding = chosen.unwrap_or_else(|| text::encoding(bytes, declared_encoding(head)));
    let format =
        recognise(&text::unify_line_ends(&encoding.decode(head).0)).map_err(Cause::NotGomoku)?;
    let read = match format {
        Format::Sgf => sgf::read,
        Format::Psq => psq::read,
        Format::Rec => psq::read_rec,
        Format::Rif => rif::read,
        Format::C5 => c5::read,
        Format::PlayOk => playok::read,
        Format::Sav => sav::read,
        _ => moves::read,
    };
    let (mut text, encoding, has_errors) = encoding.decode(bytes);
    if text.contains('\r') {
        text = text::unify_line_ends(&text).into();
    }
    reader.may_be_garbled = has_errors || encoding.output_encoding() != UTF_8;
    read(&text, reader).map(|()| format)
}

/// What XML's first line or SGF's `CA` says.
fn declared_encoding(head: &[u8]) -> Option<&'static Encoding> {
    let head = String::from_utf8_lossy(head).to_ascii_uppercase();
    let name = match head.trim_start().strip_prefix("<?XML") {
        Some(xml) => xml.split_once("?>")?.0.split_once("ENCODING")?.1.split(['"', '\'']).nth(1)?,
        None => head[sgf::start(&head)?..].split_once("CA[")?.1.split_once(']')?.0,
    };
    Encoding::for_label_no_replacement(name.as_bytes())
}

fn recognise(head: &str) -> Result<Format, Foreign> {
    let lines: Vec<String> = text::numbered_lines(head).map(|(_, line)| line).collect();
    let upper = lines.join("\n").to_ascii_uppercase();
    // Comments can quote any other format, so whichever mark comes first decides.
    let marks = [
        (sgf::start(head).and(sgf::start(&upper)), Ok(Format::Sgf)),
        (upper.find("PISKVORKY "), Ok(Format::Psq)),
        (upper.find("<DATABASE"), Ok(Format::Rif)),
        (upper.find("<SVG"), Err(Foreign::Picture)),
        (upper.find("[C6]").or(upper.find("{C6")), Err(Foreign::Connect6)),
        (upper.find("[C5]").or(upper.find("{C5")), Ok(Format::C5)),
    ];
    match marks.into_iter().filter_map(|(at, format)| Some((at?, format))).min_by_key(|(at, _)| *at)
    {
        Some((_, format)) => format,
        None if head.contains(|c: char| c.is_control() && !c.is_whitespace() && c != '\u{1a}') => {
            Err(Foreign::Unknown)
        }
        None if lines.iter().any(|line| playok::tag(line).is_some()) => Ok(Format::PlayOk),
        None if c5::has_bare_moves(&upper) => Ok(Format::C5),
        None if sav::fits(&lines) => Ok(Format::Sav),
        None if psq::is_rec(&lines) => Ok(Format::Rec),
        None => Ok(Format::Moves),
    }
}
