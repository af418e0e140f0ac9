//! The steps from a room's secret to an open link, and back to one after a drop.
//!
//! The guest knocks, the host offers, the guest answers. Relays keep nothing, so each side repeats
//! its last letter until it is answered. Public ones take as few as six events a minute, so the
//! repeats grow rare, and a host who becomes free calls once for whoever is waiting.

use crate::description::{Candidate, Description};
use crate::event::PublicKey;
use crate::letter::{Attempt, Body, Letter};
use crate::seat::{Role, Seat};

/// On any clock that never goes back.
type Millis = u64;

/// Between the repeats of a letter. The last goes on for ever.
const REPEATS: &[Millis] = &[3_000, 7_000, 15_000, 30_000];
/// Between attempts that find no route, likewise.
const RETRIES: &[Millis] = &[0, 15_000, 50_000];
/// How long new addresses wait for more, so that one letter carries them all.
const GATHERING: Millis = 500;
/// The least time from a knock to the next. After a drop, a host waits this long for one before calling.
const KNOCK_GAP: Millis = 1_500;
const KNOCK_PATIENCE: Millis = 8_000;
const LINK_PATIENCE: Millis = 12_000;
/// For an offer that has had no answer, which a relay may be holding up.
const OFFER_PATIENCE: Millis = 90_000;
/// Between refusals, so that a crowd at the door cannot use up the host's allowance on a relay.
const REFUSAL_GAP: Millis = 1_000;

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
}

#[derive(Debug)]
struct Linking {
    since: Millis,
    ours: Option<Description>,
    theirs: Option<Description>,
    /// Ours has changed since it was last published.
    has_news: bool,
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
    /// A newcomer may have the seat of a rival whose link is down.
    is_seat_open: bool,
    /// Attempts in a row that have found no route.
    failures: usize,
    /// How often the present letter has been published.
    repeats: usize,
    published_at: Millis,
    publish_at: Option<Millis>,
    refuse_from: Millis,
    steps: Vec<Step>,
}

impl Linking {
    fn patience(&self) -> Millis {
        match self.theirs {
            Some(_) => LINK_PATIENCE,
            None => OFFER_PATIENCE,
        }
    }
}

fn pause(pauses: &[Millis], count: usize) -> Millis {
    pauses[count.min(pauses.len() - 1)]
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
            is_seat_open: false,
            failures: 0,
            repeats: 0,
            published_at: 0,
            publish_at: None,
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

    /// A relay has begun to listen. Gives the letter that it has missed, which is for it alone.
    pub fn relay_joined(&mut self, now: Millis) -> Option<Letter> {
        if self.seat.role == Role::Guest && matches!(self.phase, Phase::Idle) {
            self.start_over(now, now);
            return self.publish(now);
        }
        self.letter()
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
            (linking.ours, linking.has_news) = (Some(ours), true);
            self.publish_by(now + GATHERING);
        }
    }

    /// The connection will find no more candidates.
    pub fn gathered(&mut self, now: Millis) {
        if matches!(&self.phase, Phase::Linking(linking) if linking.has_news) {
            self.publish_by(now);
            self.publish_if_due(now);
        }
    }

    /// The link has opened, or has come back to life by itself. True if it is to someone who has taken
    /// the last rival's seat.
    pub fn opened(&mut self) -> bool {
        let last = std::mem::replace(&mut self.seat.rival, self.partner);
        self.phase = Phase::Open;
        (self.told, self.failures) = (None, 0);
        last.is_some() && last != self.partner
    }

    pub fn dropped(&mut self, now: Millis) {
        if matches!(self.phase, Phase::Open) {
            let wait = match self.seat.role {
                Role::Host => KNOCK_GAP,
                Role::Guest => 0,
            };
            self.start_over(now, now + wait);
            self.publish_if_due(now);
        }
    }

    /// While nothing is at stake, a rival whose link is down keeps the seat only until another knocks.
    /// That is how a guest gets back in from a new tab.
    pub fn set_seat_open(&mut self, is_open: bool, now: Millis) {
        let was_open = std::mem::replace(&mut self.is_seat_open, is_open);
        let is_empty = self.seat.rival.is_some() && matches!(self.phase, Phase::Idle);
        if is_open && !was_open && is_empty {
            self.publish_by(now);
        }
    }

    /// No relay will take our letters for now, which is no fault of the route.
    pub fn held_up(&mut self, now: Millis) {
        if let Phase::Linking(linking) = &mut self.phase {
            linking.since = now;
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
        (self.told, self.failures) = (None, 0);
        self.start_over(now, now);
    }

    /// To be called a few times a second.
    pub fn tick(&mut self, now: Millis) {
        match &self.phase {
            Phase::Linking(linking) if now >= linking.since + linking.patience() => {
                self.give_up(now)
            }
            Phase::Knocking { since } if now >= since + KNOCK_PATIENCE && self.told.is_none() => {
                self.tell(Progress::NobodyThere);
            }
            _ => {}
        }
        self.publish_if_due(now);
    }

    fn give_up(&mut self, now: Millis) {
        self.tell(Progress::NoRoute);
        self.start_over(now, now + pause(RETRIES, self.failures));
        self.failures += 1;
        if self.seat.role == Role::Host {
            self.publish_at = None;
        }
    }

    fn hear_as_host(&mut self, letter: Letter, now: Millis) {
        let is_partner = self.partner == Some(letter.guest);
        let is_kept = !self.is_seat_open || matches!(self.phase, Phase::Open);
        let is_stranger = is_kept && self.seat.rival.is_some_and(|rival| rival != letter.guest);
        let is_linking =
            matches!(&self.phase, Phase::Linking(linking) if now < linking.since + LINK_PATIENCE);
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
                self.learn(answer, now)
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
            Body::Offer(offer) if is_ours && self.partner == Some(from) => self.learn(&offer, now),
            Body::Full if is_ours && is_knocking => {
                self.tell(Progress::RoomFull);
                // Each knock costs the host an event, and they will call when the seat is free.
                self.repeats = REPEATS.len();
                self.publish_at = Some(now + pause(REPEATS, self.repeats));
            }
            Body::Call if is_knocking => {
                self.repeats = self.repeats.min(1);
                self.publish_by(self.published_at + KNOCK_GAP);
                self.publish_if_due(now);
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
            has_news: false,
        }));
        (self.repeats, self.publish_at) = (0, None);
    }

    fn learn(&mut self, description: &Description, now: Millis) {
        let Phase::Linking(linking) = &mut self.phase else {
            return;
        };
        if let Some(known) = &mut linking.theirs {
            let fresh = known.merge(description);
            if !fresh.is_empty() {
                self.steps.push(Step::AddCandidates(fresh));
            }
        } else if linking.ours.is_some() {
            (linking.theirs, linking.since) = (Some(description.clone()), now);
            if !linking.has_news {
                // The offer has arrived.
                self.publish_at = None;
            }
            self.steps.push(Step::Accept(description.clone()));
        }
    }

    fn start_over(&mut self, now: Millis, publish_at: Millis) {
        (self.repeats, self.publish_at) = (0, Some(publish_at));
        if self.seat.role == Role::Host {
            self.phase = Phase::Idle;
        } else {
            self.attempt.number += 1;
            self.phase = Phase::Knocking { since: now };
        }
    }

    /// Whatever this phase has to say.
    fn letter(&self) -> Option<Letter> {
        let body = match (&self.phase, self.seat.role) {
            (Phase::Idle, Role::Host) => Body::Call,
            (Phase::Knocking { .. }, _) => Body::Knock,
            (Phase::Linking(linking), Role::Host) => Body::Offer(linking.ours.clone()?),
            (Phase::Linking(linking), Role::Guest) => Body::Answer(linking.ours.clone()?),
            (Phase::Idle | Phase::Open, _) => return None,
        };
        let guest = match (self.seat.role, self.partner) {
            (Role::Host, Some(partner)) => partner,
            _ => self.me,
        };
        let attempt = self.attempt;
        Some(Letter {
            guest,
            attempt,
            body,
        })
    }

    fn publish_by(&mut self, time: Millis) {
        self.publish_at = Some(self.publish_at.map_or(time, |planned| planned.min(time)));
    }

    fn publish_if_due(&mut self, now: Millis) {
        if self.publish_at.is_some_and(|at| now >= at) {
            let letter = self.publish(now);
            self.steps.extend(letter.map(Step::Publish));
        }
    }

    /// Gives the letter that goes out now, and plans its repeat.
    fn publish(&mut self, now: Millis) -> Option<Letter> {
        let is_repeated = match &mut self.phase {
            Phase::Idle => self.seat.rival.is_some() && self.repeats < 2,
            Phase::Knocking { .. } => true,
            Phase::Linking(linking) => {
                linking.has_news = false;
                self.seat.role == Role::Guest || linking.theirs.is_none()
            }
            Phase::Open => false,
        };
        self.publish_at = is_repeated.then_some(now + pause(REPEATS, self.repeats));
        self.repeats = self.repeats.saturating_add(1);
        self.published_at = now;
        self.letter()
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
