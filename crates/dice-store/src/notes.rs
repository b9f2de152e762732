//! The small files of JSON beside the games: the terminal's evening, and the drills of practice.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use dice_coach::Drills;
use dice_core::Rulebook;
use dice_session::{Evening, StoredEvening};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use crate::error::{Fault, StoreError, at};
use crate::{Store, platform};

const VERSION: u64 = 1;

/// A larger crowd is no evening among friends, and would only slow every start.
const MOST_PEOPLE: usize = 1000;

impl Store {
    /// The evening that was last kept, with one of `games` as its next, if it can be read.
    pub fn evening(&self, games: &[Rulebook]) -> Option<Evening> {
        let stored: StoredEvening = self.read_note("evening").ok()??;
        stored.restore(games).map(|restored| restored.evening)
    }

    /// Keeps an evening in place of the last.
    ///
    /// # Errors
    /// If the file can't be written, or is a newer release's. It is then left as it is.
    pub fn keep_evening(&self, evening: &Evening) -> Result<(), StoreError> {
        if evening.people().count() > MOST_PEOPLE {
            return Ok(());
        }
        self.keep_note("evening", &evening.store(&[]))
    }

    /// Which mistakes have been practised.
    ///
    /// # Errors
    /// If the file is there, and can't be read.
    pub fn drills(&self) -> Result<Drills, StoreError> {
        Ok(self.read_note("practice")?.unwrap_or_default())
    }

    /// Keeps the drills in place of the last.
    ///
    /// # Errors
    /// As [`keep_evening`](Self::keep_evening).
    pub fn keep_drills(&self, drills: &Drills) -> Result<(), StoreError> {
        self.keep_note("practice", drills)
    }

    /// `NAME.json` holds its version, and its content under its own name.
    fn read_note<T: DeserializeOwned>(&self, name: &str) -> Result<Option<T>, StoreError> {
        let path = self.folder().join(name).with_extension("json");
        at(&path, || {
            let content = |mut file: Value| {
                serde_json::from_value(file.get_mut(name).map(Value::take).into())
            };
            Ok(read(&path)?.map(content).transpose().map_err(io::Error::from)?)
        })
    }

    fn keep_note(&self, name: &str, content: &impl Serialize) -> Result<(), StoreError> {
        let path = self.folder().join(name).with_extension("json");
        at(&path, || {
            if let Err(Fault::Newer) = read(&path) {
                return Err(Fault::Newer);
            }
            let text = format!("{:#}", json!({"version": VERSION, name: content}));
            platform::create_private_folder(self.folder())?;
            let draft = path.with_extension(format!("{}.part", std::process::id()));
            let opened = platform::private_file().write(true).create(true).open(&draft);
            let written = opened.and_then(|mut file| file.write_all(text.as_bytes()));
            let renamed = written.and_then(|()| fs::rename(&draft, &path));
            Ok(renamed.inspect_err(|_| drop(fs::remove_file(&draft)))?)
        })
    }
}

fn read(path: &Path) -> Result<Option<Value>, Fault> {
    if !path.is_file() {
        return Ok(None);
    }
    let file: Value = serde_json::from_slice(&fs::read(path)?).map_err(io::Error::from)?;
    if file["version"].as_u64() > Some(VERSION) { Err(Fault::Newer) } else { Ok(Some(file)) }
}
