//! `info` and `convert`: game records from a terminal.

use std::path::{Path, PathBuf};

use serde_json::json;

use super::{Common, Done, Error, warn};
use crate::game::{Game, Winner};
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
    if common.json {
        let games: Vec<_> = record.games.iter().map(summary).collect();
        return common.print(&json!({"format": record.format, "games": games}), "");
    }
    let games = (1..)
        .zip(&record.games)
        .map(|(number, game)| format!("\n\ngame {number}{}", description(game)));
    common.print(
        &(),
        &format!(
            "format: {}{}",
            json!(record.format).as_str().unwrap_or_default(),
            games.collect::<String>()
        ),
    )
}

fn main_line(game: &Game) -> Vec<String> {
    game.main_line().map(|played| played.action.to_string()).collect()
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
    moves: Vec<String>,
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
        moves: main_line(game),
        nodes: game.move_count(),
    }
}

fn description(game: &Game) -> String {
    let Summary { size, rule, black, white, result, date, event, moves, nodes } = summary(game);
    let (size, moves, nodes) = (size.to_string(), moves.join(" "), nodes.to_string());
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
    write_atomically(out, &written.bytes).map_err(|error| about(out, error.kind()))?;
    if !written.losses.is_empty() {
        let losses: Vec<String> = written.losses.iter().map(ToString::to_string).collect();
        warn(&about(out, format!("left out: {}", losses.join(", "))));
    }
    Ok(())
}
