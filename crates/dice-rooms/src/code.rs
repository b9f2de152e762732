//! The short name of a table.

use std::fmt;

/// Five letters that can be called across a room. Without vowels they spell no words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Code([u8; Self::LENGTH]);

impl Code {
    pub(crate) const LENGTH: usize = 5;
    const LETTERS: &[u8; 20] = b"BCDFGHJKLMNPQRSTVWXZ";

    pub(crate) fn new(random: u128) -> Self {
        let (mut number, base) = (random, Self::LETTERS.len() as u128);
        Self(std::array::from_fn(|_| {
            let letter = Self::LETTERS[(number % base) as usize];
            number /= base;
            letter
        }))
    }

    /// Reads a code in any case and spacing.
    pub fn read(typed: &str) -> Option<Self> {
        let letters = typed.bytes().filter(|byte| !byte.is_ascii_whitespace());
        let letters: Vec<_> = letters.map(|byte| byte.to_ascii_uppercase()).collect();
        let is_code = letters.iter().all(u8::is_ascii_uppercase);
        letters.try_into().ok().filter(|_| is_code).map(Self)
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|&letter| write!(f, "{}", char::from(letter)))
    }
}
