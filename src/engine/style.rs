//! Playing below full strength, and erring as people do: by overlooking a line, and not seeing far.

use fastrand::Rng;

use super::limits::Limits;
use super::search::{Engine, Handicap, Query, Skill};
use crate::game::{Board, Direction, Point, Position, Stone};

const MEMORY_PER_NODE: usize = 32;
/// Further than this from every stone, a move makes no sense to a person.
const SENSIBLE_DISTANCE: i32 = 2;

#[derive(Clone, Copy)]
pub(super) struct Style {
    pub nodes: u64,
    pub depth: u32,
    pub vcf_plies: u16,
    pub breadth: usize,
    pub noise: i32,
    /// Percent chance to overlook a plain open three. A split or diagonal one is missed more often.
    pub oversight: u32,
}

impl Style {
    /// No handicap but the size of its search.
    pub const fn searching(nodes: u64) -> Self {
        Self { nodes, depth: 64, vcf_plies: 31, breadth: usize::MAX, noise: 0, oversight: 0 }
    }

    /// The same move for the same `seed` on every machine, unless `limits` cut it short.
    pub fn choose(&self, position: &Position, limits: &Limits, seed: u64) -> Option<Point> {
        let mut random = Rng::with_seed(seed);
        let seen = as_seen(position, self.oversight, &mut random);
        let Self { vcf_plies, breadth, noise, .. } = *self;
        let query = Query {
            among: Some(sensible_moves(position)),
            handicap: Some(Handicap { vcf_plies, breadth, noise, seed: random.u64(..) }),
            ..Query::PLAY
        };
        let limits = Limits { nodes: Some(self.nodes), depth: Some(self.depth), ..limits.clone() };
        Engine::with_skill(Skill::for_levels(), self.nodes as usize * MEMORY_PER_NODE)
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
