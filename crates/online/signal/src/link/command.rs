//! What a link hears from the browser, and what it asks of it.

use crate::description::{Candidate, Description};
use crate::relay::SocketEvent;

pub enum Input {
    /// Due every [`TICK_MILLIS`](super::TICK_MILLIS), and soon after any call that the owner makes.
    Tick,
    /// With the relay's index in the list.
    Relay(usize, SocketEvent),
    /// With the connection's number.
    Peer(u32, PeerEvent),
}

/// What an `RTCPeerConnection` and its data channel report.
pub enum PeerEvent {
    /// The browser would not make the connection at all.
    Unsupported,
    /// No address will be gathered, for want of the server's word.
    LacksServer,
    /// Our offer or answer, as yet with no candidates.
    Described(Description),
    Candidate(Candidate),
    /// There will be no more candidates.
    Gathered,
    Open,
    Bytes(Vec<u8>),
    Text(String),
    Closed,
    Failed,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    OpenRelay(usize),
    SendToRelay(usize, String),
    CloseRelay(usize),
    /// Keep the link's seat where a reload will find it.
    SaveSeat,
    /// Replace the connection with one of this number, which answers `offer` or else makes one.
    Connect {
        number: u32,
        offer: Option<Description>,
    },
    Disconnect,
    /// For the present connection, if there is one.
    Peer(PeerCommand),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PeerCommand {
    /// Take this answer to our offer.
    Accept(Description),
    /// Answer this offer once more, as before.
    AnswerAgain(Description),
    AddCandidates(Vec<Candidate>),
    SendText(&'static str),
}
