//! Games as the network sees them: each position's features, and what it should answer.

use fastrand::Rng;

use super::games::{CERTAIN, Finding, Game};
use crate::engine::board::Board;
use crate::engine::cells::{Cell, CellSet};
use crate::engine::layout::Layout;
use crate::engine::limits::{Limits, Watch};
use crate::engine::network::features::{Features, NUMBERING};
use crate::engine::search::Danger;
use crate::engine::solver::vcf::{Breadth, Vcf};
use crate::game::{Position, Rule, Stone};

/// How much of a position's target comes from the next one's, which has seen further.
const HINDSIGHT: f32 = 0.9;
/// The root of a search has no last moves to go by, so some samples have none.
const FORGETFUL_PERCENT: u32 = 8;
const VCF_PLIES: u16 = 31;

/// One empty point.
#[derive(Clone, Copy)]
pub struct Spot {
    pub features: Features,
    pub cell: Cell,
    pub tile: u8,
    pub spacings: [u8; 2],
}

pub struct Sample {
    pub rule: Rule,
    pub mover: Stone,
    pub layout: &'static Layout,
    /// The moves, the best first, and then the other points near a stone.
    pub spots: Box<[Spot]>,
    /// Where the moves end. Nought if there is no choice to learn from.
    pub moves_end: usize,
    pub win_rate: f32,
}

impl Sample {
    pub fn new(
        board: &Board,
        best: Cell,
        mut moves: CellSet,
        last_moves: [Option<Cell>; 2],
        win_rate: f32,
    ) -> Self {
        let (layout, numbering) = (Layout::of(board.size()), &*NUMBERING);
        let spot = |cell| Spot {
            features: numbering.features(board, cell),
            cell,
            tile: layout.tile(cell) as u8,
            spacings: last_moves.map(|played| layout.spacing(played, cell)),
        };
        let mut spots = Vec::with_capacity(board.empty().len());
        moves.remove(best);
        spots.extend([best].into_iter().chain(moves).map(spot));
        moves.insert(best);
        let others = (board.empty() - moves).into_iter().map(spot);
        spots.extend(others.filter(|spot| spot.features != Features::default()));
        let moves_end = if moves.len() > 1 { moves.len() } else { 0 };
        Self {
            rule: board.rule(),
            mover: board.to_move(),
            layout,
            spots: spots.into(),
            moves_end,
            win_rate,
        }
    }

    pub fn moves(&self) -> &[Spot] {
        &self.spots[..self.moves_end]
    }
}

pub fn of(game: &Game, random: &mut Rng) -> Vec<Sample> {
    let cell = |point| Cell::of(point, game.size);
    let mut reader = Reader {
        board: Board::new(&Position::new(game.rule, game.size)),
        vcf: Vcf::new(Breadth::Promising, 8),
    };
    game.opening.iter().for_each(|&point| reader.board.play(cell(point)));
    let mut samples = Vec::new();
    for (turn, target) in game.turns.iter().zip(targets(game)) {
        samples.extend(reader.sample(turn.0, target, random));
        if let Some((other, finding)) = turn.1 {
            reader.board.play(cell(other));
            samples.extend(reader.sample(finding, win_rate(finding), random));
            reader.board.undo();
        }
        reader.board.play(cell(turn.0.0));
    }
    samples
}

fn win_rate(finding: Finding) -> f32 {
    f32::from(finding.1) / f32::from(CERTAIN)
}

/// Each turn's win rate, corrected by those that followed.
fn targets(game: &Game) -> Vec<f32> {
    let mut targets: Vec<f32> = game.turns.iter().map(|turn| win_rate(turn.0)).collect();

    for index in (1..targets.len()).rev() {
        if (1..CERTAIN).contains(&game.turns[index - 1].0.1) {
            targets[index - 1] += HINDSIGHT * (1.0 - targets[index] - targets[index - 1]);
        }
    }
    targets
}

struct Reader {
    board: Board,
    vcf: Vcf,
}

impl Reader {
    /// The board's position, unless the search would settle it without the network.
    fn sample(&mut self, finding: Finding, win_rate: f32, random: &mut Rng) -> Option<Sample> {
        let (danger, mut watch) = (Danger::of(&mut self.board), Watch::start(&Limits::default()));
        let mut wins = || self.vcf.find(&mut self.board, VCF_PLIES, &mut watch).is_some();
        if danger == Danger::Five || (finding.1 == CERTAIN && wins()) {
            return None;
        }
        let (moves, best) = (danger.moves(&mut self.board), Cell::of(finding.0, self.board.size()));
        let mut last_moves = self.board.last_moves();
        if random.u32(..100) < FORGETFUL_PERCENT {
            last_moves = [last_moves[0].filter(|_| random.bool()), None];
        }
        // Where every move loses, the one played teaches nothing.
        let moves = if finding.1 == 0 { CellSet::default() } else { moves };
        Some(Sample::new(&self.board, best, moves, last_moves, win_rate))
    }
}
