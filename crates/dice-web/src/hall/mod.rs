//! The tables that are in memory. The others wait on disk until somebody asks for them.

mod guesses;
mod live;

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use guesses::Guesses;
pub(crate) use live::Live;

use crate::code::Code;
use crate::device::Device;
use crate::house::House;
use crate::room::{Booking, Denial, LoadError, Room, Shelf};

pub(crate) struct Hall {
    pub(crate) house: Arc<House>,
    tables: Mutex<HashMap<Code, Arc<Live>>>,
    /// Held while a table is made or loaded, so that none is there twice and the limit holds.
    /// Tables that are in memory already don't wait for it.
    door: Mutex<()>,
    guesses: Mutex<Guesses>,
}

/// Why there is no table to show.
#[derive(Debug, thiserror::Error)]
pub(crate) enum HallError {
    #[error("No table has the code {0}. Check it with your host.")]
    Unknown(Code),
    #[error("Too many wrong codes. Wait a minute, then try again.")]
    TooManyGuesses,
    #[error("All {0} tables are taken. Try again in a few minutes, when an idle one has closed.")]
    Full(usize),
    #[error("The system gave no random numbers ({0}). Try again.")]
    NoRandomness(getrandom::Error),
    #[error(transparent)]
    Load(#[from] LoadError),
    #[error(transparent)]
    Denied(#[from] Denial),
}

impl Hall {
    pub(crate) fn new(house: House) -> Self {
        let (tables, door, guesses) = Default::default();
        Self { house: Arc::new(house), tables, door, guesses }
    }

    pub(crate) async fn open(self: &Arc<Self>, booking: Booking) -> Result<Code, HallError> {
        let hall = Arc::clone(self);
        blocking(move || {
            let _door = lock(&hall.door);
            hall.must_have_space()?;
            let code = hall.unused_code().map_err(HallError::NoRandomness)?;
            hall.insert(code, Room::open(Arc::clone(&hall.house), code, booking)?);
            Ok(code)
        })
        .await
    }

    /// The table with this code. To an address that has guessed too often, right codes look like
    /// wrong ones, except for tables where the browser already belongs.
    pub(crate) async fn find(
        self: &Arc<Self>,
        code: Code,
        address: IpAddr,
        device: Device,
    ) -> Result<Arc<Live>, HallError> {
        let hall = Arc::clone(self);
        let found = match self.in_memory(code) {
            Some(live) => Ok(live),
            None => blocking(move || hall.load(code)).await,
        };
        let belongs = match &found {
            Ok(live) => live.read(|room, _| room.knows(device)).await,
            Err(_) => false,
        };
        let is_right = !matches!(found, Err(HallError::Unknown(_)));
        if !belongs && !lock(&self.guesses).allow(address, code, is_right, &self.house.limits) {
            return Err(HallError::TooManyGuesses);
        }
        found.inspect(|live| live.visit())
    }

    fn in_memory(&self, code: Code) -> Option<Arc<Live>> {
        lock(&self.tables).get(&code).cloned()
    }

    fn load(&self, code: Code) -> Result<Arc<Live>, HallError> {
        if !Shelf::of(&self.house.store).has(code) {
            return Err(HallError::Unknown(code));
        }
        let _door = lock(&self.door);
        if let Some(loaded_meanwhile) = self.in_memory(code) {
            return Ok(loaded_meanwhile);
        }
        self.must_have_space()?;
        Ok(self.insert(code, Room::load(Arc::clone(&self.house), code)?))
    }

    fn insert(&self, code: Code, room: Room) -> Arc<Live> {
        let live = Live::new(room);
        lock(&self.tables).insert(code, Arc::clone(&live));
        live
    }

    fn must_have_space(&self) -> Result<(), HallError> {
        let most = self.house.limits.tables;
        if lock(&self.tables).len() < most { Ok(()) } else { Err(HallError::Full(most)) }
    }

    fn unused_code(&self) -> Result<Code, getrandom::Error> {
        loop {
            let code = Code::random()?;
            if self.in_memory(code).is_none() && !Shelf::of(&self.house.store).has(code) {
                return Ok(code);
            }
        }
    }

    /// Clears old tables from disk once, and idle ones from memory for as long as the server runs.
    pub(crate) async fn keep_tidy(self: Arc<Self>) {
        let (house, limits) = (Arc::clone(&self.house), self.house.limits);
        blocking(move || Shelf::of(&house.store).clear_out(&house.store, limits.shelf_life)).await;
        loop {
            tokio::time::sleep(limits.idle / 10).await;
            // Whoever else holds a table is a request or an open page. Dropping it here, under the
            // lock, frees its save file before anyone can load it again.
            let is_in_use = |live: &Arc<Live>| Arc::strong_count(live) > 1;
            lock(&self.tables).retain(|_, live| is_in_use(live) || live.idle_for() < limits.idle);
        }
    }
}

/// None of these locks guards anything that a panic could leave half done.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Runs work that waits for the disk or thinks for long, away from the threads that serve pages.
async fn blocking<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> T {
    match tokio::task::spawn_blocking(work).await.map_err(|error| error.try_into_panic()) {
        Ok(result) => result,
        Err(Ok(panic)) => std::panic::resume_unwind(panic),
        // The server is stopping, and is about to drop the caller too.
        Err(Err(_)) => std::future::pending().await,
    }
}
