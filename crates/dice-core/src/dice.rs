//! Where a real game's dice come from.

use std::collections::VecDeque;

use rand::rngs::{ChaCha20Rng, SysRng};
use rand::{Rng as _, SeedableRng, TryRng};

use crate::rng::Cutter;
use crate::{Face, Rng, SetupError};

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
}

/// Rolls a table's dice. The generator is ChaCha20, so dice that were seen say nothing about
/// those that weren't.
pub(crate) struct Cup {
    key: [u8; 32],
    words: ChaCha20Rng,
    cutter: Cutter,
    script: Option<VecDeque<Face>>,
}

impl Cup {
    pub(crate) fn new(source: &DiceSource) -> Result<Self, SetupError> {
        let mut key = [0; 32];
        let mut script = None;
        match source {
            DiceSource::Random => SysRng
                .try_fill_bytes(&mut key)
                .map_err(|error| SetupError::NoRandomness(error.to_string()))?,
            DiceSource::Seed(seed) => key[..8].copy_from_slice(&seed.to_le_bytes()),
            DiceSource::Rolls(faces) => script = Some(faces.iter().copied().collect()),
        }
        Ok(Self { key, words: ChaCha20Rng::from_seed(key), cutter: Cutter::default(), script })
    }

    /// The cup of a game that has rolled `rolled` dice. If that used up a script, chance takes over.
    pub(crate) fn after(source: &DiceSource, rolled: usize) -> Result<Self, SetupError> {
        match source {
            DiceSource::Rolls(faces) if rolled < faces.len() => {
                Self::new(&DiceSource::Rolls(faces[rolled..].to_vec()))
            }
            DiceSource::Seed(_) => {
                let mut cup = Self::new(source)?;
                for _ in 0..rolled {
                    cup.roll();
                }
                Ok(cup)
            }
            _ => Self::new(&DiceSource::Random),
        }
    }

    /// The next die, or `None` when a script has run out.
    pub(crate) fn roll(&mut self) -> Option<Face> {
        match &mut self.script {
            Some(script) => script.pop_front(),
            None => Some(self.cutter.roll(|| self.words.next_u64())),
        }
    }

    /// Rolls these faces next, and no more after them.
    pub(crate) fn load(&mut self, faces: Vec<Face>) {
        self.script = Some(faces.into());
    }

    /// The generator for computer players and hints at one step of the game. It has a ChaCha
    /// stream of its own, so it neither disturbs nor betrays the dice, and is the same on resuming.
    pub(crate) fn rng_at(&self, step: usize) -> Rng {
        let mut words = ChaCha20Rng::from_seed(self.key);
        words.set_stream(step as u64 + 1);
        Rng::new(words.next_u64())
    }
}
