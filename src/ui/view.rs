//! What the window shows of a session, as plain data.

use super::action::WindowAction;
use super::paint::{Mark, Scene};
use super::{advice, words};
use crate::game::{Action, Area, BoardSize, NodeId, Position, Step, Stone, Symmetry};
use crate::record;
use crate::session::{Command, Edit, Hint, Phase, Practice, Session, Source, Stage, Table, Tool};

/// The position with its numbers and labels, as a picture has it.
pub fn diagram_scene(table: &Table) -> Scene {
    let (mut scene, history) = (Scene::of(table.position()), table.history());
    scene.numbers = history
        .iter()
        .filter_map(|turn| Some((turn.played.action.point()?, turn.number)))
        .collect();
    scene.last = history
        .iter()
        .rfind(|turn| turn.played.action.is_turn())
        .and_then(|turn| turn.played.action.point());
    for (point, text) in table.game().labels(table.cursor()) {
        scene.mark(point, Mark::Label(words::plain(text)));
    }
    scene
}

pub fn scene(session: &Session) -> Scene {
    if session.is_covered() {
        let game = session.table().game();
        return Scene::of(&Position::new(game.rule(), game.size()));
    }
    if let Some(demo) = session.demo() {
        return advice::demo_scene(demo);
    }
    let (table, mut scene) = (session.table(), diagram_scene(session.table()));
    session
        .marked_fouls()
        .into_iter()
        .for_each(|(point, foul)| scene.mark(point, Mark::Foul(foul)));
    if let Hint::Shown(point) = session.hint() {
        scene.mark(point, Mark::Hint);
    }
    if session.is_browsing() && session.review().is_none() {
        let next =
            table.game().children(table.cursor()).filter_map(|child| table.game().played(child));
        for (index, played) in next.enumerate() {
            played.action.point().into_iter().for_each(|point| {
                scene
                    .marks
                    .insert(0, (point, Mark::Next { stone: played.stone, is_main: index == 0 }))
            });
        }
    }
    add_opening(&mut scene, table);
    advice::add_to(&mut scene, session);
    scene.to_play = match session.tool() {
        _ if session.practice().is_some() => session
            .practice()
            .filter(|practice| practice.stage == Stage::Trying)
            .map(|_| table.position().to_move()),
        Some(Tool::Put(stone)) => Some(stone),
        Some(Tool::Erase) => None,
        None => session.accepts_moves().then(|| table.position().to_move()),
    };
    scene
}

/// The fifth moves on offer, and the area that the next stone must keep to.
fn add_opening(scene: &mut Scene, table: &Table) {
    let (opening, size) = (table.opening(), table.game().size());
    opening
        .offers()
        .iter()
        .zip(1..)
        .for_each(|(&point, number)| scene.mark(point, Mark::Offer(number)));
    scene.shaded = match opening.step() {
        Some(&Step::Place { by: Some(_), area }) if area != Area::Anywhere => {
            size.points().filter(|&point| area.contains(point, size)).collect()
        }
        Some(Step::Choose) => opening.offers().to_vec(),
        _ => Vec::new(),
    };
}

/// The moves so far as a plain list, or as SGF where a list could not say it all.
pub fn move_text(table: &Table) -> String {
    let (game, history) = (table.game(), table.history());
    let turns: Vec<_> =
        history.iter().map(|turn| turn.played).filter(|played| played.action.is_turn()).collect();
    let is_set_up = game
        .path(table.cursor())
        .into_iter()
        .any(|node| game.notes(node).is_some_and(|notes| notes.sets_up()));
    let alternates = turns
        .iter()
        .zip(Stone::BOTH.into_iter().cycle())
        .all(|(played, stone)| played.stone == stone);
    if is_set_up || !alternates || game.size() != BoardSize::default() {
        return record::to_sgf(&table.line_so_far());
    }
    turns.iter().map(|played| played.action.to_string()).collect::<Vec<_>>().join(" ")
}

/// The command behind an action, where it has one just now.
pub fn command(session: &Session, action: WindowAction) -> Option<Command> {
    use WindowAction::*;
    if let Some(practice) = session.practice() {
        return practice_command(practice, action);
    }
    let (table, phase) = (session.table(), session.phase());
    let play = |action| session.allows(action).then_some(Command::Play(action));
    let edit =
        |edit, applies: bool| (phase == Phase::Study && applies).then_some(Command::Edit(edit));
    match action {
        Start => Some(Command::Start),
        Restart => Some(Command::Restart),
        SwapColours => (phase == Phase::Play).then_some(Command::SwapColours),
        Restore => session.can_restore().then_some(Command::Restore),
        Undo => {
            (session.undo_target().is_some() || session.can_undo_edit() || session.can_restore())
                .then_some(Command::Undo)
        }
        Redo if phase == Phase::Play => table.next().map(|_| Command::Redo),
        UndoEdit => session.can_undo_edit().then_some(Command::Undo),
        Redo | RedoEdit => session.can_redo_edit().then_some(Command::Redo),
        Back => table.previous().map(Command::GoTo),
        Forward => table.next().map(Command::GoTo),
        First => table.previous().map(|_| Command::GoTo(NodeId::ROOT)),
        Last => table.next().map(|_| {
            Command::GoTo(if table.cursor() == table.tip() {
                table.game().line_end(table.tip())
            } else {
                table.tip()
            })
        }),
        NextVariation => variation(table, 1),
        PreviousVariation => variation(table, -1),
        WindowAction::Hint => session.can_hint().then_some(Command::Hint),
        Pause if session.is_covered() => Some(Command::Resume),
        Pause if session.is_thinking() || session.running_clock().is_some() => Some(Command::Pause),
        Pause => session.is_computers_turn().then_some(Command::Resume),
        SwapSides => session.allows(Action::Resign).then_some(Command::SwapSides),
        OfferDraw => play(Action::AgreeDraw),
        Pass => play(Action::Pass),
        Resign => play(Action::Resign),
        Study => (phase != Phase::Study).then_some(Command::Study),
        SetUpPosition => Some(Command::UseTool(Some(Tool::Put(Stone::Black)))),
        Continue => (phase != Phase::Play && session.can_continue()).then_some(Command::Continue),
        PlayFromHere => (phase == Phase::Study && table.position().outcome().is_none())
            .then_some(Command::PlayFromHere),
        Promote => edit(Edit::Promote, !table.is_on_main_line()),
        Delete => edit(Edit::Delete, table.previous().is_some()),
        WindowAction::Review => {
            (session.review().is_none() && !table.line().is_empty()).then_some(Command::Review)
        }
        CloseReview => session.review().map(|_| Command::CloseReview),
        NextMistake => session.next_mistake().map(Command::GoTo),
        TryAgain => session
            .reviewed_move()
            .and_then(|(.., judgement)| judgement.reason.as_ref())
            .map(|_| Command::TryAgain),
        ShowMe => session
            .reviewed_move()
            .and_then(|(_, step, judgement)| judgement.explanation(step))
            .map(|_| Command::ShowMe),
        Puzzles => Some(Command::NextExercise),
        // Like any command, this puts away a line that is being shown.
        StopPractice => session.demo().map(|_| Command::StopPractice),
        FindWin => session.can_hint().then_some(Command::FindWin),
        Rotate => edit(Edit::Transform(Symmetry::ROTATE), true),
        Mirror => edit(Edit::Transform(Symmetry::MIRROR), true),
        _ => None,
    }
}

fn practice_command(practice: &Practice, action: WindowAction) -> Option<Command> {
    use WindowAction::*;
    match action {
        Start => Some(Command::Start),
        Restart | Retry | Undo => Some(Command::Undo),
        WindowAction::Hint => (practice.stage == Stage::Trying).then_some(Command::Hint),
        NextExercise => Some(Command::NextExercise),
        Puzzles => matches!(practice.source, Source::Puzzles(_)).then_some(Command::NextExercise),
        StopPractice => Some(Command::StopPractice),
        _ => None,
    }
}

fn variation(table: &Table, step: isize) -> Option<Command> {
    let tried = table.variations();
    let current = tried.iter().position(|&(node, _)| node == table.cursor())?;
    tried.get(current.checked_add_signed(step)?).map(|&(node, _)| Command::GoTo(node))
}

pub fn is_enabled(session: &Session, action: WindowAction) -> bool {
    use WindowAction::*;
    let table = session.table();
    match action {
        Preferences | Shortcuts | HowToPlay | About | Quit | MyGames | Open | Paste
        | CancelOpening | AddEngine | EngineLog => true,
        Pause | Start | Restart | Puzzles if session.is_covered() => true,
        _ if session.is_covered() => false,
        Analysis | Threats | Learning => true,
        Details | Label if session.practice().is_some() => false,
        Save | SaveAs | Copy | ExportPng | ExportSvg | ExportPdf => table.has_moves(),
        Details => session.phase() == Phase::Study,
        Label => {
            session.phase() == Phase::Study
                && table
                    .game()
                    .played(table.cursor())
                    .is_some_and(|played| played.action.point().is_some())
        }
        _ => command(session, action).is_some(),
    }
}
