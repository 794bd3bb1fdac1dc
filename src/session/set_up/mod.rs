//! The set-up: an empty board that waits for a click.

use super::command::BoardCommand;
use crate::document::{Line, Tree};
use crate::game::Game;
use crate::settings::Setup;

/// The choices themselves are settings, since they outlast the mode.
#[derive(Debug)]
pub struct SetUp {
    pub line: Line,
}

impl SetUp {
    pub fn new(setup: &Setup) -> Self {
        Self { line: Line::new(Tree::new(empty_game(setup))) }
    }

    /// A click begins the game.
    pub fn allows(command: BoardCommand) -> bool {
        match command {
            BoardCommand::Act(action) => action.point().is_some(),
            BoardCommand::Go(_)
            | BoardCommand::Undo
            | BoardCommand::Redo
            | BoardCommand::Hint
            | BoardCommand::FindWin => false,
        }
    }
}

pub fn empty_game(setup: &Setup) -> Game {
    let mut game = Game::new(setup.rule, setup.size);
    setup.fitting_opening().record_in(&mut game);
    game
}
