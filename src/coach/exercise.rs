//! A position to solve, and the judging of a try. The solver judges: no line is stored.

use serde::{Deserialize, Serialize};

use super::grade::WINNING;
use super::review::FORK;
use super::threats::{answers, blocks};
use super::{Coach, Judgement, Step, Theme, Win, legal_points, passed, tactic};
use crate::engine::{Limits, Mode, Query, Score, Verdict};
use crate::game::{Point, Position};

/// The solver's work to prove or refute one reply.
const NODES: u64 = 300_000;
const POSING_NODES: u64 = 2_000_000;
const LIKELY_DEFENCES: usize = 6;
const NATURAL_NODES: u64 = 2_000;
/// A try this close to the best move's win rate is about as good.
const TOLERANCE: f64 = 0.08;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Goal {
    /// Play a forced win out to the five.
    Win,
    /// Leave the opponent no VCF or VCT.
    Defend,
    /// Leave the opponent no win in this many moves or fewer. A longer one may be past stopping.
    Survive(u32),
    /// Find a move about as good as the best, which had this win rate.
    Improve(f64),
    /// Play a move of the kind that a lesson describes.
    Find,
    /// Point at what a lesson asks for, and place no stone.
    Point,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Exercise {
    pub position: Position,
    pub goal: Goal,
    /// One right first move, for the last hint.
    pub solution: Point,
    pub theme: Option<Theme>,
}

impl Exercise {
    /// A second go at a mistake.
    pub fn from_mistake(step: &Step, judgement: &Judgement) -> Option<Self> {
        judgement.reason.as_ref()?;
        let defence = judgement.defence_to_learn();
        let is_defence = defence.is_some() || judgement.was_lost();
        let (goal, solution) = match judgement.allowed().map(Win::moves) {
            Some(moves) if is_defence || moves <= FORK && judgement.missed().is_none() => {
                (Goal::Survive(moves), defence.map(|it| it.point).or(judgement.best)?)
            }
            _ => (Goal::Improve(judgement.best_score.win_rate()), judgement.best?),
        };
        Some(Self { position: step.before.clone(), goal, solution, theme: None })
    }
}

/// What a try came to.
#[derive(Clone, Debug, PartialEq)]
pub enum Ruling {
    Solved,
    /// Right so far. This is the toughest reply, and then a good move for a hint.
    GoOn {
        reply: Point,
        hint: Option<Point>,
    },
    /// The opponent now wins by force.
    Refuted(Win),
    /// After this reply the solver proves nothing, which does not make the try wrong.
    NoWinFound {
        reply: Point,
    },
    /// It is not what the lesson asks for.
    Missed,
    /// It works, but is not what the lesson is about.
    Beside,
    /// The try has this win rate, and this is the play expected after it.
    Worse {
        rate: f64,
        line: Vec<Point>,
    },
}

impl Coach {
    /// Rules on a legal move at `point`. `position` is the exercise's own, or a later one on the way.
    pub fn rule_on(&mut self, exercise: &Exercise, position: &Position, point: Point) -> Ruling {
        let next = position.after(point);
        match exercise.goal {
            _ if next.outcome().is_some() => Ruling::Solved,
            Goal::Win => self.rule_on_attack(&next),
            Goal::Defend => self.rule_on_defence(&next, None),
            Goal::Improve(_) | Goal::Survive(_) if point == exercise.solution => Ruling::Solved,
            Goal::Survive(moves) => self.rule_on_defence(&next, Some(moves)),
            Goal::Find | Goal::Point => Ruling::Missed,
            Goal::Improve(best_rate) => self.rule_on_move(&next, best_rate),
        }
    }

    /// The win that an exercise is about: the solver's own, or the one to be stopped.
    pub fn point_of(&mut self, exercise: &Exercise) -> Option<Win> {
        match exercise.goal {
            Goal::Win => self.find_win(&exercise.position, tactic::NODES),
            Goal::Defend | Goal::Survive(_) => {
                self.find_win(&passed(&exercise.position), tactic::NODES)
            }
            Goal::Improve(_) | Goal::Find | Goal::Point => None,
        }
    }

    /// What there is to do in a position from someone's collection: win, defend, or else play well.
    pub fn pose(&mut self, position: &Position) -> Option<Exercise> {
        let posed =
            |goal, solution| Exercise { position: position.clone(), goal, solution, theme: None };
        if let Some(win) = self.find_win(position, POSING_NODES) {
            return Some(posed(Goal::Win, win.line[0]));
        }
        let best = self.best_line(position, None)?;
        let is_threatened = self.find_win(&passed(position), tactic::NODES).is_some();
        let defends = is_threatened && self.works(Goal::Defend, position, best.moves[0]);
        let is_lost = matches!(best.score, Score::LossIn(_));
        let goal = if defends { Goal::Defend } else { Goal::Improve(best.score.win_rate()) };
        (defends || !is_lost).then(|| posed(goal, best.moves[0]))
    }

    /// The win that the move at `point` let through, if another move would have stopped it.
    pub fn warning(&mut self, position: &Position, point: Point) -> Option<Win> {
        let win = self.find_win(&position.after(point), tactic::NODES)?;
        // A three or a four that could be blocked is worth a warning, whatever comes later.
        if win.moves() < FORK && !answers(position).is_empty() {
            return Some(win);
        }
        let other = self.best_line(position, Some(point))?;
        (!matches!(other.score, Score::LossIn(_))).then_some(win)
    }

    /// `position` has the defender to move. The attack is right if every reply loses.
    fn rule_on_attack(&mut self, position: &Position) -> Ruling {
        if let Some(win) = self.find_win(position, tactic::NODES) {
            return Ruling::Refuted(win);
        }
        let (mut replies, blocks) = (legal_points(position), blocks(position));
        if !blocks.is_empty() && blocks.iter().all(|block| !replies.contains(block)) {
            return Ruling::Solved;
        }
        // The engine's own choice goes first, so that it is played when all are equal.
        let natural = self
            .engine
            .search(position, &Query::PLAY, &self.within(NATURAL_NODES), |_| {})
            .best_move();
        replies.sort_by_key(|reply| (!blocks.contains(reply), Some(*reply) != natural));
        let mut toughest: Option<(Point, Vec<Point>)> = None;
        for reply in replies {
            let longest = toughest.as_ref().map(|(_, line)| line.len());
            match self.longer_win(&position.after(reply), longest) {
                Ok(line) => toughest = line.map(|line| (reply, line)).or(toughest),
                Err(()) => return Ruling::NoWinFound { reply },
            }
        }
        toughest.map_or(Ruling::Solved, |(reply, line)| Ruling::GoOn { reply, hint: Some(line[0]) })
    }

    /// The shortest win, unless it is no longer than `plies`. An error if there is none to be found.
    fn longer_win(
        &mut self,
        position: &Position,
        plies: Option<usize>,
    ) -> Result<Option<Vec<Point>>, ()> {
        let limits = self.within(NODES);
        let as_quick = Limits { depth: plies.map(|plies| plies as u32 / 2 + 1), ..limits.clone() };
        if plies.is_some()
            && matches!(self.solver.solve(position, Mode::Vct, &as_quick).verdict, Verdict::Win(_))
        {
            return Ok(None);
        }
        match self.solver.solve_shortest(position, Mode::Vct, &limits).verdict {
            Verdict::Win(line) => Ok(Some(line)),
            Verdict::None | Verdict::Unknown => Err(()),
        }
    }

    /// `position` has the attacker to move. A four only puts the question off: it is blocked, and the defence goes on.
    pub(super) fn rule_on_defence(&mut self, position: &Position, most: Option<u32>) -> Ruling {
        let limits = Limits { depth: most, ..self.within(NODES) };
        if let Some(win) = self.find_win_within(position, limits.clone()) {
            return Ruling::Refuted(win);
        }
        let block =
            blocks(position).into_iter().find(|block| legal_points(position).contains(block));
        match block.filter(|&block| {
            self.find_win_within(&passed(&position.after(block)), limits).is_some()
        }) {
            Some(reply) => {
                Ruling::GoOn { reply, hint: self.sure_defence(&position.after(reply), most) }
            }
            None => Ruling::Solved,
        }
    }

    /// A move that is no four, and that [`Coach::rule_on_defence`] accepts.
    pub(super) fn sure_defence(&mut self, position: &Position, most: Option<u32>) -> Option<Point> {
        let likely = if most.is_some() {
            answers(position)
        } else {
            self.quiet_defences(position, LIKELY_DEFENCES)
        };
        let is_plain = |point: &Point| blocks(&position.after(*point)).is_empty();
        let mut plain = likely.into_iter().filter(is_plain);
        plain.find(|&point| self.rule_on_defence(&position.after(point), most) == Ruling::Solved)
    }

    fn rule_on_move(&mut self, position: &Position, best_rate: f64) -> Ruling {
        let Some(reply) = self.best_line(position, None) else { return Ruling::Solved };
        let rate = reply.score.before_the_move().win_rate();
        match self.named_win(position, &reply) {
            Some(win) => Ruling::Refuted(win),
            None if rate >= (best_rate - TOLERANCE).min(WINNING) => Ruling::Solved,
            None => Ruling::Worse { rate, line: reply.moves.into_iter().take(5).collect() },
        }
    }
}
