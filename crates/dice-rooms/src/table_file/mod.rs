//! What a table keeps beside its saved games. `docs/file-formats.md` gives the format.

mod before_3;

pub(crate) use before_3::Before3;
use dice_session::{PersonId, StoredEvening};
use serde::{Deserialize, Serialize};

use crate::device::Device;
use crate::room::PastGame;

pub(crate) const VERSION: u32 = 3;

/// A table as data, for a [`Storage`](crate::Storage) to keep. It holds the secrets of the seats.
#[derive(Clone, Serialize, Deserialize)]
#[serde(transparent)]
pub struct TableFile(pub(crate) Version);

#[derive(Clone, Serialize, Deserialize)]
#[serde(untagged)]
pub(crate) enum Version {
    Current(Current),
    Before3(Before3),
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Current {
    pub(crate) version: u32,
    pub(crate) epoch: u64,
    pub(crate) host: Device,
    pub(crate) new_host: bool,
    pub(crate) evening: StoredEvening,
    pub(crate) devices: Vec<(PersonId, Device)>,
    pub(crate) queue: Vec<PersonId>,
    pub(crate) requests: Vec<StoredRequest>,
    pub(crate) save: Option<String>,
    pub(crate) playing_out: bool,
    pub(crate) earlier: Vec<PastGame>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct StoredRequest {
    pub(crate) number: u32,
    pub(crate) by: Device,
    pub(crate) seat: Option<PersonId>,
    /// In seconds since 1970.
    pub(crate) since: u64,
    pub(crate) refused: bool,
}

impl TableFile {
    /// Whether this release knows its version.
    pub fn is_known(&self) -> bool {
        match &self.0 {
            Version::Current(table) => table.version == VERSION,
            Version::Before3(table) => matches!(table.version, 1 | 2),
        }
    }

    /// The name of the file of the game that is on the table.
    pub fn save(&self) -> Option<&str> {
        let (Version::Current(Current { save, .. }) | Version::Before3(Before3 { save, .. })) =
            &self.0;
        save.as_deref()
    }

    /// Whether a browser belongs at the table.
    pub(crate) fn knows(&self, device: Device) -> bool {
        match &self.0 {
            Version::Current(it) => {
                it.host == device || it.devices.iter().any(|&(_, at)| at == device)
            }
            Version::Before3(it) => it.knows(device),
        }
    }
}
