//! What a link tells its owner.

use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// A relay is listening, and the rival has yet to be heard from.
    Waiting,
    /// The rival has been found, and a route to them is being sought.
    Connecting,
    /// The invitation or reply that the player must pass on.
    Code(String),
    Open,
    /// Of whatever size and at whatever rate the rival sends.
    Message(Vec<u8>),
    /// The link has closed or gone silent, and is being mended.
    Dropped,
    /// Both sides are told. Messages may have been lost, and the rival's page may have been reloaded.
    Reopened,
    Trouble(Trouble),
}

/// Unless it is final, the link keeps trying, and a later event takes its place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Trouble {
    RoomFull,
    NobodyThere,
    NoRelay,
    /// With a relay's own words.
    Refused(String),
    NoRoute,
    OtherVersion,
    Unsupported,
}

impl Trouble {
    pub fn is_final(&self) -> bool {
        matches!(self, Self::RoomFull | Self::Unsupported)
    }
}

impl fmt::Display for Trouble {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Self::RoomFull => "This room is full: two players are already in it.",
            Self::NobodyThere => {
                "Nobody is in this room yet. Your friend's lobby must be open, on the same server or relay as yours."
            }
            Self::NoRelay => {
                "No relay can be reached. Check your network and the relays under Connection, or swap codes instead."
            }
            Self::Refused(reason) => {
                let advice = "Add another under Connection, or swap codes.";
                return write!(out, "The relay refused us (“{reason}”). {advice}");
            }
            Self::NoRoute => {
                "No route between you works. Try the same Wi-Fi, turn off any VPN, or add a TURN server under \
                 Connection."
            }
            Self::OtherVersion => "Your friend has another version of Undercroft. You both need the same one.",
            Self::Unsupported => "This browser has WebRTC turned off, and races need it. Turn it on, or try another.",
        })
    }
}
