//! The name of a table.

use std::fmt;

/// Five letters that can be called across a room, or on a public server fifteen that nobody can
/// guess. Without vowels they spell no words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Code {
    letters: [u8; Self::LONG],
    length: usize,
}

impl Code {
    pub(crate) const SHORT: usize = 5;
    const LONG: usize = 15;
    const LETTERS: &[u8; 20] = b"BCDFGHJKLMNPQRSTVWXZ";

    pub(crate) fn new(random: u128, is_long: bool) -> Self {
        let (mut number, base) = (random, Self::LETTERS.len() as u128);
        let (mut letters, length) =
            ([0; Self::LONG], if is_long { Self::LONG } else { Self::SHORT });
        for letter in &mut letters[..length] {
            *letter = Self::LETTERS[(number % base) as usize];
            number /= base;
        }
        Self { letters, length }
    }

    /// Whether it is meant to be typed, and so could be guessed.
    pub(crate) fn is_short(self) -> bool {
        self.length == Self::SHORT
    }

    /// Enough of it to tell a browser's tables apart.
    pub(crate) fn short(self) -> String {
        self.to_string().chars().take(Self::SHORT).collect()
    }

    /// Reads a code in any case and spacing.
    pub fn read(typed: &str) -> Option<Self> {
        let typed = typed.split_ascii_whitespace().collect::<String>().to_ascii_uppercase();
        let (mut letters, length) = ([0; Self::LONG], typed.len());
        let is_code = matches!(length, Self::SHORT | Self::LONG)
            && typed.bytes().all(|letter| letter.is_ascii_uppercase());
        is_code.then(|| {
            letters[..length].copy_from_slice(typed.as_bytes());
            Self { letters, length }
        })
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.letters[..self.length].iter().try_for_each(|&it| write!(f, "{}", char::from(it)))
    }
}
