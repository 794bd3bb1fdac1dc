//! Noticing what another program has done to a file since we last saw it.

use std::io::{self, ErrorKind};
use std::path::Path;

use super::origin::{Contents, Opened, Origin};
use crate::game::{Game, NodeId};
use crate::record::{self, Format};
use crate::store::{Digest, Disk};

/// What a file holds now.
#[derive(Clone, Debug, PartialEq)]
pub enum Found {
    /// What we saw last, or nothing at all.
    Unchanged,
    /// Other bytes, in which our game is as we know it.
    Equal(Digest),
    /// We never saw the file, but our game has all that is in it.
    Older(Digest),
    Changed(Box<Theirs>),
    /// Something that cannot take our game's place, such as half a file.
    Unusable,
}

/// Another program's version of our game.
#[derive(Clone, Debug, PartialEq)]
pub struct Theirs {
    pub opened: Opened,
    /// It has every move and comment of ours.
    pub includes_ours: bool,
}

/// Compares `ours` with the file that it came from.
pub fn compare(disk: &dyn Disk, origin: &Origin, ours: &Game) -> io::Result<Found> {
    if !disk.is_file(&origin.path) {
        return Ok(Found::Unchanged);
    }
    let bytes = match disk.read(&origin.path, record::MAX_BYTES) {
        Err(error) if error.kind() == ErrorKind::FileTooLarge => return Ok(Found::Unusable),
        read => read?,
    };
    let digest = Digest::of(&bytes);
    if origin.seen == Some(digest) || bytes.is_empty() {
        return Ok(Found::Unchanged);
    }
    let read = Contents::of_bytes(bytes, Some(&origin.path), origin.encoding, None);
    Ok(read.map_or(Found::Unusable, |contents| judge(contents.games, digest, origin, ours)))
}

/// Compares `ours` with its file in My Games.
pub fn compare_kept(
    disk: &dyn Disk,
    path: &Path,
    seen: Option<Digest>,
    ours: &Game,
) -> io::Result<Found> {
    let (format, encoding, member) = (Format::Sgf, None, None);
    let origin =
        Origin { path: path.into(), format, encoding, member, index: 0, is_partial: false, seen };
    let found = compare(disk, &origin, ours)?;
    let is_rewritable = |theirs: &Theirs| {
        let folder = path.parent().unwrap_or(path);
        theirs.opened.origin.as_ref().is_some_and(|origin| origin.name_in(folder).is_some())
    };
    let is_unusable = matches!(&found, Found::Changed(theirs) if !is_rewritable(theirs));
    Ok(if is_unusable { Found::Unusable } else { found })
}

fn judge(games: Vec<Opened>, digest: Digest, origin: &Origin, ours: &Game) -> Found {
    let is_our_member =
        |other: &Opened| other.origin.as_ref().is_some_and(|other| other.member == origin.member);
    if origin.member.is_some() && games.iter().any(is_our_member) {
        return Found::Equal(digest);
    }
    let Some(opened) = games.into_iter().nth(origin.index) else { return Found::Unusable };
    let theirs = opened.tree.game();
    let (is_whole, includes_ours) =
        (opened.origin.as_ref().is_some_and(Origin::is_whole_file), includes(theirs, ours));
    if is_whole && includes(ours, theirs) {
        if includes_ours && record::to_sgf(ours) == record::to_sgf(theirs) {
            return Found::Equal(digest);
        } else if origin.seen.is_none() {
            return Found::Older(digest);
        }
    }
    Found::Changed(Theirs { opened, includes_ours }.into())
}

/// Whether `whole` has every move, comment, label and detail of `part`.
fn includes(whole: &Game, part: &Game) -> bool {
    let details = |game: &Game| {
        let info = game.info.clone();
        [info.names.black, info.names.white, info.event, info.date, info.result]
    };
    let has_detail = |(own, other): (String, String)| other.is_empty() || own == other;
    let mut pairs = vec![(NodeId::ROOT, NodeId::ROOT)];
    while let Some((own, other)) = pairs.pop() {
        if !has_notes((whole, own), (part, other)) {
            return false;
        }
        let mut unmatched: Vec<NodeId> = whole.children(own).collect();
        for child in part.children(other) {
            match unmatched.iter().position(|&own| whole.played(own) == part.played(child)) {
                Some(index) => pairs.push((unmatched.remove(index), child)),
                None => return false,
            }
        }
    }
    whole.size() == part.size() && details(whole).into_iter().zip(details(part)).all(has_detail)
}

fn has_notes((whole, own): (&Game, NodeId), (part, other): (&Game, NodeId)) -> bool {
    let has_text_and_stones = part.notes(other).is_none_or(|other| {
        let own = whole.notes(own).cloned().unwrap_or_default();
        own.comment.contains(&other.comment)
            && other.setup.iter().all(|stone| own.setup.contains(stone))
    });
    has_text_and_stones && part.labels(other).all(|label| whole.labels(own).any(|own| own == label))
}
