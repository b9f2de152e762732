//! The server as browsers meet it, over real sockets on loopback. These tests live inside the crate
//! so that they can shrink its limits and hurry its computer players.

mod absence;
mod client;
mod evening;
mod files;
mod house_rules;
mod limits;
mod picker;
mod playing;
mod proxy;
mod released;
mod restarts;
mod review;
mod safety;
mod seats;
mod secrets;
mod slips;
mod slow_expert;
mod switching;

use std::path::PathBuf;
use std::time::{Duration, Instant};
use std::{fs, thread};

use client::{Browser, Page};
use dice_core::{DiceSource, Face};
use dice_games::built_in as games;
use dice_store::Store;
use tempfile::TempDir;
use tokio::runtime::Runtime;

use crate::Builder;
use crate::table_files::TableFiles;

/// Only a failing test waits this long.
const TIMEOUT: Duration = Duration::from_secs(60);

/// Ann's, Bob's and Cat's hands. There are four fives.
const HANDS: &str = "2,3,5,5,6,1,1,4,5,6,2,2,3,4,5";

/// A running server with a folder of its own.
struct Site {
    runtime: Option<Runtime>,
    port: u16,
    folder: TempDir,
}

impl Site {
    fn new(adjust: impl FnOnce(&mut crate::config::Config)) -> Self {
        let mut site = Self { runtime: None, port: 0, folder: tempfile::tempdir().unwrap() };
        site.restart(adjust);
        site
    }

    fn standard() -> Self {
        Self::new(|_| {})
    }

    fn rolling(faces: &str) -> Self {
        Self::new(|config| config.rooms.dice = DiceSource::Rolls(Face::list(faces).unwrap()))
    }

    fn stop(&mut self) {
        self.runtime = None;
    }

    /// Starts again on another port: the old one may have gone to another test.
    fn restart(&mut self, adjust: impl FnOnce(&mut crate::config::Config)) {
        self.stop();
        let mut builder = games().into_iter().fold(Builder::new(self.store()), Builder::game);
        builder.config.rooms.computer_pause = Duration::ZERO;
        builder.config.rooms.dice = DiceSource::Seed(1);
        builder.config.limits.request_timeout = TIMEOUT;
        adjust(&mut builder.config);
        let server = builder.bind().unwrap();
        self.port = server.url().rsplit(':').next().unwrap().parse().unwrap();
        self.runtime = Some(server.start());
    }

    fn store(&self) -> Store {
        Store::new(self.folder.path())
    }

    /// The one file in a folder of the store.
    fn file_in(&self, folder: &str) -> PathBuf {
        let files = fs::read_dir(self.folder.path().join(folder)).unwrap();
        let [file] = files.collect::<Vec<_>>().try_into().unwrap();
        file.unwrap().path()
    }

    /// A browser that has opened the home page.
    fn browser(&self) -> Browser {
        Browser::new(self.port)
    }

    /// A table of Ann, who hosts it, and her friends, each in their own browser.
    fn lobby<const N: usize>(&self, game: &str) -> [Browser; N] {
        let mut browsers = [(); N].map(|()| self.browser());
        browsers[0].create(game, "name=Ann&with=friends");
        for (index, name) in (1..N).zip(["Bob", "Cat", "Dan"]) {
            browsers[index].table = browsers[0].table.clone();
            browsers[index].does(&format!("do=join&name={name}"));
        }
        browsers
    }

    fn game<const N: usize>(&self, game: &str) -> [Browser; N] {
        let browsers = self.lobby(game);
        browsers[0].does("do=start");
        browsers
    }

    /// The same browser at this server, or at its new port after a restart.
    fn resumed(&self, browser: Browser) -> Browser {
        Browser { port: self.port, ..browser }
    }

    /// Someone who opens the link of another's table.
    fn visitor(&self, of: &Browser) -> Browser {
        Browser { table: of.table.clone(), ..self.browser() }
    }
}

/// Waits for something that the server does in its own time.
fn eventually<T>(mut attempt: impl FnMut() -> Option<T>) -> T {
    let deadline = Instant::now() + TIMEOUT;
    loop {
        if let Some(found) = attempt() {
            return found;
        }
        assert!(Instant::now() < deadline, "it never happened");
        thread::sleep(Duration::from_millis(5));
    }
}
