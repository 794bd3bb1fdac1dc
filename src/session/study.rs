//! Studying a game: edits that can be undone, and setting up positions.

use std::sync::Arc;

use super::{Event, Refusal, Session, Table};
use crate::game::{
    Action, ByStone, Game, IllegalMove, Info, Move, NodeId, Point, Rule, Stone, Symmetry,
};
use crate::record;
use crate::store::{self, Home, Phase, Player, Seat};

/// The nodes that all steps of undo may hold together. One step is kept whatever its size.
const UNDO_WEIGHT: usize = 4_000_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    /// Makes the current line the main line.
    Promote,
    /// Removes the last move and all that follows it.
    Delete,
    Comment(NodeId, String),
    /// Labels the last move, as seen from the position before it.
    Label(String),
    Details(Info, Rule),
    Transform(Symmetry),
    /// Sets up a stone or an empty point.
    Put(Point, Option<Stone>),
    ToMove(Stone),
    ClearBoard,
}

/// What a click does while a position is being set up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Put(Stone),
    Erase,
}

#[derive(Default)]
pub struct Editor {
    undo: Vec<Table>,
    redo: Vec<Table>,
    /// The node whose comment was the last thing edited: typing on in it is one step.
    commenting: Option<NodeId>,
    pub tool: Option<Tool>,
}

impl Session {
    pub fn tool(&self) -> Option<Tool> {
        self.editor.tool
    }

    /// Whether stepping through the game is the main thing to do.
    pub fn is_browsing(&self) -> bool {
        self.table.phase == Phase::Study && self.editor.tool.is_none() && self.practice.is_none()
    }

    pub fn can_undo_edit(&self) -> bool {
        !self.editor.undo.is_empty()
    }

    pub fn can_redo_edit(&self) -> bool {
        !self.editor.redo.is_empty()
    }

    /// Whether the studied game is one of our own that has not ended.
    pub fn can_continue(&self) -> bool {
        matches!(self.table.home, Home::Library(_)) && can_be_continued(self.table.game())
    }

    /// Puts a record on the board: a game at its end, and a library at its start.
    pub(super) fn open(&mut self, game: Arc<Game>, home: Home) -> Vec<Event> {
        let mut table = Table::new(game, Phase::Study, self.table.scored_seats());
        table.home = home;
        if table.line().iter().all(|turn| !turn.has_variations)
            || matches!(table.home, Home::Library(_))
        {
            table.go_to(table.tip());
        }
        self.replace(table)
    }

    pub(super) fn study(&mut self) -> Vec<Event> {
        (self.table.seats, self.table.phase) = (self.table.scored_seats(), Phase::Study);
        vec![Event::Moved]
    }

    pub(super) fn set_tool(&mut self, tool: Option<Tool>) -> Vec<Event> {
        let events = if self.table.phase == Phase::Study { Vec::new() } else { self.study() };
        self.editor.tool = tool;
        events
    }

    /// Plays one of our own games on from its end, with the players that it had.
    pub(super) fn continue_game(&mut self) -> Vec<Event> {
        let Some(players) = store::players_of(self.table.game()).filter(|_| self.can_continue())
        else {
            return Vec::new();
        };
        let (mut seats, names) =
            (self.table.seats_for(players), self.table.game().info.names.clone());
        for stone in Stone::BOTH.into_iter().filter(|&stone| !names[stone].is_empty()) {
            let Seat { player, name, .. } = &mut seats[stone];
            name.clone_from(if player.is_human() {
                &names[stone]
            } else {
                const { &String::new() }
            });
        }
        let clocks = store::clocks_of(self.table.game());
        Stone::BOTH
            .into_iter()
            .for_each(|stone| seats[stone].time_left = clocks.map(|(_, left)| left[stone]));
        self.table.control = clocks.map(|(control, _)| control).unwrap_or_default();
        self.table.go_to(self.table.game().line_end(NodeId::ROOT));
        (self.table.seats, self.table.phase, self.editor) = (seats, Phase::Play, Editor::default());
        vec![Event::Moved]
    }

    /// A new game against the computer that begins with the line on the board, with the person to move.
    pub(super) fn play_from_here(&mut self) -> Vec<Event> {
        let to_move = self.table.position().to_move();
        let players = ByStone::from_fn(|stone| {
            if stone == to_move { Player::Human } else { self.setup.computer.clone() }
        });
        let mut table =
            Table::new(self.table.line_so_far(), Phase::Play, self.table.seats_for(players));
        table.go_to(table.tip());
        self.replace(table)
    }

    /// A click in a study: sets up a stone, follows a variation, or adds one. Fouls are allowed, and shown.
    pub(super) fn study_move(&mut self, action: Action) -> Vec<Event> {
        let (table, position) = (&self.table, self.table.position());
        if let (Some(tool), Some(point)) = (self.editor.tool, action.point()) {
            let stone = if let Tool::Put(stone) = tool { Some(stone) } else { None };
            return self
                .edit(Edit::Put(point, stone.filter(|_| position.board().get(point) != stone)));
        }
        let played = Move { stone: position.to_move(), action };
        let known = table
            .game()
            .children(table.cursor())
            .find(|&child| table.game().played(child).is_some_and(|other| other.action == action));
        match (known, position.check(action)) {
            (Some(node), _) => self.go_to(Some(node)),
            (None, Ok(()) | Err(IllegalMove::Forbidden(..))) => {
                self.remember(None);
                self.table.edit(|game, cursor| game.add(cursor, Some(played)));
                vec![Event::Played(played)]
            }
            (None, Err(illegal)) => vec![Event::Refused(Refusal::Illegal(illegal))],
        }
    }

    pub(super) fn edit(&mut self, edit: Edit) -> Vec<Event> {
        let commenting = if let Edit::Comment(node, _) = edit { Some(node) } else { None };
        if self.table.phase != Phase::Study
            || commenting.is_some_and(|node| !self.table.game().contains(node))
        {
            return Vec::new();
        }
        self.remember(commenting);
        let is_deletion = edit == Edit::Delete;
        self.table.edit(|game, cursor| apply(edit, game, cursor));
        vec![if is_deletion { Event::Deleted } else { Event::Edited }]
    }

    /// Undoes the last edit, or redoes the last one undone.
    pub(super) fn rewind(&mut self, is_undo: bool) -> Vec<Event> {
        let Editor { undo, redo, commenting, .. } = &mut self.editor;
        let (from, to) = if is_undo { (undo, redo) } else { (redo, undo) };
        let Some(other) = from.pop() else { return Vec::new() };
        to.push(self.table.clone());
        *commenting = None;
        self.table.rewind(&other);
        vec![Event::Edited]
    }

    fn remember(&mut self, commenting: Option<NodeId>) {
        let editor = &mut self.editor;
        if std::mem::replace(&mut editor.commenting, commenting) != commenting
            || commenting.is_none()
        {
            let room = UNDO_WEIGHT / self.table.game().weight().max(4_000);
            editor.undo.drain(..editor.undo.len().saturating_sub(room));
            editor.undo.push(self.table.clone());
        }
        editor.redo.clear();
    }
}

pub fn can_be_continued(game: &Game) -> bool {
    game.info.result.is_empty()
        && store::players_of(game).is_some()
        && game.position(game.line_end(NodeId::ROOT)).outcome().is_none()
}

/// Makes an edit, and returns the node to show afterwards.
fn apply(edit: Edit, game: &mut Game, cursor: NodeId) -> NodeId {
    match edit {
        Edit::Promote => game.promote(cursor),
        Edit::Delete => {
            game.remove(cursor);
            return game.parent(cursor).unwrap_or(cursor);
        }
        Edit::Comment(node, text) => game.notes_mut(node).comment = text,
        Edit::Label(text) => {
            if let Some((parent, point)) = game
                .parent(cursor)
                .zip(game.played(cursor).and_then(|played| played.action.point()))
            {
                game.set_label(parent, point, text.trim());
            }
        }
        Edit::Details(info, rule) => {
            game.info = info;
            game.set_rule(Some(rule).filter(|&rule| rule != game.rule()).or(game.stated_rule()));
        }
        Edit::Transform(symmetry) => record::transform(game, symmetry),
        Edit::Put(point, stone) => return set_up(game, cursor, vec![(point, stone)], None),
        Edit::ToMove(stone) => return set_up(game, cursor, Vec::new(), Some(stone)),
        Edit::ClearBoard => {
            return set_up(
                game,
                cursor,
                game.position(cursor).board().stones().map(|(point, _)| (point, None)).collect(),
                None,
            );
        }
    }
    cursor
}

/// Changes the position in a node of its own, so that no later move is left without its ground.
fn set_up(
    game: &mut Game,
    cursor: NodeId,
    stones: Vec<(Point, Option<Stone>)>,
    to_move: Option<Stone>,
) -> NodeId {
    let is_free = game.played(cursor).is_none() && game.children(cursor).next().is_none();
    let node = if is_free { cursor } else { game.add(cursor, None) };
    let before = game.parent(node).map(|parent| game.position(parent));
    let notes = game.notes_mut(node);
    notes.setup.retain(|(point, _)| stones.iter().all(|(other, _)| other != point));
    notes.setup.extend(stones.into_iter().filter(|&(point, stone)| {
        before.as_ref().and_then(|before| before.board().get(point)) != stone
    }));
    notes.to_move = to_move.or(notes.to_move);
    node
}
