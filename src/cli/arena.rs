//! `match`: two players, each opening with both colours.

use std::path::{Path, PathBuf};

use serde::Serialize;

use super::{Common, Done, Error, progress, warn};
use crate::engine::{Cancel, balanced_opening};
use crate::game::{Action, BoardSize, ByStone, Move, Point, Position, Stone, parse_points};
use crate::protocol::Failure;
use crate::record::text;
use crate::session::{Computer, Question};
use crate::store::Player;

const DEFAULT_MS: u64 = 300;

#[derive(clap::Args)]
pub struct Options {
    /// level:N, or the path of a Gomocup engine
    #[arg(value_name = "PLAYER", value_parser = contestant)]
    first: Player,
    #[arg(value_name = "PLAYER", value_parser = contestant)]
    second: Player,
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// One opening a line, as moves or as Gomocup offsets [default: random balanced ones]
    #[arg(long, value_name = "FILE")]
    openings: Option<PathBuf>,
    /// For the random openings and the levels' variety
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
}

fn contestant(text: &str) -> Result<Player, String> {
    if text.starts_with("level:") {
        text.parse().map(Player::Level)
    } else {
        Ok(Player::Outside(text.into()))
    }
}

/// The first player's results.
#[derive(Clone, Copy, Default, Serialize)]
struct Tally {
    wins: u32,
    losses: u32,
    draws: u32,
}

#[derive(Serialize)]
struct Report {
    #[serde(flatten)]
    tally: Tally,
    elo: i32,
    /// Half the width of the 95% interval.
    elo_error: i32,
}

impl Tally {
    fn report(self) -> Report {
        let [wins, losses, draws] = [self.wins, self.losses, self.draws].map(f64::from);
        // Half a win and half a loss keep a clean sweep finite.
        let games = wins + losses + draws + 1.0;
        let score = (wins + 0.5 + draws / 2.0) / games;
        let variance = ((wins + 0.5 + draws / 4.0) / games - score * score) / games;
        let slope = 400.0 / std::f64::consts::LN_10 / (score * (1.0 - score));
        let elo = 400.0 * (score / (1.0 - score)).log10();
        Report {
            tally: self,
            elo: elo.round() as i32,
            elo_error: (1.96 * variance.sqrt() * slope).round() as i32,
        }
    }
}

impl std::fmt::Display for Tally {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let Report { elo, elo_error, .. } = self.report();
        write!(
            f,
            "{} won, {} lost, {} drawn: {elo:+} ± {elo_error} Elo",
            self.wins, self.losses, self.draws
        )
    }
}

pub fn run(options: &Options, common: &Common) -> Done {
    let listed = options.openings.as_deref().map(|path| read_openings(path, common)).transpose()?;
    let mut seats = [&options.first, &options.second].map(|player| (player, Computer::default()));
    let (bar, mut random) =
        (progress(Some(options.games as usize)), fastrand::Rng::with_seed(options.seed));
    let (mut tally, mut opening) = (Tally::default(), Vec::new());
    for game in bar.wrap_iter(0..options.games as usize) {
        if game % 2 == 0 {
            let generated =
                || balanced_opening(common.rule(), common.size(), random.usize(3..=6), &mut random);
            opening = listed
                .as_ref()
                .map_or_else(generated, |listed| listed[game / 2 % listed.len()].clone());
        }
        let first_plays = Stone::BOTH[game % 2];
        let [black, white] =
            seats.get_disjoint_mut([game % 2, 1 - game % 2]).expect("the seats differ");
        let forfeit = |text: String| bar.suspend(|| warn(&format!("game {}: {text}", game + 1)));
        match play(ByStone { black, white }, &opening, common, &mut random, forfeit)? {
            Some(winner) if winner == first_plays => tally.wins += 1,
            Some(_) => tally.losses += 1,
            None => tally.draws += 1,
        }
        bar.set_message(tally.to_string());
    }
    common.print(&tally.report(), &tally.to_string())
}

/// The winner of one game. An engine that fails loses it; one that cannot start ends the match.
fn play(
    mut seats: ByStone<&mut (&Player, Computer)>,
    opening: &[Point],
    common: &Common,
    random: &mut fastrand::Rng,
    forfeit: impl Fn(String),
) -> Result<Option<Stone>, Error> {
    let (mut position, mut history) = (Position::new(common.rule(), common.size()), Vec::new());
    while position.outcome().is_none() {
        let stone = position.to_move();
        let (player, computer) = &mut *seats[stone];
        let chosen = opening
            .get(history.len())
            .map(|&point| Ok(Action::Place(point)))
            .unwrap_or_else(|| {
                let (time, threads) = (common.time_or(DEFAULT_MS), common.threads.into());
                let question = Question {
                    position: position.clone(),
                    history: history.clone(),
                    player: (*player).clone(),
                    time,
                    threads,
                };
                computer.choose(&question, random.u64(..), &Cancel::default())
            });
        match chosen {
            Ok(action) => history.push(Move { stone, action }),
            Err(failure @ Failure::CannotStart(_)) => {
                return Err(format!("{player} {failure}").into());
            }
            Err(failure) => {
                forfeit(format!("{player} {failure}"));
                return Ok(Some(stone.opponent()));
            }
        }
        position.apply(history[history.len() - 1]);
    }
    Ok(position.outcome().and_then(|outcome| outcome.winner()))
}

fn read_openings(path: &Path, common: &Common) -> Result<Vec<Vec<Point>>, String> {
    let name = path.display();
    let text = text::decode(&std::fs::read(path).map_err(|error| format!("{name}: {error}"))?);
    let lines = text::numbered_lines(&text);
    let read = |(number, line): (usize, String)| {
        opening(&line, common).map_err(|cause| format!("{name}, line {number}: {cause}"))
    };
    let openings: Vec<_> =
        lines.filter(|(_, line)| !line.starts_with('#')).map(read).collect::<Result<_, _>>()?;
    Some(openings)
        .filter(|openings| !openings.is_empty())
        .ok_or_else(|| format!("{name}: there are no openings in it"))
}

fn opening(line: &str, common: &Common) -> Result<Vec<Point>, String> {
    let has_letters = line.chars().any(char::is_alphabetic);
    let points = if has_letters {
        parse_points(line).map_err(|error| error.to_string())?
    } else {
        offsets(line, common.size())?
    };
    let position = Position::from_moves(&points, common.rule(), common.size())
        .map_err(|error| error.to_string())?;
    position.outcome().map_or(Ok(points), |_| Err("the game is already over".into()))
}

/// Gomocup's form: pairs of offsets from the centre, with `y` growing downwards.
fn offsets(line: &str, size: BoardSize) -> Result<Vec<Point>, String> {
    let words = line
        .split(|c: char| c == ',' || c == ';' || c.is_whitespace())
        .filter(|word| !word.is_empty());
    let numbers: Vec<i8> = words
        .map(|word| word.parse().map_err(|_| format!("{word:?} is not an offset")))
        .collect::<Result<_, _>>()?;
    let point = |pair: &[i8]| match *pair {
        [x, y] => size
            .point(size.centre().column() + i32::from(x), size.centre().row() - i32::from(y))
            .ok_or(format!("{x},{y} is off the board")),
        _ => Err("the last offset has no partner".into()),
    };
    numbers.chunks(2).map(point).collect()
}
