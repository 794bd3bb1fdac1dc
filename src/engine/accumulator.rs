//! Every point's features and views, and the views' sums, following a board through its moves.

use super::board::{Board, CHANGES_PER_MOVE};
use super::cells::{Cell, PerCell};
use super::layout::Layout;
use super::network::features::{Features, NUMBERING, Numbering};
use super::network::head::Summary;
use super::network::lanes::{Lanes, Row};
use super::network::{Lookup, Network, Tiles, Views};
use crate::game::{Direction, Stone};

#[derive(Clone, Copy, Default)]
#[repr(align(16))]
struct Entry {
    features: Features,
    /// Where in the stack its views are. The first there are blank.
    slot: u16,
    cell: Cell,
}

/// What is known of one position on the board's path.
#[derive(Clone, Copy, Default)]
pub struct Outlook {
    pub tiles: Tiles,
    /// For the evaluator to fill in.
    pub summary: Summary,
    ply: usize,
    key: u64,
    stack_end: usize,
}

/// It catches up only when asked, and in one step, so the moves of a forcing line cost it nothing.
pub struct Accumulator {
    lookup: Lookup<'static>,
    numbering: &'static Numbering,
    layout: &'static Layout,
    entries: PerCell<Entry>,
    /// A point's new views go on a stack, with the entry that they replace, so undoing moves no row.
    /// The stacks have room for a whole game, and fill up only as deep as play goes.
    views: Vec<Views>,
    replaced: Vec<Entry>,
    /// Those up to `top` are valid.
    outlooks: Vec<Outlook>,
    top: usize,
}

impl Accumulator {
    /// For a board on which no move has been made yet.
    #[inline(always)]
    pub fn new(lanes: impl Lanes, network: &'static Network, board: &Board) -> Self {
        let area = board.size().area();
        let mut new = Self {
            lookup: network.under(board.rule()),
            numbering: &NUMBERING,
            layout: Layout::of(board.size()),
            entries: PerCell::default(),
            views: Vec::with_capacity((area + 2) * (CHANGES_PER_MOVE + 1)),
            replaced: Vec::with_capacity((area + 2) * (CHANGES_PER_MOVE + 1)),
            outlooks: Vec::with_capacity(area + 2),
            top: 0,
        };
        new.outlooks.push(Outlook { key: board.key(), ..Outlook::default() });
        new.make_room(1 + area);
        for (slot, cell) in (1..).zip(board.empty()) {
            new.entries[cell] = Entry { features: new.numbering.features(board, cell), slot, cell };
            new.replaced[usize::from(slot)].cell = cell;
        }
        new.embed(lanes, 1, 1 + board.empty().len());
        new
    }

    /// Black's and White's.
    #[inline(always)]
    pub fn views(&self, cell: Cell) -> &Views {
        &self.views[usize::from(self.entries[cell].slot)]
    }

    /// The sum of one player's views of four points.
    #[inline(always)]
    pub fn ring_sum(&self, lanes: impl Lanes, cells: &[Cell; 4], stone: Stone) -> Row {
        let view = |index: usize| self.views(cells[index])[stone as usize];
        lanes.add(lanes.add(view(0), view(1)), lanes.add(view(2), view(3)))
    }

    #[inline(always)]
    pub fn summary(&self) -> &Summary {
        &self.outlooks[self.top].summary
    }

    #[inline(always)]
    pub fn outlook(&mut self) -> &mut Outlook {
        &mut self.outlooks[self.top]
    }

    #[inline(always)]
    pub fn is_at(&self, board: &Board) -> bool {
        let Outlook { ply, key, .. } = self.outlooks[self.top];
        (ply, key) == (board.ply(), board.key())
    }

    /// Goes back to the last position that the board has passed through. True if it is still there.
    #[inline(always)]
    pub fn rewind(&mut self, board: &Board) -> bool {
        let is_on_path = |outlook: &Outlook| {
            outlook.ply <= board.ply() && outlook.key == board.key_at(outlook.ply)
        };
        let end = self.outlook().stack_end;
        self.top = self.outlooks[..self.top + 1].iter().rposition(is_on_path).unwrap_or(0);
        let Outlook { ply, stack_end, .. } = *self.outlook();
        for &entry in self.replaced[stack_end..end].iter().rev() {
            self.entries[entry.cell] = entry;
        }
        ply == board.ply()
    }

    /// Goes on to the board's position, after [`Accumulator::rewind`].
    #[inline(always)]
    pub fn advance(&mut self, lanes: impl Lanes, board: &Board) {
        let Outlook { ply, stack_end: start, .. } = *self.outlook();
        self.make_room(start + (board.ply() - ply) * CHANGES_PER_MOVE);
        let mut end = start;
        for played in (ply + 1..board.ply() + 1).filter_map(|ply| board.played_at(ply)) {
            end = self.refresh_around(board, played, end);
        }
        let (before, outlook) = self.outlooks[self.top..].split_at_mut(1);
        outlook[0].tiles = before[0].tiles;
        (outlook[0].ply, outlook[0].key) = (board.ply(), board.key());
        self.top += 1;
        self.embed(lanes, start, end);
    }

    /// For one more outlook, and for a stack this high.
    #[inline(always)]
    fn make_room(&mut self, height: usize) {
        if self.views.len() < height || self.outlooks.len() == self.top + 1 {
            self.grow(height);
        }
    }

    #[cold]
    fn grow(&mut self, height: usize) {
        let height = height.max(self.views.len());
        self.views.resize(height, Views::default());
        self.replaced.resize(height, Default::default());
        self.outlooks.resize(self.outlooks.len().max(self.top + 2), Outlook::default());
    }

    /// Gives the points that see `played` their features, and slots from `end` on. Returns the new end.
    #[inline(always)]
    fn refresh_around(&mut self, board: &Board, played: Cell, end: usize) -> usize {
        let (replaced, numbering) = (&mut self.replaced[end..][..CHANGES_PER_MOVE], self.numbering);
        let taken = Entry { features: Features::default(), slot: end as u16, cell: played };
        replaced[0] = std::mem::replace(&mut self.entries[played], taken);
        let mut count = 1;
        for direction in Direction::ALL {
            for (cell, window) in board.lines().gaps_near(played, direction) {
                let (entry, line) = (&mut self.entries[cell], direction as usize);
                let (segment, classes) =
                    (numbering.segment(window), numbering.classes(board.shapes(cell)));
                let has_changed = (entry.features.segments[line] != segment)
                    | (entry.features.classes != classes);
                replaced[count] = *entry;
                (entry.features.segments[line], entry.features.classes) = (segment, classes);
                entry.slot =
                    std::hint::select_unpredictable(has_changed, (end + count) as u16, entry.slot);
                count += usize::from(has_changed);
            }
        }
        end + count
    }

    /// Works out the views for a stretch of the stack, and puts them into the top outlook's sums.
    #[inline(always)]
    fn embed(&mut self, lanes: impl Lanes, start: usize, end: usize) {
        let (outlook, views, lookup) =
            (&mut self.outlooks[self.top], &mut self.views[..end], self.lookup);
        outlook.stack_end = end;
        for (slot, &Entry { cell, slot: old, .. }) in (start..end).zip(&self.replaced[start..end]) {
            let (features, tile) =
                (&self.entries[cell].features, &mut outlook.tiles[self.layout.tile(cell)]);
            let old = views[usize::from(old)];
            let black = lookup.view(lanes, features, Stone::Black);
            let white = lookup.view(lanes, features, Stone::White);
            tile[0] = lanes.add(tile[0], lanes.sub(black, old[0]));
            tile[1] = lanes.add(tile[1], lanes.sub(white, old[1]));
            views[slot] = [black, white];
        }
    }
}
