//! What all tables of one server share.

use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use dice_core::{DiceSource, Rulebook};
use dice_store::Store;

use crate::limits::Limits;
use crate::public_url::PublicUrl;
use crate::table_files::TableFiles;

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
    pub(crate) files: TableFiles,
    pub(crate) dice: DiceSource,
    pub(crate) limits: Limits,
    /// How long a computer player takes over a plain move. Its other pauses are multiples of it.
    pub(crate) computer_pause: Duration,
    pub(crate) is_on_lan: bool,
    pub(crate) lan_urls: Vec<String>,
    pub(crate) public_url: Option<PublicUrl>,
    /// Held while an expert is built for a visitor's own rules.
    pub(crate) hurried_solving: Mutex<()>,
    games_started: AtomicU64,
}

impl Config {
    pub(crate) fn new(store: Store) -> Self {
        Self {
            games: Vec::new(),
            files: TableFiles::new(store.clone()),
            store,
            dice: DiceSource::Random,
            limits: Limits::STANDARD,
            computer_pause: Duration::from_millis(1200),
            is_on_lan: false,
            lan_urls: Vec::new(),
            public_url: None,
            hurried_solving: Mutex::default(),
            games_started: AtomicU64::new(0),
        }
    }

    pub(crate) fn game(&self, id: &str) -> Option<&OfferedGame> {
        self.games.iter().find(|offer| offer.rulebook.info().id == id)
    }

    /// Counts a game that starts now, and says how many started before it.
    pub(crate) fn count_game(&self) -> u64 {
        self.games_started.fetch_add(1, Ordering::Relaxed)
    }
}
