//! The dealings with one relay: keeping a subscription open, and sending only what it will take.

use crate::letter::{Body, Letter};
use crate::skew::{Complaint, Skew};
use crate::wire::Reply;

/// How long a relay may take to open, or to answer a subscription.
const PATIENCE: u64 = 6_000;
const FIRST_RETRY: u64 = 500;
/// After a refusal, and twice this after more. At six events a minute, ten seconds earn one.
const HOLD: u64 = 10_500;
/// So many times are tried at once, before a relay is left alone between tries.
const QUICK_TRIES: u32 = 16;

/// How hard to keep in touch, in milliseconds.
pub struct Pace {
    /// A relay that has been quiet for this long is asked again, since a socket can die unseen.
    quiet: u64,
    longest_retry: u64,
}

impl Pace {
    pub const CALM: Self = Self {
        quiet: 25_000,
        longest_retry: 16_000,
    };
    /// While a race hangs on it.
    pub const URGENT: Self = Self {
        quiet: 3_000,
        longest_retry: 2_000,
    };
}

#[derive(Clone, Debug)]
pub enum SocketEvent {
    Open,
    Said(Reply),
    Closed,
}

/// What a relay's socket needs.
#[derive(Clone, Copy)]
pub(crate) enum Need {
    Open,
    /// Subscribing again replaces the subscription, and every relay answers it.
    Subscribe,
    Close,
}

/// What a relay is good for, best first.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reach {
    Listening,
    /// It has asked us to slow down.
    Busy,
    Trying,
    /// With its own words.
    Refused(String),
    Nothing,
}

#[derive(Default)]
pub(crate) struct Relay {
    has_socket: bool,
    is_listening: bool,
    /// When it last said something, or last failed.
    heard_at: u64,
    /// When we began to wait for an answer.
    asked_at: Option<u64>,
    failures: u32,
    refusal: Option<Reach>,
    /// A letter says all that the earlier ones did, so only the latest waits.
    unsent: Option<Letter>,
    last_sent: Option<Letter>,
    held_until: u64,
    skew: Skew,
}

impl Relay {
    pub fn reach(&self) -> Reach {
        match &self.refusal {
            Some(Reach::Busy) | None if !self.is_listening && self.failures > 0 => Reach::Nothing,
            Some(refusal) => refusal.clone(),
            None if self.is_listening => Reach::Listening,
            None => Reach::Trying,
        }
    }

    pub fn is_listening(&self) -> bool {
        self.is_listening
    }

    pub fn tick(&mut self, now: u64, pace: &Pace) -> Option<Need> {
        if !self.has_socket {
            let pause = (FIRST_RETRY << self.failures.min(8)).min(pace.longest_retry);
            if self.failures > 0 && now < self.heard_at + pause {
                return None;
            }
            (self.has_socket, self.asked_at) = (true, Some(now));
            return Some(Need::Open);
        }
        match self.asked_at {
            Some(asked_at) if now >= asked_at + PATIENCE => Some(self.fail(now)),
            None if now >= self.heard_at + pace.quiet => Some(self.ask(now)),
            _ => None,
        }
    }

    pub fn hear(&mut self, event: &SocketEvent, now: u64) -> Option<Need> {
        self.heard_at = now;
        match event {
            SocketEvent::Open => return Some(self.ask(now)),
            SocketEvent::Closed => return Some(self.fail(now)),
            SocketEvent::Said(Reply::Closed(reason)) => {
                self.refusal = Some(Reach::Refused(reason.clone()));
                return Some(self.fail(now));
            }
            SocketEvent::Said(Reply::Refused(reason)) => self.take_refusal(reason, now),
            SocketEvent::Said(Reply::Accepted) => {
                (self.refusal, self.failures) = (None, 0);
                self.skew.settle(self.skew.offset());
            }
            // One that hangs up on each event listens at first, so only a second answer clears its record.
            SocketEvent::Said(Reply::Listening) if self.is_listening => {
                (self.asked_at, self.failures) = (None, 0);
            }
            SocketEvent::Said(Reply::Listening) => {
                (self.is_listening, self.asked_at, self.refusal) = (true, None, None);
            }
            SocketEvent::Said(Reply::Event(_)) => {}
        }
        None
    }

    /// The relay has just passed on an event whose time is this far ahead of ours.
    pub fn note_taken_time(&mut self, offset: i64) {
        if self.skew.tries() > 0 {
            self.skew.settle(offset);
            self.held_until = 0;
        }
    }

    /// A visitor's refusal is not worth waiting for, nor an event that the rival may need.
    pub fn post(&mut self, letter: &Letter, now: u64) {
        let is_spare = now >= self.held_until && self.unsent.is_none();
        if self.is_listening && (letter.body != Body::Full || is_spare) {
            self.unsent = Some(letter.clone());
        }
    }

    pub fn drop_letters(&mut self) {
        (self.unsent, self.last_sent) = (None, None);
    }

    /// The letter to send now, and the seconds to add to its time.
    pub fn take_due(&mut self, now: u64) -> Option<(Letter, i64)> {
        if !self.is_listening || now < self.held_until {
            return None;
        }
        let letter = self.unsent.take()?;
        self.last_sent = Some(letter.clone());
        Some((letter, self.skew.offset()))
    }

    fn take_refusal(&mut self, reason: &str, now: u64) {
        let Some(letter) = self.last_sent.take() else {
            return;
        };
        let complaint = Complaint::read(reason);
        let is_busy = reason.starts_with("rate-limited");
        if (is_busy || complaint.is_some()) && letter.body != Body::Full {
            self.unsent.get_or_insert(letter);
        }
        if let Some(complaint) = complaint.filter(|_| !is_busy) {
            self.skew.try_another(complaint);
            if self.skew.tries() <= QUICK_TRIES {
                return;
            }
        }
        let is_again = self.refusal.is_some();
        self.held_until = now + if is_again { 2 * HOLD } else { HOLD };
        self.refusal = Some(match is_busy {
            true => Reach::Busy,
            false => Reach::Refused(reason.to_owned()),
        });
    }

    fn ask(&mut self, now: u64) -> Need {
        self.asked_at = Some(now);
        Need::Subscribe
    }

    fn fail(&mut self, now: u64) -> Need {
        (self.has_socket, self.is_listening) = (false, false);
        self.failures = self.failures.saturating_add(1);
        self.heard_at = now;
        self.drop_letters();
        Need::Close
    }
}
