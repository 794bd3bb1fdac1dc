//! `wuziqi::engine`.

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::str::FromStr;
use std::time::Duration;

use clap::ValueEnum;
use wuziqi::engine::{
    Analysis, Cancel, Engine, Level, Limits, Line, Mode, Score, Solution, Solver, Verdict,
};
use wuziqi::game::{Point, Position, Stone};

use super::{Serde, yields};

implements!(Analysis: Clone, Debug, Default, PartialEq);
const _: fn(Analysis) -> Vec<Line> = |analysis| analysis.lines;
const _: fn(Analysis) -> u32 = |analysis| analysis.depth;
const _: fn(Analysis) -> u64 = |analysis| analysis.nodes;
const _: fn(Analysis) -> Duration = |analysis| analysis.elapsed;
const _: fn(&Analysis) -> Option<Point> = Analysis::best_move;

implements!(Cancel: Clone, Debug, Default);
const _: fn(&Cancel) = Cancel::cancel;
const _: fn(&Cancel) -> bool = Cancel::is_cancelled;

implements!(Engine: Default);
const _: fn(usize) -> Engine = Engine::new;
const _: fn(&mut Engine, usize) = Engine::set_threads;
const _: fn(&mut Engine, &Position, usize, &Limits, &mut dyn FnMut(&Analysis)) -> Analysis =
    |engine, position, lines, limits, report| engine.analyze(position, lines, limits, report);

implements!(Level: Copy, Debug, Ord, Hash, Display);
implements!(Level: FromStr<Err = String>);
const _: Level = Level::GENTLE;
const _: Level = Level::STRONGEST;
const _: fn(u8) -> Option<Level> = Level::new;
const _: fn() = || yields::<Level>(Level::all());
const _: fn(Level) -> u8 = Level::number;
const _: fn(Level, &mut Engine, &Position, &Limits, u64) -> Option<Point> = Level::choose;
const fn _level(level: Level) {
    _ = level.number();
}

implements!(Limits: Clone, Debug, Default);
const _: fn(Limits) -> Option<Duration> = |limits| limits.time;
const _: fn(Limits) -> Option<u64> = |limits| limits.nodes;
const _: fn(Limits) -> Option<u32> = |limits| limits.depth;
const _: fn(Limits) -> Cancel = |limits| limits.cancel;
const _: fn(Duration) -> Limits = Limits::time;
const _: fn(u64) -> Limits = Limits::nodes;
const _: fn(u32) -> Limits = Limits::depth;
const _: fn(Limits, &Cancel) -> Limits = Limits::cancelled_by;

implements!(Line: Clone, Debug, PartialEq);
const _: fn(Line) -> Vec<Point> = |line| line.moves;
const _: fn(Line) -> Score = |line| line.score;

implements!(Mode: Copy, Debug, Ord, Serde, ValueEnum);
const _: &[Mode] = &[Mode::Vcf, Mode::Vct];

implements!(Score: Copy, Debug, PartialEq, Serde, Display);
const _: fn(u32) -> Score = Score::WinIn;
const _: fn(u32) -> Score = Score::LossIn;
const _: fn(f64) -> Score = Score::Estimate;
const _: fn(Score) -> f64 = Score::win_rate;
const _: fn(Score, Stone) -> f64 = Score::black_win_rate;
const _: fn(Score) -> Score = Score::before_the_move;
const _: fn(Score, Score) -> bool = Score::is_better_than;
const _: fn(Score) -> bool = Score::is_proved;

implements!(Solution: Clone, Debug);
const _: fn(Solution) -> Verdict = |solution| solution.verdict;
const _: fn(Solution) -> u64 = |solution| solution.nodes;

implements!(Solver: Default);
const _: fn(&mut Solver, &Position, Mode, &Limits) -> Solution = Solver::solve;
const _: fn(&mut Solver, &Position, Mode, &Limits) -> Solution = Solver::solve_shortest;

implements!(Verdict: Clone, Debug, Eq);
const _: fn(Vec<Point>) -> Verdict = Verdict::Win;
const _: fn(Verdict) = |(Verdict::Win(_) | Verdict::None | Verdict::Unknown)| ();
