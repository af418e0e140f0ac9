//! One side of a meeting: the lobby, and then any number of heats.

use engine::{AnyGame, AnyRun, Millis};
use serde::{Deserialize, Serialize};

use crate::budget::Budget;
use crate::draw::{self, Commitment, Secret};
use crate::heat::{Card, Heat, Moves};
use crate::message::{Message, PROTOCOL, Pledge, Stance};
use crate::{Cause, Ending, Instant, PATIENCE, SLACK, Terms};

const TICK_EVERY: Instant = 500;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Role {
    /// Chooses the terms.
    Host,
    Guest,
}

/// What outlasts a reload, besides the heat.
#[derive(Clone, Serialize, Deserialize)]
struct Seat {
    role: Role,
    own: Stance,
    rival: Option<Stance>,
    secret: Secret,
    /// The rival's commitment for the next heat, and when we showed our secret in answer to it.
    sealed: Option<(Commitment, Instant)>,
    /// When the time was last given.
    awake_at: Option<Instant>,
}

type Snapshot = (u32, Seat, Option<(Card, Moves, Moves)>);

pub struct Race {
    games: Vec<&'static dyn AnyGame>,
    seat: Seat,
    heat: Option<Heat>,
    ending: Option<Ending>,
    is_linked: bool,
    dropped_at: Option<Instant>,
    heard_at: Instant,
    ticked_at: Instant,
    owes_stance: bool,
    owes_quit: bool,
    sending: Budget,
    receiving: Budget,
}

impl Race {
    /// The host gives `terms`; the guest learns them.
    pub fn new(games: Vec<&'static dyn AnyGame>, name: &str, terms: Option<Terms>) -> Self {
        let seat = Seat {
            role: if terms.is_some() {
                Role::Host
            } else {
                Role::Guest
            },
            own: Stance {
                name: tidy_name(name),
                terms,
                ..Stance::default()
            },
            rival: None,
            secret: Secret::default(),
            sealed: None,
            awake_at: None,
        };
        Self::seated(games, seat, None)
    }

    fn seated(games: Vec<&'static dyn AnyGame>, seat: Seat, heat: Option<Heat>) -> Self {
        Self {
            games,
            dropped_at: seat.awake_at.filter(|_| seat.rival.is_some()),
            seat,
            heat,
            ending: None,
            is_linked: false,
            heard_at: 0,
            ticked_at: 0,
            owes_stance: true,
            owes_quit: false,
            sending: Budget::for_sending(),
            receiving: Budget::for_receiving(),
        }
    }

    /// For a page that is about to be reloaded. It holds our secret, so it is never sent.
    pub fn snapshot(&self) -> Vec<u8> {
        let heat = self.heat.as_ref().map(Heat::snapshot);
        let snapshot: Snapshot = (PROTOCOL, self.seat.clone(), heat);
        postcard::to_allocvec(&snapshot).expect("a snapshot is plain data")
    }

    /// Goes on from a [`Race::snapshot`], as after a drop. The clock must be the same one.
    pub fn restore(games: Vec<&'static dyn AnyGame>, snapshot: &[u8]) -> Option<Self> {
        let (PROTOCOL, seat, heat) = postcard::from_bytes::<Snapshot>(snapshot).ok()? else {
            return None;
        };
        let heat = match heat {
            Some(heat) => Some(Heat::restore(&games, heat)?),
            None => None,
        };
        Some(Self::seated(games, seat, heat))
    }

    pub fn role(&self) -> Role {
        self.seat.role
    }

    /// `None` until the rival has been heard. It is safe to show, and may be empty.
    pub fn rival_name(&self) -> Option<&str> {
        Some(&self.seat.rival.as_ref()?.name)
    }

    /// The terms of the next heat, once they are known.
    pub fn terms(&self) -> Option<&Terms> {
        match self.seat.role {
            Role::Host => self.seat.own.terms.as_ref(),
            Role::Guest => self.seat.rival.as_ref()?.terms.as_ref(),
        }
    }

    pub fn is_ready(&self) -> bool {
        self.standing_pledge(&self.seat.own).is_some()
    }

    pub fn is_rival_ready(&self) -> bool {
        self.rival_pledge().is_some()
    }

    pub fn is_linked(&self) -> bool {
        self.is_linked
    }

    /// The latest heat.
    pub fn heat(&self) -> Option<&Heat> {
        self.heat.as_ref()
    }

    /// Once there is one, nothing more is heard, and only a last word is sent.
    pub fn ending(&self) -> Option<&Ending> {
        self.ending.as_ref()
    }

    pub fn rename(&mut self, name: &str) {
        let name = tidy_name(name);
        self.owes_stance |= name != self.seat.own.name;
        self.seat.own.name = name;
    }

    /// Ignored but from a host who could still get ready. A guest must get ready for new terms anew.
    pub fn propose(&mut self, terms: Terms) {
        if self.seat.role == Role::Host && self.is_between_heats() && !self.is_ready() {
            self.seat.own.terms = Some(terms);
            self.owes_stance = true;
        }
    }

    /// Commits to the next heat, for good. `secret` must be new, and beyond the rival's guessing.
    pub fn ready(&mut self, now: Instant, secret: Secret) {
        let may = self.is_between_heats() && !self.is_ready() && self.seat.rival.is_some();
        let Some(terms) = self.terms().filter(|_| may).cloned() else {
            return;
        };
        let heat = self.next_heat();
        self.seat.own.pledge = Some(Pledge {
            heat,
            terms,
            commitment: draw::commit(self.seat.role, heat, &secret),
            secret: None,
        });
        self.seat.secret = secret;
        self.owes_stance = true;
        self.draw(now)
            .unwrap_or_else(|cause| self.end(cause.into()));
    }

    /// Takes note of the player's run in the latest heat, and of the clock that stamps its moves.
    /// Call it before each [`Race::poll`].
    pub fn follow(&mut self, own: &dyn AnyRun, clock: Millis) {
        if let Some(heat) = &mut self.heat {
            heat.follow(own, clock);
        }
    }

    pub fn leave(&mut self) {
        self.end(Cause::Left.into());
    }

    /// The link is up, for the first time or again. Whatever was on its way before may be lost.
    pub fn link(&mut self) {
        (self.is_linked, self.dropped_at, self.owes_stance) = (true, None, true);
    }

    pub fn unlink(&mut self, now: Instant) {
        self.is_linked = false;
        self.dropped_at.get_or_insert(now);
    }

    /// Takes in anything at all. What breaks the protocol or the game's rules ends the meeting.
    pub fn receive(&mut self, now: Instant, bytes: &[u8]) {
        self.pass_time(now);
        if self.ending.is_none() {
            self.heard_at = now;
            self.take(now, bytes)
                .unwrap_or_else(|ending| self.end(ending));
            self.pass_time(now);
        }
    }

    /// Lets time pass, and gives what is to be sent. Call it after any change, and a few times a second.
    pub fn poll(&mut self, now: Instant) -> Vec<Vec<u8>> {
        self.pass_time(now);
        let mut out = Vec::new();
        if self.is_linked && (self.ending.is_none() || self.owes_quit) {
            self.speak(now, &mut out);
            if let Some(ending) = &self.ending {
                out.push(Message::Quit(ending.cause).encode());
                self.owes_quit = false;
            }
        }
        out
    }

    /// Stops at the first message that the budget cannot pay for.
    fn speak(&mut self, now: Instant, out: &mut Vec<Vec<u8>>) -> Option<()> {
        let mut say = |message: Message| {
            let bytes = message.encode();
            self.sending.spend(now, &bytes).then(|| out.push(bytes))
        };
        if self.owes_stance {
            let mut stance = self.seat.own.clone();
            stance.heard = self.heat.as_ref().map(|heat| (heat.number(), heat.heard()));
            let protocol = PROTOCOL;
            say(Message::Stance { protocol, stance })?;
            self.owes_stance = false;
        }
        let heat = self.heat.as_mut()?;
        while let Some((batch, count)) = heat.batch() {
            say(batch)?;
            heat.note_sent(count);
        }
        if now >= self.ticked_at + TICK_EVERY || self.ending.is_some() {
            say(heat.tick(now)?)?;
            self.ticked_at = now;
        }
        Some(())
    }

    fn pass_time(&mut self, now: Instant) {
        let is_overdue = |since: Instant| now.saturating_sub(since) >= PATIENCE;
        let was_away = self.seat.awake_at.replace(now).is_some_and(is_overdue);
        let is_running = !self.is_between_heats();
        let patience = self.heat.as_ref().and_then(|heat| heat.patience_left(now));
        let sealed_at = self.seat.sealed.map(|(_, at)| at);
        if was_away && is_running && (patience.is_some() || !self.is_linked) {
            self.end(Cause::Away.into());
        } else if patience == Some(0) && self.is_linked && now < self.heard_at + SLACK {
            self.end(Cause::Clock.into());
        } else if patience == Some(0)
            || [self.dropped_at, sealed_at]
                .into_iter()
                .flatten()
                .any(is_overdue)
        {
            self.end(Cause::Silent.into());
        }
        if let Some(heat) = &mut self.heat {
            heat.judge();
        }
    }

    fn take(&mut self, now: Instant, bytes: &[u8]) -> Result<(), Ending> {
        let message = Message::decode(bytes)?;
        if !self.receiving.spend(now, bytes) {
            return Err(Cause::Flood.into());
        }
        match (message, &mut self.heat) {
            (Message::Stance { stance, .. }, _) => self.take_stance(now, stance)?,
            (Message::Quit(cause), _) => return Err(Ending::told(cause)),
            (Message::Moves { heat, first, moves }, Some(ours)) if heat == ours.number() => {
                ours.take_moves(now, first, &moves)?;
            }
            (Message::Tick { heat, moves, at }, Some(ours)) if heat == ours.number() => {
                if moves == ours.heard() {
                    ours.take_tick(now, at)?;
                } else {
                    // Some moves were lost, and our stance says from where to send them again.
                    self.owes_stance = true;
                }
            }
            // Of a heat that one side has left behind, or has not yet begun.
            _ => {}
        }
        Ok(())
    }

    fn take_stance(&mut self, now: Instant, mut stance: Stance) -> Result<(), Ending> {
        stance.name = tidy_name(&stance.name);
        if self.seat.role == Role::Guest {
            let terms = stance.terms.as_ref().ok_or(Cause::Garbled)?;
            terms.check(&self.games)?;
        }
        if let Some(heat) = &mut self.heat {
            // A page that has forgotten its pledge has lost its run, too.
            if (stance.pledge.as_ref()).is_none_or(|pledge| pledge.heat < heat.number()) {
                return Err(Ending::told(Cause::Left));
            }
            if let Some((_, heard)) = stance.heard.filter(|(number, _)| *number == heat.number()) {
                heat.resend_from(heard)?;
            }
        }
        self.seat.rival = Some(stance);
        Ok(self.draw(now)?)
    }

    /// Shows our secret once the rival has committed, and starts the heat once they have shown theirs.
    fn draw(&mut self, now: Instant) -> Result<(), Cause> {
        let Some(theirs) = self.rival_pledge().filter(|_| self.is_ready()).cloned() else {
            return self.seat.sealed.map_or(Ok(()), |_| Err(Cause::Reveal));
        };
        let seat = &mut self.seat;
        if let (None, Some(ours)) = (seat.sealed, &mut seat.own.pledge) {
            ours.secret = Some(seat.secret);
            self.owes_stance = true;
        }
        let (commitment, revealed_at) = *seat.sealed.get_or_insert((theirs.commitment, now));
        let Some(secret) = theirs.secret else {
            return Ok(());
        };
        let (their_role, seed) = match seat.role {
            Role::Host => (Role::Guest, draw::seed(&seat.secret, &secret)),
            Role::Guest => (Role::Host, draw::seed(&secret, &seat.secret)),
        };
        if draw::commit(their_role, theirs.heat, &secret) != commitment {
            return Err(Cause::Reveal);
        }
        let card = Card::new(theirs.heat, theirs.terms, seed, revealed_at, now);
        self.heat = Some(Heat::new(&self.games, card)?);
        (seat.sealed, self.owes_stance) = (None, true);
        Ok(())
    }

    fn end(&mut self, ending: Ending) {
        if self.ending.is_none() {
            if let Some(heat) = &mut self.heat {
                heat.cut_short(&ending);
            }
            self.owes_quit = !ending.by_rival;
            self.ending = Some(ending);
        }
    }

    fn is_between_heats(&self) -> bool {
        let is_decided = |heat: &Heat| heat.verdict().is_some();
        self.ending.is_none() && self.heat.as_ref().is_none_or(is_decided)
    }

    fn next_heat(&self) -> u32 {
        self.heat.as_ref().map_or(0, Heat::number).saturating_add(1)
    }

    fn rival_pledge(&self) -> Option<&Pledge> {
        self.standing_pledge(self.seat.rival.as_ref()?)
    }

    /// A side's pledge, if it is for the next heat on the present terms.
    fn standing_pledge<'a>(&self, stance: &'a Stance) -> Option<&'a Pledge> {
        let pledge = stance.pledge.as_ref()?;
        (pledge.heat == self.next_heat() && Some(&pledge.terms) == self.terms()).then_some(pledge)
    }
}

/// A name that a leaderboard would take, or else an empty one.
pub fn tidy_name(name: &str) -> String {
    ranking::clean_name(name).unwrap_or_default().to_owned()
}
