//! Games between two skills, from random openings.

use fastrand::Rng;

use super::games::{CERTAIN, Finding, Game, Turn};
use crate::engine::board::Board;
use crate::engine::eval::Evaluator;
use crate::engine::openings::cluster;
use crate::engine::search::{Danger, Skill};
use crate::engine::{Curve, Engine, Limits, Query, Score};
use crate::game::{Point, Position, Rule, Stone};

/// A number that does not depend on the cores, so that results do not either.
pub const PAIRS_AT_ONCE: usize = 32;
/// Each rule's share of the games. Half are Renju's, whose rows learn little from the others.
const RULES: [(Rule, usize); 4] =
    [(Rule::Freestyle, 3), (Rule::Renju, 5), (Rule::Standard, 1), (Rule::Caro, 1)];
const SIEVE_NODES: u64 = 600;
const MOST_LEAD: f64 = 0.22;
/// An untrained network may find nothing even.
const MOST_TRIES: usize = 200;
/// A game that is still open after this many turns is all but drawn.
const MOST_TURNS: usize = 110;
/// Late turns teach little for their cost, so three pairs in four that are to learn from end here.
const FEWER_TURNS: usize = 50;
/// The chance of an aside at each turn.
const ASIDE_PERCENT: u32 = 20;
/// A shorter win is seen without the network.
const PLAIN_WIN: u32 = 3;
const ASIDE_CHOICES: usize = 12;
const MEMORY_PER_NODE: usize = 64;
const MOST_MEMORY: usize = 4 << 20;

/// How games are played.
#[derive(Clone)]
pub struct Terms {
    pub limits: Limits,
    /// Such a game has asides, goes on until a win is plain, and may be cut short.
    pub is_to_learn_from: bool,
}

/// A game with no turns yet: a loose cluster of stones anywhere, with no clear lead for either side.
fn opening(skill: Skill, random: &mut Rng) -> Game {
    let rules: Vec<Rule> = RULES.iter().flat_map(|&(rule, share)| vec![rule; share]).collect();
    let lines = if random.u8(..8) == 0 { random.i64(9..=22) } else { 15 };
    let (rule, size) = (rules[random.usize(..rules.len())], lines.try_into().unwrap_or_default());
    let mut engine = Engine::with_skill(skill, 1 << 16);
    let mut is_even = |points: &Vec<Point>| {
        let Ok(position) = Position::from_moves(points, rule, size) else { return false };
        let analysis = engine.analyze(&position, 1, &Limits::nodes(SIEVE_NODES), |_| {});
        analysis.lines.iter().any(|line| (line.score.win_rate() - 0.5).abs() <= MOST_LEAD)
    };
    let mut tries = (0..MOST_TRIES).map(|_| {
        // Openings of one or two stones are few, and their games would repeat each other.
        let stones = random.usize(1..=4) + random.usize(..=4);
        cluster(size, stones, random.i32(2..=4), random)
    });
    Game::new(rule, size, tries.find(&mut is_even).unwrap_or_default())
}

/// A random opening, played with the first skill as Black and then as White.
pub fn pair([first, second]: [Skill; 2], terms: &Terms, random: &mut Rng) -> [Game; 2] {
    let opening = opening(second, random);
    let turns = if terms.is_to_learn_from && random.u8(..4) > 0 { FEWER_TURNS } else { MOST_TURNS };
    [[first, second], [second, first]]
        .map(|skills| play(opening.clone(), skills, terms, turns, random))
}

/// The first skill's, from a [`pair`].
pub fn half_points(pair: &[Game; 2]) -> usize {
    pair[0].half_points(Stone::Black) + pair[1].half_points(Stone::White)
}

/// Plays on from the opening, with Black's skill and White's, for at most so many `turns`.
fn play(mut game: Game, skills: [Skill; 2], terms: &Terms, turns: usize, random: &mut Rng) -> Game {
    let memory = terms
        .limits
        .nodes
        .map_or(MOST_MEMORY, |nodes| (nodes as usize).saturating_mul(MEMORY_PER_NODE));
    let mut engines = skills.map(|skill| Engine::with_skill(skill, memory.min(MOST_MEMORY)));
    let start = Position::new(game.rule, game.size);
    let mut position = game.opening.iter().fold(start, |position, &point| position.after(point));
    while game.turns.len() < turns {
        let side = position.to_move() as usize;
        let mut find = |position: &Position| find(&mut engines[side], position, &terms.limits);
        let Some((finding, score)) = find(&position) else { break };
        let aside =
            (terms.is_to_learn_from && random.u32(..100) < ASIDE_PERCENT && !score.is_proved())
                .then(|| natural_move(skills[side], &position, finding.0, random))
                .flatten()
                .and_then(|point| Some((point, find(&position.after(point))?.0)));
        game.turns.push(Turn(finding, aside));
        if matches!(score, Score::WinIn(moves) if moves <= PLAIN_WIN || !terms.is_to_learn_from) {
            break;
        }
        position = position.after(finding.0);
    }
    game
}

fn find(engine: &mut Engine, position: &Position, limits: &Limits) -> Option<(Finding, Score)> {
    let mut analysis = engine.search(position, &Query::PLAY, limits, |_| {});
    let line = analysis.lines.pop()?;
    let target = Score::from_value(analysis.value, Curve::to_learn(position.rule()));
    let rate = (target.win_rate() * f64::from(CERTAIN)).round() as u16;
    Some((Finding(line.moves[0], rate), line.score))
}

/// A move other than `best`, more often one that the network likes.
fn natural_move(skill: Skill, position: &Position, best: Point, random: &mut Rng) -> Option<Point> {
    let mut board = Board::new(position);
    let moves = Danger::of(&mut board).moves(&mut board);
    let ranking = Evaluator::new(skill.network, &board).ranking(&board, moves);
    let points = ranking.iter().map(|ranked| ranked.cell().point(position.size()));
    let choices: Vec<Point> = points.filter(|&point| point != best).take(ASIDE_CHOICES).collect();
    let mut rank = || random.usize(..choices.len().max(1));
    choices.get(rank().min(rank())).copied()
}
