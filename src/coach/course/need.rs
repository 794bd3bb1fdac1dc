//! What a position must be like, for a lesson's text to be true of it.

use serde::Deserialize;

use super::answer::makes_a_four;
use crate::coach::mine::{NODES, attack_theme};
use crate::coach::threats::{Threat, answers, blocks, of_side, threats, through};
use crate::coach::{Coach, Tactic, Theme, Win, legal_points, passed};
use crate::game::{Direction, Point, Position};

/// What the opponent would win by, if the side to move passed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Danger {
    Four,
    OpenThree,
    DoubleThree,
    FourThree,
    Chain,
    Threes,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Need {
    /// The side to move has a win of this theme, or of this length.
    Theme(Theme),
    Moves(u32),
    /// It has none, and the opponent has this, or any, or none either.
    Faces(Danger),
    Threatened,
    Calm,
    /// The opponent has an open three, or has no threat.
    Pressed,
    Unpressed,
    /// The opponent has a closed three too.
    Decoy,
    /// The block of some four would be a four, which spoils it.
    Backfire,
    /// The rows in question.
    Straight,
    Diagonal,
    Solid,
    Split,
    /// At most half the blocks of the three, or half the fours, are answers.
    Choice,
    Single,
}

/// A position, and what both sides could do in it.
pub struct Facts<'a> {
    pub position: &'a Position,
    pub win: Option<Win>,
    danger: Option<Tactic>,
}

impl Coach {
    pub(super) fn facts<'a>(&mut self, position: &'a Position) -> Facts<'a> {
        let danger = self.find_win(&passed(position), NODES).map(|win| win.tactic);
        Facts { position, win: self.find_win(position, NODES), danger }
    }
}

impl Need {
    /// Before the answers are known, what depends on them is taken to hold.
    pub fn holds(self, facts: &Facts, accepted: Option<&[Point]>) -> bool {
        let Facts { position, win, danger } = facts;
        let theirs = || of_side(position, position.to_move().opponent());
        let is_diagonal =
            |it: &Threat| matches!(it.direction, Direction::Rising | Direction::Falling);
        let rows = |holds: &dyn Fn(&[Threat]) -> bool| {
            accepted.is_none_or(|it| holds(&rows(position, it)))
        };
        match self {
            Self::Theme(theme) => {
                win.as_ref().and_then(|win| attack_theme(position, win)) == Some(theme)
            }
            Self::Moves(moves) => win.as_ref().is_some_and(|win| win.moves() == moves),
            Self::Faces(kind) => win.is_none() && danger.and_then(Danger::of) == Some(kind),
            Self::Threatened => win.is_none() && danger.is_some_and(|it| it != Tactic::Five),
            Self::Calm => win.is_none() && danger.is_none(),
            Self::Pressed => !theirs().is_empty() && blocks(position).is_empty(),
            Self::Unpressed => theirs().is_empty(),
            Self::Decoy => has_a_closed_three(&passed(position), &theirs()),
            Self::Backfire => {
                win.is_some()
                    && fours(position)
                        .filter(|four| !accepted.is_some_and(|it| it.contains(four)))
                        .any(|four| {
                            let after = position.after(four);
                            blocks(&after).iter().any(|&block| makes_a_four(&after, block))
                        })
            }
            Self::Straight => rows(&|rows| !rows.iter().any(is_diagonal)),
            Self::Diagonal => rows(&|rows| rows.iter().all(is_diagonal)),
            Self::Solid => rows(&|rows| !rows.iter().any(Threat::is_split)),
            Self::Split => rows(&|rows| rows.iter().any(Threat::is_split)),
            Self::Choice => accepted.is_none_or(|accepted| {
                let rivals =
                    if win.is_some() { fours(position).count() } else { answers(position).len() };
                2 * accepted.len() <= rivals
            }),
            Self::Single => accepted.is_none_or(|accepted| accepted.len() == 1),
        }
    }
}

impl Danger {
    fn of(tactic: Tactic) -> Option<Self> {
        Some(match tactic {
            Tactic::Five => Self::Four,
            Tactic::OpenThree(..) => Self::OpenThree,
            Tactic::DoubleThree => Self::DoubleThree,
            Tactic::FourThree => Self::FourThree,
            Tactic::Vcf(..=5) => Self::Chain,
            Tactic::Vct(..=5) => Self::Threes,
            _ => return None,
        })
    }
}

/// The most urgent threats on the board, or else those that the answers make.
fn rows(position: &Position, accepted: &[Point]) -> Vec<Threat> {
    let made =
        || accepted.iter().flat_map(|&point| through(&position.after(point), point)).collect();
    let (mut standing, urgency) =
        (threats(position), |it: &Threat| (it.is_four(), it.stone == position.to_move()));
    let most = standing.iter().map(urgency).max();
    standing.retain(|it| Some(urgency(it)) == most);
    Some(standing).filter(|standing| !standing.is_empty()).unwrap_or_else(made)
}

fn fours(position: &Position) -> impl Iterator<Item = Point> {
    legal_points(position)
        .into_iter()
        .filter(|&point| through(&position.after(point), point).iter().any(Threat::is_four))
}

/// Whether the side to move can make a four that has nothing to do with its `open` threes.
fn has_a_closed_three(position: &Position, open: &[Threat]) -> bool {
    let is_apart =
        |four: &Threat| four.is_four() && open.iter().all(|it| it.direction != four.direction);
    fours(position).any(|point| through(&position.after(point), point).iter().any(is_apart))
}
