//! A fit on its own, judged on games that it has not seen.

use std::io;
use std::path::PathBuf;

use super::fit::{self, FIRST_RATE, LATER_RATE, Learner};
use super::games;
use super::{random_for, weights, write};
use crate::engine::network::BUILT_IN;

#[derive(clap::Args)]
pub struct Options {
    /// Files of games to learn from
    #[arg(required = true)]
    games: Vec<PathBuf>,
    /// Where the network goes. Only a network is replaced
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// A file of other games, to measure the loss on
    #[arg(long, value_name = "FILE")]
    held_out: PathBuf,
    /// The network to begin with, in place of the built-in one
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// Begin with a random network. The loss before is still the built-in one's
    #[arg(long, conflicts_with = "from")]
    fresh: bool,
    /// The largest step [default: 0.003, or 0.008 with --fresh]. A few games need smaller ones
    #[arg(long, value_name = "STEP", value_parser = rate)]
    rate: Option<f32>,
    /// Passes over the games
    #[arg(long, value_name = "N", default_value_t = 1)]
    epochs: usize,
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
}

fn rate(text: &str) -> Result<f32, &'static str> {
    let rate = text.parse().ok().filter(|&rate| rate > 0.0 && rate <= 1.0);
    rate.ok_or("it must be a number above 0, and at most 1")
}

impl Options {
    pub fn run(&self, report: impl FnMut(String)) -> io::Result<String> {
        if self.out.exists() {
            weights::load(&self.out)?;
        }
        let base = self.from.as_deref().map_or(Ok(&BUILT_IN), weights::load)?;
        let (mut games, held_out) = (games::gather(&self.games)?, games::gather([&self.held_out])?);
        if games.is_empty() || held_out.is_empty() {
            return Err(io::Error::other("a fit needs games to learn from, and games held out"));
        }
        let mut random = random_for(&[self.seed]);
        let rate = self.rate.unwrap_or(if self.fresh { FIRST_RATE } else { LATER_RATE });
        let mut learner = Learner::new((!self.fresh).then_some(base), rate, &mut random);
        let network = learner.fit(&mut games, self.epochs, &mut random, report);
        write(&self.out, bytemuck::bytes_of(network))?;
        let [before, after] = [base, network].map(|network| fit::loss(network, &held_out));
        Ok(format!("held out, before: {before}\nheld out, after: {after}"))
    }
}
