//! What the window shows of a session, as plain data.

use super::action::WindowAction;
use super::paint::{Mark, Scene};
use crate::game::Action;
use crate::session::{Command, Hint, Session};

pub fn scene(session: &Session) -> Scene {
    let (position, history) = (session.table().position(), session.table().history());
    let mut scene = Scene::of(position);
    scene.numbers = history
        .iter()
        .filter_map(|turn| Some((turn.played.action.point()?, turn.number)))
        .collect();
    scene.last = history
        .iter()
        .rfind(|turn| turn.played.action.is_turn())
        .and_then(|turn| turn.played.action.point());
    scene
        .marks
        .extend(session.marked_fouls().into_iter().map(|(point, foul)| (point, Mark::Foul(foul))));
    if let Hint::Shown(point) = session.hint() {
        scene.marks.push((point, Mark::Hint));
    }
    scene.to_play = Some(position.to_move())
        .filter(|&stone| position.outcome().is_none() && session.table().is_human(stone));
    scene
}

/// The command behind an action, where it has one just now.
pub fn command(session: &Session, action: WindowAction) -> Option<Command> {
    let table = session.table();
    let play = |action| session.allows(action).then_some(Command::Play(action));
    match action {
        WindowAction::Start => Some(Command::Start),
        WindowAction::Restart => Some(Command::Restart),
        WindowAction::SwapColours => Some(Command::SwapColours),
        WindowAction::Restore => session.can_restore().then_some(Command::Restore),
        WindowAction::Undo => {
            (session.undo_target().is_some() || session.can_restore()).then_some(Command::Undo)
        }
        WindowAction::Redo => table.next().map(|_| Command::Redo),
        WindowAction::Back => table.previous().map(Command::GoTo),
        WindowAction::Forward => table.next().map(Command::GoTo),
        WindowAction::First => table.previous().map(|_| Command::GoTo(crate::game::NodeId::ROOT)),
        WindowAction::Last => table.next().map(|_| Command::GoTo(table.tip())),
        WindowAction::Hint => session.can_hint().then_some(Command::Hint),
        WindowAction::Pause if session.is_thinking() => Some(Command::Pause),
        WindowAction::Pause => session.is_computers_turn().then_some(Command::Resume),
        WindowAction::SwapSides => session.allows(Action::Resign).then_some(Command::SwapSides),
        WindowAction::OfferDraw => play(Action::AgreeDraw),
        WindowAction::Pass => play(Action::Pass),
        WindowAction::Resign => play(Action::Resign),
        _ => None,
    }
}

pub fn is_enabled(session: &Session, action: WindowAction) -> bool {
    use WindowAction::*;
    match action {
        Preferences | Shortcuts | HowToPlay | About | Quit => true,
        _ => command(session, action).is_some(),
    }
}
