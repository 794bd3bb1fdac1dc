//! A player that is not a person: one of our levels, or an outside engine.

use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::engine::{Cancel, DEFAULT_MEMORY, Engine, Level, Limits, Opener};
use crate::game::{Action, Move, Opening, Point, Position};
use crate::protocol::{Client, Failure, Log};
use crate::store::Player;

/// A request for a move. It names its position, so a late answer can be told from a current one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    pub position: Position,
    pub history: Vec<Move>,
    pub opening: Opening,
    pub player: Player,
    /// For the players that are limited by time.
    pub time: Duration,
    /// A clock is running, so `time` binds every level.
    pub is_clocked: bool,
    pub threads: usize,
}

/// What a computer player keeps between moves.
#[derive(Default)]
pub struct Computer {
    engine: Option<Engine>,
    outside: Option<(PathBuf, Client)>,
    pub log: Log,
}

impl Computer {
    pub fn choose(
        &mut self,
        question: &Question,
        seed: u64,
        cancel: &Cancel,
    ) -> Result<Action, Failure> {
        let position = &question.position;
        // The protocol has no words for most opening rules, so we take those steps for outside engines too.
        if !question.opening.is_finished() {
            let limits = Limits {
                time: (question.is_clocked || question.player.is_timed()).then_some(question.time),
                ..Limits::default()
            };
            return Ok(Opener::new(&limits.cancelled_by(cancel), seed)
                .choose(&question.opening, position)
                .unwrap_or(Action::Resign));
        }
        let point = match &question.player {
            Player::Human => None,
            Player::Level(level) => self.own_move(*level, question, seed, cancel),
            Player::Outside(program) => {
                return self.outside_move(program, question, cancel).map(Action::Place);
            }
        };
        // With only fouls left, passing is better.
        let legal = [point.map(Action::Place), Some(Action::Pass)]
            .into_iter()
            .flatten()
            .find(|&action| position.check(action).is_ok());
        Ok(legal.unwrap_or(Action::Resign))
    }

    fn own_move(
        &mut self,
        level: Level,
        question: &Question,
        seed: u64,
        cancel: &Cancel,
    ) -> Option<Point> {
        self.outside = None;
        if level != Level::STRONGEST {
            let limits =
                Limits { time: question.is_clocked.then_some(question.time), ..Limits::default() };
            return level.choose(
                &mut Engine::new(0),
                &question.position,
                &limits.cancelled_by(cancel),
                seed,
            );
        }
        let engine = self.engine.get_or_insert_with(|| Engine::new(DEFAULT_MEMORY));
        engine.set_threads(question.threads);
        level.choose(
            engine,
            &question.position,
            &Limits::time(question.time).cancelled_by(cancel),
            seed,
        )
    }

    fn outside_move(
        &mut self,
        program: &Path,
        question: &Question,
        cancel: &Cancel,
    ) -> Result<Point, Failure> {
        self.with_client(program, |client| {
            client.threads = question.threads;
            client.choose(&question.position, &question.history, question.time, cancel)
        })
    }

    pub(super) fn end_outside_engine(&mut self) {
        self.outside = None;
    }

    /// An engine that fails or is cancelled is ended, and started afresh the next time.
    pub(super) fn with_client<T>(
        &mut self,
        program: &Path,
        ask: impl FnOnce(&mut Client) -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        let running = self.outside.take().filter(|(running, _)| running == program);
        let mut client =
            running.map_or_else(|| Client::start(program, &self.log), |(_, client)| Ok(client))?;
        let answer = ask(&mut client)?;
        self.outside = Some((program.into(), client));
        Ok(answer)
    }
}
