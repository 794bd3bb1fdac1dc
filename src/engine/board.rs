//! The engine's position: every empty point's shapes, kept up to date move by move.

use std::sync::LazyLock;

use super::cells::{CELLS, Cell, CellSet, PerCell};
use super::layout::Layout;
use super::lines::Lines;
use super::network::lanes::Unit;
use super::pattern::Pattern;
use super::threat::{Shape, Shapes, Threat, Threats};
use crate::game::{BoardSize, Direction, Position, Rule, Stone};

/// A stone changes its own point and ten on each of four lines.
pub const CHANGES_PER_MOVE: usize = 41;
/// Room for a pass between any two stones.
pub const MAX_FRAMES: usize = 2 * CELLS;

static ZOBRIST: LazyLock<PerCell<[u64; 2]>> = LazyLock::new(|| {
    let mut random = fastrand::Rng::with_seed(0x5EED);
    PerCell(std::array::from_fn(|_| [random.u64(..), random.u64(..)]))
});
const TURN_KEY: u64 = 0x9E37_79B9_7F4A_7C15;

/// One point's shapes before and after a move.
#[derive(Clone, Copy, Default)]
struct Change {
    cell: Cell,
    old: Shapes,
    new: Shapes,
}

/// The state that a move replaces whole, so that undoing it is free.
#[derive(Clone, Copy, Default)]
struct Frame {
    key: u64,
    played: Option<Cell>,
    changes_end: usize,
    /// Points close to some stone, taken or not.
    near: CellSet,
    sharp: [CellSet; 2],
    threats: [Threats; 2],
}

impl Frame {
    #[inline(always)]
    fn count(&mut self, change: Change, tables: [&[Threat; Shape::COUNT]; 2]) {
        for stone in Stone::BOTH {
            let threat = |shapes: Shapes| tables[stone as usize][usize::from(shapes.of(stone).0)];
            self.sharp[stone as usize].set(change.cell, threat(change.new).is_sharp());
            self.threats[stone as usize].replace(threat(change.old), threat(change.new));
        }
    }
}

pub struct Board {
    rule: Rule,
    size: BoardSize,
    to_move: Stone,
    lines: Lines,
    shapes: PerCell<Shapes>,
    empty: CellSet,
    threat_tables: [&'static [Threat; Shape::COUNT]; 2],
    surroundings: &'static PerCell<CellSet>,
    zobrist: &'static PerCell<[u64; 2]>,
    /// Both have room for a whole game, and fill up only as deep as play goes.
    frames: Vec<Frame>,
    changes: Vec<Change>,
    ply: usize,
    /// Moves made so far.
    pub nodes: u64,
    pub unit: Unit,
}

impl Board {
    pub fn new(position: &Position) -> Self {
        let (rule, size) = (position.rule(), position.size());
        let mut board = Self {
            rule,
            size,
            to_move: position.to_move(),
            lines: Lines::new(rule, size),
            shapes: PerCell::default(),
            empty: position.board().empty_points().map(|point| Cell::of(point, size)).collect(),
            threat_tables: Stone::BOTH.map(|stone| Threat::table(rule.has_fouls_for(stone))),
            surroundings: &Layout::of(size).surroundings,
            zobrist: &ZOBRIST,
            frames: Vec::with_capacity(2 * size.area() + 2),
            changes: Vec::with_capacity((size.area() + 2) * CHANGES_PER_MOVE),
            ply: 0,
            nodes: 0,
            unit: Unit::detect(),
        };
        board.set_up(position);
        board
    }

    fn set_up(&mut self, position: &Position) {
        let game_key =
            fastrand::Rng::with_seed(self.size.area() as u64 * 8 + self.rule as u64).u64(..);
        let mut frame =
            Frame { key: game_key ^ (TURN_KEY * self.to_move as u64), ..Frame::default() };
        for (point, stone) in position.board().stones() {
            let cell = Cell::of(point, self.size);
            self.lines.toggle(cell, stone);
            frame.key ^= self.zobrist[cell][stone as usize];
            frame.near = frame.near | self.surroundings[cell];
        }
        for cell in self.empty {
            self.shapes[cell] = self.lines.shapes(cell);
            frame.count(
                Change { cell, old: Shapes::default(), new: self.shapes[cell] },
                self.threat_tables,
            );
        }
        self.frames.push(frame);
        self.changes.resize(CHANGES_PER_MOVE, Change::default());
    }

    pub fn rule(&self) -> Rule {
        self.rule
    }

    pub fn size(&self) -> BoardSize {
        self.size
    }

    pub fn to_move(&self) -> Stone {
        self.to_move
    }

    /// Moves and passes since the position that the board was made from.
    pub fn ply(&self) -> usize {
        self.ply
    }

    pub fn key(&self) -> u64 {
        self.frame().key
    }

    pub fn key_after(&self, cell: Cell) -> u64 {
        self.key() ^ TURN_KEY ^ self.zobrist[cell][self.to_move as usize]
    }

    /// The key after the side to move makes a plain four at `cell` and it is blocked, unless that block might be a foul.
    pub fn key_after_four(&self, cell: Cell) -> Option<u64> {
        let (attacker, defender) = (self.to_move, self.to_move.opponent());
        let line = Direction::ALL
            .into_iter()
            .find(|&line| self.shapes[cell].of(attacker).pattern(line) == Pattern::Four)?;
        let window = self.lines.window(cell, line);
        let gap = window.gaps().find(|&gap| {
            self.lines.patterns.get(window.with(gap, attacker), attacker) == Pattern::Five
        })?;
        let block = self.lines.neighbour(cell, line, gap);
        let is_legal =
            !self.rule.has_fouls_for(defender) || !self.threat(block, defender).is_sharp();
        is_legal.then(|| {
            self.key()
                ^ self.zobrist[cell][attacker as usize]
                ^ self.zobrist[block][defender as usize]
        })
    }

    /// The last move, unless it was a pass or came before this board.
    pub fn last_move(&self) -> Option<Cell> {
        self.frame().played
    }

    /// The last move and the one before it, likewise.
    pub fn last_moves(&self) -> [Option<Cell>; 2] {
        [self.last_move(), self.played_at(self.ply.saturating_sub(1))]
    }

    pub fn empty(&self) -> CellSet {
        self.empty
    }

    /// The empty points close to a stone. Every three and four is among them.
    pub fn candidates(&self) -> CellSet {
        self.frame().near & self.empty
    }

    pub fn lines(&self) -> &Lines {
        &self.lines
    }

    pub fn shapes(&self, cell: Cell) -> Shapes {
        self.shapes[cell]
    }

    pub fn threat(&self, cell: Cell, stone: Stone) -> Threat {
        self.threat_of(self.shapes[cell].of(stone), stone)
    }

    pub fn threats(&self, stone: Stone) -> Threats {
        self.frame().threats[stone as usize]
    }

    /// The points where `stone` would make `least` or more, fouls by double-three included.
    pub fn attacks(&self, stone: Stone, least: Threat) -> CellSet {
        let cells =
            if least.is_sharp() { self.frame().sharp[stone as usize] } else { self.candidates() };
        cells.filter(|cell| self.threat(cell, stone) >= least)
    }

    /// A point where `stone` can legally make `least` or more.
    pub fn legal_attack(&mut self, stone: Stone, least: Threat) -> Option<Cell> {
        if !self.threats(stone).has_at_least(least) {
            return None;
        }
        let mut sharp = self.frame().sharp[stone as usize].into_iter();
        sharp.find(|&cell| self.threat(cell, stone) >= least && !self.is_foul(cell, stone))
    }

    pub fn is_foul(&mut self, cell: Cell, stone: Stone) -> bool {
        self.rule.has_fouls_for(stone)
            && match self.threat(cell, stone) {
                Threat::Foul => true,
                Threat::DoubleThree | Threat::FourThree | Threat::OpenFour => {
                    self.lines.is_double_three(cell)
                }
                _ => false,
            }
    }

    /// `cells` without those that are fouls for the side to move.
    pub fn legal(&mut self, cells: CellSet) -> CellSet {
        let stone = self.to_move;
        if !self.rule.has_fouls_for(stone) {
            return cells;
        }
        cells
            - (cells & self.frame().sharp[stone as usize]).filter(|cell| self.is_foul(cell, stone))
    }

    /// The points that might stop the opponent from making `threat`, a five or an open four.
    /// After any other move the opponent certainly still can.
    pub fn defences(&self, threat: Threat) -> CellSet {
        let attacker = self.to_move.opponent();
        let mut defences = self.empty;
        for cell in self.frame().sharp[attacker as usize] {
            let shape = self.shapes[cell].of(attacker);
            // Whether such a point is a foul can hang on a stone far away.
            let is_doubtful = || {
                threat != Threat::Five && self.rule.has_fouls_for(attacker) && shape.threes() > 1
            };
            if self.threat_of(shape, attacker) == threat && !is_doubtful() {
                defences = defences & self.spoilers(cell, threat);
            }
        }
        defences
    }

    /// The points where a stone of the side to move takes `threat` away from the opponent at `cell`.
    fn spoilers(&self, cell: Cell, threat: Threat) -> CellSet {
        let (attacker, mut spoilers) = (self.to_move.opponent(), CellSet::default());
        spoilers.insert(cell);
        if threat == Threat::Five && !self.rule.has_blocks() {
            return spoilers;
        }
        let shape = self.shapes[cell].of(attacker);
        for line in Direction::ALL.into_iter().filter(|&line| shape.pattern(line) >= Pattern::Four)
        {
            let window = self.lines.window(cell, line);
            for gap in window.gaps() {
                let pattern = self.lines.patterns.get(window.with(gap, self.to_move), attacker);
                if self.threat_of(shape.with(line, pattern), attacker) < threat {
                    spoilers.insert(self.lines.neighbour(cell, line, gap));
                }
            }
        }
        spoilers
    }

    /// The points whose shapes the move at `ply` changed.
    fn changes(&self, ply: usize) -> &[Change] {
        &self.changes[self.frames[ply - 1].changes_end..self.frames[ply].changes_end]
    }

    /// The points where the move at `ply` changed something for `stone`.
    pub fn touched(&self, ply: usize, stone: Stone) -> CellSet {
        self.changes(ply)
            .iter()
            .filter(|change| change.old.of(stone) != change.new.of(stone))
            .map(|change| change.cell)
            .collect()
    }

    /// The move at `ply`, unless it was a pass.
    pub fn played_at(&self, ply: usize) -> Option<Cell> {
        self.frames[ply].played
    }

    pub fn key_at(&self, ply: usize) -> u64 {
        self.frames[ply].key
    }

    /// Whether neither side can ever make five.
    pub fn is_dead(&self) -> bool {
        self.empty.into_iter().all(|cell| self.shapes[cell] == Shapes::default())
    }

    /// Places a stone for the side to move on an empty point.
    pub fn play(&mut self, cell: Cell) {
        let (stone, key) = (self.to_move, self.key_after(cell));
        self.push_frame(key, Some(cell));
        self.nodes += 1;
        self.lines.toggle(cell, stone);
        self.empty.remove(cell);
        self.unit.speed_up(
            #[inline(always)]
            || self.refresh_around(cell),
        );
    }

    pub fn pass(&mut self) {
        self.push_frame(self.key() ^ TURN_KEY, None);
    }

    /// Takes back the last move or pass.
    pub fn undo(&mut self) {
        self.to_move = self.to_move.opponent();
        if let Some(cell) = self.last_move() {
            self.lines.toggle(cell, self.to_move);
            self.empty.insert(cell);
            for change in &self.changes
                [self.frames[self.ply - 1].changes_end..self.frames[self.ply].changes_end]
            {
                self.shapes[change.cell] = change.old;
            }
        }
        self.ply -= 1;
    }

    /// Looks at the position after `cell`, then takes the move back.
    pub fn after<T>(&mut self, cell: Cell, look: impl FnOnce(&mut Self) -> T) -> T {
        self.play(cell);
        let seen = look(self);
        self.undo();
        seen
    }

    fn frame(&self) -> &Frame {
        &self.frames[self.ply]
    }

    fn threat_of(&self, shape: Shape, stone: Stone) -> Threat {
        self.threat_tables[stone as usize][usize::from(shape.0)]
    }

    fn push_frame(&mut self, key: u64, played: Option<Cell>) {
        if self.frames.len() == self.ply + 1 {
            self.frames.push(Frame::default());
            self.changes.resize(
                self.changes.capacity().min(self.frames.len() * CHANGES_PER_MOVE),
                Change::default(),
            );
        }
        self.frames.copy_within(self.ply..=self.ply, self.ply + 1);
        self.ply += 1;
        (self.frames[self.ply].key, self.frames[self.ply].played) = (key, played);
        self.to_move = self.to_move.opponent();
    }

    /// The hot loop: new patterns for the empty points on the four lines through a new stone.
    #[inline(always)]
    fn refresh_around(&mut self, played: Cell) {
        let frame = &mut self.frames[self.ply];
        frame.near = frame.near | self.surroundings[played];
        let log = &mut self.changes[frame.changes_end..][..CHANGES_PER_MOVE];
        log[0] = Change {
            cell: played,
            old: std::mem::take(&mut self.shapes[played]),
            new: Shapes::default(),
        };
        let (patterns, mut count) = (self.lines.patterns, 1);
        // A bit for each entry of the log that involves a three or more.
        let mut hot = 1_u64;
        for direction in Direction::ALL {
            for (cell, window) in self.lines.gaps_near(played, direction) {
                let old = self.shapes[cell];
                let new = old.with(direction, patterns.both(window));
                self.shapes[cell] = new;
                log[count] = Change { cell, old, new };
                hot |= u64::from(old.differs_sharply(new, direction)) << count;
                count += usize::from(old != new);
            }
        }
        while hot != 0 {
            frame.count(log[hot.trailing_zeros() as usize], self.threat_tables);
            hot &= hot - 1;
        }
        frame.changes_end += count;
    }
}
