//! Finds puzzles in games that our levels play against each other.

use std::collections::{BTreeMap, HashSet};

use fastrand::Rng;

use super::threats::{Threat, blocks, of_side};
use super::{Coach, Puzzle, Tactic, Theme, Win, legal_points, passed};
use crate::engine::{Limits, Mode, Rating, Verdict};
use crate::game::{BoardSize, Point, Position, Rule, Stone, shape_of};

/// A win that takes more work than this to find is too wide for a person.
pub(super) const NODES: u64 = 3_000;
/// More from one game would look alike.
const PUZZLES_PER_GAME: usize = 5;
const MOST_STONES: usize = 39;

/// The positions of a game from `opening`, the last one included.
pub fn self_play(
    rule: Rule,
    opening: &[Point],
    mut choose: impl FnMut(&Position) -> Option<Point>,
) -> Vec<Position> {
    let start = Position::from_moves(opening, rule, BoardSize::default()).ok();
    std::iter::successors(start, |position| choose(position).map(|point| position.after(point)))
        .collect()
}

/// A game between two equal players, who err often enough to leave tactics about.
pub(super) fn casual_game(rule: Rule, random: &mut Rng) -> Vec<Position> {
    let (player, mut moves) = (Rating::near(random.u16(600..1600).into()), 0..=MOST_STONES);
    self_play(rule, &[], |position| {
        moves.next().and(player.choose(position, &Limits::default(), random.u64(..)))
    })
}

/// How many puzzles a theme gets. A quarter are defences.
const fn share(theme: Theme) -> usize {
    use Theme::*;
    match theme {
        Five | FiveInGap | FiveFirst | BlockFour | BlockSplitFour => 20,
        OpenFour | OpenFourInGap | LongFoulTrap => 50,
        DoubleFour | FoulTrap => 60,
        RenjuFourThree | StopVcf => 100,
        StopThree | StopSplitThree => 175,
        VcfRace | LongVcf => 150,
        OnlyDefence | DoubleThree | FourThree => 240,
        StopFork => 330,
        Vcf => 350,
        LongVct => 420,
        Vct => 550,
    }
}

/// Adds to the puzzles that ship, from up to `games` games, until every theme has its share.
/// They are not rated yet. `report` hears how many there are.
pub fn mine(games: usize, seed: u64, mut report: impl FnMut(usize)) -> Vec<Puzzle> {
    let (mut coach, mut random, mut all) =
        (Coach::default(), Rng::with_seed(seed), Puzzle::all().to_vec());
    let mut shapes: HashSet<_> = all.iter().map(|it| shape(&it.exercise().position)).collect();
    for game in 0..games {
        let percent = |&theme: &Theme| {
            (theme, 100 * all.iter().filter(|it| it.theme == theme).count() / share(theme))
        };
        let wanted: BTreeMap<Theme, usize> =
            Theme::all().iter().map(percent).filter(|it| it.1 < 100).collect();
        if wanted.is_empty() {
            break;
        }
        let rule = if game % 2 == 1 { Rule::Renju } else { Rule::Freestyle };
        let positions = casual_game(rule, &mut random);
        let mut puzzles: Vec<Puzzle> = positions
            .iter()
            .take(MOST_STONES + 1)
            .filter_map(|it| coach.puzzle(it, &wanted))
            .collect();
        // The rarest themes come first.
        puzzles.sort_by_key(|puzzle| (wanted[&puzzle.theme], puzzle.theme));
        puzzles.dedup_by_key(|puzzle| puzzle.theme);
        let is_new_and_sound = |puzzle: &Puzzle| {
            let position = puzzle.exercise().position;
            shapes.insert(shape(&position))
                && coach.works(puzzle.theme.goal(), &position, puzzle.solution)
        };
        all.extend(puzzles.into_iter().filter(is_new_and_sound).take(PUZZLES_PER_GAME));
        report(all.len());
    }
    all
}

/// The same for positions that differ only by symmetry, shift or which colour is to move.
pub(super) fn shape(position: &Position) -> Vec<(i32, i32, bool)> {
    shape_of(
        &position
            .board()
            .stones()
            .map(|(point, stone)| (point, stone == position.to_move()))
            .collect::<Vec<_>>(),
    )
}

impl Coach {
    fn puzzle(&mut self, position: &Position, wanted: &BTreeMap<Theme, usize>) -> Option<Puzzle> {
        let (theme, solution) = match self.find_win(position, NODES) {
            Some(win) => (attack_theme(position, &win)?, win.line[0]),
            None => self.defence(position, wanted)?,
        };
        let (rule, stones) = (position.rule(), position.notation());
        wanted.contains_key(&theme).then_some(Puzzle { rule, theme, rating: 0, solution, stones })
    }

    /// A threat that few moves stop, and one of them.
    fn defence(
        &mut self,
        position: &Position,
        wanted: &BTreeMap<Theme, usize>,
    ) -> Option<(Theme, Point)> {
        let threat =
            self.find_win(&passed(position), NODES).filter(|_| position.outcome().is_none())?;
        let is_split =
            of_side(position, position.to_move().opponent()).iter().any(Threat::is_split);
        let (theme, most_answers) = match threat.tactic {
            Tactic::Five => (if is_split { Theme::BlockSplitFour } else { Theme::BlockFour }, 1),
            Tactic::OpenThree(..) => {
                (if is_split { Theme::StopSplitThree } else { Theme::StopThree }, 2)
            }
            Tactic::FourThree | Tactic::DoubleThree | Tactic::DoubleFour => (Theme::StopFork, 4),
            Tactic::Vcf(_) => (Theme::StopVcf, 4),
            _ => (Theme::OnlyDefence, 1),
        };
        let answers =
            wanted.contains_key(&theme).then(|| self.quiet_defences(position, most_answers + 1))?;
        answers.first().filter(|_| answers.len() <= most_answers).map(|&answer| (theme, answer))
    }

    /// Up to `most` moves that are no four, and after which a short look finds no win for the opponent.
    pub(super) fn quiet_defences(&mut self, position: &Position, most: usize) -> Vec<Point> {
        let threat =
            self.find_win(&passed(position), NODES).map(|win| win.line).unwrap_or_default();
        let mut points = legal_points(position);
        points.sort_by_key(|point| threat.iter().map(|key| key.distance(*point)).min());
        let holds = |point: &Point| {
            let next = position.after(*point);
            let verdict = self.solver.solve(&next, Mode::Vct, &Limits::nodes(4 * NODES)).verdict;
            !matches!(verdict, Verdict::Win(_)) && blocks(&next).is_empty()
        };
        points.into_iter().filter(holds).take(most).collect()
    }
}

pub(super) fn attack_theme(position: &Position, win: &Win) -> Option<Theme> {
    let (mover, first) = (position.to_move(), win.line[0]);
    let theirs = of_side(position, mover.opponent());
    let is_split = of_side(position, mover)
        .iter()
        .filter(|threat| threat.points.contains(&first))
        .all(Threat::is_split);
    let must_block = theirs.iter().any(Threat::is_four);
    Some(match win.tactic {
        Tactic::Five if must_block => Theme::FiveFirst,
        _ if must_block => return None,
        Tactic::Five if is_split => Theme::FiveInGap,
        Tactic::Five => Theme::Five,
        Tactic::OpenThree(..) if is_split => Theme::OpenFourInGap,
        Tactic::OpenThree(..) => Theme::OpenFour,
        Tactic::DoubleFour => Theme::DoubleFour,
        Tactic::FourThree if position.rule() == Rule::Renju && mover == Stone::Black => {
            Theme::RenjuFourThree
        }
        Tactic::FourThree => Theme::FourThree,
        Tactic::DoubleThree => Theme::DoubleThree,
        Tactic::FoulTrap(_) if win.line.len() == 2 => Theme::FoulTrap,
        Tactic::FoulTrap(_) => Theme::LongFoulTrap,
        Tactic::Vcf(6..=12) => Theme::LongVcf,
        Tactic::Vcf(..=5) if theirs.is_empty() => Theme::Vcf,
        Tactic::Vcf(..=5) => Theme::VcfRace,
        Tactic::Vct(..=5) if theirs.is_empty() => Theme::Vct,
        Tactic::Vct(..=9) if theirs.is_empty() => Theme::LongVct,
        Tactic::Vcf(_) | Tactic::Vct(_) | Tactic::Deep(_) => return None,
    })
}
