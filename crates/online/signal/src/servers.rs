//! The relays, STUN and TURN servers that a page uses, as people write them and as JSON.

use engine::pasted::is_padding;
use serde_json::{Value, json};

use crate::event::strings;

/// In each list. A browser opens a socket to every one.
pub const MAX_SERVERS: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadServer {
    #[error("“{0}” is not a relay's address, such as wss://relay.example.org")]
    Relay(String),
    #[error(
        "“{0}” is not a STUN or TURN address, such as stun:example.org:3478 or turn:example.org"
    )]
    Ice(String),
    #[error("“{0}” needs a user name and a password after it, with spaces between")]
    NoLogin(String),
    #[error("“{0}” takes no user name or password: put each server on a line of its own")]
    NeedlessLogin(String),
    #[error("at most {MAX_SERVERS} servers can be listed")]
    TooMany,
}

/// A STUN server, or a TURN server with its login.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct IceServer {
    pub url: String,
    pub username: String,
    pub credential: String,
}

impl IceServer {
    pub fn is_turn(&self) -> bool {
        self.url.starts_with("turn")
    }

    /// As [`read_ice_servers`] reads it.
    pub fn to_line(&self) -> String {
        let line = format!("{} {} {}", self.url, self.username, self.credential);
        line.trim_end().to_owned()
    }

    /// As `RTCPeerConnection` takes it.
    pub fn to_json(&self) -> Value {
        if self.is_turn() {
            json!({ "urls": [self.url], "username": self.username, "credential": self.credential })
        } else {
            json!({ "urls": [self.url] })
        }
    }

    /// Reads an array of what [`IceServer::to_json`] writes, leaving out what a browser would throw at.
    pub fn list_from_json(json: &Value) -> Vec<Self> {
        let mut servers = Vec::new();
        for entry in json.as_array().into_iter().flatten() {
            let text = |name: &str| entry[name].as_str().unwrap_or_default().to_owned();
            for url in strings(&entry["urls"]).unwrap_or_default() {
                let (username, credential) = (text("username"), text("credential"));
                servers.extend(ice_url(&url).map(|url| Self {
                    url,
                    username,
                    credential,
                }));
            }
        }
        servers.retain(|server| {
            !server.is_turn() || !(server.username.is_empty() || server.credential.is_empty())
        });
        servers
    }
}

/// Relays, apart by lines, spaces, commas or semicolons, quoted or not. A bare host is taken as `wss://`.
pub fn read_relays(text: &str) -> Result<Vec<String>, BadServer> {
    let mut relays = Vec::new();
    for word in text
        .split(|c| is_padding(c) || ",;\"'".contains(c))
        .filter(|word| !word.is_empty())
    {
        let relay = relay_url(word)?;
        if !relays.contains(&relay) {
            relays.push(relay);
        }
        if relays.len() > MAX_SERVERS {
            return Err(BadServer::TooMany);
        }
    }
    Ok(relays)
}

/// One server a line: its address, and for TURN a user name and a password.
pub fn read_ice_servers(text: &str) -> Result<Vec<IceServer>, BadServer> {
    let mut servers = Vec::new();
    for line in text.split(['\n', '\r']) {
        let words: Vec<&str> = line
            .split(is_padding)
            .filter(|word| !word.is_empty())
            .collect();
        let Some((address, login)) = words.split_first() else {
            continue;
        };
        let mut server = IceServer {
            url: ice_url(address)?,
            ..IceServer::default()
        };
        match (server.is_turn(), login) {
            (false, []) => {}
            (false, _) => return Err(BadServer::NeedlessLogin(server.url)),
            (true, &[username, credential]) => {
                server.username = username.to_owned();
                server.credential = credential.to_owned();
            }
            (true, _) => return Err(BadServer::NoLogin(server.url)),
        }
        servers.push(server);
    }
    if servers.len() > MAX_SERVERS {
        return Err(BadServer::TooMany);
    }
    Ok(servers)
}

/// A `stun:`, `stuns:`, `turn:` or `turns:` address in the form that browsers insist on.
pub fn ice_url(written: &str) -> Result<String, BadServer> {
    let bad = || BadServer::Ice(excerpt(written));
    let lowered = written.trim().to_ascii_lowercase();
    let (scheme, rest) = lowered.split_once(':').ok_or_else(bad)?;
    let rest = rest.trim_matches('/');
    let (authority, transport) = rest.split_once('?').unzip();
    let is_known = matches!(
        (scheme, transport),
        ("stun" | "stuns", None)
            | (
                "turn" | "turns",
                None | Some("transport=udp" | "transport=tcp")
            )
    );
    if is_known && is_authority(authority.unwrap_or(rest)) {
        Ok(format!("{scheme}:{rest}"))
    } else {
        Err(bad())
    }
}

fn relay_url(written: &str) -> Result<String, BadServer> {
    let bad = || BadServer::Relay(excerpt(written));
    let (scheme, rest) = match written.split_once("://") {
        Some(parts) => parts,
        None if written.contains('.') => ("wss", written),
        None => return Err(bad()),
    };
    let scheme = match scheme.to_ascii_lowercase().as_str() {
        "ws" | "http" => "ws",
        "wss" | "https" => "wss",
        _ => return Err(bad()),
    };
    let (authority, path) = rest.split_at(rest.find(['/', '?']).unwrap_or(rest.len()));
    if !is_authority(authority) || path.contains('#') {
        return Err(bad());
    }
    let path = if path == "/" { "" } else { path };
    Ok(format!(
        "{scheme}://{}{path}",
        authority.to_ascii_lowercase()
    ))
}

/// A host name or an IP address, with or without a port.
fn is_authority(text: &str) -> bool {
    let (host, port) = match text.rsplit_once(':') {
        Some((host, port)) if !text.ends_with(']') => (host, Some(port)),
        _ => (text, None),
    };
    let is_host = match host
        .strip_prefix('[')
        .and_then(|rest| rest.strip_suffix(']'))
    {
        Some(v6) => v6.parse::<std::net::Ipv6Addr>().is_ok(),
        None => {
            !host.is_empty()
                && host
                    .bytes()
                    .all(|c| c.is_ascii_alphanumeric() || b".-_".contains(&c))
        }
    };
    is_host
        && port.is_none_or(|port| {
            !port.starts_with('+') && port.parse::<u16>().is_ok_and(|port| port > 0)
        })
}

fn excerpt(text: &str) -> String {
    text.chars().take(60).collect()
}
