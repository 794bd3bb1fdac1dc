//! Endings, last chances, key moments and hints.

use super::*;

struct Story {
    judged: Vec<(Step, Judgement)>,
    ending: Option<Ending>,
    summary: Summary,
}

fn steps_of(game: &Game) -> Vec<Step> {
    Step::all(game, game.line_end(NodeId::ROOT))
}

fn freestyle(moves: &str) -> Game {
    game(Rule::Freestyle, &parse_points(moves).unwrap())
}

fn story(game: &Game) -> Story {
    story_by(&mut quick_coach(), game)
}

fn story_by(coach: &mut Coach, game: &Game) -> Story {
    let (judged, ending) = (review(coach, game), Ending::of(&steps_of(game)));
    let moves: Vec<_> = judged.iter().map(|(step, judgement)| (step, judgement)).collect();
    let summary = Summary::of(&moves, Student::of(game, ending.as_ref()));
    Story { judged, ending, summary }
}

/// Finishes a five, and mostly blocks one. Sees half the threes, and otherwise plays beside a stone.
fn beginners_move(position: &Position, random: &mut Rng) -> Point {
    let (own, legal) = (position.to_move(), legal_points(position));
    let is_near = |point: &Point| position.board().stones().any(|(at, _)| at.distance(*point) == 1);
    let threes = threats(position).into_iter().flat_map(|threat| threat.points).collect();
    let near = legal.iter().copied().filter(is_near).collect();
    let habits = [
        (100, fives(position, own)),
        (90, fives(position, own.opponent())),
        (60, threes),
        (100, near),
    ];
    let choose = |(percent, points): (u8, Vec<Point>)| {
        let points: Vec<Point> = points.into_iter().filter(|point| legal.contains(point)).collect();
        random.choice(points).filter(|_| random.u8(..100) < percent)
    };
    habits.into_iter().find_map(choose).unwrap_or(position.size().centre())
}

fn beginners_loss(rule: Rule, random: &mut Rng) -> Option<Game> {
    let (mut position, mut points) = (Position::new(rule, BoardSize::default()), Vec::new());
    let (beginner, level) = (random.choice(Stone::BOTH)?, Level::new(random.u8(1..=3))?);
    while position.outcome().is_none() {
        let point = match position.to_move() == beginner {
            true => beginners_move(&position, random),
            false => {
                level.choose(&mut Engine::new(0), &position, &Limits::default(), random.u64(..))?
            }
        };
        position = position.after(point);
        points.push(point);
    }
    (position.outcome()?.winner()? != beginner).then(|| game(rule, &points))
}

/// Whether the stone on `point` is what `finish` says, by trying every point.
fn is_finish(position: &Position, point: Point, finish: Finish) -> bool {
    let fives = fives(position, position.to_move().opponent());
    match finish {
        Finish::Four => !fives.is_empty(),
        Finish::OpenThree => open_threes(position, point) >= 1,
        Finish::DoubleThree => fives.is_empty() && open_threes(position, point) >= 2,
        Finish::FourThree => fives.len() == 1 && open_threes(position, point) >= 1,
        Finish::DoubleFour => fives.len() >= 2,
        Finish::Foul => fives.iter().any(|&block| position.check(Action::Place(block)).is_err()),
    }
}

/// Whether a defence wins first, or leaves no threat now and none from the game's own moves.
fn stops(steps: &[Step], ending: &Ending, index: usize, defence: Point) -> bool {
    let (mut position, winner) = (steps[index].before.after(defence), ending.winner);
    let is_safe = fives(&position, winner).is_empty();
    if position.outcome().is_some() || is_safe && fives(&position, winner.opponent()).len() > 1 {
        return true;
    }
    let threes = ending.stones.iter().filter(|&&stone| position.board().get(stone) == Some(winner));
    let is_quiet =
        is_safe && threes.into_iter().all(|&stone| open_threes(&passed(&position), stone) == 0);
    let later = steps.get(index + 1..=ending.index).unwrap_or_default();
    let is_taken = |step: &Step| step.played.action == Action::Place(defence);
    later.iter().filter(|step| !is_taken(step)).for_each(|step| position.apply(step.played));
    let point = steps[ending.index].played.action.point().unwrap();
    let is_in_the_way = later.iter().any(|step| is_taken(step) && step.played.stone == winner);
    is_quiet && (later.is_empty() || is_in_the_way || !is_finish(&position, point, ending.finish))
}

fn is_confirmed(game: &Game) -> bool {
    let steps = steps_of(game);
    let Some(ending) = Ending::of(&steps) else { return false };
    let Some((index, defence)) = quick_coach().last_chance(&steps, &ending) else { return false };
    let (made, point) =
        (steps[ending.index].after(), steps[ending.index].played.action.point().unwrap());
    is_finish(&made, point, ending.finish)
        && ending.stones.contains(&point)
        && ending.stones.iter().all(|&stone| made.board().get(stone) == Some(ending.winner))
        && steps[index].played.stone != ending.winner
        && steps[index].before.check(Action::Place(defence.point)).is_ok()
        && stops(&steps, &ending, index, defence.point)
}

fn assert_nearly_all_are_confirmed(games: &[Game]) {
    let spelled = |game: &Game| {
        (game.rule(), game.main_line().map(|it| it.action.to_string()).collect::<String>())
    };
    let unconfirmed: Vec<_> =
        games.iter().filter(|game| !is_confirmed(game)).map(spelled).collect();
    println!(
        "confirmed {} of {}; not {unconfirmed:?}",
        games.len() - unconfirmed.len(),
        games.len()
    );
    assert!(unconfirmed.len() * 20 <= games.len());
}

#[test]
fn the_rules_confirm_the_ending_and_last_chance_of_a_beginners_loss() {
    let mut random =
        Rng::with_seed(std::env::var("WUZIQI_SEED").map_or(1, |it| it.parse().unwrap()));
    let losses = Rule::ALL.iter().cycle().filter_map(|&rule| beginners_loss(rule, &mut random));
    assert_nearly_all_are_confirmed(&losses.take(200).collect::<Vec<_>>());
}

#[test]
#[ignore = "needs WUZIQI_CORPUS"]
fn the_rules_confirm_them_in_the_corpus() {
    let file = std::env::var("WUZIQI_CORPUS").unwrap() + "/positions/beginner-losses.txt";
    let games: Vec<Game> = std::fs::read_to_string(file).unwrap().lines().map(freestyle).collect();
    assert_nearly_all_are_confirmed(&games);
}

#[test]
fn an_ignored_split_three_is_the_story_even_where_the_game_was_lost() {
    let Story { judged, ending, summary } =
        story_by(&mut Coach::default(), &freestyle("h8g9i10h9i9i8j10k11j7h10j9i11j8j6j11"));
    let ending = ending.unwrap();
    assert_eq!((ending.finish, ending.index + 1), (Finish::OpenThree, 11));
    assert_eq!(ending.stones, parse_points("j7j9j10").unwrap());
    assert_eq!(summary.moments[0].index + 1, 12);
    assert_eq!(judged[11].1.defence.unwrap().point.to_string(), "j8");
    assert!(judged[11].1.grade.is_mistake() && summary.turning_point.is_some());
}

#[test]
fn a_chance_is_not_the_last_if_the_winner_gave_another() {
    let moves = parse_points("h8f8i9g7g9f10i7f9j8h6h10e9g8i5").unwrap();
    let Story { judged, summary, .. } = story_by(&mut Coach::default(), &game(Rule::Caro, &moves));
    assert!(judged[6].1.defence.is_some());
    assert!(summary.turns_after(6) && !summary.turns_after(8));
}

#[test]
fn each_kind_of_ending_is_named() {
    for (rule, moves, finish, number, chance) in [
        (Rule::Freestyle, "h8g8i8a1j8a3k8a5l8", Finish::Four, 7, 8),
        (Rule::Freestyle, "h8a1i8a4j9o1j10o4j8k8j7j6j11", Finish::DoubleThree, 9, 8),
        (Rule::Freestyle, "g8f8h8a1i8a4j9o1j10o4j8k8j7j6j11", Finish::FourThree, 11, 10),
        (Rule::Freestyle, "g8f8h8j12i8a4j9o1j10o4j11a1j8k8j7", Finish::DoubleFour, 13, 12),
        (Rule::Renju, "h8a1i8a4j9o1j10o4j8", Finish::Foul, 9, 9),
        (Rule::Renju, "h8f4i8g5j9h6e3a1j10i7j8", Finish::Foul, 10, 9),
    ] {
        let steps = steps_of(&game(rule, &parse_points(moves).unwrap()));
        let ending = Ending::of(&steps).unwrap();
        let found = (
            ending.finish,
            ending.index + 1,
            quick_coach().last_chance(&steps, &ending).unwrap().0 + 1,
        );
        assert_eq!(found, (finish, number, chance), "{moves}");
    }
    assert_eq!(Ending::of(&steps_of(&freestyle("h8h9i8"))), None);
}

#[test]
fn a_run_of_the_same_miss_is_one_moment_and_a_move_can_both_miss_and_lose() {
    // Black's three stands for three turns, and both sides overlook it.
    let Story { summary, .. } = story(&freestyle("h8h9i8i9j8a1o15a4o12a7k8l8g8"));
    let runs: Vec<_> = summary
        .moments
        .iter()
        .filter(|it| it.repeats > 0)
        .map(|it| (it.index + 1, it.repeats))
        .collect();
    assert_eq!(runs, [(10, 2), (7, 1)]);

    let Story { judged, .. } = story(&freestyle("h8h11i8i11j8j11a1"));
    let words = judged[6].1.words(&judged[6].0, Stone::Black).unwrap();
    assert!(
        words.starts_with("Misses a four") && words.contains("Leaves the open three H11–J11"),
        "{words}"
    );
}

#[test]
fn no_side_has_more_than_three_moments_and_the_students_come_first() {
    let mut random = Rng::with_seed(2);
    for game in (0..12).filter_map(|_| beginners_loss(Rule::Freestyle, &mut random)) {
        let Story { judged, ending, summary } = story(&game);
        let is_winners =
            |it: &Moment| judged[it.index].0.played.stone == ending.as_ref().unwrap().winner;
        let sides: Vec<bool> = summary.moments.iter().map(is_winners).collect();
        assert!(sides.is_sorted() && sides.chunk_by(PartialEq::eq).all(|side| side.len() <= 3));
        assert!(judged[summary.moments[0].index].1.defence.is_some());
    }
}

#[test]
fn prescribed_stones_are_not_graded() {
    let psq = "Piskvorky 15x15, 0:0, 0\n8,8,0\n1,1,0\n9,8,0\n1,3,0\n9,9,400\n7,7,350\n-1\n";
    let rif = "(;SZ[15]RU[Soosyrv-8];B[hh];W[aa];B[ih];W[ac];B[ii];W[gg])";
    for (text, laid) in [(psq, 4), (rif, 5)] {
        let game = &crate::record::read(text.as_bytes(), &Default::default()).unwrap().games[0];
        let Story { judged, .. } = story(game);
        assert_eq!(
            judged.iter().take_while(|(step, it)| step.is_laid && it.reason.is_none()).count(),
            laid
        );
    }
}

#[test]
fn a_hint_says_why_and_resists_where_all_is_lost() {
    for (moves, points, deed, is_lost) in [
        ("h8a1i8a3j8a5k8", "g8l8", Deed::BlocksOneFour, true),
        ("h8g8i8h9j8i9k8", "l8", Deed::BlocksFour, false),
        ("h8a1i8a4j8o1", "g8k8", Deed::OpenFour, false),
        ("h8a1i8a4j9o1j10o4", "j8", Deed::DoubleThree, false),
    ] {
        let position = Position::parse(moves, Rule::Freestyle, BoardSize::default()).unwrap();
        let hint = quick_coach().hint(&position).unwrap();
        assert_eq!(Effect::of(&position, parse_points(points).unwrap()[0]).deed, deed, "{moves}");
        assert!(
            parse_points(points).unwrap().contains(&hint.point) || deed == Deed::DoubleThree,
            "{moves}"
        );
        assert_eq!(matches!(hint.score, Some(Score::LossIn(_))), is_lost, "{moves}");
    }
}

#[test]
fn a_last_chance_is_never_a_quicker_loss() {
    let steps = steps_of(&freestyle("h8i8i7j6g7h7f6e5g6g5f8f5h5e6e8f7g8d8e9d10g9g10e11f10e10d7e7"));
    let (index, defence) =
        Coach::default().last_chance(&steps, &Ending::of(&steps).unwrap()).unwrap();
    assert_ne!((index + 1, defence.point.to_string().as_str()), (14, "e11"));
}

#[test]
fn an_open_three_is_worth_a_warning_even_in_a_lost_game() {
    let position = Position::parse("h8a1i8a3j8", Rule::Freestyle, BoardSize::default()).unwrap();
    assert!(quick_coach().warning(&position, "a5".parse().unwrap()).is_some());
}
