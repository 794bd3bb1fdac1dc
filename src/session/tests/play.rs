use super::rig::*;
use crate::coach::Hint;
use crate::engine::Level;
use crate::game::{Foul, IllegalMove};

#[test]
fn a_click_in_the_set_up_begins_the_game() {
    let mut rig = Rig::with("");
    rig.play("h8");
    assert_eq!((rig.mode().play().is_some(), rig.history().as_str()), (true, "h8"));
    let mut rig = Rig::with("play_as = 'white'");
    assert_eq!((rig.play("h8"), rig.game().is_thinking()), (vec![Event::Cleared], true));
}

#[test]
fn a_won_game_takes_no_more_stones_but_undo_works() {
    let mut rig = Rig::two_people("", WIN);
    assert_eq!(rig.play("a5"), [Event::Refused(Refusal::Illegal(IllegalMove::GameOver))]);
    rig.send(BoardCommand::Undo);
    rig.play("o1a5");
    assert_eq!(rig.wins(), [0, 1]);
}

#[test]
fn going_back_never_destroys() {
    let mut rig = Rig::two_people("", "h8i9j10");
    rig.send(BoardCommand::Undo);
    rig.send(BoardCommand::Undo);
    rig.play("g7");
    rig.go(Jump::To(rig.line().variations()[0]));
    rig.send(BoardCommand::Redo);
    assert_eq!(rig.history(), "h8i9j10");
    rig.play("k11");
    assert_eq!(rig.main_line(), "h8i9j10k11");
}

#[test]
fn a_refused_click_in_an_earlier_position_takes_nothing_back() {
    let mut rig = Rig::two_people("", "h8i9j10");
    rig.go(Jump::Back);
    assert!(matches!(rig.play("h8")[..], [Event::Refused(_)]));
    assert_eq!((rig.game().shows_head(), rig.game().colour_to_act()), (false, Some(Stone::White)));
}

#[test]
fn a_foul_is_refused_unless_strict() {
    let mut rig = Rig::two_people("rule = 'renju'", "f8a1g8a3h9a5h10a7");
    let (point, foul) = ("h8".parse().unwrap(), Foul::DoubleThree);
    assert!(rig.marked_fouls().contains(&(point, foul)));
    assert_eq!(
        rig.play("h8"),
        [Event::Refused(Refusal::Illegal(IllegalMove::Forbidden(point, foul)))]
    );
    rig.send(Change::StrictFouls(true));
    assert_eq!(rig.marked_fouls(), []);
    assert_eq!(rig.play("h8")[1], Event::Ended(Outcome::Foul { foul, point }));
}

#[test]
fn a_computers_move_is_checked_like_a_persons() {
    let h8 = "h8".parse().unwrap();
    for action in
        [Action::Place(h8), Action::Pass, Action::AgreeDraw, Action::TimeOut, Action::Swap]
    {
        let mut rig = Rig::against_computer("");
        rig.play("h8");
        assert!(matches!(rig.find(Finding::Move(Ok(action)))[..], [Event::Refused(_)]), "{action}");
        assert_eq!((rig.history().as_str(), rig.job()), ("h8", None));
    }
}

#[test]
fn start_and_restart_can_be_undone_even_when_pressed_twice() {
    for switch in [Switch::Start, Switch::Restart] {
        let mut rig = Rig::two_people("", "h8i9");
        assert!(rig.send(switch.clone()).contains(&Event::PutAway));
        rig.send(switch);
        assert_eq!(rig.history(), "");
        rig.send(BoardCommand::Undo);
        assert_eq!(rig.history(), "h8i9");
    }
}

#[test]
fn names_and_scores_follow_a_swap() {
    let mut rig = Rig::two_people("", WIN);
    rig.send(PlayCommand::Rename(Stone::Black, "  <b>Mei</b>\n Lin ".into()));
    rig.send(Switch::SwapColours);
    rig.act(Action::Resign);
    assert_eq!(
        (rig.game().seat(Stone::White).name.as_str(), rig.wins()),
        ("<b>Mei</b> Lin", [0, 2])
    );
}

#[test]
fn a_game_counts_once_however_often_it_leaves_the_board() {
    let mut rig = Rig::two_people("", WIN);
    for switch in [Switch::Study, Switch::Start, Switch::Restore, Switch::Start, Switch::Start] {
        rig.send(switch);
    }
    assert_eq!((rig.history().as_str(), rig.wins()), ("", [1, 0]));
}

#[test]
fn undo_and_redo_take_the_reply_along() {
    let mut rig = Rig::against_computer("");
    rig.play("h8");
    assert_eq!(rig.play("a1"), [Event::Refused(Refusal::NotYourTurn)]);
    rig.reply("h9");
    rig.send(BoardCommand::Undo);
    assert_eq!((rig.history().as_str(), rig.job()), ("", None));
    rig.send(BoardCommand::Redo);
    assert_eq!((rig.history().as_str(), rig.game().shows_head()), ("h8h9", true));
}

#[test]
fn the_same_move_after_undo_is_answered_again() {
    let mut rig = Rig::against_computer("");
    rig.play("h8");
    rig.reply("h9");
    rig.send(BoardCommand::Undo);
    rig.play("h8");
    rig.reply("i9");
    assert_eq!(rig.history(), "h8i9");
}

#[test]
fn a_late_answer_is_dropped() {
    for command in [
        Command::from(Switch::Restart),
        BoardCommand::Undo.into(),
        Switch::Start.into(),
        Switch::Study.into(),
        Switch::Puzzles.into(),
        PlayCommand::SwapSides.into(),
        BoardCommand::Act(Action::Resign).into(),
    ] {
        let mut rig = Rig::against_computer("");
        rig.play("h8");
        let (job, answer) = (rig.job().unwrap(), Action::Place("h9".parse().unwrap()));
        rig.send(command);
        assert_eq!(rig.send(Command::Found(job.into(), Finding::Move(Ok(answer)))), []);
    }
}

#[test]
fn looking_back_does_not_set_the_computer_off() {
    let mut rig = Rig::against_computer("play_as = 'white'");
    rig.reply("h8");
    rig.go(Jump::First);
    assert_eq!(rig.job(), None);
    rig.send(PlayCommand::PlayOn);
    rig.reply("g7");
    assert_eq!(rig.history(), "g7");
}

#[test]
fn a_hint_is_shown_and_not_played() {
    let (mut rig, h8) = (Rig::against_computer(""), "h8".parse().unwrap());
    rig.send(BoardCommand::Hint);
    rig.find(Finding::Hint(Some(Hint::bare(h8))));
    assert_eq!((rig.mode().help(), rig.history().as_str()), (&Help::Hint(Hint::bare(h8)), ""));
    rig.play("a1");
    assert_eq!((rig.mode().help(), rig.is_helped()), (&Help::None, true));
}

#[test]
fn help_with_a_finished_game_counts_only_once_it_is_reopened() {
    let mut rig = Rig::two_people("", WIN);
    rig.go(Jump::Back);
    rig.send(BoardCommand::Hint);
    assert!(!rig.is_helped());
    rig.play("o1");
    assert!(rig.is_helped());
}

#[test]
fn colours_alternate_and_two_losses_suggest_an_easier_level() {
    let mut rig = Rig::against_computer("play_as = 'alternate'\ncomputer = 'level:2'");
    let suggested = |rig: &Rig| rig.game().scored_seats().suggested_level();
    for colour in Stone::BOTH {
        assert_eq!((rig.game().lone_human(), suggested(&rig)), (Some(colour), None));
        rig.act(Action::Resign);
        rig.send(Switch::Restart);
    }
    assert_eq!(suggested(&rig), Level::new(1));
    rig.send(Switch::Rematch(Level::new(1).unwrap()));
    assert_eq!(
        (rig.settings().setup.computer.to_string(), suggested(&rig)),
        ("level:1".into(), None)
    );
}

#[test]
fn a_computer_weighs_a_draw_in_the_background_while_it_thinks_on() {
    for (accepts, answer) in
        [(false, Event::Refused(Refusal::DrawDeclined)), (true, Event::Ended(Outcome::Agreement))]
    {
        let mut rig = Rig::against_computer("");
        rig.play("h8");
        let search = rig.job();
        assert_eq!((rig.send(PlayCommand::OfferDraw), rig.job()), (vec![], search));
        assert_eq!(rig.send(PlayCommand::AnswerDraw { accepts: true }), []);
        let weighing = rig.side_job().unwrap();
        assert_eq!(
            rig.send(Command::Found(weighing.into(), Finding::TakesDraw(accepts))).pop(),
            Some(answer)
        );
    }
}

#[test]
fn a_draw_needs_the_other_persons_yes_before_the_next_move() {
    let mut rig = Rig::two_people("", "h8");
    assert_eq!(rig.act(Action::AgreeDraw), []);
    assert_eq!(rig.send(PlayCommand::OfferDraw), [Event::DrawOffered(Stone::White)]);
    rig.play("i9");
    assert_eq!(rig.send(PlayCommand::AnswerDraw { accepts: true }), []);
    rig.send(PlayCommand::OfferDraw);
    rig.send(PlayCommand::AnswerDraw { accepts: true });
    assert_eq!(rig.game().result(), Some(Outcome::Agreement));
}

#[test]
fn a_played_game_is_kept_with_its_players_and_result() {
    let mut rig = Rig::against_computer("play_as = 'white'");
    rig.reply("h8");
    assert_eq!(rig.my_games(), [""; 0]);
    rig.act(Action::Resign);
    assert!(
        rig.my_games()[0]
            .contains("PB[Wuziqi 700]DT[day 0]RE[B+R]WZBLACK[rating:700]WZWHITE[human]")
    );
}

#[test]
fn an_opening_is_resumed_in_the_middle_of_its_offers() {
    let mut rig = Rig::two_people("rule = 'renju'\nopening = 'soosorv-8'", "h8h9h10");
    rig.send(PlayCommand::Rename(Stone::Black, "Mei".into()));
    rig.act(Action::Swap);
    rig.play("i9");
    rig.act(Action::Declare(3));
    rig.act(Action::Keep);
    rig.play("g9i8");
    let opening = rig.line().opening().clone();
    rig.kill();
    assert_eq!(
        (rig.line().opening(), rig.game().seat(Stone::White).name.as_str()),
        (&opening, "Mei")
    );
    rig.play("g7i8");
    assert_eq!((rig.history().as_str(), rig.line().opening().is_finished()), ("h8h9h10i9i8", true));
}

#[test]
fn move_now_hurries_one_move_of_a_timed_computer() {
    let mut rig = Rig::against_computer("");
    rig.send(PlayCommand::ChangeComputer(Stone::White, Computer::STRONGEST));
    rig.play("h8");
    let usual = rig.question().unwrap().time;
    rig.send(PlayCommand::MoveNow);
    assert!(rig.question().unwrap().time < usual / 4);
    rig.reply("h9");
    rig.play("i8");
    assert_eq!(rig.question().unwrap().time, usual);
}

#[test]
fn after_stepping_back_a_click_moves_for_the_computer() {
    let mut rig = Rig::against_computer("");
    rig.play("h8");
    rig.reply("h9");
    rig.go(Jump::Back);
    rig.play("g7i8");
    assert_eq!((rig.history().as_str(), rig.is_helped()), ("h8g7i8", true));
    assert_eq!(rig.play("a1"), [Event::Refused(Refusal::NotYourTurn)]);
}
