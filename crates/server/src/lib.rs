//! Internal to Undercroft: the web server.

mod page;
mod stop;

use std::io;
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr, ToSocketAddrs};
use std::time::Duration;

use axum::http::StatusCode;
use tokio::net::TcpListener;
use tokio::runtime::{self, Runtime};
use tokio::sync::oneshot;

use crate::stop::StopSignals;

/// How long answers that are under way may take, once the server is told to stop.
const GRACE: Duration = Duration::from_secs(2);

/// A server that holds its port, and already queues the connections made to it.
pub struct Server {
    listener: TcpListener,
    address: SocketAddr,
    signals: StopSignals,
    runtime: Runtime,
}

impl Server {
    pub fn bind(address: impl ToSocketAddrs) -> io::Result<Self> {
        let runtime = runtime::Builder::new_current_thread()
            .enable_all()
            .build()?;
        let addresses: Vec<SocketAddr> = address.to_socket_addrs()?.collect();
        let listener = runtime.block_on(TcpListener::bind(&addresses[..]))?;
        Ok(Self {
            address: listener.local_addr()?,
            listener,
            signals: runtime.block_on(async { StopSignals::catch() })?,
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

    /// Serves until the process is interrupted or told to terminate.
    pub fn run(self, html: &'static str) -> io::Result<()> {
        let not_found = (
            StatusCode::NOT_FOUND,
            "Nothing is here. The games are at /\n",
        );
        let routes = page::routes(html).fallback(async move || not_found);
        let (begin_closing, closing) = oneshot::channel();
        let serving = axum::serve(self.listener, routes).with_graceful_shutdown(async {
            closing.await.ok();
        });
        let out_of_patience = async {
            self.signals.wait().await;
            begin_closing.send(()).ok();
            tokio::time::sleep(GRACE).await;
        };
        self.runtime.block_on(async {
            tokio::select! {
                served = serving => served,
                () = out_of_patience => Ok(()),
            }
        })
    }
}
