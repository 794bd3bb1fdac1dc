//! The board's colours.

use std::fmt;
use std::str::FromStr;

use crate::game::{ByStone, Stone};

/// An sRGB colour, written `#F9D65B`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rgb(pub [u8; 3]);

impl Rgb {
    pub const BLACK: Self = Self::hex(0x000000);
    pub const WHITE: Self = Self::hex(0xFFFFFF);

    pub const fn hex(value: u32) -> Self {
        let [_, red, green, blue] = value.to_be_bytes();
        Self([red, green, blue])
    }

    /// Red, green and blue from 0 to 1.
    pub fn channels(self) -> [f64; 3] {
        self.0.map(|channel| f64::from(channel) / 255.0)
    }

    /// This colour moved a `share` of the way to `other`.
    pub fn mix(self, other: Self, share: f64) -> Self {
        Self([0, 1, 2].map(|i| {
            (f64::from(self.0[i]) * (1.0 - share) + f64::from(other.0[i]) * share).round() as u8
        }))
    }

    /// The WCAG contrast ratio, from 1 to 21.
    pub fn contrast(self, other: Self) -> f64 {
        let (a, b) = (self.luminance() + 0.05, other.luminance() + 0.05);
        a.max(b) / a.min(b)
    }

    /// Black or white, whichever reads better on this colour.
    pub fn ink(self) -> Self {
        if self.contrast(Self::BLACK) >= self.contrast(Self::WHITE) {
            Self::BLACK
        } else {
            Self::WHITE
        }
    }

    /// This colour, darkened or lightened just enough to have `contrast` against `ground`.
    pub fn readable_on(self, ground: Self, contrast: f64) -> Self {
        let mut shades = (0..10).map(|step| self.mix(ground.ink(), f64::from(step) / 10.0));
        shades.find(|shade| shade.contrast(ground) >= contrast).unwrap_or(ground.ink())
    }

    fn luminance(self) -> f64 {
        let linear = |value: f64| {
            if value <= 0.04045 { value / 12.92 } else { ((value + 0.055) / 1.055).powf(2.4) }
        };
        let [red, green, blue] = self.channels().map(linear);
        0.2126 * red + 0.7152 * green + 0.0722 * blue
    }
}

impl fmt::Display for Rgb {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(f, "#{red:02X}{green:02X}{blue:02X}")
    }
}

impl FromStr for Rgb {
    type Err = ();

    /// Six hex digits, or three as in CSS, with or without `#`.
    fn from_str(text: &str) -> Result<Self, ()> {
        let digits = text.strip_prefix('#').unwrap_or(text).chars().map(|digit| digit.to_digit(16));
        match digits.collect::<Option<Vec<u32>>>().ok_or(())?[..] {
            [red, green, blue] => Ok(Self([red, green, blue].map(|digit| digit as u8 * 17))),
            ref digits @ [_, _, _, _, _, _] => {
                Ok(Self::hex(digits.iter().fold(0, |sum, digit| sum * 16 + digit)))
            }
            _ => Err(()),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Palette {
    pub board: Rgb,
    pub lines: Rgb,
    pub stones: ByStone<Rgb>,
}

impl Default for Palette {
    fn default() -> Self {
        Preset::Wood.palette()
    }
}

/// A ready-made palette.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Preset {
    Wood,
    Golden,
    PaleBlue,
    Dark,
    HighContrast,
}

impl Preset {
    pub const ALL: [Self; 5] =
        [Self::Wood, Self::Golden, Self::PaleBlue, Self::Dark, Self::HighContrast];

    pub const fn palette(self) -> Palette {
        let [board, lines, black, white] = match self {
            Self::Wood => [0xE4B96F, 0x523A19, 0x1B1B1D, 0xF3F2EC],
            Self::Golden => [0xF9D65B, 0x5A4510, 0x1B1B1D, 0xF8F7F2],
            Self::PaleBlue => [0xBCD6E8, 0x35526B, 0x1B1E24, 0xFAFAF8],
            Self::Dark => [0x4B4540, 0xA89E90, 0x0F0F11, 0xE4E2DC],
            Self::HighContrast => [0xFFFFFF, 0x000000, 0x000000, 0xFFFFFF],
        };
        let stones = ByStone { black: Rgb::hex(black), white: Rgb::hex(white) };
        Palette { board: Rgb::hex(board), lines: Rgb::hex(lines), stones }
    }
}

/// One colour of a palette.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Board,
    Lines,
    Stones(Stone),
}

impl Part {
    pub fn of(self, palette: &mut Palette) -> &mut Rgb {
        match self {
            Self::Board => &mut palette.board,
            Self::Lines => &mut palette.lines,
            Self::Stones(stone) => &mut palette.stones[stone],
        }
    }
}
