//! Commands for maintainers, which make and check the data that the coach ships with. Scripts should not rely on them.

use std::io::{self, Write};

use super::{Common, Done, progress};
use crate::coach::{self, Coach, Puzzle, Standing};
use crate::engine::{Curve, Engine, Limits, Rating, balanced_opening};
use crate::game::{BoardSize, ByStone, Stone, Winner};

const CALIBRATION_NODES: u64 = 5_000;
/// A game this long is heading for a draw, and its positions would swamp the rest.
const CALIBRATION_MOVES: usize = 60;
const PLACING_GAMES: usize = 10;
const BANDS: usize = 5;

#[derive(clap::Args)]
pub struct Options {
    #[arg(long, value_name = "N")]
    games: usize,
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
}

/// Prints `data/puzzles.tsv`: the puzzles that ship and new ones, all rated afresh.
pub fn mine(options: &Options) -> Done {
    let bar = progress(Some(options.games));
    let mut puzzles = coach::mine(options.games, options.seed, |count| {
        bar.inc(1);
        bar.set_message(format!("{count} puzzles"));
    });
    let (mut coach, mut random) = (Coach::default(), fastrand::Rng::with_seed(options.seed));
    for puzzle in progress(Some(puzzles.len())).wrap_iter(puzzles.iter_mut()) {
        puzzle.rating = coach.rate(puzzle, &mut random);
    }
    puzzles.sort_by_key(|puzzle| (puzzle.rating, puzzle.stones.len()));
    let lines: String = puzzles.iter().map(|puzzle| format!("{puzzle}\n")).collect();
    Ok(write!(io::stdout(), "{}\n{lines}", Puzzle::HEADER)?)
}

/// Prints `data/lessons.tsv`.
pub fn mine_lessons(options: &Options) -> Done {
    let bar = progress(Some(options.games));
    let table = coach::mine_lessons(options.games, options.seed, |count| {
        bar.inc(1);
        bar.set_message(format!("{count} lessons"));
    });
    Ok(write!(io::stdout(), "{table}")?)
}

/// Has players of known strength play Match Me as newcomers do: as Black, from the empty board.
pub fn match_me(options: &Options, common: &Common) -> Done {
    let mut random = fastrand::Rng::with_seed(options.seed);
    writeln!(io::stdout(), "player  score after {PLACING_GAMES} games  last rating")?;
    for strength in (700..=2300).step_by(200) {
        let (player, mut standing, mut score) =
            (Rating::near(strength.into()), Standing::default(), 0.0);
        for game in 0..options.games {
            let players = ByStone { black: player, white: standing.opponent() };
            let positions = coach::self_play(common.rule(), &[], |position| {
                players[position.to_move()].choose(position, &Limits::default(), random.u64(..))
            });
            let has_won = positions
                .last()
                .and_then(|last| last.outcome()?.winner())
                .map(|it| it == Stone::Black);
            standing.count(players.white, has_won, String::new());
            score += if game < PLACING_GAMES { 0.0 } else { has_won.map_or(0.5, f64::from) };
        }
        let percent = 100.0 * score / options.games.saturating_sub(PLACING_GAMES).max(1) as f64;
        writeln!(io::stdout(), "{strength:6} {percent:20.0}% {:12}", standing.opponent().number())?;
    }
    Ok(())
}

/// Fits the curve of win rates to self-play, and tests it on a quarter as many other games.
pub fn calibrate(options: &Options, common: &Common) -> Done {
    let mut random = fastrand::Rng::with_seed(options.seed);
    let bar = progress(Some(options.games + options.games / 4));
    let [samples, others] = [options.games, options.games / 4].map(|games| {
        bar.wrap_iter(0..games).flat_map(|_| one_game(common, &mut random)).collect::<Vec<_>>()
    });
    let curve = Curve::fit(common.rule(), &samples);
    let mut report = format!("{curve}; other games then give:\nestimate  result  positions");
    for band in 0..BANDS {
        let all = others.iter().map(|&(value, result)| (curve.win_rate(value), result));
        let inside: Vec<(f64, f64)> =
            all.filter(|(rate, _)| (rate * BANDS as f64) as usize == band).collect();
        let mean = |of: fn(&(f64, f64)) -> f64| {
            100.0 * inside.iter().map(of).sum::<f64>() / inside.len().max(1) as f64
        };
        report += &format!(
            "\n{:7.0}% {:6.0}% {:10}",
            mean(|sample| sample.0),
            mean(|sample| sample.1),
            inside.len()
        );
    }
    Ok(writeln!(io::stdout(), "{report}")?)
}

/// Each value for the side to move, and how the game ended for that side.
fn one_game(common: &Common, random: &mut fastrand::Rng) -> Vec<(i32, f64)> {
    let (mut engine, mut estimates) = (Engine::new(2 << 20), Vec::new());
    let opening =
        balanced_opening(common.rule(), BoardSize::default(), random.usize(2..=5), random);
    let positions = coach::self_play(common.rule(), &opening, |position| {
        let analysis = engine.analyze(position, 1, &Limits::nodes(CALIBRATION_NODES), |_| {});
        if !analysis.lines.first()?.score.is_proved() {
            estimates.push((analysis.value, position.to_move()));
        }
        analysis.best_move()
    });
    let winner = Winner::from(positions.last().and_then(|last| last.outcome()?.winner()));
    let result =
        |side| if winner == Winner::Nobody { 0.5 } else { f64::from(winner == Winner::Side(side)) };
    estimates
        .into_iter()
        .take(CALIBRATION_MOVES)
        .map(|(value, side)| (value, result(side)))
        .collect()
}
