//! Deciding which run to play: resuming a save, or starting afresh.

use engine::{AnyRun, BadOptions, Millis, Options, Record, Seed};
use leptos::prelude::*;
use profile::Save;
use ui::ScreenEntry;

use crate::app::App;
use crate::browser;
use crate::route::{Request, Route};

/// A run that has not started yet.
#[derive(Clone)]
pub struct Plan {
    seed: Seed,
    options: Options,
    daily: Option<String>,
}

/// A run that is ready to be played.
pub struct Opened {
    pub run: Box<dyn AnyRun>,
    pub clock: Millis,
    pub daily: Option<String>,
}

impl Plan {
    /// These options and no others, so that a link gives everyone the same run.
    pub fn exact(app: App, seed: Seed, options: Options) -> Self {
        let options = if app.is_debug {
            options.with_debug()
        } else {
            options
        };
        let daily = None;
        Self {
            seed,
            options,
            daily,
        }
    }

    /// The player's own next run: their chosen options, what they have earned, and then `extra`.
    pub fn own(app: App, screen: ScreenEntry, seed: Option<Seed>, extra: &Options) -> Self {
        let mut options = chosen_options(app, screen);
        let lay_extra = |options: &mut Options| {
            extra
                .iter()
                .for_each(|(key, value)| options.set(key, value))
        };
        // Progress sees the extras, so that it can answer them, but does not overrule them.
        lay_extra(&mut options);
        // With progress that cannot be read, the player plays as a newcomer, and it is left alone.
        let _ = untrack(|| {
            app.store.with_career(screen.id(), |career| {
                screen.game.begin(&career.progress, &mut options)
            })
        });
        lay_extra(&mut options);
        Self::exact(app, seed.unwrap_or_else(random_seed), options)
    }

    pub fn daily(app: App, screen: ScreenEntry) -> Self {
        let today = browser::today();
        let seed = Seed::daily(screen.id(), screen.game.about().rules, &today);
        Self {
            daily: Some(today),
            ..Self::exact(app, seed, Options::default())
        }
    }

    pub fn for_request(app: App, screen: ScreenEntry, request: &Request) -> Self {
        match request {
            Request::Any => Self::own(app, screen, None, &Options::default()),
            Request::Daily => Self::daily(app, screen),
            Request::Custom { seed, options } => {
                Self::exact(app, seed.unwrap_or_else(random_seed), options.clone())
            }
        }
    }

    pub fn start(&self, screen: ScreenEntry) -> Result<Opened, BadOptions> {
        Ok(Opened {
            run: screen.game.start(self.seed, &self.options)?,
            clock: 0,
            daily: self.daily.clone(),
        })
    }
}

impl Opened {
    /// Whether this saved run is the one that `request`, which would start `fresh`, asks for.
    pub fn answers(&self, request: &Request, fresh: &Self) -> bool {
        match request {
            Request::Any => true,
            Request::Daily => self.daily == fresh.daily,
            Request::Custom { seed, .. } => {
                seed.is_none_or(|seed| seed == self.run.seed())
                    && self.run.options() == fresh.run.options()
            }
        }
    }

    pub fn save(&self) -> Save {
        Save {
            code: self.run.record().to_code(),
            clock: self.clock,
            depth: self.run.depth(),
            daily: self.daily.clone(),
        }
    }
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

/// The game's run in progress. One that does not open is set aside.
pub fn resume(app: App, screen: ScreenEntry) -> Option<Opened> {
    let save = untrack(|| app.store.save_of(screen.id()))?;
    match Record::from_code(&save.code).and_then(|record| screen.game.resume(&record)) {
        Ok(run) => Some(Opened {
            clock: save.clock.max(run.log().millis()),
            run,
            daily: save.daily,
        }),
        Err(error) => {
            app.store.set_save_aside(screen.id(), &error.to_string());
            None
        }
    }
}

/// Whether starting another run would cost the player anything.
pub fn has_run_under_way(app: App, screen: ScreenEntry) -> bool {
    resume(app, screen).is_some_and(|saved| !saved.run.log().is_empty())
}

/// Gives up the run under way, if there is one. Call it before planning the next, which may depend on it.
pub fn abandon(app: App, screen: ScreenEntry) {
    if let Some(mut saved) = resume(app, screen).filter(|saved| !saved.run.log().is_empty()) {
        saved.run.pass_time(saved.clock);
        // Refused only if time has just ended the run.
        let _ = saved.run.give_up(saved.clock);
        app.store.settle(&*saved.run, saved.daily.as_deref());
    }
}

/// Replaces the run in progress with the planned one, and shows it.
pub fn launch(app: App, screen: ScreenEntry, plan: &Plan) -> Result<(), BadOptions> {
    let fresh = plan.start(screen)?;
    abandon(app, screen);
    app.store.put_save(screen.id(), fresh.save());
    app.replace(&Route::play(screen.id(), Request::Any));
    Ok(())
}

fn random_seed() -> Seed {
    Seed::short(browser::entropy())
}
