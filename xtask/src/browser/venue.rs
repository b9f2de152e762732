//! Where the site is played from: a static host of our own, the disk, or the browser's own copy.

use std::collections::BTreeSet;
use std::io::{BufRead, BufReader, Write};
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::sync::{Arc, Mutex, MutexGuard, Weak};
use std::thread;

use anyhow::{Context, Result};

use crate::site::{self, Files};

/// Hosts such as GitHub Pages put a site below their root.
const FOLDER: &str = "/someone/dice/";

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Venue {
    Hosted,
    Disk,
    /// Hosted for one visit, after which the host is gone and the browser is started again.
    Offline,
}

/// The site, and a host on loopback that knows nothing of it but its files.
pub(super) struct Site {
    pub(super) venue: Venue,
    port: u16,
    host: Arc<Mutex<Host>>,
}

#[derive(Default)]
pub(super) struct Host {
    pub(super) files: Files,
    /// Every path that was asked for, less the folder if it is in that.
    pub(super) asked: BTreeSet<String>,
    /// Whether it drops every connection unanswered.
    pub(super) is_gone: bool,
}

impl Site {
    pub(super) fn open(venue: Venue, files: &Files) -> Result<Self> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?;
        let port = listener.local_addr()?.port();
        let host = Arc::new(Mutex::new(Host { files: files.clone(), ..Host::default() }));
        let served = Arc::downgrade(&host);
        thread::spawn(move || {
            for stream in listener.incoming().flatten().take_while(|_| served.strong_count() > 0) {
                let host = served.clone();
                thread::spawn(move || answer(&stream, &host));
            }
        });
        Ok(Self { venue, port, host })
    }

    pub(super) fn host(&self) -> MutexGuard<'_, Host> {
        self.host.lock().expect("nothing panics with the host locked")
    }

    /// The site's address, with options of `dice serve` as its query.
    pub(super) fn url(&self, options: &[&str]) -> String {
        let field = |pair: &[&str]| pair.join("=").trim_start_matches("--").to_owned();
        let query = Vec::from_iter(options.chunks(2).map(field)).join("&");
        match self.venue {
            Venue::Disk => format!("file://{}/index.html?{query}", site::folder().display()),
            _ => format!("http://127.0.0.1:{}{FOLDER}?{query}", self.port),
        }
    }
}

impl Drop for Site {
    fn drop(&mut self) {
        // One more connection lets the listener see that nobody needs it.
        self.host = Arc::default();
        drop(TcpStream::connect((Ipv4Addr::LOCALHOST, self.port)));
    }
}

fn answer(mut stream: &TcpStream, host: &Weak<Mutex<Host>>) -> Result<()> {
    let lines = BufReader::new(stream).lines().map_while(Result::ok);
    let head: Vec<_> = lines.take_while(|line| !line.is_empty()).collect();
    let path = head.first().and_then(|line| line.split([' ', '?']).nth(1)).context("no path")?;
    let name =
        if path == FOLDER { "index.html" } else { path.strip_prefix(FOLDER).unwrap_or(path) };
    let file = {
        let host = host.upgrade().context("the scenario is over")?;
        let mut host = host.lock().ok().filter(|host| !host.is_gone).context("the host is gone")?;
        host.asked.insert(name.to_owned());
        host.files.get(name).cloned()
    };
    let kind = match name.rsplit('.').next() {
        Some("html") => "text/html",
        Some("js") => "text/javascript",
        Some("css") => "text/css",
        Some("svg") => "image/svg+xml",
        _ => "application/octet-stream",
    };
    let (status, body) = file.map_or(("404 Not Found", Vec::new()), |body| ("200 OK", body));
    // With `no-store`, only the service worker can keep the site.
    write!(
        stream,
        "HTTP/1.1 {status}\r\ncontent-type: {kind}\r\ncontent-length: {}\r\n\
         cache-control: no-store\r\nconnection: close\r\n\r\n",
        body.len()
    )?;
    Ok(stream.write_all(&body)?)
}
