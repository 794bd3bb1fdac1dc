//! Eight strengths. The weaker ones err as people do: they overlook a line, and do not see far.

use std::fmt;
use std::str::FromStr;

use fastrand::Rng;

use super::limits::Limits;
use super::search::{Engine, Handicap, Query};
use crate::game::{Board, Direction, Point, Position, Stone};

const MEMORY_PER_NODE: usize = 32;
/// Further than this from every stone, a move makes no sense to a person.
const SENSIBLE_DISTANCE: i32 = 2;

/// A playing strength from 1 to 8, written `level:3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

struct Style {
    nodes: u64,
    depth: u32,
    vcf_plies: u16,
    breadth: usize,
    noise: i32,
    /// Percent chance to overlook a plain open three. A split or diagonal one is missed more often.
    oversight: u32,
}

const STYLES: [Style; 7] = [
    Style { nodes: 300, depth: 1, vcf_plies: 0, breadth: 6, noise: 380, oversight: 30 },
    Style { nodes: 500, depth: 1, vcf_plies: 0, breadth: 8, noise: 200, oversight: 12 },
    Style { nodes: 1_000, depth: 2, vcf_plies: 3, breadth: 10, noise: 170, oversight: 5 },
    Style { nodes: 2_000, depth: 3, vcf_plies: 5, breadth: 14, noise: 140, oversight: 2 },
    Style { nodes: 3_000, depth: 4, vcf_plies: 7, breadth: 16, noise: 90, oversight: 0 },
    Style { nodes: 4_000, depth: 6, vcf_plies: 11, breadth: 24, noise: 75, oversight: 0 },
    Style { nodes: 8_000, depth: 64, vcf_plies: 31, breadth: 60, noise: 45, oversight: 0 },
];

impl Level {
    pub const WEAKEST: Self = Self(1);
    pub const GENTLE: Self = Self(2);
    /// The one level that is limited by time, and uses every thread that it is given.
    pub const STRONGEST: Self = Self(8);

    pub fn new(number: u8) -> Option<Self> {
        (1..=Self::STRONGEST.0).contains(&number).then_some(Self(number))
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (1..=Self::STRONGEST.0).map(Self)
    }

    pub const fn number(self) -> u8 {
        self.0
    }

    /// This level's move; `None` if the game is over. Only the strongest level uses `engine` and
    /// needs a limit: the others give the same move for the same `seed` on every machine.
    pub fn choose(
        self,
        engine: &mut Engine,
        position: &Position,
        limits: &Limits,
        seed: u64,
    ) -> Option<Point> {
        let Some(style) = STYLES.get(usize::from(self.0) - 1) else {
            return engine.search(position, &Query::PLAY, limits, |_| {}).best_move();
        };
        let mut random = Rng::with_seed(seed);
        let seen = as_seen(position, style.oversight, &mut random);
        let handicap = Handicap {
            vcf_plies: style.vcf_plies,
            breadth: style.breadth,
            noise: style.noise,
            seed: random.u64(..),
        };
        let query = Query {
            among: Some(sensible_moves(position)),
            handicap: Some(handicap),
            ..Query::PLAY
        };
        let limits =
            Limits { nodes: Some(style.nodes), depth: Some(style.depth), ..limits.clone() };
        Engine::new(style.nodes as usize * MEMORY_PER_NODE)
            .search(&seen, &query, &limits, |_| {})
            .best_move()
    }
}

/// The legal points near a stone, or every legal point if there are none.
fn sensible_moves(position: &Position) -> Vec<Point> {
    let (board, fouls) = (position.board(), position.fouls());
    let stones: Vec<Point> = board.stones().map(|(point, _)| point).collect();
    let legal = board.empty_points().filter(|point| fouls.iter().all(|(foul, _)| foul != point));
    let (near, far): (Vec<Point>, Vec<Point>) = legal
        .partition(|point| stones.iter().any(|stone| stone.distance(*point) <= SENSIBLE_DISTANCE));
    if near.is_empty() { far } else { near }
}

/// The position without one stone of a threat that goes unnoticed this turn.
fn as_seen(position: &Position, oversight: u32, random: &mut Rng) -> Position {
    let (mut board, mover) = (position.board().clone(), position.to_move());
    let can_win =
        || board.empty_points().any(|point| position.rule().five(&board, point, mover).is_some());
    if oversight == 0 || position.outcome().is_some() || can_win() {
        return position.clone();
    }
    let threats = threatening_rows(&board, mover.opponent());
    if let Some(threat) = threats
        .iter()
        .max_by_key(|threat| (threat.stones.len(), std::cmp::Reverse(threat.obscurity())))
        && random.u32(0..100) < oversight * threat.obscurity() / 4
    {
        board.set(threat.stones[random.usize(..threat.stones.len())], None);
    }
    Position::from_board(position.rule(), board, mover)
}

/// Three or four stones within five points that hold no enemy.
struct ThreateningRow {
    stones: Vec<Point>,
    direction: Direction,
}

impl ThreateningRow {
    /// How easy it is to miss, where a plain three is 4 and a plain four is never missed.
    fn obscurity(&self) -> u32 {
        let is_split = self.stones.windows(2).any(|pair| pair[0].distance(pair[1]) > 1);
        let is_diagonal = matches!(self.direction, Direction::Rising | Direction::Falling);
        let hidden = u32::from(is_split) + u32::from(is_diagonal);
        if self.stones.len() > 3 { hidden } else { 4 + 3 * hidden }
    }
}

/// Fours, and threes with room at both ends.
fn threatening_rows(board: &Board, stone: Stone) -> Vec<ThreateningRow> {
    let row = |(start, direction): (Point, Direction), length: i32| {
        let points: Vec<Point> = (0..length)
            .map(|step| board.size().walk(start, direction, step))
            .collect::<Option<_>>()?;
        let stones: Vec<Point> =
            points.iter().copied().filter(|&point| board.get(point).is_some()).collect();
        let is_open = board.get(start).is_none() && board.get(*points.last()?).is_none();
        let is_threat = if length == 5 { stones.len() == 4 } else { stones.len() == 3 && is_open };
        (is_threat && stones.iter().all(|&point| board.get(point) == Some(stone)))
            .then_some(ThreateningRow { stones, direction })
    };
    let starts =
        board.size().points().flat_map(|point| Direction::ALL.map(|direction| (point, direction)));
    starts.flat_map(|start| [row(start, 5), row(start, 6)]).flatten().collect()
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "level:{}", self.0)
    }
}

impl FromStr for Level {
    type Err = String;

    /// Reads `level:3`, or just `3`.
    fn from_str(text: &str) -> Result<Self, String> {
        let number = text.strip_prefix("level:").unwrap_or(text).parse().ok();
        number
            .and_then(Self::new)
            .ok_or_else(|| format!("{text:?} is not a level from level:1 to level:8"))
    }
}
