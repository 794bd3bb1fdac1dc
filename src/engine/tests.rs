//! Holds the engine's incremental state and its proofs equal to the plain rules.

use fastrand::Rng;
use proptest::prelude::*;

use super::board::Board;
use super::cells::Cell;
use super::eval::{Evaluator, Ranked};
use super::network::BUILT_IN;
use super::network::lanes::Unit;
use super::threat::Threat;
use super::*;
use crate::game::{self, Action, Point, Stone};
use crate::testing::{any_rule, fives, seeded};

/// Random stones with no five among them, packed closely enough to make threats.
fn crowded(rule: Rule, lines: i64, stones: usize, random: &mut Rng) -> Position {
    let mut board = game::Board::new(lines.try_into().unwrap());
    for _ in 0..stones {
        let (point, stone) = (
            random.choice(board.empty_points().collect::<Vec<_>>()).unwrap(),
            Stone::BOTH[random.usize(..2)],
        );
        board.set(point, Some(stone).filter(|_| rule.five(&board, point, stone).is_none()));
    }
    Position::from_board(rule, board, Stone::BOTH[random.usize(..2)])
}

fn legal(position: &Position) -> Vec<Point> {
    position
        .board()
        .empty_points()
        .filter(|&point| position.check(Action::Place(point)).is_ok())
        .collect()
}

fn assert_matches_plain_rules(board: &mut Board, evaluator: &mut Evaluator, position: &Position) {
    let fresh = Board::new(position);
    assert_eq!((board.key(), board.candidates()), (fresh.key(), fresh.candidates()));
    assert_eq!(evaluator.value(board), Evaluator::new(&BUILT_IN, &fresh).value(&fresh));
    for stone in Stone::BOTH {
        assert_eq!(
            (board.threats(stone), board.attacks(stone, Threat::Foul)),
            (fresh.threats(stone), fresh.attacks(stone, Threat::Foul))
        );
        for point in position.board().empty_points() {
            let cell = Cell::of(point, position.size());
            assert_eq!(board.shapes(cell), fresh.shapes(cell));
            assert_eq!(
                board.threat(cell, stone) == Threat::Five,
                position.rule().five(position.board(), point, stone).is_some()
            );
            assert_eq!(
                board.is_foul(cell, stone),
                position.rule().foul(position.board(), point, stone).is_some(),
                "{point}"
            );
        }
    }
}

/// Tries every four and every reply, by the plain rules.
fn has_naive_vcf(position: &Position, moves: u32) -> bool {
    let attacker = position.to_move();
    let wins_with = |point| {
        let four = position.after(point);
        let loses = |reply| {
            let next = four.after(reply);
            next.outcome().is_none() && has_naive_vcf(&next, moves - 1)
        };
        !fives(&four, attacker).is_empty() && legal(&four).into_iter().all(loses)
    };
    !fives(position, attacker).is_empty() || moves > 1 && legal(position).into_iter().any(wins_with)
}

/// Follows the solver's moves against every legal reply, down to a five by the plain rules.
fn assert_wins(solver: &mut Solver, position: &Position, moves: u32) {
    if !fives(position, position.to_move()).is_empty() {
        return;
    }
    let Verdict::Win(line) = solver.solve(position, Mode::Vct, &Limits::depth(moves)).verdict
    else {
        panic!("no win in {position:?}")
    };
    assert_eq!(position.check(Action::Place(line[0])), Ok(()));
    let attacked = position.after(line[0]);
    for next in legal(&attacked).into_iter().map(|reply| attacked.after(reply)) {
        assert_eq!(next.outcome(), None);
        assert_wins(solver, &next, moves - 1);
    }
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn incremental_state_equals_the_plain_rules(rule in any_rule(), lines in prop_oneof![5..10_i64, 15..23_i64], seed: u64) {
        let mut random = Rng::with_seed(seed);
        let mut positions = vec![crowded(rule, lines, (lines * lines / 3) as usize, &mut random)];
        let mut board = Board::new(&positions[0]);
        let mut evaluator = Evaluator::new(&BUILT_IN, &board);
        for _ in 0..40 {
            let position = positions.last().unwrap();
            match random.choice(position.board().empty_points().collect::<Vec<_>>()) {
                Some(point) if positions.len() == 1 || random.u8(..3) > 0 => {
                    board.play(Cell::of(point, position.size()));
                    positions.push(position.after(point));
                }
                _ => {
                    board.undo();
                    positions.pop();
                }
            }
            if random.bool() {
                assert_matches_plain_rules(&mut board, &mut evaluator, positions.last().unwrap());
            }
        }
    }

    #[test]
    fn opinions_do_not_depend_on_what_was_asked_before(rule in any_rule(), lines in 5..23_i64, seed: u64) {
        let mut random = Rng::with_seed(seed);
        let position = crowded(rule, lines, lines as usize, &mut random);
        let mut board = Board::new(&position);
        let mut evaluator = Evaluator::new(&BUILT_IN, &board);
        for _ in 0..60 {
            match (random.u8(..8), random.choice(board.candidates().into_iter().collect::<Vec<_>>())) {
                (..3, _) if board.ply() > 0 => board.undo(),
                (3, _) | (_, None) => board.pass(),
                (_, Some(cell)) => board.play(cell),
            }
            if random.bool() {
                continue;
            }
            let mut again = Board::new(&position);
            let mut fresh = Evaluator::new(&BUILT_IN, &again);
            for ply in 1..=board.ply() {
                match board.played_at(ply) {
                    Some(cell) => again.play(cell),
                    None => again.pass(),
                }
            }
            let moves = board.empty().filter(|_| random.u8(..8) == 0);
            let mut among_all = fresh.ranking(&again, again.empty());
            among_all.retain(|ranked| moves.contains(ranked.cell()));
            prop_assert_eq!(evaluator.value(&board), fresh.value(&again));
            prop_assert_eq!(evaluator.ranking(&board, moves), among_all);
        }
    }

    #[test]
    fn vector_and_scalar_evaluations_are_equal(rule in any_rule(), lines in 5..23_i64, seed: u64) {
        let position = crowded(rule, lines, (lines * lines / 5) as usize, &mut Rng::with_seed(seed));
        let opinions = |unit| {
            let mut board = Board::new(&position);
            board.unit = unit;
            let mut evaluator = Evaluator::new(&BUILT_IN, &board);
            let opinion = |_| {
                let opinion = (evaluator.value(&board), evaluator.ranking(&board, board.empty()));
                board.play(opinion.1[0].cell());
                opinion
            };
            (0..12).map(opinion).collect::<Vec<_>>()
        };
        let plain = opinions(Unit::Scalar);
        for unit in Unit::all() {
            prop_assert_eq!(&opinions(unit), &plain, "{:?}", unit);
        }
    }

    #[test]
    fn the_value_and_the_priors_are_the_same_in_a_mirror(rule in any_rule(), lines in 5..23_i64, seed: u64) {
        let position = crowded(rule, lines, lines as usize, &mut Rng::with_seed(seed));
        let opinion = |place: &dyn Fn(i32, i32) -> (i32, i32)| {
            let mut stones = game::Board::new(position.size());
            for (point, stone) in position.board().stones() {
                let (column, row) = place(point.column(), point.row());
                stones.set(position.size().point(column, row).unwrap(), Some(stone));
            }
            let board = Board::new(&Position::from_board(rule, stones, position.to_move()));
            let mut evaluator = Evaluator::new(&BUILT_IN, &board);
            let priors = evaluator.ranking(&board, board.empty()).into_iter().map(Ranked::prior);
            (evaluator.value(&board), priors.collect::<Vec<_>>())
        };
        let plain = opinion(&|x, y| (x, y));
        prop_assert_eq!(&opinion(&|x, y| (y, x)), &plain);
        prop_assert_eq!(&opinion(&|x, y| (lines as i32 - 1 - x, y)), &plain);
    }
}

#[test]
fn vcf_equals_a_naive_enumerator() {
    let (mut random, mut solver, mut wins) = (Rng::with_seed(1), Solver::default(), 0);
    for &rule in Rule::ALL.iter().cycle().take(600) {
        let position = crowded(rule, 9, 26, &mut random);
        let is_win = matches!(
            solver.solve(&position, Mode::Vcf, &Limits::depth(5)).verdict,
            Verdict::Win(_)
        );
        assert_eq!(is_win, has_naive_vcf(&position, 5), "{position:?}");
        wins += usize::from(is_win);
    }
    assert!((100..500).contains(&wins), "{wins} wins make a poor test");
}

#[test]
fn every_claimed_vct_beats_all_defences() {
    let (mut random, mut solver) = (Rng::with_seed(2), Solver::default());
    for &rule in Rule::ALL {
        let mut confirmed = 0;
        while confirmed < 6 {
            let position = crowded(rule, 8, 20, &mut random);
            let mut wins = |mode| {
                matches!(solver.solve(&position, mode, &Limits::depth(4)).verdict, Verdict::Win(_))
            };
            if !wins(Mode::Vcf) && wins(Mode::Vct) {
                assert_wins(&mut solver, &position, 4);
                confirmed += 1;
            }
        }
    }
}

#[test]
fn a_loss_that_the_search_proves_follows_every_move() {
    let (mut random, mut engine, mut confirmed) = (Rng::with_seed(3), Engine::new(1 << 20), 0);
    for &rule in Rule::ALL.iter().cycle().take(300) {
        let position = crowded(rule, 8, 22, &mut random);
        if let Score::LossIn(2..=3) =
            engine.analyze(&position, 1, &Limits::nodes(5_000), |_| {}).lines[0].score
        {
            legal(&position)
                .into_iter()
                .for_each(|point| assert_wins(&mut Solver::default(), &position.after(point), 3));
            confirmed += 1;
        }
    }
    assert!(confirmed >= 10, "{confirmed} losses make a poor test");
}

#[test]
fn every_level_plays_legally_on_crowded_boards_and_takes_its_five() {
    let (mut random, mut engine) = (Rng::with_seed(4), Engine::new(1 << 20));
    for (&rule, level) in
        Rule::ALL.iter().flat_map(|rule| Level::all().map(move |level| (rule, level)))
    {
        for stones in [10, 25, 45, 60] {
            let position = crowded(rule, 8, stones, &mut random);
            let limits = Limits::nodes(2_000);
            let point = level.choose(&mut engine, &position, &limits, random.u64(..)).unwrap();
            let (wins, legal) = (fives(&position, position.to_move()), legal(&position));
            assert!(
                legal.is_empty() || legal.contains(&point),
                "{level} plays {point} in {position:?}"
            );
            assert!(
                wins.is_empty() || wins.contains(&point),
                "{level} misses its five in {position:?}"
            );
        }
    }
}

/// The first release played these games, each level against itself, with a move's index as its seed.
#[test]
fn levels_1_to_7_play_the_moves_that_they_were_released_with() {
    for game in include_str!("../../tests/samples/levels-0.1.0.txt").lines() {
        let words: Vec<&str> = game.split(' ').collect();
        let mut position = Position::new(words[0].parse().unwrap(), words[1].parse().unwrap());
        let level: Level = words[2].parse().unwrap();
        for (seed, point) in (0..).zip(words[3..].iter().map(|word| word.parse().unwrap())) {
            let chosen = level.choose(&mut Engine::new(0), &position, &Limits::default(), seed);
            assert_eq!(chosen, Some(point), "move {seed} of {game}");
            position = position.after(point);
        }
    }
}

/// Someone who has just learned the rules: blocks fours and plain threes, or else lengthens a row.
fn newcomer(position: &Position, random: &mut Rng) -> Point {
    let (board, own) = (position.board(), position.to_move());
    let longest = |point, stone| {
        game::Direction::ALL
            .map(|line| board.row(point, stone, line).length())
            .into_iter()
            .max()
            .unwrap()
    };
    let appeal = |&point: &Point| {
        let (attack, block) = (longest(point, own), longest(point, own.opponent()));
        (
            (2 * attack + 1).max(if block >= 4 { 2 * block } else { 0 }),
            block,
            -point.distance(board.size().centre()),
            random.u8(..),
        )
    };
    legal(position).into_iter().max_by_key(appeal).unwrap()
}

#[test]
fn a_newcomer_often_beats_level_1_which_stays_near_the_stones_and_varies() {
    let (mut random, mut wins, mut games) =
        (Rng::with_seed(5), 0, std::collections::HashSet::new());
    for _ in 0..40 {
        let mut position = Position::new(Rule::Freestyle, BoardSize::default());
        while position.outcome().is_none() {
            let point = match position.to_move() {
                Stone::Black => newcomer(&position, &mut random),
                Stone::White => Level::new(1)
                    .unwrap()
                    .choose(&mut Engine::new(0), &position, &Limits::default(), random.u64(..))
                    .unwrap(),
            };
            assert!(
                position.to_move() == Stone::Black
                    || position.board().stones().any(|(stone, _)| stone.distance(point) <= 2)
            );
            position = position.after(point);
        }
        wins += usize::from(position.outcome().unwrap().winner() == Some(Stone::Black));
        games.insert(position.board().clone());
    }
    assert!(wins >= 12, "the newcomer won {wins} of 40");
    assert_eq!(games.len(), 40);
}
