mod course;
mod puzzles;
mod story;

use std::collections::HashSet;

use fastrand::Rng;

use super::*;
use crate::engine::{Level, Mode, Score, Verdict};
use crate::game::{BoardSize, Direction, Game, Move, NodeId, Outcome, Rule, Stone, parse_points};
use crate::testing::fives;

fn game(rule: Rule, points: &[Point]) -> Game {
    let mut game = Game::new(rule, BoardSize::default());
    let moves = points.iter().zip(Stone::BOTH.into_iter().cycle());
    moves.fold(NodeId::ROOT, |node, (&point, stone)| {
        game.play(node, Move { stone, action: Action::Place(point) })
    });
    game
}

fn quick_coach() -> Coach {
    Coach { limits: Limits::nodes(3_000), ..Coach::default() }
}

fn review(coach: &mut Coach, game: &Game) -> Vec<(Step, Judgement)> {
    let (steps, mut judged) = (Step::all(game, game.line_end(NodeId::ROOT)), Vec::new());
    coach.review(&steps, |index, judgement| judged.insert(0, (steps[index].clone(), judgement)));
    judged
}

/// The lines through `point` on which one more legal stone of its colour gives two ways to five, which no one block spoils.
fn open_threes(position: &Position, point: Point) -> usize {
    let mover = passed(position);
    let is_three = |&line: &Direction| {
        let on_line = |other: &Point| {
            (-4..=4).any(|step| position.size().walk(point, line, step) == Some(*other))
        };
        legal_points(&mover).into_iter().filter(on_line).any(|next| {
            let ways = |it: &Position| {
                fives(it, mover.to_move()).into_iter().filter(on_line).collect::<Vec<_>>()
            };
            let four = mover.after(next);
            ways(&four).len() >= 2
                && ways(&four).iter().all(|&block| !ways(&four.after(block)).is_empty())
        })
    };
    Direction::ALL.iter().filter(|line| is_three(line)).count()
}

/// Checks a named win against the plain rules alone.
fn assert_is_as_named(position: &Position, win: &Win) {
    let (winner, first) = (position.to_move(), win.line[0]);
    assert!(win.stones.iter().all(|&stone| position.board().get(stone) == Some(winner)));
    if matches!(win.tactic, Tactic::Deep(_)) {
        return;
    }
    let positions: Vec<Position> = win
        .line
        .iter()
        .scan(position.clone(), |now, &point| {
            Some(std::mem::replace(now, now.after(point))).map(|_| now.clone())
        })
        .collect();
    let end = positions.last().unwrap().outcome().unwrap();
    assert_eq!(end.winner(), Some(winner));
    let is_all_fours = positions[..positions.len() - 1]
        .iter()
        .step_by(2)
        .all(|position| !fives(position, winner).is_empty());
    let completions = fives(&positions[0], winner).len();
    let holds = match win.tactic {
        Tactic::Five => win.line.len() == 1,
        Tactic::OpenThree(a, b) => {
            completions >= 2
                && (2..=3).contains(&a.distance(b))
                && [a, b].iter().all(|end| win.stones.contains(end))
                && open_threes(&passed(position), a) > 0
        }
        Tactic::DoubleFour => completions >= 2 && win.line.len() == 3,
        Tactic::FourThree => completions == 1 && open_threes(&positions[0], first) > 0,
        Tactic::DoubleThree => completions == 0 && open_threes(&positions[0], first) > 1,
        Tactic::FoulTrap(foul) => {
            is_all_fours && matches!(end, Outcome::Foul { point, .. } if point == foul)
        }
        Tactic::Vcf(moves) => is_all_fours && win.line.len() == 2 * moves as usize - 1,
        Tactic::Vct(moves) | Tactic::Deep(moves) => win.line.len() / 2 + 1 == moves as usize,
    };
    assert!(holds, "{win:?} in {} {}", position.rule(), position.notation());
}

/// A game between weak levels. A stray move now and then makes for missed fives and fouls.
fn sloppy_game(rule: Rule, random: &mut Rng) -> Game {
    let (mut position, mut points) = (Position::new(rule, BoardSize::default()), Vec::new());
    while position.outcome().is_none() && points.len() < 50 {
        let level = Level::new(random.u8(1..=3)).unwrap();
        let foul = position.fouls().first().map(|foul| foul.0).filter(|_| random.u8(..30) == 0);
        let stray =
            foul.or(random.choice(legal_points(&position)).filter(|_| random.u8(..25) == 0));
        let point = stray
            .or_else(|| {
                level.choose(&mut Engine::new(0), &position, &Limits::default(), random.u64(..))
            })
            .unwrap();
        position = position.after(point);
        points.push(point);
    }
    game(rule, &points)
}

/// A puzzle, and a move in the corner that ignores it.
fn ignored(puzzle: &Puzzle) -> Game {
    let exercise = puzzle.exercise();
    let (position, mut game) =
        (&exercise.position, Game::new(exercise.position.rule(), BoardSize::default()));
    game.notes_mut(NodeId::ROOT).setup =
        position.board().stones().map(|(point, stone)| (point, Some(stone))).collect();
    game.add(
        NodeId::ROOT,
        Some(Move { stone: position.to_move(), action: Action::Place(legal_points(position)[0]) }),
    );
    game
}

#[test]
fn every_kind_of_reason_holds_under_the_plain_rules() {
    let (mut random, mut coach, mut kinds) = (Rng::with_seed(1), quick_coach(), HashSet::new());
    let played = Rule::ALL.iter().cycle().take(48).map(|&rule| sloppy_game(rule, &mut random));
    // Some tactics are too rare in play to count on.
    for game in played.chain(Puzzle::all().iter().step_by(16).map(ignored)) {
        for (step, judgement) in review(&mut coach, &game) {
            assert_eq!(
                judgement.words(&step, Stone::Black).is_some(),
                judgement.grade >= Grade::Inaccuracy
            );
            let is_excused =
                judgement.was_lost() && !step.neglects_a_threat() && judgement.defence.is_none();
            let is_decided = is_excused || matches!(judgement.played_score, Score::WinIn(_));
            assert!(judgement.grade < Grade::Inaccuracy || !is_decided);
            judgement.had.iter().for_each(|win| assert_is_as_named(&step.before, win));
            // A win has one length, in the score and in the reason.
            judgement
                .allowed()
                .inspect(|win| assert_eq!(judgement.played_score, Score::LossIn(win.moves())));
            judgement
                .missed()
                .inspect(|win| assert_eq!(judgement.best_score, Score::WinIn(win.moves())));
            match &judgement.reason {
                Some(Reason::Allows(win)) => assert_is_as_named(&step.after(), win),
                Some(Reason::Misses(win)) => assert_is_as_named(&step.before, win),
                Some(Reason::Foul(foul)) => assert_eq!(
                    game.rule().foul(
                        step.before.board(),
                        step.played.action.point().unwrap(),
                        Stone::Black
                    ),
                    Some(*foul)
                ),
                Some(Reason::Positional(line)) => assert_eq!(judgement.best, Some(line[0])),
                None => {}
            }
            if let Some(Reason::Allows(win) | Reason::Misses(win)) = &judgement.reason {
                kinds.insert(std::mem::discriminant(&win.tactic));
            }
        }
    }
    assert!(kinds.len() >= 8, "only {} kinds came up", kinds.len());
}

#[test]
fn an_unblocked_three_decides_the_game_and_the_review_is_stored() {
    let mut game = game(Rule::Freestyle, &parse_points("a1h8o15i8a15j8o1k8l8g8").unwrap());
    let judged = review(&mut quick_coach(), &game);
    judged.iter().for_each(|(step, judgement)| judgement.stored().put(&mut game, step.node));
    assert!(judged.iter().all(|(step, judgement)| {
        Judgement::load(&game, step).is_some_and(|stored| stored.grade == judgement.grade)
    }));
    assert_eq!(judged[8].1.grade, Grade::Forced);
    game.transform(crate::game::Symmetry::ROTATE);
    assert_eq!(Judgement::load(&game, &Step::all(&game, judged[3].0.node)[3]), None);

    let judged = review(
        &mut quick_coach(),
        &self::game(Rule::Freestyle, &parse_points("h8h9i8i9j8a1k8l8g8").unwrap()),
    );
    assert_eq!(judged[5].1.grade, Grade::Blunder);
    assert!(
        judged[5]
            .1
            .words(&judged[5].0, Stone::White)
            .unwrap()
            .starts_with("Leaves the open three H8–J8 unblocked.")
    );
}

#[test]
fn any_proved_win_is_accepted_and_an_unproved_try_is_not_called_wrong() {
    let position = Position::parse("h8i8j8/h9i9/b", Rule::Freestyle, BoardSize::default()).unwrap();
    let exercise = Exercise {
        position: position.clone(),
        goal: Goal::Win,
        solution: "k8".parse().unwrap(),
        theme: None,
    };
    let rule_on =
        |point: &str| Coach::default().rule_on(&exercise, &position, point.parse().unwrap());
    assert!(matches!(rule_on("g8"), Ruling::GoOn { .. }));
    assert!(matches!(rule_on("a1"), Ruling::NoWinFound { .. }));
    assert_eq!(
        Solver::strict().solve(&passed(&position), Mode::Vcf, &Limits::default()).verdict,
        Verdict::None
    );
}

#[test]
fn version_1_reviews_open_whole() {
    let game = crate::record::read(
        include_bytes!("../../../tests/samples/reviewed-game-v1.sgf"),
        &Default::default(),
    )
    .unwrap()
    .games
    .remove(0);
    let grades: Vec<Grade> = Step::all(&game, game.line_end(NodeId::ROOT))
        .iter()
        .map(|step| Judgement::load(&game, step).unwrap().grade)
        .collect();
    assert!(grades.len() == 9 && grades[5].is_mistake());
}
