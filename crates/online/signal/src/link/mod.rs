//! A link to one rival, which mends itself: all that it decides, without the browser's sockets.
//!
//! Its driver gives it each [`Input`], obeys its [`Command`]s, and passes its [`Event`]s to the owner.

mod command;
mod connection;
mod event;
mod heartbeat;
mod room;
mod swap;

pub use self::command::{Command, Input, PeerCommand, PeerEvent};
use self::connection::{Connection, State};
pub use self::event::{Event, Trouble};
pub use self::heartbeat::TICK_MILLIS;
use self::heartbeat::{BACK, BEAT, Heartbeat};
use self::swap::Swap;
use crate::description::{Candidate, Description};
use crate::paste::BadCode;
use crate::relay::Pace;
use crate::rendezvous::{Rendezvous, Time};
use crate::seat::Seat;

/// How the two sides find each other.
enum Way {
    Room(Box<Rendezvous>),
    Codes(Box<Swap>),
}

pub struct Link {
    way: Way,
    connection: Connection,
    heartbeat: Heartbeat,
}

impl Link {
    pub fn in_room(rendezvous: Rendezvous) -> Self {
        let mut link = Self::new(Way::Room(Box::new(rendezvous)));
        link.connection.commands.push_back(Command::SaveSeat);
        link
    }

    /// Makes the reply to an invitation, or else an invitation. Either arrives as [`Event::Code`].
    pub fn by_codes(invitation: Option<Description>) -> Self {
        Self::new(Way::Codes(Box::new(Swap::new(invitation))))
    }

    fn new(way: Way) -> Self {
        Self {
            way,
            connection: Connection::default(),
            heartbeat: Heartbeat::default(),
        }
    }

    pub fn is_open(&self) -> bool {
        self.connection.state == State::Open
    }

    /// Pasted codes have none.
    pub fn seat(&self) -> Option<&Seat> {
        match &self.way {
            Way::Room(rendezvous) => Some(rendezvous.handshake.seat()),
            Way::Codes(_) => None,
        }
    }

    pub fn next_command(&mut self) -> Option<Command> {
        self.connection.commands.pop_front()
    }

    pub fn next_event(&mut self) -> Option<Event> {
        self.connection.events.pop_front()
    }

    /// Takes the reply to our invitation. After an error, another may be tried.
    pub fn accept(&mut self, reply: &str, now: u64) -> Result<(), BadCode> {
        match &mut self.way {
            Way::Codes(swap) => swap.accept(reply, &mut self.connection, now),
            Way::Room(_) => Err(BadCode::OtherInvitation),
        }
    }

    /// Forgets the rival and waits for another. Pasted codes have no room to wait in.
    pub fn vacate(&mut self, now: u64) {
        if let Way::Room(rendezvous) = &mut self.way {
            rendezvous.vacate(now);
            self.connection.commands.push_back(Command::SaveSeat);
            self.connection.reset();
        }
    }

    /// Lets a newcomer take the seat of a rival whose link is down, which [`Event::NewRival`] then tells.
    pub fn set_seat_open(&mut self, is_open: bool, now: u64) {
        if let Way::Room(rendezvous) = &mut self.way {
            rendezvous.handshake.set_seat_open(is_open, now);
        }
    }

    pub fn handle(&mut self, input: Input, time: Time) {
        match (input, &mut self.way) {
            (Input::Tick, _) => self.tick(time.millis),
            (Input::Relay(relay, event), Way::Room(rendezvous)) => {
                rendezvous.hear(relay, &event, time)
            }
            (Input::Peer(number, event), _) if number == self.connection.number => {
                self.hear_peer(event, time.millis);
            }
            _ => {}
        }
        if let Way::Room(rendezvous) = &mut self.way {
            room::take_tasks(rendezvous, &mut self.connection, time);
        }
    }

    fn tick(&mut self, now: u64) {
        let is_beat_due = self.heartbeat.tick(now);
        // Beats go on through a drop: they are how a connection that has recovered is found out.
        if is_beat_due && self.connection.state != State::Meeting {
            self.connection.command(PeerCommand::SendText(BEAT));
        }
        if self.heartbeat.is_silent() {
            self.lose(now);
        }
        let pace = match self.connection.state {
            State::Dropped => Pace::URGENT,
            State::Meeting | State::Open => Pace::CALM,
        };
        match &mut self.way {
            Way::Room(rendezvous) => rendezvous.tick(now, &pace),
            Way::Codes(swap) => swap.tick(&mut self.connection, now),
        }
    }

    fn hear_peer(&mut self, event: PeerEvent, now: u64) {
        match event {
            PeerEvent::Unsupported => self.connection.report(Event::Trouble(Trouble::Unsupported)),
            PeerEvent::LacksServer => {
                self.connection.lacks_server = true;
                self.connection.report_no_route();
            }
            PeerEvent::Described(ours) => {
                self.connection.ours = Some(ours);
                self.share_description(now);
            }
            PeerEvent::Candidate(candidate) => self.add_candidate(candidate, now),
            PeerEvent::Gathered if self.connection.reachable().is_none() => self.fail(now),
            PeerEvent::Gathered => match &mut self.way {
                Way::Room(rendezvous) => rendezvous.handshake.gathered(now),
                Way::Codes(swap) => swap.give_code(&mut self.connection, now),
            },
            PeerEvent::Open => self.open(),
            PeerEvent::Text(text) => self.hear_text(text),
            PeerEvent::Bytes(bytes) => self.deliver(bytes),
            PeerEvent::Closed | PeerEvent::Failed => self.fail(now),
        }
    }

    fn add_candidate(&mut self, candidate: Candidate, now: u64) {
        let Some(ours) = &mut self.connection.ours else {
            return;
        };
        let is_new = ours.add(candidate);
        if is_new {
            self.share_description(now);
        }
    }

    fn share_description(&mut self, now: u64) {
        if let (Way::Room(rendezvous), Some(ours)) = (&mut self.way, &self.connection.ours) {
            rendezvous.handshake.described(ours.clone(), now);
        }
    }

    /// Text that is not the link's own goes to the owner, who judges it as it would any other nonsense.
    fn hear_text(&mut self, text: String) {
        let is_sign = text == BEAT || text == BACK;
        if is_sign {
            self.heartbeat.count_sign();
        }
        if !is_sign || self.heartbeat.is_flooded() {
            return self.deliver(text.into_bytes());
        }
        if text == BACK {
            self.connection.mark_dropped();
            self.open();
        }
        self.hear_life();
    }

    fn deliver(&mut self, message: Vec<u8>) {
        self.hear_life();
        self.connection.events.push_back(Event::Message(message));
    }

    fn hear_life(&mut self) {
        if self.connection.state == State::Dropped {
            self.connection.command(PeerCommand::SendText(BACK));
        }
        self.open();
    }

    fn open(&mut self) {
        self.heartbeat.hear();
        let mut event = match self.connection.state {
            State::Open => return,
            State::Meeting => Event::Open,
            State::Dropped => Event::Reopened,
        };
        self.connection.state = State::Open;
        if let Way::Room(rendezvous) = &mut self.way {
            let is_newcomer = rendezvous.opened();
            if is_newcomer {
                event = Event::NewRival;
            }
            self.connection.commands.push_back(Command::SaveSeat);
        }
        self.connection.events.push_back(event);
    }

    fn lose(&mut self, now: u64) {
        if self.is_open() {
            self.connection.mark_dropped();
            if let Way::Room(rendezvous) = &mut self.way {
                rendezvous.handshake.dropped(now);
            }
        }
    }

    fn fail(&mut self, now: u64) {
        self.lose(now);
        match &mut self.way {
            Way::Room(rendezvous) => rendezvous.handshake.failed(),
            Way::Codes(swap) => swap.failed(&mut self.connection),
        }
    }
}
