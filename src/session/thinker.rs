//! Does the session's jobs in the background.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::worker::Worker;
use super::{Command, Computer, Question};
use crate::coach::{Coach, Exercise, Judgement, Ruling, Step, Win};
use crate::engine::{self, Analysis, Cancel, Engine, Limits};
use crate::game::{Action, ByStone, Point, Position, Stone};
use crate::protocol::{Failure, Log};
use crate::store::Player;

/// A quicker reply would land before the player has looked up from their own stone.
const LEAST_DELAY: Duration = Duration::from_millis(450);
const CANCEL_POLL: Duration = Duration::from_millis(5);
const ANALYSIS_LINES: usize = 4;
/// After this long on one position, the analysis rests.
const ANALYSIS_TIME: Duration = Duration::from_secs(120);
/// The first few iterations would only flicker.
const FIRST_ANALYSIS_DEPTH: u32 = 5;
const FIND_WIN_NODES: u64 = 3_000_000;

/// Work for a thinker. It names its position, so a late finding can be told from a current one.
#[derive(Clone, Debug, PartialEq)]
pub enum Job {
    Move(Question),
    Analyse(Position, Player),
    FindWin(Position),
    /// Whether a move on this point lets a forced win through.
    Check(Position, Point),
    Review(Arc<[Step]>),
    /// Rules on a try at an exercise.
    Rule(Exercise, Position, Point),
}

#[derive(Clone, Debug)]
pub enum Finding {
    Move(Result<Action, Failure>),
    Analysis(Analysis),
    NoAnalysis(Failure),
    Win(Option<Win>),
    Judgement(usize, Judgement),
    Ruling(Ruling),
}

/// Each is made when it is first needed.
#[derive(Default)]
struct Tools {
    computers: ByStone<Computer>,
    coach: Option<Coach>,
    analyser: Option<Engine>,
}

#[derive(Default)]
pub struct Thinker {
    worker: Worker<Tools>,
    job: Option<Job>,
    /// The outside engines that may be running.
    engines: ByStone<Option<Player>>,
    log: Log,
}

impl Thinker {
    pub fn new(log: &Log) -> Self {
        Self { log: log.clone(), ..Self::default() }
    }

    /// Names whom the coming jobs are for. An outside engine does not outlast its seat.
    pub fn seat(&mut self, players: ByStone<Option<Player>>) {
        let engines = ByStone::from_fn(|stone| {
            players[stone].clone().filter(|player| matches!(player, Player::Outside(_)))
        });
        let old = std::mem::replace(&mut self.engines, engines);
        if old != self.engines && old != ByStone::default() {
            self.job = None;
            self.worker.start(|tools, _| {
                Stone::BOTH
                    .into_iter()
                    .for_each(|stone| tools.computers[stone].end_outside_engine())
            });
        }
    }

    /// Works on `wanted` from now on, and gives up any other job.
    pub fn follow(
        &mut self,
        wanted: Option<Job>,
        seed: u64,
        send: impl Fn(Command) + Send + 'static,
    ) {
        if wanted == self.job {
            return;
        }
        self.job.clone_from(&wanted);
        let Some(job) = wanted.map(Arc::new) else { return self.worker.stop() };
        let log = self.log.clone();
        self.worker.start(move |tools, cancel| {
            Stone::BOTH.into_iter().for_each(|stone| tools.computers[stone].log = log.clone());
            tools.work(&job, seed, cancel, &|finding| {
                if !cancel.is_cancelled() {
                    send(Command::Found(job.clone(), finding));
                }
            });
        });
    }
}

impl Tools {
    fn work(&mut self, job: &Job, seed: u64, cancel: &Cancel, report: &dyn Fn(Finding)) {
        let start = Instant::now();
        let least_delay = if let Job::Move(question) = job {
            LEAST_DELAY.min(question.time)
        } else {
            LEAST_DELAY
        };
        let unhurried = |finding| {
            while start.elapsed() < least_delay && !cancel.is_cancelled() {
                std::thread::sleep(CANCEL_POLL);
            }
            report(finding);
        };
        match job {
            Job::Move(question) => unhurried(Finding::Move(
                self.computers[question.position.to_move()].choose(question, seed, cancel),
            )),
            Job::Analyse(position, Player::Outside(program)) => {
                let show = |analysis: &Analysis| report(Finding::Analysis(analysis.clone()));
                let ended = self.computers.black.with_client(program, |client| {
                    client.analyse(position, ANALYSIS_LINES, ANALYSIS_TIME, cancel, &show)
                });
                ended.err().map(Finding::NoAnalysis).into_iter().for_each(report);
            }
            Job::Analyse(position, _) => self.analyse(position, cancel, report),
            Job::FindWin(position) => {
                report(Finding::Win(self.coach(cancel).find_any_win(position, FIND_WIN_NODES)))
            }
            Job::Check(position, point) => {
                report(Finding::Win(self.coach(cancel).warning(position, *point)))
            }
            Job::Review(steps) => self
                .coach(cancel)
                .review(steps, |index, judgement| report(Finding::Judgement(index, judgement))),
            Job::Rule(exercise, position, point) => {
                unhurried(Finding::Ruling(self.coach(cancel).rule_on(exercise, position, *point)))
            }
        }
    }

    fn coach(&mut self, cancel: &Cancel) -> &mut Coach {
        let coach = self.coach.get_or_insert_default();
        coach.obey(cancel);
        coach
    }

    fn analyse(&mut self, position: &Position, cancel: &Cancel, report: &dyn Fn(Finding)) {
        let engine = self.analyser.get_or_insert_default();
        // One core is left for the window.
        engine.set_threads(engine::all_cores() - 1);
        let last = engine.analyze(
            position,
            ANALYSIS_LINES,
            &Limits::time(ANALYSIS_TIME).cancelled_by(cancel),
            |so_far| {
                if so_far.depth >= FIRST_ANALYSIS_DEPTH {
                    report(Finding::Analysis(so_far.clone()));
                }
            },
        );
        report(Finding::Analysis(last));
    }
}
