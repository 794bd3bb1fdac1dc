//! Keeps the thinkers and timers doing what the session wants.

use std::time::{Duration, Instant};

use super::Controller;
use crate::game::ByStone;
use crate::session::{Command, Phase};

const DEMO_PACE: Duration = Duration::from_millis(650);

impl Controller {
    /// Sets the background threads and the timer to what the session now wants.
    pub(super) fn think(&mut self) {
        let (table, helper) = (self.session.table(), &self.session.helper);
        self.thinker.seat(ByStone::from_fn(|stone| {
            (table.phase == Phase::Play).then(|| table.seats[stone].player.clone())
        }));
        self.analyser
            .seat(ByStone::from_fn(|_| helper.aids.analysis.then(|| helper.analyst.clone())));
        for (thinker, job) in [
            (&mut self.thinker, self.session.job()),
            (&mut self.analyser, self.session.analysis_job()),
        ] {
            let send = self.outbox.remote();
            thinker.follow(job, fastrand::u64(..), move |finding| send(finding.into()));
        }
        if !self.session.demo().is_some_and(|demo| demo.is_running()) {
            self.demo_timer.take().inspect(|timer| timer.abort());
        } else if self.demo_timer.is_none() {
            let outbox = self.outbox.clone();
            self.demo_timer = Some(glib::spawn_future_local(async move {
                loop {
                    glib::timeout_future(DEMO_PACE).await;
                    outbox.send(Command::Tick);
                }
            }));
        }
    }

    pub(super) fn tell_time(&mut self) {
        let events = self.session.tell_time(Instant::now());
        if !events.is_empty() {
            self.save_game(&events);
            self.unshown.extend(events);
            self.present();
        }
    }

    pub(super) fn wind_clock(&mut self) {
        self.clock_timer.take().inspect(|timer| timer.abort());
        if let Some((_, left)) = self.session.running_clock() {
            let outbox = self.outbox.clone();
            self.clock_timer = Some(glib::spawn_future_local(async move {
                glib::timeout_future(Duration::from_millis(u64::from(left.subsec_millis()) + 2))
                    .await;
                outbox.call(Self::present);
            }));
        }
    }
}
