//! The kinds of move that lessons ask for. Each says in code what a lesson's text says in words.

use serde::Deserialize;

use crate::coach::effect::{attack, open_twos};
use crate::coach::threats::{answers, blocks};
use crate::coach::{Coach, Deed, Effect, Exercise, Goal, Ruling, legal_points, passed};
use crate::engine::{Limits, Mode, Verdict};
use crate::game::{Foul, Point, Position, Stone};

const COLOUR_NODES: u64 = 50_000;
/// A colour with this win rate is the one to take, by any good judge.
const CLEAR_LEAD: f64 = 0.85;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Answer {
    Five,
    OpenFour,
    DoubleFour,
    FourThree,
    DoubleThree,
    FoulTrap,
    /// A four after which more fours win.
    Chain,
    WinningThree,
    WinningFour,
    WinningThreat,
    /// Any move that ends the threats on the board.
    Block,
    BlockWithThree,
    /// Any move but a four that leaves the opponent no forced win.
    Hold,
    /// A four that does so, where nothing else does.
    CounterFour,
    Four,
    Three,
    Two,
    TwoTwos,
    /// Where the opponent would make two open twos.
    TakeTwos,
    PrepareFork,
    BlockAndTwo,
    Centre,
    Touch,
    /// Near one's own stone, and no open two.
    Apart,
    /// Not a move, but a point that is forbidden.
    Foul(Foul),
    /// Not a move, but a stone of the side that stands better.
    Colour,
}

impl Answer {
    pub fn goal(self) -> Goal {
        use Answer::*;
        match self {
            Five | OpenFour | DoubleFour | FourThree | DoubleThree | FoulTrap => Goal::Win,
            Chain | WinningThree | WinningFour | WinningThreat => Goal::Win,
            Block | BlockWithThree | Hold | CounterFour => Goal::Defend,
            Four | Three | Two | TwoTwos | TakeTwos | PrepareFork | BlockAndTwo => Goal::Find,
            Centre | Touch | Apart => Goal::Find,
            Foul(_) | Colour => Goal::Point,
        }
    }
}

pub(super) fn makes_a_four(position: &Position, point: Point) -> bool {
    !blocks(&position.after(point)).is_empty()
}

impl Coach {
    /// Every point that is such an answer.
    pub(in crate::coach) fn described(
        &mut self,
        answer: Answer,
        position: &Position,
    ) -> Vec<Point> {
        let mut points = match answer {
            Answer::Foul(kind) => {
                return position.fouls().iter().filter(|it| it.1 == kind).map(|it| it.0).collect();
            }
            Answer::Colour => return self.leaders_stones(position),
            Answer::Hold => return self.quiet_defences(position, usize::MAX),
            Answer::CounterFour if !self.quiet_defences(position, 1).is_empty() => Vec::new(),
            Answer::Block | Answer::BlockWithThree => answers(position),
            _ => legal_points(position),
        };
        points.retain(|&point| self.is_such(answer, position, point));
        points
    }

    fn is_such(&mut self, answer: Answer, position: &Position, point: Point) -> bool {
        let made = |position: &Position| attack(&position.after(point), point).map(|made| made.0);
        let (deed, twos) = (made(position), || open_twos(position, point));
        let is_three = matches!(deed, Some(Deed::Three | Deed::DoubleThree));
        let is_four = deed.is_some() && !is_three;
        match answer {
            Answer::Five => position.after(point).outcome().is_some(),
            Answer::OpenFour => deed == Some(Deed::OpenFour),
            Answer::DoubleFour => deed == Some(Deed::DoubleFour),
            Answer::FourThree => deed == Some(Deed::FourThree),
            Answer::DoubleThree => deed == Some(Deed::DoubleThree),
            Answer::FoulTrap => deed == Some(Deed::FoulTrap),
            Answer::Chain => is_four && self.goes_on_with_fours(&position.after(point)),
            Answer::WinningThree => is_three && self.works(Goal::Win, position, point),
            Answer::WinningFour => is_four && self.works(Goal::Win, position, point),
            Answer::WinningThreat => deed.is_some() && self.works(Goal::Win, position, point),
            Answer::CounterFour => is_four && self.works(Goal::Defend, position, point),
            Answer::Four => is_four,
            Answer::Three | Answer::BlockWithThree => is_three,
            Answer::Two => twos() >= 1,
            Answer::TwoTwos => twos() >= 2,
            Answer::Apart => {
                twos() == 0
                    && position
                        .board()
                        .stones()
                        .any(|it| it.1 == position.to_move() && it.0.distance(point) <= 2)
            }
            Answer::TakeTwos => open_twos(&passed(position), point) >= 2,
            Answer::BlockAndTwo => twos() >= 1 && made(&passed(position)) == Some(Deed::Three),
            Answer::PrepareFork => {
                deed.is_none() && Effect::of(position, point).deed == Deed::PreparesFork
            }
            Answer::Centre => point.distance(position.size().centre()) <= 1,
            Answer::Touch => position.board().stones().any(|(stone, _)| stone.distance(point) == 1),
            Answer::Block | Answer::Hold | Answer::Foul(_) | Answer::Colour => true,
        }
    }

    /// Whether the solver proves that a move wins, or finds nothing against it.
    pub(in crate::coach) fn works(
        &mut self,
        goal: Goal,
        position: &Position,
        point: Point,
    ) -> bool {
        let exercise = Exercise { position: position.clone(), goal, solution: point, theme: None };
        match self.rule_on(&exercise, position, point) {
            // A four only helps a defence if, once it is blocked, a plain move holds.
            Ruling::GoOn { hint, .. } => goal == Goal::Win || hint.is_some(),
            ruling => ruling == Ruling::Solved,
        }
    }

    /// `position` has the defender to move, against a four.
    fn goes_on_with_fours(&mut self, position: &Position) -> bool {
        let legal = legal_points(position);
        blocks(position).into_iter().filter(|block| legal.contains(block)).all(|block| {
            let solution = self.solver.solve(&position.after(block), Mode::Vcf, &Limits::default());
            matches!(solution.verdict, Verdict::Win(_))
        })
    }

    fn leaders_stones(&mut self, position: &Position) -> Vec<Point> {
        let best =
            self.engine.analyze(position, 1, &Limits::nodes(COLOUR_NODES), |_| {}).lines.pop();
        let rate = best.map_or(0.5, |best| best.score.black_win_rate(position.to_move()));
        let leads = |stone| CLEAR_LEAD <= if stone == Stone::Black { rate } else { 1.0 - rate };
        position.board().stones().filter(|&(_, stone)| leads(stone)).map(|it| it.0).collect()
    }
}
