//! The tables that are in memory. The others wait in storage until somebody asks for them.

mod chore;
mod guesses;
mod shared_room;
mod shares;

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

pub use chore::Chore;
use guesses::Guesses;
pub(crate) use shared_room::SharedRoom;
use shares::Shares;

use crate::device::Device;
use crate::house::{House, lock};
use crate::room::{Denial, Listing, NewRoom, Room};
use crate::{Client, Code, LoadError};

#[derive(Debug)]
pub(crate) struct Registry {
    pub(crate) house: Arc<House>,
    tables: Mutex<HashMap<Code, Arc<SharedRoom>>>,
    /// Held while a table is made or loaded, so that none is there twice and the limits hold.
    /// Tables that are in memory already don't wait for it.
    loading: Mutex<Shares>,
    guesses: Mutex<Guesses>,
}

/// Why there is no table to show.
#[derive(Debug, thiserror::Error)]
pub(crate) enum RegistryError {
    #[error("No table has the code {0}. Check it with your host.")]
    Unknown(Code),
    #[error("Too many wrong codes. Wait a minute, then try again.")]
    TooManyGuesses,
    #[error("All {0} tables are taken. Try again in a few minutes, when an idle one has closed.")]
    Full(usize),
    #[error("Your address has {0} tables open, which is its share. Try again in ten minutes.")]
    OverShare(usize),
    #[error(transparent)]
    Load(#[from] LoadError),
    #[error(transparent)]
    Denied(#[from] Denial),
}

impl Registry {
    pub(crate) fn new(house: House) -> Self {
        let (tables, loading, guesses) = Default::default();
        Self { house: Arc::new(house), tables, loading, guesses }
    }

    pub(crate) fn open(&self, new: NewRoom, client: Client) -> Result<Code, RegistryError> {
        self.open_with(client, |house, code| Room::open(house, code, new))
    }

    pub(crate) fn open_with(
        &self,
        client: Client,
        make: impl FnOnce(Arc<House>, Code) -> Result<Room, Denial>,
    ) -> Result<Code, RegistryError> {
        if !self.house.storage.has_space() {
            return Err(Denial::NoSpace.into());
        }
        let mut shares = lock(&self.loading);
        let code = self.unused_code();
        self.must_have_space(&mut shares, code, client)?;
        self.insert(code, make(Arc::clone(&self.house), code)?);
        shares.add(code, client, self.house.now());
        Ok(code)
    }

    /// The table with this code. After too many guesses, right short codes look like wrong
    /// ones, except for tables where the browser already belongs.
    pub(crate) fn find(
        &self,
        code: Code,
        client: Client,
        device: Device,
    ) -> Result<Arc<SharedRoom>, RegistryError> {
        let found = self.in_memory(code).map_or_else(|| self.load(code, client), Ok);
        let belongs =
            found.as_ref().is_ok_and(|shared| shared.consult(|room, _| room.greet(device)));
        let is_right = !matches!(found, Err(RegistryError::Unknown(_)));
        let (limits, now) = (&self.house.config.limits, self.house.now());
        if !belongs
            && code.is_short()
            && !lock(&self.guesses).allow(client, code, is_right, limits, now)
        {
            return Err(RegistryError::TooManyGuesses);
        }
        found.inspect(|shared| shared.visit())
    }

    /// Those of these tables where the browser belongs.
    pub(crate) fn list(&self, codes: &[Code], device: Device) -> Vec<Listing> {
        let listing = |&code: &Code| {
            let shared = self.in_memory(code);
            match shared.as_ref().and_then(|shared| shared.glance()) {
                Some(room) => room.listing(device),
                None => Listing::from_files(&self.house, code, device),
            }
        };
        codes.iter().filter_map(listing).collect()
    }

    pub(crate) fn in_memory(&self, code: Code) -> Option<Arc<SharedRoom>> {
        lock(&self.tables).get(&code).cloned()
    }

    fn load(&self, code: Code, client: Client) -> Result<Arc<SharedRoom>, RegistryError> {
        if !self.house.storage.has_table(code) {
            return Err(RegistryError::Unknown(code));
        }
        let mut shares = lock(&self.loading);
        if let Some(loaded_meanwhile) = self.in_memory(code) {
            return Ok(loaded_meanwhile);
        }
        self.must_have_space(&mut shares, code, client)?;
        let room = Room::load(Arc::clone(&self.house), code)?;
        shares.add(code, client, self.house.now());
        Ok(self.insert(code, room))
    }

    fn insert(&self, code: Code, room: Room) -> Arc<SharedRoom> {
        let shared = SharedRoom::new(Arc::clone(&self.house), room);
        lock(&self.tables).insert(code, Arc::clone(&shared));
        shared.update(|_| {});
        shared
    }

    fn must_have_space(
        &self,
        shares: &mut Shares,
        code: Code,
        client: Client,
    ) -> Result<(), RegistryError> {
        let (tables, limits) = (lock(&self.tables), &self.house.config.limits);
        let counts =
            |it, since| self.house.since(since) < limits.share_window || tables.contains_key(&it);
        // One counts for a while at least, or tables could be opened as fast as they are left.
        let held = shares.held(client, code, counts);
        // On a home network the guests are trusted.
        let has_share = self.house.config.is_public && client != Client::Local;
        if has_share && held >= limits.tables_each {
            return Err(RegistryError::OverShare(limits.tables_each));
        }
        if tables.len() < limits.tables { Ok(()) } else { Err(RegistryError::Full(limits.tables)) }
    }

    fn unused_code(&self) -> Code {
        loop {
            let code = Code::new(self.house.random(), self.house.config.has_long_codes);
            if self.in_memory(code).is_none() && !self.house.storage.has_table(code) {
                return code;
            }
        }
    }

    /// Lets saving catch up, and drops idle tables from memory.
    pub(crate) fn tidy(&self) {
        let is_unsaved = |it: &&Arc<SharedRoom>| it.glance().is_some_and(|room| !room.is_saved());
        let unsaved: Vec<_> = lock(&self.tables).values().filter(is_unsaved).cloned().collect();
        unsaved.into_iter().for_each(|shared| shared.update(Room::catch_up));
        // Whoever else holds a table is answering a request. Dropping it here, under the lock, frees
        // its save file before anyone can load it again.
        lock(&self.tables).retain(|_, shared| Arc::strong_count(shared) > 1 || !shared.is_idle());
    }

    pub(crate) fn release(&self, code: Code) {
        lock(&self.tables).remove(&code);
    }
}
