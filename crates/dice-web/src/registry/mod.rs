//! The tables that are in memory. The others wait on disk until somebody asks for them.

mod guesses;
mod shared_room;
mod shares;

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use guesses::Guesses;
pub(crate) use shared_room::SharedRoom;
use shares::Shares;

use crate::client::Client;
use crate::code::Code;
use crate::config::Config;
use crate::device::Device;
use crate::room::{Denial, Listing, NewRoom, Room};
use crate::table_files::LoadError;
use crate::threads::{blocking, lock};

pub(crate) struct Registry {
    pub(crate) config: Arc<Config>,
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
    #[error("The system gave no random numbers ({0}). Try again.")]
    NoRandomness(getrandom::Error),
    #[error(transparent)]
    Load(#[from] LoadError),
    #[error(transparent)]
    Denied(#[from] Denial),
}

impl Registry {
    pub(crate) fn new(config: Config) -> Self {
        // Taken at once, so that a server started later can't take this one's tables. If that fails,
        // the first table to be saved tries again, and reports it.
        drop(config.files.server_number());
        let (tables, loading, guesses) = Default::default();
        Self { config: Arc::new(config), tables, loading, guesses }
    }

    pub(crate) async fn open(
        self: &Arc<Self>,
        new: NewRoom,
        client: Client,
    ) -> Result<Code, RegistryError> {
        let registry = Arc::clone(self);
        blocking(move || {
            let mut shares = lock(&registry.loading);
            let code = registry.unused_code().map_err(RegistryError::NoRandomness)?;
            registry.must_have_space(&mut shares, code, client)?;
            registry.insert(code, Room::open(Arc::clone(&registry.config), code, new)?);
            shares.add(code, client);
            Ok(code)
        })
        .await
    }

    /// The table with this code. To an address that has guessed too often, right codes look like
    /// wrong ones, except for tables where the browser already belongs.
    pub(crate) async fn find(
        self: &Arc<Self>,
        code: Code,
        client: Client,
        device: Device,
    ) -> Result<Arc<SharedRoom>, RegistryError> {
        let registry = Arc::clone(self);
        let found = match self.in_memory(code) {
            Some(shared) => Ok(shared),
            None => blocking(move || registry.load(code, client)).await,
        };
        let belongs = match &found {
            Ok(shared) => shared.read(|room, _| room.knows(device)).await,
            Err(_) => false,
        };
        let is_right = !matches!(found, Err(RegistryError::Unknown(_)));
        if !belongs && !lock(&self.guesses).allow(client, code, is_right, &self.config.limits) {
            return Err(RegistryError::TooManyGuesses);
        }
        found.inspect(|shared| shared.visit())
    }

    /// Those of these tables where the browser belongs and the game isn't over.
    pub(crate) async fn list(&self, codes: &[Code], device: Device) -> Vec<Listing> {
        let mut listings = Vec::new();
        for &code in codes {
            let config = Arc::clone(&self.config);
            listings.extend(match self.in_memory(code) {
                Some(shared) => shared.read(|room, _| room.listing(device)).await,
                None => blocking(move || Listing::from_files(&config, code, device)).await,
            });
        }
        listings
    }

    fn in_memory(&self, code: Code) -> Option<Arc<SharedRoom>> {
        lock(&self.tables).get(&code).cloned()
    }

    fn load(&self, code: Code, client: Client) -> Result<Arc<SharedRoom>, RegistryError> {
        if !self.config.files.has(code) {
            return Err(RegistryError::Unknown(code));
        }
        let mut shares = lock(&self.loading);
        if let Some(loaded_meanwhile) = self.in_memory(code) {
            return Ok(loaded_meanwhile);
        }
        self.must_have_space(&mut shares, code, client)?;
        let room = Room::load(Arc::clone(&self.config), code)?;
        shares.add(code, client);
        Ok(self.insert(code, room))
    }

    fn insert(&self, code: Code, room: Room) -> Arc<SharedRoom> {
        let shared = SharedRoom::new(room);
        lock(&self.tables).insert(code, Arc::clone(&shared));
        shared
    }

    fn must_have_space(
        &self,
        shares: &mut Shares,
        code: Code,
        client: Client,
    ) -> Result<(), RegistryError> {
        let (tables, limits) = (lock(&self.tables), &self.config.limits);
        let held = shares.held(client, code, limits.share_window, |it| tables.contains_key(&it));
        // On a home network the guests are trusted.
        let has_share = self.config.public_url.is_some() && client != Client::Local;
        if has_share && held >= limits.tables_each {
            return Err(RegistryError::OverShare(limits.tables_each));
        }
        if tables.len() < limits.tables { Ok(()) } else { Err(RegistryError::Full(limits.tables)) }
    }

    fn unused_code(&self) -> Result<Code, getrandom::Error> {
        loop {
            let code = Code::random()?;
            if self.in_memory(code).is_none() && !self.config.files.has(code) {
                return Ok(code);
            }
        }
    }

    /// Clears old tables from disk once. Then, for as long as the server runs, lets saving catch up
    /// and drops idle tables from memory.
    pub(crate) async fn clean_up(self: Arc<Self>) {
        let (config, limits) = (Arc::clone(&self.config), self.config.limits);
        blocking(move || config.files.delete_old(limits.file_life)).await;
        loop {
            tokio::time::sleep(limits.idle.min(limits.idle_in_play) / 5).await;
            let unsaved: Vec<_> =
                lock(&self.tables).values().filter(|it| it.is_unsaved()).cloned().collect();
            for shared in unsaved {
                shared.update(Room::catch_up).await;
            }
            // Whoever else holds a table is a request or an open page. Dropping it here, under the
            // lock, frees its save file before anyone can load it again.
            let is_in_use = |shared: &Arc<SharedRoom>| Arc::strong_count(shared) > 1;
            lock(&self.tables).retain(|_, shared| is_in_use(shared) || !shared.is_idle(&limits));
        }
    }
}
