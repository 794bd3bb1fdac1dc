use proptest::prelude::*;
use wuziqi::game::*;

use crate::support::*;

fn winner(text: &str, rule: Rule) -> Option<Stone> {
    position(text, rule).outcome().and_then(Outcome::winner)
}

#[test]
fn every_five_is_noticed_whichever_stone_completes_it() {
    for (size, &rule) in [size(5), size(15), size(22)]
        .into_iter()
        .flat_map(|size| Rule::ALL.iter().map(move |rule| (size, rule)))
    {
        for (first, direction) in
            size.points().flat_map(|point| Direction::ALL.map(|line| (point, line)))
        {
            let Some(last) = size.walk(first, direction, 4) else { continue };
            let row = Row { first, last, direction };
            for (completing, stone) in row.points().zip(Stone::BOTH.into_iter().cycle()) {
                let mut board = Board::new(size);
                row.points()
                    .filter(|&point| point != completing)
                    .for_each(|point| board.set(point, Some(stone)));
                let mut position = Position::from_board(rule, board, stone);
                assert_eq!(position.outcome(), None);
                position.play(Action::Place(completing)).unwrap();
                assert_eq!(position.outcome(), Some(Outcome::Five { winner: stone, row }));
            }
        }
    }
}

#[test]
fn a_row_does_not_wrap_round_the_edge() {
    for stones in
        ["m8n8o8a9b9", "m8n8o8a8b8", "m8n8o8a7b7", "h13h14h15i1i2", "m6n7o8a10b11", "m10n9o8a8b7"]
    {
        assert_eq!(winner(&format!("{stones}//w"), Rule::Freestyle), None, "{stones}");
    }
}

#[test]
fn refused_moves_change_nothing() {
    let mut position = position("h8", Rule::Freestyle);
    let before = position.clone();
    assert_eq!(position.play(Action::Place(point("h8"))), Err(IllegalMove::Occupied(point("h8"))));
    assert_eq!(position.play(Action::Place(point("p1"))), Err(IllegalMove::OffBoard(point("p1"))));
    assert_eq!(position.play(Action::Pass), Err(IllegalMove::NoPass));
    assert_eq!(position, before);
}

#[test]
fn play_stops_after_a_win() {
    let mut position = position("h8a1i8a2j8a3k8a4l8", Rule::Freestyle);
    for action in [Action::Place(point("a5")), Action::Resign, Action::AgreeDraw] {
        assert_eq!(position.play(action), Err(IllegalMove::GameOver));
    }
}

#[test]
fn an_overline_wins_plays_on_or_fouls_by_rule() {
    let moves = "e8a1f8a3g8a5i8a7j8a9h8";
    assert_eq!(winner(moves, Rule::Freestyle), Some(Stone::Black));
    assert_eq!(position(moves, Rule::Standard).outcome(), None);
    assert_eq!(position(moves, Rule::Caro).outcome(), None);
    assert_eq!(
        position("e8a1f8a3g8a5i8a7j8a9", Rule::Renju).check(Action::Place(point("h8"))),
        Err(IllegalMove::Forbidden(point("h8"), Foul::Overline))
    );
    assert_eq!(winner("/e8f8g8h8i8j8/b", Rule::Renju), Some(Stone::White));
}

#[test]
fn a_caro_five_needs_an_end_that_no_enemy_holds() {
    assert_eq!(winner("d8e8f8g8h8/c8i8/w", Rule::Caro), None);
    assert_eq!(winner("d8e8f8g8h8/c8j8/w", Rule::Caro), Some(Stone::Black));
    assert_eq!(winner("a8b8c8d8e8/f8/w", Rule::Caro), Some(Stone::Black));
}

#[test]
fn in_vietnamese_caro_an_overline_wins_even_between_enemies() {
    assert_eq!(winner("d8e8f8g8h8/c8i8/w", Rule::CaroVn), None);
    assert_eq!(winner("d8e8f8g8h8/c8/w", Rule::CaroVn), Some(Stone::Black));
    assert_eq!(winner("d8e8f8g8h8i8/c8j8/w", Rule::CaroVn), Some(Stone::Black));
    let solved = |rule| cli(&format!("solve --json --rule {rule} d8e8f8h8i8/c8j8/b")).json();
    assert_eq!(solved("caro-vn")["line"][0], "g8");
    assert_ne!(solved("caro")["result"], solved("caro-vn")["result"]);
}

#[test]
fn a_full_board_is_a_draw() {
    let moves = "a1c1b1d1e1a2c2b2d2e2a3c3b3d3e3a4c4b4d4e4a5c5b5d5e5";
    assert_eq!(
        Position::parse(moves, Rule::Freestyle, size(5)).unwrap().outcome(),
        Some(Outcome::FullBoard)
    );
}

#[test]
fn renju_passes_start_at_move_four_and_two_draw() {
    assert_eq!(position("h8h9", Rule::Renju).check(Action::Pass), Err(IllegalMove::NoPass));
    let mut position = position("h8h9h10", Rule::Renju);
    for action in [Action::Pass, Action::Place(point("a1")), Action::Pass] {
        position.play(action).unwrap();
        assert_eq!(position.outcome(), None);
    }
    position.play(Action::Pass).unwrap();
    assert_eq!(position.outcome(), Some(Outcome::TwoPasses));
}

#[test]
fn renju_verdicts_on_h8() {
    use Foul::*;
    for (stones, verdict) in [
        ("f8g8h9h10/", Some(DoubleThree)),
        ("f8g8h9h10/e8", None),
        ("g8i8h9h10/e8k8", None),
        ("g8i8h9h10d8l8/", None),
        ("f8i8h9h10/", Some(DoubleThree)),
        ("f8i8h9h10g5g6g7/", None),
        ("e8g8i8k8/", Some(DoubleFour)),
        ("e8f8i8k8l8/", Some(DoubleFour)),
        ("d8e8g8j8k8/", Some(DoubleFour)),
        ("e8f8g8h9h10/", None),
        ("e8f8g8h9h10i9j10/", Some(DoubleThree)),
        ("e8f8g8i8j8/", Some(Overline)),
        ("e8f8g8i8j8h4h5h6h7/", None),
        ("f8i8h9h10g4g5g6g7/", None),
    ] {
        let position = position(&format!("{stones}/b"), Rule::Renju);
        assert_eq!(
            Rule::Renju.foul(position.board(), point("h8"), Stone::Black),
            verdict,
            "{stones}"
        );
    }
}

#[test]
fn star_points_fit_the_board() {
    assert_eq!(size(15).star_points(), parse_points("d4 d12 h8 l4 l12").unwrap());
    assert_eq!(size(19).star_points().len(), 9);
    for size in BoardSize::all() {
        let stars = size.star_points();
        assert!(stars.iter().all(|star| {
            stars.contains(&size.point(size.lines() - 1 - star.row(), star.column()).unwrap())
        }));
    }
}

#[test]
fn bad_notation_names_its_cause() {
    for (text, message) in [
        ("h8h8", "move 2: h8 is already taken"),
        ("h8p3", "move 2: p3 is off the board"),
        ("h8 i0", "\"i0\" is not a point such as h8"),
        ("h8五9", "\"五9\" is not a point such as h8"),
        ("h8a1i8a2j8a3k8a4l8a5", "move 10: the game is already over"),
    ] {
        assert_eq!(
            Position::parse(text, Rule::Freestyle, size(15)).unwrap_err().to_string(),
            message
        );
    }
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn fouls_are_the_same_in_a_mirror(stones in prop::collection::vec((3..12, 3..12, 0..4), 10..45)) {
        let flip = |point: Point| Point::new(14 - point.row(), point.column()).unwrap();
        let (mut board, mut flipped) = (Board::new(size(15)), Board::new(size(15)));
        for (column, row, colour) in stones {
            let stone = Some(if colour == 0 { Stone::White } else { Stone::Black });
            let point = Point::new(column, row).unwrap();
            board.set(point, stone);
            flipped.set(flip(point), stone);
        }
        for point in board.empty_points() {
            prop_assert_eq!(Rule::Renju.foul(&board, point, Stone::Black), Rule::Renju.foul(&flipped, flip(point), Stone::Black));
        }
    }

    #[test]
    fn points_survive_their_notation(points in prop::collection::vec((0..22, 0..22), 0..30), gap in "[ ,]{0,2}") {
        let points: Vec<Point> = points.into_iter().filter_map(|(column, row)| Point::new(column, row)).collect();
        let text = points.iter().map(Point::to_string).collect::<Vec<_>>().join(&gap);
        prop_assert_eq!(parse_points(&text.to_uppercase()), Ok(points));
    }
}

#[test]
#[ignore = "needs WUZIQI_CORPUS"]
fn every_foul_in_the_corpus_is_exact() {
    let rows = corpus_rows("positions/renju-forbidden.tsv");
    assert_eq!(rows.len(), 1000);
    for row in rows {
        let mut board = Board::new(size(15));
        for (point, stone) in
            parse_points(&row[0]).unwrap().into_iter().zip(Stone::BOTH.into_iter().cycle())
        {
            board.set(point, Some(stone));
        }
        let foul =
            |point| Some(format!("{point}:{}", Rule::Renju.foul(&board, point, Stone::Black)?));
        let mut found: Vec<String> = board.empty_points().filter_map(foul).collect();
        let mut expected: Vec<&str> =
            row[1].split([' ', ',']).filter(|foul| !foul.is_empty()).collect();
        found.sort();
        expected.sort();
        assert_eq!(found, expected, "{}", row[0]);
    }
}
