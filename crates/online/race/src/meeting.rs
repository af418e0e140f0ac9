//! A meeting with a friend: a [`Race`], what its link has reported, and what follows when it ends.

use signal::link::{Event, Trouble};
use signal::{Description, Room};

use crate::Instant;
use crate::draw::Role;
use crate::ending::Cause;
use crate::heat::Heat;
use crate::lobby::{Fallback, Lobby, Phase, Status};
use crate::news::News;
use crate::race::Race;

const POLL_MILLIS: Instant = 250;

/// How the two sides find each other.
#[derive(Clone)]
pub enum Way {
    Room(Room),
    /// By pasted codes, as the one who invites.
    Invite,
    /// By pasted codes, in answer to this invitation.
    Reply(Description),
}

/// What to do with the link of a race that has ended.
#[derive(Debug, PartialEq, Eq)]
pub enum AfterEnding {
    /// The race has begun anew, so wait in the room for a rival.
    Vacate,
    /// With the game whose run goes on alone, if one is on the screen.
    HangUp { alone: Option<String> },
}

pub struct Meeting {
    pub race: Race,
    way: Way,
    /// The link's latest word on finding the rival.
    search: Option<Event>,
    code: String,
    /// Why the last rival went, until the next one comes.
    last_ending: String,
    /// The heat that the player has left for the lobby, or 0.
    left_heat: u32,
}

impl Meeting {
    pub fn new(race: Race, way: Way) -> Self {
        Self {
            race,
            way,
            search: None,
            code: String::new(),
            last_ending: String::new(),
            left_heat: 0,
        }
    }

    pub fn way(&self) -> &Way {
        &self.way
    }

    pub fn room(&self) -> Option<&Room> {
        match &self.way {
            Way::Room(room) => Some(room),
            Way::Invite | Way::Reply(_) => None,
        }
    }

    pub fn is_host(&self) -> bool {
        self.race.role() == Role::Host
    }

    /// Of the latest heat, or 0.
    pub fn heat_number(&self) -> u32 {
        self.race.heat().map_or(0, Heat::number)
    }

    /// A new link has been started.
    pub fn forget_search(&mut self) {
        self.search = None;
        self.code.clear();
    }

    pub fn hear(&mut self, now: Instant, event: Event) {
        if event == Event::NewRival {
            self.start_over();
        }
        match event {
            Event::Open | Event::Reopened | Event::NewRival => {
                self.last_ending.clear();
                self.race.link();
            }
            Event::Dropped => self.race.unlink(now),
            Event::Message(bytes) => self.race.receive(now, &bytes),
            Event::Code(code) => self.code = code,
            Event::Waiting | Event::Connecting | Event::Trouble(_) => self.search = Some(event),
        }
    }

    pub fn return_to_lobby(&mut self) {
        self.left_heat = self.heat_number();
    }

    /// `None` until the race has ended. Call it once the race's last word has been sent.
    ///
    /// In the lobby, a host keeps the room for the next guest, and a guest who was cut off knocks again.
    pub fn wind_up(&mut self) -> Option<AfterEnding> {
        let ending = self.race.ending()?;
        let goes_on = self.is_host() || ending.cause == Cause::Split;
        if goes_on && self.is_in_lobby() && self.room().is_some() {
            self.last_ending = ending.to_string();
            self.start_over();
            return Some(AfterEnding::Vacate);
        }
        let terms = self.race.terms().filter(|_| !self.is_in_lobby());
        let alone = terms.map(|terms| terms.game.clone());
        Some(AfterEnding::HangUp { alone })
    }

    /// How long until the race must be polled again, so that the countdown's digits and the start come on time.
    pub fn next_poll(&self, now: Instant) -> Instant {
        match self.countdown(now) {
            0 => POLL_MILLIS,
            left => (left - 1) % POLL_MILLIS + 1,
        }
    }

    pub fn lobby(&self, now: Instant) -> Lobby {
        let race = &self.race;
        let is_shut_out = self.search.as_ref().is_some_and(Event::is_final);
        Lobby {
            phase: self.phase(now),
            status: self.status(),
            fallback: self.fallback(),
            code: self.code.clone(),
            rival: race.rival_name().map(|_| self.rival_name()),
            terms: race.terms().cloned(),
            is_host: self.is_host(),
            is_ready: race.is_ready(),
            is_rival_ready: race.is_rival_ready(),
            is_at_stake: race.ending().is_none() && (race.is_ready() || race.is_under_way()),
            seconds_to_go: self.countdown(now).div_ceil(1000),
            is_over: is_shut_out || race.ending().is_some(),
        }
    }

    /// Of the latest heat.
    pub fn news(&self, now: Instant) -> News {
        let race = &self.race;
        let is_missed = race.is_under_way() && !race.is_heard(now);
        let absence = match race.patience_left(now) {
            _ if race.ending().is_some() => "Gone".to_owned(),
            _ if !is_missed => String::new(),
            Some(left) => format!("Reconnecting: {} s", left.div_ceil(1000)),
            None => "Out of reach".to_owned(),
        };
        News {
            name: self.rival_name(),
            verdict: race.heat().and_then(Heat::verdict),
            absence,
            ending: race.ending().map(ToString::to_string).unwrap_or_default(),
            foretold: None,
        }
    }

    /// Forgets the rival, and any heats with them.
    fn start_over(&mut self) {
        self.race = self.race.restarted();
        self.left_heat = 0;
    }

    fn is_in_lobby(&self) -> bool {
        self.heat_number() == self.left_heat
    }

    fn countdown(&self, now: Instant) -> Instant {
        self.race.heat().map_or(0, |heat| heat.countdown(now))
    }

    fn phase(&self, now: Instant) -> Phase {
        match self.race.heat().filter(|_| !self.is_in_lobby()) {
            None => Phase::Lobby,
            Some(heat) if heat.countdown(now) > 0 => Phase::Countdown,
            Some(heat) => Phase::Heat(heat.number(), heat.skips()),
        }
    }

    fn rival_name(&self) -> String {
        let name = self.race.rival_name().filter(|name| !name.is_empty());
        name.unwrap_or("Rival").to_owned()
    }

    fn status(&self) -> Status {
        let good = |line| Status {
            line,
            is_bad: false,
        };
        let bad = |line| Status { line, is_bad: true };
        let (race, name) = (&self.race, self.rival_name());
        if let Some(ending) = race.ending() {
            bad(ending.to_string())
        } else if race.rival_name().is_none() {
            match &self.search {
                Some(Event::Trouble(trouble)) => bad(trouble.to_string()),
                _ => good(
                    format!("{} {}", self.last_ending, self.search_line())
                        .trim()
                        .to_owned(),
                ),
            }
        } else if !race.is_linked() {
            bad("The link has dropped. Reconnecting…".to_owned())
        } else if race.is_ready() {
            good(format!("Waiting for {name} to get ready…"))
        } else if race.is_rival_ready() {
            good(format!("{name} is ready. Are you?"))
        } else {
            good(format!(
                "{name} is here. The race starts when both are ready."
            ))
        }
    }

    fn search_line(&self) -> &'static str {
        match (&self.way, &self.search) {
            (Way::Room(_), None) => "Reaching a relay…",
            (Way::Room(_), Some(Event::Waiting)) if self.is_host() => {
                "The room is open. Waiting for a friend…"
            }
            (Way::Room(_), Some(Event::Waiting)) => "Knocking at the room…",
            (_, None) if self.code.is_empty() => "Making your code…",
            (Way::Invite, None) => "Waiting for your friend's reply…",
            (_, None) => "Waiting for your friend to paste your reply…",
            _ => "Found your friend. Connecting…",
        }
    }

    fn fallback(&self) -> Option<Fallback> {
        let Some(Event::Trouble(trouble)) = &self.search else {
            return None;
        };
        match (&self.way, trouble) {
            (Way::Room(_), Trouble::NoRelay | Trouble::Refused(_)) if self.is_host() => {
                Some(Fallback::SwapCodes)
            }
            (Way::Invite | Way::Reply(_), Trouble::NoServer) => Some(Fallback::ShowAddress),
            _ => None,
        }
    }
}
