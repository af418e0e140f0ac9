//! The site that a page came from.

use std::str::FromStr;

use axum::http::Uri;

/// Such as `https://example.org`. With `:*` at its end, it stands for that host on any port.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Origin {
    is_https: bool,
    /// In lower case.
    pub(super) host: String,
    port: Option<u16>,
}

impl Origin {
    pub(super) fn covers(&self, other: &Self) -> bool {
        let is_same_site = self.is_https == other.is_https && self.host == other.host;
        is_same_site && (self.port.is_none() || self.port == other.port)
    }

    /// `port` is as a `Host` header gives it, which leaves out the scheme's own.
    pub(super) fn is_on_port(&self, port: Option<u16>) -> bool {
        self.port == Some(port.unwrap_or(default_port(self.is_https)))
    }
}

impl FromStr for Origin {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const ADVICE: &str = "give an origin, such as https://example.org or http://localhost:*";
        let text = text.trim().trim_end_matches('/').to_ascii_lowercase();
        let without_port = text.strip_suffix(":*");
        let uri: Uri = without_port.unwrap_or(&text).parse().map_err(|_| ADVICE)?;
        let is_https = match uri.scheme_str() {
            Some("https") => true,
            Some("http") => false,
            _ => return Err(ADVICE),
        };
        let host = uri.host().filter(|host| !host.contains('*'));
        let port = uri.port_u16().unwrap_or(default_port(is_https));
        Ok(Self {
            is_https,
            host: host.ok_or(ADVICE)?.to_owned(),
            port: without_port.is_none().then_some(port),
        })
    }
}

fn default_port(is_https: bool) -> u16 {
    if is_https { 443 } else { 80 }
}
