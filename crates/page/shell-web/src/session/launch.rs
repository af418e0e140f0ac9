//! Planning a new run from the profile, and going to it.

use engine::{Options, Seed};
use leptos::prelude::*;
use profile::Career;
use shell::plan::{Plan, Planner};
use shell::{choices, packs};
use ui::ScreenEntry;

use super::saved;
use crate::app::App;
use crate::browser;

/// Hands `make` a planner for the screen's edition, as things stand now.
pub fn plan<T>(app: App, screen: ScreenEntry, make: impl FnOnce(Planner<'_>) -> T) -> T {
    let with_career = |career: &Career| {
        make(Planner {
            game: screen.game,
            career,
            first_options: screen.first_options,
            is_debug: app.is_debug,
            today: &browser::today(),
            random_seed: Seed::short(browser::entropy()),
        })
    };
    untrack(|| app.store.with_career_of(screen.game, with_career))
}

/// What the player last chose for the screen's edition, less anything that it does not accept.
pub fn chosen_options(app: App, screen: ScreenEntry) -> Options {
    let chosen = |career: &Career| choices::remembered(screen.game, career, screen.first_options);
    untrack(|| app.store.with_career_of(screen.game, chosen))
}

pub fn remember_options(app: App, screen: ScreenEntry, options: Options) {
    app.store.update(|profile| {
        let career = profile.career_on_mut(screen.id(), screen.game.pack_hash());
        career.set_options(screen.game.rules(), options);
    });
}

/// Shows the planned run. A run under way is lost, so ask first, and [`saved::abandon`] it.
pub fn launch(app: App, plan: Plan) {
    let route = packs::gate(plan.game);
    app.launched.set_value(Some(plan));
    app.replace(&route);
}

/// Follows an ended run with another. If the game has one under way, its start screen lets the player choose.
pub fn launch_next(app: App, screen: ScreenEntry, plan: Plan) {
    if saved::has_run_under_way(app, screen) {
        app.go(&packs::start_screen(screen.game));
    } else {
        launch(app, plan);
    }
}
