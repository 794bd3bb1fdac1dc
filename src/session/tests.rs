use super::*;
use crate::engine::Level;
use crate::game::{Action, IllegalMove, OpeningRule, Outcome, Rule, parse_points};
use crate::store::{Colour, Opponent};

const WIN: &str = "h8a1i8a2j8a3k8a4l8";
const BEFORE_DOUBLE_THREE: &str = "f8a1g8a3h9a5h10a7";

fn session(rule: Rule, moves: &str) -> Session {
    let mut session =
        Session::new(Setup { rule, opponent: Opponent::Person, ..Setup::default() }, None);
    play(&mut session, moves);
    session
}

/// The events of the last move.
fn play(session: &mut Session, moves: &str) -> Vec<Event> {
    let points = parse_points(moves).unwrap().into_iter();
    points.fold(Vec::new(), |_, point| {
        let events = session.handle(Command::Play(Action::Place(point)));
        session.keep(|| Stamp { date: "2026-12-25".into(), name: "game.sgf".into() });
        events
    })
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
    assert_eq!(play(&mut session, "a5"), [Event::Refused(Refusal::Illegal(IllegalMove::GameOver))]);
    session.handle(Command::Undo);
    play(&mut session, "o1a5");
    assert_eq!(Stone::BOTH.map(|stone| session.table().scored_seats()[stone].wins), [0, 1]);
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
    assert_eq!(
        play(&mut session, "h8"),
        [Event::Refused(Refusal::Illegal(IllegalMove::Forbidden(point, foul)))]
    );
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
    assert_eq!(Stone::BOTH.map(|stone| session.table().scored_seats()[stone].wins), [0, 2]);
}

#[test]
fn only_a_finished_game_is_left_behind_by_quitting() {
    let relaunch = |moves, is_quitting| {
        Session::new(
            session(Rule::Freestyle, "").setup,
            Some(session(Rule::Freestyle, moves).to_saved(is_quitting)),
        )
    };
    assert_eq!(history(&relaunch("h8i9", true)), "h8i9");
    assert_eq!(history(&relaunch(WIN, false)), WIN);
    let afresh = relaunch(WIN, true);
    assert_eq!(
        (afresh.phase(), afresh.table().scored_seats()[Stone::Black].wins),
        (Phase::SetUp, 1)
    );
}

fn against_computer(colour: Colour) -> Session {
    let mut session = Session::new(Setup { colour, ..Setup::default() }, None);
    session.handle(Command::Start);
    session
}

fn reply(session: &mut Session, point: &str) -> Vec<Event> {
    let question = session.question().expect("a computer is asked");
    session.handle(Command::Found(
        Job::Move(question).into(),
        Finding::Move(Ok(Action::Place(point.parse().unwrap()))),
    ))
}

#[test]
fn undo_and_redo_take_the_reply_along() {
    let mut session = against_computer(Colour::Black);
    play(&mut session, "h8");
    assert_eq!(play(&mut session, "a1"), [Event::Refused(Refusal::NotYourTurn)]);
    reply(&mut session, "h9");
    session.handle(Command::Undo);
    assert_eq!((history(&session).as_str(), session.question()), ("", None));
    session.handle(Command::Redo);
    assert_eq!(history(&session), "h8h9");
}

#[test]
fn the_same_move_after_undo_is_answered_again() {
    let mut session = against_computer(Colour::Black);
    play(&mut session, "h8");
    reply(&mut session, "h9");
    session.handle(Command::Undo);
    play(&mut session, "h8");
    reply(&mut session, "i9");
    assert_eq!(history(&session), "h8i9");
}

#[test]
fn a_late_answer_is_dropped() {
    for command in [
        Command::Restart,
        Command::Undo,
        Command::Start,
        Command::SwapSides,
        Command::Play(Action::Resign),
    ] {
        let mut session = against_computer(Colour::Black);
        play(&mut session, "h8");
        let question = session.question().unwrap();
        session.handle(command);
        assert_eq!(
            session.handle(Command::Found(
                Job::Move(question).into(),
                Finding::Move(Ok(Action::Place("h9".parse().unwrap())))
            )),
            []
        );
    }
}

#[test]
fn looking_back_does_not_set_the_computer_off() {
    let mut session = against_computer(Colour::White);
    reply(&mut session, "h8");
    session.handle(Command::GoTo(NodeId::ROOT));
    assert_eq!(session.question(), None);
    session.handle(Command::Resume);
    reply(&mut session, "g7");
    assert_eq!(history(&session), "g7");
}

#[test]
fn a_hint_is_shown_and_not_played() {
    let mut session = against_computer(Colour::Black);
    session.handle(Command::Hint);
    reply(&mut session, "h8");
    assert_eq!(
        (session.hint(), history(&session).as_str()),
        (Hint::Shown("h8".parse().unwrap()), "")
    );
    play(&mut session, "a1");
    assert_eq!(session.hint(), Hint::None);
}

#[test]
fn colours_alternate_and_three_losses_suggest_an_easier_level() {
    let mut session = against_computer(Colour::Alternate);
    for colour in [Stone::Black, Stone::White, Stone::Black] {
        assert_eq!(
            (session.table().lone_human(), session.table().suggested_level()),
            (Some(colour), None)
        );
        session.handle(Command::Play(Action::Resign));
        session.handle(Command::Restart);
    }
    assert_eq!(session.table().suggested_level(), Level::new(1));
    session.handle(Command::Rematch(Level::new(1).unwrap()));
    assert_eq!(
        (session.setup().computer.to_string().as_str(), session.table().suggested_level()),
        ("level:1", None)
    );
}

#[test]
fn the_computer_declines_an_early_draw() {
    let mut session = against_computer(Colour::Black);
    assert_eq!(
        session.handle(Command::Play(Action::AgreeDraw)),
        [Event::Refused(Refusal::DrawDeclined)]
    );
}

fn studying(text: &str) -> Session {
    let mut session = Session::new(Setup::default(), None);
    let game = crate::record::read(text.as_bytes(), &Default::default()).unwrap().games.remove(0);
    session.handle(Command::Open(game.into(), Home::Nowhere));
    session
}

fn main_line(session: &Session) -> String {
    session.table().game().main_line().map(|played| played.action.to_string()).collect()
}

#[test]
fn a_played_game_is_kept_with_its_players_and_result() {
    let mut session = against_computer(Colour::Black);
    play(&mut session, "h8");
    session.handle(Command::Play(Action::Resign));
    let (name, game) = session.keep(|| unreachable!("it has its name")).unwrap();
    assert_eq!(
        [&name, &game.info.result, &game.info.names.white],
        ["game.sgf", "W+R", "Wuziqi level 2"]
    );
}

#[test]
fn every_edit_can_be_undone_and_redone() {
    let mut session = studying("h8i9j10");
    session.handle(Command::GoTo(session.table().previous().unwrap()));
    play(&mut session, "g7");
    let mut seen = vec![main_line(&session)];
    for edit in [Edit::Promote, Edit::Transform(crate::game::Symmetry::MIRROR), Edit::Delete] {
        session.handle(Command::Edit(edit));
        seen.push(main_line(&session));
    }
    assert_eq!(seen, ["h8i9j10", "h8i9g7", "h8g9i7", "h8g9f10"]);
    for expected in seen.iter().rev().skip(1) {
        session.handle(Command::Undo);
        assert_eq!(&main_line(&session), expected);
    }
    session.handle(Command::Redo);
    assert_eq!(main_line(&session), seen[1]);
}

#[test]
fn unsaved_edits_are_kept_when_the_study_leaves_the_board() {
    let mut session = studying("h8i9");
    assert_eq!(studying("h8i9").handle(Command::Start), [Event::Cleared, Event::PutAway]);
    session.handle(Command::Edit(Edit::Comment(NodeId::ROOT, "mine".into())));
    assert!(session.to_saved(true).sitting.is_modified);
    let game = session.table().game().clone();
    assert_eq!(session.handle(Command::Start), [Event::Cleared, Event::EditsKept(game)]);
}

#[test]
fn a_position_that_was_set_up_can_be_played_on() {
    let mut session = Session::new(Setup::default(), None);
    session.handle(Command::UseTool(Some(Tool::Put(Stone::Black))));
    play(&mut session, "h8i8j8i8");
    session.handle(Command::Edit(Edit::ToMove(Stone::White)));
    session.handle(Command::PlayFromHere);
    play(&mut session, "a1");
    assert_eq!(
        session.question().unwrap().position,
        crate::game::Position::parse("h8j8/a1/b", Rule::Freestyle, Default::default()).unwrap()
    );
}

/// Does the session's jobs, as the window's thinker would, until none is left.
fn think(session: &mut Session) -> Vec<Event> {
    let (mut thinker, mut events, (sender, commands)) =
        (Thinker::default(), Vec::new(), std::sync::mpsc::channel());
    while session.job().is_some() {
        let sender = sender.clone();
        thinker.follow(session.job(), 1, move |command| sender.send(command).unwrap());
        events.extend(session.handle(commands.recv().unwrap()));
    }
    events
}

#[test]
fn a_review_leads_to_the_mistake_which_can_be_tried_again() {
    let mut session = session(Rule::Freestyle, "h8h9i8i9j8a1k8l8g8");
    session.handle(Command::Review);
    assert!(think(&mut session).contains(&Event::Reviewed));
    assert_eq!(session.reviewed_move().unwrap().0, 5);
    session.handle(Command::TryAgain);
    play(&mut session, "o1");
    think(&mut session);
    assert!(
        matches!(session.practice().unwrap().stage, Stage::Ruled(crate::coach::Ruling::Refuted(_)))
            && session.demo().is_some()
    );
    session.handle(Command::Undo);
    let solution = session.practice().unwrap().exercise.solution.to_string();
    play(&mut session, &solution);
    think(&mut session);
    assert_eq!(session.practice().unwrap().stage, Stage::Ruled(crate::coach::Ruling::Solved));

    session.handle(Command::CloseReview);
    session.handle(Command::Review);
    assert_eq!((session.job(), session.review().unwrap().is_done()), (None, true));
}

#[test]
fn trying_again_goes_once_round_the_mistakes() {
    // White leaves a three open, Black lets it go, and White leaves it open again.
    let mut session = session(Rule::Freestyle, "h8h9i8i9j8a1o15a3k8l8g8");
    session.handle(Command::Review);
    think(&mut session);
    session.handle(Command::TryAgain);
    let mut met = Vec::new();
    while let Some(Source::Review(index)) = session.practice().map(|practice| practice.source) {
        assert!(!met.contains(&index));
        met.push(index);
        session.handle(Command::NextExercise);
    }
    assert!(met[0] == 7 && met.contains(&5), "{met:?}");
}

#[test]
fn a_review_is_help_only_while_the_game_can_go_on() {
    for (moves, is_helped) in [("h8h9", true), (WIN, false)] {
        let mut session = session(Rule::Freestyle, moves);
        let events = session.handle(Command::Review);
        assert_eq!(events.iter().any(Event::changes_record), is_helped);
        assert_eq!(crate::store::is_helped(session.table().game()), is_helped);
    }
}

#[test]
fn the_learning_mode_warns_and_marks_the_game() {
    let mut session = session(Rule::Freestyle, "h8h9i8i9j8");
    session.helper.aids.warnings = true;
    play(&mut session, "a1");
    assert!(matches!(think(&mut session)[..], [Event::Warned(_)]));
    assert!(crate::store::is_helped(session.table().game()));
}

#[test]
fn a_puzzle_leaves_the_game_alone_and_is_remembered() {
    let mut session = session(Rule::Freestyle, "h8h9");
    session.handle(Command::NextExercise);
    let solution = session.practice().unwrap().exercise.solution.to_string();
    play(&mut session, &solution);
    assert!(think(&mut session).contains(&Event::Progressed));
    session.handle(Command::StopPractice);
    assert_eq!((history(&session).as_str(), session.progress.solved_count()), ("h8h9", 1));
}

fn two_people(setup: Setup) -> Session {
    let mut session = Session::new(Setup { opponent: Opponent::Person, ..setup }, None);
    session.handle(Command::Rename(Stone::Black, "Mei".into()));
    session.handle(Command::Start);
    session
}

fn through_json(session: &Session) -> Session {
    let folder = tempfile::tempdir().unwrap();
    let folders =
        crate::store::Folders { config: folder.path().into(), data: folder.path().into() };
    let (store, _) = crate::store::Store::open(folders.clone());
    store.save_game(session.to_saved(false), drop);
    store.flush();
    Session::new(session.setup.clone(), crate::store::Store::open(folders).1.game)
}

#[test]
fn names_and_clocks_follow_a_swap_and_its_undo() {
    let mut session = two_people(Setup {
        opening: OpeningRule::Swap2,
        control: "game:60+0".parse().unwrap(),
        ..Setup::default()
    });
    let (start, seconds) = (std::time::Instant::now(), std::time::Duration::from_secs);
    play(&mut session, "h8");
    session.tell_time(start);
    session.tell_time(start + seconds(7));
    play(&mut session, "h9h10");
    assert!(matches!(play(&mut session, "a1")[..], [Event::Refused(Refusal::Opening(_))]));
    session.handle(Command::Play(Action::Swap));
    let seat = &session.table().seats.white;
    assert_eq!((seat.name.as_str(), seat.time_left), ("Mei", Some(seconds(53))));
    session.handle(Command::Undo);
    assert_eq!(
        (session.table().seats.black.name.as_str(), session.table().actor()),
        ("Mei", Some(Stone::White))
    );
}

#[test]
fn an_opening_is_resumed_in_the_middle_of_its_offers() {
    let mut session =
        two_people(Setup { rule: Rule::Renju, opening: OpeningRule::Soosorv8, ..Setup::default() });
    play(&mut session, "h8h9h10");
    session.handle(Command::Play(Action::Swap));
    play(&mut session, "i9");
    session.handle(Command::Play(Action::Declare(3)));
    session.handle(Command::Play(Action::Keep));
    play(&mut session, "g9i8");
    let mut resumed = through_json(&session);
    assert_eq!(
        (resumed.table().opening(), resumed.table().seats.white.name.as_str()),
        (session.table().opening(), "Mei")
    );
    play(&mut resumed, "g7i8");
    assert_eq!(
        (history(&resumed).as_str(), resumed.table().opening().is_finished()),
        ("h8h9h10i9i8", true)
    );
}

#[test]
fn a_clock_warns_stands_still_while_paused_or_closed_and_runs_out() {
    let mut session = two_people(Setup { control: "move:15".parse().unwrap(), ..Setup::default() });
    let start = std::time::Instant::now();
    let at = |seconds| start + std::time::Duration::from_secs(seconds);
    session.tell_time(at(0));
    play(&mut session, "h8");
    assert!(session.tell_time(at(6)).contains(&Event::LowTime(Stone::White)));
    let mut session = through_json(&session);
    assert!(
        session.is_covered()
            && session.tell_time(at(500)).is_empty()
            && session.tell_time(at(900)).is_empty()
    );
    play(&mut session, "a1");
    assert_eq!(
        (history(&session).as_str(), session.running_clock().map(|(_, left)| left.as_secs())),
        ("h8", Some(9))
    );
    assert!(
        session.tell_time(at(909)).contains(&Event::Ended(Outcome::Time { winner: Stone::Black }))
    );
}

#[test]
fn a_computer_that_uses_its_whole_budget_never_runs_out() {
    let setup = Setup {
        opponent: Opponent::Nobody,
        control: "game:10+0".parse().unwrap(),
        thinking_time: crate::store::Seconds(60),
        ..Setup::default()
    };
    let (mut session, mut now) = (Session::new(setup, None), std::time::Instant::now());
    session.handle(Command::Start);
    session.tell_time(now);
    // This order fills the board without a five.
    let columns = |row: i32| (0..15).map(move |column| (column, row));
    let (black, white): (Vec<_>, Vec<_>) =
        (0..14).flat_map(columns).partition(|(column, row)| (column / 2 + row) % 2 == 0);
    for (column, row) in black.into_iter().zip(white).flat_map(|(black, white)| [black, white]) {
        now += session.question().unwrap().time + std::time::Duration::from_millis(10);
        session.tell_time(now);
        reply(&mut session, &Point::new(column, row).unwrap().to_string());
    }
    assert_eq!(session.table().position().outcome(), None);
}

#[test]
fn no_clock_runs_while_looking_back_through_a_finished_game() {
    let mut session = two_people(Setup { control: "move:15".parse().unwrap(), ..Setup::default() });
    play(&mut session, WIN);
    session.handle(Command::Undo);
    assert_eq!(session.running_clock(), None);
    play(&mut session, "o1");
    assert!(session.running_clock().is_some());
}

#[test]
fn the_learning_mode_does_not_check_an_openings_last_stone() {
    let mut session = two_people(Setup { opening: OpeningRule::Pro, ..Setup::default() });
    session.helper.aids.warnings = true;
    play(&mut session, "h8h9a1");
    assert_eq!(session.job(), None);
}

#[test]
fn a_turn_after_an_undo_has_its_full_time() {
    let mut session = two_people(Setup { control: "move:15".parse().unwrap(), ..Setup::default() });
    let (start, seconds) = (std::time::Instant::now(), std::time::Duration::from_secs);
    play(&mut session, "h8");
    session.tell_time(start);
    session.tell_time(start + seconds(14));
    session.handle(Command::Undo);
    play(&mut session, "h9");
    assert_eq!(session.running_clock(), Some((Stone::White, seconds(15))));
}
