use std::sync::mpsc;

use super::rig::*;
use crate::coach::Ruling;
use crate::engine::network_name;
use crate::jobs::Thinker;

/// Does the session's jobs, as the window's thinkers would, until none is left.
pub fn think(rig: &mut Rig) -> Vec<Event> {
    let (mut thinker, mut events, (sender, commands)) =
        (Thinker::default(), Vec::new(), mpsc::channel());
    while let Some(job) = rig.job().or(rig.side_job()) {
        let sender = sender.clone();
        thinker.follow(Some(job), 1, move |command| sender.send(command).unwrap());
        events.extend(rig.send(commands.recv().unwrap()));
    }
    events
}

pub fn practice(rig: &Rig) -> &Practice {
    rig.mode().practice().unwrap()
}

#[test]
fn a_review_leads_to_the_mistake_which_can_be_tried_again() {
    let mut rig = Rig::two_people("", "h8h9i8i9j8a1k8l8g8");
    rig.send(Switch::Review);
    think(&mut rig);
    assert_eq!(rig.study().reviewed_move().unwrap().0, 4);
    rig.send(StudyCommand::NextMistake);
    assert_eq!(rig.study().reviewed_move().unwrap().0, 5);
    assert!(rig.study().review().unwrap().asks(rig.line().cursor()));
    rig.play("o1");
    think(&mut rig);
    assert!(matches!(practice(&rig).stage, Stage::Ruled(Ruling::Refuted(_))));
    assert!(rig.mode().help().demo().is_some());
    rig.send(BoardCommand::Undo);
    rig.play(&practice(&rig).exercise.solution.to_string());
    think(&mut rig);
    assert_eq!(practice(&rig).stage, Stage::Ruled(Ruling::Solved));

    rig.kill();
    rig.send(Switch::Review);
    assert_eq!((rig.job(), rig.study().review().unwrap().is_done()), (None, true));
    assert_eq!(
        rig.my_games()[0].matches(&format!("\"network\":\"{}\"", network_name())).count(),
        9
    );
}

#[test]
fn another_networks_review_is_shown_until_ours_replaces_it() {
    let sample = include_str!("../../../tests/samples/reviewed-game-v1.sgf");
    let mut rig =
        Rig::studying(&sample.replace("\"fingerprint", "\"network\":\"other\",\"fingerprint"));
    rig.send(Switch::Review);
    assert!(rig.study().reviewed_move().is_some() && rig.job().is_some());
}

#[test]
fn a_try_leads_back_to_the_review_which_then_gives_the_answer() {
    let mut rig = Rig::two_people("", "h8h9i8i9j8a1k8l8g8");
    rig.send(Switch::Review);
    think(&mut rig);
    rig.send(StudyCommand::Visit(1));
    rig.send(Switch::TryAgain);
    assert_eq!(rig.place(), Place::Study);
    rig.send(LearnCommand::Next);
    assert!(!rig.study().review().unwrap().asks(rig.line().cursor()));
}

#[test]
fn a_shown_line_is_stepped_through_and_leaves_the_game_alone() {
    let mut rig = Rig::two_people("", "h8h9i8i9j8a1k8l8g8");
    rig.send(Switch::Review);
    let cursor = rig.line().cursor();
    rig.send(StudyCommand::ShowMe);
    rig.send(Command::Tick);
    for jump in [Jump::Last, Jump::Forward, Jump::Back] {
        rig.send(BoardCommand::Go(jump));
    }
    rig.send(Command::Tick);
    assert_eq!((rig.mode().help().demo().unwrap().shown, rig.line().cursor()), (4, cursor));
}

#[test]
fn find_a_win_knows_every_win_that_the_review_knows() {
    let mut rig = Rig::two_people("", "h8g9i10h9i9i8j10k11j7h10j9i11j8j6j11");
    rig.send(Switch::Review);
    think(&mut rig);
    let review = rig.study().review().unwrap();
    let had =
        |index: usize| Some((review.steps[index - 1].node, review.get(index)?.1.had.clone()?));
    let wins: Vec<_> = (1..review.steps.len()).filter_map(had).collect();
    assert!(wins.len() >= 3);
    rig.send(StudyCommand::CloseReview);
    for (node, win) in wins {
        rig.send(BoardCommand::Go(Jump::To(node)));
        assert_eq!(rig.send(BoardCommand::FindWin), [Event::WinSought(Some(win))]);
    }
}

#[test]
fn each_place_keeps_its_game() {
    let mut rig = Rig::two_people("", "h8h9");
    rig.send(FileCommand::OpenText("a1b2c3".into()));
    for (place, history) in
        [(Place::Play, "h8h9"), (Place::Learn, ""), (Place::Study, "a1b2c3"), (Place::Play, "h8h9")]
    {
        rig.send(Switch::Enter(place));
        rig.send(BoardCommand::Go(Jump::Last));
        assert_eq!((rig.place(), rig.history().as_str()), (place, history));
    }
    assert!(!rig.is_helped());
}

#[test]
fn a_result_waits_until_it_is_put_away() {
    let mut rig = Rig::two_people("", WIN);
    assert!(rig.mode().play().unwrap().news().is_some());
    rig.send(Switch::Dismiss);
    assert!(rig.mode().play().unwrap().news().is_none() && !rig.is_helped());
}

#[test]
fn a_review_is_help_only_while_the_game_can_go_on() {
    for (moves, is_helped) in [("h8h9", true), (WIN, false)] {
        let mut rig = Rig::two_people("", moves);
        rig.send(Switch::Review);
        assert_eq!((rig.is_helped(), rig.my_games()[0].contains("WZHELP")), (is_helped, is_helped));
    }
}

#[test]
fn the_learning_mode_warns_and_marks_the_game() {
    let mut rig = Rig::two_people("", "h8h9i8i9j8");
    rig.send(Change::Toggle(Aid::Warnings));
    rig.play("a1");
    assert!(matches!(think(&mut rig)[..], [Event::Warned]) && rig.is_helped());
}

#[test]
fn the_learning_mode_does_not_check_an_openings_last_stone() {
    assert_eq!(Rig::two_people("opening = 'pro'\nlearning_mode = true", "h8h9a1").job(), None);
}

#[test]
fn the_computer_declines_an_early_draw() {
    let mut rig = Rig::against_computer("");
    rig.send(PlayCommand::OfferDraw);
    assert_eq!(think(&mut rig), [Event::Refused(Refusal::DrawDeclined)]);
}
