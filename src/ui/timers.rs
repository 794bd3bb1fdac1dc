//! Wakes the controller when the session has something to do at a later time.

use std::time::Duration;

use super::message::{Message, Outbox};
use crate::session::{Command, Demo, FileCommand, Session};

/// Long enough to read a stone's caption.
const DEMO_PACE: Duration = Duration::from_millis(1100);
const RETRY_PACE: Duration = Duration::from_secs(2);
/// A file that takes longer than this to open gets a toast with a way to cancel.
const PATIENCE: Duration = Duration::from_millis(300);

/// It stops when it is dropped.
pub struct Timer(glib::JoinHandle<()>);

impl Timer {
    pub fn once(delay: Duration, outbox: &Outbox, message: Message) -> Self {
        let outbox = outbox.clone();
        Self(glib::spawn_future_local(async move {
            glib::timeout_future(delay).await;
            outbox.send(message);
        }))
    }

    fn every(pace: Duration, outbox: &Outbox, command: Command) -> Self {
        let outbox = outbox.clone();
        Self(glib::spawn_future_local(async move {
            loop {
                glib::timeout_future(pace).await;
                outbox.send(command.clone());
            }
        }))
    }
}

impl Drop for Timer {
    fn drop(&mut self) {
        self.0.abort();
    }
}

/// With nothing to wait for there is no timer, so an idle window uses no CPU.
pub struct Timers {
    outbox: Outbox,
    clock: Option<Timer>,
    demo: Option<Timer>,
    retry: Option<Timer>,
    patience: Option<Timer>,
}

impl Timers {
    pub fn new(outbox: &Outbox) -> Self {
        Self { outbox: outbox.clone(), clock: None, demo: None, retry: None, patience: None }
    }

    pub fn follow(&mut self, session: &Session) {
        let outbox = &self.outbox;
        let next_second =
            |left: Duration| Duration::from_millis(u64::from(left.subsec_millis()) + 2);
        self.clock = session
            .running_clock()
            .map(|left| Timer::once(next_second(left), outbox, Message::Redraw));
        run_while(
            &mut self.demo,
            session.mode().help().demo().is_some_and(Demo::is_running),
            || Timer::every(DEMO_PACE, outbox, Command::Tick),
        );
        run_while(&mut self.retry, session.wants_retry(), || {
            Timer::every(RETRY_PACE, outbox, FileCommand::Retry.into())
        });
        run_while(&mut self.patience, session.opening().is_some(), || {
            Timer::once(PATIENCE, outbox, Message::StillOpening)
        });
    }
}

fn run_while(timer: &mut Option<Timer>, is_wanted: bool, start: impl FnOnce() -> Timer) {
    *timer = is_wanted.then(|| timer.take().unwrap_or_else(start));
}
