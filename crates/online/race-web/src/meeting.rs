//! A meeting with a friend: the one place where the link, the race's rules and the page are joined.

use engine::{AnyGame, Millis};
use leptos::prelude::*;
use race::{Cause, Heat, Instant, Race, Role, Terms};
use shell_web::parts::App;
use signal_web::{BadCode, Description, Event, Link, Network, Room};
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
    Reply(Description),
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub enum Phase {
    #[default]
    Lobby,
    Countdown,
    /// With its number, and how often its clock has been put forward: the run is then opened afresh.
    Heat(u32, u32),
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
    /// A heat is under way, or may start at any moment.
    pub is_at_stake: bool,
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
    /// The heat that is on the screen, with the phase that it was opened in.
    pub duel: StoredValue<Option<(Phase, Duel)>>,
    pub race: StoredValue<Race>,
    /// The player has chosen a direct link without the server's word.
    pub skips_server: StoredValue<bool>,
    /// The heat that the player has left for the lobby, or 0.
    left_heat: StoredValue<u32>,
    link: StoredValue<Option<Link>, LocalStorage>,
    /// Carries the clock on from before a reload.
    skew: f64,
    timer: Timer,
}

impl Meeting {
    /// The host gives `terms`. A tab that was in the room before a reload goes on as it was.
    pub fn open(app: App, way: Way, terms: Option<Terms>) -> Self {
        let restore = |(snapshot, now): (Vec<u8>, Instant)| {
            Some((
                Race::restore(games(app), &snapshot)?,
                now as f64 - dom::now(),
            ))
        };
        let restored = match &way {
            Way::Room(room) => {
                keepsake::take_over(room);
                keepsake::recall(room).and_then(restore)
            }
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
            skips_server: StoredValue::new(false),
            left_heat: StoredValue::new(0),
            link: StoredValue::new_local(None),
            skew,
            timer: Timer::default(),
        };
        meeting.connect();
        meeting.pump();
        meeting.keep();
        dom::listen(&window(), "pagehide", move |_: web_sys::Event| {
            meeting.step_out()
        });
        // A page that the browser has kept whole comes back to the seat that it left for another.
        dom::listen(&window(), "pageshow", move |_: web_sys::Event| {
            if let Some(room) = meeting.room() {
                keepsake::take_over(&room);
            }
        });
        // A phone may discard a hidden tab without another word.
        dom::listen(&document(), "visibilitychange", move |_: web_sys::Event| {
            meeting.keep()
        });
        on_cleanup(move || meeting.leave());
        meeting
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
    pub fn connect(self) {
        self.link.set_value(None);
        self.search.set(None);
        self.code.set(String::new());
        if let Some(room) = self.room() {
            self.app.rename(&address::join(&room));
        }
        let hear = move |event| untrack(|| self.hear(event));
        let mut network = Network::load();
        network.skips_server = self.skips_server.get_value();
        // An invitation from a file leads to this server's page, which may have no other relay.
        if signal_web::own_server().is_none()
            && let Some(server) = untrack(shell_web::server_url)
        {
            network.add_server(&server);
        }
        self.link.set_value(Some(match self.way.get_value() {
            Way::Room(room) if self.is_host => Link::host(&room, network, hear),
            Way::Room(room) => Link::join(&room, network, hear),
            Way::Invite => Link::swap(None, network, hear),
            Way::Reply(invitation) => Link::swap(Some(invitation), network, hear),
        }));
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

    pub fn toggle_ready(self) {
        let now = self.now();
        self.race.update_value(|race| match race.is_ready() {
            true => race.unready(),
            false => race.ready(now, signal_web::random()),
        });
        self.pump();
    }

    pub fn return_to_lobby(self) {
        self.left_heat.set_value(self.heat_number());
        self.pump();
    }

    /// Passes the player's moves on, lets time pass, and brings the page up to date.
    pub fn pump(self) {
        let now = self.read_clocks();
        self.follow_own_run();
        self.send(now);
        if let Some(duel) = self.live_duel() {
            show_rival(&self.race.read_value(), duel, now);
        }
        if self.race.read_value().ending().is_some() {
            self.wind_up();
        }
        let state = self.read_state(now);
        if let Some(link) = &*self.link.read_value() {
            link.set_seat_open(state.phase == Phase::Lobby);
        }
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

    fn read_clocks(self) -> Instant {
        let (now, wall) = (self.now(), keepsake::wall_clock());
        self.race.write_value().read_wall_clock(now, wall);
        now
    }

    fn hear(self, event: Event) {
        let now = self.read_clocks();
        if event == Event::NewRival {
            self.start_over();
        }
        match event {
            Event::Open | Event::Reopened | Event::NewRival => {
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
        let (phase, duel) = self.duel.get_value()?;
        matches!(phase, Phase::Heat(number, _) if number == self.heat_number()).then_some(duel)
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

    /// Forgets the rival, and any heats with them.
    fn start_over(self) {
        let terms = self.race.read_value().terms().cloned();
        self.race
            .set_value(new_race(self.app, terms.filter(|_| self.is_host)));
        self.left_heat.set_value(0);
    }

    /// In the lobby, a host keeps the room for the next guest, and a guest who was cut off knocks again.
    /// Anyone else hangs up, once.
    fn wind_up(self) {
        let terms = self.race.read_value().terms().cloned();
        let is_in_lobby = self.heat_number() == self.left_heat.get_value();
        let cause = self.race.read_value().ending().map(|ending| ending.cause);
        let goes_on = self.is_host || cause == Some(Cause::Split);
        if goes_on && is_in_lobby && self.room().is_some() {
            self.parting.set(ending_of(&self.race.read_value()));
            self.start_over();
            let is_vacated = self.link.read_value().as_ref().map(Link::vacate).is_some();
            if !is_vacated {
                self.connect();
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
                number => Phase::Heat(number, race.heat().map_or(0, Heat::skips)),
            },
            rival: race.rival_name().map(|_| name_of(&race)),
            terms: race.terms().cloned(),
            is_ready: race.is_ready(),
            is_rival_ready: race.is_rival_ready(),
            is_linked: race.is_linked(),
            is_at_stake: race.ending().is_none() && (race.is_ready() || race.is_under_way()),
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

    /// The page is being closed or reloaded, and cannot tell which.
    fn step_out(self) {
        let now = self.read_clocks();
        self.follow_own_run();
        self.send(now);
        let last_word = self.race.write_value().step_out(now);
        self.keep();
        if let (Some(message), Some(link)) = (last_word, &*self.link.read_value()) {
            link.send(&message);
        }
        if let Some(room) = self
            .room()
            .filter(|_| self.race.read_value().is_under_way())
        {
            keepsake::hand_over(&room);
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
    Race::new(
        games(app),
        settings::signal().read_untracked().race_name(),
        terms,
    )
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
    let is_missed = race.is_under_way() && !race.is_heard(now);
    let absence = match race.patience_left(now) {
        _ if race.ending().is_some() => "Gone".to_owned(),
        _ if !is_missed => String::new(),
        Some(left) => format!("Reconnecting: {} s", left.div_ceil(1000)),
        None => "Out of reach".to_owned(),
    };
    duel.tell(News {
        name: name_of(race),
        verdict: heat.verdict(),
        absence,
        ending: ending_of(race),
        foretold: None,
    });
}
