//! `info` and `convert`: game records from a terminal.

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use serde_json::json;

use super::{Common, Done, Error, warn};
use crate::game::{Action, Game, Winner};
use crate::record::{self, Encoding, Format, Hints, Record, WriteError};
use crate::store::write_atomically;

/// A record to read.
#[derive(clap::Args)]
pub struct Input {
    /// A game record in any format that Gomoku reads
    pub file: PathBuf,
    /// Its text encoding, such as big5, shift_jis or windows-1251 [default: detected]
    #[arg(long, value_name = "NAME")]
    encoding: Option<Encoding>,
}

impl Input {
    /// Reads the file and reports its warnings. `--rule` overrides what the file says.
    pub fn read(&self, common: &Common) -> Result<Record, Error> {
        let hints = Hints { encoding: self.encoding, size: common.size, ..Hints::default() };
        let mut record =
            record::read_file(&self.file, &hints).map_err(|error| about(&self.file, error))?;
        record
            .warnings
            .iter()
            .for_each(|warning| warn(&about(&self.file, format!("warning: {warning}"))));
        record.games.iter_mut().for_each(|game| game.set_rule(common.rule.or(game.stated_rule())));
        Ok(record)
    }
}

fn about(path: &Path, what: impl std::fmt::Display) -> String {
    format!("{}: {what}", path.display())
}

pub fn info(input: &Input, common: &Common) -> Done {
    let record = input.read(common)?;
    // Game by game, since a database's listing is as large as the database.
    let mut out = BufWriter::new(io::stdout().lock());
    if common.json {
        let listing = Listing { format: record.format, games: &record.games };
        serde_json::to_writer(&mut out, &listing).map_err(io::Error::from)?;
        writeln!(out)?;
    } else {
        writeln!(out, "format: {}", json!(record.format).as_str().unwrap_or_default())?;
        for (number, game) in (1..).zip(&record.games) {
            writeln!(out, "\ngame {number}{}", description(game))?;
        }
    }
    Ok(out.flush()?)
}

#[derive(serde::Serialize)]
struct Listing<'a> {
    format: Format,
    #[serde(serialize_with = "summaries")]
    games: &'a [Game],
}

fn summaries<S: serde::Serializer>(games: &[Game], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(games.iter().map(summary))
}

fn names<S: serde::Serializer>(moves: &[Action], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(moves.iter().map(Action::to_string))
}

/// The moves with spaces between them. Formatting each point took most of the time for a database.
fn spaced(moves: &[Action]) -> String {
    let mut text = String::with_capacity(4 * moves.len());
    for action in moves {
        match action.point() {
            Some(point) => {
                let row = point.row() as u8 + 1;
                text.push(point.letter());
                text.extend((row >= 10).then_some(char::from(b'0' + row / 10)));
                text.push(char::from(b'0' + row % 10));
            }
            None => text += &action.to_string(),
        }
        text.push(' ');
    }
    text.pop();
    text
}

#[derive(serde::Serialize)]
struct Summary<'a> {
    size: crate::game::BoardSize,
    rule: Option<crate::game::Rule>,
    black: Option<&'a str>,
    white: Option<&'a str>,
    result: Option<&'a str>,
    date: Option<&'a str>,
    event: Option<&'a str>,
    #[serde(serialize_with = "names")]
    moves: Vec<Action>,
    nodes: usize,
}

fn summary(game: &Game) -> Summary<'_> {
    let info = &game.info;
    let [black, white, date, event] =
        [&info.names.black, &info.names.white, &info.date, &info.event]
            .map(|text| Some(text.as_str()).filter(|text| !text.is_empty()));
    Summary {
        size: game.size(),
        rule: game.stated_rule(),
        black,
        white,
        result: info.winner().map(Winner::code),
        date,
        event,
        moves: game.main_line().map(|played| played.action).collect(),
        nodes: game.move_count(),
    }
}

fn description(game: &Game) -> String {
    let Summary { size, rule, black, white, result, date, event, moves, nodes } = summary(game);
    let (size, moves, nodes) = (size.to_string(), spaced(&moves), nodes.to_string());
    let fields = [
        ("size", Some(&*size)),
        ("rule", rule.map(|rule| rule.name())),
        ("black", black),
        ("white", white),
        ("result", result),
        ("date", date),
        ("event", event),
        ("moves", Some(&*moves)),
        ("nodes", Some(&*nodes)),
    ];
    // A record's text must not drive the terminal.
    fields
        .into_iter()
        .filter_map(|(name, value)| {
            Some(format!("\n  {name}: {}", value?.replace(char::is_control, " ")))
        })
        .collect()
}

#[derive(clap::Args)]
pub struct Conversion {
    #[command(flatten)]
    input: Input,
    /// The file to write: .sgf, .psq, .lib, .pos or .txt
    out: PathBuf,
}

pub fn convert(Conversion { input, out }: &Conversion, common: &Common) -> Done {
    let format = Format::for_writing(out).ok_or_else(|| about(out, WriteError::ReadOnly))?;
    let record = input.read(common)?;
    if record.is_partial()
        && out
            .canonicalize()
            .is_ok_and(|out| input.file.canonicalize().is_ok_and(|file| file == out))
    {
        return Err(about(
            out,
            "only part of it could be read, so it is left alone: write to another name",
        )
        .into());
    }
    let written = record::write(&record.games, format).map_err(|error| about(out, error))?;
    write_atomically(out, &written.bytes).map_err(|error| match error.kind() {
        io::ErrorKind::NotFound => about(out, "no such folder"),
        kind => about(out, kind),
    })?;
    if !written.losses.is_empty() {
        let losses: Vec<String> = written.losses.iter().map(ToString::to_string).collect();
        warn(&about(out, format!("left out: {}", losses.join(", "))));
    }
    Ok(())
}
