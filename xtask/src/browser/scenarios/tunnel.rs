//! A stand-in for the tunnels that pass on everything but an event stream.

use std::io::{self, Read, Write};
use std::net::{Ipv4Addr, Shutdown, TcpListener, TcpStream};
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;

/// Opens one to the server at `port`, and gives its own port. It lasts as long as this program.
pub(super) fn open(port: u16) -> io::Result<u16> {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?;
    let own_port = listener.local_addr()?.port();
    thread::spawn(move || {
        for browser in listener.incoming().flatten() {
            thread::spawn(move || {
                relay(&browser, &TcpStream::connect((Ipv4Addr::LOCALHOST, port))?)
            });
        }
    });
    Ok(own_port)
}

fn relay(browser: &TcpStream, server: &TcpStream) -> io::Result<()> {
    let is_stream = AtomicBool::new(false);
    thread::scope(|scope| {
        scope.spawn(|| pass(server, browser, |_| !is_stream.load(Ordering::SeqCst)));
        pass(browser, server, |request| {
            is_stream
                .fetch_or(String::from_utf8_lossy(request).contains("/events"), Ordering::SeqCst);
            true
        })
    })
}

/// Copies the pieces that `may_pass`, until either side hangs up.
fn pass(
    mut from: &TcpStream,
    mut to: &TcpStream,
    may_pass: impl Fn(&[u8]) -> bool,
) -> io::Result<()> {
    let mut buffer = [0; 8192];
    while let Ok(length @ 1..) = from.read(&mut buffer) {
        if may_pass(&buffer[..length]) && to.write_all(&buffer[..length]).is_err() {
            break;
        }
    }
    to.shutdown(Shutdown::Both)
}
