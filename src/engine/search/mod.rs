//! The search, on one thread or several that share a table.

mod correction;
mod drift;
mod effort;
mod experience;
mod moves;
mod node;
mod pace;
mod recall;
mod root;
mod table;
pub(super) mod tuning;

use std::sync::atomic::{AtomicU64, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use super::board::Board;
use super::cells::{Cell, CellSet};
use super::curve::Curve;
use super::limits::{Cancel, Limits, Watch};
use super::network::{self, Network};
use super::score::Score;
use crate::game::{BoardSize, Point, Position, Symmetry};
use experience::Experience;
#[cfg(any(test, feature = "train"))]
pub(super) use moves::Danger;
use node::Searcher;
use root::Root;
use table::Table;
use tuning::Tuning;

/// The default size of the transposition table.
pub const DEFAULT_MEMORY: usize = 32 << 20;
pub const MAX_THREADS: usize = 256;
/// All that differ on 15×15.
const MOST_FIRST_MOVES: usize = 36;
const VCF_PLIES: u16 = 31;

/// A move and the play expected after it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Line {
    /// Never empty.
    pub moves: Vec<Point>,
    pub score: Score,
    /// A win or loss that another engine announces. It is no proof of ours, so `score` stays an estimate.
    pub claim: Option<Score>,
}

impl Line {
    pub(crate) fn new(moves: Vec<Point>, score: Score) -> Self {
        Self { moves, score, claim: None }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Analysis {
    /// Best first. Empty only if the game is over.
    pub lines: Vec<Line>,
    pub depth: u32,
    pub nodes: u64,
    pub elapsed: Duration,
    /// Of the best line, as our own search has it.
    pub(crate) value: i32,
}

impl Analysis {
    pub fn best_move(&self) -> Option<Point> {
        self.lines.first().map(|line| line.moves[0])
    }
}

/// What a search is asked, besides the position and the limits.
#[derive(Clone, Debug)]
pub(crate) struct Query {
    pub lines: usize,
    /// The only moves to consider, if not all.
    pub among: Option<Vec<Point>>,
    /// Each of them gets a value, however far off or hopeless it is.
    pub values_all: bool,
    /// Only the move matters, so a forced one needs no thought.
    pub is_for_play: bool,
    pub handicap: Option<Handicap>,
}

impl Query {
    pub const PLAY: Self =
        Self { lines: 1, among: None, values_all: false, is_for_play: true, handicap: None };

    pub const fn lines(lines: usize) -> Self {
        Self { lines, among: None, values_all: false, is_for_play: false, handicap: None }
    }
}

/// How a level falls short of the full search.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Handicap {
    pub vcf_plies: u16,
    /// How many of the most natural moves it looks at.
    pub breadth: usize,
    /// The most that it misjudges a move by.
    pub noise: i32,
    pub seed: u64,
}

/// All that was learned from self-play.
#[derive(Clone, Copy)]
pub(super) struct Skill {
    pub network: &'static Network,
    pub tuning: Tuning,
}

impl Skill {
    pub const BUILT_IN: Self = Self { network: &network::BUILT_IN, tuning: Tuning::BUILT_IN };

    /// It stays as it is, so that a level or a rating means the same in every release.
    pub fn for_levels() -> Self {
        Self { network: &network::v1::FOR_LEVELS, tuning: Tuning::FOR_LEVELS }
    }
}

/// The search and its memory, which carries over from one position to the next.
///
/// ```
/// use wuziqi::engine::{Engine, Limits, Score};
/// use wuziqi::game::{BoardSize, Position, Rule};
///
/// let position = Position::parse("h8a1i8a2j8a4", Rule::Freestyle, BoardSize::default())?;
/// let analysis = Engine::default().analyze(&position, 1, &Limits::depth(4), |_| {});
/// assert_eq!(analysis.lines[0].score, Score::WinIn(2));
/// # Ok::<(), wuziqi::game::NotationError>(())
/// ```
pub struct Engine {
    skill: Skill,
    table: Table,
    /// One for each thread, the main one's first.
    experiences: Vec<Experience>,
}

impl Default for Engine {
    fn default() -> Self {
        Self::new(DEFAULT_MEMORY)
    }
}

impl Engine {
    /// An engine with one thread and a table of `memory` bytes.
    pub fn new(memory: usize) -> Self {
        Self::with_skill(Skill::BUILT_IN, memory)
    }

    pub(super) fn with_skill(skill: Skill, memory: usize) -> Self {
        Self { skill, table: Table::new(memory), experiences: vec![Experience::default()] }
    }

    pub fn set_threads(&mut self, threads: usize) {
        self.experiences.resize_with(threads.clamp(1, MAX_THREADS), Experience::default);
    }

    /// The best `lines` moves. `progress` sees the result of each iteration.
    pub fn analyze(
        &mut self,
        position: &Position,
        lines: usize,
        limits: &Limits,
        progress: impl FnMut(&Analysis),
    ) -> Analysis {
        self.search(position, &Query::lines(lines), limits, progress)
    }

    pub(crate) fn search(
        &mut self,
        position: &Position,
        query: &Query,
        limits: &Limits,
        mut progress: impl FnMut(&Analysis),
    ) -> Analysis {
        if position.outcome().is_some() {
            return Analysis::default();
        }
        let (start, watch) = (Instant::now(), Watch::start(limits));
        self.table.grow_older();
        let vcf_plies = query.handicap.map_or(VCF_PLIES, |handicap| handicap.vcf_plies);
        self.experiences.iter_mut().for_each(|experience| experience.go_to(position));
        let (skill, table, (own, helpers)) =
            (self.skill, &self.table, self.experiences.split_at_mut(1));
        let mut main =
            Searcher::new(Board::new(position), skill, table, &mut own[0], watch, vcf_plies);
        let mut root = root_for(&mut main, query);
        let last_depth =
            if query.is_for_play && root.moves.len() == 1 { Some(1) } else { limits.depth };
        let (helpers_done, helper_nodes) = (Cancel::default(), AtomicU64::new(0));
        thread::scope(|scope| {
            for experience in helpers {
                let (board, root, watch) = (
                    Board::new(position),
                    root.clone(),
                    Watch::start(&Limits::default().cancelled_by(&helpers_done)),
                );
                let nodes = &helper_nodes;
                scope.spawn(move || {
                    help(
                        Searcher::new(board, skill, table, experience, watch, vcf_plies),
                        root,
                        nodes,
                    )
                });
            }
            root.deepen(&mut main, last_depth, |root, searcher| {
                progress(&analysis(root, searcher, &helper_nodes, start))
            });
            helpers_done.cancel();
        });
        analysis(&root, &mut main, &helper_nodes, start)
    }
}

fn root_for(searcher: &mut Searcher, query: &Query) -> Root {
    let (size, empty) = (searcher.board.size(), searcher.board.empty());
    let among = query.among.as_ref().map(|points| {
        points.iter().map(|&point| Cell::of(point, size)).collect::<CellSet>() & empty
    });
    let allowed = among.filter(|cells| !cells.is_empty()).unwrap_or(empty);
    let is_first_move =
        empty.len() == size.area() && !query.is_for_play && query.handicap.is_none();
    let mut root = match () {
        () if is_first_move => {
            Root::of_all(searcher, first_moves(allowed, size, query.lines), query.lines)
        }
        () if query.values_all => Root::of_all(searcher, allowed, query.lines),
        () => Root::new(searcher, allowed, query.lines),
    };
    if query.is_for_play {
        root.spare = CellSet::default();
    }
    if let Some(Handicap { breadth, noise, seed, .. }) = query.handicap {
        let mut random = fastrand::Rng::with_seed(seed);
        root.moves.truncate(breadth.max(root.lines));
        root.moves
            .iter_mut()
            .for_each(|choice| choice.bias = random.i32(0..=noise) - random.i32(0..=noise));
    }
    root
}

/// The allowed points nearest to the centre, but for those that only mirror another.
fn first_moves(allowed: CellSet, size: BoardSize, count: usize) -> CellSet {
    let (centre, mut kept) = (size.centre(), Vec::new());
    let mut points: Vec<Point> = allowed.into_iter().map(|cell| cell.point(size)).collect();
    points.sort_by_key(|point| {
        let (x, y) = (point.column() - centre.column(), point.row() - centre.row());
        (x * x + y * y, -x, -y)
    });
    for point in points {
        let is_new = Symmetry::all().all(|turn| !kept.contains(&turn.apply(point, size)));
        kept.extend((is_new && kept.len() < count.clamp(1, MOST_FIRST_MOVES)).then_some(point));
    }
    kept.into_iter().map(|point| Cell::of(point, size)).collect()
}

/// The network can hardly tell first moves apart, and what any of them can do, the centre has room for.
fn prefer_the_centre(lines: &mut [Line], size: BoardSize) {
    let centre = lines.iter().position(|line| line.moves[0] == size.centre());
    if let Some(index) =
        centre.filter(|&it| !lines[it].score.is_proved() && !lines[0].score.is_proved())
    {
        lines[index].score = lines[0].score;
        lines[..=index].rotate_right(1);
    }
}

/// A helper only fills the table. Threads soon drift apart, and so share out the work.
fn help(mut searcher: Searcher, mut root: Root, nodes: &AtomicU64) {
    let mut counted = 0;
    let mut count = |searcher: &Searcher| {
        nodes.fetch_add(
            searcher.board.nodes - std::mem::replace(&mut counted, searcher.board.nodes),
            Ordering::Relaxed,
        )
    };
    root.deepen(&mut searcher, None, |_, searcher| _ = count(searcher));
    count(&searcher);
}

fn analysis(
    root: &Root,
    searcher: &mut Searcher,
    helper_nodes: &AtomicU64,
    start: Instant,
) -> Analysis {
    let (size, curve) = (searcher.board.size(), Curve::of(searcher.board.rule()));
    let line = |&choice: &root::RootMove| Line {
        moves: root::expected_line(searcher, choice)
            .into_iter()
            .map(|cell| cell.point(size))
            .collect(),
        score: Score::from_value(choice.value, curve),
        claim: None,
    };
    let mut lines: Vec<Line> = root.moves.iter().take(root.lines).map(line).collect();
    if searcher.board.empty().len() == size.area() {
        prefer_the_centre(&mut lines, size);
    }
    Analysis {
        lines,
        depth: root.depth,
        nodes: searcher.board.nodes + helper_nodes.load(Ordering::Relaxed),
        elapsed: start.elapsed(),
        value: root.moves.first().map_or(0, |best| best.value),
    }
}
