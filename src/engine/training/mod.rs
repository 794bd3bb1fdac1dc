//! `wuziqi-train`, which makes the network and tunes the search by self-play.
//!
//! `docs/training.md` has the method.

mod duel;
mod factors;
mod fit;
mod floats;
mod games;
mod model;
mod optimiser;
mod play;
mod refit;
mod rounds;
mod rows;
mod samples;
#[cfg(test)]
mod tests;
mod tuner;
mod weights;

use std::io::{self, ErrorKind};
use std::path::Path;
use std::process::ExitCode;

use clap::Parser;

/// Train the engine's network and tune its search, by self-play.
#[derive(Parser)]
#[command(name = "wuziqi-train")]
enum Command {
    /// Play, fit and test in rounds. The same command resumes a stopped run
    Run(rounds::Plan),
    /// Fit a network to files of games, and give its loss on others
    Fit(refit::Options),
    /// Test a network or knobs against others
    Duel(duel::Options),
}

/// The whole of the `wuziqi-train` program.
#[cfg_attr(not(feature = "train"), allow(dead_code))]
pub fn run() -> ExitCode {
    let done = match Command::parse() {
        Command::Run(plan) => plan.run(|news| eprintln!("{news}")),
        Command::Fit(options) => {
            options.run(|news| eprintln!("{news}")).map(|losses| println!("{losses}"))
        }
        Command::Duel(options) => options.run().map(|result| println!("{result}")),
    };
    done.map_or_else(
        |error| {
            eprintln!("wuziqi-train: {error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

/// Puts a file's name before the cause of an error.
fn about(path: &Path) -> impl Fn(io::Error) -> io::Error {
    move |cause| io::Error::new(cause.kind(), format!("{}: {cause}", path.display()))
}

/// A file's text, if there is such a file.
fn read(path: &Path) -> io::Result<Option<String>> {
    match std::fs::read(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        bytes => Ok(Some(encoding_rs::UTF_8.decode(&bytes.map_err(about(path))?).0.into())),
    }
}

/// Replaces a file in one step, so that a stopped run leaves it whole.
fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let unfinished = path.with_extension("part");
    std::fs::write(&unfinished, bytes)
        .and_then(|()| std::fs::rename(&unfinished, path))
        .map_err(about(path))
}

/// Random numbers that depend only on what they are for, so that threads and stops change nothing.
fn random_for(purpose: &[u64]) -> fastrand::Rng {
    let mix = |seed: u64, &part: &u64| fastrand::Rng::with_seed(seed ^ part).u64(..);
    fastrand::Rng::with_seed(purpose.iter().fold(0, mix))
}
