//! My Games: one SGF file for each game, named after the moment that it began.

use std::collections::BTreeMap;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use super::Player;
use crate::engine::Level;
use crate::game::{ByStone, Game, NodeId, Stone, TimeControl, Winner};
use crate::record::{self, Hints, ReadError};

/// Who played each colour, in a game of our own.
const PLAYER_PROPERTIES: ByStone<&str> = ByStone { black: "WZBLACK", white: "WZWHITE" };
const HELP_PROPERTY: &str = "WZHELP";
const CLOCK_PROPERTY: &str = "WZCLOCK";
const TRASH: &str = ".deleted";

/// The players of a game that was played here. A record never names an engine to start.
pub fn players_of(game: &Game) -> Option<ByStone<Player>> {
    let player = |stone| match game.notes(NodeId::ROOT)?.property(PLAYER_PROPERTIES[stone])? {
        "human" => Some(Player::Human),
        level => level.parse().ok().map(Player::Level),
    };
    Some(ByStone { black: player(Stone::Black)?, white: player(Stone::White)? })
}

pub fn set_players(game: &mut Game, players: &ByStone<Player>) {
    for stone in Stone::BOTH {
        let text = if let Player::Outside(_) = players[stone] {
            "engine".into()
        } else {
            players[stone].to_string()
        };
        game.notes_mut(NodeId::ROOT).set_property(PLAYER_PROPERTIES[stone], Some(text));
    }
}

/// The time control of a game that was played here, and the milliseconds that each side had left.
pub fn clocks_of(game: &Game) -> Option<(TimeControl, ByStone<Duration>)> {
    let [control, black, white] =
        game.notes(NodeId::ROOT)?.property(CLOCK_PROPERTY)?.split(' ').collect::<Vec<_>>()[..]
    else {
        return None;
    };
    let time = |text: &str| text.parse().ok().map(Duration::from_millis);
    Some((control.parse().ok()?, ByStone { black: time(black)?, white: time(white)? }))
}

pub fn set_clocks(game: &mut Game, control: TimeControl, left: ByStone<Option<Duration>>) {
    let text = left
        .black
        .zip(left.white)
        .map(|(black, white)| format!("{control} {} {}", black.as_millis(), white.as_millis()));
    game.notes_mut(NodeId::ROOT).set_property(CLOCK_PROPERTY, text);
}

/// Whether hints or live help were used while the game was played.
pub fn is_helped(game: &Game) -> bool {
    game.notes(NodeId::ROOT).is_some_and(|notes| notes.property(HELP_PROPERTY).is_some())
}

pub fn set_helped(game: &mut Game) {
    game.notes_mut(NodeId::ROOT).set_property(HELP_PROPERTY, Some("1".into()));
}

#[derive(Clone, Debug)]
pub struct Kept {
    pub name: String,
    pub game: Result<Arc<Game>, ReadError>,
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

pub fn results_by_level<'a>(games: impl Iterator<Item = &'a Game>) -> BTreeMap<Level, Results> {
    let mut by_level = BTreeMap::<Level, Results>::new();
    for game in games {
        let (level, own) = match players_of(game) {
            Some(ByStone { black: Player::Human, white: Player::Level(level) }) => {
                (level, Stone::Black)
            }
            Some(ByStone { black: Player::Level(level), white: Player::Human }) => {
                (level, Stone::White)
            }
            _ => continue,
        };
        let Some(winner) = game.info.winner() else { continue };
        let results = by_level.entry(level).or_default();
        results.helped += usize::from(is_helped(game));
        match winner {
            Winner::Nobody => results.drawn += 1,
            Winner::Side(stone) if stone == own => results.won += 1,
            Winner::Side(_) => results.lost += 1,
        }
    }
    by_level
}

/// The folder of kept games. Its methods wait for the disk, so they belong on another thread.
#[derive(Clone, Debug)]
pub struct Library(pub(super) PathBuf);

impl Library {
    pub fn path(&self, name: &str) -> PathBuf {
        self.0.join(Path::new(name).file_name().unwrap_or_default())
    }

    /// Every game, newest first. Games deleted before now are gone for good.
    pub fn list(&self) -> Vec<Kept> {
        fs::remove_dir_all(self.0.join(TRASH)).ok();
        let files = fs::read_dir(&self.0).into_iter().flatten().filter_map(Result::ok);
        let mut names: Vec<String> =
            files.filter_map(|file| file.file_name().into_string().ok()).collect();
        names.retain(|name| {
            name.to_ascii_lowercase().ends_with(".sgf") && self.path(name).is_file()
        });
        names.sort_unstable_by(|a, b| b.cmp(a));
        let read = |name: &str| {
            record::read_file(&self.path(name), &Hints::default())
                .map(|mut record| Arc::new(record.games.swap_remove(0)))
        };
        names.into_iter().map(|name| Kept { game: read(&name), name }).collect()
    }

    pub fn delete(&self, name: &str) -> io::Result<()> {
        fs::create_dir_all(self.0.join(TRASH))?;
        fs::rename(self.path(name), self.0.join(TRASH).join(name))
    }

    pub fn undelete(&self, name: &str) -> io::Result<()> {
        fs::rename(self.0.join(TRASH).join(name), self.path(name))
    }
}
