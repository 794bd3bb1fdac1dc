use proptest::prelude::*;
use wuziqi::game::*;

use crate::support::*;

/// Plays an opening with the choices that `picks` make. Returns the position and who acted, as A and B.
fn play_out(
    rule: OpeningRule,
    mut pick: impl FnMut(&[Action]) -> Action,
) -> (Position, Vec<(char, Action)>) {
    let game_rule = *Rule::ALL.iter().find(|&&game_rule| rule.fits(game_rule, size(15))).unwrap();
    let (mut opening, mut position, mut taken) =
        (Opening::new(rule, size(15)), Position::new(game_rule, size(15)), Vec::new());
    let mut seats = ByStone { black: 'A', white: 'B' };
    while !opening.is_finished() {
        let action = pick(&opening.choices(&position));
        taken.push((opening.actor(&position).map_or('-', |stone| seats[stone]), action));
        opening.play(&position, action).unwrap();
        position.play(action).unwrap();
        if action == Action::Swap {
            seats.swap();
        }
    }
    (position, taken)
}

fn actors(taken: &[(char, Action)]) -> String {
    taken.iter().map(|(seat, _)| seat).collect()
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_opening_rule_reaches_normal_play(rule in prop::sample::select(OpeningRule::all().take(12).collect::<Vec<_>>()), seed: u64) {
        use OpeningRule::*;
        let mut random = fastrand::Rng::with_seed(seed);
        let (position, taken) = play_out(rule, |choices| choices[random.usize(..choices.len())]);
        let has = |wanted: Action| taken.iter().any(|&(_, action)| action == wanted);
        let stones: Vec<Point> = taken.iter().filter_map(|(_, action)| action.point()).collect();
        let offers: Vec<Point> = taken.iter().filter_map(|&(_, action)| if let Action::Offer(point) = action { Some(point) } else { None }).collect();
        let declared = taken.iter().find_map(|&(_, action)| if let Action::Declare(count) = action { Some(count.into()) } else { None });
        let (stone_count, offer_count) = match rule {
            Free => (0, 0),
            Swap => (1, 0),
            Swap2 => (if has(Action::Alternative) { 5 } else { 3 }, 0),
            Rif => (5, 2),
            Yamaguchi | Soosorv8 => (5, declared.unwrap()),
            Taraguchi10 => (5, if has(Action::Alternative) { 10 } else { 0 }),
            Balanced => (4, 0),
            _ => (3, 0),
        };
        prop_assert_eq!((stones.len(), offers.len()), (stone_count, offer_count));
        prop_assert_eq!(&position, &Position::from_moves(&stones, position.rule(), size(15)).unwrap());
        prop_assert!(offers.is_empty() || offers.contains(&stones[4]));
        let is_named = NamedOpening::of(&stones, size(15)).is_some();
        prop_assert!(is_named || !matches!(rule, Rif | Yamaguchi | Soosorv8 | Taraguchi10 | Named(_)));
        let least = 3 + i32::from(rule == LongPro);
 prop_assert!(!matches!(rule, Pro | LongPro) || stones[2].distance(point("h8")) >= least);
        // Nobody decides on a swap straight after their own stone, and nobody picks among their own offers.
        for pair in taken.windows(2) {
            let passes_over = matches!((pair[0].1, pair[1].1), (Action::Place(_) | Action::Declare(_), Action::Keep | Action::Swap | Action::Alternative) | (Action::Offer(_), Action::Place(_)));
            prop_assert!(!passes_over || pair[0].0 != pair[1].0, "{taken:?}");
        }
    }
}

#[test]
fn seats_act_in_the_order_of_the_rule_books() {
    let always = |wanted: Action| {
        move |choices: &[Action]| if choices.contains(&wanted) { wanted } else { choices[0] }
    };
    for (rule, wanted, order) in [
        (OpeningRule::Swap2, Action::Alternative, "AAABBBA"),
        (OpeningRule::Rif, Action::Keep, "AAABBAAB"),
        (OpeningRule::Rif, Action::Swap, "AAABABBA"),
        (OpeningRule::Yamaguchi, Action::Swap, "AAAABABA"),
        (OpeningRule::Soosorv8, Action::Swap, "AAABAABAB"),
        (OpeningRule::Taraguchi10, Action::Keep, "ABBAABBAAB"),
        (OpeningRule::Taraguchi10, Action::Swap, "ABABABABAB"),
    ] {
        assert_eq!(actors(&play_out(rule, always(wanted)).1), order, "{rule}");
    }
}

#[test]
fn a_mirrored_offer_is_refused() {
    let (mut opening, mut position) =
        (Opening::new(OpeningRule::Rif, size(15)), Position::new(Rule::Renju, size(15)));
    let place = |name| Action::Place(point(name));
    for action in [
        place("h8"),
        place("h9"),
        place("h10"),
        Action::Keep,
        place("h7"),
        Action::Offer(point("i9")),
    ] {
        opening.play(&position, action).unwrap();
        position.play(action).unwrap();
    }
    assert_eq!(
        opening.check(&position, Action::Offer(point("g9"))),
        Err(OpeningFault::Equivalent(point("g9"), point("i9")))
    );
    assert_eq!(opening.check(&position, Action::Offer(point("g8"))), Ok(()));
}

#[test]
fn the_computer_plays_every_opening_rule() {
    for rule in OpeningRule::all().take(11) {
        let game_rule = if rule.fits(Rule::Freestyle, size(15)) { "freestyle" } else { "renju" };
        let output = cli(&format!(
            "match level:1 level:1 --games 1 --json --rule {game_rule} --opening-rule {rule}"
        ));
        assert_eq!((output.status, output.err.as_str()), (0, ""), "{rule}");
    }
    assert_eq!(cli("match level:1 level:1 --opening-rule rif").status, 1);
}

#[test]
fn swap2board_is_answered_at_each_stage() {
    let answer = |stones: &str| {
        let output = run(
            BRAIN,
            &[],
            &format!("START 15\nINFO timeout_turn 150\nSWAP2BOARD\n{stones}DONE\n"),
        );
        output.out.lines().last().unwrap().to_owned()
    };
    assert_eq!(answer("").split(' ').filter(|word| word.contains(',')).count(), 3);
    assert_eq!(answer("7,7\n0,0\n8,7\n"), "SWAP");
    assert_eq!(answer("7,7,1\n0,0,2\n8,7,1\n0,14,2\n8,8,1\n"), "SWAP");
    assert_eq!(answer("0,0\n7,7\n14,14\n8,7\n0,14\n").matches(',').count(), 1);
    assert!(answer("7,7\n7,7\n1,1\n").starts_with("ERROR"));
}
