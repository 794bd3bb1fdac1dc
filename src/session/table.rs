//! The game on the board: where in its tree we stand, and who sits on each side.

use crate::game::{ByStone, Game, Move, NodeId, Outcome, Position};
use crate::store::{SavedGame, Seat};

/// A move as a move list shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    pub node: NodeId,
    pub number: usize,
    pub played: Move,
    /// Other moves were tried in its place.
    pub has_variations: bool,
}

#[derive(Clone, Debug)]
pub struct Table {
    game: Game,
    cursor: NodeId,
    /// The end of the line that the cursor is on.
    tip: NodeId,
    /// The position at the cursor.
    position: Position,
    pub seats: ByStone<Seat>,
}

impl Table {
    pub fn new(game: Game, seats: ByStone<Seat>) -> Self {
        Self::resume(SavedGame {
            game,
            cursor: NodeId::ROOT,
            tip: NodeId::ROOT,
            seats,
            is_closed: false,
        })
    }

    pub fn resume(SavedGame { game, cursor, tip, seats, .. }: SavedGame) -> Self {
        Self { position: game.position(cursor), game, cursor, tip, seats }
    }

    pub fn to_saved(&self) -> SavedGame {
        let (game, seats) = (self.game.clone(), self.seats.clone());
        SavedGame { game, cursor: self.cursor, tip: self.tip, seats, is_closed: false }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn cursor(&self) -> NodeId {
        self.cursor
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn has_moves(&self) -> bool {
        self.game.children(NodeId::ROOT).next().is_some()
    }

    /// How the current line ends, wherever the cursor is on it.
    pub fn result(&self) -> Option<Outcome> {
        self.game.position(self.tip).outcome()
    }

    /// The whole current line, including what Redo would bring back.
    pub fn line(&self) -> Vec<Turn> {
        self.turns(self.tip)
    }

    /// The moves that led to the position on the board.
    pub fn history(&self) -> Vec<Turn> {
        self.turns(self.cursor)
    }

    /// The moves tried in place of the last one, itself included. Empty if it is the only one.
    pub fn variations(&self) -> Vec<(NodeId, Move)> {
        let siblings =
            self.game.parent(self.cursor).into_iter().flat_map(|parent| self.game.children(parent));
        let mut tried: Vec<_> =
            siblings.filter_map(|node| Some((node, self.game.played(node)?))).collect();
        tried.sort_by_key(|&(node, _)| node);
        if tried.len() > 1 { tried } else { Vec::new() }
    }

    pub fn previous(&self) -> Option<NodeId> {
        self.game.parent(self.cursor)
    }

    pub fn next(&self) -> Option<NodeId> {
        self.game
            .path(self.tip)
            .into_iter()
            .skip_while(|&node| node != self.cursor)
            .nth(1)
            .or_else(|| self.game.children(self.cursor).next())
    }

    pub fn tip(&self) -> NodeId {
        self.tip
    }

    /// Shows `node`. Off the current line, the line becomes that of `node`.
    pub fn go_to(&mut self, node: NodeId) {
        if !self.game.path(self.tip).contains(&node) {
            self.tip = self.game.line_end(node);
        }
        self.cursor = node;
        self.position = self.game.position(node);
    }

    /// Makes a move that the session has checked. What is played becomes the main line.
    pub fn play(&mut self, played: Move) {
        let node = self.game.play(self.cursor, played);
        self.game.promote(node);
        self.go_to(node);
        self.end_line_here();
    }

    /// Play goes on from the cursor. Later moves stay in the tree.
    pub fn end_line_here(&mut self) {
        self.tip = self.cursor;
    }

    fn turns(&self, last: NodeId) -> Vec<Turn> {
        let moves = self
            .game
            .path(last)
            .into_iter()
            .filter_map(|node| Some((node, self.game.played(node)?)));
        let turn = |((node, played), number)| {
            let has_variations = self
                .game
                .parent(node)
                .is_some_and(|parent| self.game.children(parent).nth(1).is_some());
            Turn { node, number, played, has_variations }
        };
        moves.zip(1..).map(turn).collect()
    }
}
