//! Accepting connections, and bounding their number and the time that a client may take.

use std::convert::Infallible;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use dice_rooms::Client;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::io::{self, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::Semaphore;
use tokio::time::{sleep, timeout};

use crate::client::ConnectionCounts;
use crate::http::{Endpoints, Router};
use crate::limits::Limits;

/// How long a client is waited for once it has been refused.
const REFUSAL_TIMEOUT: Duration = Duration::from_secs(1);

pub(crate) async fn accept(listener: TcpListener, router: Arc<Router>, limits: Limits) {
    let counts = Arc::new(ConnectionCounts::default());
    let [places, refusals] =
        [limits.connections, Limits::REFUSALS].map(|most| Arc::new(Semaphore::new(most)));
    let hurried =
        Limits { request_timeout: REFUSAL_TIMEOUT, connection_life: REFUSAL_TIMEOUT, ..limits };
    loop {
        let Ok((stream, client)) = listener.accept().await else {
            // The system is short of something; asking again at once would only spin.
            sleep(Duration::from_millis(50)).await;
            continue;
        };
        let share = counts.admit(Client::connected(client.ip()), limits.connections_each);
        if let Some(tickets) = share.zip(Arc::clone(&places).try_acquire_owned().ok()) {
            tokio::spawn(serve(stream, Arc::clone(&router), true, limits, tickets));
        } else if let Ok(ticket) = Arc::clone(&refusals).try_acquire_owned() {
            tokio::spawn(serve(stream, Arc::clone(&router), false, hurried, ticket));
        }
    }
}

/// Answers one connection's requests, holding `_ticket` for as long as it is open. Unless it
/// `is_admitted`, it says that the server is busy.
async fn serve(
    mut stream: TcpStream,
    router: Arc<Router>,
    is_admitted: bool,
    limits: Limits,
    _ticket: impl Send,
) {
    let (Ok(client), Ok(server)) = (stream.peer_addr(), stream.local_addr()) else { return };
    let (ends, router) = (Endpoints { client: client.ip(), server: server.ip() }, &router);
    // Otherwise an update could wait 40 ms for the acknowledgement of the one before.
    drop(stream.set_nodelay(true));
    let service = service_fn(|request| async move {
        Ok::<_, Infallible>(match is_admitted {
            true => router.answer(request, ends).await,
            false => router.busy(),
        })
    });
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(limits.request_timeout)
        .max_buf_size(limits.head)
        // A proxy that keeps an idle connection longer than we do may send a move down it just as
        // it is closed, and answer 502.
        .keep_alive(is_admitted && router.config.public_url.is_none())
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
