//! What one stone does, by the plain rules: the reason for a hint, and the caption in a line.

use super::passed;
use super::threats::{Threat, blocks, empty_around, force, of_side, stones_of, through};
use crate::game::{Action, Direction, Outcome, Point, Position, Stone};

/// The most urgent comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    Five,
    Foul,
    OpenFour,
    DoubleFour,
    FourThree,
    /// A four whose only block is a foul.
    FoulTrap,
    Four,
    BlocksFour,
    /// Another way to five remains.
    BlocksOneFour,
    DoubleThree,
    BlocksThree,
    BlocksOneThree,
    Three,
    StopsFork,
    PreparesFork,
    StopsThree,
    PreparesThree,
    Quiet,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Effect {
    pub stone: Stone,
    pub deed: Deed,
    /// The stones that it builds on, or blocks.
    pub stones: Vec<Point>,
}

type Found = Option<(Deed, Vec<Point>)>;

impl Effect {
    /// Of a stone of the side to move on the empty `point`.
    pub fn of(position: &Position, point: Point) -> Self {
        let after = position.after(point);
        let found = match after.outcome() {
            Some(Outcome::Five { row, .. }) => Some((Deed::Five, row.points().collect())),
            Some(Outcome::Foul { .. }) => Some((Deed::Foul, stones_of(&through(&after, point)))),
            _ => forcing(position, &after, point).or_else(|| quiet(position, &after, point)),
        };
        let (deed, stones) = found.unwrap_or((Deed::Quiet, Vec::new()));
        Self { stone: position.to_move(), deed, stones }
    }

    pub fn is_defence(&self) -> bool {
        matches!(
            self.deed,
            Deed::BlocksFour | Deed::BlocksThree | Deed::StopsFork | Deed::StopsThree
        )
    }
}

/// What the stone that has just been put on `point` threatens.
pub(super) fn attack(after: &Position, point: Point) -> Found {
    let made = through(after, point);
    let fours: Vec<&Threat> = made.iter().filter(|threat| threat.is_four()).collect();
    let is_foul = |block: Point| after.check(Action::Place(block)).is_err();
    let deed = match (&fours[..], force(&made)) {
        (_, 0) => return None,
        ([], 1) => Deed::Three,
        ([], _) => Deed::DoubleThree,
        _ if fours.iter().any(|four| four.points.len() > 1) => Deed::OpenFour,
        ([four], _) if is_foul(four.points[0]) => Deed::FoulTrap,
        ([_], 1) => Deed::Four,
        ([_], _) => Deed::FourThree,
        _ => Deed::DoubleFour,
    };
    Some((deed, stones_of(&made)))
}

/// On how many lines a stone on `point` makes two that one more would make an open three.
pub(super) fn open_twos(position: &Position, point: Point) -> usize {
    let again = passed(&position.after(point));
    let is_two = |&(next, line): &(Point, Direction)| {
        let is_it =
            |it: &Threat| !it.is_four() && it.direction == line && it.stones.contains(&point);
        through(&again.after(next), next).iter().any(is_it)
    };
    let mut lines: Vec<Direction> =
        empty_around(&again, point).filter(is_two).map(|it| it.1).collect();
    lines.dedup();
    lines.len()
}

/// A threat of its own, or a block. A threat that is slower than the opponent's counts for nothing.
fn forcing(before: &Position, after: &Position, point: Point) -> Found {
    let [was, is] = [before, after].map(|position| of_side(position, after.to_move()));
    let blocked: Vec<Threat> = was.iter().filter(|it| !is.contains(it)).cloned().collect();
    let has_four = |threats: &[Threat]| threats.iter().any(Threat::is_four);
    let made = attack(after, point).filter(|_| !has_four(&is));
    let deed = match made.as_ref().map(|made| made.0) {
        Some(Deed::DoubleThree) if is.is_empty() => return made,
        Some(Deed::Three) if was.is_empty() => return made,
        Some(Deed::Three | Deed::DoubleThree) | None => match (has_four(&blocked), is.is_empty()) {
            _ if blocked.is_empty() => return None,
            (true, _) if blocks(&passed(after)).is_empty() => Deed::BlocksFour,
            (true, _) => Deed::BlocksOneFour,
            (false, true) => Deed::BlocksThree,
            (false, false) => Deed::BlocksOneThree,
        },
        Some(_) => return made,
    };
    Some((deed, stones_of(&blocked)))
}

/// What it does for, or against, the threats that could be made next.
fn quiet(before: &Position, after: &Position, point: Point) -> Found {
    let (theirs, ours) = (passed(before), passed(after));
    let near = || empty_around(before, point).map(|(near, _)| near);
    let stopped = |least, at: Point| {
        possible(&theirs, at, least).filter(|_| possible(after, at, least).is_none())
    };
    let prepared = |least, at: Point| {
        possible(&ours, at, least).filter(|_| possible(before, at, least).is_none())
    };
    let found = |deed, stones: Option<Vec<Point>>| {
        let stones = stones?.into_iter().filter(|&stone| after.board().get(stone).is_some());
        Some((deed, stones.collect()))
    };
    found(Deed::StopsFork, near().find_map(|at| stopped(2, at)))
        .or_else(|| found(Deed::PreparesFork, near().find_map(|at| prepared(2, at))))
        .or_else(|| found(Deed::StopsThree, stopped(1, point)))
        .or_else(|| found(Deed::PreparesThree, near().find_map(|at| prepared(1, at))))
}

/// The stones of the threats that a legal move on `point` would make, if they need `least` answers.
fn possible(position: &Position, point: Point, least: usize) -> Option<Vec<Point>> {
    position.check(Action::Place(point)).ok()?;
    let made = through(&position.after(point), point);
    let is_three = made.iter().any(|threat| !threat.is_four());
    (force(&made) >= least && (is_three || least > 1)).then(|| stones_of(&made))
}
