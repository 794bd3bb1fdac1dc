//! A game that came to a position, and how to get it whole.

use std::ffi::OsStr;
use std::io;
use std::os::unix::ffi::OsStrExt;
use std::path::PathBuf;

use super::volume::{Finish, Home, Volume};
use crate::document::Contents;
use crate::game::{ByStone, Game, Keys, NodeId, Position, Winner};
use crate::record::own::Role;
use crate::record::{self, ReadError};
use crate::store::Disk;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Whereabouts {
    File(PathBuf),
    Sgf(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sample {
    pub players: ByStone<String>,
    pub roles: Option<ByStone<Role>>,
    pub date: u32,
    pub winner: Option<Winner>,
    pub whereabouts: Whereabouts,
    /// How many moves it had made by then.
    pub ply: usize,
}

impl Sample {
    /// A file of the user's opens as it is. A game out of a collection is a copy, and so is turned to match `board`.
    pub fn open(&self, disk: &dyn Disk, board: &Position) -> Result<Contents, ReadError> {
        let text = match &self.whereabouts {
            Whereabouts::File(path) => return Contents::of_file(disk, path, None),
            Whereabouts::Sgf(text) => text,
        };
        let contents = Contents::of_text(text.clone(), Some(board.rule()))?;
        let mut game = Game::clone(contents.games[0].tree.game());
        let (own, wanted) = (Keys::of(&game.position(self.node_in(&game))), Keys::of(board));
        if own.key() == wanted.key() {
            record::transform(&mut game, own.turn());
            record::transform(&mut game, wanted.turn().inverse());
        }
        Contents::of_text(record::to_sgf(&game), None)
    }

    pub fn node_in(&self, game: &Game) -> NodeId {
        let (mut turns, line) = (0, game.line_from(NodeId::ROOT));
        let is_reached = |&node: &NodeId| {
            turns += usize::from(game.played(node).is_some_and(|it| it.action.is_turn()));
            turns <= self.ply
        };
        line.take_while(is_reached).last().unwrap_or(NodeId::ROOT)
    }
}

pub(super) fn sample(volume: &Volume, item: u32, ply: u16) -> io::Result<Sample> {
    let (contents, game) = (&volume.contents, &volume.contents.games[item as usize]);
    let whereabouts = match game.home {
        Home::File(file) => Whereabouts::File(
            OsStr::from_bytes(contents.files.get(file as usize).ok_or(io::ErrorKind::InvalidData)?)
                .into(),
        ),
        Home::Text(place) => Whereabouts::Sgf(volume.text(place)?),
    };
    Ok(Sample {
        players: ByStone::from_fn(|stone| {
            contents.names.get(game.players[stone] as usize).cloned().unwrap_or_default()
        }),
        roles: game.roles,
        date: game.date,
        winner: match game.finish {
            Finish::Won(stone) => Some(Winner::Side(stone)),
            Finish::Drawn => Some(Winner::Nobody),
            Finish::Unknown => None,
        },
        whereabouts,
        ply: ply.into(),
    })
}
