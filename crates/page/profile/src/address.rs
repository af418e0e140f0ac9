//! Reading a server's address as people type or paste it.

use std::net::Ipv4Addr;

use engine::pasted;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadAddress {
    #[error("A server's address starts with https:// or http://.")]
    Scheme,
    #[error("That is not a server's address. One looks like https://example.org.")]
    Malformed,
}

/// The base URL in `typed`, which may be any link to the server's page. Empty text stays empty.
pub fn server_address(typed: &str) -> Result<String, BadAddress> {
    let typed = typed.trim_matches(|c: char| pasted::is_padding(c) || "\"'<>".contains(c));
    if typed.is_empty() {
        return Ok(String::new());
    }
    let base = typed.split(['?', '#']).next().unwrap_or_default();
    let (scheme, rest) = base.split_once("://").unwrap_or(("", base));
    let (host, path) = rest.split_at(rest.find('/').unwrap_or(rest.len()));
    let host = host.to_lowercase();
    let scheme = match scheme.to_ascii_lowercase().as_str() {
        "" if is_nearby(&host) => "http",
        "" | "https" => "https",
        "http" => "http",
        _ => return Err(BadAddress::Scheme),
    };
    let is_host_letter = |c: char| c.is_alphanumeric() || ".-_:[]".contains(c);
    let is_host = host.chars().all(is_host_letter) && host.contains(char::is_alphanumeric);
    if !is_host || path.contains(|c: char| c.is_whitespace() || c.is_control()) {
        return Err(BadAddress::Malformed);
    }
    let path = path.trim_end_matches('/').trim_end_matches("/index.html");
    Ok(format!("{scheme}://{host}{}", path.trim_end_matches('/')))
}

/// A machine on the player's own network has no certificate.
fn is_nearby(host: &str) -> bool {
    let name = host.split(':').next().unwrap_or_default();
    let is_number = name.parse::<Ipv4Addr>().is_ok() || name.starts_with('[');
    is_number || name == "localhost" || name.ends_with(".local")
}
