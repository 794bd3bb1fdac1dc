//! Makes the index of a file or a folder, which it only ever reads.

use std::collections::HashMap;
use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::Serialize;

use super::volume::{
    BLOCK, Contents, Entry, Finish, Home, NO_MOVE, Played, REMARK, Remark, VERSION, Volume, pack,
};
use super::yixin;
use crate::engine::Cancel;
use crate::game::{ByStone, Game, Keys, Move, NodeId, Point, Rule, Winner};
use crate::record::own;
use crate::record::{self, Format, Hints};
use crate::store::{Digest, Disk, FileSystem};

/// In a folder, only these are looked at.
pub const EXTENSIONS: [&str; 10] =
    ["sgf", "psq", "rec", "lib", "pos", "sav", "rif", "pgn", "xml", "db"];
const MOST_FILES: usize = 200_000;
const MOST_FAULTS: usize = 100;
/// No game is longer, though a record can be.
const MOST_PLIES: usize = 1_000;
const GAMES_BETWEEN_REPORTS: usize = 8_192;

#[derive(Clone, Debug, PartialEq)]
pub struct Progress {
    pub source: PathBuf,
    pub fraction: f64,
}

pub struct Indexing<'a> {
    pub cache: &'a Path,
    pub cancel: &'a Cancel,
    pub report: &'a dyn Fn(Progress),
}

impl Indexing<'_> {
    /// The index of `source` as it is now: `known`, the one in the cache, or else a new one.
    pub fn volume(&self, source: &Path, known: Option<&Arc<Volume>>) -> io::Result<Arc<Volume>> {
        let (files, place) = (files_of(source)?, self.cache.join(index_name(source)));
        let stamp = stamp(&files);
        let cached =
            || File::open(&place).and_then(|file| Volume::open(source, file)).ok().map(Arc::new);
        let is_current = |volume: &Arc<Volume>| volume.contents.stamp == stamp;
        if let Some(volume) =
            known.cloned().filter(is_current).or_else(|| cached().filter(is_current))
        {
            return Ok(volume);
        }
        fs::create_dir_all(self.cache)?;
        // One name for all drafts of it, so that a kill leaves no litter that lasts.
        let draft = place.with_extension("draft");
        let built =
            self.build(source, &files, stamp, &draft).and_then(|()| fs::rename(&draft, &place));
        built.inspect_err(|_| _ = fs::remove_file(&draft))?;
        Volume::open(source, File::open(place)?).map(Arc::new)
    }

    /// Removes the indexes of all other sources.
    pub fn keep_only(&self, sources: &[PathBuf]) {
        let wanted: Vec<_> = sources.iter().map(|source| index_name(source)).collect();
        let names = FileSystem.list(self.cache).into_iter().filter_map(|it| it.into_string().ok());
        // What cannot go now is tried again next time.
        names
            .filter(|name| !wanted.contains(name))
            .for_each(|name| _ = fs::remove_file(self.cache.join(name)));
    }

    fn build(
        &self,
        source: &Path,
        files: &[PathBuf],
        stamp: Digest,
        draft: &Path,
    ) -> io::Result<()> {
        let mut builder = Builder::new(File::create(draft)?, stamp);
        for (done, file) in files.iter().enumerate() {
            let step = |part: f64| {
                let fraction = (done as f64 + part) / files.len() as f64;
                if part > 0.0 || done % 64 == 0 {
                    (self.report)(Progress { source: source.into(), fraction });
                }
                if self.cancel.is_cancelled() { Err(ErrorKind::Interrupted.into()) } else { Ok(()) }
            };
            step(0.0)?;
            builder.add_file(file, &step)?;
        }
        builder.finish()
    }
}

fn index_name(source: &Path) -> String {
    format!("{:016x}.index", Digest::of(source.as_os_str().as_bytes()).0)
}

fn is_record(path: &Path) -> bool {
    EXTENSIONS.iter().any(|it| path.extension().is_some_and(|own| own.eq_ignore_ascii_case(it)))
}

/// Whether a folder among `sources` has all of `source`, whose games would then count twice.
pub fn is_covered(source: &Path, sources: &[PathBuf]) -> bool {
    let is_seen = |rest: &Path| {
        rest.iter().next().is_some() && rest.iter().all(|it| !it.as_bytes().starts_with(b"."))
    };
    (is_record(source) || source.is_dir())
        && !source.is_symlink()
        && sources.iter().any(|folder| source.strip_prefix(folder).is_ok_and(is_seen))
}

/// A folder's records, in order. Hidden names and links to folders are passed over.
pub(super) fn files_of(source: &Path) -> io::Result<Vec<PathBuf>> {
    if !fs::metadata(source)?.is_dir() {
        return Ok(vec![source.into()]);
    }
    let (mut files, mut folders) = (Vec::new(), vec![fs::read_dir(source)?]);
    while let Some(folder) = folders.pop() {
        for entry in folder.flatten().filter(|it| !it.file_name().as_bytes().starts_with(b".")) {
            let path = entry.path();
            if entry.file_type().is_ok_and(|it| it.is_dir()) {
                folders.extend(fs::read_dir(path));
            } else if is_record(&path) {
                files.push(path);
            }
        }
        if files.len() > MOST_FILES {
            return Err(io::Error::other(format!("it has over {MOST_FILES} records")));
        }
    }
    files.sort();
    Ok(files)
}

fn stamp(files: &[PathBuf]) -> Digest {
    let state = |path: &PathBuf| {
        fs::metadata(path).ok().map(|it| (it.len(), it.mtime(), it.mtime_nsec(), it.ino()))
    };
    Digest::of(
        format!("{:?}", files.iter().map(|path| (path, state(path))).collect::<Vec<_>>())
            .as_bytes(),
    )
}

/// A file's bytes, unless it is a pipe or the like, which could keep us waiting.
pub(super) fn read(path: &Path) -> Result<Vec<u8>, String> {
    let is_file = fs::metadata(path).map_err(|it| it.kind().to_string())?.is_file();
    is_file.then_some(()).ok_or("it is not a file")?;
    FileSystem.read(path, record::MAX_BYTES).map_err(|error| error.kind().to_string())
}

pub(super) fn read_record(path: &Path) -> Result<record::Record, String> {
    let mut record = record::read(&read(path)?, &Hints { name: path.into(), ..Hints::default() })
        .map_err(|it| it.to_string())?;
    // RenLib knows no other rule.
    if record.format == Format::Lib {
        record.games.iter_mut().for_each(|game| game.set_rule(Some(Rule::Renju)));
    }
    Ok(record)
}

/// The rule that the file itself gives. A LIB is read as Renju, but players keep Freestyle in them too.
pub(super) fn named_rule(game: &Game, format: Format) -> Option<Rule> {
    game.stated_rule().filter(|_| format != Format::Lib)
}

/// Follows the stones through a game. Set-up stones start the count afresh.
pub(super) fn keys_at(game: &Game, node: NodeId, before: Keys) -> Keys {
    match (game.notes(node).is_some_and(|notes| notes.sets_up()), game.played(node)) {
        (true, _) => Keys::of(&game.position(node)),
        (false, played) => played.map_or(before, |played| before.after(played)),
    }
}

pub(super) fn first_keys(game: &Game) -> Keys {
    Keys::of(&game.position(NodeId::ROOT))
}

struct Builder {
    out: BufWriter<File>,
    written: u64,
    entries: Vec<Entry>,
    contents: Contents,
    names: HashMap<String, u32>,
    /// The remarks that have only a label, of which a library repeats a few millions of times.
    labels: HashMap<Option<Rule>, HashMap<String, u32>>,
}

impl Builder {
    fn new(file: File, stamp: Digest) -> Self {
        let (files, names, games, faults, fences) = Default::default();
        let contents = Contents {
            version: VERSION,
            stamp,
            files,
            names,
            games,
            faults,
            has_positions: false,
            rule: None,
            entries_at: 0,
            entries: 0,
            fences,
        };
        Self {
            out: BufWriter::new(file),
            written: 0,
            entries: Vec::new(),
            contents,
            names: HashMap::new(),
            labels: HashMap::new(),
        }
    }

    /// A fault of the file's is noted. Only one of the index's own is an error.
    fn add_file(&mut self, path: &Path, step: &dyn Fn(f64) -> io::Result<()>) -> io::Result<()> {
        let faults = match yixin::is_named(path) {
            true => self.add_database(path)?.err().into_iter().collect(),
            false => match read_record(path) {
                Ok(record) => self.add_record(path, record, step)?,
                Err(cause) => vec![cause],
            },
        };
        let room = MOST_FAULTS.saturating_sub(self.contents.faults.len());
        self.contents
            .faults
            .extend(faults.into_iter().take(room).map(|it| format!("{}: {it}", path.display())));
        Ok(())
    }

    fn add_database(&mut self, path: &Path) -> io::Result<Result<(), String>> {
        let (before, mut written) = (self.entries.len(), Ok(()));
        let take = |entry| {
            written =
                std::mem::replace(&mut written, Ok(())).and_then(|()| self.add_position(entry))
        };
        let read = read(path).and_then(|bytes| yixin::read(&bytes, take));
        read.is_err().then(|| self.entries.truncate(before));
        written.map(|()| read)
    }

    fn add_position(
        &mut self,
        yixin::Entry { position, value, labels, comment }: yixin::Entry,
    ) -> io::Result<()> {
        let (keys, rule) = (Keys::of(&position), Some(position.rule()));
        (self.contents.has_positions, self.contents.rule) = (true, self.contents.rule.or(rule));
        self.add_remark(keys, None, Remark { rule, comment, value, label: String::new() })?;
        labels.into_iter().try_for_each(|(point, label)| {
            self.add_remark(keys, Some(point), Remark { rule, label, ..Remark::default() })
        })
    }

    fn add_record(
        &mut self,
        path: &Path,
        record: record::Record,
        step: &dyn Fn(f64) -> io::Result<()>,
    ) -> io::Result<Vec<String>> {
        let (count, is_partial) = (record.games.len(), record.is_partial());
        self.contents.files.push(path.as_os_str().as_bytes().into());
        for (index, game) in record.games.into_iter().enumerate() {
            if index % GAMES_BETWEEN_REPORTS == 1 || game.weight() > GAMES_BETWEEN_REPORTS {
                step(0.4 + 0.5 * index as f64 / count as f64)?;
            }
            self.contents.rule = self.contents.rule.or(game.stated_rule());
            let is_bare = game.is_one_bare_line();
            let has_variations = || game.nodes().any(|node| game.children(node).nth(1).is_some());
            let is_nobodys = game.info.result.is_empty()
                && game.info.names == ByStone::default()
                && own::roles(&game).is_none();
            let is_library =
                record.format == Format::Lib || is_nobodys && !is_bare && has_variations();
            if !is_library {
                self.add_game(&game, count == 1)?;
            }
            if is_library || !is_bare {
                self.add_tree(&game, is_library, named_rule(&game, record.format))?;
            }
        }
        Ok(record.warnings.iter().filter(|_| is_partial).take(1).map(ToString::to_string).collect())
    }

    fn add_game(&mut self, game: &Game, is_alone: bool) -> io::Result<()> {
        let home = match is_alone {
            true => Home::File(self.contents.files.len() as u32 - 1),
            false => Home::Text(self.add_text(&record::to_sgf(game))?),
        };
        let (item, last, mut keys, mut ply) =
            (self.contents.games.len() as u32, own::last_played(game), first_keys(game), 0);
        for node in game.path(last).into_iter().skip(1).take(MOST_PLIES) {
            if let Some(Move { stone, action }) = game.played(node).filter(|it| it.action.is_turn())
            {
                let keys = keys.for_mover(stone);
                self.entries.push(Entry {
                    key: keys.key(),
                    item,
                    ply,
                    next: pack(action.point().map(|it| keys.inward(it))),
                });
                ply += 1;
            }
            keys = keys_at(game, node, keys);
        }
        self.entries.push(Entry { key: keys.key(), item, ply, next: NO_MOVE });
        let played = self.describe(game, home);
        self.contents.games.push(played);
        Ok(())
    }

    fn describe(&mut self, game: &Game, home: Home) -> Played {
        let mut number = |name: &String| {
            self.names.get(name).copied().unwrap_or_else(|| {
                self.contents.names.push(name.clone());
                *self.names.entry(name.clone()).or_insert(self.contents.names.len() as u32 - 1)
            })
        };
        Played {
            players: ByStone::from_fn(|stone| number(&game.info.names[stone])),
            date: date(&game.info.date),
            finish: match game.info.winner() {
                Some(Winner::Side(stone)) => Finish::Won(stone),
                Some(Winner::Nobody) => Finish::Drawn,
                None => Finish::Unknown,
            },
            rule: game.stated_rule(),
            roles: own::roles(game),
            home,
        }
    }

    /// A library's every move. Of a game, only those that have a label or a comment.
    fn add_tree(&mut self, game: &Game, is_library: bool, rule: Option<Rule>) -> io::Result<()> {
        let mut waiting = vec![(NodeId::ROOT, first_keys(game))];
        while let Some((node, keys)) = waiting.pop() {
            for child in game.children(node) {
                if let Some((stone, point)) =
                    game.played(child).and_then(|it| Some((it.stone, it.action.point()?)))
                {
                    let label =
                        game.labels(node).find(|&(at, _)| at == point).map_or("", |(_, text)| text);
                    let comment = game.notes(child).map_or("", |notes| notes.comment.trim());
                    if is_library || !label.is_empty() || !comment.is_empty() {
                        let remark = Remark {
                            rule,
                            label: label.into(),
                            comment: comment.into(),
                            value: None,
                        };
                        self.add_remark(keys.for_mover(stone), Some(point), remark)?;
                    }
                }
                waiting.push((child, keys_at(game, child, keys)));
            }
        }
        Ok(())
    }

    fn add_remark(&mut self, keys: Keys, point: Option<Point>, remark: Remark) -> io::Result<()> {
        let is_plain = remark.comment.is_empty() && remark.value.is_none();
        let known = self
            .labels
            .get(&remark.rule)
            .and_then(|it| it.get(&remark.label))
            .filter(|_| is_plain)
            .copied();
        let place = known.map_or_else(|| self.add_text(&remark), Ok)?;
        if is_plain && known.is_none() {
            self.labels.entry(remark.rule).or_default().insert(remark.label, place);
        }
        let next = pack(point.map(|it| keys.inward(it)));
        self.entries.push(Entry { key: keys.key(), item: place | REMARK, ply: 0, next });
        Ok(())
    }

    fn add_text(&mut self, text: &impl Serialize) -> io::Result<u32> {
        let place = u32::try_from(self.written)
            .ok()
            .filter(|&it| it < REMARK)
            .ok_or(ErrorKind::FileTooLarge)?;
        let bytes = postcard::to_stdvec(text).map_err(io::Error::other)?;
        self.out.write_all(&(bytes.len() as u32).to_le_bytes())?;
        self.out.write_all(&bytes)?;
        self.written += 4 + bytes.len() as u64;
        Ok(place)
    }

    fn finish(mut self) -> io::Result<()> {
        self.entries.sort_unstable();
        // A game that passes can come to a position twice, and counts once.
        self.entries
            .dedup_by(|b, a| a == b || (a.key, a.item) == (b.key, b.item) && a.item & REMARK == 0);
        self.contents.fences = self.entries.iter().step_by(BLOCK).map(|entry| entry.key).collect();
        (self.contents.entries_at, self.contents.entries) =
            (self.written, self.entries.len() as u64);
        let entries: &[u8] = bytemuck::cast_slice(&self.entries);
        self.out.write_all(entries)?;
        self.out.write_all(&postcard::to_stdvec(&self.contents).map_err(io::Error::other)?)?;
        self.out.write_all(&(self.written + entries.len() as u64).to_le_bytes())?;
        self.out.into_inner()?.sync_all()
    }
}

/// `2026-12-25`, `2026.12` or `2026`.
fn date(text: &str) -> u32 {
    let mut numbers = text
        .split(|c: char| !c.is_ascii_digit())
        .skip_while(|it| it.len() != 4)
        .map(|it| it.parse().unwrap_or(0));
    let mut next = |most: u32| numbers.next().filter(|&it| it <= most).unwrap_or(0);
    next(9999) * 10_000 + next(12) * 100 + next(31)
}
