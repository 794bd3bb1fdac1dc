//! What a manager says to an engine.

use std::fmt;

use super::{Xy, numbers, split_word};

/// More lines than this in one block are an error: no board holds so many.
const LONGEST_BLOCK: usize = 2048;

/// Whose stone a line of `BOARD` is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Owner {
    Engine = 1,
    Opponent = 2,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    /// Width and height.
    Start(i32, i32),
    Restart,
    Begin,
    Turn(Xy),
    Play(Xy),
    Takeback(Xy),
    Board(Vec<(Xy, Owner)>),
    /// `YXBOARD`: like `BOARD`, with no move in reply.
    SetBoard(Vec<(Xy, Owner)>),
    Swap2(Vec<Xy>),
    Info(String, String),
    About,
    End,
    Stop,
    Best(usize),
    ShowForbidden,
    ShowInfo,
    ClearHash,
}

/// Why a line is no request.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadRequest {
    Unknown(String),
    Malformed(String),
}

impl Request {
    /// Reads the request that starts with `line`. `None` if the input ends inside its block.
    pub fn read(
        line: &str,
        lines: &mut impl Iterator<Item = String>,
    ) -> Option<Result<Self, BadRequest>> {
        let (word, rest) = split_word(line);
        let request = match (word.as_str(), numbers(rest).as_deref()) {
            ("START", Some(&[side])) => Ok(Self::Start(side, side)),
            ("START" | "RECTSTART", Some(&[width, height])) => Ok(Self::Start(width, height)),
            ("TURN", Some(&[x, y])) => Ok(Self::Turn(Xy(x, y))),
            ("PLAY", Some(&[x, y])) => Ok(Self::Play(Xy(x, y))),
            ("TAKEBACK", Some(&[x, y])) => Ok(Self::Takeback(Xy(x, y))),
            ("YXNBEST", Some(&[count])) if count > 0 => Ok(Self::Best(count as usize)),
            ("START" | "RECTSTART" | "TURN" | "PLAY" | "TAKEBACK" | "YXNBEST", _) => {
                Err(BadRequest::Malformed(line.into()))
            }
            ("BOARD", _) => block(lines, stone)?.map(Self::Board),
            ("YXBOARD", _) => block(lines, stone)?.map(Self::SetBoard),
            ("INFO", _) => {
                let (key, value) = split_word(rest);
                Ok(Self::Info(key.to_ascii_lowercase(), value.to_owned()))
            }
            ("RESTART", _) => Ok(Self::Restart),
            ("BEGIN", _) => Ok(Self::Begin),
            ("ABOUT", _) => Ok(Self::About),
            ("END", _) => Ok(Self::End),
            ("YXSTOP" | "STOP", _) => Ok(Self::Stop),
            ("YXSHOWFORBID", _) => Ok(Self::ShowForbidden),
            ("YXSHOWINFO", _) => Ok(Self::ShowInfo),
            ("YXHASHCLEAR", _) => Ok(Self::ClearHash),
            ("SWAP2BOARD", _) => block(lines, point)?.map(Self::Swap2),
            _ => Err(BadRequest::Unknown(word)),
        };
        Some(request)
    }
}

/// The lines up to `DONE`. A bad one spoils the block, which is still read to its end.
pub fn block<T>(
    lines: &mut impl Iterator<Item = String>,
    parse: impl Fn(&str) -> Option<T>,
) -> Option<Result<Vec<T>, BadRequest>> {
    let mut block = Ok(Vec::new());
    loop {
        let line = lines.next().filter(|line| !line.eq_ignore_ascii_case("END"))?;
        if line.eq_ignore_ascii_case("DONE") {
            return Some(block);
        }
        block = block.and_then(|mut items| {
            items.push(
                parse(&line)
                    .filter(|_| items.len() < LONGEST_BLOCK)
                    .ok_or(BadRequest::Malformed(line))?,
            );
            Ok(items)
        });
    }
}

/// Rapfi's managers add an owner to each point.
pub fn point(line: &str) -> Option<Xy> {
    Xy::parse(line).or_else(|| Some(stone(line)?.0))
}

fn stone(line: &str) -> Option<(Xy, Owner)> {
    match numbers(line)?[..] {
        [x, y, 1] => Some((Xy(x, y), Owner::Engine)),
        [x, y, 2] => Some((Xy(x, y), Owner::Opponent)),
        _ => None,
    }
}

impl fmt::Display for Request {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let block = |stones: &[(Xy, Owner)]| {
            stones.iter().map(|&(at, owner)| format!("{at},{}\n", owner as u8)).collect::<String>()
        };
        match self {
            Self::Start(width, height) if width == height => write!(f, "START {width}"),
            Self::Start(width, height) => write!(f, "RECTSTART {width},{height}"),
            Self::Restart => write!(f, "RESTART"),
            Self::Begin => write!(f, "BEGIN"),
            Self::Turn(at) => write!(f, "TURN {at}"),
            Self::Play(at) => write!(f, "PLAY {at}"),
            Self::Takeback(at) => write!(f, "TAKEBACK {at}"),
            Self::Board(stones) => write!(f, "BOARD\n{}DONE", block(stones)),
            Self::SetBoard(stones) => write!(f, "YXBOARD\n{}DONE", block(stones)),
            Self::Swap2(stones) => write!(
                f,
                "SWAP2BOARD\n{}DONE",
                stones.iter().map(|at| format!("{at}\n")).collect::<String>()
            ),
            Self::Info(key, value) => write!(f, "INFO {key} {value}"),
            Self::About => write!(f, "ABOUT"),
            Self::End => write!(f, "END"),
            Self::Stop => write!(f, "YXSTOP"),
            Self::Best(count) => write!(f, "YXNBEST {count}"),
            Self::ShowForbidden => write!(f, "YXSHOWFORBID"),
            Self::ShowInfo => write!(f, "YXSHOWINFO"),
            Self::ClearHash => write!(f, "YXHASHCLEAR"),
        }
    }
}
