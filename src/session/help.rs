//! Live help: analysis, threats, Find a Win, the learning mode's warning, and lines that play themselves out.

use super::{Event, Finding, Hint, Job, Session};
use crate::coach::{Explanation, Win};
use crate::engine::Analysis;
use crate::game::{Action, Move, Point, Position};
use crate::store::{self, Aids, Phase, Player};

/// A line that is played out on the board without entering the game.
#[derive(Clone, Debug)]
pub struct Demo {
    explanation: Explanation,
    shown: usize,
}

impl Demo {
    /// The position so far, and the moves that made it.
    pub fn view(&self) -> (Position, &[Point]) {
        let (mut position, moves) =
            (self.explanation.from.clone(), &self.explanation.line[..self.shown]);
        moves.iter().for_each(|&point| {
            position.apply(Move { stone: position.to_move(), action: Action::Place(point) })
        });
        (position, moves)
    }

    pub fn is_running(&self) -> bool {
        self.shown < self.explanation.line.len()
    }
}

#[derive(Default)]
pub struct Helper {
    pub aids: Aids,
    /// Who analyses: an outside engine, or else our own.
    pub analyst: Player,
    /// Nobody can see the window, so analysing would be a waste.
    pub is_hidden: bool,
    pub(super) demo: Option<Demo>,
    /// A search for a win, or a check of the last move, that is under way.
    pub(super) task: Option<Job>,
    analysis: Option<(Position, Analysis)>,
}

impl Session {
    pub fn demo(&self) -> Option<&Demo> {
        self.helper.demo.as_ref()
    }

    pub fn is_finding_a_win(&self) -> bool {
        matches!(self.helper.task, Some(Job::FindWin(_)))
    }

    /// Whether aids apply: not before a game, while setting up, or in an exercise.
    pub fn takes_aids(&self) -> bool {
        self.table.phase != Phase::SetUp
            && self.practice.is_none()
            && self.editor.tool.is_none()
            && !self.is_covered()
    }

    /// The live analysis of the position on the board, as far as it has come.
    pub fn analysis(&self) -> Option<&Analysis> {
        let (position, analysis) = self.helper.analysis.as_ref()?;
        (self.helper.aids.analysis && self.takes_aids() && position == self.table.position())
            .then_some(analysis)
    }

    /// What the foreground thinker should be doing.
    pub fn job(&self) -> Option<Job> {
        if let Some(practice) = &self.practice {
            return practice.job();
        }
        let review = || {
            self.review
                .as_ref()
                .filter(|review| !review.is_done())
                .map(|review| Job::Review(review.steps.clone()))
        };
        self.helper.task.clone().or_else(|| self.question().map(Job::Move)).or_else(review)
    }

    /// The analysis gives way to everything else.
    pub fn analysis_job(&self) -> Option<Job> {
        let is_wanted = self.helper.aids.analysis
            && !self.helper.is_hidden
            && self.takes_aids()
            && self.job().is_none();
        Some(self.table.position())
            .filter(|position| is_wanted && position.outcome().is_none())
            .map(|position| Job::Analyse(position.clone(), self.helper.analyst.clone()))
    }

    /// Takes a thinker's finding, unless the session has moved on since it was asked for.
    pub(super) fn found(&mut self, job: &Job, finding: Finding) -> Vec<Event> {
        if self.job().as_ref() != Some(job) && self.analysis_job().as_ref() != Some(job) {
            return Vec::new();
        }
        match (job, finding) {
            (Job::Move(question), Finding::Move(chosen)) => self.answer(question, chosen),
            (Job::Analyse(_, analyst), Finding::NoAnalysis(failure)) => {
                vec![Event::Failed(analyst.clone(), None, failure)]
            }
            (Job::Analyse(position, _), Finding::Analysis(analysis)) => {
                self.helper.analysis = Some((position.clone(), analysis));
                Vec::new()
            }
            (Job::FindWin(position), Finding::Win(win)) => self.found_win(position, win),
            (Job::Check(..), Finding::Win(win)) => {
                self.helper.task = None;
                self.is_paused |= win.is_some();
                win.map(Event::Warned).into_iter().collect()
            }
            (_, Finding::Judgement(index, judgement)) => self.judged(index, judgement),
            (_, Finding::Ruling(ruling)) => self.ruled(ruling),
            _ => Vec::new(),
        }
    }

    fn found_win(&mut self, position: &Position, win: Option<Win>) -> Vec<Event> {
        self.helper.task = None;
        if let Some(win) = &win {
            self.demonstrate(Explanation { from: position.clone(), line: win.line.clone() });
        }
        vec![Event::WinSought(win)]
    }

    pub(super) fn demonstrate(&mut self, explanation: Explanation) {
        self.helper.demo = (!explanation.line.is_empty()).then_some(Demo { explanation, shown: 0 });
    }

    pub(super) fn advance_demo(&mut self) -> Vec<Event> {
        let Some(demo) = self.helper.demo.as_mut().filter(|demo| demo.is_running()) else {
            return Vec::new();
        };
        let (stone, point) = (demo.view().0.to_move(), demo.explanation.line[demo.shown]);
        demo.shown += 1;
        vec![Event::Shown(Move { stone, action: Action::Place(point) })]
    }

    /// Marks an unfinished game as helped once any aid bears on it.
    pub(super) fn note_help(&mut self) -> Option<Event> {
        let is_helped = self.helper.aids.any()
            || self.hint != Hint::None
            || self.is_finding_a_win()
            || self.review.is_some();
        (is_helped && !store::is_helped(self.table.game()) && self.is_still_open()).then(|| {
            self.table.edit(|game, cursor| {
                store::set_helped(game);
                cursor
            });
            Event::Helped
        })
    }

    /// Whether a person can still play the game on, which they can from a study too.
    fn is_still_open(&self) -> bool {
        match self.table.phase {
            _ if self.practice.is_some() => false,
            Phase::SetUp => false,
            Phase::Play => self.table.has_human() && self.table.result().is_none(),
            Phase::Study => {
                self.can_continue()
                    && store::players_of(self.table.game())
                        .is_some_and(|players| players.black.is_human() || players.white.is_human())
            }
        }
    }
}
