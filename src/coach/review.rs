//! Grades each move of a game, from the end backwards.

use serde::{Deserialize, Serialize};

use super::threats::of_side;
use super::{Coach, Tactic, Win, legal_points, tactic};
use crate::engine::{Line, Query, Score, network_name};
use crate::game::{Foul, Game, Move, NodeId, Opening, Outcome, Point, Position};
use crate::record::own;

/// The search for each position.
pub const NODES: u64 = 300_000;
/// The drops in win rate at which each grade begins. They are twice those usual in chess, since gomoku is sharper.
const INACCURACY: f64 = 0.10;
const MISTAKE: f64 = 0.20;
const BLUNDER: f64 = 0.30;
/// A move this close to the best is as good, for all that the engine knows.
const NEAR_BEST: f64 = 0.02;
/// At or above this win rate a side is winning.
pub const WINNING: f64 = 0.9;
/// At or below this one it has lost. The bar is low, since White often stands near 10% after a natural opening.
pub const LOST: f64 = 0.05;
/// The network that made the reviews which name none.
const FIRST_NETWORK: &str = "50b90a2c";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Grade {
    Best,
    Good,
    Forced,
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Grade {
    pub fn is_mistake(self) -> bool {
        self >= Self::Mistake
    }
}

/// Why a move was bad. Each kind but the last is proved.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reason {
    /// The opponent now has this win.
    Allows(Win),
    /// The player had this win.
    Misses(Win),
    Foul(Foul),
    /// No tactic was found: there is only the estimate, and the line that the engine would have played.
    Positional(Vec<Point>),
}

/// A line to play out on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    pub from: Position,
    pub line: Vec<Point>,
}

/// One move of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub node: NodeId,
    pub before: Position,
    pub played: Move,
    /// Under an opening rule a stone is meant to be even, not strong.
    is_laid: bool,
}

impl Step {
    /// The stones and passes on the way to `last`, up to the first five.
    pub fn all(game: &Game, last: NodeId) -> Vec<Self> {
        let (mut position, mut steps) = (Position::new(game.rule(), game.size()), Vec::new());
        for node in game.path(last).into_iter().take(2 * game.size().area()) {
            if let Some(played) = game.played(node).filter(|played| played.action.is_turn()) {
                let before =
                    Position::from_board(game.rule(), position.board().clone(), played.stone);
                if before.outcome().is_some() {
                    break;
                }
                let is_laid = game.parent(node).is_some_and(|parent| {
                    steps.len() < 6 && !Opening::at(game, parent).is_finished()
                });
                steps.push(Self { node, before, played, is_laid });
            }
            game.advance(&mut position, node);
        }
        steps
    }

    pub fn after(&self) -> Position {
        let mut position = self.before.clone();
        position.apply(self.played);
        position
    }

    /// Tells a stored judgement from one that an edit has outdated.
    fn fingerprint(&self) -> u32 {
        let text =
            format!("{} {} {}", self.before.rule(), self.before.notation(), self.played.action);
        own::stable_hash(&text)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Judgement {
    pub grade: Grade,
    pub best: Option<Point>,
    /// How the mover stood with the best move, and with the one played.
    pub best_score: Score,
    pub played_score: Score,
    /// For an inaccuracy or worse.
    pub reason: Option<Reason>,
    fingerprint: u32,
    #[serde(default = "first_network")]
    network: String,
}

fn first_network() -> String {
    FIRST_NETWORK.into()
}

impl Judgement {
    pub fn load(game: &Game, step: &Step) -> Option<Self> {
        let stored: Self = serde_json::from_str(own::review(game, step.node)?).ok()?;
        let is_sound = stored.explanation(step).is_none_or(|shown| {
            !shown.line.is_empty() && shown.line.iter().all(|&point| game.size().contains(point))
        });
        let has_rates = [stored.best_score, stored.played_score]
            .iter()
            .all(|score| (0.0..=1.0).contains(&score.win_rate()));
        (stored.fingerprint == step.fingerprint() && is_sound && has_rates).then_some(stored)
    }

    /// What its move's node keeps of it.
    pub fn stored(&self) -> own::Property {
        own::Property::Review(serde_json::to_string(self).expect("plain data serialises"))
    }

    /// Another network's judgement is shown only until ours has replaced it.
    pub fn is_by_our_network(&self) -> bool {
        self.network == network_name()
    }

    pub fn drop_in_rate(&self) -> f64 {
        (self.best_score.win_rate() - self.played_score.win_rate()).max(0.0)
    }

    /// Black's chances after the move.
    pub fn black_win_rate(&self, step: &Step) -> f64 {
        self.played_score.black_win_rate(step.played.stone)
    }

    pub fn explanation(&self, step: &Step) -> Option<Explanation> {
        match self.reason.as_ref()? {
            Reason::Allows(win) => Some(Explanation { from: step.after(), line: win.line.clone() }),
            Reason::Misses(Win { line, .. }) | Reason::Positional(line) => {
                Some(Explanation { from: step.before.clone(), line: line.clone() })
            }
            Reason::Foul(_) => None,
        }
    }
}

impl Coach {
    /// Judges the last move first, so that what is proved of a position carries to the moves before it.
    /// `report` gets each step's index. Cancelling ends it between two steps.
    pub fn review(&mut self, steps: &[Step], mut report: impl FnMut(usize, Judgement)) {
        let mut later: Option<(&Step, Line)> = None;
        for (index, step) in steps.iter().enumerate().rev() {
            let after = step.after();
            let follows = |(next, _): &(&Step, Line)| {
                next.before.board() == after.board() && next.played.stone == after.to_move()
            };
            let reply = later
                .take()
                .filter(follows)
                .map(|(_, line)| line)
                .or_else(|| self.best_line(&after, None));
            let (judgement, best) = self.judge_step(step, reply);
            if self.limits.cancel.is_cancelled() {
                return;
            }
            later = best.map(|best| (step, best));
            report(index, judgement);
        }
    }

    /// The best line, or the best that does not start on `except`.
    pub(super) fn best_line(&mut self, position: &Position, except: Option<Point>) -> Option<Line> {
        let among: Vec<Point> =
            legal_points(position).into_iter().filter(|&point| Some(point) != except).collect();
        let query =
            Query { among: Some(among).filter(|among| !among.is_empty()), ..Query::lines(1) };
        query.among.as_ref()?;
        match self.find_win(position, tactic::NODES).filter(|win| Some(win.line[0]) != except) {
            Some(win) => Some(Line { score: Score::WinIn(win.moves()), moves: win.line }),
            None => self.engine.search(position, &query, &self.limits, |_| {}).lines.pop(),
        }
    }

    /// The judgement of a step, and the best line before it. `reply` is the best line after it.
    fn judge_step(&mut self, step: &Step, reply: Option<Line>) -> (Judgement, Option<Line>) {
        let (point, outcome) = (step.played.action.point(), step.after().outcome());
        let played_score = match (&reply, outcome.map(Outcome::winner)) {
            (Some(reply), _) => reply.score.before_the_move(),
            (None, Some(Some(winner))) if winner == step.played.stone => Score::WinIn(1),
            (None, Some(Some(_))) => Score::LossIn(0),
            (None, _) => Score::Estimate(0.5),
        };
        let played = point.map(|point| Line {
            moves: [point]
                .into_iter()
                .chain(reply.iter().flat_map(|reply| reply.moves.clone()))
                .collect(),
            score: played_score,
        });
        let is_won = matches!(played_score, Score::WinIn(_));
        let other = if step.is_laid {
            None
        } else if is_won {
            self.quicker_win(step, played_score)
        } else {
            self.best_line(&step.before, point)
        };
        let other_score = other.as_ref().map(|other| other.score);
        let best = other
            .filter(|other| played.is_none() || other.score.is_better_than(played_score))
            .or(played);
        let best_score = best
            .as_ref()
            .map(|best| best.score)
            .filter(|score| score.is_better_than(played_score))
            .unwrap_or(played_score);
        let grade = grade(step, best_score, played_score, other_score);
        let reason = best
            .as_ref()
            .filter(|_| grade >= Grade::Inaccuracy)
            .map(|best| self.reason(step, best, reply));
        let best_move = if let Some(Reason::Misses(win)) = &reason {
            Some(win.line[0])
        } else {
            best.as_ref().map(|best| best.moves[0])
        };
        (
            Judgement {
                grade,
                best: best_move,
                best_score,
                played_score,
                reason,
                fingerprint: step.fingerprint(),
                network: network_name().into(),
            },
            best,
        )
    }

    /// A move that wins needs no search for a better one.
    fn quicker_win(&mut self, step: &Step, played: Score) -> Option<Line> {
        let win = self
            .find_win(&step.before, tactic::NODES)
            .filter(|win| Some(win.line[0]) != step.played.action.point())?;
        Some(Line { score: Score::WinIn(win.moves()), moves: win.line })
            .filter(|line| line.score.is_better_than(played))
    }

    fn reason(&mut self, step: &Step, best: &Line, reply: Option<Line>) -> Reason {
        let after = step.after();
        if let Some(Outcome::Foul { foul, .. }) = after.outcome() {
            return Reason::Foul(foul);
        }
        match (
            self.named_win(&step.before, best),
            reply.and_then(|reply| self.named_win(&after, &reply)),
        ) {
            (Some(missed), Some(allowed)) if missed.moves() <= allowed.moves() => {
                Reason::Misses(missed)
            }
            (_, Some(allowed)) => Reason::Allows(allowed),
            (Some(missed), None) => Reason::Misses(missed),
            (None, None) => Reason::Positional(best.moves.iter().copied().take(7).collect()),
        }
    }

    /// The win behind a line, if the line is proved.
    pub(super) fn named_win(&mut self, position: &Position, line: &Line) -> Option<Win> {
        let Score::WinIn(moves) = line.score else { return None };
        self.find_win(position, tactic::NODES)
            .or_else(|| Some(Win::new(position, Tactic::Deep(moves), line.moves.clone())))
    }
}

/// `other` is the score of the best move but the one played.
fn grade(step: &Step, best: Score, played: Score, other: Option<Score>) -> Grade {
    let (best_rate, played_rate) = (best.win_rate(), played.win_rate());
    let threats = of_side(&step.before, step.played.stone.opponent());
    let blocks_a_four = threats.iter().any(|threat| {
        threat.is_four()
            && step.played.action.point().is_some_and(|point| threat.points.contains(&point))
    });
    let is_only_answer = !threats.is_empty()
        && other.is_some_and(|other| {
            played_rate - other.win_rate() >= BLUNDER && other.win_rate() <= 1.0 - WINNING
        });
    match best_rate - played_rate {
        _ if step.is_laid => Grade::Good,
        _ if best == played && played != Score::WinIn(1) && (blocks_a_four || is_only_answer) => {
            Grade::Forced
        }
        _ if best == played => Grade::Best,
        // A slower win is no mistake, and neither is any move once the game is lost.
        _ if played_rate >= WINNING || best_rate <= LOST => Grade::Good,
        // A move into a proved loss is what lost the game, however hard things already stood.
        _ if played.is_proved() => Grade::Blunder,
        ..NEAR_BEST => Grade::Best,
        ..INACCURACY => Grade::Good,
        ..MISTAKE => Grade::Inaccuracy,
        ..BLUNDER => Grade::Mistake,
        _ => Grade::Blunder,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Action, BoardSize, Rule, Stone};

    #[test]
    fn a_move_into_a_proved_loss_is_a_blunder_unless_the_game_was_lost() {
        let before = Position::new(Rule::Freestyle, BoardSize::default());
        let played = Move { stone: Stone::Black, action: Action::Place(legal_points(&before)[0]) };
        let step = Step { node: NodeId::ROOT, before, played, is_laid: false };
        let graded = |best, played| grade(&step, best, played, Some(best));
        assert_eq!(graded(Score::Estimate(0.07), Score::LossIn(3)), Grade::Blunder);
        assert_eq!(graded(Score::Estimate(0.07), Score::Estimate(0.01)), Grade::Good);
        assert_eq!(graded(Score::Estimate(0.04), Score::LossIn(3)), Grade::Good);
        assert_eq!(graded(Score::LossIn(9), Score::LossIn(3)), Grade::Good);
    }
}
