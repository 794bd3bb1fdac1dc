//! The puzzles that ship, and a player's way through them.

use super::*;

#[test]
fn there_are_enough_small_puzzles_of_each_kind_and_none_repeats() {
    let (puzzles, count) = (Puzzle::all(), Puzzle::all().len());
    let positions: Vec<Position> = puzzles.iter().map(|it| it.exercise().position).collect();
    assert_eq!(count + 1, include_str!("../../../data/puzzles.tsv").lines().count());
    assert!(count >= 3_000 && puzzles.is_sorted_by_key(|it| it.rating));
    assert_eq!(positions.iter().map(mine::shape).collect::<HashSet<_>>().len(), count);
    assert!(puzzles.iter().filter(|it| it.theme.goal() == Goal::Defend).count() * 4 >= count);
    assert!(
        positions.iter().filter(|it| it.board().stones().count() < 40).count() * 10 >= count * 9
    );
    assert!(Theme::all().iter().all(|&theme| Filter::of(theme).puzzles().count() >= 10));
}

/// `WUZIQI_PUZZLES=all` proves each one, which takes some minutes.
#[test]
fn shipped_puzzles_are_proved_again() {
    let (mut coach, step) = (Coach::default(), std::env::var("WUZIQI_PUZZLES").map_or(8, |_| 1));
    let is_unsound = |puzzle: &&Puzzle| {
        let Exercise { position, solution, goal, .. } = puzzle.exercise();
        let attacker = if goal == Goal::Win { position.clone() } else { passed(&position) };
        assert_is_as_named(&attacker, &coach.find_win(&attacker, 100_000).unwrap());
        !coach.works(goal, &position, solution)
    };
    let unsound = Puzzle::all().iter().step_by(step).filter(is_unsound);
    assert_eq!(unsound.map(|puzzle| &puzzle.stones).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn a_date_has_its_puzzle_and_a_streak_gets_harder() {
    let days: HashSet<_> =
        (10..=28).map(|day| &Puzzle::daily(&format!("2027-01-{day}")).unwrap().stones).collect();
    assert!(days.len() > 16 && Puzzle::daily("2027-01-10") == Puzzle::daily("2027-01-10"));
    let ratings: Vec<i32> =
        (0..50).map(|length| Puzzle::in_streak(length, length).unwrap().rating).collect();
    assert!(
        ratings.is_sorted()
            && ratings[49] > ratings[0] + 1_000
            && Puzzle::in_streak(999, 0).is_some()
    );
}

#[test]
fn a_failed_puzzle_costs_skill_and_comes_back_but_leaves_room_for_new_ones() {
    let (mut progress, mut choices) = (Progress::default(), Vec::new());
    for _ in 0..40 {
        let (choice, exercise) = progress.next(Filter::default()).unwrap();
        choices.push(choice);
        progress.record(&exercise, false);
    }
    assert_eq!(choices.iter().position(|&it| it == Choice::SecondTry), Some(6));
    assert!((20..30).contains(&choices.iter().filter(|&&it| it == Choice::Puzzle).count()));
    assert!(progress.skill < Progress::default().skill);
}

#[test]
fn a_newcomer_meets_renju_and_long_wins_only_after_ten_puzzles() {
    let (mut progress, mut rules, mut are_long) = (Progress::default(), Vec::new(), Vec::new());
    for _ in 0..30 {
        let (_, exercise) = progress.next(Filter::default()).unwrap();
        rules.push(exercise.position.rule());
        are_long.push(exercise.theme.unwrap().is_long());
        progress.record(&exercise, true);
    }
    assert!(rules[..10] == [Rule::Freestyle; 10] && rules.contains(&Rule::Renju), "{rules:?}");
    assert!(are_long[..10] == [false; 10] && are_long.contains(&true), "{are_long:?}");
    let (_, asked_for) = Progress::default().next(Filter::of(Theme::LongVct)).unwrap();
    assert_eq!(asked_for.theme, Some(Theme::LongVct));
}

#[test]
fn a_filter_holds_until_its_puzzles_are_solved_and_then_goes_round() {
    let filter = Filter { rule: Some(Rule::Renju), ..Filter::of(Theme::Five) };
    let mut progress = Progress::default();
    for _ in 0..filter.puzzles().count() + 2 {
        let (_, exercise) = progress.next(filter).unwrap();
        assert_eq!((exercise.position.rule(), exercise.theme), (Rule::Renju, Some(Theme::Five)));
        progress.record(&exercise, true);
    }
    assert_eq!(progress.solved_count(Filter::default()), filter.puzzles().count());
}

#[test]
fn progress_of_each_version_opens_whole() {
    for (version, sample) in [
        (1, include_str!("../../../tests/samples/puzzles-v1.json")),
        (2, include_str!("../../../tests/samples/puzzles-v2.json")),
    ] {
        let progress: Progress = serde_json::from_str(sample).unwrap();
        let (choice, exercise) = progress.next(Filter::default()).unwrap();
        assert_eq!(
            (progress.skill, choice, exercise.goal),
            (912, Choice::OwnMistake, Goal::Improve(0.4))
        );
        let (stored, written): (serde_json::Value, _) =
            (sample.parse().unwrap(), serde_json::json!(progress));
        let fields = stored.as_object().unwrap().iter().filter(|(name, _)| *name != "version");
        assert!(
            fields.into_iter().all(|(name, value)| written[name] == *value),
            "version {version}"
        );
    }
}
