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
    /// The link is open, to someone who has taken the last rival's seat.
    NewRival,
    Trouble(Trouble),
}

/// Unless it is [final](Event::is_final), the link keeps trying, and a later event takes its place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Trouble {
    RoomFull,
    NobodyThere,
    NoRelay,
    /// The relays have asked us to slow down.
    Busy,
    /// With a relay's own words.
    Refused(String),
    NoRoute,
    /// The page's server has not said whether addresses may be shown.
    NoServer,
    OtherVersion,
    Unsupported,
}

impl Event {
    /// The link has given up, and nothing follows.
    pub fn is_final(&self) -> bool {
        *self == Self::Trouble(Trouble::Unsupported)
    }
}

impl fmt::Display for Trouble {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Self::RoomFull => "This room is full. Stay here, and you will get in if a seat comes free.",
            Self::NobodyThere => {
                "Nobody is in this room yet. Your friend's lobby must be open, on the same server or relay as yours."
            }
            Self::NoRelay => {
                "No relay can be reached. Check your network and the relays under Connection, or swap codes instead."
            }
            Self::Busy => "The relay has asked us to slow down. Trying again in a few seconds…",
            Self::NoServer => {
                "This page's server has not said whether racers must hide their IP addresses, so yours has not been shown."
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
