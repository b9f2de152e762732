//! Accepting connections. This stands in for `axum::serve`, which bounds neither their number nor
//! the time that a client may take.

use std::collections::HashMap;
use std::net::IpAddr;
use std::pin::pin;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use axum::Router;
use hyper::Request;
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::io::{self, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::Semaphore;
use tokio::time::{sleep, timeout};

use crate::http;
use crate::limits::Limits;

/// How long a client is waited for once it has been refused.
const REFUSAL_TIMEOUT: Duration = Duration::from_secs(1);

/// The two ends of the connection that a request came by.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Endpoints {
    pub(crate) client: IpAddr,
    pub(crate) server: IpAddr,
}

pub(crate) async fn accept(listener: TcpListener, router: Router, limits: Limits) {
    let counts = Arc::new(ConnectionCounts::default());
    let (busy, refusals) = (http::busy_router(), Arc::new(Semaphore::new(Limits::REFUSALS)));
    let hurried =
        Limits { request_timeout: REFUSAL_TIMEOUT, connection_life: REFUSAL_TIMEOUT, ..limits };
    loop {
        let Ok((stream, client)) = listener.accept().await else {
            // The system is short of something; asking again at once would only spin.
            sleep(Duration::from_millis(50)).await;
            continue;
        };
        if let Some(ticket) = counts.admit(client.ip(), &limits) {
            tokio::spawn(serve(stream, router.clone(), limits, ticket));
        } else if let Ok(ticket) = Arc::clone(&refusals).try_acquire_owned() {
            tokio::spawn(serve(stream, busy.clone(), hurried, ticket));
        }
    }
}

/// Answers one connection's requests, holding `_ticket` for as long as it is open.
async fn serve(mut stream: TcpStream, router: Router, limits: Limits, _ticket: impl Send) {
    let (Ok(client), Ok(server)) = (stream.peer_addr(), stream.local_addr()) else { return };
    let ends = Endpoints { client: client.ip(), server: server.ip() };
    // Otherwise an update could wait 40 ms for the acknowledgement of the one before.
    drop(stream.set_nodelay(true));
    let router = TowerToHyperService::new(router);
    let service = service_fn(move |mut request: Request<Incoming>| {
        request.extensions_mut().insert(ends);
        router.call(request)
    });
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(limits.request_timeout)
        .max_buf_size(limits.head)
        .serve_connection(TokioIo::new(&mut stream), service);
    {
        let mut connection = pin!(connection);
        if timeout(limits.connection_life, connection.as_mut()).await.is_err() {
            connection.as_mut().graceful_shutdown();
            drop(timeout(limits.request_timeout, connection).await);
        }
    }
    drop(timeout(REFUSAL_TIMEOUT, drain(&mut stream)).await);
}

/// Hangs up, and discards what the client still sends. To close with that unread would reset the
/// connection, and the client might never see why its request was refused.
async fn drain(stream: &mut TcpStream) -> io::Result<u64> {
    stream.shutdown().await?;
    io::copy(stream, &mut io::sink()).await
}

/// How many connections each address has open.
#[derive(Default)]
struct ConnectionCounts(Mutex<HashMap<IpAddr, usize>>);

/// One connection's place in the counts.
struct Ticket(Arc<ConnectionCounts>, IpAddr);

impl ConnectionCounts {
    fn open(&self) -> MutexGuard<'_, HashMap<IpAddr, usize>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn admit(self: &Arc<Self>, client: IpAddr, limits: &Limits) -> Option<Ticket> {
        let mut open = self.open();
        let has_share = open.get(&client).is_some_and(|&own| own >= limits.connections_each);
        if open.values().sum::<usize>() >= limits.connections || has_share && !client.is_loopback()
        {
            return None;
        }
        *open.entry(client).or_default() += 1;
        Some(Ticket(Arc::clone(self), client))
    }
}

impl Drop for Ticket {
    fn drop(&mut self) {
        let mut open = self.0.open();
        if let Some(own @ 2..) = open.remove(&self.1) {
            open.insert(self.1, own - 1);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_device_cannot_take_every_connection() {
        let limits = Limits { connections_each: 2, ..Limits::STANDARD };
        let counts = Arc::new(ConnectionCounts::default());
        let admit = |last: u8| counts.admit([192, 0, 2, last].into(), &limits);
        let (first, _second) = (admit(1).unwrap(), admit(1).unwrap());
        assert!(admit(1).is_none());
        assert!(admit(2).is_some());
        drop(first);
        assert!(admit(1).is_some());
    }
}
