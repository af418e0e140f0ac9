//! Choosing and telling what a race is run on.

use engine::Options;
use leptos::prelude::*;
use race::{Terms, finish_line, raced_options};
use shell_web::parts::{App, chosen_options, find_screen, option_picker, use_app};
use ui::{Picker, ScreenEntry, Sprite};

/// Terms are made from the page's own screens, or checked against them on arrival.
pub fn screen_of(app: App, terms: &Terms) -> ScreenEntry {
    find_screen(app.screens, &terms.game).expect("terms name one of the page's games")
}

/// The options of the player's solo runs, as far as a race allows them.
pub fn usual(app: App, screen: ScreenEntry) -> Terms {
    Terms::new(screen.game, &chosen_options(app, screen))
}

pub fn caption(app: App, terms: &Terms) -> String {
    terms.caption(screen_of(app, terms).game.about())
}

pub fn form(terms: RwSignal<Terms>) -> AnyView {
    let app = use_app();
    let index = Memo::new(move |_| {
        let is_chosen = |screen: &ScreenEntry| screen.id() == terms.read().game;
        app.screens.iter().position(is_chosen).unwrap_or(0)
    });
    let names = app
        .screens
        .iter()
        .map(|screen| screen.game.about().name.to_owned());
    let pickers = move || {
        let screen = app.screens[index.get()];
        untrack(|| option_pickers(screen, terms))
    };
    let on_pick = move |index: usize| terms.set(usual(app, app.screens[index]));
    view! {
        <Picker label="Game" choices=names.collect() picked=index on_pick />
        {pickers}
    }
    .into_any()
}

fn option_pickers(screen: ScreenEntry, terms: RwSignal<Terms>) -> Vec<AnyView> {
    let options = RwSignal::<Options>::new(terms.get().options);
    let publish = move |options: &Options, _: Option<&Options>, _: Option<()>| {
        terms.set(Terms::new(screen.game, options));
    };
    Effect::watch(move || options.get(), publish, false);
    let picker =
        |spec: &'static engine::OptionSpec| option_picker(spec.label, spec, options).into_any();
    raced_options(screen.game).map(picker).collect()
}

/// The game, its options and its finish line.
pub fn summary(app: App, terms: &Terms) -> AnyView {
    let game = screen_of(app, terms).game;
    view! {
        <div class="race-terms well">
            <Sprite id=game.about().emblem />
            <p><strong>{caption(app, terms)}</strong> {finish_line(game)}</p>
        </div>
    }
    .into_any()
}
