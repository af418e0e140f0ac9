//! What one browser must know of another to open a data channel to it.
//!
//! SDP is mostly boilerplate. Sending only the rest keeps pasted codes short, and means that a
//! browser is only ever given SDP that we wrote.

use std::net::{Ipv4Addr, Ipv6Addr};

use data_encoding::{HEXLOWER, HEXUPPER};
use serde::{Deserialize, Serialize};

use crate::event::hex;

/// For each kind, so that a machine with many interfaces still has room for its TURN server.
const MAX_CANDIDATES_OF_A_KIND: usize = 6;

/// As SDP names them, best first.
const KINDS: [&str; 3] = ["host", "srflx", "relay"];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Description {
    ufrag: String,
    password: String,
    /// SHA-256 of the DTLS certificate.
    fingerprint: [u8; 32],
    /// Whether this side waits for the other to begin DTLS.
    passive: bool,
    candidates: Vec<Candidate>,
}

/// An address at which a browser may be reached by UDP.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Candidate {
    /// An index into `KINDS`.
    kind: u8,
    address: Address,
    port: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Address {
    V4([u8; 4]),
    V6([u8; 16]),
    /// The UUID of a `.local` name, behind which browsers hide a LAN address.
    Local([u8; 16]),
}

impl Description {
    /// Reads a browser's own offer or answer, leaving out its candidates.
    pub fn from_sdp(sdp: &str) -> Option<Self> {
        let attribute = |prefix| sdp.lines().find_map(|line| line.strip_prefix(prefix));
        let fingerprint = attribute("a=fingerprint:sha-256 ")?.replace(':', "");
        let description = Self {
            ufrag: attribute("a=ice-ufrag:")?.to_owned(),
            password: attribute("a=ice-pwd:")?.to_owned(),
            fingerprint: hex(&fingerprint.to_ascii_lowercase())?,
            passive: attribute("a=setup:")? == "passive",
            candidates: Vec::new(),
        };
        description.is_sound().then_some(description)
    }

    /// SDP without candidates. An offer comes out as `active`: the host then begins DTLS, so none
    /// of its timers run while a reply code is still on its way.
    pub fn to_sdp(&self) -> String {
        let pairs: Vec<String> = self
            .fingerprint
            .chunks(1)
            .map(|byte| HEXUPPER.encode(byte))
            .collect();
        format!(
            "v=0\r\n\
             o=- 1 1 IN IP4 127.0.0.1\r\n\
             s=-\r\n\
             t=0 0\r\n\
             a=group:BUNDLE 0\r\n\
             m=application 9 UDP/DTLS/SCTP webrtc-datachannel\r\n\
             c=IN IP4 0.0.0.0\r\n\
             a=mid:0\r\n\
             a=ice-options:trickle\r\n\
             a=ice-ufrag:{}\r\n\
             a=ice-pwd:{}\r\n\
             a=fingerprint:sha-256 {}\r\n\
             a=setup:{}\r\n\
             a=sctp-port:5000\r\n\
             a=max-message-size:262144\r\n",
            self.ufrag,
            self.password,
            pairs.join(":"),
            if self.passive { "passive" } else { "active" },
        )
    }

    pub fn candidates(&self) -> &[Candidate] {
        &self.candidates
    }

    /// False if the candidate is known already, or is one too many.
    pub fn add(&mut self, candidate: Candidate) -> bool {
        let alike = self
            .candidates
            .iter()
            .filter(|known| known.kind == candidate.kind);
        let is_wanted =
            alike.count() < MAX_CANDIDATES_OF_A_KIND && !self.candidates.contains(&candidate);
        if is_wanted {
            self.candidates.push(candidate);
        }
        is_wanted
    }

    /// Takes in a later description of the same connection, and gives the candidates that are new.
    pub(crate) fn merge(&mut self, later: &Self) -> Vec<Candidate> {
        if later.ufrag != self.ufrag {
            return Vec::new();
        }
        let offered = later.candidates.iter().copied();
        offered.filter(|candidate| self.add(*candidate)).collect()
    }

    /// Whether it is fit to be written into SDP. Whatever decodes one must ask.
    pub(crate) fn is_sound(&self) -> bool {
        let is_ice_word = |word: &str, shortest| {
            let is_ice_char = |byte: u8| byte.is_ascii_alphanumeric() || b"+/".contains(&byte);
            (shortest..=256).contains(&word.len()) && word.bytes().all(is_ice_char)
        };
        is_ice_word(&self.ufrag, 4)
            && is_ice_word(&self.password, 22)
            && self.candidates.len() <= KINDS.len() * MAX_CANDIDATES_OF_A_KIND
            && self
                .candidates
                .iter()
                .all(|one| usize::from(one.kind) < KINDS.len())
    }
}

impl Candidate {
    /// Reads a `candidate:` line. TCP ones are left out, as two browsers cannot use them between themselves.
    pub fn from_sdp(line: &str) -> Option<Self> {
        let words: Vec<&str> = line.split(' ').collect();
        let [_, "1", "udp" | "UDP", _, address, port, "typ", kind, ..] = words[..] else {
            return None;
        };
        Some(Self {
            kind: KINDS.iter().position(|known| *known == kind)? as u8,
            address: Address::parse(address)?,
            port: port.parse().ok()?,
        })
    }

    pub fn to_sdp(self) -> String {
        // RFC 8445's recommended type preferences, with IPv6 ahead of IPv4.
        let by_kind: u32 = [126, 100, 0][usize::from(self.kind)];
        let by_family = if matches!(self.address, Address::V6(_)) {
            2
        } else {
            1
        };
        let priority = (by_kind << 24) + (by_family << 16) + 255;
        let (address, port, kind) = (
            self.address.to_sdp(),
            self.port,
            KINDS[usize::from(self.kind)],
        );
        let base = if self.kind == 0 {
            ""
        } else {
            " raddr 0.0.0.0 rport 0"
        };
        let foundation = crc32fast::hash(address.as_bytes()) ^ priority;
        format!("candidate:{foundation} 1 udp {priority} {address} {port} typ {kind}{base}")
    }
}

impl Address {
    fn parse(text: &str) -> Option<Self> {
        if let Some(uuid) = text.strip_suffix(".local") {
            hex(&uuid.replace('-', "")).map(Self::Local)
        } else if text.contains(':') {
            Some(Self::V6(text.parse::<Ipv6Addr>().ok()?.octets()))
        } else {
            Some(Self::V4(text.parse::<Ipv4Addr>().ok()?.octets()))
        }
    }

    fn to_sdp(self) -> String {
        match self {
            Self::V4(octets) => Ipv4Addr::from(octets).to_string(),
            Self::V6(octets) => Ipv6Addr::from(octets).to_string(),
            Self::Local(uuid) => {
                let groups =
                    [0..4, 4..6, 6..8, 8..10, 10..16].map(|group| HEXLOWER.encode(&uuid[group]));
                groups.join("-") + ".local"
            }
        }
    }
}
