//! The steps from a room's secret to an open link, and back to one after a drop.
//!
//! The guest knocks, the host offers, the guest answers. Relays keep nothing, so each side repeats
//! its last letter until the link opens. A host who is only waiting says nothing.

use crate::description::{Candidate, Description};
use crate::event::PublicKey;
use crate::letter::{Attempt, Body, Letter};
use crate::seat::{Role, Seat};

/// On any clock that never goes back.
type Millis = u64;

const REPEAT: Millis = 1_000;
/// For a guest who has knocked for longer than `KNOCK_PATIENCE`: public relays limit rates.
const SLOW_REPEAT: Millis = 2_500;
const KNOCK_PATIENCE: Millis = 8_000;
const LINK_PATIENCE: Millis = 12_000;
/// Between refusals, so that a crowd at the door cannot use up the host's allowance on a relay.
const REFUSAL_GAP: Millis = 250;

/// What the page must do next.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step {
    Publish(Letter),
    /// Replace the connection with a new one, and make an offer.
    Offer,
    /// Replace the connection with a new one, and answer this offer.
    Answer(Description),
    /// Give the connection this answer to its offer.
    Accept(Description),
    AddCandidates(Vec<Candidate>),
    Tell(Progress),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    Connecting,
    NobodyThere,
    NoRoute,
    RoomFull,
    OtherVersion,
}

#[derive(Debug)]
enum Phase {
    /// The host waits for a knock; a guest, for a relay.
    Idle,
    Knocking {
        since: Millis,
    },
    Linking(Box<Linking>),
    Open,
    TurnedAway,
}

#[derive(Debug)]
struct Linking {
    since: Millis,
    ours: Option<Description>,
    theirs: Option<Description>,
}

#[derive(Debug)]
pub struct Handshake {
    seat: Seat,
    me: PublicKey,
    /// Whom the latest attempt is with. They have no claim to the seat until a link opens.
    partner: Option<PublicKey>,
    attempt: Attempt,
    phase: Phase,
    told: Option<Progress>,
    repeat_at: Millis,
    refuse_from: Millis,
    steps: Vec<Step>,
}

impl Handshake {
    pub fn new(seat: Seat, me: PublicKey) -> Self {
        Self {
            partner: None,
            attempt: Attempt {
                life: seat.life,
                number: 0,
            },
            seat,
            me,
            phase: Phase::Idle,
            told: None,
            repeat_at: 0,
            refuse_from: 0,
            steps: Vec::new(),
        }
    }

    pub fn seat(&self) -> &Seat {
        &self.seat
    }

    /// Whether the other side has yet to be heard from.
    pub fn is_waiting(&self) -> bool {
        matches!(self.phase, Phase::Idle | Phase::Knocking { .. })
    }

    /// What the calls since the last one have asked for, in order.
    pub fn take_steps(&mut self) -> Vec<Step> {
        std::mem::take(&mut self.steps)
    }

    /// A relay has begun to listen, and has missed all that was said before.
    pub fn relay_joined(&mut self, now: Millis) {
        if matches!(self.phase, Phase::Idle) {
            self.start_over(now);
        } else {
            self.publish(now);
        }
    }

    pub fn hear(&mut self, from: PublicKey, letter: Letter, now: Millis) {
        match self.seat.role {
            Role::Host if letter.guest == from => self.hear_as_host(letter, now),
            Role::Host => {}
            Role::Guest => self.hear_as_guest(from, letter, now),
        }
    }

    /// The connection has made its offer or answer, or has found further candidates.
    pub fn described(&mut self, ours: Description, now: Millis) {
        if let Phase::Linking(linking) = &mut self.phase {
            linking.ours = Some(ours);
            self.publish(now);
        }
    }

    /// The link has opened, or has come back to life by itself.
    pub fn opened(&mut self) {
        self.seat.rival = self.partner;
        self.phase = Phase::Open;
        self.told = None;
    }

    pub fn dropped(&mut self, now: Millis) {
        if matches!(self.phase, Phase::Open) {
            self.start_over(now);
        }
    }

    /// The connection knows that it will not open. The next attempt still waits its turn.
    pub fn failed(&mut self) {
        if matches!(self.phase, Phase::Linking(_)) {
            self.tell(Progress::NoRoute);
        }
    }

    /// Forgets the rival, so that anybody may take their place.
    pub fn vacate(&mut self, now: Millis) {
        self.seat.rival = None;
        self.partner = None;
        self.told = None;
        self.start_over(now);
    }

    /// To be called a few times a second.
    pub fn tick(&mut self, now: Millis) {
        match &self.phase {
            Phase::Linking(linking) if now >= linking.since + LINK_PATIENCE => {
                self.tell(Progress::NoRoute);
                self.start_over(now);
            }
            Phase::Knocking { since } if now >= since + KNOCK_PATIENCE && self.told.is_none() => {
                self.tell(Progress::NobodyThere);
            }
            _ => {}
        }
        if now >= self.repeat_at {
            self.publish(now);
        }
    }

    fn hear_as_host(&mut self, letter: Letter, now: Millis) {
        let is_partner = self.partner == Some(letter.guest);
        let is_stranger = self.seat.rival.is_some_and(|rival| rival != letter.guest);
        let is_linking = matches!(self.phase, Phase::Linking(_));
        match &letter.body {
            Body::Knock if is_stranger => self.refuse(letter, now),
            Body::Knock if is_partner && letter.attempt.life < self.attempt.life => {
                self.refuse(letter, now)
            }
            Body::Knock if is_partner && letter.attempt < self.attempt => {}
            // Unless we have given it up: then the guest never heard our offer, and needs another.
            Body::Knock if is_partner && letter.attempt == self.attempt && !self.is_waiting() => {}
            // The seat may yet come free, so this visitor is left to knock again.
            Body::Knock if is_linking && !is_partner => {}
            Body::Knock => {
                self.attempt = letter.attempt;
                self.begin_linking(letter.guest, None, now);
                self.steps.push(Step::Offer);
            }
            Body::Answer(answer) if is_partner && letter.attempt == self.attempt => {
                self.learn(answer)
            }
            Body::Unreadable => {
                if self.seat.rival.is_none() && !is_linking {
                    self.tell(Progress::OtherVersion);
                }
                // They cannot read this either, and so learn the same.
                self.refuse(letter, now);
            }
            _ => {}
        }
    }

    fn hear_as_guest(&mut self, from: PublicKey, letter: Letter, now: Millis) {
        if self.seat.rival.is_some_and(|rival| rival != from) {
            return;
        }
        let is_knocking = matches!(self.phase, Phase::Knocking { .. });
        let is_ours = letter.guest == self.me && letter.attempt == self.attempt;
        match letter.body {
            Body::Offer(offer) if is_ours && is_knocking => {
                self.begin_linking(from, Some(offer.clone()), now);
                self.steps.push(Step::Answer(offer));
            }
            Body::Offer(offer) if is_ours && self.partner == Some(from) => self.learn(&offer),
            Body::Full if is_ours && is_knocking => {
                self.phase = Phase::TurnedAway;
                self.tell(Progress::RoomFull);
            }
            Body::Unreadable if is_knocking => self.tell(Progress::OtherVersion),
            _ => {}
        }
    }

    fn begin_linking(&mut self, partner: PublicKey, theirs: Option<Description>, now: Millis) {
        // Advice on a failure stays up while the same two try again.
        if self.told != Some(Progress::NoRoute) || self.partner != Some(partner) {
            self.tell(Progress::Connecting);
        }
        self.partner = Some(partner);
        self.phase = Phase::Linking(Box::new(Linking {
            since: now,
            ours: None,
            theirs,
        }));
    }

    fn learn(&mut self, description: &Description) {
        let Phase::Linking(linking) = &mut self.phase else {
            return;
        };
        if let Some(known) = &mut linking.theirs {
            let fresh = known.merge(description);
            if !fresh.is_empty() {
                self.steps.push(Step::AddCandidates(fresh));
            }
        } else if linking.ours.is_some() {
            linking.theirs = Some(description.clone());
            self.steps.push(Step::Accept(description.clone()));
        }
    }

    fn start_over(&mut self, now: Millis) {
        if self.seat.role == Role::Host {
            self.phase = Phase::Idle;
        } else {
            self.attempt.number += 1;
            self.phase = Phase::Knocking { since: now };
            self.publish(now);
        }
    }

    /// Says, or says again, whatever this phase has to say.
    fn publish(&mut self, now: Millis) {
        let (body, pause) = match &self.phase {
            Phase::Knocking { since } if now >= since + KNOCK_PATIENCE => {
                (Body::Knock, SLOW_REPEAT)
            }
            Phase::Knocking { .. } => (Body::Knock, REPEAT),
            Phase::Linking(linking) => match (linking.ours.clone(), self.seat.role) {
                (Some(ours), Role::Host) => (Body::Offer(ours), REPEAT),
                (Some(ours), Role::Guest) => (Body::Answer(ours), REPEAT),
                (None, _) => return,
            },
            Phase::Idle | Phase::Open | Phase::TurnedAway => return,
        };
        let guest = match (self.seat.role, self.partner) {
            (Role::Host, Some(partner)) => partner,
            _ => self.me,
        };
        self.repeat_at = now + pause;
        self.steps.push(Step::Publish(Letter {
            guest,
            attempt: self.attempt,
            body,
        }));
    }

    fn refuse(&mut self, knock: Letter, now: Millis) {
        if now >= self.refuse_from {
            self.refuse_from = now + REFUSAL_GAP;
            self.steps.push(Step::Publish(Letter {
                body: Body::Full,
                ..knock
            }));
        }
    }

    fn tell(&mut self, progress: Progress) {
        if self.told.replace(progress) != Some(progress) {
            self.steps.push(Step::Tell(progress));
        }
    }
}
