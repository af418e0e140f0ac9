//! The one path by which the browser's events reach a link, and its commands the browser.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use gloo_timers::callback::Interval;
use signal::link::{Command, Event, Input, Link, PeerEvent, TICK_MILLIS};
use signal::{Description, Room, SocketEvent};
use wasm_bindgen_futures::spawn_local;

use crate::browser::time;
use crate::network::Setup;
use crate::peer::Peer;
use crate::socket::Socket;
use crate::storage::WebStorage;

pub(crate) struct Shared {
    /// `None` once closed.
    driver: RefCell<Option<Driver>>,
    on_event: Box<dyn Fn(Event)>,
}

/// The way back to the link, for listeners and tasks that must not keep it alive.
#[derive(Clone)]
pub(crate) struct Sender(Weak<Shared>);

pub(crate) struct Driver {
    pub(crate) link: Link,
    pub(crate) sender: Sender,
    room: Option<Room>,
    setup: Setup,
    /// One for each of the setup's relays.
    sockets: Vec<Option<Socket>>,
    peer: Option<Peer>,
    _ticks: Interval,
}

impl Sender {
    fn send(&self, input: Input) {
        let Some(shared) = self.0.upgrade() else {
            return;
        };
        shared.with(|driver| driver.link.handle(input, time()));
        // The driver is not borrowed while the owner is called, and may be closed by the call.
        while let Some(event) = shared.with(|driver| driver.link.next_event()).flatten() {
            let is_final = event.is_final();
            (shared.on_event)(event);
            if is_final {
                shared.close();
            }
        }
    }

    pub(crate) fn tick_soon(&self) {
        let sender = self.clone();
        spawn_local(async move { sender.send(Input::Tick) });
    }
}

impl Shared {
    pub(crate) fn start(
        link: Link,
        room: Option<Room>,
        setup: Setup,
        on_event: Box<dyn Fn(Event)>,
    ) -> Rc<Self> {
        Rc::new_cyclic(|shared| {
            let sender = Sender(shared.clone());
            sender.tick_soon();
            let ticker = sender.clone();
            let mut driver = Driver {
                link,
                sender,
                room,
                sockets: setup.network.relays.iter().map(|_| None).collect(),
                setup,
                peer: None,
                _ticks: Interval::new(TICK_MILLIS, move || ticker.send(Input::Tick)),
            };
            driver.obey_link();
            Self {
                driver: RefCell::new(Some(driver)),
                on_event,
            }
        })
    }

    /// Calls `action`, and then does what that has had the link ask for. `None` once closed.
    pub(crate) fn with<T>(&self, action: impl FnOnce(&mut Driver) -> T) -> Option<T> {
        let mut driver = self.driver.borrow_mut();
        let driver = driver.as_mut()?;
        let result = action(driver);
        driver.obey_link();
        Some(result)
    }

    pub(crate) fn close(&self) {
        self.driver.take();
    }
}

impl Driver {
    pub(crate) fn send(&self, message: &[u8]) -> bool {
        match &self.peer {
            Some(peer) if self.link.is_open() => peer.send(message),
            _ => false,
        }
    }

    fn obey_link(&mut self) {
        while let Some(command) = self.link.next_command() {
            match command {
                Command::OpenRelay(relay) => self.open_relay(relay),
                Command::SendToRelay(relay, text) => {
                    if let Some(socket) = &self.sockets[relay] {
                        socket.send(&text);
                    }
                }
                Command::CloseRelay(relay) => self.sockets[relay] = None,
                Command::SaveSeat => {
                    if let (Some(seat), Some(room)) = (self.link.seat(), &self.room) {
                        seat.keep(&WebStorage::Session, room);
                    }
                }
                Command::Connect { number, offer } => self.connect(number, offer.as_ref()),
                Command::Disconnect => self.peer = None,
                Command::Peer(command) => {
                    if let Some(peer) = &self.peer {
                        peer.obey(command);
                    }
                }
            }
        }
    }

    fn open_relay(&mut self, relay: usize) {
        let sender = self.sender.clone();
        let tell = move |event| sender.send(Input::Relay(relay, event));
        self.sockets[relay] = Socket::open(&self.setup.network.relays[relay], tell);
        if self.sockets[relay].is_none() {
            self.link
                .handle(Input::Relay(relay, SocketEvent::Closed), time());
        }
    }

    fn connect(&mut self, number: u32, offer: Option<&Description>) {
        let sender = self.sender.clone();
        let tell = move |event| sender.send(Input::Peer(number, event));
        self.peer = Peer::start(offer, self.setup.clone().route(), tell);
        if self.peer.is_none() {
            self.link
                .handle(Input::Peer(number, PeerEvent::Unsupported), time());
        }
    }
}

impl Drop for Driver {
    fn drop(&mut self) {
        if let (Some(seat), Some(room)) = (self.link.seat(), &self.room) {
            seat.release(&WebStorage::Session, room);
        }
    }
}
