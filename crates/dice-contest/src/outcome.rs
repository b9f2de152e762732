//! How a series ended.

use dice_core::{PlayError, Seat, SetupError};

use crate::stage::Stage;
use crate::{Conduct, Fault, Played};

/// How a [`Series`](crate::Series) ended.
#[derive(Debug)]
#[non_exhaustive]
pub struct Outcome {
    /// Why it ended early, if it did.
    pub stop: Option<Stop>,
    /// How many games it was to have, rounded up to be fair.
    pub planned: u64,
    /// By player.
    pub conduct: Vec<Conduct>,
    pub(crate) stages: Vec<Stage>,
}

/// Why a series ended early.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stop {
    /// The workshop or a guest asked it to.
    Interrupted,
    /// A guest failed, outside a contest. Its [`Conduct`] says how.
    Fault,
    /// So many were withdrawn that the rest don't fill a table.
    TooFewLeft,
    /// The players or the answers make no game.
    Setup(SetupError),
    /// A game couldn't go on.
    Play(PlayError),
}

impl From<PlayError> for Stop {
    fn from(error: PlayError) -> Self {
        match error {
            PlayError::Interrupted(_) => Self::Interrupted,
            _ => Self::Play(error),
        }
    }
}

impl Outcome {
    /// Notes a fault that came to light only after a guest's last game, which it so forfeits.
    pub fn blame(&mut self, player: usize, fault: Fault) {
        let conduct = &mut self.conduct[player];
        let Some(fixture) = conduct.latest_game.clone() else { return };
        conduct.note_forfeit(&fixture, fault);
        let stage = self.stages.iter_mut().find(|stage| stage.numbers.contains(&fixture.number));
        if let Some((stage, seat)) = stage.zip(fixture.players.iter().position(|&it| it == player))
        {
            stage.forfeits.entry(fixture.number).or_insert(Seat::new(seat));
        }
    }

    /// The games that were held back, in order. Those in which a withdrawn player sat are struck
    /// out, so that nobody gains or loses by having met it.
    pub fn held(&self) -> impl Iterator<Item = Played> {
        let counts = |played: &Played| {
            played.fixture.players.iter().all(|&player| !self.conduct[player].is_withdrawn)
        };
        self.stages.iter().flat_map(Stage::held).filter(counts)
    }
}
