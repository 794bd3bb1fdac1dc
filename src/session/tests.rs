use super::*;
use crate::game::{Rule, parse_points};

const WIN: &str = "h8a1i8a2j8a3k8a4l8";
const BEFORE_DOUBLE_THREE: &str = "f8a1g8a3h9a5h10a7";

fn session(rule: Rule, moves: &str) -> Session {
    let mut session = Session::new(Setup { rule, ..Setup::default() }, None);
    play(&mut session, moves);
    session
}

/// The events of the last move.
fn play(session: &mut Session, moves: &str) -> Vec<Event> {
    let points = parse_points(moves).unwrap().into_iter();
    points.fold(Vec::new(), |_, point| session.handle(Command::Play(Action::Place(point))))
}

fn history(session: &Session) -> String {
    session.table().history().iter().map(|turn| turn.played.action.to_string()).collect()
}

#[test]
fn a_click_in_the_set_up_begins_the_game() {
    let session = session(Rule::Freestyle, "h8");
    assert_eq!((session.phase(), history(&session).as_str()), (Phase::Play, "h8"));
}

#[test]
fn a_won_game_takes_no_more_stones_but_undo_works() {
    let mut session = session(Rule::Freestyle, WIN);
    assert_eq!(play(&mut session, "a5"), [Event::Refused(IllegalMove::GameOver)]);
    session.handle(Command::Undo);
    play(&mut session, "o1a5");
    assert_eq!(Stone::BOTH.map(|stone| session.table().score(stone)), [0, 1]);
}

#[test]
fn going_back_never_destroys() {
    let mut session = session(Rule::Freestyle, "h8i9j10");
    session.handle(Command::Undo);
    session.handle(Command::Undo);
    play(&mut session, "g7");
    let (first_try, _) = session.table().variations()[0];
    session.handle(Command::GoTo(first_try));
    session.handle(Command::Redo);
    assert_eq!(history(&session), "h8i9j10");
}

#[test]
fn a_foul_is_refused_unless_strict() {
    let mut session = session(Rule::Renju, BEFORE_DOUBLE_THREE);
    let (point, foul) = ("h8".parse().unwrap(), Foul::DoubleThree);
    assert!(session.marked_fouls().contains(&(point, foul)));
    assert_eq!(play(&mut session, "h8"), [Event::Refused(IllegalMove::Forbidden(point, foul))]);
    session.strict_fouls = true;
    assert_eq!(session.marked_fouls(), []);
    assert_eq!(play(&mut session, "h8")[1], Event::Ended(Outcome::Foul { foul, point }));
}

#[test]
fn start_and_restart_can_be_undone_even_when_pressed_twice() {
    for command in [Command::Start, Command::Restart] {
        let mut session = session(Rule::Freestyle, "h8i9");
        assert!(session.handle(command.clone()).contains(&Event::PutAway));
        session.handle(command);
        assert_eq!(history(&session), "");
        session.handle(Command::Undo);
        assert_eq!(history(&session), "h8i9");
    }
}

#[test]
fn names_and_scores_follow_a_swap() {
    let mut session = session(Rule::Freestyle, WIN);
    session.handle(Command::Rename(Stone::Black, "  <b>Mei</b>\n Lin ".into()));
    session.handle(Command::SwapColours);
    session.handle(Command::Play(Action::Resign));
    assert_eq!(session.table().seats.white.name, "<b>Mei</b> Lin");
    assert_eq!(Stone::BOTH.map(|stone| session.table().score(stone)), [0, 2]);
}

#[test]
fn only_a_finished_game_is_left_behind_by_quitting() {
    let relaunch = |moves, is_quitting| {
        Session::new(Setup::default(), Some(session(Rule::Freestyle, moves).to_saved(is_quitting)))
    };
    assert_eq!(history(&relaunch("h8i9", true)), "h8i9");
    assert_eq!(history(&relaunch(WIN, false)), WIN);
    let afresh = relaunch(WIN, true);
    assert_eq!((afresh.phase(), afresh.table().score(Stone::Black)), (Phase::SetUp, 1));
}
