//! Taking connections, and letting them finish when the server stops.

use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use hyper::Request;
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use relay::Client;
use tokio::net::TcpListener;
use tokio::sync::{Semaphore, watch};
use tokio::time::{sleep, timeout};

use super::stream::{ConnectionSlot, Stream};
use crate::access::host::Ends;
use crate::access::proxy;
use crate::app::App;

/// Beside the relay's sockets. More wait in the system's backlog.
const MAX_CONNECTIONS: usize = 4096;
const MAX_HEAD_BYTES: usize = 16 * 1024;
/// How long answers that are under way may take, once the server is told to stop.
const GRACE: Duration = Duration::from_secs(3);
/// When accepting fails it is mostly for want of file descriptors, which time may free.
const ACCEPT_RETRY: Duration = Duration::from_millis(100);
/// A reader may stall for this many client time-outs, as the page is large and the system's buffers are too.
const STALL_FACTOR: u32 = 3;

pub(crate) async fn serve(listener: TcpListener, app: Arc<App>, stop: impl Future<Output = ()>) {
    raise_file_limit();
    let capacity = MAX_CONNECTIONS + app.settings.relay.limits.sockets;
    let slots = Arc::new(Semaphore::new(capacity));
    let (begin_closing, closing) = watch::channel(false);
    let router = super::router(&app);
    let accepting = async {
        loop {
            if let Some((stream, ends)) = accept(&listener, &app, &slots).await {
                let (app, router) = (app.clone(), router.clone());
                tokio::spawn(serve_connection(stream, ends, app, router, closing.clone()));
            }
        }
    };
    tokio::select! {
        () = accepting => {}
        () = stop => tracing::info!("stopping"),
    }
    drop(listener);
    begin_closing.send_replace(true);
    app.relay.close();
    app.feeds.close();
    let all_closed = slots.acquire_many(capacity as u32);
    timeout(GRACE, all_closed).await.ok();
}

/// `None` if the connection could not be taken, or its address has its share already.
async fn accept(
    listener: &TcpListener,
    app: &App,
    slots: &Arc<Semaphore>,
) -> Option<(Stream, Ends)> {
    let permit = slots.clone().acquire_owned().await.ok()?;
    let (socket, peer) = match listener.accept().await {
        Ok((socket, peer)) => (socket, peer.ip().to_canonical()),
        Err(error) => {
            tracing::warn!(%error, "cannot accept a connection");
            sleep(ACCEPT_RETRY).await;
            return None;
        }
    };
    let share = if proxy::is_trusted(&app.settings.proxies, peer) {
        None
    } else {
        Some(app.limits.connections.take(peer)?)
    };
    socket.set_nodelay(true).ok();
    let slot = ConnectionSlot::new(permit, share, app.metrics.connections.clone());
    let patience = app.settings.client_timeout * STALL_FACTOR;
    let own = socket.local_addr().ok()?.ip().to_canonical();
    Some((Stream::new(socket, slot, patience), Ends { peer, own }))
}

async fn serve_connection(
    stream: Stream,
    ends: Ends,
    app: Arc<App>,
    router: Router,
    mut closing: watch::Receiver<bool>,
) {
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new())
        .header_read_timeout(app.settings.client_timeout)
        .max_header_size(MAX_HEAD_BYTES);
    let router = TowerToHyperService::new(router);
    let service = service_fn(move |mut request: Request<Incoming>| {
        let client = proxy::client(&app.settings.proxies, ends.peer, request.headers());
        request.extensions_mut().insert(Client(client));
        request.extensions_mut().insert(ends);
        router.call(request)
    });
    let connection = http.serve_connection(TokioIo::new(stream), service);
    let mut connection = pin!(connection.with_upgrades());
    tokio::select! {
        _ = connection.as_mut() => return,
        _ = closing.changed() => connection.as_mut().graceful_shutdown(),
    }
    connection.await.ok();
}

/// The usual soft limit is 1,024 files, which is fewer than the connections that we allow.
#[cfg(unix)]
fn raise_file_limit() {
    use rustix::process::{Resource, getrlimit, setrlimit};
    // macOS reports no hard limit, and yet refuses more than this.
    const WITH_NO_HARD_LIMIT: u64 = 10_240;
    let mut limit = getrlimit(Resource::Nofile);
    let most = limit.maximum.unwrap_or(WITH_NO_HARD_LIMIT);
    limit.current = limit.current.map(|current| current.max(most));
    setrlimit(Resource::Nofile, limit).ok();
}

#[cfg(not(unix))]
fn raise_file_limit() {}
