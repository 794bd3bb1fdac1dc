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
use super::request::{Owner, Request};
use super::{Xy, lines, rule_number};
use crate::engine::Cancel;
use crate::game::{Move, Point, Position};

/// Engines may load large weights before they answer `START`.
const START_TIMEOUT: Duration = Duration::from_secs(10);
/// How late a move may be before the engine counts as hung.
const LATENESS: Duration = Duration::from_secs(4);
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
    pub fn start(program: &Path) -> Result<Self, Failure> {
        let cannot_start = |error: io::Error| Failure::CannotStart(error.kind());
        let program = std::path::absolute(program).map_err(cannot_start)?;
        let mut command = Command::new(&program);
        command.current_dir(program.parent().unwrap_or(Path::new("/"))).process_group(0);
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .map_err(cannot_start)?;
        let (mut input, output) =
            child.stdin.take().zip(child.stdout.take()).ok_or(Failure::Crashed)?;
        let ((requests, unsent), (heard, lines)) =
            (mpsc::channel::<String>(), mpsc::sync_channel(QUEUED_LINES));
        thread::spawn(move || {
            unsent.into_iter().try_for_each(|text| input.write_all(text.as_bytes()))
        });
        thread::spawn(move || lines::read(output).try_for_each(|line| heard.send(line)));
        Ok(Self { child, requests, lines, known: None, threads: 1 })
    }

    /// The engine's move. `history` gives the order in which the stones came.
    pub fn choose(
        &mut self,
        position: &Position,
        history: &[Move],
        time: Duration,
        cancel: &Cancel,
    ) -> Result<Point, Failure> {
        let size = position.size();
        let request = self.catch_up(position, history, cancel)?;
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
        stones.sort_by_key(|&(point, stone)| {
            (history.iter().rposition(|played| played.action.point() == Some(point)), stone)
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
            match self.lines.recv_timeout(CANCEL_POLL).map(|line| Reply::parse(&line)) {
                _ if cancel.is_cancelled() => return Err(Failure::Cancelled),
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
