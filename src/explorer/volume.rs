//! The index of one source: a file that is read a few blocks at a time. It is only a cache.
//!
//! It holds texts, then entries sorted by key, then the contents, then where those begin.

use std::fs::File;
use std::io::{self, ErrorKind};
use std::os::unix::fs::FileExt;
use std::path::{Path, PathBuf};

use bytemuck::{Pod, Zeroable};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::engine::Score;
use crate::game::{BoardSize, ByStone, Point, Rule, Stone};
use crate::record::own::Role;
use crate::store::Digest;

/// It rises with any change of the layout, [`Role`]'s variants included, and an index of another is made again.
pub const VERSION: u32 = 2;
/// Every so many entries, the key is kept in memory.
pub const BLOCK: usize = 256;
/// Set in an entry's item where that is the place of a [`Remark`], and not the number of a game.
pub const REMARK: u32 = 1 << 31;
/// In place of a move: the game ended or passed here, or the remark is about the position itself.
pub const NO_MOVE: u16 = u16::MAX;
const LONGEST_TEXT: u32 = 256 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Pod, Zeroable)]
#[repr(C)]
pub struct Entry {
    pub key: u64,
    pub item: u32,
    /// In a game, how many moves came before.
    pub ply: u16,
    /// In the key's orientation.
    pub next: u16,
}

pub fn pack(point: Option<Point>) -> u16 {
    point.map_or(NO_MOVE, |point| (point.row() * 32 + point.column()) as u16)
}

pub fn unpack(next: u16, size: BoardSize) -> Option<Point> {
    size.point(i32::from(next % 32), i32::from(next / 32))
}

/// What a library says of a move, or a database of a position.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Remark {
    pub rule: Option<Rule>,
    pub label: String,
    pub comment: String,
    pub value: Option<(Score, u32)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Finish {
    Unknown,
    Won(Stone),
    Drawn,
}

/// Where a game can be had whole.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Home {
    /// It is all of this file.
    File(u32),
    /// The place of its SGF in the index.
    Text(u32),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Played {
    /// Numbers of names.
    pub players: ByStone<u32>,
    /// As `20261225`, with zeros for what is not known.
    pub date: u32,
    pub finish: Finish,
    pub rule: Option<Rule>,
    /// For a game that was played here.
    pub roles: Option<ByStone<Role>>,
    pub home: Home,
}

impl Played {
    /// The colour of the one person who played it here.
    pub fn mine(&self) -> Option<Stone> {
        let is_human = |stone: Stone| self.roles.is_some_and(|roles| roles[stone] == Role::Human);
        Stone::BOTH.into_iter().find(|&stone| is_human(stone) && !is_human(stone.opponent()))
    }
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Contents {
    pub version: u32,
    /// Of the names, sizes and times of the source's files.
    pub stamp: Digest,
    pub files: Vec<Vec<u8>>,
    pub names: Vec<String>,
    pub games: Vec<Played>,
    /// Each file that was skipped, or read only in part, with the cause.
    pub faults: Vec<String>,
    /// Whether any remark is about a position, so that each next move must be looked up by itself.
    pub has_positions: bool,
    /// The first that any record names.
    pub rule: Option<Rule>,
    pub entries_at: u64,
    pub entries: u64,
    pub fences: Vec<u64>,
}

#[derive(Debug)]
pub struct Volume {
    pub source: PathBuf,
    pub(super) contents: Contents,
    pub(super) lower_names: Vec<String>,
    file: File,
}

impl PartialEq for Volume {
    fn eq(&self, other: &Self) -> bool {
        (&self.source, self.contents.stamp) == (&other.source, other.contents.stamp)
    }
}

impl Volume {
    pub(super) fn open(source: &Path, file: File) -> io::Result<Self> {
        let (end, mut place) = (file.metadata()?.len().saturating_sub(8), [0; 8]);
        file.read_exact_at(&mut place, end)?;
        let start = u64::from_le_bytes(place);
        let mut bytes = vec![0; end.checked_sub(start).ok_or(ErrorKind::InvalidData)? as usize];
        file.read_exact_at(&mut bytes, start)?;
        let is_sound = |it: &Contents| {
            it.version == VERSION
                && it.entries.checked_mul(size_of::<Entry>() as u64)
                    == start.checked_sub(it.entries_at)
        };
        let contents =
            postcard::from_bytes(&bytes).ok().filter(is_sound).ok_or(ErrorKind::InvalidData)?;
        let lower_names = contents.names.iter().map(|name| name.to_lowercase()).collect();
        Ok(Self { source: source.into(), contents, lower_names, file })
    }

    pub fn games(&self) -> usize {
        self.contents.games.len()
    }

    pub fn positions(&self) -> u64 {
        self.contents.entries
    }

    pub fn rule(&self) -> Option<Rule> {
        self.contents.rule
    }

    pub fn faults(&self) -> &[String] {
        &self.contents.faults
    }

    pub(super) fn find(&self, key: u64) -> io::Result<Vec<Entry>> {
        let fences = &self.contents.fences;
        let (first, end) = (
            fences.partition_point(|&it| it < key).saturating_sub(1),
            fences.partition_point(|&it| it <= key),
        );
        let mut entries = self.blocks(first, end)?;
        entries.retain(|entry| entry.key == key);
        Ok(entries)
    }

    pub(super) fn all(&self) -> io::Result<Vec<Entry>> {
        self.blocks(0, self.contents.fences.len())
    }

    fn blocks(&self, first: usize, end: usize) -> io::Result<Vec<Entry>> {
        let [first, end] =
            [first, end].map(|block| (block * BLOCK).min(self.contents.entries as usize));
        let mut entries = vec![Entry::zeroed(); end.saturating_sub(first)];
        let place = self.contents.entries_at + (first * size_of::<Entry>()) as u64;
        self.file.read_exact_at(bytemuck::cast_slice_mut(&mut entries), place).map(|()| entries)
    }

    pub(super) fn text<T: DeserializeOwned>(&self, place: u32) -> io::Result<T> {
        let (place, mut length) = (u64::from(place & !REMARK), [0; 4]);
        self.file.read_exact_at(&mut length, place)?;
        let mut bytes = vec![0; u32::from_le_bytes(length).min(LONGEST_TEXT) as usize];
        self.file.read_exact_at(&mut bytes, place + 4)?;
        postcard::from_bytes(&bytes).map_err(|_| ErrorKind::InvalidData.into())
    }
}
