//! The commands that only Yixin-Board sends.

use super::request::{BadRequest, block, point};
use super::{Xy, numbers, split_word};

/// Commands about what we do not have, by how they start. Some come with lines up to `DONE`.
const WITH_BLOCK: [&str; 6] = [
    "YXQUERYDATABASE",
    "YXEDIT",
    "YXDELETEDATABASE",
    "YXSETBESTMOVE",
    "YXCLEARBESTMOVE",
    "YXBLOCKPATH",
];
/// These have a path on the next line.
const WITH_PATH: [&str; 8] = [
    "YXSETDATABASE",
    "YXHASHDUMP",
    "YXHASHLOAD",
    "YXDBTO",
    "YXTXTTODB",
    "YXLIBTODB",
    "YXDBMERGE",
    "YXDBSPLIT",
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Extension {
    Block(Vec<Xy>),
    Unblock(Vec<Xy>),
    UnblockAll,
    /// The next step of Swap2, for the stones on the board.
    Swap2 {
        is_first: bool,
    },
    Soosorv(Soosorv, Vec<Xy>),
    /// This many moves that make the position even.
    Balance(usize),
    Defend,
    Ignored,
}

/// What the engine is to do in Soosõrv-8. The numbers count fifth moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Soosorv {
    Open,
    FirstSwap,
    FourthMove,
    SecondSwap(u8),
    Offer(u8),
    Choose,
}

impl Extension {
    /// Reads the command that starts with `line`. `None` if the input ends inside it.
    pub fn read(
        line: &str,
        lines: &mut impl Iterator<Item = String>,
    ) -> Option<Result<Self, BadRequest>> {
        let (word, rest) = split_word(line);
        let is_among = |starts: &[&str]| starts.iter().any(|start| word.starts_with(start));
        let count = numbers(rest).and_then(|numbers| u8::try_from(*numbers.first()?).ok());
        let mut soosorv = |step: Option<Soosorv>| {
            let step = step.ok_or_else(|| BadRequest::Malformed(line.into()));
            Some(block(lines, point)?.and_then(|stones| Ok(Self::Soosorv(step?, stones))))
        };
        Some(match word.as_str() {
            "YXSOOSORVSTEP1" => Ok(Self::Soosorv(Soosorv::Open, Vec::new())),
            "YXSOOSORVSTEP2" => soosorv(Some(Soosorv::FirstSwap))?,
            "YXSOOSORVSTEP3" => soosorv(Some(Soosorv::FourthMove))?,
            "YXSOOSORVSTEP4" => soosorv(count.map(Soosorv::SecondSwap))?,
            "YXSOOSORVSTEP5" => soosorv(count.map(Soosorv::Offer))?,
            "YXSOOSORVSTEP6" => soosorv(Some(Soosorv::Choose))?,
            "YXSWAP2STEP1" => Ok(Self::Swap2 { is_first: true }),
            "YXSWAP2STEP2" | "YXSWAP2STEP3" => Ok(Self::Swap2 { is_first: false }),
            "YXBLOCK" => block(lines, point)?.map(Self::Block),
            "YXBLOCKUNDO" => block(lines, point)?.map(Self::Unblock),
            "YXBLOCKRESET" => Ok(Self::UnblockAll),
            "YXBALANCEONE" => Ok(Self::Balance(1)),
            "YXBALANCETWO" => Ok(Self::Balance(2)),
            "YXSEARCHDEFEND" => Ok(Self::Defend),
            "YXBLOCKPATHRESET" => Ok(Self::Ignored),
            _ if is_among(&WITH_BLOCK) => block(lines, |_| Some(()))?.map(|_| Self::Ignored),
            _ if is_among(&WITH_PATH) && rest.is_empty() => {
                lines.next().map(|_| Ok(Self::Ignored))?
            }
            _ => Ok(Self::Ignored),
        })
    }
}
