use super::rig::*;
use crate::game::Point;

const A_MINUTE: &str = "clock = 'game:60+0'";
const A_MOVE: &str = "clock = 'move:15'";

#[test]
fn names_and_clocks_follow_a_swap_its_undo_and_my_games() {
    let mut rig = Rig::two_people(&format!("{A_MINUTE}\nopening = 'swap2'"), "h8");
    rig.send(PlayCommand::Rename(Stone::Black, "Mei".into()));
    rig.wait(7.0);
    rig.play("h9h10");
    assert!(matches!(rig.play("a1")[..], [Event::Refused(Refusal::Opening(_))]));
    rig.act(Action::Swap);
    let name = rig.name();
    for _ in 0..2 {
        assert_eq!((rig.game().seat(Stone::White).name.as_str(), rig.seconds()), ("Mei", [60, 53]));
        rig.send(Switch::Restart);
        rig.play("a1");
        rig.send(open_kept(&name, true));
    }
    rig.send(BoardCommand::Undo);
    assert_eq!((rig.game().seat(Stone::Black).name.as_str(), rig.seconds()), ("Mei", [53, 60]));
}

#[test]
fn a_clock_warns_stands_still_while_paused_or_closed_and_runs_out() {
    let mut rig = Rig::two_people(A_MOVE, "h8");
    assert_eq!(rig.wait(6.0), [Event::LowTime(Stone::White)]);
    rig.flush();
    rig.kill();
    assert!(rig.is_covered() && rig.wait(500.0).is_empty());
    rig.play("a1");
    assert_eq!((rig.history().as_str(), rig.seconds()), ("h8", [15, 9]));
    assert!(rig.wait(9.0).contains(&Event::Ended(Outcome::Time { winner: Stone::Black })));
    rig.send(BoardCommand::Undo);
    assert_eq!(rig.seconds(), [15, 15]);
}

#[test]
fn a_computer_that_uses_its_whole_budget_never_runs_out() {
    let mut rig =
        Rig::against_computer("opponent = 'watch'\nclock = 'game:10+0'\nthinking_seconds = 60");
    // This order fills the board without a five.
    let columns = |row: i32| (0..15).map(move |column| (column, row));
    let (black, white): (Vec<_>, Vec<_>) =
        (0..14).flat_map(columns).partition(|(column, row)| (column / 2 + row) % 2 == 0);
    for (column, row) in black.into_iter().zip(white).flat_map(|(black, white)| [black, white]) {
        let question = rig.question().unwrap();
        rig.find(Finding::Begun);
        rig.wait(question.time.as_secs_f64() + 0.01);
        assert_eq!(rig.question(), Some(question));
        rig.reply(&Point::new(column, row).unwrap().to_string());
    }
    assert_eq!((rig.game().result(), rig.seconds().map(|left| left < 3)), (None, [true; 2]));
}

#[test]
fn a_computers_start_up_is_free_each_time() {
    let mut rig = Rig::against_computer(A_MINUTE);
    rig.play("h8");
    for left in [59, 58] {
        rig.wait(9.0);
        rig.find(Finding::Begun);
        rig.wait(1.0);
        assert_eq!(rig.seconds(), [60, left]);
        rig.send(PlayCommand::Pause);
        rig.send(PlayCommand::PlayOn);
    }
}

#[test]
fn looking_back_leaves_the_turn_where_it_is_and_a_take_back_moves_it() {
    let mut rig = Rig::two_people(A_MINUTE, "h8i9j10");
    rig.go(Jump::Back);
    rig.wait(5.0);
    assert_eq!(rig.seconds(), [60, 55]);
    rig.go(Jump::Last);
    rig.send(BoardCommand::Undo);
    rig.wait(5.0);
    assert_eq!(rig.seconds(), [55, 55]);
}

#[test]
fn time_runs_out_in_the_game_and_not_in_the_position_shown() {
    let mut rig = Rig::two_people(A_MOVE, "h8i9j10");
    rig.go(Jump::First);
    rig.wait(15.0);
    assert_eq!((rig.history().as_str(), rig.wins()), ("h8i9j10time", [1, 0]));
}

#[test]
fn no_clock_runs_while_looking_back_through_a_finished_game() {
    let mut rig = Rig::two_people(A_MOVE, WIN);
    rig.send(BoardCommand::Undo);
    assert_eq!(rig.running_clock(), None);
    rig.play("o1");
    assert!(rig.running_clock().is_some());
}

#[test]
fn a_turn_after_an_undo_has_its_full_time() {
    let mut rig = Rig::two_people(A_MOVE, "h8");
    rig.wait(14.0);
    rig.send(BoardCommand::Undo);
    rig.play("h9");
    assert_eq!(rig.seconds(), [15, 15]);
}

#[test]
fn a_match_comes_back_from_anywhere_with_its_clocks_as_they_were() {
    let detours: [(Command, Switch); 4] = [
        (Switch::Study.into(), Switch::Continue),
        (Switch::Start.into(), Switch::Restore),
        (Switch::Puzzles.into(), Switch::Dismiss),
        (FileCommand::OpenText("a1 b2".into()).into(), Switch::Return),
    ];
    for (away, back) in detours {
        let mut rig = Rig::two_people(A_MINUTE, "h8");
        rig.wait(20.0);
        rig.send(away);
        rig.wait(100.0);
        rig.send(back.clone());
        assert_eq!((rig.history().as_str(), rig.seconds()), ("h8", [60, 40]), "{back:?}");
        assert_eq!(rig.is_helped(), back == Switch::Continue);
    }
}
