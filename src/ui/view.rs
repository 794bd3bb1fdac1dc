//! What the window shows of a session, as plain data.

use super::action::WindowAction;
use super::paint::{Mark, Scene};
use crate::game::Action;
use crate::session::{Command, Session};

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
    scene.to_play = position.outcome().is_none().then(|| position.to_move());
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
        WindowAction::Undo => session.can_undo().then_some(Command::Undo),
        WindowAction::Redo => table.next().map(|_| Command::Redo),
        WindowAction::Back => table.previous().map(Command::GoTo),
        WindowAction::Forward => table.next().map(Command::GoTo),
        WindowAction::First => table.previous().map(|_| Command::GoTo(crate::game::NodeId::ROOT)),
        WindowAction::Last => table.next().map(|_| Command::GoTo(table.tip())),
        WindowAction::Pass => play(Action::Pass),
        WindowAction::Resign => play(Action::Resign),
        _ => None,
    }
}

pub fn is_enabled(session: &Session, action: WindowAction) -> bool {
    use WindowAction::*;
    match action {
        Preferences | Shortcuts | HowToPlay | About | Quit => true,
        OfferDraw => session.allows(Action::AgreeDraw),
        _ => command(session, action).is_some(),
    }
}
