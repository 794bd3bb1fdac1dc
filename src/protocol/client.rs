//! Runs another Gomocup engine. Nothing that it does can hang us, and it ends when we drop it.

use std::io::{self, Write};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use rustix::process::{Pid, Signal, kill_process_group};

use super::reply::Reply;
use super::report::Report;
use super::request::{Owner, Request};
use super::{Log, Xy, lines, rule_number};
use crate::engine::{Analysis, Cancel};
use crate::game::{ByStone, Move, Point, Position};

/// Engines may load large weights before they answer `START`.
const START_TIMEOUT: Duration = Duration::from_secs(10);
/// How late a move may be before the engine counts as hung.
const LATENESS: Duration = Duration::from_secs(4);
/// How long an engine gets to stop analysing before it is ended instead.
const STOP_TIMEOUT: Duration = Duration::from_millis(300);
const CANCEL_POLL: Duration = Duration::from_millis(10);
/// A flood then blocks the engine, not us.
const QUEUED_LINES: usize = 256;
const MEMORY: u64 = 350 << 20;

/// Why an outside engine gave no move.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Failure {
    #[error("cannot be started: {0}")]
    CannotStart(io::ErrorKind),
    #[error("stopped unexpectedly")]
    Crashed,
    #[error("did not answer in time")]
    Silent,
    #[error("refused: {0}")]
    Refused(String),
    #[error("played {0}, which is taken or off the board")]
    IllegalMove(Xy),
    #[error("reports no evaluations")]
    NoEvaluations,
    #[error("was cancelled")]
    Cancelled,
}

pub struct Client {
    child: Child,
    /// Written on a thread, since an engine that reads nothing would block the pipe.
    requests: mpsc::Sender<String>,
    lines: Receiver<String>,
    /// The position after the engine's last move. From there, one `TURN` brings it up to date.
    known: Option<Position>,
    pub threads: usize,
}

impl Client {
    /// Starts `program` directly, with no shell, in its own folder and process group.
    pub fn start(program: &Path, log: &Log) -> Result<Self, Failure> {
        let cannot_start = |error: io::Error| Failure::CannotStart(error.kind());
        let program = std::path::absolute(program).map_err(cannot_start)?;
        let mut command = Command::new(&program);
        command.current_dir(program.parent().unwrap_or(Path::new("/"))).process_group(0);
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .map_err(cannot_start)?;
        let (mut input, output) =
            child.stdin.take().zip(child.stdout.take()).ok_or(Failure::Crashed)?;
        let ((requests, unsent), (heard, lines)) =
            (mpsc::channel::<String>(), mpsc::sync_channel(QUEUED_LINES));
        let logger = |arrow| {
            let (log, name) = (
                log.clone(),
                program.file_name().unwrap_or_default().to_string_lossy().into_owned(),
            );
            move |text: &String| {
                text.lines().for_each(|line| log.add(&name, arrow, line.trim_end()))
            }
        };
        let (sent, received, complained) = (logger('←'), logger('→'), logger('!'));
        thread::spawn(move || {
            unsent.into_iter().inspect(sent).try_for_each(|text| input.write_all(text.as_bytes()))
        });
        thread::spawn(move || {
            lines::read(output).inspect(received).try_for_each(|line| heard.send(line))
        });
        if let Some(errors) = child.stderr.take() {
            thread::spawn(move || lines::read(errors).for_each(|line| complained(&line)));
        }
        Ok(Self { child, requests, lines, known: None, threads: 1 })
    }

    /// The engine's move. `history` gives the order in which the stones came.
    /// `begun` is called once the engine has started up, and has only to think.
    pub fn choose(
        &mut self,
        position: &Position,
        history: &[Move],
        time: Duration,
        cancel: &Cancel,
        begun: &dyn Fn(),
    ) -> Result<Point, Failure> {
        let size = position.size();
        let request = self.catch_up(position, history, cancel)?;
        begun();
        self.info("timeout_turn", time.as_millis());
        self.info("time_left", i32::MAX);
        self.send(&request);
        let at = self.wait(time + LATENESS, cancel, |reply| match reply {
            Reply::Move(at) => Some((at, false)),
            Reply::Suggest(at) => Some((at, true)),
            _ => None,
        });
        let (at, is_suggestion) = at?;
        let point = at
            .point(size)
            .filter(|&point| position.board().get(point).is_none())
            .ok_or(Failure::IllegalMove(at))?;
        if is_suggestion {
            self.send(&Request::Play(at));
            self.wait(LATENESS, cancel, |reply| (reply == Reply::Move(at)).then_some(()))?;
        }
        let mut after = position.clone();
        self.known = after.play(crate::game::Action::Place(point)).ok().map(|()| after);
        Ok(point)
    }

    /// Reports each iteration of the engine's analysis, until `time` is up or it is cancelled.
    pub fn analyse(
        &mut self,
        position: &Position,
        lines: usize,
        time: Duration,
        cancel: &Cancel,
        report: &dyn Fn(&Analysis),
    ) -> Result<(), Failure> {
        self.known = None;
        let stones = match self.catch_up(position, &[], cancel)? {
            Request::Board(stones) => stones,
            _ => Vec::new(),
        };
        self.info("timeout_turn", time.as_millis());
        self.info("show_detail", 2);
        self.send(&Request::SetBoard(stones));
        self.send(&Request::Best(lines));
        let mut reading = Report::default();
        let mut is_report = |reply: &Reply| matches!(reply, Reply::Text(text) if reading.take(text, position).map(report).is_some());
        let first = self.wait(LATENESS, cancel, |reply| {
            (is_report(&reply) || matches!(reply, Reply::Move(_) | Reply::Unknown(_)))
                .then_some(reply)
        });
        let ended = match first {
            Ok(Reply::Text(_)) => self.wait(time + LATENESS, cancel, |reply| {
                (!is_report(&reply) && matches!(reply, Reply::Move(_))).then_some(())
            }),
            // On an empty board or with a forced move, even an engine that can analyse has nothing to say.
            Ok(Reply::Move(_)) => Ok(()),
            Ok(_) | Err(Failure::Silent | Failure::Refused(_)) => {
                return Err(Failure::NoEvaluations);
            }
            Err(failure) => Err(failure),
        };
        if ended != Err(Failure::Cancelled) {
            return ended;
        }
        self.send(&Request::Stop);
        self.wait(STOP_TIMEOUT, &Cancel::default(), |reply| {
            matches!(reply, Reply::Move(_)).then_some(())
        })
        .map_err(|_| Failure::Cancelled)
    }

    /// The request for a move: `TURN` if the engine has followed the game, or else the whole board.
    fn catch_up(
        &mut self,
        position: &Position,
        history: &[Move],
        cancel: &Cancel,
    ) -> Result<Request, Failure> {
        let size = position.size();
        if let (Some(mut known), Some(&last)) = (self.known.take(), history.last()) {
            known.apply(last);
            if let Some(point) = last.action.point().filter(|_| known == *position) {
                return Ok(Request::Turn(Xy::of(point, size)));
            }
        }
        self.send(&Request::Start(size.lines(), size.lines()));
        self.wait(START_TIMEOUT, cancel, |reply| (reply == Reply::Ok).then_some(()))?;
        self.info("timeout_match", 0);
        self.info("max_memory", MEMORY);
        self.info("thread_num", self.threads);
        self.info("rule", rule_number(position.rule()));
        let mut stones: Vec<_> = position.board().stones().collect();
        // Stones of unknown order take turns, as Renju engines expect.
        let mut counts = ByStone::<usize>::default();
        stones.sort_by_cached_key(|&(point, stone)| {
            counts[stone] += 1;
            (
                history.iter().rposition(|played| played.action.point() == Some(point)),
                counts[stone],
                stone,
            )
        });
        let owner =
            |stone| if stone == position.to_move() { Owner::Engine } else { Owner::Opponent };
        let stones: Vec<_> =
            stones.into_iter().map(|(point, stone)| (Xy::of(point, size), owner(stone))).collect();
        Ok(if stones.is_empty() { Request::Begin } else { Request::Board(stones) })
    }

    fn info(&self, key: &str, value: impl ToString) {
        self.send(&Request::Info(key.into(), value.to_string()));
    }

    fn send(&self, request: &Request) {
        // If the engine has gone, the wait for its answer says so.
        self.requests.send(format!("{request}\n").replace('\n', "\r\n")).ok();
    }

    /// Reads replies until `wanted` takes one. Chatter does not put the deadline off.
    fn wait<T>(
        &mut self,
        timeout: Duration,
        cancel: &Cancel,
        mut wanted: impl FnMut(Reply) -> Option<T>,
    ) -> Result<T, Failure> {
        let start = Instant::now();
        while start.elapsed() < timeout {
            if cancel.is_cancelled() {
                return Err(Failure::Cancelled);
            }
            match self.lines.recv_timeout(CANCEL_POLL).map(|line| Reply::parse(&line)) {
                Ok(Reply::Error(text)) => return Err(Failure::Refused(text)),
                Ok(reply) => {
                    if let Some(answer) = wanted(reply) {
                        return Ok(answer);
                    }
                }
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return Err(Failure::Crashed),
            }
        }
        Err(Failure::Silent)
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        // The child has not been reaped, so its group's id cannot belong to anyone else.
        kill_process_group(Pid::from_child(&self.child), Signal::KILL).ok();
        self.child.wait().ok();
    }
}
