//! `pbrain-wuziqi`: one thread listens, so that `YXSTOP` and `END` are heard during a search.

use std::io::{self, Write};
use std::process::ExitCode;
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

use clap::Parser;

use super::brain::{Arrival, Brain, Heard};
use super::lines;
use super::reply::Reply;
use super::request::{BadRequest, Request};
use super::yixin::Extension;
use crate::engine::Cancel;

/// A script that pipes in a position and ends at once still gets a considered move.
const GRACE_AT_END: Duration = Duration::from_millis(400);

/// The Wuziqi engine. It speaks the Gomocup protocol, with the Yixin extensions, on standard input and output.
#[derive(Parser)]
#[command(name = "pbrain-wuziqi", version)]
pub struct Options {}

/// The whole of the `pbrain-wuziqi` program.
pub fn run() -> ExitCode {
    Options::parse();
    let (sender, requests) = mpsc::channel();
    thread::spawn(move || listen(sender));
    let mut brain = Brain::new(say);
    for (request, arrival) in requests {
        match request {
            Ok(request) => brain.handle(request, &arrival),
            Err(BadRequest::Unknown(word)) => {
                say(Reply::Unknown(format!("{} is not a command", shortened(&word))))
            }
            Err(BadRequest::Malformed(line)) => {
                say(Reply::Error(format!("cannot read {}", shortened(&line))))
            }
        }
    }
    ExitCode::SUCCESS
}

fn listen(sender: mpsc::Sender<(Result<Heard, BadRequest>, Arrival)>) {
    let (mut lines, mut stop) = (lines::read(io::stdin()), Cancel::default());
    while let Some(request) =
        hear(&mut lines).filter(|request| *request != Ok(Heard::Request(Request::End)))
    {
        if request == Ok(Heard::Request(Request::Stop)) {
            std::mem::take(&mut stop).cancel();
        } else if sender
            .send((request, Arrival { at: Instant::now(), stop: stop.clone() }))
            .is_err()
        {
            return;
        }
    }
    drop(sender);
    thread::sleep(GRACE_AT_END);
    stop.cancel();
}

fn hear(lines: &mut impl Iterator<Item = String>) -> Option<Result<Heard, BadRequest>> {
    let line = lines.next()?;
    Some(match Request::read(&line, lines)? {
        Err(BadRequest::Unknown(word)) if word.starts_with("YX") => {
            Extension::read(&line, lines)?.map(Heard::Extension)
        }
        request => request.map(Heard::Request),
    })
}

/// With nobody listening, there is no reason to go on.
fn say(reply: Reply) {
    if writeln!(io::stdout(), "{reply}").is_err() {
        std::process::exit(0);
    }
}

fn shortened(text: &str) -> String {
    format!("{:?}", text.chars().take(40).collect::<String>())
}
