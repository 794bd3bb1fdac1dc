//! Play, Learn and Study, and the ways between them.

use super::command::{Place, Switch};
use super::event::Event;
use super::learn::{Plan, Source};
use super::mode::{Held, Mode};
use super::state::Session;
use super::study::Subject;
use super::switch::{Fate, moved};
use crate::record::own;

impl Session {
    pub fn place(&self) -> Place {
        match &self.mode {
            Mode::SetUp(_) | Mode::Play(_) => Place::Play,
            Mode::Study(_) => Place::Study,
            Mode::Learn(practice, _) if matches!(practice.source, Source::Review(_)) => {
                Place::Study
            }
            Mode::Learn(..) => Place::Learn,
        }
    }

    pub(super) fn enter(&mut self, place: Place) -> Vec<Event> {
        self.end_practice();
        match place {
            _ if place == self.place() => vec![Event::Coached],
            Place::Learn => match self.shelf.practice.take() {
                Some(practice) => self.practise(Some(*practice)),
                None => self.learn(Plan::Course),
            },
            Place::Play => self.back_to_play(),
            Place::Study => match self.shelf.study.take() {
                Some(study) => self.resume(Held::Study(study)),
                None => self.begin_studying(),
            },
        }
    }

    /// A look at Study must not mark a game as helped, so one that is under way only waits.
    fn begin_studying(&mut self) -> Vec<Event> {
        let line = self.line();
        let is_reviewed =
            line.history().iter().any(|it| own::review(line.game(), it.node).is_some());
        if self.mode.play().is_some_and(|play| play.game.is_open_to_help()) {
            self.leave(Fate::Suspended);
        } else if is_reviewed {
            return self.switch(Switch::Review);
        }
        self.switch(Switch::Study)
    }

    /// The unfinished match, or else the study, that waits for the board.
    pub(super) fn way_back(&self) -> Option<Place> {
        let is_suspended = self.shelf.game.as_ref().is_some_and(|game| !game.is_over());
        let match_waits = match &self.mode {
            Mode::Learn(..) => return None,
            Mode::Play(_) => false,
            Mode::SetUp(_) | Mode::Study(_) => {
                is_suspended || self.studied_match_is_over() == Some(false)
            }
        };
        match_waits.then_some(Place::Play).or(self.shelf.study.as_ref().map(|_| Place::Study))
    }

    pub(super) fn go_back(&mut self) -> Vec<Event> {
        match self.way_back() {
            Some(Place::Play) => self.back_to_play(),
            Some(Place::Study) => {
                self.shelf.study.take().map(|it| self.resume(Held::Study(it))).unwrap_or_default()
            }
            Some(Place::Learn) | None => Vec::new(),
        }
    }

    /// `None` unless the study is of a match that was on the board.
    pub fn studied_match_is_over(&self) -> Option<bool> {
        match &self.mode.study()?.subject {
            Subject::Match(game) => Some(game.is_over()),
            Subject::Record(_) => None,
        }
    }

    /// To the match that is studied or suspended, or else to the set-up.
    fn back_to_play(&mut self) -> Vec<Event> {
        if self.studied_match_is_over().is_some() {
            return self.continue_studied();
        }
        match self.shelf.game.take() {
            Some(game) => self.resume(Held::Match(game)),
            None => moved(self.leave(Fate::Suspended)),
        }
    }
}
