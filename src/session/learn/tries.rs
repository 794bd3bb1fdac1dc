//! A try at an exercise: the click, the ruling, and what it counts for.

use super::plan::Source;
use super::practice::{Clue, Practice, Stage};
use crate::coach::{Explanation, FORK, Goal, Lesson, Progress, Ruling, Topic, Win};
use crate::game::{Action, Move, Point};
use crate::session::command::LearnCommand;
use crate::session::event::{Event, Refusal};
use crate::session::help::Help;

impl Practice {
    pub(super) fn click(&mut self, point: Point, progress: &mut Progress) -> Vec<Event> {
        match self.stage {
            Stage::Judging(_) | Stage::Posing => Vec::new(),
            // No click is dead: it moves on, or starts again.
            Stage::Watching | Stage::Pointless | Stage::Ruled(Ruling::Solved) => {
                self.obey(LearnCommand::Next, progress)
            }
            Stage::Ruled(_) => self.obey(LearnCommand::Retry, progress),
            Stage::Trying => self.try_point(point, progress),
        }
    }

    fn try_point(&mut self, point: Point, progress: &mut Progress) -> Vec<Event> {
        let is_described = self.lesson().is_some_and(|(_, part)| part.accepted.contains(&point));
        let ruling = if is_described { Ruling::Solved } else { Ruling::Missed };
        if self.exercise.goal == Goal::Point {
            // Where a stone is asked for an empty point is no answer, and the other way round.
            let is_stone = |point| self.line.position().board().get(point).is_some();
            if is_stone(point) != is_stone(self.exercise.solution) {
                return vec![Event::Coached];
            }
            self.hint = is_described.then_some(point).or(self.hint);
            return self.conclude(ruling, progress);
        } else if let Err(illegal) = self.line.position().check(Action::Place(point)) {
            return vec![Event::Refused(Refusal::Illegal(illegal))];
        }
        (self.stage, self.clue) = (Stage::Judging(point), self.clue.min(Clue::Idea));
        let mut events = vec![self.place(point)];
        if self.exercise.goal == Goal::Find {
            events.extend(self.conclude(ruling, progress));
        }
        events
    }

    pub(in crate::session) fn ruled(
        &mut self,
        ruling: Ruling,
        why: Option<Win>,
        progress: &mut Progress,
    ) -> Vec<Event> {
        let ruling = self.as_lesson_has_it(ruling);
        if let Ruling::GoOn { reply, hint } = ruling {
            (self.stage, self.hint) = (Stage::Trying, hint);
            return vec![self.place(reply), Event::Coached];
        }
        self.why = why.filter(|_| ruling == Ruling::Solved);
        self.conclude(ruling, progress)
    }

    /// A lesson wants the first move that its text describes, and shows no win that is beyond it.
    fn as_lesson_has_it(&self, ruling: Ruling) -> Ruling {
        let Some((_, part)) = self.lesson() else { return ruling };
        let is_aside = matches!(self.moves()[..], [first] if !part.accepted.contains(&first));
        let is_defence = self.exercise.goal == Goal::Defend;
        // A slower win is no lesson in a plain one.
        let is_plain = part.line.len() <= 3 && !is_defence;
        match ruling {
            Ruling::Solved | Ruling::GoOn { .. } if !is_aside => ruling,
            Ruling::Solved if !is_plain => Ruling::Beside,
            Ruling::GoOn { .. } if !is_plain && !is_defence => Ruling::Beside,
            Ruling::Refuted(ref win) if is_defence && win.moves() <= FORK => ruling,
            Ruling::Solved
            | Ruling::GoOn { .. }
            | Ruling::Refuted(_)
            | Ruling::NoWinFound { .. }
            | Ruling::Worse { .. }
            | Ruling::Missed
            | Ruling::Beside => Ruling::Missed,
        }
    }

    fn conclude(&mut self, ruling: Ruling, progress: &mut Progress) -> Vec<Event> {
        let line = match &ruling {
            Ruling::Refuted(win) => win.line.clone(),
            Ruling::NoWinFound { reply } => vec![*reply],
            Ruling::Worse { line, .. } => line.clone(),
            Ruling::Solved | Ruling::GoOn { .. } | Ruling::Missed | Ruling::Beside => Vec::new(),
        };
        let from = self.line.position().clone();
        self.help = Help::showing(Explanation { topic: Topic::Reply, from, line });
        self.stage = Stage::Ruled(ruling);
        self.count_try(self.is_solved(), progress);
        // The course and the daily puzzle are done once they are solved, however many tries that took.
        match &self.source {
            _ if !self.is_solved() => {}
            &Source::Lesson { index, part } => {
                let lesson = &Lesson::all()[index];
                self.ends_lesson = progress.parts_left(lesson).eq([part]);
                progress.pass(lesson, part);
            }
            Source::Daily(date) => progress.daily.clone_from(date),
            Source::Puzzles(..) | Source::Streak(_) | Source::Set(..) | Source::Review(_) => {}
        }
        vec![Event::Coached]
    }

    fn place(&mut self, point: Point) -> Event {
        let played = Move { stone: self.line.position().to_move(), action: Action::Place(point) };
        self.line.play(played);
        Event::Tried(played)
    }

    pub(super) fn count_try(&mut self, is_clean: bool, progress: &mut Progress) {
        if self.first_try.is_some() {
            return;
        }
        self.first_try = Some(is_clean);
        match self.source {
            Source::Puzzles(..) => progress.record(&self.exercise, is_clean),
            Source::Daily(ref date) => {
                progress.record(&self.exercise, is_clean);
                progress.daily_tried.clone_from(date);
            }
            Source::Streak(length) => {
                progress.record(&self.exercise, is_clean);
                progress.best_streak = progress.best_streak.max(length + u32::from(is_clean));
            }
            // A mistake that is retried straight after its review is still worth meeting again later.
            Source::Lesson { .. } | Source::Set(..) | Source::Review(_) => {}
        }
    }
}
