//! The few moves of a game that are worth a player's time.

use super::review::FORK;
use super::{Judgement, Reason, Step};
use crate::game::Stone;

pub type Judged<'a> = (&'a Step, &'a Judgement);

const MOST_A_SIDE: usize = 3;
/// A mistake with no tactic behind it is as hard to follow as a win in this many moves.
const POSITIONAL: u32 = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moment {
    pub index: usize,
    /// How many other moves, in a row with it, made the same miss.
    pub repeats: usize,
    /// It decided the game, but is beyond the player's reach.
    pub is_deep: bool,
}

/// What the moments of both sides are chosen by.
#[derive(Clone, Copy)]
pub struct Picker<'a> {
    pub moves: &'a [Judged<'a>],
    pub last_chance: Option<usize>,
    pub turning_point: Option<usize>,
    /// The longest win that the player can follow.
    pub reach: u32,
}

impl Picker<'_> {
    /// The student's and then the opponent's, each the most telling first.
    pub fn moments(self, student: Stone) -> Vec<Moment> {
        let mut moments = self.of_side(student, &[]);
        moments.extend(self.of_side(student.opponent(), &moments));
        moments
    }

    fn of_side(self, stone: Stone, told: &[Moment]) -> Vec<Moment> {
        let is_needed = |index| [self.last_chance, self.turning_point].contains(&Some(index));
        // A win that one side allowed and the other missed is one story.
        let is_told = |index: usize| {
            told.iter().any(|it| it.index == index + 1 && self.moves[it.index].1.missed().is_some())
        };
        let mut moments: Vec<Moment> =
            self.runs(stone).iter().map(|run| self.moment(run)).collect();
        moments.retain(|it| is_needed(it.index) || !it.is_deep && !is_told(it.index));
        let rank = |it: &Moment| {
            let judgement = self.moves[it.index].1;
            let drop = (judgement.drop_in_rate() * 100.0) as i32;
            (Some(it.index) != self.last_chance, depth(judgement), -drop)
        };
        moments.sort_by_key(|it| (!is_needed(it.index), rank(it)));
        moments.truncate(MOST_A_SIDE);
        moments.sort_by_key(rank);
        moments
    }

    /// One side's mistakes. Those that repeat a miss, with only forced moves between, are one run.
    fn runs(self, stone: Stone) -> Vec<Vec<usize>> {
        let is_free = |&index: &usize| {
            let (step, judgement) = self.moves[index];
            step.played.stone == stone && judgement.grade != super::Grade::Forced
        };
        let is_bad = |index: usize| {
            self.moves[index].1.grade.is_mistake()
                || [self.last_chance, self.turning_point].contains(&Some(index))
        };
        let own: Vec<usize> = (0..self.moves.len()).filter(is_free).collect();
        let goes_on = |&a: &usize, &b: &usize| {
            is_bad(a) && is_bad(b) && is_same_miss(self.moves[a].1, self.moves[b].1)
        };
        own.chunk_by(goes_on).filter(|run| is_bad(run[0])).map(<[_]>::to_vec).collect()
    }

    fn moment(self, run: &[usize]) -> Moment {
        let inside = |index: Option<usize>| index.filter(|index| run.contains(index));
        let index = inside(self.last_chance).or(inside(self.turning_point)).unwrap_or(run[0]);
        let is_deep = Some(index) != self.last_chance && depth(self.moves[index].1) > self.reach;
        Moment { index, repeats: run.len() - 1, is_deep }
    }
}

/// Levels see about this far, and so does someone who plays them. Whoever leaves a three open sees least.
pub fn reach(level: Option<u8>, neglects_threats: bool) -> u32 {
    match level {
        _ if neglects_threats => FORK,
        Some(..=2) => FORK,
        Some(3..=4) => 5,
        Some(5..=6) | None => 8,
        Some(7..) => u32::MAX,
    }
}

/// How many moves ahead one must see to understand a mistake.
fn depth(judgement: &Judgement) -> u32 {
    match (judgement.plainest_win(), &judgement.reason) {
        (_, Some(Reason::Foul(_))) => 1,
        (Some(win), _) => win.moves(),
        (None, _) => POSITIONAL,
    }
}

fn is_same_miss(first: &Judgement, second: &Judgement) -> bool {
    let [one, other] =
        [first, second].map(|it| it.plainest_win().map(|win| (win, Some(win) == it.missed())));
    one.zip(other).is_some_and(|((one, was_missed), (other, is_missed))| {
        let has_same_stones = !one.stones.is_empty() && one.stones == other.stones;
        was_missed == is_missed && (one.line[0] == other.line[0] || has_same_stones)
    })
}
