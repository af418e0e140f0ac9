//! Deciding which run to play: resuming a save, or starting afresh.

use engine::{BadOptions, Options, Seed};
use leptos::prelude::*;
use profile::{Career, HeldTicket};
use ranking::api::{Ticket, TicketRequest};
use routes::{Request, Route};
use shell::{Opened, choices};
use ui::ScreenEntry;

use crate::app::App;
use crate::browser;
use crate::scores::ticket;

/// A run that has not started yet.
#[derive(Clone)]
pub struct Plan {
    seed: Seed,
    options: Options,
    daily: Option<String>,
    /// The player did not choose the seed, so a server may.
    takes_ticket: bool,
    ticket: Option<HeldTicket>,
    is_linked: bool,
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
            is_linked: false,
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
        let chosen = chosen_options(app, screen);
        let mut options = untrack(|| with_progress(app, screen, chosen, extra));
        let is_repeat = |career: &Career| {
            seed.is_some_and(|seed| screen.game.is_repeat(&career.progress, seed))
        };
        if untrack(|| app.store.with_career(screen.id(), is_repeat)) {
            options = screen.game.on_loan(&options);
        }
        Self::new(app, seed, options)
    }

    /// A run at the chosen difficulty that leaves out all that the player has earned.
    pub fn ranked(app: App, chosen: &Options) -> Self {
        Self::new(app, None, ranking::ranked_options(chosen))
    }

    /// An unplayed run again, on a new ticket.
    pub fn renewal(app: App, saved: &Opened) -> Self {
        Self {
            is_linked: saved.is_linked,
            ..Self::ranked(app, saved.run.options())
        }
    }

    pub fn daily(app: App, screen: ScreenEntry) -> Self {
        let today = browser::today();
        let seed = Seed::daily(screen.id(), screen.game.about().rules, &today);
        Self {
            daily: Some(today),
            is_linked: true,
            ..Self::exact(app, seed, Options::default())
        }
    }

    pub fn for_request(app: App, screen: ScreenEntry, request: &Request) -> Self {
        match request {
            Request::Any => Self::own(app, screen, None, &Options::default()),
            Request::Daily => Self::daily(app, screen),
            Request::Custom { seed, options } => Self {
                is_linked: true,
                ..Self::new(app, *seed, screen.game.on_loan(options))
            },
        }
    }

    pub fn daily_date(&self) -> Option<&str> {
        self.daily.as_deref()
    }

    /// A daily asks for its ticket later, at its first move.
    pub fn ticket_request(&self, app: App, screen: ScreenEntry) -> Option<TicketRequest> {
        ticket::request(app.store, screen, &self.options, None).filter(|_| self.takes_ticket)
    }

    /// The server's seed takes the place of ours.
    pub fn on_ticket(self, ticket: Ticket) -> Self {
        Self {
            ticket: Some(ticket::held(&ticket)),
            seed: ticket.seed,
            ..self
        }
    }

    pub fn start(&self, screen: ScreenEntry) -> Result<Opened, BadOptions> {
        Ok(Opened {
            run: screen.game.start(self.seed, &self.options)?,
            clock: 0,
            daily: self.daily.clone(),
            ticket: self.ticket.clone(),
            is_linked: self.is_linked,
        })
    }
}

/// Whether the player's first try at that day's daily is over.
pub fn has_tried(app: App, screen: ScreenEntry, day: &str) -> bool {
    let has_tried = |career: &Career| career.dailies.contains_key(day);
    untrack(|| app.store.with_career(screen.id(), has_tried))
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
    let usable = choices::usable(screen.game, &chosen);
    let first = screen.first_options.iter().copied();
    first.chain(usable.iter()).collect()
}

/// The game's run in progress. A damaged one is set aside.
pub fn resume(app: App, screen: ScreenEntry) -> Option<Opened> {
    resume_from(app, screen, screen.id())
}

pub fn resume_from(app: App, screen: ScreenEntry, slot: &str) -> Option<Opened> {
    let save = untrack(|| app.store.save_of(slot))?;
    match Opened::from_save(screen.game, save) {
        Ok(opened) => Some(opened),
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

/// What giving up `run` would destroy, in sentences; empty if nothing.
pub fn cost_of_giving_up(app: App, run: &dyn engine::AnyRun) -> String {
    let cost = |career: &Career| run.cost_of_giving_up(&career.progress);
    untrack(|| app.store.with_career(run.about().id, cost)).unwrap_or_default()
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

/// Shows the planned run. A run under way is lost, so ask first, and [`abandon`] it.
pub fn launch(app: App, screen: ScreenEntry, plan: Plan) {
    app.launched.set_value(Some(plan));
    app.replace(&Route::play(screen.id(), Request::Any));
}

/// Follows an ended run with another. If the game has one under way, its start screen lets the player choose.
pub fn launch_next(app: App, screen: ScreenEntry, plan: Plan) {
    if has_run_under_way(app, screen) {
        app.go(&Route::start(screen.id()));
    } else {
        launch(app, screen, plan);
    }
}

fn random_seed() -> Seed {
    Seed::short(browser::entropy())
}
