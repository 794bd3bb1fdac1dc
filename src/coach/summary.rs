//! A whole review in a few figures and moments.

use super::grade::MISTAKE;
use super::moments::{Judged, Moment, Picker, reach};
use super::{Ending, Grade, Judgement};
use crate::engine::Rating;
use crate::game::{ByStone, Game, Stone, Winner};
use crate::record::own::{self, Role};

/// How fast a move's accuracy falls with its drop in win rate: a blunder keeps under a third.
const STRICTNESS: f64 = 4.0;

/// Whom a review speaks to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Student {
    pub stone: Stone,
    /// They played the game here, against a computer.
    pub is_you: bool,
    /// The opponent's level, which is all that we know of their strength.
    level: Option<u8>,
    /// Who lost, on the board or by the record's result.
    loser: Option<Stone>,
}

impl Student {
    /// The one person who played, or else the loser, or else Black.
    pub fn of(game: &Game, ending: Option<&Ending>) -> Self {
        let roles = own::roles(game);
        let is_human = |stone: Stone| roles.is_some_and(|roles| roles[stone] == Role::Human);
        let lone = Stone::BOTH.into_iter().find(|&it| is_human(it) && !is_human(it.opponent()));
        let stated =
            Stone::BOTH.into_iter().find(|&it| game.info.winner() == Some(Winner::Side(it)));
        let loser = ending.map(|it| it.winner).or(stated).map(Stone::opponent);
        let stone = lone.or(loser).unwrap_or(Stone::Black);
        let level = match roles.map(|roles| roles[stone.opponent()]) {
            Some(Role::Level(level)) => Some(level),
            Some(Role::Rating(number)) => Some(Rating::near(number.into()).level().number()),
            _ => None,
        };
        Self { stone, is_you: lone.is_some(), level, loser }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Summary {
    /// The index of the move that decided the game, if one did.
    pub turning_point: Option<usize>,
    /// From 0 to 1, over the moves in which there was a choice that mattered.
    pub accuracy: ByStone<Option<f64>>,
    pub moments: Vec<Moment>,
}

impl Summary {
    pub fn of(moves: &[Judged], student: Student) -> Self {
        let last_chance = moves.iter().position(|(_, judgement)| judgement.defence.is_some());
        let turning_point = turning_point(moves, student.loser).or(last_chance);
        let neglects = |(step, judgement): &Judged| {
            step.played.stone == student.stone
                && judgement.grade.is_mistake()
                && step.neglects_a_threat()
        };
        let reach = reach(student.level, moves.iter().any(neglects));
        Self {
            turning_point,
            accuracy: ByStone::from_fn(|stone| accuracy(moves, stone)),
            moments: Picker { moves, last_chance, turning_point, reach }.moments(student.stone),
        }
    }

    /// Whether the game was still open after the step at `index`, which then was no last chance.
    pub(crate) fn turns_after(&self, index: usize) -> bool {
        self.turning_point.is_some_and(|turn| turn > index)
    }
}

fn accuracy(moves: &[Judged], stone: Stone) -> Option<f64> {
    let mattered = moves.iter().filter(|(step, judgement)| {
        step.played.stone == stone
            && !step.is_laid
            && judgement.grade != Grade::Forced
            && !judgement.was_lost()
    });
    let marks: Vec<f64> = mattered.map(|(_, it)| (-STRICTNESS * it.drop_in_rate()).exp()).collect();
    (!marks.is_empty()).then(|| marks.iter().sum::<f64>() / marks.len() as f64)
}

/// The loser's last mistake that gave much away, since they never recovered from it. Without a loser, the biggest.
fn turning_point(moves: &[Judged], loser: Option<Stone>) -> Option<usize> {
    let (last_step, last) = moves.last()?;
    let loser = match (loser, last.black_win_rate(last_step)) {
        (Some(loser), _) => loser,
        (None, ..0.25) => Stone::Black,
        (None, 0.75..) => Stone::White,
        _ => {
            let mistakes = (0..moves.len()).filter(|&index| moves[index].1.grade.is_mistake());
            return mistakes
                .max_by(|&a, &b| moves[a].1.drop_in_rate().total_cmp(&moves[b].1.drop_in_rate()));
        }
    };
    let last = |is_it: fn(&Judgement) -> bool| {
        moves.iter().rposition(|(step, judgement)| step.played.stone == loser && is_it(judgement))
    };
    last(|it| it.grade.is_mistake() && it.drop_in_rate() >= MISTAKE)
        .or_else(|| last(|it| it.grade.is_mistake() && !it.was_lost()))
}
