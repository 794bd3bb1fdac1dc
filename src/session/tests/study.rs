use super::rig::*;
use crate::game::Position;

#[test]
fn every_edit_can_be_undone_and_redone() {
    let mut rig = Rig::studying("h8i9j10");
    rig.go(Jump::Back);
    rig.play("g7");
    let mut seen = vec![rig.main_line()];
    for edit in [Edit::Promote, Edit::Mirror, Edit::Delete] {
        rig.edit(edit);
        seen.push(rig.main_line());
    }
    assert_eq!(seen, ["h8i9j10", "h8i9g7", "h8g9i7", "h8g9f10"]);
    for expected in seen.iter().rev().skip(1) {
        rig.send(BoardCommand::Undo);
        assert_eq!(&rig.main_line(), expected);
    }
    rig.send(BoardCommand::Redo);
    assert_eq!(rig.main_line(), seen[1]);
}

#[test]
fn unsaved_edits_go_to_my_games_once_however_often_the_study_is_closed() {
    assert_eq!(Rig::studying("h8i9").send(Switch::Start), [Event::Cleared, Event::PutAway]);
    let mut rig = Rig::studying("h8i9");
    for text in ["mine", "mine too"] {
        rig.send(StudyCommand::Comment(NodeId::ROOT, text.into()));
        assert_eq!(rig.send(Switch::Start), [Event::Cleared, Event::EditsKept]);
        rig.send(Switch::Restore);
        rig.kill();
    }
    assert!(matches!(&rig.my_games()[..], [game] if game.contains("C[mine too]")));
    assert!(rig.study().document().is_modified() && rig.origin().is_some());
}

#[test]
fn a_position_that_was_set_up_can_be_played_on() {
    let mut rig = Rig::with("");
    rig.send(Switch::EditPosition);
    rig.play("h8i8j8i8");
    rig.edit(Edit::ToMove(Stone::White));
    rig.send(Switch::PlayFromHere);
    rig.play("a1");
    let expected = Position::parse("h8j8/a1/b", Rule::Freestyle, Default::default());
    assert_eq!(Ok(rig.question().unwrap().position), expected);
}

#[test]
fn a_library_outlasts_the_games_that_are_played_from_it() {
    let mut rig = Rig::studying("h8i9");
    rig.play("j10");
    rig.send(Switch::PlayFromHere);
    rig.play("a1");
    rig.act(Action::Resign);
    rig.send(Switch::Study);
    rig.send(Switch::Restart);
    rig.send(Switch::Return);
    assert_eq!((rig.history().as_str(), rig.my_games().len()), ("h8i9j10", 1));
    rig.send(BoardCommand::Undo);
    assert_eq!(rig.main_line(), "h8i9");
}

#[test]
fn a_studied_match_goes_on_from_where_it_stood() {
    let mut rig = Rig::against_computer("computer = 'engine:/opt/pbrain-x'");
    rig.play("h8");
    rig.send(Switch::Study);
    rig.play("a1a2");
    rig.kill();
    rig.send(Switch::Continue);
    assert_eq!(rig.question().unwrap().computer, Computer::Outside("/opt/pbrain-x".into()));
    rig.reply("i9");
    assert_eq!((rig.main_line().as_str(), rig.line().game().move_count()), ("h8i9", 4));
}

#[test]
fn my_games_continues_against_an_outside_engine_only_if_it_was_added() {
    let mut rig = Rig::against_computer("computer = 'engine:/opt/x'\nengines = ['/opt/x']");
    rig.play("h8");
    let game = rig.line().game().clone();
    rig.send(Change::Computer(Computer::STRONGEST));
    assert!(can_be_continued(&game, rig.settings()));
    rig.send(Change::RemoveEngine("/opt/x".into()));
    assert!(!can_be_continued(&game, rig.settings()));
}

#[test]
fn no_undo_clears_the_helped_mark() {
    let mut rig = Rig::two_people("", "h8i9");
    let name = rig.name();
    rig.send(Switch::Restart);
    rig.play("a1");
    rig.send(open_kept(&name, false));
    assert!(!rig.is_helped());
    rig.edit(Edit::Mirror);
    rig.send(BoardCommand::FindWin);
    rig.send(BoardCommand::Undo);
    assert!(rig.is_helped() && rig.my_games()[0].contains("WZHELP[1];B[hh];W[ig]"));
}

#[test]
fn my_games_continues_from_the_last_move_played_whatever_was_tried_after_it() {
    let tries: [fn(&mut Rig); 3] = [
        |rig| _ = (rig.send(Switch::Study), rig.play("k8a4l8")),
        |rig| _ = (rig.send(Switch::EditPosition), rig.play("o1")),
        |rig| {
            _ = (
                rig.play("k8a4"),
                rig.go(Jump::Back),
                rig.go(Jump::Back),
                rig.go(Jump::Back),
                rig.play("a3"),
            )
        },
    ];
    for try_moves in tries {
        let mut rig = Rig::two_people("", "h8a1i8a2j8a3");
        let name = rig.name();
        try_moves(&mut rig);
        rig.send(Switch::Restart);
        rig.play("o15");
        rig.kill();
        rig.send(open_kept(&name, true));
        assert_eq!((rig.history().as_str(), rig.game().result()), ("h8a1i8a2j8a3", None));
        assert!(!rig.allows(&BoardCommand::Redo.into()));
        rig.play("g7");
        assert!(!rig.my_games()[0].contains("WZSTOP"));
    }
}

#[test]
fn play_from_here_leads_back_to_the_match_that_was_studied() {
    let mut rig = Rig::two_people("clock = 'game:60+0'", "h8");
    rig.wait(20.0);
    rig.send(Switch::Study);
    rig.play("a1");
    rig.send(Switch::PlayFromHere);
    rig.play("a2");
    rig.send(Switch::Return);
    assert_eq!(rig.history(), "h8a1");
    rig.send(Switch::Return);
    assert_eq!((rig.history().as_str(), rig.seconds()), ("h8", [60, 40]));
}

#[test]
fn a_game_that_undo_has_reopened_can_be_gone_back_to() {
    for away in [Switch::Study, Switch::Start] {
        let mut rig = Rig::two_people("", WIN);
        rig.send(BoardCommand::Undo);
        rig.send(away);
        rig.send(Switch::Return);
        rig.play("o1");
        assert_eq!((rig.main_line().as_str(), rig.game().result()), ("h8a1i8a2j8a3k8a4o1", None));
    }
}
