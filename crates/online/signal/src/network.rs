//! Which relays, STUN and TURN servers a browser uses.

use serde_json::{Value, json};

use crate::route::{Advice, Route};
use crate::servers::{BadServer, IceServer, read_ice_servers, read_relays};

const PUBLIC_RELAYS: &str = include_str!("../content/relays.txt");
const PUBLIC_ICE: &str = include_str!("../content/ice.txt");

/// A page that our server has served uses that server's relay and ICE servers as well as these.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Network {
    pub relays: Vec<String>,
    pub ice: Vec<IceServer>,
    /// Go through TURN alone, which hides the player's address from their rival.
    pub relay_only: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadNetwork {
    #[error(transparent)]
    Server(#[from] BadServer),
    #[error("hiding your address needs a TURN server in the list")]
    NoTurn,
}

impl Network {
    /// Public servers for a page that has no server of its own, and otherwise none.
    pub fn standard(has_own_server: bool) -> Self {
        if has_own_server {
            return Self::default();
        }
        Self::read(PUBLIC_RELAYS, PUBLIC_ICE, false, false).unwrap_or_default()
    }

    /// From the lists as the player has typed them.
    pub fn read(
        relays: &str,
        ice: &str,
        relay_only: bool,
        has_own_server: bool,
    ) -> Result<Self, BadNetwork> {
        let (relays, ice) = (read_relays(relays)?, read_ice_servers(ice)?);
        let may_have_turn = has_own_server || ice.iter().any(IceServer::is_turn);
        if relay_only && !may_have_turn {
            return Err(BadNetwork::NoTurn);
        }
        Ok(Self {
            relays,
            ice,
            relay_only,
        })
    }

    /// Damaged settings read as empty lists: whoever chose their own may not want the public ones.
    pub fn from_saved(text: &str) -> Self {
        let saved: Value = serde_json::from_str(text).unwrap_or_default();
        let mut relays = Vec::new();
        for url in saved["relays"].as_array().into_iter().flatten() {
            let listed = read_relays(url.as_str().unwrap_or_default());
            relays.extend(listed.unwrap_or_default().last().cloned());
        }
        Self {
            relays,
            ice: IceServer::list_from_json(&saved["ice"]),
            relay_only: saved["relayOnly"] == true,
        }
    }

    pub fn to_saved(&self) -> String {
        let ice: Value = self.ice.iter().map(IceServer::to_json).collect();
        json!({ "relays": self.relays, "ice": ice, "relayOnly": self.relay_only }).to_string()
    }

    /// The relays to meet through: these, and that of the Undercroft server at `server`.
    pub fn relays_with(&self, server: Option<&str>) -> Vec<String> {
        let mut relays = self.relays.clone();
        if let Some(base) = server {
            let relay = base.trim_end_matches('/').replacen("http", "ws", 1) + "/relay";
            if !relays.contains(&relay) {
                relays.push(relay);
            }
        }
        relays
    }

    pub fn route(&self, advice: &Advice) -> Route {
        Route::new(&self.ice, self.relay_only, advice)
    }

    /// What a player should know before they race.
    pub fn privacy(&self) -> &'static str {
        if self.relay_only {
            "Your link goes through a TURN server, so your rival does not see your IP address."
        } else {
            "A direct link shows your IP address to your rival."
        }
    }
}
