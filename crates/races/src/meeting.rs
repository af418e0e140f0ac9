//! A meeting with a friend: the one place where the link, the race's rules and the page are joined.

use engine::{AnyGame, Millis};
use leptos::prelude::*;
use link::{BadCode, Event, Link, Room};
use race::{Heat, Instant, PATIENCE, Race, Role, SLACK, Terms};
use shell::parts::App;
use ui::dom::{self, Timer};
use ui::settings;

use crate::duel::{Duel, News};
use crate::{address, keepsake};

const PUMP_MILLIS: Instant = 250;

/// How the two sides find each other.
#[derive(Clone)]
pub enum Way {
    Room(Room),
    /// By pasted codes, as the one who invites.
    Invite,
    /// By pasted codes, in answer to this invitation.
    Reply(String),
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub enum Phase {
    #[default]
    Lobby,
    Countdown,
    Heat(u32),
}

/// What the pages show of the [`Race`].
#[derive(Clone, Default, PartialEq)]
pub struct State {
    pub phase: Phase,
    pub rival: Option<String>,
    pub terms: Option<Terms>,
    pub is_ready: bool,
    pub is_rival_ready: bool,
    pub is_linked: bool,
    pub seconds_to_go: u64,
    /// Why the meeting is over, or nothing.
    pub ending: String,
}

#[derive(Clone, Copy)]
pub struct Meeting {
    pub app: App,
    pub is_host: bool,
    pub way: StoredValue<Way>,
    pub state: RwSignal<State>,
    /// The link's latest word on finding the rival.
    pub search: RwSignal<Option<Event>>,
    /// The invitation or reply to pass on by hand.
    pub code: RwSignal<String>,
    /// Why the last guest went.
    pub parting: RwSignal<String>,
    /// The heat that is on the screen, with its number.
    pub duel: StoredValue<Option<(u32, Duel)>>,
    pub race: StoredValue<Race>,
    /// The heat that the player has left for the lobby, or 0.
    left_heat: StoredValue<u32>,
    link: StoredValue<Option<Link>, LocalStorage>,
    /// Carries the clock on from before a reload.
    skew: f64,
    timer: Timer,
}

impl Meeting {
    /// The host gives `terms`. A tab that was in the room before a reload goes on as it was.
    pub fn open(app: App, way: Way, terms: Option<Terms>) -> Result<Self, BadCode> {
        let restore = |(snapshot, now): (Vec<u8>, Instant)| {
            Some((
                Race::restore(games(app), &snapshot)?,
                now as f64 - dom::now(),
            ))
        };
        let restored = match &way {
            Way::Room(room) => keepsake::recall(room).and_then(restore),
            _ => None,
        };
        let (race, skew) = restored.unwrap_or_else(|| (new_race(app, terms), 0.0));
        let meeting = Self {
            app,
            is_host: race.role() == Role::Host,
            way: StoredValue::new(way),
            state: RwSignal::default(),
            search: RwSignal::default(),
            code: RwSignal::default(),
            parting: RwSignal::default(),
            duel: StoredValue::default(),
            race: StoredValue::new(race),
            left_heat: StoredValue::new(0),
            link: StoredValue::new_local(None),
            skew,
            timer: Timer::default(),
        };
        meeting.connect()?;
        meeting.pump();
        meeting.keep();
        dom::listen(&window(), "pagehide", move |_: web_sys::Event| {
            meeting.keep()
        });
        // A phone may discard a hidden tab without another word.
        dom::listen(&document(), "visibilitychange", move |_: web_sys::Event| {
            meeting.keep()
        });
        on_cleanup(move || meeting.leave());
        Ok(meeting)
    }

    pub fn now(self) -> Instant {
        (dom::now() + self.skew) as Instant
    }

    pub fn room(self) -> Option<Room> {
        match self.way.get_value() {
            Way::Room(room) => Some(room),
            _ => None,
        }
    }

    /// Starts a link afresh, on the present settings.
    pub fn connect(self) -> Result<(), BadCode> {
        self.link.set_value(None);
        self.search.set(None);
        self.code.set(String::new());
        if let Some(room) = self.room() {
            self.app.rename(&address::join(&room));
        }
        let hear = move |event| untrack(|| self.hear(event));
        self.link.set_value(Some(match self.way.get_value() {
            Way::Room(room) if self.is_host => Link::host(&room, hear),
            Way::Room(room) => Link::join(&room, hear),
            Way::Invite => Link::invite(hear),
            Way::Reply(invitation) => Link::reply(&invitation, hear)?,
        }));
        Ok(())
    }

    pub fn accept(self, reply: &str) -> Result<(), BadCode> {
        let link = self.link.read_value();
        link.as_ref()
            .map_or(Err(BadCode::Used), |link| link.accept(reply))
    }

    pub fn rename(self, name: &str) {
        self.race.write_value().rename(name);
        self.pump();
    }

    pub fn propose(self, terms: Terms) {
        self.race.write_value().propose(terms);
        self.pump();
    }

    pub fn ready(self) {
        self.race.write_value().ready(self.now(), link::random());
        self.pump();
    }

    pub fn return_to_lobby(self) {
        self.left_heat.set_value(self.heat_number());
        self.pump();
    }

    /// Passes the player's moves on, lets time pass, and brings the page up to date.
    pub fn pump(self) {
        let now = self.now();
        self.follow_own_run();
        self.send(now);
        if let Some(duel) = self.live_duel() {
            show_rival(&self.race.read_value(), duel, now);
        }
        if self.race.read_value().ending().is_some() {
            self.wind_up();
        }
        let state = self.read_state(now);
        if state != self.state.get_untracked() {
            self.state.set(state);
        }
        let countdown = self
            .race
            .read_value()
            .heat()
            .map_or(0, |heat| heat.countdown(now));
        // The countdown's digits, and the start, come on time.
        let wait = countdown
            .checked_sub(1)
            .map_or(PUMP_MILLIS, |left| left % PUMP_MILLIS + 1);
        self.timer
            .start(wait as f64, move || untrack(|| self.pump()));
    }

    fn hear(self, event: Event) {
        let now = self.now();
        match event {
            Event::Open | Event::Reopened => {
                self.parting.set(String::new());
                self.race.write_value().link();
            }
            Event::Dropped => self.race.write_value().unlink(now),
            Event::Message(bytes) => {
                self.follow_own_run();
                self.race.write_value().receive(now, &bytes);
            }
            Event::Code(code) => self.code.set(code),
            Event::Waiting | Event::Connecting | Event::Trouble(_) => self.search.set(Some(event)),
        }
        self.pump();
    }

    fn heat_number(self) -> u32 {
        self.race.read_value().heat().map_or(0, Heat::number)
    }

    /// The last heat stays on the screen for a moment after the next has been drawn.
    fn live_duel(self) -> Option<Duel> {
        let (number, duel) = self.duel.get_value()?;
        (number == self.heat_number()).then_some(duel)
    }

    fn follow_own_run(self) {
        if let Some(Duel { session, .. }) = self.live_duel() {
            let clock = ui::Host::now(&session);
            session.with_run(|run| self.race.write_value().follow(run, clock));
        }
    }

    fn send(self, now: Instant) {
        let messages = self.race.write_value().poll(now);
        if let Some(link) = &*self.link.read_value() {
            // What a failing link loses is asked for again.
            messages.iter().for_each(|message| _ = link.send(message));
        }
    }

    /// A host who is in the lobby keeps the room for the next guest. Anyone else hangs up, once.
    fn wind_up(self) {
        let terms = self.race.read_value().terms().cloned();
        let is_in_lobby = self.heat_number() == self.left_heat.get_value();
        if self.is_host && is_in_lobby && self.room().is_some() {
            self.parting.set(ending_of(&self.race.read_value()));
            self.race.set_value(new_race(self.app, terms));
            self.left_heat.set_value(0);
            let is_vacated = self.link.read_value().as_ref().map(Link::vacate).is_some();
            if !is_vacated {
                self.connect().expect("a room needs no pasted code");
            }
        } else if self.link.write_value().take().is_some() {
            self.room().iter().for_each(keepsake::forget);
            if let Some(terms) = terms.filter(|_| !is_in_lobby) {
                self.app.rename(&address::alone(&terms.game));
            }
        }
    }

    fn read_state(self, now: Instant) -> State {
        let race = self.race.read_value();
        let countdown = race.heat().map_or(0, |heat| heat.countdown(now));
        State {
            phase: match self.heat_number() {
                number if number == self.left_heat.get_value() => Phase::Lobby,
                _ if countdown > 0 => Phase::Countdown,
                number => Phase::Heat(number),
            },
            rival: race.rival_name().map(|_| name_of(&race)),
            terms: race.terms().cloned(),
            is_ready: race.is_ready(),
            is_rival_ready: race.is_rival_ready(),
            is_linked: race.is_linked(),
            seconds_to_go: countdown.div_ceil(1000),
            ending: ending_of(&race),
        }
    }

    fn keep(self) {
        self.follow_own_run();
        let race = self.race.read_value();
        if let Some(room) = self.room().filter(|_| race.ending().is_none()) {
            keepsake::keep(&room, &race.snapshot(), self.now());
        }
    }

    fn leave(self) {
        self.race.write_value().leave();
        self.send(self.now());
        self.link.set_value(None);
        self.room().iter().for_each(keepsake::forget);
    }
}

fn games(app: App) -> Vec<&'static dyn AnyGame> {
    app.screens.iter().map(|screen| screen.game).collect()
}

fn new_race(app: App, terms: Option<Terms>) -> Race {
    Race::new(games(app), &settings::signal().read_untracked().name, terms)
}

fn name_of(race: &Race) -> String {
    let name = race.rival_name().filter(|name| !name.is_empty());
    name.unwrap_or("Rival").to_owned()
}

fn ending_of(race: &Race) -> String {
    race.ending().map(ToString::to_string).unwrap_or_default()
}

fn show_rival(race: &Race, duel: Duel, now: Instant) {
    let Some(heat) = race.heat() else { return };
    duel.rival.catch_up(heat.rival_run().log(), Millis::MAX);
    let is_overdue = |left: &Instant| !race.is_linked() || *left < PATIENCE - SLACK;
    let absence = match heat.patience_left(now).filter(is_overdue) {
        _ if race.ending().is_some() => "Gone".to_owned(),
        Some(left) => format!("Reconnecting: {} s", left.div_ceil(1000)),
        None => String::new(),
    };
    duel.tell(News {
        name: name_of(race),
        verdict: heat.verdict(),
        absence,
        ending: ending_of(race),
        foretold: None,
    });
}
