//! The game on the board: where in its tree we stand, and who sits on each side.

use std::sync::Arc;

use crate::game::{
    Action, ByStone, Game, Move, NamedOpening, NodeId, Opening, Outcome, Position, Stone,
    TimeControl,
};
use crate::store::{Home, Phase, SavedGame, Seat, Sitting};

/// With more nodes than this, a game takes too long to write for the window to wait for it.
const LARGE: usize = 50_000;

/// A move as a move list shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    pub node: NodeId,
    pub number: usize,
    pub played: Move,
    /// Other moves were tried in its place.
    pub has_variations: bool,
}

/// Cloning is cheap: clones share the game until one of them changes it.
#[derive(Clone, Debug)]
pub struct Table {
    game: Arc<Game>,
    cursor: NodeId,
    /// The end of the line that the cursor is on.
    tip: NodeId,
    /// The position at the cursor.
    position: Position,
    opening: Opening,
    pub control: TimeControl,
    pub phase: Phase,
    /// As they are at the cursor, after any swaps in the opening.
    pub seats: ByStone<Seat>,
    pub home: Home,
    pub is_modified: bool,
}

impl Table {
    pub fn new(game: impl Into<Arc<Game>>, phase: Phase, seats: ByStone<Seat>) -> Self {
        let game = game.into();
        let tip = game.line_end(NodeId::ROOT);
        Self::resume(SavedGame {
            game,
            cursor: NodeId::ROOT,
            tip,
            sitting: Sitting { phase, seats, ..Sitting::default() },
        })
    }

    pub fn resume(SavedGame { game, cursor, tip, sitting }: SavedGame) -> Self {
        let Sitting { phase, seats, control, home, is_modified } = sitting;
        Self {
            position: game.position(cursor),
            opening: Opening::at(&game, cursor),
            control,
            game,
            cursor,
            tip,
            phase,
            seats,
            home,
            is_modified,
        }
    }

    pub fn to_saved(&self) -> SavedGame {
        let sitting = Sitting {
            phase: self.phase,
            seats: self.seats.clone(),
            control: self.control,
            home: self.home.clone(),
            is_modified: self.is_modified,
        };
        SavedGame { game: self.game.clone(), cursor: self.cursor, tip: self.tip, sitting }
    }

    pub fn game(&self) -> &Arc<Game> {
        &self.game
    }

    pub fn cursor(&self) -> NodeId {
        self.cursor
    }

    pub fn tip(&self) -> NodeId {
        self.tip
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn opening(&self) -> &Opening {
        &self.opening
    }

    /// The side whose holder acts next; `None` while the program lays an opening.
    pub fn actor(&self) -> Option<Stone> {
        self.opening.actor(&self.position)
    }

    /// Whether it is a person's turn at `node`.
    pub fn awaits_a_person(&self, node: NodeId) -> bool {
        Opening::at(&self.game, node)
            .actor(&self.game.position(node))
            .is_some_and(|stone| self.seats_at(node)[stone].player.is_human())
    }

    pub fn seats_at(&self, node: NodeId) -> ByStone<Seat> {
        self.turned(self.seats.clone(), node)
    }

    /// Values for the seats at the cursor, as they fall to the colours at `node`; or the other way round.
    pub fn turned<T>(&self, mut values: ByStone<T>, node: NodeId) -> ByStone<T> {
        let is_swap = |node: &NodeId| {
            self.game.played(*node).is_some_and(|played| played.action == Action::Swap)
        };
        if [self.cursor, node]
            .into_iter()
            .flat_map(|end| self.game.path(end))
            .filter(is_swap)
            .count()
            % 2
            == 1
        {
            values.swap();
        }
        values
    }

    /// Whether there is anything on it: a move, or stones that were set up.
    pub fn has_moves(&self) -> bool {
        self.game.children(NodeId::ROOT).next().is_some()
            || self.game.notes(NodeId::ROOT).is_some_and(|notes| !notes.setup.is_empty())
    }

    pub fn is_large(&self) -> bool {
        self.game.weight() > LARGE
    }

    /// How the current line ends, wherever the cursor is on it.
    pub fn result(&self) -> Option<Outcome> {
        self.game.position(self.tip).outcome()
    }

    pub fn named_opening(&self) -> Option<NamedOpening> {
        let first_moves: Vec<_> =
            self.history().iter().map_while(|turn| turn.played.action.point()).take(3).collect();
        let is_set_up = self.game.notes(NodeId::ROOT).is_some_and(|notes| notes.sets_up());
        NamedOpening::of(&first_moves, self.game.size()).filter(|_| !is_set_up)
    }

    /// The whole current line, including what Redo would bring back.
    pub fn line(&self) -> Vec<Turn> {
        self.turns(self.tip)
    }

    /// The moves that led to the position on the board.
    pub fn history(&self) -> Vec<Turn> {
        self.turns(self.cursor)
    }

    /// A game of only the moves and set-ups that led to the position on the board.
    pub fn line_so_far(&self) -> Game {
        let (mut game, mut last) = (Game::new(self.game.rule(), self.game.size()), NodeId::ROOT);
        for node in self.game.path(self.cursor).into_iter().filter(|&node| {
            self.game.played(node).is_none_or(|played| !played.action.is_opening_choice())
        }) {
            last = if node == NodeId::ROOT { node } else { game.add(last, self.game.played(node)) };
            if let Some(notes) = self.game.notes(node).filter(|notes| notes.sets_up()) {
                (game.notes_mut(last).setup, game.notes_mut(last).to_move) =
                    (notes.setup.clone(), notes.to_move);
            }
        }
        game
    }

    /// What was tried in place of the last move, itself included, oldest first. Empty if it is the only one.
    pub fn variations(&self) -> Vec<(NodeId, Option<Move>)> {
        let siblings = self.previous().into_iter().flat_map(|parent| self.game.children(parent));
        let mut tried: Vec<_> = siblings.map(|node| (node, self.game.played(node))).collect();
        tried.sort_by_key(|&(node, _)| node);
        if tried.len() > 1 { tried } else { Vec::new() }
    }

    pub fn is_on_main_line(&self) -> bool {
        self.game.line_from(NodeId::ROOT).any(|node| node == self.cursor)
    }

    pub fn previous(&self) -> Option<NodeId> {
        self.game.parent(self.cursor)
    }

    pub fn next(&self) -> Option<NodeId> {
        let on_line =
            self.game.path(self.tip).into_iter().skip_while(|&node| node != self.cursor).nth(1);
        on_line.or_else(|| self.game.children(self.cursor).next())
    }

    /// Shows `node`. Off the current line, the line becomes that of `node`.
    pub fn go_to(&mut self, node: NodeId) {
        if !self.game.path(self.tip).contains(&node) {
            self.tip = self.game.line_end(node);
        }
        self.seats = self.seats_at(node);
        self.opening = Opening::at(&self.game, node);
        self.cursor = node;
        self.position = self.game.position(node);
    }

    /// Changes the game, and shows the node that `change` returns.
    pub fn edit(&mut self, change: impl FnOnce(&mut Game, NodeId) -> NodeId) {
        let node = change(Arc::make_mut(&mut self.game), self.cursor);
        let is_in_tree = |node: &NodeId| {
            self.game
                .parent(*node)
                .is_none_or(|parent| self.game.children(parent).any(|child| child == *node))
        };
        if !self.game.path(self.tip).iter().all(is_in_tree) {
            self.tip = self.game.line_end(node);
        }
        self.is_modified = !matches!(self.home, Home::Library(_));
        self.go_to(node);
    }

    /// Takes over another table's game and place, as undoing an edit does.
    pub fn rewind(&mut self, other: &Self) {
        *self = Self {
            phase: self.phase,
            home: self.home.clone(),
            is_modified: !matches!(self.home, Home::Library(_)),
            ..other.clone()
        };
    }

    /// Makes a move that the session has checked. What is played becomes the main line.
    pub fn play(&mut self, played: Move) {
        self.edit(|game, cursor| {
            let node = game.play(cursor, played);
            game.promote(node);
            node
        });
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
        moves.filter(|(_, played)| !played.action.is_opening_choice()).zip(1..).map(turn).collect()
    }
}
