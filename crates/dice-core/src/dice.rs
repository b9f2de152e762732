//! Where a real game's dice come from.

use std::collections::VecDeque;

use rand::rngs::ChaCha20Rng;
use rand::{Rng as _, SeedableRng};

use crate::rng::Cutter;
use crate::{Face, Rng};

/// Where a game's dice come from.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum DiceSource {
    /// Dice that nobody can predict.
    Random,
    /// The same dice for the same seed, in every release and on every platform.
    Seed(u64),
    /// These faces in this order. Running out is an error.
    Rolls(Vec<Face>),
    /// People roll their own, and give the faces to [`Table::throw`](crate::Table::throw). Computer
    /// players get random ones.
    Real,
}

/// The bits from which random dice come. Whoever knows them knows the dice.
#[derive(Clone, Copy)]
pub struct Entropy(pub [u8; 32]);

impl Entropy {
    /// For a table at which nothing more will be rolled.
    pub(crate) const NONE: Self = Self([0; 32]);

    /// Fresh bits from the operating system.
    ///
    /// # Panics
    /// If it has none to give, as the standard library's hash maps do.
    #[cfg(not(target_family = "wasm"))]
    pub fn of_system() -> Self {
        use rand::TryRng;
        let mut bits = [0; 32];
        rand::rngs::SysRng.try_fill_bytes(&mut bits).expect("the system gives random numbers");
        Self(bits)
    }

    /// Some of the bits, to seed an [`Rng`](crate::Rng).
    pub fn seed(self) -> u64 {
        u64::from_le_bytes(self.0.as_chunks().0[0])
    }
}

/// Rolls a table's dice. The generator is ChaCha20, so dice that were seen say nothing about
/// those that weren't.
pub(crate) struct Cup {
    key: [u8; 32],
    words: ChaCha20Rng,
    cutter: Cutter,
    /// The faces that come first, and whether they are all that there are.
    next: VecDeque<Face>,
    is_scripted: bool,
}

impl Cup {
    pub(crate) fn new(source: &DiceSource, entropy: Entropy) -> Self {
        let mut key = [0; 32];
        let mut script = None;
        match source {
            DiceSource::Random | DiceSource::Real => key = entropy.0,
            DiceSource::Seed(seed) => key[..8].copy_from_slice(&seed.to_le_bytes()),
            DiceSource::Rolls(faces) => script = Some(faces.iter().copied().collect()),
        }
        let (is_scripted, next) = (script.is_some(), script.unwrap_or_default());
        Self {
            key,
            words: ChaCha20Rng::from_seed(key),
            cutter: Cutter::default(),
            next,
            is_scripted,
        }
    }

    /// The cup of a game that has rolled `rolled` dice. If that used up a script, chance takes over.
    pub(crate) fn after(source: &DiceSource, rolled: usize, entropy: Entropy) -> Self {
        match source {
            DiceSource::Rolls(faces) if rolled < faces.len() => {
                Self::new(&DiceSource::Rolls(faces[rolled..].to_vec()), entropy)
            }
            DiceSource::Seed(_) => {
                let mut cup = Self::new(source, entropy);
                for _ in 0..rolled {
                    cup.roll();
                }
                cup
            }
            _ => Self::new(&DiceSource::Random, entropy),
        }
    }

    /// The next die, or `None` when a script has run out.
    pub(crate) fn roll(&mut self) -> Option<Face> {
        let by_chance = || (!self.is_scripted).then(|| self.cutter.roll(|| self.words.next_u64()));
        self.next.pop_front().or_else(by_chance)
    }

    /// Takes back the dice of a move that came to nothing, to roll them again.
    pub(crate) fn put_back(&mut self, faces: &[Face]) {
        faces.iter().rev().for_each(|&face| self.next.push_front(face));
    }

    /// Rolls these faces next, and no more after them.
    pub(crate) fn load(&mut self, faces: Vec<Face>) {
        (self.next, self.is_scripted) = (faces.into(), true);
    }

    /// The generator for computer players and hints at one step of the game. It has a ChaCha
    /// stream of its own, so it neither disturbs nor betrays the dice, and is the same on resuming.
    pub(crate) fn rng_at(&self, step: usize) -> Rng {
        let mut words = ChaCha20Rng::from_seed(self.key);
        words.set_stream(step as u64 + 1);
        Rng::new(words.next_u64())
    }
}
