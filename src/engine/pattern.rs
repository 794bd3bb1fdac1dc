//! What a stone would make on one line, looked up from the five points on either side of it.

use std::sync::OnceLock;

use crate::game::{Rule, Stone};

/// Each pattern is defined by what one more stone can make of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Pattern {
    /// No five can ever pass through here.
    Dead,
    ClosedOne,
    One,
    ClosedTwo,
    /// Becomes a three in one or two ways; the wider twos in three, and in four.
    Two,
    WideTwo,
    WidestTwo,
    ClosedThree,
    /// Becomes an open four in one way; the wide three in two.
    Three,
    WideThree,
    Four,
    /// No one stone stops the five.
    OpenFour,
    /// Two fours on the line, or an overline, for Black in Renju.
    Foul,
    Five,
}

impl Pattern {
    pub const ALL: [Self; 14] = {
        use Pattern::*;
        [
            Dead,
            ClosedOne,
            One,
            ClosedTwo,
            Two,
            WideTwo,
            WidestTwo,
            ClosedThree,
            Three,
            WideThree,
            Four,
            OpenFour,
            Foul,
            Five,
        ]
    };

    /// The pattern in the low four bits.
    #[inline]
    pub fn from_bits(bits: u32) -> Self {
        Self::ALL[(bits as usize & 15).min(Self::ALL.len() - 1)]
    }

    pub fn is_three(self) -> bool {
        matches!(self, Self::Three | Self::WideThree)
    }
}

/// Points on each side of the centre: a five's four, and one to see an overline or a Caro block.
pub const REACH: i32 = 5;
pub const EMPTY: u32 = 0;
pub const EDGE: u32 = 3;
const SIDE_BITS: u32 = 2 * REACH as u32;
const SIDE_MASK: u32 = (1 << SIDE_BITS) - 1;
const KEYS: usize = 1 << (2 * SIDE_BITS);

pub const fn stone_bits(stone: Stone) -> u32 {
    stone as u32 + 1
}

/// Eleven points of a line, two bits each. Higher bits are ignored.
#[derive(Clone, Copy)]
pub struct Window(pub u32);

impl Window {
    pub fn get(self, offset: i32) -> u32 {
        self.0 >> (2 * (offset + REACH)) & 3
    }

    /// The window with `stone` on the empty point at `offset`.
    pub fn with(self, offset: i32, stone: Stone) -> Self {
        Self(self.0 | stone_bits(stone) << (2 * (offset + REACH)))
    }

    /// The offsets of the empty points around the centre.
    pub fn gaps(self) -> impl Iterator<Item = i32> {
        (-REACH..=REACH).filter(move |&offset| offset != 0 && self.get(offset) == EMPTY)
    }

    /// The offsets of the first points on either side that do not hold `stone`, as far as they are in view.
    pub fn ends(self, stone: Stone) -> [i32; 2] {
        [-1, 1].map(|sign| {
            (1..=REACH).find(|step| self.get(sign * step) != stone_bits(stone)).unwrap_or(REACH + 1)
                * sign
        })
    }

    /// The four points on either side of the centre.
    pub fn inner(self) -> u16 {
        (self.0 >> 2 & 0xFF | self.0 >> 4 & 0xFF00) as u16
    }

    /// The window without its centre.
    fn key(self) -> usize {
        (self.0 & SIDE_MASK | self.0 >> 2 & SIDE_MASK << SIDE_BITS) as usize
    }
}

/// Both colours' patterns for every window, under one rule.
pub struct Patterns {
    /// Black's in the low four bits and White's in the high four.
    table: Box<[u8; KEYS]>,
    /// The bits of a window that matter. Freestyle never looks at the outermost points.
    pub view: u32,
}

impl Patterns {
    pub fn of(rule: Rule) -> &'static Self {
        static TABLES: [OnceLock<Patterns>; Rule::ALL.len()] =
            [const { OnceLock::new() }; Rule::ALL.len()];
        TABLES[rule as usize].get_or_init(|| Self::build(rule))
    }

    pub fn both(&self, window: Window) -> u32 {
        self.table[Window(window.0 & self.view).key()].into()
    }

    pub fn get(&self, window: Window, stone: Stone) -> Pattern {
        Pattern::from_bits(self.both(window) >> (4 * stone as u32))
    }

    fn build(rule: Rule) -> Self {
        let view_of = |stone| match (rule, stone) {
            (Rule::Freestyle, _) | (Rule::Renju, Stone::White) => 0x0F_FFFC,
            _ => 0x3F_FFFF,
        };
        let view = view_of(Stone::Black);
        let mut table = vec![0; KEYS];
        for stone in Stone::BOTH {
            let mut judge = Judge { rule, stone, view: view_of(stone), known: vec![None; KEYS] };
            for window in all_windows().map(|window| Window(window.0 & view)) {
                table[window.key()] |=
                    (judge.pattern(Window(window.0 & judge.view)) as u8) << (4 * stone as u32);
            }
        }
        Self { table: table.try_into().expect("the table has a byte for each key"), view }
    }
}

/// Every window that a board can have: beyond the edge there is only more edge.
fn all_windows() -> impl Iterator<Item = Window> {
    let sides = |sign: i32| {
        let is_possible = move |window: &Window| {
            (1..REACH).all(|step| {
                window.get(sign * step) != EDGE || window.get(sign * (step + 1)) == EDGE
            })
        };
        (0..=SIDE_MASK)
            .map(move |bits| Window(if sign < 0 { bits } else { bits << (SIDE_BITS + 2) }))
            .filter(is_possible)
    };
    let rights: Vec<Window> = sides(1).collect();
    sides(-1)
        .flat_map(move |left| rights.clone().into_iter().map(move |right| Window(left.0 | right.0)))
}

/// Works out one colour's patterns from the definition of a five.
struct Judge {
    rule: Rule,
    stone: Stone,
    view: u32,
    known: Vec<Option<Pattern>>,
}

impl Judge {
    fn pattern(&mut self, window: Window) -> Pattern {
        if let Some(pattern) = self.known[window.key()] {
            return pattern;
        }
        let pattern = self.finished(window).unwrap_or_else(|| self.unfinished(window));
        *self.known[window.key()].insert(pattern)
    }

    /// The verdict on a row of five or more.
    fn finished(&self, window: Window) -> Option<Pattern> {
        let ends = window.ends(self.stone);
        let is_blocked =
            || ends.iter().all(|&end| window.get(end) == stone_bits(self.stone.opponent()));
        Some(match (ends[1] - ends[0] - 1, self.rule, self.stone) {
            (..5, ..) => return None,
            (5, Rule::Caro | Rule::CaroVn, _) if is_blocked() => Pattern::Dead,
            (5, ..) | (_, Rule::Freestyle | Rule::CaroVn, _) | (_, Rule::Renju, Stone::White) => {
                Pattern::Five
            }
            (_, Rule::Renju, Stone::Black) => Pattern::Foul,
            _ => Pattern::Dead,
        })
    }

    fn unfinished(&mut self, window: Window) -> Pattern {
        use Pattern::*;
        let mut ways = [0; Pattern::ALL.len()];
        for gap in window.gaps() {
            let next = window.with(gap, self.stone);
            if next.0 & !self.view == 0 {
                ways[self.pattern(next) as usize] += 1;
            }
        }
        let ways_to = |first: Pattern, last: Pattern| {
            ways[first as usize..=last as usize].iter().sum::<u32>()
        };
        match (ways_to(Five, Five), ways_to(OpenFour, OpenFour), ways_to(Three, WideThree)) {
            (2.., ..) => self.two_completions(window),
            (1, ..) => Four,
            (_, 2.., _) => WideThree,
            (_, 1, _) => Three,
            _ if ways_to(Four, Four) > 0 => ClosedThree,
            (.., 4..) => WidestTwo,
            (.., 3) => WideTwo,
            (.., 1..) => Two,
            _ if ways_to(ClosedThree, ClosedThree) > 0 => ClosedTwo,
            _ if ways_to(Two, WidestTwo) > 0 => One,
            _ if ways_to(ClosedTwo, ClosedTwo) > 0 => ClosedOne,
            _ => Dead,
        }
    }

    fn two_completions(&self, window: Window) -> Pattern {
        let [left, right] = window.ends(self.stone);
        if self.rule.has_fouls_for(self.stone) && right - left - 1 != 4 {
            return Pattern::Foul;
        }
        // In Caro, one stone can take one completion and spoil the other.
        let completes = |window: Window| {
            window
                .gaps()
                .any(|gap| self.finished(window.with(gap, self.stone)) == Some(Pattern::Five))
        };
        let is_open = window.gaps().all(|gap| completes(window.with(gap, self.stone.opponent())));
        if is_open { Pattern::OpenFour } else { Pattern::Four }
    }
}
