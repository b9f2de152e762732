//! The small files of JSON beside the games: the terminal's evening, and the drills of practice.

use std::fs;
use std::path::{Path, PathBuf};

use dice_coach::Drills;
use dice_core::Rulebook;
use dice_session::{Evening, StoredEvening};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use crate::error::{Fault, StoreError, at};
use crate::{Store, replace_private};

const VERSION: u64 = 1;

/// A larger crowd is no evening among friends, and would only slow every start.
const MOST_PEOPLE: u32 = 1000;

impl Store {
    /// The evening that was last kept, with one of `games` as its next.
    ///
    /// # Errors
    /// If the file is there, and can't be read. A damaged one is set aside.
    pub fn evening(&self, games: &[Rulebook]) -> Result<Option<Evening>, StoreError> {
        let stored: Option<StoredEvening> = self.read_note("evening")?;
        Ok(stored.and_then(|stored| stored.restore(games)).map(|restored| restored.evening))
    }

    /// Keeps an evening in place of the last.
    ///
    /// # Errors
    /// If there are too many people, or the file can't be written or is a newer release's. It is
    /// then left as it is.
    pub fn keep_evening(&self, evening: &Evening) -> Result<(), StoreError> {
        if evening.people().count() > MOST_PEOPLE as usize {
            return at(&self.note_path("evening"), || Err(Fault::Crowded(MOST_PEOPLE)));
        }
        self.keep_note("evening", &evening.store(&[]))
    }

    /// Which mistakes have been practised.
    ///
    /// # Errors
    /// As [`evening`](Self::evening).
    pub fn drills(&self) -> Result<Drills, StoreError> {
        Ok(self.read_note("practice")?.unwrap_or_default())
    }

    /// Keeps the drills in place of the last.
    ///
    /// # Errors
    /// If the file can't be written, or is a newer release's.
    pub fn keep_drills(&self, drills: &Drills) -> Result<(), StoreError> {
        self.keep_note("practice", drills)
    }

    fn note_path(&self, name: &str) -> PathBuf {
        self.folder().join(name).with_extension("json")
    }

    /// `NAME.json` holds its version, and its content under its own name.
    fn read_note<T: DeserializeOwned>(&self, name: &str) -> Result<Option<T>, StoreError> {
        let path = self.note_path(name);
        at(&path, || {
            let Some(mut file) = read(&path)? else { return Ok(None) };
            let content = file.get_mut(name).map(Value::take);
            serde_json::from_value(content.into()).map(Some).or_else(|_| {
                fs::rename(&path, path.with_extension("damaged"))?;
                Err(Fault::SetAside)
            })
        })
    }

    fn keep_note(&self, name: &str, content: &impl Serialize) -> Result<(), StoreError> {
        let path = self.note_path(name);
        at(&path, || {
            read(&path)?;
            let text = format!("{:#}", json!({"version": VERSION, name: content}));
            Ok(replace_private(&path, text.as_bytes())?)
        })
    }
}

/// What a file holds, which is null if that is no JSON.
fn read(path: &Path) -> Result<Option<Value>, Fault> {
    if !path.is_file() {
        return Ok(None);
    }
    let file: Value = serde_json::from_slice(&fs::read(path)?).unwrap_or_default();
    if file["version"].as_u64() > Some(VERSION) { Err(Fault::Newer) } else { Ok(Some(file)) }
}
