//! The command line of the window.

use clap::Parser;

use crate::game::{BoardSize, Rule};
use crate::store::{Player, Setup};

/// Gomoku (five in a row). Any of --rule, --size, --black and --white starts a new game at once.
#[derive(Clone, Debug, Default, Parser)]
#[command(name = "wuziqi", version)]
pub struct Options {
    /// freestyle, standard, renju or caro
    #[arg(long)]
    rule: Option<Rule>,
    /// Lines each way, from 5 to 22
    #[arg(long, value_name = "N")]
    size: Option<BoardSize>,
    /// Who plays Black: human
    #[arg(long, value_name = "PLAYER")]
    black: Option<Player>,
    /// Who plays White: human
    #[arg(long, value_name = "PLAYER")]
    white: Option<Player>,
    /// Add this program to your app menu, for use after `cargo install`
    #[arg(long, exclusive = true)]
    pub install_launcher: bool,
    #[arg(long, hide = true)]
    pub probe_sound: bool,
    #[arg(long, hide = true)]
    pub bench_repaint: bool,
    /// Set when a change of language restarts the program from there.
    #[arg(long, hide = true)]
    pub preferences: bool,
}

impl Options {
    /// The game that the flags ask for. What they leave open is as `last` time.
    pub fn new_game(&self, last: &Setup) -> Option<Setup> {
        let is_asked = self.rule.is_some()
            || self.size.is_some()
            || self.black.is_some()
            || self.white.is_some();
        is_asked.then(|| Setup {
            rule: self.rule.unwrap_or(last.rule),
            size: self.size.unwrap_or(last.size),
        })
    }
}
