//! Finds puzzles in games that our levels play against each other.

use std::collections::{BTreeMap, HashSet};

use fastrand::Rng;

use super::threats::blocks;
use super::threats::{Threat, of_side};
use super::{Coach, Exercise, Puzzle, Ruling, Tactic, Theme, Win, legal_points, passed};
use crate::engine::{Engine, Level, Limits, Mode, Verdict};
use crate::game::{BoardSize, Point, Position, Rule, Stone, shape_of};

/// A win that takes more work than this to find is too wide for a person.
const NODES: u64 = 3_000;
/// More from one game would look alike.
const PUZZLES_PER_GAME: usize = 3;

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

/// How many puzzles a theme gets, its base rating, and what each of the winner's moves adds.
const fn plan(theme: Theme) -> (usize, i32, i32) {
    use Theme::*;
    match theme {
        Five | FiveInGap | BlockFour | BlockSplitFour | FiveFirst => (6, 350, 0),
        OpenFour | OpenFourInGap => (10, 500, 0),
        StopThree | StopSplitThree => (16, 680, 0),
        DoubleFour => (12, 750, 0),
        DoubleThree => (28, 800, 0),
        FourThree => (32, 850, 0),
        RenjuFourThree => (24, 880, 0),
        StopFork => (30, 1150, 0),
        Vcf | VcfRace => (40, 700, 90),
        LongVcf => (45, 750, 90),
        FoulTrap => (24, 1000, 0),
        LongFoulTrap => (32, 900, 110),
        Vct => (65, 700, 130),
        OnlyDefence => (40, 1500, 0),
        LongVct => (60, 750, 140),
    }
}

/// Plays up to `games` games, or until every theme has its share. `report` hears how many puzzles there are.
pub fn mine(games: usize, seed: u64, mut report: impl FnMut(usize)) -> Vec<Puzzle> {
    let (mut coach, mut random, mut shapes) =
        (Coach::default(), Rng::with_seed(seed), HashSet::new());
    let mut found: BTreeMap<Theme, Vec<Puzzle>> =
        Theme::all().iter().map(|&theme| (theme, Vec::new())).collect();
    for game in 0..games {
        let is_wanted =
            |found: &BTreeMap<Theme, Vec<Puzzle>>, theme| found[&theme].len() < plan(theme).0;
        let wanted: Vec<Theme> =
            Theme::all().iter().copied().filter(|&theme| is_wanted(&found, theme)).collect();
        if wanted.is_empty() {
            break;
        }
        let needs_fouls = wanted.iter().all(|theme| {
            matches!(theme, Theme::RenjuFourThree | Theme::FoulTrap | Theme::LongFoulTrap)
        });
        let rule = if needs_fouls || game % 2 == 1 { Rule::Renju } else { Rule::Freestyle };
        let level = Level::new(random.u8(2..=4)).unwrap_or(Level::GENTLE);
        // The levels' own variety makes each game different.
        let positions = self_play(rule, &[], |position| {
            level.choose(&mut Engine::new(0), position, &Limits::default(), random.u64(..))
        });
        let mut puzzles: Vec<Puzzle> =
            positions.iter().filter_map(|position| coach.puzzle(position, &wanted)).collect();
        // The rarest themes come first.
        puzzles.sort_by_key(|puzzle| {
            puzzle.exercise.theme.map(|theme| (100 * found[&theme].len() / plan(theme).0, theme))
        });
        puzzles.dedup_by_key(|puzzle| puzzle.exercise.theme);
        let is_sound = |Puzzle { exercise, .. }: &Puzzle| {
            matches!(
                coach.rule_on(exercise, &exercise.position, exercise.solution),
                Ruling::Solved | Ruling::GoOn { .. }
            )
        };
        for puzzle in puzzles.into_iter().take(PUZZLES_PER_GAME).filter(is_sound) {
            if let Some(theme) =
                puzzle.exercise.theme.filter(|_| shapes.insert(shape(&puzzle.exercise.position)))
            {
                found.entry(theme).or_default().push(puzzle);
            }
        }
        report(found.values().map(Vec::len).sum());
    }
    in_teaching_order(found)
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

/// Each theme's simplest puzzle is its lesson. Lessons keep to Freestyle until they come to fouls.
fn in_teaching_order(found: BTreeMap<Theme, Vec<Puzzle>>) -> Vec<Puzzle> {
    let (mut lessons, mut rest) = (Vec::new(), Vec::new());
    for mut puzzles in found.into_values() {
        puzzles.sort_by_key(|puzzle| {
            (puzzle.exercise.position.rule() != Rule::Freestyle, puzzle.rating)
        });
        let mut puzzles = puzzles.into_iter();
        lessons.extend(puzzles.next());
        rest.extend(puzzles);
    }
    rest.sort_by_key(|puzzle| puzzle.rating);
    lessons.into_iter().chain(rest).collect()
}

impl Coach {
    fn puzzle(&mut self, position: &Position, wanted: &[Theme]) -> Option<Puzzle> {
        let (theme, solution, moves) = match self.find_win(position, NODES) {
            Some(win) => (attack_theme(position, &win)?, win.line[0], win.moves() as i32),
            None => self.defence(position, wanted).map(|(theme, solution)| (theme, solution, 0))?,
        };
        let exercise = Exercise {
            position: position.clone(),
            goal: theme.goal(),
            solution,
            theme: Some(theme),
        };

        let (_, base, per_move) = plan(theme);
        wanted.contains(&theme).then(|| Puzzle {
            exercise,
            rating: base + per_move * moves + 4 * position.board().stones().count() as i32,
        })
    }

    /// A threat that few moves stop, and one of them.
    fn defence(&mut self, position: &Position, wanted: &[Theme]) -> Option<(Theme, Point)> {
        let threat =
            self.find_win(&passed(position), NODES).filter(|_| position.outcome().is_none())?;
        let is_split =
            of_side(position, position.to_move().opponent()).iter().any(Threat::is_split);
        let (theme, most_answers) = match threat.tactic {
            Tactic::Five => (if is_split { Theme::BlockSplitFour } else { Theme::BlockFour }, 1),
            Tactic::OpenThree(..) => {
                (if is_split { Theme::StopSplitThree } else { Theme::StopThree }, 3)
            }
            Tactic::FourThree if wanted.contains(&Theme::StopFork) => (Theme::StopFork, 5),
            _ => (Theme::OnlyDefence, 1),
        };
        // In a lost position every point would be tried in vain, so the engine's own choice must hold first.
        let likely = self
            .engine
            .analyze(position, 1, &Limits::nodes(NODES / 4), |_| {})
            .best_move()
            .filter(|_| wanted.contains(&theme))?;
        let mut holds = |point: &Point| {
            let next = position.after(*point);
            !matches!(
                self.solver.solve(&next, Mode::Vct, &Limits::nodes(2 * NODES)).verdict,
                Verdict::Win(_)
            ) && blocks(&next).is_empty()
        };
        let mut points = holds(&likely).then(|| legal_points(position))?;
        points.sort_by_key(|point| {
            (point.distance(likely) > 0, threat.line.iter().map(|key| key.distance(*point)).min())
        });
        let answers: Vec<Point> = points.into_iter().filter(holds).take(most_answers + 1).collect();
        answers.first().filter(|_| answers.len() <= most_answers).map(|&answer| (theme, answer))
    }
}

fn attack_theme(position: &Position, win: &Win) -> Option<Theme> {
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
