//! Asking a server.

use std::net::IpAddr;
use std::str::FromStr;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use ranking::api::Failure;
use ranking::contest::CONTESTS;
use serde::de::DeserializeOwned;
use server::Id;
use ureq::Agent;
use ureq::http::{Request, Uri, header};

const PATIENCE: Duration = Duration::from_secs(15);
const ROUTE: &str = "#/contest/";

/// A server's base URL, with no slash at its end.
#[derive(Clone)]
pub struct Remote(String);

#[derive(Clone)]
pub struct Link {
    server: Remote,
    contest: Id,
}

impl FromStr for Remote {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let base = text.trim().split(['#', '?']).next().unwrap_or_default();
        let base = base.trim_end_matches("index.html").trim_end_matches('/');
        match base.parse::<Uri>() {
            Ok(uri) if matches!(uri.scheme_str(), Some("http" | "https")) => {
                Ok(Self(base.to_owned()))
            }
            _ => Err("give an address, such as https://example.org or http://127.0.0.1:8417"),
        }
    }
}

impl FromStr for Link {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const ADVICE: &str = "give the contest's whole link, in quotes";
        let (server, rest) = text.split_once(ROUTE).ok_or(ADVICE)?;
        let id = rest.split(['/', '?']).next().unwrap_or_default();
        Ok(Self {
            server: server.parse()?,
            contest: id.parse().map_err(|_| ADVICE)?,
        })
    }
}

impl Remote {
    pub fn url(&self) -> &str {
        &self.0
    }

    pub fn link_to(&self, contest: &str) -> String {
        format!("{}/{ROUTE}{contest}", self.0)
    }

    pub fn is_loopback(&self) -> bool {
        let uri: Uri = self.0.parse().unwrap_or_default();
        let host = uri.host().unwrap_or_default().trim_matches(['[', ']']);
        host == "localhost"
            || host
                .parse()
                .is_ok_and(|address: IpAddr| address.is_loopback())
    }

    /// The body of a successful answer.
    pub fn ask(
        &self,
        method: &str,
        path: &str,
        bearer: Option<&str>,
        body: Vec<u8>,
    ) -> Result<Vec<u8>> {
        let mut request = Request::builder()
            .method(method)
            .uri(format!("{}{path}", self.0));
        if let Some(bearer) = bearer {
            request = request.header(header::AUTHORIZATION, format!("Bearer {}", bearer.trim()));
        }
        // Through a proxy or a redirection, the request would no longer be the host's own.
        let config = Agent::config_builder().proxy(None).max_redirects(0);
        let config = config
            .http_status_as_error(false)
            .timeout_global(Some(PATIENCE));
        let answer = Agent::from(config.build()).run(request.body(body)?);
        let mut answer = answer.with_context(|| format!("cannot reach {}", self.0))?;
        let body = answer.body_mut().read_to_vec()?;
        if !answer.status().is_success() {
            let failure: Failure =
                read(&body).with_context(|| format!("the answer is {}", answer.status()))?;
            bail!("{}", printable(&failure.error));
        }
        Ok(body)
    }
}

impl Link {
    pub fn ask(&self, method: &str, tail: &str, secret: Option<&str>) -> Result<Vec<u8>> {
        let path = format!("{CONTESTS}/{}{tail}", self.contest);
        self.server.ask(method, &path, secret, Vec::new())
    }
}

pub fn read<T: DeserializeOwned>(body: &[u8]) -> Result<T> {
    serde_json::from_slice(body)
        .ok()
        .context("what answers at that address is not an Undercroft server")
}

/// A server's words must not steer the terminal.
pub fn printable(text: &str) -> String {
    text.replace(char::is_control, "")
}
