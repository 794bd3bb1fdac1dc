//! A player that is not a person: one of our levels, or an outside engine.

use std::path::PathBuf;
use std::time::Duration;

use crate::engine::{Cancel, DEFAULT_MEMORY, Engine, Level, Limits};
use crate::game::{Action, Move, Point, Position};
use crate::protocol::{Client, Failure};
use crate::store::Player;

/// A request for a move. It names its position, so a late answer can be told from a current one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    pub position: Position,
    pub history: Vec<Move>,
    pub player: Player,
    /// For the players that are limited by time.
    pub time: Duration,
    pub threads: usize,
}

/// What a computer player keeps between moves.
#[derive(Default)]
pub struct Computer {
    engine: Option<Engine>,
    outside: Option<(PathBuf, Client)>,
}

impl Computer {
    pub fn choose(
        &mut self,
        question: &Question,
        seed: u64,
        cancel: &Cancel,
    ) -> Result<Action, Failure> {
        let position = &question.position;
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
        if level != Level::STRONGEST {
            return level.choose(
                &mut Engine::new(0),
                &question.position,
                &Limits::default().cancelled_by(cancel),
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

    /// An engine that fails or is cancelled is ended, and started afresh for the next move.
    fn outside_move(
        &mut self,
        program: &PathBuf,
        question: &Question,
        cancel: &Cancel,
    ) -> Result<Point, Failure> {
        let running = self.outside.take().filter(|(running, _)| running == program);
        let mut client =
            running.map_or_else(|| Client::start(program), |(_, client)| Ok(client))?;
        client.threads = question.threads;
        let point = client.choose(&question.position, &question.history, question.time, cancel)?;
        self.outside = Some((program.clone(), client));
        Ok(point)
    }
}
