//! RenLib's LIB: a tree of two-byte records, depth first, on a 15×15 board.

use std::collections::HashMap;

use encoding_rs::{Encoding, GB18030};

use super::line::{from_top, to_top};
use super::reader::Reader;
use super::text::{self, unify_line_ends};
use super::{Cause, Place, ReadError, Warning};
use crate::game::{Action, BoardSize, Game, Move, NodeId, Stone};

pub const MAGIC: &[u8] = b"\xFFRenLib\xFF";
/// The oldest files have no header, and start with h8.
pub const CENTRE: u8 = 0x78;
/// The SGF property that stands for RenLib's mark on a move.
pub const MARKED: &str = "HO";
const HEADER_LENGTH: usize = 20;

const HAS_SIBLING: u8 = 0x80;
const IS_LEAF: u8 = 0x40;
const HAS_OLD_COMMENT: u8 = 0x20;
const IS_MARKED: u8 = 0x10;
const HAS_COMMENT: u8 = 0x08;
const IS_NO_MOVE: u8 = 0x02;
const HAS_EXTENSION: u8 = 0x01;
const HAS_LABEL: u8 = 0x01;
/// Parts a comment's title from its body.
const TITLE_END: char = '\u{8}';

/// One node as the file has it.
struct Entry<'a> {
    point: u8,
    flags: u8,
    comment: &'a [u8],
    label: &'a [u8],
}

/// Reads the entry at the front of `rest`. `None` if the file ends inside it.
fn entry<'a>(rest: &mut &'a [u8]) -> Option<Entry<'a>> {
    let &[point, flags] = rest.split_off(..2)? else { return None };
    let has_label = flags & HAS_EXTENSION != 0 && rest.split_off(..2)?[1] & HAS_LABEL != 0;
    let mut text = |is_end: fn(&u8) -> bool| {
        let length = rest.iter().position(is_end)?;
        Some(&rest.split_off(..(length + 1).next_multiple_of(2))?[..length])
    };
    let comment = match flags {
        _ if flags & HAS_OLD_COMMENT != 0 => text(|byte| byte & 0x80 != 0)?,
        _ if flags & HAS_COMMENT != 0 => text(|&byte| byte == 0)?,
        _ => &[],
    };
    Some(Entry {
        point,
        flags,
        comment,
        label: if has_label { text(|&byte| byte == 0)? } else { &[] },
    })
}

/// Texts wait until the end, when all of them together show the encoding.
#[derive(Default)]
struct Texts<'a> {
    comments: Vec<(NodeId, &'a [u8], bool)>,
    labels: HashMap<&'a [u8], u32>,
    labelled: Vec<(NodeId, u32)>,
}

impl<'a> Texts<'a> {
    fn add(&mut self, node: NodeId, entry: &Entry<'a>) {
        if !entry.comment.is_empty() {
            self.comments.push((node, entry.comment, entry.flags & HAS_OLD_COMMENT != 0));
        }
        if !entry.label.is_empty() {
            let next = self.labels.len() as u32;
            self.labelled.push((node, *self.labels.entry(entry.label).or_insert(next)));
        }
    }

    fn encoding(&self) -> &'static Encoding {
        let all = self.comments.iter().map(|comment| comment.1).chain(self.labels.keys().copied());
        // RenLib cuts long texts inside a character, and one such text would rule GBK out for all.
        let (mut whole, mut others): (Vec<_>, Vec<_>) = all
            .filter(|text| !text.is_ascii())
            .partition(|text| !GB18030.decode_without_bom_handling(text).1);
        // The labels come in no fixed order.
        whole.sort();
        others.sort();
        let most = std::cmp::max_by_key(others.join(&b'\n'), whole.join(&b'\n'), Vec::len);
        text::encoding(&most, str::from_utf8(&most).is_ok().then_some(GB18030))
    }

    fn put_into(self, game: &mut Game, encoding: &'static Encoding) {
        let decode = |bytes| unify_line_ends(&encoding.decode_without_bom_handling(bytes).0);
        for (node, bytes, is_old) in self.comments {
            let text = if is_old {
                unify_line_ends(&bytes.iter().map(|&byte| old_char(byte)).collect::<String>())
            } else {
                decode(bytes)
            };
            let comment = &mut game.notes_mut(node).comment;
            for part in text.split(TITLE_END).filter(|part| !part.is_empty()) {
                comment.extend((!comment.is_empty()).then_some('\n'));
                comment.push_str(part);
            }
        }
        let mut labels = vec![Box::default(); self.labels.len()];
        self.labels
            .into_iter()
            .for_each(|(bytes, index)| labels[index as usize] = decode(bytes).into());
        game.label_moves(labels, self.labelled);
    }
}

fn old_char(byte: u8) -> char {
    "}{|][\\"
        .find(char::from(byte))
        .and_then(|index| "åäöÅÄÖ".chars().nth(index))
        .unwrap_or(byte.into())
}

pub fn read(bytes: &[u8], reader: &mut Reader) -> Result<(), ReadError> {
    let mut rest = if bytes.starts_with(MAGIC) {
        bytes.get(HEADER_LENGTH..).ok_or(Cause::Empty)?
    } else {
        bytes
    };
    let (mut game, mut texts) = (Game::new(None, BoardSize::default()), Texts::default());
    // Where the next entry attaches, and the parents that still await a sibling.
    let (mut current, mut waiting, mut is_first) =
        (Some((NodeId::ROOT, Stone::Black)), Vec::new(), true);
    let mut has_leaf = false;
    while let Some((parent, stone)) = current.filter(|_| !matches!(rest, [] | [b'\n'])) {
        let place = Place::Byte(bytes.len() - rest.len());
        let Some(entry) = entry(&mut rest) else {
            reader.warn(Warning::Truncated);
            break;
        };
        reader.count(1)?;
        let is_root = std::mem::take(&mut is_first) && entry.point == 0;
        let is_move = entry.flags & IS_NO_MOVE == 0 && !is_root;
        let node = if is_move {
            game.play(
                parent,
                Move { stone, action: action(entry.point).map_err(|cause| cause.at(place))? },
            )
        } else {
            parent
        };
        texts.add(node, &entry);
        if entry.flags & IS_MARKED != 0 {
            game.notes_mut(node).set_property(MARKED, Some("1".into()));
        }
        waiting.extend((entry.flags & HAS_SIBLING != 0).then_some((parent, stone)));
        current = if entry.flags & IS_LEAF != 0 {
            waiting.pop()
        } else {
            Some((node, if is_move { stone.opponent() } else { stone }))
        };
        has_leaf |= entry.flags & IS_LEAF != 0;
    }
    // Whole files of a single line end without a leaf, and may promise a sibling for their first move.
    if current.is_some() && (has_leaf || waiting.len() > 1) {
        reader.warn(Warning::Truncated);
    }
    let encoding = reader.hints.encoding.map_or_else(|| texts.encoding(), |encoding| encoding.0);
    texts.put_into(&mut game, encoding);
    Ok(reader.add(game)?)
}

fn action(byte: u8) -> Result<Action, Cause> {
    let Some(index) = byte.checked_sub(1) else { return Ok(Action::Pass) };
    let point = from_top(BoardSize::default(), (index % 16).into(), (index / 16).into());
    point.map(Action::Place).ok_or_else(|| Cause::BadPoint(format!("{byte:#04X}")))
}

pub fn write(game: &Game) -> Vec<u8> {
    let mut bytes = [MAGIC, &[3, 4], &[0xFF; 10]].concat();
    // A node, the colour that its depth implies, its label, and whether a sibling follows.
    let mut pending = vec![(NodeId::ROOT, Stone::White, "", false)];
    while let Some((node, stone, label, has_sibling)) = pending.pop() {
        let (played, next) = (game.played(node), next_moves(game, node));
        let mut flags = if has_sibling { HAS_SIBLING } else { 0 };
        if played.is_some_and(|played| played.stone != stone) {
            bytes.extend([0, std::mem::take(&mut flags)]);
        }
        let (comment, is_marked) = game
            .notes(node)
            .map_or(("", false), |notes| (&notes.comment, notes.property(MARKED).is_some()));
        let set = [
            (IS_LEAF, next.is_empty()),
            (IS_MARKED, is_marked),
            (HAS_COMMENT, !comment.is_empty()),
            (HAS_EXTENSION, !label.is_empty()),
        ];
        let point =
            played.and_then(|played| played.action.point()).map(|point| to_top(game.size(), point));
        bytes.extend([
            point.map_or(0, |(x, y)| (16 * y + x + 1) as u8),
            set.iter().fold(flags, |flags, &(flag, is_set)| flags | (flag * u8::from(is_set))),
        ]);
        bytes.extend(if label.is_empty() { &[][..] } else { &[0, HAS_LABEL] });
        write_text(
            &mut bytes,
            &if comment.contains('\n') {
                format!("{TITLE_END}{}", comment.replace('\n', "\r\n"))
            } else {
                comment.into()
            },
        );
        write_text(&mut bytes, label);
        let labels: HashMap<_, _> = game.labels(node).collect();
        for (index, &child) in next.iter().enumerate().rev() {
            let label =
                game.played(child).and_then(|played| labels.get(&played.action.point()?).copied());
            pending.push((
                child,
                played.map_or(Stone::Black, |played| played.stone.opponent()),
                label.unwrap_or_default(),
                index + 1 < next.len(),
            ));
        }
    }
    bytes
}

/// The stones and passes that follow `node`, looking through nodes that are neither.
fn next_moves(game: &Game, node: NodeId) -> Vec<NodeId> {
    let (mut moves, mut pending) = (Vec::new(), vec![node]);
    while let Some(next) = pending.pop() {
        if next != node && game.played(next).is_some_and(|played| played.action.is_turn()) {
            moves.push(next);
        } else {
            pending.extend(game.children(next).collect::<Vec<_>>().into_iter().rev());
        }
    }
    moves
}

fn write_text(bytes: &mut Vec<u8>, text: &str) {
    if !text.is_empty() {
        bytes.extend(GB18030.encode(text).0.iter().filter(|&&byte| byte != 0));
        bytes.resize((bytes.len() + 1).next_multiple_of(2), 0);
    }
}
