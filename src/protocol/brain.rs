//! Our engine's answers to requests. A request that fails leaves the position as it was.

use std::time::Instant;

use super::budget::Budget;
use super::reply::Reply;
use super::request::{Owner, Request};
use super::swap2::Swap2;
use super::{Xy, rule_for_number};
use crate::engine::{self, Analysis, Cancel, Engine, MAX_THREADS, Query};
use crate::game::{Board, BoardSize, Point, Position, Rule, Stone};

/// The stones, and the side to move.
type State = (Board, Stone);
type Answer = Result<Option<Reply>, String>;

/// A request as it arrived. `stop` is cancelled by a later `YXSTOP` or `END`.
pub struct Arrival {
    pub at: Instant,
    pub stop: Cancel,
}

pub struct Brain<Say> {
    state: Option<State>,
    /// An `INFO` that cannot be obeyed is reported at the next request for a move.
    rule: Result<Rule, String>,
    bad_info: Option<String>,
    budget: Budget,
    engine: Option<(usize, Engine)>,
    say: Say,
}

impl<Say: Fn(Reply)> Brain<Say> {
    pub fn new(say: Say) -> Self {
        Self {
            state: None,
            rule: Ok(Rule::Freestyle),
            bad_info: None,
            budget: Budget::default(),
            engine: None,
            say,
        }
    }

    pub fn handle(&mut self, request: Request, arrival: &Arrival) {
        match self.answer(request, arrival) {
            Ok(reply) => reply.map_or((), &self.say),
            Err(cause) => (self.say)(Reply::Error(cause)),
        }
    }

    fn answer(&mut self, request: Request, arrival: &Arrival) -> Answer {
        match request {
            Request::Start(width, height) => self.start(size(width, height)?),
            Request::Restart => self.start(self.state()?.0.size()),
            Request::Begin => self.play(self.state()?, &Query::PLAY, arrival),
            Request::Turn(at) => self.play(placed(self.state()?, at)?, &Query::PLAY, arrival),
            Request::Board(stones) => {
                self.play(set_up(self.state()?.0.size(), &stones, true)?, &Query::PLAY, arrival)
            }
            Request::Swap2(stones) => self.swap2(&stones, arrival),
            Request::Best(lines) => self.play(self.state()?, &Query::lines(lines), arrival),
            Request::SetBoard(stones) => {
                self.keep(set_up(self.state()?.0.size(), &stones, false)?, None)
            }
            Request::Play(at) => self.keep(placed(self.state()?, at)?, Some(Reply::Move(at))),
            Request::Takeback(at) => self.keep(taken_back(self.state()?, at)?, Some(Reply::Ok)),
            Request::Info(key, value) => self.info(&key, &value),
            Request::ShowForbidden => self.forbidden(),
            Request::About => Ok(Some(Reply::Text(format!(
                r#"name="Wuziqi", version="{}", author="The Wuziqi authors""#,
                env!("CARGO_PKG_VERSION")
            )))),
            Request::ShowInfo => {
                (self.say)(Reply::Message(format!("INFO MAX_THREAD_NUM {MAX_THREADS}")));
                Ok(Some(Reply::Message("INFO MAX_HASH_SIZE 20".into())))
            }
            Request::ClearHash => {
                self.engine = None;
                Ok(None)
            }
            Request::Stop | Request::End => Ok(None),
        }
    }

    fn state(&self) -> Result<State, String> {
        self.state.clone().ok_or_else(|| "there is no board yet: send START first".into())
    }

    fn keep(&mut self, state: State, reply: Option<Reply>) -> Answer {
        self.state = Some(state);
        Ok(reply)
    }

    fn start(&mut self, size: BoardSize) -> Answer {
        self.budget.new_game();
        engine::warm_up(self.rule.clone().unwrap_or_default(), size);
        self.keep((Board::new(size), Stone::Black), Some(Reply::Ok))
    }

    fn info(&mut self, key: &str, value: &str) -> Answer {
        let number = value.parse().ok();
        if key == "rule" {
            self.rule = number
                .and_then(rule_for_number)
                .ok_or_else(|| format!("rule {value} is not supported: use 0, 1, 4 or 9"));
            engine::warm_up(self.rule.clone().unwrap_or_default(), BoardSize::default());
        } else if self.budget.set(key, number).is_none() {
            self.bad_info =
                Some(format!("INFO {key} needs a whole number, not {value:?}, and was ignored"));
        }
        Ok(None)
    }

    fn swap2(&mut self, stones: &[Xy], arrival: &Arrival) -> Answer {
        let mut swap2 = Swap2::new(self.rule.clone()?, self.state()?.0.size(), stones)?;
        let reply = swap2.answer(
            &self.budget.limits(arrival.at.elapsed()).cancelled_by(&arrival.stop),
            fastrand::u64(..),
        );
        let state = (swap2.position.board().clone(), swap2.position.to_move());
        if reply.is_none() {
            return self.play(state, &Query::PLAY, arrival);
        }
        self.budget.spend(arrival.at.elapsed());
        self.keep(state, reply)
    }

    fn forbidden(&self) -> Answer {
        let (board, rule) = (self.state()?.0, self.rule.clone()?);
        let fouls =
            board.empty_points().filter(|&point| rule.foul(&board, point, Stone::Black).is_some());
        Ok(Some(Reply::Forbidden(fouls.map(|point| Xy::of(point, board.size())).collect())))
    }

    fn play(&mut self, (board, mover): State, query: &Query, arrival: &Arrival) -> Answer {
        self.bad_info.take().into_iter().map(Reply::Message).for_each(&self.say);
        let (size, position) =
            (board.size(), Position::from_board(self.rule.clone()?, board.clone(), mover));
        let analysis = self.think(&position, query, arrival);
        let at = Xy::of(analysis.best_move().ok_or("the game is over")?, size);
        for (rank, line) in (1..).zip(&analysis.lines) {
            let moves: Vec<String> = line.moves.iter().map(Point::to_string).collect();
            let (depth, nodes, score) = (analysis.depth, analysis.nodes, line.score);
            (self.say)(Reply::Message(format!(
                "({rank}) {} | {score} | depth {depth} | nodes {nodes} | {}",
                Xy::of(line.moves[0], size),
                moves.join(" ")
            )));
        }
        self.budget.spend(arrival.at.elapsed());
        self.keep(placed((board, mover), at)?, Some(Reply::Move(at)))
    }

    fn think(&mut self, position: &Position, query: &Query, arrival: &Arrival) -> Analysis {
        // The old table goes first, so that both never count against the memory limit.
        let bytes = self.budget.table_bytes();
        self.engine.take_if(|(old, _)| *old != bytes);
        let (_, engine) = self.engine.get_or_insert_with(|| (bytes, Engine::new(bytes)));
        engine.set_threads(self.budget.threads);
        engine.search(
            position,
            query,
            &self.budget.limits(arrival.at.elapsed()).cancelled_by(&arrival.stop),
            |_| {},
        )
    }
}

fn size(width: i32, height: i32) -> Result<BoardSize, String> {
    if width != height {
        return Err("only square boards are supported".into());
    }
    BoardSize::try_from(i64::from(width)).map_err(|error| error.to_string())
}

fn on_board(board: &Board, at: Xy) -> Result<Point, String> {
    at.point(board.size()).ok_or_else(|| format!("{at} is off the board"))
}

fn placed((mut board, mover): State, at: Xy) -> Result<State, String> {
    let point = on_board(&board, at)?;
    if board.get(point).is_some() {
        return Err(format!("{at} is occupied"));
    }
    board.set(point, Some(mover));
    Ok((board, mover.opponent()))
}

fn taken_back((mut board, _): State, at: Xy) -> Result<State, String> {
    let point = on_board(&board, at)?;
    let stone = board.get(point).ok_or_else(|| format!("there is no stone at {at}"))?;
    board.set(point, None);
    Ok((board, stone))
}

/// The protocol says whose stones are whose, but not their colours: Black has more, or is to move.
fn set_up(size: BoardSize, stones: &[(Xy, Owner)], engine_moves: bool) -> Result<State, String> {
    let own = stones.iter().filter(|(_, owner)| *owner == Owner::Engine).count();
    let black = match (2 * own).cmp(&stones.len()) {
        std::cmp::Ordering::Less => Owner::Opponent,
        std::cmp::Ordering::Equal if !engine_moves => {
            stones.first().map_or(Owner::Engine, |&(_, owner)| owner)
        }
        _ => Owner::Engine,
    };
    let colour = |owner| if owner == black { Stone::Black } else { Stone::White };
    let mut real = stones.iter().filter(|(at, _)| *at != Xy::PASS);
    let board = real.try_fold(Board::new(size), |board, &(at, owner)| {
        placed((board, colour(owner)), at).map(|state| state.0)
    })?;
    let mover = match () {
        () if engine_moves => colour(Owner::Engine),
        () if 2 * own == stones.len() => Stone::Black,
        () => Stone::White,
    };
    Ok((board, mover))
}
