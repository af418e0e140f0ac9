//! Keeping other sites out of a server on the player's own machine, which they can reach through the browser.

use std::net::{IpAddr, SocketAddr};

use axum::extract::Request;
use axum::http::uri::Authority;
use axum::http::{HeaderValue, header};
use ranking::api::Code;

use super::origin::Origin;
use super::proxy::Proxy;
use crate::Fault;

/// What browsers give as the origin of the exported file.
const FILE_ORIGINS: [&str; 2] = ["null", "file://"];

pub(crate) struct LoopbackGuard {
    allowed: Vec<Origin>,
}

impl LoopbackGuard {
    /// Any other server is there for others to reach, under names that it cannot know.
    pub(crate) fn if_needed(
        address: SocketAddr,
        proxies: &[Proxy],
        origins: &[Origin],
    ) -> Option<Self> {
        let is_private = address.ip().to_canonical().is_loopback() && proxies.is_empty();
        is_private.then(|| Self {
            allowed: origins.to_vec(),
        })
    }

    /// A browser always sends `Host`, and `Origin` with a write. A request without them is a program's.
    pub(crate) fn admit(&self, request: &Request) -> Result<(), Fault> {
        let headers = request.headers();
        let host = match headers.get(header::HOST) {
            Some(host) => Some(self.check_host(host)?),
            None => None,
        };
        // A WebSocket begins as a GET, and can then write.
        let can_write = !request.method().is_safe() || headers.contains_key(header::UPGRADE);
        match headers.get(header::ORIGIN) {
            Some(origin) if can_write => self.check_origin(origin, host.as_ref()),
            _ => Ok(()),
        }
    }

    /// A site can point its own name at loopback, and so pass for our origin.
    fn check_host(&self, header: &HeaderValue) -> Result<Authority, Fault> {
        let text = String::from_utf8_lossy(header.as_bytes()).to_ascii_lowercase();
        let is_allowed = |name: &str| self.allowed.iter().any(|origin| origin.host == name);
        match text.parse::<Authority>() {
            Ok(host) if is_loopback(host.host()) || is_allowed(host.host()) => Ok(host),
            _ => Err(refusal(&format!("does not answer to the name {text:.100}"))),
        }
    }

    fn check_origin(&self, header: &HeaderValue, host: Option<&Authority>) -> Result<(), Fault> {
        let text = String::from_utf8_lossy(header.as_bytes());
        let is_welcome = |origin: Origin| {
            let is_our_own = is_loopback(&origin.host)
                && host.is_some_and(|host| origin.is_on_port(host.port_u16()));
            is_our_own || self.allowed.iter().any(|allowed| allowed.covers(&origin))
        };
        if FILE_ORIGINS.contains(&&*text) || text.parse().is_ok_and(is_welcome) {
            return Ok(());
        }
        Err(refusal(&format!("takes no writes from {text:.100}")))
    }
}

fn is_loopback(host: &str) -> bool {
    match host.trim_matches(['[', ']']).parse::<IpAddr>() {
        Ok(address) => address.to_canonical().is_loopback(),
        Err(_) => host == "localhost" || host.ends_with(".localhost"),
    }
}

fn refusal(what: &str) -> Fault {
    let cause = format!(
        "this server is on loopback, and {what}: start it with --allow-origin, or with --trusted-proxy behind a proxy"
    );
    Fault::new(Code::ForeignOrigin, cause)
}
