//! The link's state, and the one path by which the browser's events reach it.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::{Rc, Weak};

use signal::{BadCode, Description, SocketEvent};
use wasm_bindgen_futures::spawn_local;

use crate::browser::{Interval, now};
use crate::event::{Event, Trouble};
use crate::meeting::Meeting;
use crate::network::Network;
use crate::peer::{Peer, PeerEvent};
use crate::pulse::{BACK, BEAT, Pulse, TICK_MILLIS};
use crate::swap::Swap;

pub(crate) enum Input {
    Tick,
    /// With the relay's place in the list.
    Relay(usize, SocketEvent),
    /// With the connection's number.
    Peer(u32, PeerEvent),
}

/// How the two sides find each other.
pub(crate) enum Way {
    Room(Box<Meeting>),
    Codes(Box<Swap>),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum State {
    Meeting,
    Open,
    Dropped,
}

pub(crate) struct Hub {
    /// `None` once closed.
    driver: RefCell<Option<Driver>>,
    on_event: Box<dyn Fn(Event)>,
}

/// The way back to the link, for listeners and tasks that must not keep it alive.
#[derive(Clone)]
pub(crate) struct Post(Weak<Hub>);

pub(crate) struct Driver {
    way: Way,
    line: Line,
    pulse: Pulse,
    _ticks: Interval,
}

/// The present connection, and what the owner has been told of it.
pub(crate) struct Line {
    pub(crate) state: State,
    pub(crate) peer: Option<Peer>,
    pub(crate) ours: Option<Description>,
    /// Counts connections, so that a late word from an earlier one is ignored.
    number: u32,
    network: Network,
    /// This connection can find no route, as the page's server has not said which are allowed.
    lacks_server: bool,
    post: Post,
    events: VecDeque<Event>,
}

impl Post {
    pub(crate) fn send(&self, input: Input) {
        let Some(hub) = self.0.upgrade() else { return };
        hub.with(|driver| driver.handle(input));
        // The driver is not borrowed while the owner is called, and may be closed by the call.
        while let Some(event) = hub.with(|driver| driver.line.events.pop_front()).flatten() {
            let is_final = matches!(&event, Event::Trouble(trouble) if trouble.is_final());
            (hub.on_event)(event);
            if is_final {
                hub.close();
            }
        }
    }

    fn tick_soon(&self) {
        let post = self.clone();
        spawn_local(async move { post.send(Input::Tick) });
    }
}

impl Hub {
    pub(crate) fn start(
        network: Network,
        on_event: Box<dyn Fn(Event)>,
        way: &dyn Fn(&Post) -> Way,
    ) -> Rc<Self> {
        Rc::new_cyclic(|hub| {
            let post = Post(hub.clone());
            let way = way(&post);
            post.tick_soon();
            let ticker = post.clone();
            let driver = Driver {
                line: Line::new(network, post),
                way,
                pulse: Pulse::default(),
                _ticks: Interval::new(TICK_MILLIS, Box::new(move |_| ticker.send(Input::Tick))),
            };
            Self {
                driver: RefCell::new(Some(driver)),
                on_event,
            }
        })
    }

    /// `None` once closed.
    pub(crate) fn with<T>(&self, action: impl FnOnce(&mut Driver) -> T) -> Option<T> {
        self.driver.borrow_mut().as_mut().map(action)
    }

    pub(crate) fn close(&self) {
        self.driver.take();
    }
}

impl Line {
    fn new(network: Network, post: Post) -> Self {
        Self {
            state: State::Meeting,
            peer: None,
            ours: None,
            number: 0,
            network,
            lacks_server: false,
            post,
            events: VecDeque::new(),
        }
    }

    /// Starts a new connection, which answers `offer` or makes one.
    pub(crate) fn replace_peer(&mut self, offer: Option<&Description>) {
        self.mark_dropped();
        self.forget_peer();
        let route = self.network.clone().route();
        self.peer = Peer::start(offer, route, &self.post, self.number);
        if self.peer.is_none() {
            self.report(Event::Trouble(Trouble::Unsupported));
        }
    }

    fn forget_peer(&mut self) {
        self.number += 1;
        self.peer = None;
        self.ours = None;
        self.lacks_server = false;
    }

    /// How the meeting is going. Once it has succeeded, `Dropped` says all that the owner needs.
    pub(crate) fn report(&mut self, event: Event) {
        let event = match event {
            Event::Trouble(Trouble::NoRoute) if self.lacks_server => {
                Event::Trouble(Trouble::NoServer)
            }
            event => event,
        };
        if self.state == State::Meeting
            || matches!(&event, Event::Trouble(trouble) if trouble.is_final())
        {
            self.events.push_back(event);
        }
    }

    fn mark_dropped(&mut self) {
        if self.state == State::Open {
            self.state = State::Dropped;
            self.events.push_back(Event::Dropped);
        }
    }

    fn send_text(&self, text: &str) {
        if let Some(peer) = &self.peer {
            peer.send_text(text);
        }
    }
}

impl Driver {
    pub(crate) fn send(&self, message: &[u8]) -> bool {
        self.line.state == State::Open
            && self
                .line
                .peer
                .as_ref()
                .is_some_and(|peer| peer.send(message))
    }

    pub(crate) fn accept(&mut self, reply: &str) -> Result<(), BadCode> {
        let Way::Codes(swap) = &mut self.way else {
            return Err(BadCode::OtherInvitation);
        };
        self.line.post.tick_soon();
        swap.accept(reply, &mut self.line, now())
    }

    pub(crate) fn vacate(&mut self) {
        if let Way::Room(meeting) = &mut self.way {
            meeting.vacate(now());
            self.line.forget_peer();
            self.line.state = State::Meeting;
            self.line.events.clear();
            self.line.post.tick_soon();
        }
    }

    pub(crate) fn set_seat_open(&mut self, is_open: bool) {
        if let Way::Room(meeting) = &mut self.way {
            meeting.rendezvous.handshake.set_seat_open(is_open, now());
        }
    }

    fn handle(&mut self, input: Input) {
        let now = now();
        match (input, &mut self.way) {
            (Input::Tick, _) => self.tick(now),
            (Input::Relay(index, event), Way::Room(meeting)) => meeting.hear(index, &event),
            (Input::Peer(number, event), _) if number == self.line.number => {
                self.hear_peer(event, now)
            }
            _ => {}
        }
        if let Way::Room(meeting) = &mut self.way {
            meeting.act(&mut self.line);
        }
    }

    fn tick(&mut self, now: u64) {
        // Beats go on through a drop: they are how a connection that has recovered is found out.
        if self.pulse.tick(now) && self.line.state != State::Meeting {
            self.line.send_text(BEAT);
        }
        if self.pulse.is_silent() {
            self.lose(now);
        }
        match &mut self.way {
            Way::Room(meeting) => meeting.tick(&self.line, now),
            Way::Codes(swap) => swap.tick(&mut self.line, now),
        }
    }

    fn hear_peer(&mut self, event: PeerEvent, now: u64) {
        match event {
            PeerEvent::LacksServer => {
                self.line.lacks_server = true;
                self.line.report(Event::Trouble(Trouble::NoServer));
            }
            PeerEvent::Described(ours) => {
                self.line.ours = Some(ours);
                self.share_description(now);
            }
            PeerEvent::Candidate(candidate) => {
                if self
                    .line
                    .ours
                    .as_mut()
                    .is_some_and(|ours| ours.add(candidate))
                {
                    self.share_description(now);
                }
            }
            PeerEvent::Gathered
                if self
                    .line
                    .ours
                    .as_ref()
                    .is_none_or(|ours| ours.candidates().is_empty()) =>
            {
                self.fail(now);
            }
            PeerEvent::Gathered => match &mut self.way {
                Way::Room(meeting) => meeting.rendezvous.handshake.gathered(now),
                Way::Codes(swap) => swap.give_code(&mut self.line, now),
            },
            PeerEvent::Open => self.open(),
            PeerEvent::Text(sign) if (sign == BEAT || sign == BACK) && self.pulse.admit_sign() => {
                if sign == BACK {
                    self.line.mark_dropped();
                    self.open();
                }
                self.hear_life();
            }
            // Not ours, so the owner judges it as it would any other nonsense.
            PeerEvent::Text(text) => self.deliver(text.into_bytes()),
            PeerEvent::Bytes(bytes) => self.deliver(bytes),
            PeerEvent::Closed | PeerEvent::Failed => self.fail(now),
        }
    }

    fn share_description(&mut self, now: u64) {
        if let (Way::Room(meeting), Some(ours)) = (&mut self.way, &self.line.ours) {
            meeting.rendezvous.handshake.described(ours.clone(), now);
        }
    }

    fn deliver(&mut self, message: Vec<u8>) {
        self.hear_life();
        self.line.events.push_back(Event::Message(message));
    }

    fn hear_life(&mut self) {
        if self.line.state == State::Dropped {
            self.line.send_text(BACK);
        }
        self.open();
    }

    fn open(&mut self) {
        self.pulse.hear();
        let event = match std::mem::replace(&mut self.line.state, State::Open) {
            State::Open => return,
            State::Meeting => Event::Open,
            State::Dropped => Event::Reopened,
        };
        let is_newcomer = match &mut self.way {
            Way::Room(meeting) => meeting.opened(),
            Way::Codes(_) => false,
        };
        let event = if is_newcomer { Event::NewRival } else { event };
        self.line.events.push_back(event);
    }

    fn lose(&mut self, now: u64) {
        if self.line.state == State::Open {
            self.line.mark_dropped();
            if let Way::Room(meeting) = &mut self.way {
                meeting.rendezvous.handshake.dropped(now);
            }
        }
    }

    fn fail(&mut self, now: u64) {
        self.lose(now);
        match &mut self.way {
            Way::Room(meeting) => meeting.rendezvous.handshake.failed(),
            Way::Codes(swap) => swap.failed(&mut self.line),
        }
    }
}
