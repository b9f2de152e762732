//! Setting the server up, and running it.

use std::io;
use std::net::{Ipv4Addr, TcpStream};
use std::sync::Arc;
use std::time::Duration;

use dice_core::{DiceSource, Rulebook};
use dice_rooms::{OfferedGame, Rooms, qr_code};
use dice_store::Store;
use tokio::net::{TcpListener, TcpSocket};
use tokio::runtime::{self, Runtime};

use crate::config::Config;
use crate::http::Router;
use crate::public_url::PublicUrl;
use crate::shell::ServerShell;
use crate::table_files::TableFiles;
use crate::threads::blocking;
use crate::{address, connections};

/// A server in the making. The [crate's example](crate) shows one at work.
#[derive(Debug)]
#[must_use]
pub struct Builder {
    pub(crate) config: Config,
    port: u16,
}

/// A server that has its port, and answers once it is [run](Self::run).
#[derive(Debug)]
pub struct Server {
    shell: ServerShell,
    listener: TcpListener,
    runtime: Runtime,
    config: Config,
    port: u16,
}

/// Why a server can't start.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum BindError {
    /// Another program listens on this port.
    #[error("Port {0} is in use. Stop the program that has it, or choose another port.")]
    PortInUse(u16),
    /// The system keeps this port for privileged programs.
    #[error("Port {0} is reserved by the system. Choose another, from 1024 up.")]
    PortReserved(u16),
    /// The system gave no socket or no threads.
    #[error("The server can't start: {0}.")]
    System(io::Error),
}

impl Builder {
    /// A server for this computer alone, with no games yet, that saves in `store`.
    pub fn new(store: Store) -> Self {
        Self { config: Config::new(store), port: 0 }
    }

    /// Offers a game.
    pub fn game(mut self, rulebook: Rulebook) -> Self {
        self.config.rooms.games.push(OfferedGame { rulebook, fault: None });
        self
    }

    /// Lists a game whose house rules can't be used, with the reason. No new game of it can start,
    /// but those under way go on, under the rules that they began with.
    pub fn broken_game(mut self, standard: Rulebook, reason: impl Into<String>) -> Self {
        self.config
            .rooms
            .games
            .push(OfferedGame { rulebook: standard, fault: Some(reason.into()) });
        self
    }

    /// Sets the port. With 0, the default, the system picks a free one.
    pub fn port(self, port: u16) -> Self {
        Self { port, ..self }
    }

    /// Sets whether other devices may connect. Nothing is encrypted, so this is for a network whose
    /// users are trusted.
    pub fn lan(mut self, lan: bool) -> Self {
        self.config.is_on_lan = lan;
        self
    }

    /// Sets the address at which a proxy, a tunnel or a name on the network offers the server.
    /// Requests for it are answered and invitations carry it. A proxy on this computer is believed
    /// about whom it speaks for, and each visitor gets only a share of the tables.
    pub fn public_url(mut self, url: PublicUrl) -> Self {
        self.config.public_url = Some(url);
        self
    }

    /// Sets where dice come from. A seed is that of the first game, and grows by one for each game
    /// after it, lest a rematch deal the same hands. Given rolls start afresh in each game.
    pub fn dice(mut self, dice: DiceSource) -> Self {
        self.config.rooms.dice = dice;
        self
    }

    /// Takes the port, and raises the process's limit on open files to what a full server needs.
    ///
    /// # Errors
    /// If the port can't be had.
    pub fn bind(self) -> Result<Server, BindError> {
        let Self { mut config, port } = self;
        config.limits.fit_open_files(&mut config.rooms.limits);
        config.rooms.is_public = config.public_url.is_some();
        // Without https, a name for a server with `lan` is one on the home network.
        let is_far = |url: &PublicUrl| url.is_https || !config.is_on_lan;
        config.rooms.has_long_codes = config.public_url.as_ref().is_some_and(is_far);
        let runtime = runtime::Builder::new_multi_thread()
            .enable_all()
            // Each table may have a thread for each kind of work, and other pages must still find one.
            .max_blocking_threads(3 * config.rooms.limits.tables + 16)
            .build()
            .map_err(BindError::System)?;
        let ip = if config.is_on_lan { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST };
        let listener = runtime.block_on(async { listen(ip, port) });
        let listener = listener.map_err(|error| match error.kind() {
            io::ErrorKind::AddrInUse => BindError::PortInUse(port),
            io::ErrorKind::PermissionDenied => BindError::PortReserved(port),
            _ => BindError::System(error),
        })?;
        let port = listener.local_addr().map_err(BindError::System)?.port();
        if config.is_on_lan {
            config.lan_urls = address::on_lan().map(|ip| format!("http://{ip}:{port}")).collect();
        }
        let shell =
            ServerShell::new(&config).map_err(|it| BindError::System(io::Error::other(it)))?;
        Ok(Server { shell, listener, runtime, config, port })
    }
}

fn listen(ip: Ipv4Addr, port: u16) -> io::Result<TcpListener> {
    // Windows and macOS let one program listen on loopback and another on every address, at one
    // port. Whichever came first answers on loopback.
    let on_loopback = (Ipv4Addr::LOCALHOST, port).into();
    if port != 0 && TcpStream::connect_timeout(&on_loopback, Duration::from_millis(100)).is_ok() {
        return Err(io::ErrorKind::AddrInUse.into());
    }
    let socket = TcpSocket::new_v4()?;
    // A restart must not wait for old connections to time out. Windows never does, and there the
    // option would let two servers share the port.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind((ip, port).into())?;
    // After a restart every page reconnects at once.
    socket.listen(1024)
}

impl Server {
    /// The address of the home page for a browser on this computer.
    pub fn url(&self) -> String {
        format!("http://{}:{}", Ipv4Addr::LOCALHOST, self.port)
    }

    /// The addresses for other devices, the likeliest first. Empty without
    /// [`lan`](Builder::lan), or if this computer is on no network.
    pub fn lan_urls(&self) -> &[String] {
        &self.config.lan_urls
    }

    /// The [public address](Builder::public_url), or else the first of the
    /// [`lan_urls`](Self::lan_urls), as a QR code with its margin: rows of squares, `true` for dark.
    pub fn qr_code(&self) -> Option<Vec<Vec<bool>>> {
        let public = self.config.public_url.as_ref().map(PublicUrl::to_string);
        qr_code(public.as_ref().or(self.lan_urls().first())?)
    }

    /// What may keep browsers from reaching the server as it is set up, in a sentence each.
    pub fn warnings(&self) -> Vec<String> {
        let Config { public_url, is_on_lan, .. } = &self.config;
        let mut warnings = Vec::new();
        let port = public_url.as_ref().map_or(self.port, |url| url.port);
        if address::is_refused_by_browsers(port) {
            warnings.push(format!(
                "Browsers refuse port {port}, which other kinds of program use. Choose another."
            ));
        }
        if let Some(url) = public_url.as_ref().filter(|url| !url.is_https && port == self.port)
            && !is_on_lan
        {
            warnings.push(format!("Other devices reach {url} only with --lan, or by a proxy."));
        }
        warnings
    }

    /// Serves until the process ends. Every move is saved as it is made, so that loses nothing.
    pub fn run(self) -> ! {
        let _runtime = self.start();
        loop {
            std::thread::park();
        }
    }

    /// Serves for as long as the runtime is kept.
    pub(crate) fn start(self) -> Runtime {
        let Self { shell, listener, runtime, config, .. } = self;
        let files = TableFiles::new(config.store.clone(), config.limits.folder_size);
        let (shell, files) = (Arc::new(shell), Arc::new(files));
        // Taken at once, so that a server started later can't take this one's tables. If that fails,
        // the first table to be saved tries again, and reports it.
        drop(files.server_number());
        let rooms = Rooms::new(config.rooms.clone(), shell.clone(), files.clone());
        let (limits, router) = (config.limits, Arc::new(Router::new(config, rooms, shell)));
        runtime.spawn(clean_up(Arc::clone(&router), files));
        runtime.spawn(connections::accept(listener, router, limits));
        runtime
    }
}

/// Clears old tables from disk once. Then, for as long as the server runs, tidies its memory.
async fn clean_up(router: Arc<Router>, files: Arc<TableFiles>) {
    let (file_life, limits) = (router.config.limits.file_life, router.config.rooms.limits);
    let space = Arc::clone(&files.space);
    blocking(move || files.delete_old(file_life)).await;
    for round in 0_u64.. {
        tokio::time::sleep(limits.idle.min(limits.idle_in_play) / 5).await;
        let (rooms, space) = (Arc::clone(&router.rooms), Arc::clone(&space));
        blocking(move || {
            rooms.tidy();
            if round.is_multiple_of(15) {
                space.look_for_room();
            }
        })
        .await;
        router.shell.live.tidy();
    }
}
