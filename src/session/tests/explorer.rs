use std::io::ErrorKind;

use super::rig::*;
use crate::explorer::{NextMove, Progress, Sample, Survey, Whereabouts};

const LINES: &str = "(;GM[4]SZ[15];B[hh](;W[hg];B[ig];W[ii];B[jf])(;W[ig];B[ii])(;W[aa]))";

fn exploring() -> Rig {
    let mut rig = Rig::studying(LINES);
    rig.go(Jump::First);
    rig.send(DeskCommand::Turn(Page::Explorer));
    rig
}

fn discover(rig: &mut Rig, job: usize, discovery: Discovery) {
    let job = rig.explorer_jobs()[job].clone().expect("a job");
    rig.send(Command::Found(job.into(), Finding::Discovery(discovery)));
}

fn stage(rig: &Rig) -> DrillStage {
    rig.study().drill().unwrap().stage
}

#[test]
fn nothing_is_indexed_until_the_page_shows_and_then_again_after_each_change() {
    assert_eq!(Rig::studying(LINES).explorer_jobs(), [None, None, None]);
    let mut rig = exploring();
    discover(&mut rig, 0, Discovery::RoundEnded);
    discover(&mut rig, 1, Discovery::Survey(Box::default()));
    assert!(rig.survey().is_some() && rig.explorer_jobs() == [None, None, None]);
    rig.play("h8");
    assert!(rig.survey().is_none() && matches!(rig.explorer_jobs(), [Some(_), Some(_), None]));
}

#[test]
fn of_moves_that_mirror_each_other_the_records_own_is_listed() {
    let mut rig = exploring();
    rig.play("h8");
    let (tally, label, comment, value) = Default::default();
    let moves = vec![NextMove { point: "o15".parse().unwrap(), tally, label, comment, value }];
    discover(&mut rig, 1, Discovery::Survey(Survey { moves, ..Survey::default() }.into()));
    assert_eq!(rig.survey().unwrap().moves[0].point.to_string(), "a15");
}

#[test]
fn a_source_that_is_cancelled_waits_to_be_resumed() {
    let mut rig = exploring();
    rig.send(Change::AddSource("/big.rif".into()));
    discover(
        &mut rig,
        0,
        Discovery::Indexing(Progress { source: "/big.rif".into(), fraction: 0.5 }),
    );
    let cancelled = |rig: &Rig| match &rig.explorer_jobs()[0] {
        Some(Job::Index(round)) => round.cancelled.len(),
        other => panic!("{other:?}"),
    };
    rig.send(ExploreCommand::CancelIndexing);
    assert_eq!((cancelled(&rig), &rig.explorer().progress), (1, &None));
    rig.send(ExploreCommand::ResumeIndexing);
    assert_eq!(cancelled(&rig), 0);
}

#[test]
fn a_note_outlasts_a_kill_and_a_full_disk() {
    let mut rig = exploring();
    let position = rig.line().position().clone();
    rig.send(ExploreCommand::Note(position.clone(), "First".into()));
    rig.kill();
    assert_eq!(rig.notebook().note(&position), "First");
    rig.disk.full.push("/data".into());
    rig.send(ExploreCommand::Note(position.clone(), "Second".into()));
    assert_eq!(rig.send(FileCommand::Quit), [FileEvent::CannotQuit(ErrorKind::StorageFull).into()]);
    rig.disk.full.clear();
    rig.quit();
    assert_eq!(rig.notebook().note(&position), "Second");
}

#[test]
fn a_game_opens_at_the_position_with_the_explorer_still_on_show() {
    let mut rig = exploring();
    rig.play("h8h9");
    let whereabouts = Whereabouts::Sgf("(;GM[4]SZ[15];B[hh];W[gh];B[fh])".into());
    rig.send(FileCommand::OpenSample(Sample {
        players: Default::default(),
        roles: None,
        date: 0,
        winner: None,
        whereabouts,
        ply: 2,
    }));
    assert_eq!(
        (rig.history(), rig.main_line(), rig.shows_explorer()),
        ("h8h9".into(), "h8h9h10".into(), true)
    );
}

#[test]
fn a_drill_takes_each_line_in_turn_and_changes_nothing() {
    let mut rig = exploring();
    let revision = rig.study().document().revision();
    rig.send(ExploreCommand::Drill(Stone::Black));
    rig.play("h8g9j10");
    assert_eq!((rig.history(), stage(&rig)), ("h8h9i9i7j10".into(), DrillStage::Ended));
    rig.send(ExploreCommand::NextLine);
    rig.play("h8");
    assert_eq!(rig.history(), "h8i9");
    assert!(!rig.allows(&BoardCommand::Go(Jump::Forward).into()) && !rig.takes_aids());
    rig.send(ExploreCommand::EndDrill);
    assert_eq!((rig.history(), rig.study().document().revision()), (String::new(), revision));
}

#[test]
fn a_line_that_went_wrong_comes_back_until_it_is_known() {
    let mut rig = exploring();
    let reply = |rig: &mut Rig| {
        rig.send(ExploreCommand::NextLine);
        rig.play("h8");
        rig.history()
    };
    rig.send(ExploreCommand::Drill(Stone::Black));
    assert_eq!([reply(&mut rig), reply(&mut rig)], ["h8h9", "h8i9"]);
    rig.play("a1");
    assert_eq!(stage(&rig), DrillStage::Corrected("a1".parse().ok()));
    rig.play("i7");
    rig.kill();
    rig.go(Jump::First);
    rig.send(ExploreCommand::Drill(Stone::Black));
    assert_eq!([reply(&mut rig), reply(&mut rig)], ["h8i9", "h8i9"]);
    rig.play("i7");
    assert_eq!(reply(&mut rig), "h8h9");
}

#[test]
fn a_drill_follows_a_transposition_and_allows_no_edit() {
    let mut rig = Rig::studying(
        "(;GM[4]SZ[15];B[hh];W[hg](;B[ig];W[ii];B[gi];W[jf];B[gh])(;B[gi];W[ii];B[ig]))",
    );
    rig.go(Jump::First);
    rig.send(ExploreCommand::Drill(Stone::Black));
    rig.play("h8g7i9");
    assert_eq!((rig.history(), stage(&rig)), ("h8h9i9i7g7j10".into(), DrillStage::Asking));
    assert!(!rig.allows(&StudyCommand::Edit(Edit::Delete).into()));
}
