//! Internal to Undercroft: a data channel between two browsers.

mod browser;
mod driver;
mod event;
mod meeting;
mod network;
mod peer;
mod pulse;
mod socket;
mod swap;

use std::rc::Rc;

use signal::Role;
pub use signal::{BadCode, BadRoom, Description, Pasted, Room, is_pasted_code, servers};

pub use crate::browser::random;
use crate::driver::{Hub, Way};
pub use crate::event::{Event, Trouble};
use crate::meeting::Meeting;
pub use crate::meeting::seat_key;
pub use crate::network::{Network, own_server};
use crate::swap::Swap;

/// The most bytes that [`Link::send`] takes. Every browser can carry this many.
pub const MAX_MESSAGE: usize = 64 * 1024;

pub fn new_room() -> Room {
    Room::new(random())
}

/// What a player should know before they race, given their settings.
pub fn privacy() -> &'static str {
    if Network::load().relay_only {
        "Your link goes through a TURN server, so your rival does not see your IP address."
    } else {
        "A direct link shows your IP address to your rival."
    }
}

/// A link to one rival, which mends itself for as long as it is kept.
///
/// `on_event` is never called from within one of these methods, and may itself call any of them.
pub struct Link(Rc<Hub>);

impl Link {
    /// Waits in the room.
    pub fn host(room: &Room, network: Network, on_event: impl Fn(Event) + 'static) -> Self {
        Self::enter(room, Role::Host, network, Box::new(on_event))
    }

    /// Knocks at the room. A tab that was in it before a reload comes back as who it was, host or guest.
    pub fn join(room: &Room, network: Network, on_event: impl Fn(Event) + 'static) -> Self {
        Self::enter(room, Role::Guest, network, Box::new(on_event))
    }

    /// Makes the reply to an invitation, or else an invitation. Either arrives as [`Event::Code`].
    pub fn swap(
        invitation: Option<Description>,
        network: Network,
        on_event: impl Fn(Event) + 'static,
    ) -> Self {
        let way = |_: &_| Way::Codes(Box::new(Swap::new(invitation.clone())));
        Self(Hub::start(network, Box::new(on_event), &way))
    }

    fn enter(room: &Room, role: Role, network: Network, on_event: Box<dyn Fn(Event)>) -> Self {
        let relays = network.all_relays();
        let way = |post: &_| Way::Room(Box::new(Meeting::new(room, role, relays.clone(), post)));
        Self(Hub::start(network, on_event, &way))
    }

    /// Takes the reply to our invitation. After an error, another may be tried.
    pub fn accept(&self, reply: &str) -> Result<(), BadCode> {
        self.0
            .with(|driver| driver.accept(reply))
            .unwrap_or(Err(BadCode::Used))
    }

    /// Messages arrive whole and in order. False if this one was not sent.
    pub fn send(&self, message: &[u8]) -> bool {
        message.len() <= MAX_MESSAGE && self.0.with(|driver| driver.send(message)) == Some(true)
    }

    /// Forgets the rival and waits for another. Pasted codes have no room to wait in.
    pub fn vacate(&self) {
        self.0.with(|driver| driver.vacate());
    }

    /// Lets a newcomer take the seat of a rival whose link is down, which [`Event::NewRival`] then tells.
    pub fn set_seat_open(&self, is_open: bool) {
        self.0.with(|driver| driver.set_seat_open(is_open));
    }

    /// What has been sent is still delivered. No event follows.
    pub fn close(&self) {
        self.0.close();
    }
}

impl Drop for Link {
    fn drop(&mut self) {
        self.close();
    }
}
