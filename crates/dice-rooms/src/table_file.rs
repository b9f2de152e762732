//! What a table keeps beside its saved games. `docs/file-formats.md` gives the format.

use std::collections::BTreeMap;

use dice_session::Tally;
use serde::{Deserialize, Serialize};

pub(crate) const VERSION: u32 = 2;

/// A table as data, for a [`Storage`](crate::Storage) to keep. It holds the secrets of the seats.
#[derive(Clone, Serialize, Deserialize)]
pub struct TableFile {
    pub(crate) version: u32,
    pub(crate) game: String,
    /// Every rule's value, if the table has house rules of its own.
    pub(crate) rules: Option<BTreeMap<String, String>>,
    pub(crate) answers: BTreeMap<String, u32>,
    #[serde(default)]
    pub(crate) tutor: bool,
    pub(crate) epoch: u64,
    pub(crate) host: String,
    pub(crate) seats: Vec<StoredSeat>,
    #[serde(default)]
    pub(crate) queue: Vec<StoredSeat>,
    #[serde(default)]
    pub(crate) tally: Tally,
    pub(crate) save: Option<String>,
}

impl TableFile {
    /// Whether this release knows its version.
    pub fn is_known(&self) -> bool {
        (1..=VERSION).contains(&self.version)
    }

    /// The name of the file of the game that is on the table.
    pub fn save(&self) -> Option<&str> {
        self.save.as_deref()
    }
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub(crate) enum StoredSeat {
    Person {
        name: String,
        device: Option<String>,
        #[serde(default)]
        away: bool,
    },
    Computer {
        level: String,
    },
}
