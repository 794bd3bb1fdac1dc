//! What the coach adds to the board.

use super::paint::{Mark, Scene};
use super::words;
use crate::coach::{self, Grade, Reason};
use crate::engine::Score;
use crate::game::{BoardSize, Point};
use crate::session::{Clue, Demo, Practice, Session, Stage};

/// A hint's area is this many lines each way.
const AREA: i32 = 4;
const PREVIEW_MOVES: usize = 12;

/// A line that is being played out, with its own numbers.
pub fn demo_scene(demo: &Demo) -> Scene {
    let (position, moves) = demo.view();
    let mut scene = Scene::of(&position);
    (scene.numbers, scene.last, scene.shows_numbers) =
        (moves.iter().copied().zip(1..).collect(), moves.last().copied(), true);
    scene
}

pub fn add_to(scene: &mut Scene, session: &Session) {
    if let Some(practice) = session.mode().practice() {
        return add_hint(scene, practice);
    }
    add_review(scene, session);
    let position = session.line().position();
    if session.settings().aids.threats && session.takes_aids() && position.outcome().is_none() {
        for threat in coach::threats(position) {
            threat.stones.iter().for_each(|&stone| scene.mark(stone, Mark::Focus));
            threat.points.iter().for_each(|&point| {
                scene.mark(point, Mark::Threat { stone: threat.stone, is_four: threat.is_four() })
            });
        }
    }
    for (rank, line) in
        session.analysis().into_iter().flat_map(|analysis| &analysis.lines).enumerate()
    {
        scene.mark(line.moves[0], candidate(line.score, rank == 0));
        scene.previews.push(line.moves.iter().copied().take(PREVIEW_MOVES).collect());
    }
}

fn candidate(score: Score, is_best: bool) -> Mark {
    let text = words::short_score(score);
    match score {
        Score::Estimate(_) => Mark::Rate { text, is_best },
        proved => Mark::Proof { text, is_win: matches!(proved, Score::WinIn(_)) },
    }
}

fn add_review(scene: &mut Scene, session: &Session) {
    let reviewed = session.mode().study().and_then(|study| study.reviewed_move());
    let Some((_, step, judgement)) =
        reviewed.filter(|(.., judgement)| judgement.grade >= Grade::Inaccuracy)
    else {
        return;
    };
    if let Some(Reason::Allows(win) | Reason::Misses(win)) = &judgement.reason {
        win.stones.iter().for_each(|&stone| scene.mark(stone, Mark::Focus));
    }
    step.played
        .action
        .point()
        .into_iter()
        .for_each(|point| scene.mark(point, Mark::Grade(judgement.grade)));
    if let Some(best) = judgement.best.filter(|_| session.analysis().is_none()) {
        scene.mark(best, candidate(judgement.best_score, true));
    }
}

fn add_hint(scene: &mut Scene, practice: &Practice) {
    match (practice.hint.filter(|_| practice.stage == Stage::Trying), practice.clue) {
        (Some(hint), Clue::Area) => scene.shaded = area_around(hint, scene.board.size()),
        (Some(hint), Clue::Point) => scene.mark(hint, Mark::Hint),
        _ => {}
    }
}

/// The square of a fixed grid that holds `point`, so that its middle gives nothing away.
fn area_around(point: Point, size: BoardSize) -> Vec<Point> {
    size.points()
        .filter(|other| {
            (other.column() / AREA, other.row() / AREA)
                == (point.column() / AREA, point.row() / AREA)
        })
        .collect()
}
