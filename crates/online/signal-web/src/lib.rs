//! Internal to Undercroft: a data channel between two browsers. What it decides is in [`signal::link`].

mod browser;
mod driver;
mod network;
mod peer;
mod socket;
mod storage;

use std::rc::Rc;

use signal::link::{self, Event};
use signal::{BadCode, Description, Rendezvous, Role, Room, Seat};

use crate::browser::now;
pub use crate::browser::random;
use crate::driver::Shared;
pub use crate::network::Setup;
pub use crate::storage::WebStorage;

/// The most bytes that [`Link::send`] takes. Every browser can carry this many.
pub const MAX_MESSAGE: usize = 64 * 1024;

pub fn new_room() -> Room {
    Room::new(random())
}

/// A link to one rival, which mends itself for as long as it is kept. What has been sent is still
/// delivered after it is dropped.
///
/// `on_event` is never called from within one of these methods, and may itself call any of them.
pub struct Link(Rc<Shared>);

impl Link {
    /// A tab that was in the room before a reload comes back as who it was, whatever `role` says.
    pub fn enter(
        room: &Room,
        role: Role,
        setup: Setup,
        on_event: impl Fn(Event) + 'static,
    ) -> Self {
        let kept = Seat::kept(&WebStorage::Session, room);
        let seat = kept.unwrap_or_else(|| Seat::new(role, random()));
        let rendezvous = Rendezvous::new(room, seat, random(), setup.network.relays.len());
        let link = link::Link::in_room(rendezvous);
        Self(Shared::start(
            link,
            Some(room.clone()),
            setup,
            Box::new(on_event),
        ))
    }

    /// See [`link::Link::by_codes`].
    pub fn swap(
        invitation: Option<Description>,
        setup: Setup,
        on_event: impl Fn(Event) + 'static,
    ) -> Self {
        let link = link::Link::by_codes(invitation);
        Self(Shared::start(link, None, setup, Box::new(on_event)))
    }

    /// See [`link::Link::accept`].
    pub fn accept(&self, reply: &str) -> Result<(), BadCode> {
        let accepted = self.0.with(|driver| {
            driver.sender.tick_soon();
            driver.link.accept(reply, now())
        });
        accepted.unwrap_or(Err(BadCode::Used))
    }

    /// Messages arrive whole and in order. False if this one was not sent.
    pub fn send(&self, message: &[u8]) -> bool {
        if message.len() > MAX_MESSAGE {
            return false;
        }
        self.0.with(|driver| driver.send(message)) == Some(true)
    }

    /// See [`link::Link::vacate`].
    pub fn vacate(&self) {
        self.0.with(|driver| {
            driver.sender.tick_soon();
            driver.link.vacate(now());
        });
    }

    /// See [`link::Link::set_seat_open`].
    pub fn set_seat_open(&self, is_open: bool) {
        self.0
            .with(|driver| driver.link.set_seat_open(is_open, now()));
    }
}

impl Drop for Link {
    fn drop(&mut self) {
        self.0.close();
    }
}
