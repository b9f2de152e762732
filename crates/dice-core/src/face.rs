//! One side of a die.

use std::fmt;
use std::str::FromStr;

use serde::Serialize;

use crate::words;

/// One side of a die, from one to six.
///
/// ```
/// # use dice_core::Face;
/// assert_eq!("fives".parse(), Ok(Face::FIVE));
/// assert_eq!(Face::FIVE.pips(), 5);
/// assert_eq!(Face::new(7), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct Face(u8);

/// Text that names no face.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("A die has no face {0}: faces run from 1 to 6.")]
pub struct NotAFace(String);

const PLURALS: [&str; 6] = ["ones", "twos", "threes", "fours", "fives", "sixes"];

impl Face {
    /// ⚀
    pub const ONE: Self = Self(1);
    /// ⚁
    pub const TWO: Self = Self(2);
    /// ⚂
    pub const THREE: Self = Self(3);
    /// ⚃
    pub const FOUR: Self = Self(4);
    /// ⚄
    pub const FIVE: Self = Self(5);
    /// ⚅
    pub const SIX: Self = Self(6);
    /// Every face, lowest first.
    pub const ALL: [Self; 6] = [Self(1), Self(2), Self(3), Self(4), Self(5), Self(6)];

    /// The face with this many pips, if there is one.
    #[inline]
    pub const fn new(pips: u32) -> Option<Self> {
        if pips >= 1 && pips <= 6 { Some(Self(pips as u8)) } else { None }
    }

    /// The face with this [`index`](Self::index), which the caller knows to be below 6.
    #[inline]
    pub(crate) const fn at(index: u8) -> Self {
        Self(index + 1)
    }

    /// 1 to 6.
    #[inline]
    pub const fn pips(self) -> u32 {
        self.0 as u32
    }

    /// 0 to 5: the face's place in [`ALL`](Self::ALL).
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize - 1
    }

    /// `ones` to `sixes`.
    pub const fn plural(self) -> &'static str {
        PLURALS[self.index()]
    }

    /// Reads faces parted by commas or spaces.
    ///
    /// # Errors
    /// At the first word that is no face.
    pub fn list(text: &str) -> Result<Vec<Self>, NotAFace> {
        text.split([',', ' ']).filter(|word| !word.is_empty()).map(str::parse).collect()
    }
}

impl fmt::Display for Face {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Reads `5`, `5s`, `5's`, `five` and `fives`.
impl FromStr for Face {
    type Err = NotAFace;

    fn from_str(word: &str) -> Result<Self, NotAFace> {
        let singular = match word {
            "sixes" => "six",
            _ => word.strip_suffix("'s").or(word.strip_suffix('s')).unwrap_or(word),
        };
        words::read_number(singular).and_then(Self::new).ok_or_else(|| NotAFace(words::quote(word)))
    }
}
