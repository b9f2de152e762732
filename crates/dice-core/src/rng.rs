//! From random words to exactly fair numbers.
//!
//! Only raw words are taken from `rand`'s named generators. Its sampling functions may change
//! between versions, and a seed must give the same dice in every release.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng as _, SeedableRng};

use crate::{Face, Hand};

/// Cuts random words into dice, 23 to a word.
#[derive(Clone, Debug, Default)]
pub(crate) struct Cutter {
    word: u64,
    left: u32,
}

impl Cutter {
    const DICE_PER_WORD: u32 = 23;
    const OUTCOMES: u64 = 6u64.pow(Self::DICE_PER_WORD);

    #[inline]
    pub(crate) fn roll(&mut self, mut next_word: impl FnMut() -> u64) -> Face {
        while self.left == 0 {
            // Lemire's rejection leaves exactly as many words for each run of 23 dice.
            self.word = next_word();
            if self.word.wrapping_mul(Self::OUTCOMES) >= surplus(Self::OUTCOMES) {
                self.left = Self::DICE_PER_WORD;
            }
        }
        self.left -= 1;
        let wide = u128::from(self.word) * 6;
        self.word = wide as u64;
        Face::at((wide >> 64) as u8)
    }
}

/// 2^64 mod `outcomes`: how many words must be rejected for the rest to share out evenly.
#[inline]
const fn surplus(outcomes: u64) -> u64 {
    outcomes.wrapping_neg() % outcomes
}

/// Asked once in billions of draws, so its division is kept out of the callers' loops.
#[cold]
#[inline(never)]
fn is_surplus(low: u64, outcomes: u64) -> bool {
    low < surplus(outcomes)
}

/// The fast generator of computer players and the simulator. It never rolls a real game's dice.
///
/// ```
/// let mut rng = dice_core::Rng::new(7);
/// assert!(rng.below(10) < 10);
/// ```
#[derive(Clone, Debug)]
pub struct Rng {
    words: Xoshiro256PlusPlus,
    dice: Cutter,
}

impl Rng {
    /// A generator that gives the same numbers for the same seed.
    pub fn new(seed: u64) -> Self {
        Self::for_stream(seed, 0)
    }

    /// One of many independent generators under one seed.
    pub(crate) fn for_stream(seed: u64, stream: u64) -> Self {
        let mut state = mix(mix(seed) ^ stream);
        let mut bytes = [0; 32];
        for chunk in bytes.chunks_exact_mut(8) {
            state = mix(state);
            chunk.copy_from_slice(&state.to_le_bytes());
        }
        Self { words: Xoshiro256PlusPlus::from_seed(bytes), dice: Cutter::default() }
    }

    /// Rolls a die.
    #[inline]
    pub fn roll(&mut self) -> Face {
        self.dice.roll(|| self.words.next_u64())
    }

    /// Rolls a hand, six dice at a time.
    #[inline]
    pub fn roll_hand(&mut self, mut dice: u32) -> Hand {
        let mut hand = Hand::EMPTY;
        while dice > 6 {
            (hand, dice) = (hand.and(self.roll_few(6)), dice - 6);
        }
        hand.and(self.roll_few(dice as usize))
    }

    #[inline]
    fn roll_few(&mut self, dice: usize) -> Hand {
        let (roll, first) = (self.below(216 * 216) as usize, dice.min(3));
        SMALL_HANDS[first][roll % 216].and(SMALL_HANDS[dice - first][roll / 216])
    }

    /// A number below `n`, each exactly as likely; 0 if `n` is 0.
    #[inline]
    pub fn below(&mut self, n: u32) -> u32 {
        let n = u64::from(n);
        loop {
            let wide = u128::from(self.words.next_u64()) * u128::from(n);
            if wide as u64 >= n || !is_surplus(wide as u64, n) {
                return (wide >> 64) as u32;
            }
        }
    }

    /// A number from 0 up to but not including 1.
    #[inline]
    pub fn fraction(&mut self) -> f64 {
        (self.words.next_u64() >> 11) as f64 / (1u64 << 53) as f64
    }
}

/// For each of the 216 rolls of three dice, the hand of its first 0, 1, 2 and 3.
static SMALL_HANDS: [[Hand; 216]; 4] = {
    let (mut hands, mut index) = ([[Hand::EMPTY; 216]; 4], 0);
    while index < 3 * 216 {
        let (before, roll) = (index / 216, index % 216);
        let face = Face::ALL[roll / 6usize.pow(before as u32) % 6];
        hands[before + 1][roll] = hands[before][roll].with(face, 1);
        index += 1;
    }
    hands
};

/// One step of SplitMix64, which Xoshiro's authors advise for seeding it.
fn mix(state: u64) -> u64 {
    let z = state.wrapping_add(0x9E37_79B9_7F4A_7C15);
    let z = (z ^ (z >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let z = (z ^ (z >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
    z ^ (z >> 31)
}

#[cfg(test)]
mod tests;
