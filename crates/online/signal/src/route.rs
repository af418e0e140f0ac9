//! Whether a connection may show the player's address.

use serde_json::{Value, json};

use crate::servers::IceServer;

/// What the page's own server has said of `/api/v1/ice`.
pub enum Advice {
    /// The page has no server, or the player has chosen to do without it.
    Unneeded,
    Answer(Value),
    Silence,
}

/// How one attempt may reach the rival.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    servers: Vec<IceServer>,
    relay_only: bool,
    is_unadvised: bool,
}

impl Route {
    /// The server may want TURN alone, so no direct link is tried unless it has said otherwise.
    pub fn new(own: &[IceServer], wants_relay_only: bool, advice: &Advice) -> Self {
        let (mut servers, must_relay) = match advice {
            Advice::Unneeded => (Vec::new(), Some(false)),
            Advice::Answer(answer) => (
                IceServer::list_from_json(&answer["iceServers"]),
                answer["relayOnly"].as_bool(),
            ),
            Advice::Silence => (Vec::new(), None),
        };
        servers.extend_from_slice(own);
        Self {
            servers,
            relay_only: wants_relay_only || must_relay != Some(false),
            is_unadvised: must_relay.is_none(),
        }
    }

    /// There is no way through, for want of the server's answer.
    pub fn lacks_server(&self) -> bool {
        self.is_unadvised && !self.servers.iter().any(IceServer::is_turn)
    }

    /// As `RTCPeerConnection` takes it.
    pub fn to_json(&self) -> Value {
        let servers: Value = self.servers.iter().map(IceServer::to_json).collect();
        let policy = if self.relay_only { "relay" } else { "all" };
        json!({ "iceServers": servers, "iceTransportPolicy": policy })
    }
}
