//! Telling the host's own requests from everybody else's.

use std::net::IpAddr;

use axum::http::request::Parts;
use axum::http::uri::Authority;
use axum::http::{Version, header};
use headers::authorization::Bearer;
use headers::{Authorization, HeaderMapExt};
use ranking::api::Code;
use sha2::{Digest, Sha256};

use crate::Fault;

const FORWARDING: [&str; 6] = [
    "forwarded",
    "via",
    "x-forwarded-for",
    "x-forwarded-host",
    "x-forwarded-proto",
    "x-real-ip",
];

/// The two ends of a request's connection.
#[derive(Clone, Copy)]
pub(crate) struct Ends {
    pub peer: IpAddr,
    pub own: IpAddr,
}

/// Lets through a request with the host's token, or one from our own page or a command on this machine.
pub(crate) fn admit(request: &Parts, token: Option<&str>) -> Result<(), Fault> {
    let cause = match request.headers.typed_get::<Authorization<Bearer>>() {
        // Comparing hashes takes a time that tells nothing of the token.
        Some(given) if token.map(Sha256::digest) == Some(Sha256::digest(given.token())) => {
            return Ok(());
        }
        Some(_) if token.is_some() => "that is not the host's token",
        _ if is_from_this_machine(request) => return Ok(()),
        _ if token.is_some() => "making a contest here needs the host's token",
        _ => {
            "a contest can be made only on the server's own machine, as its host has set no --host-token"
        }
    };
    Err(Fault::new(Code::NotHost, cause))
}

fn is_from_this_machine(request: &Parts) -> bool {
    let text = |name| {
        request
            .headers
            .get(name)
            .map(|value| value.to_str().unwrap_or_default())
    };
    let host = text(header::HOST).and_then(|host| host.parse::<Authority>().ok());
    let (Some(Ends { peer, own }), Some(host)) = (request.extensions.get(), host) else {
        return false;
    };
    // A site can point a name of its own at this machine, but not one of these.
    let is_our_name = match host.host().trim_matches(['[', ']']).parse::<IpAddr>() {
        Ok(address) => address.is_loopback() || address == *own,
        Err(_) => host.host().eq_ignore_ascii_case("localhost"),
    };
    // Unless told otherwise, nginx adds no header, but speaks HTTP/1.0.
    let is_forwarded = request.version == Version::HTTP_10
        || FORWARDING
            .iter()
            .any(|name| request.headers.contains_key(*name));
    let is_our_origin =
        text(header::ORIGIN).is_none_or(|origin| origin == format!("http://{host}"));
    (peer.is_loopback() || peer == own) && is_our_name && is_our_origin && !is_forwarded
}
