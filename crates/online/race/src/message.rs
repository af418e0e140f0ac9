//! What racers send each other, as postcard writes it. Any change but a new [`Cause`] raises [`PROTOCOL`].

use engine::Millis;
use serde::{Deserialize, Serialize};

pub use crate::draw::{Commitment, Secret};
use crate::ending::Cause;
use crate::terms::Terms;

pub const PROTOCOL: u32 = 2;
pub const MAX_BYTES: usize = 1024;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Message {
    /// Every protocol begins with this variant and its number, so that any two can tell that they differ.
    Stance {
        protocol: u32,
        stance: Stance,
    },
    /// Accepted moves from index `first` of the log on, each with its time.
    Moves {
        heat: u32,
        first: u32,
        moves: Vec<(Millis, Vec<u8>)>,
    },
    Tick(Tick),
    Quit(Cause),
    /// The sender's page is closing, for the given time, and forfeits unless it comes back.
    Away(u32),
}

/// A promise that after these `moves`, none will be stamped before `at`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tick {
    pub heat: u32,
    pub moves: u32,
    pub at: Millis,
    /// The sender's race clock, which runs on after their run has ended.
    pub clock: Millis,
    /// How many of the receiver's moves have arrived.
    pub heard: u32,
}

/// All that a side has to say outside its moves. It is sent whole on any change and after any drop,
/// so a lost one needs no further mending.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stance {
    pub name: String,
    /// The host's choice for the next heat.
    pub terms: Option<Terms>,
    pub pledge: Option<Pledge>,
    /// The sender's present heat, and how many of the receiver's moves in it have arrived.
    pub heard: Option<(u32, u32)>,
    /// The last heat of which the sender has a verdict, or 0.
    pub decided: u32,
    /// The receiver's withdrawn commitment, which the sender will never answer with a secret.
    pub released: Option<Commitment>,
    /// How many times the sender has been [`Message::Away`], and has come back.
    pub absences: u32,
    /// The receiver's `absences`, as last heard. No forfeit is claimed for these.
    pub returns_seen: u32,
}

/// Being ready for a heat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pledge {
    pub heat: u32,
    pub terms: Terms,
    pub commitment: Commitment,
    /// Shown once the other side's commitment has arrived.
    pub secret: Option<Secret>,
    /// The sender would take it back, but is bound until the other side has `released` it.
    pub is_withdrawn: bool,
}

impl Message {
    pub fn encode(&self) -> Vec<u8> {
        postcard::to_allocvec(self).expect("a message is plain data")
    }

    pub fn decode(bytes: &[u8]) -> Result<Self, Cause> {
        if let Ok(((0, protocol), _)) = postcard::take_from_bytes::<(u8, u32)>(bytes)
            && protocol != PROTOCOL
            && protocol > 0
        {
            return Err(Cause::Protocol);
        }
        if bytes.len() > MAX_BYTES {
            return Err(Cause::Oversized);
        }
        match postcard::take_from_bytes(bytes) {
            Ok((Self::Stance { protocol: 0, .. }, _)) => Err(Cause::Garbled),
            Ok((message, [])) => Ok(message),
            _ => Err(Cause::Garbled),
        }
    }
}
