//! Meeting in a room: the handshake, carried by relays.

use signal::wire::Reply;
use signal::{Handshake, Mailbox, Progress, Role, Room, Seat, Step};
use web_sys::Storage;

use crate::browser::{random, window};
use crate::driver::{Line, Post, State};
use crate::event::{Event, Trouble};
use crate::network::Network;
use crate::relays::{CALM, Reach, RelayEvent, Relays, URGENT};

pub(crate) struct Meeting {
    pub(crate) handshake: Handshake,
    mailbox: Mailbox,
    relays: Relays,
    /// As last told.
    reach: Reach,
    /// Where the seat is kept in `sessionStorage`, which a reload keeps and another tab does not share.
    seat_key: String,
}

fn storage() -> Option<Storage> {
    window().session_storage().ok()?
}

fn saved_seat(key: &str) -> Option<String> {
    storage()?.get_item(key).ok()?
}

impl Meeting {
    pub(crate) fn new(room: &Room, role: Role, network: &Network, post: &Post) -> Self {
        let seat_key = format!("undercroft:seat:{room}");
        let resumed = saved_seat(&seat_key).and_then(|saved| Seat::resume(&saved));
        let seat = resumed.unwrap_or_else(|| Seat::new(role, random()));
        let mailbox = Mailbox::new(room, &seat.secret, random());
        let meeting = Self {
            handshake: Handshake::new(seat, mailbox.public_key()),
            relays: Relays::new(network.all_relays(), mailbox.topic(), post),
            mailbox,
            reach: Reach::Trying,
            seat_key,
        };
        meeting.save_seat();
        meeting
    }

    pub(crate) fn save_seat(&self) {
        if let Some(storage) = storage() {
            storage
                .set_item(&self.seat_key, &self.handshake.seat().save())
                .ok();
        }
    }

    pub(crate) fn vacate(&mut self, now: u64) {
        self.handshake.vacate(now);
        self.save_seat();
        self.reach = Reach::Trying;
    }

    pub(crate) fn tick(&mut self, line: &Line, now: u64) {
        self.relays.tick(
            now,
            if line.state == State::Dropped {
                &URGENT
            } else {
                &CALM
            },
        );
        self.handshake.tick(now);
    }

    pub(crate) fn hear(&mut self, relay: usize, event: RelayEvent, now: u64) {
        match self.relays.handle(relay, event, now) {
            Some(Reply::Listening) => self.handshake.relay_joined(now),
            Some(Reply::Event(event)) => {
                if let Some(letter) = self.mailbox.open(&event) {
                    self.handshake.hear(event.pubkey, letter, now);
                }
            }
            _ => {}
        }
    }

    /// Does what the handshake has asked for.
    pub(crate) fn act(&mut self, line: &mut Line) {
        self.tell_reach(line);
        for step in self.handshake.take_steps() {
            match step {
                Step::Publish(letter) => {
                    let unix_seconds = (js_sys::Date::now() / 1000.0) as u64;
                    self.relays
                        .publish(&self.mailbox.seal(&letter, unix_seconds));
                }
                Step::Offer => line.replace_peer(None),
                Step::Answer(offer) => line.replace_peer(Some(&offer)),
                Step::Accept(answer) => line.peer.iter().for_each(|peer| peer.accept(&answer)),
                Step::AddCandidates(fresh) => line
                    .peer
                    .iter()
                    .for_each(|peer| peer.add_candidates(&fresh)),
                // With no relay to ask, nobody's silence means anything.
                Step::Tell(Progress::NobodyThere) if self.reach != Reach::Listening => {}
                Step::Tell(progress) => line.report(match progress {
                    Progress::Connecting => Event::Connecting,
                    Progress::NobodyThere => Event::Trouble(Trouble::NobodyThere),
                    Progress::NoRoute => Event::Trouble(Trouble::NoRoute),
                    Progress::RoomFull => Event::Trouble(Trouble::RoomFull),
                    Progress::OtherVersion => Event::Trouble(Trouble::OtherVersion),
                }),
            }
        }
    }

    fn tell_reach(&mut self, line: &mut Line) {
        let reach = self.relays.reach();
        if reach == self.reach || !self.handshake.is_waiting() {
            return;
        }
        match &reach {
            Reach::Listening => line.report(Event::Waiting),
            Reach::Trying => {}
            Reach::Refused(reason) => line.report(Event::Trouble(Trouble::Refused(reason.clone()))),
            Reach::Nothing => line.report(Event::Trouble(Trouble::NoRelay)),
        }
        self.reach = reach;
    }
}

impl Drop for Meeting {
    fn drop(&mut self) {
        // A later link to the same room may have taken the seat up already.
        let is_ours = saved_seat(&self.seat_key) == Some(self.handshake.seat().save());
        if let Some(storage) = storage().filter(|_| is_ours) {
            storage.remove_item(&self.seat_key).ok();
        }
    }
}
