//! How a game was really won, traced back from its last stone by the plain rules.

use serde::Serialize;

use super::effect::{Deed, attack};
use super::threats::{answers, blocks, force, is_answer, of_side, through};
use super::{Coach, Defence, Step, legal_points};
use crate::engine::{Line, Score};
use crate::game::{Action, Move, Outcome, Point, Position, Stone};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Finish {
    Four,
    OpenThree,
    DoubleThree,
    FourThree,
    DoubleFour,
    Foul,
}

/// The threat that won.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ending {
    pub finish: Finish,
    pub winner: Stone,
    /// The step that made it. A foul that nothing forced is the loser's own.
    pub index: usize,
    pub stones: Vec<Point>,
}

impl Ending {
    /// `None` unless the last step wins on the board, by a threat that was not simply set up.
    pub fn of(steps: &[Step]) -> Option<Self> {
        let (last, point) = (steps.last()?, steps.last()?.played.action.point()?);
        let outcome = last.after().outcome()?;
        let (finish, index, stones) = match outcome {
            Outcome::Five { .. } => winning_threat(steps, point)?,
            Outcome::Foul { .. } => {
                forced_foul(steps).unwrap_or((Finish::Foul, steps.len() - 1, vec![point]))
            }
            _ => return None,
        };
        Some(Self { finish, winner: outcome.winner()?, index, stones })
    }

    /// The loser's steps at which other moves would have stopped the threat, from the last one back.
    /// Of those moves, the most natural comes first.
    fn chances(&self, steps: &[Step]) -> impl Iterator<Item = (usize, Vec<Point>)> {
        let is_losers =
            |&index: &usize| steps[index].played.stone != self.winner && !steps[index].is_laid;
        (0..steps.len()).rev().filter(is_losers).filter_map(|index| {
            let mut defences = self.defences(steps, index);
            defences.retain(|&point| Some(point) != steps[index].played.action.point());
            // The opponent's best point is ours too.
            let wanted = [self.index, index + 1].map(|at| steps.get(at)?.played.action.point());
            defences
                .sort_by_key(|&point| wanted.iter().position(|&it| it == Some(point)).unwrap_or(2));
            (!defences.is_empty()).then_some((index, defences))
        })
    }

    /// Whether other moves came between the step at `index` and the threat.
    pub fn is_far_from(&self, index: usize) -> bool {
        index + 1 < self.index
    }

    fn defences(&self, steps: &[Step], index: usize) -> Vec<Point> {
        let before = &steps[index].before;
        let mut points = legal_points(before);
        if index > self.index {
            points = answers(before);
        } else {
            let spoils = |point| index == self.index || self.is_spoilt(steps, index, point);
            points.retain(|&point| spoils(point) && is_answer(before, point));
        }
        if points.is_empty() { faster_wins(before) } else { points }
    }

    /// Whether the game's own moves fail to make the threat, with a `defence` in place of one step.
    fn is_spoilt(&self, steps: &[Step], index: usize, defence: Point) -> bool {
        let (mut position, decisive) = (steps[index].before.after(defence), &steps[self.index]);
        for &Step { played: Move { stone, action }, .. } in &steps[index + 1..=self.index] {
            match action {
                Action::Place(point) if point == defence && stone == self.winner => return true,
                Action::Place(point) if point == defence => {
                    position.apply(Move { stone, action: Action::Pass })
                }
                _ => position.apply(Move { stone, action }),
            }
        }
        let strength = |position: &Position| {
            let point = decisive.played.action.point()?;
            let is_trap = attack(position, point)?.0 == Deed::FoulTrap;
            Some(force(&through(position, point)).min(2) + usize::from(is_trap))
        };
        strength(&position) < strength(&decisive.after())
    }
}

impl Coach {
    /// The loser's last step that could have stopped the threat, and how.
    pub(super) fn last_chance(
        &mut self,
        steps: &[Step],
        ending: &Ending,
    ) -> Option<(usize, Defence)> {
        ending.chances(steps).find_map(|(index, defences)| {
            let Step { before, played, .. } = &steps[index];
            let Line { moves, score, .. } = self.best_defence(before, &defences)?;
            // Far from the threat, a stone in its way may only open a quicker road.
            let far = played.action.point().filter(|_| ending.is_far_from(index));
            let played = far.and_then(|point| self.best_among(before, &[point]));
            let is_better = played.is_none_or(|played| score.is_better_than(played.score));
            is_better.then_some((
                index,
                Defence { point: moves[0], holds: !matches!(score, Score::LossIn(_)) },
            ))
        })
    }
}

/// A five, or an open four while the opponent has no four.
fn faster_wins(position: &Position) -> Vec<Point> {
    let is_pressed = !blocks(position).is_empty();
    let own = of_side(position, position.to_move()).into_iter();
    let points = own.filter(|threat| threat.is_four() || !is_pressed).flat_map(|it| it.points);
    points.filter(|&point| position.check(Action::Place(point)).is_ok()).collect()
}

type Traced = Option<(Finish, usize, Vec<Point>)>;

/// The step that played the last of these stones.
fn made_at(steps: &[Step], stones: &[Point]) -> Option<usize> {
    steps.iter().rposition(|step| step.played.action.point().is_some_and(|it| stones.contains(&it)))
}

fn made_by(step: &Step) -> Option<(Deed, Vec<Point>)> {
    attack(&step.after(), step.played.action.point()?)
}

/// The four that a `stone` on `point` would make five of, before `step`.
fn four_at(step: &Step, stone: Stone, point: Point) -> Option<Vec<Point>> {
    let mut threats = of_side(&step.before, stone).into_iter();
    Some(threats.find(|it| it.is_four() && it.points.contains(&point))?.stones)
}

/// Goes back from the five on `point` to its four, and from an open four to its three.
fn winning_threat(steps: &[Step], point: Point) -> Traced {
    let last = steps.last()?;
    let four = four_at(last, last.played.stone, point)?;
    let index = made_at(steps, &four)?;
    match made_by(&steps[index]) {
        Some((Deed::DoubleFour, stones)) => Some((Finish::DoubleFour, index, stones)),
        Some((Deed::FourThree, stones)) => Some((Finish::FourThree, index, stones)),
        Some((Deed::FoulTrap, _)) => Some((Finish::Foul, index, four)),
        Some((Deed::OpenFour, _)) => {
            winning_three(&steps[..index], &steps[index]).or(Some((Finish::Four, index, four)))
        }
        _ => Some((Finish::Four, index, four)),
    }
}

/// The three that became an open four at the step after `steps`.
fn winning_three(steps: &[Step], opens: &Step) -> Traced {
    let point = opens.played.action.point()?;
    let three = of_side(&opens.before, opens.played.stone)
        .into_iter()
        .find(|it| it.points.contains(&point))?
        .stones;
    let index = made_at(steps, &three)?;
    // A fork that one later move could have answered was not what won.
    let was_alone = steps[index + 1..]
        .iter()
        .any(|step| step.played.stone != opens.played.stone && !answers(&step.before).is_empty());
    match made_by(&steps[index]).filter(|_| !was_alone) {
        Some((Deed::DoubleThree, stones)) => Some((Finish::DoubleThree, index, stones)),
        Some((Deed::FourThree, stones)) => Some((Finish::FourThree, index, stones)),
        _ => Some((Finish::OpenThree, index, three)),
    }
}

/// The four that the last step could block only with its foul.
fn forced_foul(steps: &[Step]) -> Traced {
    let (last, point) = (steps.last()?, steps.last()?.played.action.point()?);
    let four = four_at(last, last.played.stone.opponent(), point)?;
    Some((Finish::Foul, made_at(steps, &four)?, four))
}
