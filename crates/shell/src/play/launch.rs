//! Deciding which run to play: resuming a save, or starting afresh.

use controls::route::{Request, Route};
use engine::{AnyRun, BadOptions, Millis, Options, Record, Seed};
use leptos::prelude::*;
use profile::{HeldTicket, Save, Unknown};
use ranking::api::{Ticket, TicketRequest};
use ui::ScreenEntry;

use crate::app::App;
use crate::browser;
use crate::scores::ticket;

/// A ticket's clock runs from its issue, so a run left unplayed for this long gets a new one.
const STALE_TICKET_SECONDS: u64 = 60;

/// A run that has not started yet.
#[derive(Clone)]
pub struct Plan {
    seed: Seed,
    options: Options,
    daily: Option<String>,
    /// The player did not choose the seed, so a server may.
    takes_ticket: bool,
    ticket: Option<HeldTicket>,
}

/// A run that is ready to be played.
pub struct Opened {
    pub run: Box<dyn AnyRun>,
    pub clock: Millis,
    pub daily: Option<String>,
    pub ticket: Option<HeldTicket>,
}

impl Plan {
    /// These options and no others, so that a link gives everyone the same run.
    pub fn exact(app: App, seed: Seed, options: Options) -> Self {
        let options = if app.is_debug {
            options.with_debug()
        } else {
            options
        };
        Self {
            seed,
            options,
            daily: None,
            takes_ticket: false,
            ticket: None,
        }
    }

    /// Like [`Plan::exact`], but with no seed it is left to chance, or to the server.
    pub fn new(app: App, seed: Option<Seed>, options: Options) -> Self {
        Self {
            takes_ticket: seed.is_none(),
            ..Self::exact(app, seed.unwrap_or_else(random_seed), options)
        }
    }

    /// The player's own next run: their chosen options, what they have earned, and then `extra`.
    pub fn own(app: App, screen: ScreenEntry, seed: Option<Seed>, extra: &Options) -> Self {
        let options = untrack(|| with_progress(app, screen, chosen_options(app, screen), extra));
        Self::new(app, seed, options)
    }

    /// A run at the chosen difficulty that leaves out all that the player has earned.
    pub fn ranked(app: App, chosen: &Options) -> Self {
        Self::new(app, None, ranking::ranked_options(chosen))
    }

    pub fn daily(app: App, screen: ScreenEntry) -> Self {
        let today = browser::today();
        let seed = Seed::daily(screen.id(), screen.game.about().rules, &today);
        Self {
            daily: Some(today),
            takes_ticket: true,
            ..Self::exact(app, seed, Options::default())
        }
    }

    pub fn for_request(app: App, screen: ScreenEntry, request: &Request) -> Self {
        match request {
            Request::Any => Self::own(app, screen, None, &Options::default()),
            Request::Daily => Self::daily(app, screen),
            Request::Custom { seed, options } => Self::new(app, *seed, options.clone()),
        }
    }

    pub fn is_second_try(&self, app: App, screen: ScreenEntry) -> bool {
        let has_tried = |day: &String| {
            let store = app.store;
            untrack(|| store.with_career(screen.id(), |career| career.dailies.contains_key(day)))
        };
        self.daily.as_ref().is_some_and(has_tried)
    }

    pub fn ticket_request(&self, app: App, screen: ScreenEntry) -> Option<TicketRequest> {
        let request = ticket::request(app.store, screen, &self.options, self.daily.as_deref());
        request.filter(|_| self.takes_ticket && !self.is_second_try(app, screen))
    }

    /// The server's seed, and its date, take the place of ours.
    pub fn on_ticket(self, ticket: Ticket) -> Self {
        let held = HeldTicket {
            id: ticket.ticket,
            since: epoch_seconds(),
            unknown: Unknown::new(),
        };
        Self {
            seed: ticket.seed,
            daily: ticket.date,
            ticket: Some(held),
            ..self
        }
    }

    pub fn start(&self, screen: ScreenEntry) -> Result<Opened, BadOptions> {
        Ok(Opened {
            run: screen.game.start(self.seed, &self.options)?,
            clock: 0,
            daily: self.daily.clone(),
            ticket: self.ticket.clone(),
        })
    }
}

impl Opened {
    /// Whether this saved run is the one that `request`, which would start `plan`, asks for.
    pub fn answers(&self, request: &Request, plan: &Plan) -> bool {
        match request {
            Request::Any => true,
            Request::Daily => self.daily == plan.daily,
            Request::Custom { seed, .. } => {
                seed.is_none_or(|seed| seed == self.run.seed())
                    && plan.options.resolve(self.run.about()).as_ref() == Ok(self.run.options())
            }
        }
    }

    /// Nothing would be lost by replacing it. A daily has only the one ticket.
    pub fn is_replaceable(&self) -> bool {
        self.run.log().is_empty() && self.daily.is_none()
    }

    pub fn needs_new_ticket(&self) -> bool {
        let is_stale =
            |ticket: &HeldTicket| epoch_seconds().abs_diff(ticket.since) > STALE_TICKET_SECONDS;
        self.is_replaceable() && self.ticket.as_ref().is_some_and(is_stale)
    }

    pub fn give_up(&mut self) {
        self.run.pass_time(self.clock);
        // Refused only if time has just ended the run.
        let _ = self.run.give_up(self.clock);
    }

    pub fn save(&self) -> Save {
        Save {
            code: self.run.record().to_code(),
            clock: self.clock,
            depth: self.run.depth(),
            daily: self.daily.clone(),
            ticket: self.ticket.clone(),
            unknown: Unknown::new(),
        }
    }
}

/// `options` with what the player has earned, and then `extra`. Tracked.
pub fn with_progress(
    app: App,
    screen: ScreenEntry,
    mut options: Options,
    extra: &Options,
) -> Options {
    let lay_extra = |options: &mut Options| {
        extra
            .iter()
            .for_each(|(key, value)| options.set(key, value))
    };
    // Progress sees the extras, so that it can answer them, but does not overrule them.
    lay_extra(&mut options);
    // With progress that cannot be read, the player plays as a newcomer, and it is left alone.
    let _ = app.store.with_career(screen.id(), |career| {
        screen.game.begin(&career.progress, &mut options)
    });
    lay_extra(&mut options);
    options
}

/// What the player last chose on the start screen, less anything that the game no longer accepts.
pub fn chosen_options(app: App, screen: ScreenEntry) -> Options {
    let chosen = untrack(|| {
        app.store
            .with_career(screen.id(), |career| career.options.clone())
    });
    let is_valid = |(key, value): &(&str, &str)| {
        Options::default()
            .with(key, value)
            .resolve(screen.game.about())
            .is_ok()
    };
    screen
        .first_options
        .iter()
        .copied()
        .chain(chosen.iter().filter(is_valid))
        .collect()
}

/// The game's run in progress. A damaged one is set aside.
pub fn resume(app: App, screen: ScreenEntry) -> Option<Opened> {
    resume_from(app, screen, screen.id())
}

pub fn resume_from(app: App, screen: ScreenEntry, slot: &str) -> Option<Opened> {
    let save = untrack(|| app.store.save_of(slot))?;
    match Record::from_code(&save.code).and_then(|record| screen.game.resume(&record)) {
        Ok(run) => Some(Opened {
            clock: save.clock.max(run.log().millis()),
            run,
            daily: save.daily,
            ticket: save.ticket,
        }),
        Err(error) if error.is_from_newer_version() => {
            app.store.leave_to_newer(slot, &error.to_string());
            None
        }
        Err(error) => {
            app.store.set_save_aside(slot, &error.to_string());
            None
        }
    }
}

/// Whether starting another run would cost the player anything.
pub fn has_run_under_way(app: App, screen: ScreenEntry) -> bool {
    resume(app, screen).is_some_and(|saved| !saved.is_replaceable())
}

/// Gives up the run under way, if there is one. Call it before planning the next, which may depend on it.
pub fn abandon(app: App, screen: ScreenEntry) {
    if let Some(mut saved) = resume(app, screen).filter(|saved| !saved.run.log().is_empty()) {
        saved.give_up();
        app.outbox.take(screen, &saved);
        app.store.settle(&*saved.run, saved.daily.as_deref());
    }
}

/// Drops a run that was opened but not played, so that the gate leads to one with the latest choices.
pub fn forget_unplayed(app: App, screen: ScreenEntry) {
    if resume(app, screen).is_some_and(|saved| saved.is_replaceable()) {
        app.store.drop_save(screen.id());
    }
}

/// Replaces the run in progress with the planned one, and shows it.
pub fn launch(app: App, screen: ScreenEntry, plan: &Plan) -> Result<(), BadOptions> {
    let fresh = plan.start(screen)?;
    abandon(app, screen);
    app.store.put_save(screen.id(), fresh.save());
    let wants_ticket = plan.ticket_request(app, screen).is_some();
    app.launched.set_value(wants_ticket.then(|| plan.clone()));
    app.replace(&Route::play(screen.id(), Request::Any));
    Ok(())
}

fn epoch_seconds() -> u64 {
    (js_sys::Date::now() / 1000.0) as u64
}

fn random_seed() -> Seed {
    Seed::short(browser::entropy())
}
