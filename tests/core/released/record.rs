//! `wuziqi::record`.

use std::error::Error;
use std::fmt::Debug;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use wuziqi::game::{BoardSize, Game, Point};
use wuziqi::record::{
    Cause, Encoding, Foreign, Format, Hints, Loss, MAX_BYTES, MAX_MOVES, Place, ReadError, Record,
    Warning, WriteError, Written, read, read_file, write,
};

use super::Serde;

implements!(Cause: Clone, Eq, Error);
const _: &[Cause] = &[Cause::TooLarge, Cause::TooManyMoves, Cause::Empty];
const _: fn(ErrorKind) -> Cause = Cause::Io;
const _: fn(Foreign) -> Cause = Cause::NotGomoku;
const _: fn(String) -> Cause = Cause::BadPoint;
const _: fn(String) -> Cause = Cause::BadSize;
const _: fn(String) -> Cause = Cause::Unexpected;

implements!(Encoding: Copy, Debug, Eq, Serde);
implements!(Encoding: FromStr<Err = String>, TryFrom<String, Error = String>);
const _: fn(Encoding) -> String = String::from;

implements!(Foreign: Copy, Eq, Error);
const _: &[Foreign] = &[Foreign::Chess, Foreign::Connect6, Foreign::Picture, Foreign::Unknown];

implements!(Format: Copy, Debug, Eq, Serde);
const _: &[Format] = &[
    Format::Sgf,
    Format::Psq,
    Format::Rec,
    Format::Lib,
    Format::Pos,
    Format::Sav,
    Format::Rif,
    Format::PlayOk,
    Format::C5,
    Format::Moves,
];
const _: fn(&Path) -> Option<Format> = Format::for_writing;

implements!(Hints: Clone, Debug, Default);
const _: fn(Hints) -> PathBuf = |hints| hints.name;
const _: fn(Hints) -> Option<Encoding> = |hints| hints.encoding;
const _: fn(Hints) -> Option<BoardSize> = |hints| hints.size;

implements!(Loss: Copy, Ord, Error);
const _: &[Loss] = &[
    Loss::OtherGames,
    Loss::Variations,
    Loss::Comments,
    Loss::Labels,
    Loss::Setup,
    Loss::Passes,
    Loss::Size,
    Loss::Details,
];

implements!(Place: Copy, Debug, Eq);
const _: fn(usize) -> Place = Place::Line;
const _: fn(usize) -> Place = Place::Byte;
const _: fn(Place) = |(Place::Line(_) | Place::Byte(_))| ();

implements!(ReadError: Clone, Eq, Error);
implements!(ReadError: From<Cause>);
const _: fn(ReadError) -> Option<Place> = |read_error| read_error.place;
const _: fn(ReadError) -> Cause = |read_error| read_error.cause;

implements!(Record: Clone, Debug);
const _: fn(Record) -> Format = |record| record.format;
const _: fn(Record) -> Vec<Game> = |record| record.games;
const _: fn(Record) -> Vec<Warning> = |record| record.warnings;
const _: fn(&Record) -> bool = Record::is_partial;

implements!(Warning: Clone, Eq, Error);
const _: &[Warning] = &[Warning::Truncated, Warning::Squared];
const _: fn(usize, usize, Point) -> Warning =
    |game, number, point| Warning::RepeatedPoint { game, number, point };
const _: fn(ReadError) -> Warning = Warning::SkippedGame;

implements!(WriteError: Copy, Eq, Error);
const _: &[WriteError] =
    &[WriteError::NoGame, WriteError::NeedsSize15, WriteError::TooLong, WriteError::ReadOnly];

implements!(Written: Clone, Debug);
const _: fn(Written) -> Vec<u8> = |written| written.bytes;
const _: fn(Written) -> Vec<Loss> = |written| written.losses;

const _: u64 = MAX_BYTES;
const _: usize = MAX_MOVES;
const _: fn(&[u8], &Hints) -> Result<Record, ReadError> = read;
const _: fn(&Path, &Hints) -> Result<Record, ReadError> = read_file;
const _: fn(&[Game], Format) -> Result<Written, WriteError> = write;
