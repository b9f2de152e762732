//! The terminal's evening, kept from one run to the next.

use std::fs;
use std::io::Write;
use std::path::PathBuf;

use dice_core::Rulebook;
use dice_session::{Evening, StoredEvening};
use serde::{Deserialize, Serialize};

use crate::error::{Fault, StoreError, at};
use crate::{Store, platform};

const VERSION: u32 = 1;

/// A larger crowd is no evening among friends, and would only slow every start.
const MOST_PEOPLE: usize = 1000;

#[derive(Serialize, Deserialize)]
struct EveningFile<T> {
    version: u32,
    evening: T,
}

impl Store {
    /// The evening that was last kept, with one of `games` as its next, if it can be read.
    pub fn evening(&self, games: &[Rulebook]) -> Option<Evening> {
        let stored = self.read_evening::<StoredEvening>().filter(|it| it.version == VERSION)?;
        stored.evening.restore(games).map(|restored| restored.evening)
    }

    /// Keeps an evening in place of the last.
    ///
    /// # Errors
    /// If the file can't be written, or is a newer release's. It is then left as it is.
    pub fn keep_evening(&self, evening: &Evening) -> Result<(), StoreError> {
        if evening.people().count() > MOST_PEOPLE {
            return Ok(());
        }
        let path = self.evening_file();
        at(&path, || {
            if self.read_evening::<serde::de::IgnoredAny>().is_some_and(|it| it.version > VERSION) {
                return Err(Fault::Newer);
            }
            let file = EveningFile { version: VERSION, evening: evening.store(&[]) };
            let text = serde_json::to_vec_pretty(&file).map_err(std::io::Error::from)?;
            platform::create_private_folder(self.folder())?;
            let draft = path.with_extension(format!("{}.part", std::process::id()));
            let opened = platform::private_file().write(true).create(true).open(&draft);
            let written = opened.and_then(|mut file| file.write_all(&text));
            let renamed = written.and_then(|()| fs::rename(&draft, &path));
            Ok(renamed.inspect_err(|_| drop(fs::remove_file(&draft)))?)
        })
    }

    fn read_evening<T: serde::de::DeserializeOwned>(&self) -> Option<EveningFile<T>> {
        let path = Some(self.evening_file()).filter(|path| path.is_file())?;
        serde_json::from_slice(&fs::read(path).ok()?).ok()
    }

    fn evening_file(&self) -> PathBuf {
        self.folder().join("evening.json")
    }
}
