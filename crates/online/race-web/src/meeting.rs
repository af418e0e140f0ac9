//! A meeting with a friend: the one place where the link, the race's rules and the page are joined.

use engine::Millis;
use leptos::prelude::*;
use race::{AfterEnding, Instant, Lobby, Phase, Race, Terms, Way, address};
use shell_web::parts::{App, games, race_save};
use signal::link::Event;
use signal::{BadCode, Role, Room, parcel};
use signal_web::Link;
use ui::dom::{self, Timer};
use ui::settings;

use crate::duel::Duel;
use crate::network;
use crate::pack_offer::{self, PackOffer};
use crate::saved::{self, wall_clock};

#[derive(Clone, Copy)]
pub struct Meeting {
    pub app: App,
    pub model: StoredValue<race::Meeting>,
    pub lobby: RwSignal<Lobby>,
    /// The heat that is on the screen, with the phase that it was opened in.
    pub duel: StoredValue<Option<(Phase, Duel)>>,
    /// The player has chosen a direct link without the server's word.
    pub skips_server: StoredValue<bool>,
    pub pack_offer: PackOffer,
    link: StoredValue<Option<Link>, LocalStorage>,
    /// Carries the clock on from before a reload.
    skew: f64,
    timer: Timer,
}

impl Meeting {
    /// The host gives `terms`. A tab that was in the room before a reload goes on as it was.
    pub fn open(app: App, way: Way, terms: Option<Terms>) -> Self {
        let restored = match &way {
            Way::Room(room) => restore(app, room),
            Way::Invite | Way::Reply(_) => None,
        };
        let (race, skew) = restored.unwrap_or_else(|| (new_race(app, terms), 0.0));
        let meeting = Self {
            app,
            model: StoredValue::new(race::Meeting::new(race, way)),
            lobby: RwSignal::default(),
            duel: StoredValue::default(),
            skips_server: StoredValue::new(false),
            pack_offer: PackOffer::new(app),
            link: StoredValue::new_local(None),
            skew,
            timer: Timer::default(),
        };
        meeting.reconnect();
        meeting.keep();
        dom::listen(&window(), "pagehide", move |_: web_sys::Event| {
            meeting.step_out()
        });
        // A page that the browser has kept whole comes back to the seat that it left for another.
        dom::listen(&window(), "pageshow", move |_: web_sys::Event| {
            if let Some(room) = meeting.room() {
                saved::races().take_over(&room, wall_clock());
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

    pub fn way(self) -> Way {
        self.model.read_value().way().clone()
    }

    pub fn room(self) -> Option<Room> {
        self.model.read_value().room().cloned()
    }

    /// Starts a link afresh, on the present settings.
    pub fn reconnect(self) {
        self.connect();
        self.pump();
    }

    pub fn accept(self, reply: &str) -> Result<(), BadCode> {
        match &*self.link.read_value() {
            Some(link) => link.accept(reply),
            None => Err(BadCode::Used),
        }
    }

    pub fn rename(self, name: &str) {
        self.model.write_value().race.rename(name);
        self.pump();
    }

    pub fn propose(self, terms: Terms) {
        self.model.write_value().race.propose(terms);
        self.pump();
    }

    pub fn toggle_ready(self) {
        let terms = self.lobby.get_untracked().terms;
        if untrack(|| pack_offer::missing(self.app, terms.as_ref())).is_some() {
            return self.return_to_lobby();
        }
        let now = self.now();
        self.model
            .update_value(|model| match model.race.is_ready() {
                true => model.race.unready(),
                false => model.race.ready(now, signal_web::random()),
            });
        self.pump();
    }

    pub fn return_to_lobby(self) {
        self.model.write_value().return_to_lobby();
        self.pump();
    }

    /// Passes the player's moves on, lets time pass, and brings the page up to date.
    pub fn pump(self) {
        let now = self.read_clocks();
        self.follow_own_run();
        self.send(now);
        self.show_rival(now);
        self.wind_up();
        let lobby = self.model.read_value().lobby(now);
        if let Some(link) = &*self.link.read_value() {
            link.set_seat_open(lobby.phase == Phase::Lobby);
        }
        if lobby != self.lobby.get_untracked() {
            self.lobby.set(lobby);
        }
        let wait = self.model.read_value().next_poll(now);
        self.timer
            .start(wait as f64, move || untrack(|| self.pump()));
    }

    fn connect(self) {
        self.link.set_value(None);
        self.model.write_value().forget_search();
        if let Some(room) = self.room() {
            self.app.rename(&address::join(&room));
        }
        let setup = network::setup(!self.skips_server.get_value());
        let is_host = self.model.read_value().is_host();
        let hear = move |event| untrack(|| self.hear(event));
        self.link.set_value(Some(match self.way() {
            Way::Room(room) if is_host => Link::enter(&room, Role::Host, setup, hear),
            Way::Room(room) => Link::enter(&room, Role::Guest, setup, hear),
            Way::Invite => Link::swap(None, setup, hear),
            Way::Reply(invitation) => Link::swap(Some(invitation), setup, hear),
        }));
    }

    fn read_clocks(self) -> Instant {
        let now = self.now();
        self.model
            .write_value()
            .race
            .read_wall_clock(now, wall_clock());
        now
    }

    pub fn say(self, message: &[u8]) {
        if let Some(link) = &*self.link.read_value() {
            link.send(message);
        }
    }

    /// What the event asks to be sent of the host's pack, or for it.
    fn pack_reply(self, event: &Event) -> Option<Vec<u8>> {
        let lobby = self.lobby.get_untracked();
        match event {
            Event::Message(bytes) if lobby.is_host => self.pack_offer.serve(&lobby.terms?, bytes),
            Event::Message(bytes) => self.pack_offer.receive(bytes),
            Event::Reopened => self.pack_offer.want(),
            Event::Open | Event::NewRival => {
                self.pack_offer.forget_guest();
                None
            }
            _ => None,
        }
    }

    fn hear(self, event: Event) {
        let reply = self.pack_reply(&event);
        if let Some(message) = &reply {
            self.say(message);
        }
        if matches!(&event, Event::Message(bytes) if parcel::is_parcel(bytes))
            && !self.lobby.read_untracked().is_at_stake
        {
            return;
        }
        let now = self.read_clocks();
        self.follow_own_run();
        self.model.write_value().hear(now, event);
        self.pump();
    }

    /// The last heat stays on the screen for a moment after the next has been drawn.
    fn live_duel(self) -> Option<Duel> {
        let (phase, duel) = self.duel.get_value()?;
        let latest = self.model.read_value().heat_number();
        matches!(phase, Phase::Heat(number, _) if number == latest).then_some(duel)
    }

    fn follow_own_run(self) {
        if let Some(Duel { session, .. }) = self.live_duel() {
            let clock = ui::Host::now(&session);
            session.with_run(|run| self.model.write_value().race.follow(run, clock));
        }
    }

    fn send(self, now: Instant) {
        let messages = self.model.write_value().race.poll(now);
        if let Some(link) = &*self.link.read_value() {
            // What a failing link loses is asked for again.
            for message in messages {
                link.send(&message);
            }
        }
    }

    fn show_rival(self, now: Instant) {
        let model = self.model.read_value();
        if let (Some(duel), Some(heat)) = (self.live_duel(), model.race.heat()) {
            duel.rival.catch_up(heat.rival_run().log(), Millis::MAX);
            duel.tell(model.news(now));
        }
    }

    fn wind_up(self) {
        let after = self.model.write_value().wind_up();
        let has_link = self.link.read_value().is_some();
        match after {
            Some(AfterEnding::Vacate) if !has_link => self.connect(),
            Some(AfterEnding::Vacate) => {
                if let Some(link) = &*self.link.read_value() {
                    link.vacate();
                }
            }
            Some(AfterEnding::HangUp { alone }) if has_link => {
                self.hang_up();
                if let Some(game) = alone {
                    self.app.rename(&address::alone(&game));
                }
            }
            Some(AfterEnding::HangUp { .. }) | None => {}
        }
    }

    fn hang_up(self) {
        self.link.set_value(None);
        if let Some(room) = self.room() {
            saved::races().forget(&room);
        }
    }

    fn keep(self) {
        self.follow_own_run();
        let model = self.model.read_value();
        if let (Some(room), None) = (model.room(), model.race.ending()) {
            saved::races().keep(room, &model.race.snapshot(), self.now(), wall_clock());
        }
    }

    /// The page is being closed or reloaded, and cannot tell which.
    fn step_out(self) {
        let now = self.read_clocks();
        self.follow_own_run();
        self.send(now);
        let last_word = self.model.write_value().race.step_out(now);
        self.keep();
        if let (Some(message), Some(link)) = (last_word, &*self.link.read_value()) {
            link.send(&message);
        }
        let model = self.model.read_value();
        if let Some(room) = model.room()
            && model.race.is_under_way()
        {
            saved::races().hand_over(room);
        }
    }

    fn leave(self) {
        self.model.write_value().race.leave();
        self.send(self.now());
        self.hang_up();
    }
}

fn new_race(app: App, terms: Option<Terms>) -> Race {
    let settings = settings::signal().read_untracked();
    Race::new(games(app.screens), settings.race_name(), terms)
}

/// The race that this tab or a closed one had in the room, and the skew of its clock.
fn restore(app: App, room: &Room) -> Option<(Race, f64)> {
    saved::races().take_over(room, wall_clock());
    let (snapshot, now) = saved::races().recall(room, wall_clock())?;
    for screen in app.screens {
        race_save::load_pack(app, screen.id());
    }
    let skew = now as f64 - dom::now();
    Some((Race::restore(games(app.screens), &snapshot)?, skew))
}
