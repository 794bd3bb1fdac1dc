//! Self-play games, and the file that keeps them: one JSON object a line.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, Write};
use std::path::Path;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{about, read, write};
use crate::game::{BoardSize, Point, Position, Rule, Stone};

const VERSION: u32 = 1;
/// A win rate is kept in thousandths, and only a proof reaches either end.
pub const CERTAIN: u16 = 1000;

/// What a search made of a position: its move, and the mover's win rate.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Finding(pub Point, pub u16);

/// A position of the game, and perhaps one aside: a natural move that was not played, with the
/// finding after it. The search meets far more of those than of positions from good play.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Turn(pub Finding, pub Option<(Point, Finding)>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Game {
    version: u32,
    pub rule: Rule,
    pub size: BoardSize,
    pub opening: Vec<Point>,
    pub turns: Vec<Turn>,
}

impl Game {
    pub fn new(rule: Rule, size: BoardSize, opening: Vec<Point>) -> Self {
        Self { version: VERSION, rule, size, opening, turns: Vec::new() }
    }

    pub fn moves(&self) -> impl Iterator<Item = Point> {
        self.opening.iter().copied().chain(self.turns.iter().map(|turn| turn.0.0))
    }

    /// The result for one side. A game that ended without a proof is a draw.
    pub fn half_points(&self, stone: Stone) -> usize {
        let last_mover = Stone::BOTH[(self.moves().count() + 1) % 2];
        match self.turns.last().map(|turn| turn.0.1) {
            Some(rate @ (0 | CERTAIN)) => {
                2 * usize::from((rate == CERTAIN) == (last_mover == stone))
            }
            _ => 1,
        }
    }

    /// Whether its win rates can be, and the engine's board can replay it.
    fn check(&self) -> io::Result<()> {
        let mut findings = self
            .turns
            .iter()
            .flat_map(|turn| turn.1.map(|aside| aside.1).into_iter().chain([turn.0]));
        if let Some(Finding(_, rate)) = findings.find(|finding| finding.1 > CERTAIN) {
            return Err(io::Error::other(format!("a win rate of {rate} is above {CERTAIN}")));
        }
        let mut taken = Position::new(self.rule, self.size).board().clone();
        let asides = self.opening.iter().map(|_| None).chain(self.turns.iter().map(|turn| turn.1));
        for (point, aside) in self.moves().zip(asides) {
            let others = aside.into_iter().flat_map(|(other, finding)| [other, finding.0]);
            let is_free = |&point: &Point| self.size.contains(point) && taken.get(point).is_none();
            if let Some(point) = others.chain([point]).find(|point| !is_free(point)) {
                return Err(io::Error::other(format!("{point} is not an empty point")));
            }
            taken.set(point, Some(Stone::Black));
        }
        Ok(())
    }
}

/// The games in some finished files.
pub fn gather(paths: impl IntoIterator<Item: AsRef<Path>>) -> io::Result<Vec<Game>> {
    let mut games = Vec::new();
    for path in paths {
        let path = path.as_ref();
        let text = read(path)?.ok_or_else(|| about(path)(io::ErrorKind::NotFound.into()))?;
        games.extend(pairs(path, &lines(&text))?.into_iter().flatten());
    }
    Ok(games)
}

/// The pairs of games in a file, if there is one. What a stopped run left unfinished is cut off.
pub fn resume(path: &Path) -> io::Result<Vec<[Game; 2]>> {
    let text = read(path)?.unwrap_or_default();
    let (mut lines, is_torn) = (lines(&text), !text.trim_end().ends_with('}'));
    lines.truncate(lines.len().saturating_sub(is_torn.into()) / 2 * 2);
    let pairs = pairs(path, &lines)?;
    let whole: String = lines.iter().flat_map(|&(_, line)| [line, "\n"]).collect();
    if whole != text {
        write(path, whole.as_bytes())?;
    }
    Ok(pairs)
}

/// The lines that are not blank, with their numbers.
fn lines(text: &str) -> Vec<(usize, &str)> {
    (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty()).collect()
}

fn pairs(path: &Path, lines: &[(usize, &str)]) -> io::Result<Vec<[Game; 2]>> {
    let at = |number: usize, cause: &dyn Display| {
        io::Error::other(format!("{}, line {number}: {cause}", path.display()))
    };
    let game = |&(number, line): &(usize, &str)| {
        let game = parse(line, VERSION).and_then(|game: Game| game.check().map(|()| game));
        game.map_err(|cause| at(number, &cause))
    };
    let pair = |two: &[(usize, &str)]| {
        let alone = || at(two[0].0, &"this game lacks its return game");
        Ok([game(&two[0])?, game(two.get(1).ok_or_else(alone)?)?])
    };
    lines.chunks(2).map(pair).collect()
}

pub fn append(path: &Path, [first, second]: &[Game; 2]) -> io::Result<()> {
    let lines = format!("{}\n{}\n", serde_json::to_string(first)?, serde_json::to_string(second)?);
    let file = File::options().create(true).append(true).open(path);
    file.and_then(|mut file| file.write_all(lines.as_bytes())).map_err(about(path))
}

/// A JSON object that has the `known` version.
pub fn parse<T: DeserializeOwned>(text: &str, known: u32) -> io::Result<T> {
    let json: serde_json::Value = serde_json::from_str(text)?;
    if json["version"] != known {
        return Err(io::Error::other(format!("version {} is not known", json["version"])));
    }
    Ok(serde_json::from_value(json)?)
}
