//! My Games: one SGF file for each game, named after the moment that it began.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::origin::Contents;
use super::outside::{Found, compare_kept};
use crate::game::{ByStone, Game, Stone, Winner};
use crate::record::own::{self, Role};
use crate::record::{self, ReadError};
use crate::store::{Digest, Disk};

const TRASH: &str = ".deleted";

/// A file as the list shows it. Opening goes by its name, so that no older copy reaches the board.
#[derive(Clone, Debug, PartialEq)]
pub struct Kept {
    pub name: String,
    /// One, unless someone put a collection into the folder.
    pub games: Result<Vec<Arc<Game>>, ReadError>,
}

/// The folder. Its methods wait for the disk, so they belong on another thread.
#[derive(Clone, Debug)]
pub struct MyGames(pub PathBuf);

impl MyGames {
    pub fn path(&self, name: &str) -> PathBuf {
        self.0.join(Path::new(name).file_name().unwrap_or_default())
    }

    fn in_trash(&self, name: &str) -> PathBuf {
        Self(self.0.join(TRASH)).path(name)
    }

    pub fn list(&self, disk: &dyn Disk) -> Vec<Kept> {
        let names = disk.list(&self.0).into_iter().filter_map(|name| name.into_string().ok());
        let is_game = |name: &String| {
            name.to_ascii_lowercase().ends_with(".sgf") && disk.is_file(&self.path(name))
        };
        let read = |name: String| {
            let games = Contents::of_file(disk, &self.path(&name), None)
                .map(|read| read.games.iter().map(|game| game.tree.game().clone()).collect());
            Kept { name, games }
        };
        names.filter(is_game).map(read).collect()
    }

    /// Writes a game and returns its digest, unless that would overwrite what we have not `seen`.
    pub fn file(
        &self,
        disk: &dyn Disk,
        name: &str,
        game: &Game,
        seen: Option<Digest>,
    ) -> io::Result<Result<Digest, Found>> {
        let (path, text) = (self.path(name), record::to_sgf(game));
        match compare_kept(disk, &path, seen, game)? {
            Found::Unchanged | Found::Equal(_) | Found::Older(_) => {
                disk.write_own(&path, text.as_bytes()).map(|()| Ok(Digest::of(text.as_bytes())))
            }
            found @ (Found::Changed(_) | Found::Unusable) => Ok(Err(found)),
        }
    }

    /// Moves a game to the trash, or back. A game that never reached the disk needs neither.
    pub fn set_deleted(&self, disk: &dyn Disk, name: &str, is_deleted: bool) -> io::Result<()> {
        let (kept, deleted) = (self.path(name), self.in_trash(name));
        if is_deleted && disk.exists(&kept) {
            disk.make_folder(&self.0.join(TRASH))?;
            disk.rename(&kept, &deleted)
        } else if !is_deleted && disk.exists(&deleted) && !disk.exists(&kept) {
            disk.rename(&deleted, &kept)
        } else {
            Ok(())
        }
    }

    pub fn empty_trash(&self, disk: &dyn Disk) {
        let trash = self.0.join(TRASH);
        // What cannot go now is tried again next time.
        disk.list(&trash).iter().for_each(|name| _ = disk.remove(&trash.join(name)));
    }
}

/// A person's results against one level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Results {
    pub won: usize,
    pub lost: usize,
    pub drawn: usize,
    /// How many of all those were played with help.
    pub helped: usize,
}

pub fn results_by_level<'a>(games: impl Iterator<Item = &'a Game>) -> BTreeMap<u8, Results> {
    let mut by_level = BTreeMap::<u8, Results>::new();
    for game in games {
        let (level, own) = match own::roles(game) {
            Some(ByStone { black: Role::Human, white: Role::Level(level) }) => {
                (level, Stone::Black)
            }
            Some(ByStone { black: Role::Level(level), white: Role::Human }) => {
                (level, Stone::White)
            }
            _ => continue,
        };
        let Some(winner) = game.info.winner() else { continue };
        let results = by_level.entry(level).or_default();
        results.helped += usize::from(own::is_helped(game));
        match winner {
            Winner::Nobody => results.drawn += 1,
            Winner::Side(stone) if stone == own => results.won += 1,
            Winner::Side(_) => results.lost += 1,
        }
    }
    by_level
}
