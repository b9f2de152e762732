//! What all tables of one server share.

use std::fmt::Display;
use std::io::{self, Write};
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use dice_core::{DiceSource, Rulebook};
use dice_store::Store;

use crate::limits::Limits;
use crate::public_url::PublicUrl;

/// A game on the home page.
#[derive(Debug)]
pub(crate) struct OfferedGame {
    pub(crate) rulebook: Rulebook,
    /// Why no new game of it can start.
    pub(crate) fault: Option<String>,
}

/// The server's settings.
#[derive(Debug)]
pub(crate) struct Config {
    pub(crate) games: Vec<OfferedGame>,
    pub(crate) store: Store,
    pub(crate) dice: DiceSource,
    pub(crate) limits: Limits,
    /// How long a computer player takes over a plain move. Its other pauses are multiples of it.
    pub(crate) computer_pause: Duration,
    pub(crate) is_on_lan: bool,
    pub(crate) lan_urls: Vec<String>,
    pub(crate) public_url: Option<PublicUrl>,
    games_started: AtomicU64,
}

impl Config {
    pub(crate) fn new(store: Store) -> Self {
        Self {
            games: Vec::new(),
            store,
            dice: DiceSource::Random,
            limits: Limits::STANDARD,
            computer_pause: Duration::from_millis(1200),
            is_on_lan: false,
            lan_urls: Vec::new(),
            public_url: None,
            games_started: AtomicU64::new(0),
        }
    }

    pub(crate) fn game(&self, id: &str) -> Option<&OfferedGame> {
        self.games.iter().find(|offer| offer.rulebook.info().id == id)
    }

    /// The dice for a game that starts now.
    pub(crate) fn next_dice(&self) -> DiceSource {
        let earlier = self.games_started.fetch_add(1, Ordering::Relaxed);
        match self.dice {
            DiceSource::Seed(seed) => DiceSource::Seed(seed.wrapping_add(earlier)),
            ref dice => dice.clone(),
        }
    }
}

/// Tells whoever runs the server of a fault. Its details may name files or quote a record, so they
/// are not for browsers.
pub(crate) fn warn(fault: impl Display) {
    // With standard error closed there is nobody to tell, and no reason to stop the game.
    drop(writeln!(io::stderr(), "warning: {fault}"));
}
