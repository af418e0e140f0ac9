//! Meeting in a room: the handshake, carried by several relays at once. Nothing waits for any one of them.

use crate::handshake::{Handshake, Progress, Step};
use crate::letter::{Letter, Mailbox};
use crate::relay::{Need, Pace, Reach, Relay, SocketEvent};
use crate::room::Room;
use crate::seat::Seat;
use crate::wire::{self, Reply};

#[derive(Clone, Copy)]
pub struct Time {
    /// On any clock that never goes back.
    pub millis: u64,
    /// By the device's clock, which may be wrong.
    pub unix_seconds: u64,
}

/// What the page must do next. A relay is named by its place in the list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Task {
    Open(usize),
    Send(usize, String),
    Close(usize),
    /// The best that can be said of any relay has changed, while the rival is still sought.
    Tell(Reach),
    /// Any but [`Step::Publish`].
    Step(Step),
}

pub struct Rendezvous {
    pub handshake: Handshake,
    mailbox: Mailbox,
    relays: Vec<Relay>,
    told: Reach,
    tasks: Vec<Task>,
}

impl Rendezvous {
    /// `entropy` must be new each time.
    pub fn new(room: &Room, seat: Seat, entropy: [u8; 32], relays: usize) -> Self {
        let mailbox = Mailbox::new(room, &seat.secret, entropy);
        Self {
            handshake: Handshake::new(seat, mailbox.public_key()),
            mailbox,
            relays: (0..relays).map(|_| Relay::default()).collect(),
            told: Reach::Trying,
            tasks: Vec::new(),
        }
    }

    /// The link has opened. True if it is to someone who has taken the last rival's seat.
    pub fn opened(&mut self) -> bool {
        for relay in &mut self.relays {
            relay.drop_letters();
        }
        self.handshake.opened()
    }

    pub fn vacate(&mut self, now: u64) {
        self.handshake.vacate(now);
        self.told = Reach::Trying;
    }

    /// To be called a few times a second.
    pub fn tick(&mut self, now: u64, pace: &Pace) {
        for index in 0..self.relays.len() {
            if let Some(need) = self.relays[index].tick(now, pace) {
                self.meet_need(index, need);
            }
        }
        if self.reach() == Reach::Busy {
            self.handshake.held_up(now);
        }
        self.handshake.tick(now);
    }

    pub fn hear(&mut self, index: usize, event: &SocketEvent, time: Time) {
        let (relay, now) = (&mut self.relays[index], time.millis);
        let was_listening = relay.is_listening();
        let need = relay.hear(event, now);
        if relay.is_listening()
            && !was_listening
            && let Some(letter) = self.handshake.relay_joined(now)
        {
            relay.post(&letter, now);
        }
        if let SocketEvent::Said(Reply::Event(event)) = event
            && let Some(letter) = self.mailbox.open(event)
        {
            let created_at = u32::try_from(event.created_at).unwrap_or(u32::MAX);
            relay.note_taken_time(i64::from(created_at) - time.unix_seconds as i64);
            self.handshake.hear(event.pubkey, letter, now);
        }
        if let Some(need) = need {
            self.meet_need(index, need);
        }
    }

    /// What the calls since the last one have asked for, in order.
    pub fn take_tasks(&mut self, time: Time) -> Vec<Task> {
        let reach = self.reach();
        if reach != self.told && self.handshake.is_waiting() {
            self.told = reach.clone();
            self.tasks.push(Task::Tell(reach.clone()));
        }
        for step in self.handshake.take_steps() {
            match step {
                Step::Publish(letter) => {
                    for relay in &mut self.relays {
                        relay.post(&letter, time.millis);
                    }
                }
                // With no relay to ask, nobody's silence means anything.
                Step::Tell(Progress::NobodyThere) if reach != Reach::Listening => {}
                step => self.tasks.push(Task::Step(step)),
            }
        }
        self.send_due(time);
        std::mem::take(&mut self.tasks)
    }

    fn reach(&self) -> Reach {
        let best = self.relays.iter().map(Relay::reach).min();
        best.unwrap_or(Reach::Nothing)
    }

    fn meet_need(&mut self, index: usize, need: Need) {
        self.tasks.push(match need {
            Need::Open => Task::Open(index),
            Need::Subscribe => Task::Send(index, wire::subscribe(self.mailbox.topic())),
            Need::Close => Task::Close(index),
        });
    }

    /// Relays that agree on the time get the same event, so that the rival can drop the copies.
    fn send_due(&mut self, time: Time) {
        let mut sealed: Option<((Letter, i64), String)> = None;
        for (index, relay) in self.relays.iter_mut().enumerate() {
            let Some(due) = relay.take_due(time.millis) else {
                continue;
            };
            let message = match sealed {
                Some((last, message)) if last == due => message,
                _ => {
                    let created_at = time.unix_seconds.saturating_add_signed(due.1);
                    wire::publish(&self.mailbox.seal(&due.0, created_at))
                }
            };
            self.tasks.push(Task::Send(index, message.clone()));
            sealed = Some((due, message));
        }
    }
}
