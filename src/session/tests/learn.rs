use super::coach::{practice, think};
use super::rig::*;
use crate::coach::{Filter, Lesson, Ruling};
use crate::engine::Rating;

fn lesson(id: &str) -> Rig {
    let mut rig = Rig::with("");
    rig.send(Switch::Learn(Plan::Lesson(Lesson::all().iter().position(|it| it.id == id).unwrap())));
    rig.send(LearnCommand::Next);
    rig
}

fn try_point(rig: &mut Rig, point: impl ToString) -> Stage {
    rig.play(&point.to_string());
    think(rig);
    practice(rig).stage.clone()
}

fn solve(rig: &mut Rig) {
    while practice(rig).stage == Stage::Trying {
        let hint = practice(rig).hint.unwrap();
        try_point(rig, hint);
    }
    assert!(practice(rig).is_solved());
}

fn miss(rig: &mut Rig) -> Stage {
    let board = rig.line().position().board().clone();
    let far =
        board.empty_points().max_by_key(|it| board.stones().map(|(at, _)| at.distance(*it)).min());
    try_point(rig, far.unwrap())
}

#[test]
fn a_lesson_is_finished_by_its_positions_however_many_tries_they_take() {
    let mut rig = lesson("five");
    assert_eq!(miss(&mut rig), Stage::Ruled(Ruling::Missed));
    rig.send(LearnCommand::Next);
    for part in [2, 3, 1] {
        assert_eq!(practice(&rig).source, Source::Lesson { index: 0, part });
        solve(&mut rig);
        rig.send(LearnCommand::Next);
    }
    assert_eq!(practice(&rig).source, Source::Lesson { index: 1, part: 0 });
    rig.kill();
    rig.send(Switch::Enter(Place::Learn));
    assert_eq!(practice(&rig).source, Source::Lesson { index: 1, part: 0 });
}

#[test]
fn a_lesson_takes_every_block_that_it_names_and_one_side_where_it_says_so() {
    for (id, count) in [("stop-split-three", 3), ("side", 1)] {
        let mut rig = lesson(id);
        let accepted = &practice(&rig).lesson().unwrap().1.accepted;
        assert_eq!(accepted.len(), count);
        for point in accepted {
            assert_eq!(try_point(&mut rig, point), Stage::Ruled(Ruling::Solved));
            rig.send(LearnCommand::Retry);
        }
    }
}

#[test]
fn a_lesson_that_asks_for_a_foul_hides_them() {
    let mut rig = lesson("foul-threes");
    assert!(rig.marked_fouls().is_empty());
    solve(&mut rig);
    assert!(!rig.marked_fouls().is_empty() && rig.history().is_empty());
}

#[test]
fn a_puzzle_leaves_the_game_alone_waits_and_is_remembered() {
    let mut rig = Rig::two_people("", "h8h9");
    rig.send(Switch::Learn(Plan::Daily("2027-01-01".into())));
    rig.send(Switch::Enter(Place::Play));
    rig.send(Switch::Enter(Place::Learn));
    solve(&mut rig);
    assert!(rig.allows(&LearnCommand::ShowWhy.into()));
    rig.kill();
    let progress = rig.progress();
    assert_eq!((rig.history().as_str(), progress.solved_count(Filter::default())), ("h8h9", 1));
    assert_eq!(
        (progress.daily.as_str(), progress.skills.latest()),
        ("2027-01-01", Some(progress.skill))
    );
}

#[test]
fn only_the_days_first_try_at_its_puzzle_counts() {
    let mut rig = Rig::with("");
    let skills = [false, false, true].map(|solves| {
        rig.send(Switch::Learn(Plan::Daily("2027-01-01".into())));
        if solves {
            solve(&mut rig)
        } else {
            while miss(&mut rig) == Stage::Trying {}
        }
        rig.progress().skill
    });
    assert_eq!((skills, rig.progress().solved_count(Filter::default())), ([skills[0]; 3], 0));
}

#[test]
fn every_lessons_hints_lead_to_its_solution() {
    for index in 0..Lesson::all().len() {
        let mut rig = lesson(&Lesson::all()[index].id);
        let (_, part) = practice(&rig).lesson().unwrap();
        assert!(part.accepted.contains(&practice(&rig).hint.unwrap()));
        if ["counter-four", "choose"].contains(&Lesson::all()[index].id.as_str()) {
            solve(&mut rig);
        }
    }
}

#[test]
fn a_streak_ends_at_the_first_miss() {
    let mut rig = Rig::with("");
    rig.send(Switch::Learn(Plan::Streak));
    for _ in 0..2 {
        assert!(!rig.allows(&BoardCommand::Hint.into()) && !rig.allows(&LearnCommand::Next.into()));
        solve(&mut rig);
        rig.send(LearnCommand::Next);
    }
    while miss(&mut rig) == Stage::Trying {}
    rig.send(LearnCommand::Retry);
    solve(&mut rig);
    rig.send(LearnCommand::Next);
    assert_eq!((&practice(&rig).source, rig.progress().best_streak), (&Source::Streak(0), 2));
}

#[test]
fn a_collection_is_solved_as_a_set() {
    let text = "(;AB[hh][ih][jh]AW[aa][ac];B[kh])(;B[hh];W[hg];B[ih];W[ig];B[jh])(;AB[aa][ba][ca][da][ea])";
    let games = crate::record::read(text.as_bytes(), &Default::default()).unwrap().games;
    let mut rig = Rig::with("");
    rig.send(Switch::Learn(Plan::Set(games.into_iter().map(Into::into).collect())));
    for goal in [crate::coach::Goal::Win, crate::coach::Goal::Defend] {
        think(&mut rig);
        assert_eq!(practice(&rig).exercise.goal, goal);
        solve(&mut rig);
        rig.send(LearnCommand::Next);
    }
    think(&mut rig);
    assert_eq!(practice(&rig).stage, Stage::Pointless);
}

fn win(rig: &mut Rig, from: usize) {
    for (own, reply) in
        [("h8", "a1"), ("i8", "a3"), ("j8", "a5"), ("k8", "a7")].into_iter().skip(from)
    {
        rig.play(own);
        rig.reply(reply);
    }
    rig.play("l8");
}

#[test]
fn match_me_follows_the_rating_and_keeps_the_score() {
    let mut rig = Rig::against_computer("");
    rig.play("h8");
    rig.reply("a1");
    rig.kill();
    win(&mut rig, 1);
    let rating = rig.new_rating().unwrap();
    rig.kill();
    rig.send(Switch::Restart);
    let opponent = rig.game().seat(Stone::White).player.computer().unwrap();
    assert_eq!(*opponent, Computer::Matched(Rating::near(rating.into())));
    assert!(rating > 800 && rig.wins() == [1, 0] && rig.progress().standing.games.0.len() == 1);
}

#[test]
fn help_a_take_back_or_a_change_of_seats_keeps_a_game_out_of_the_rating() {
    let easier = PlayCommand::ChangeComputer(Stone::White, Computer::Rated(Rating::WEAKEST));
    let spoilers: [&[Command]; 4] = [
        &[BoardCommand::Hint.into()],
        &[BoardCommand::Undo.into(), BoardCommand::Redo.into()],
        &[PlayCommand::SwapSides.into(), PlayCommand::SwapSides.into()],
        &[easier.into()],
    ];
    for commands in spoilers {
        let mut rig = Rig::against_computer("");
        rig.play("h8");
        rig.reply("a1");
        commands.iter().for_each(|command| _ = rig.send(command.clone()));
        rig.kill();
        rig.send(PlayCommand::PlayOn);
        win(&mut rig, 1);
        assert!(rig.game().result().is_some() && rig.progress().standing.games.0.is_empty());
    }
}
