//! Internal to Undercroft: the web server and its leaderboards.

mod access;
mod admin;
mod api;
mod app;
pub mod backup;
mod cache;
pub mod calendar;
mod contest;
mod fault;
pub mod harness;
mod http;
mod id;
mod install;
pub mod log;
mod metrics;
mod probe;
mod settings;
mod site;
mod stop;
pub mod store;
mod verify;
mod window;

use std::io;
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr, ToSocketAddrs};
use std::sync::Arc;

use relay::Relay;
use tokio::net::TcpSocket;
use tokio::runtime::{self, Runtime};

pub use crate::access::{Origin, Proxy};
pub use crate::admin::Admin;
pub use crate::api::read_json;
use crate::app::App;
pub use crate::fault::Fault;
pub use crate::id::{BadId, Id};
pub use crate::settings::{Games, Settings};
pub use crate::site::Site;
use crate::stop::StopSignals;
use crate::store::{Store, Stored};
pub use crate::verify::{MAX_ACTIONS, MAX_BODY_BYTES};

/// Answering is light work beside replaying, which has threads of its own.
const MOST_REQUEST_THREADS: usize = 8;
const BACKLOG: u32 = 1024;

/// A server that holds its port, and already queues the connections made to it.
pub struct Server {
    listener: tokio::net::TcpListener,
    address: SocketAddr,
    runtime: Runtime,
}

impl Server {
    pub fn bind(address: impl ToSocketAddrs) -> io::Result<Self> {
        let runtime = runtime::Builder::new_multi_thread()
            .worker_threads(settings::cores().min(MOST_REQUEST_THREADS))
            .enable_all()
            .build()?;
        let mut listener = Err(io::Error::other("that host has no address"));
        for address in address.to_socket_addrs()? {
            let _within = runtime.enter();
            listener = listen(address);
            if listener.is_ok() {
                break;
            }
        }
        let listener = listener?;
        Ok(Self {
            address: listener.local_addr()?,
            listener,
            runtime,
        })
    }

    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// Where a browser on this machine finds the page.
    pub fn url(&self) -> String {
        let mut address = self.address;
        if address.ip().is_unspecified() {
            address.set_ip(match address {
                SocketAddr::V4(_) => Ipv4Addr::LOCALHOST.into(),
                SocketAddr::V6(_) => Ipv6Addr::LOCALHOST.into(),
            });
        }
        format!("http://{address}")
    }

    /// Ends when the process is interrupted or told to terminate, at any time from this call on.
    pub fn stop_signal(&self) -> io::Result<impl Future<Output = ()> + use<>> {
        let _within = self.runtime.enter();
        Ok(StopSignals::catch()?.wait())
    }

    /// Fails if the store would lose acknowledged runs.
    pub fn vet(&self, store: &dyn Store) -> Stored<()> {
        self.runtime.block_on(store.vet())
    }

    /// Serves until `stop` ends, and then finishes the answers under way. With no store, the API answers 503.
    pub fn run(
        self,
        store: Stored<Arc<dyn Store>>,
        settings: Settings,
        stop: impl Future<Output = ()>,
    ) -> io::Result<()> {
        self.runtime.block_on(async {
            let relay = Relay::start(settings.relay.clone()).map_err(io::Error::other)?;
            let app = Arc::new(App::new(self.address, store, settings, relay)?);
            tracing::info!(address = %self.address, "listening");
            tokio::spawn(app.clone().run_housekeeping());
            http::serve(self.listener, app, stop).await;
            tracing::info!("stopped");
            Ok(())
        })
    }
}

fn listen(address: SocketAddr) -> io::Result<tokio::net::TcpListener> {
    let socket = match address {
        SocketAddr::V4(_) => TcpSocket::new_v4()?,
        SocketAddr::V6(_) => TcpSocket::new_v6()?,
    };
    // On Unix this lets a restart take the port at once. On Windows it would let two servers share it.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(BACKLOG)
}
