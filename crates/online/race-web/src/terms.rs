//! Choosing and telling what a race is run on.

use engine::Options;
use leptos::prelude::*;
use race::{Terms, finish_line, raced_options};
use shell_web::parts::{App, chosen_options, find_screen, load_pack, option_picker, use_app};
use ui::{Picker, ScreenEntry, Sprite};

/// Terms are made from the page's own screens, or checked against them on arrival.
pub fn screen_of(app: App, terms: &Terms) -> ScreenEntry {
    let plain = find_screen(app.screens, &terms.game).expect("terms name one of the page's games");
    let with_pack = terms.options.pack().and_then(|hash| load_pack(app, hash));
    with_pack
        .filter(|screen| screen.id() == plain.id())
        .unwrap_or(plain)
}

/// The options of the player's solo runs, as far as a race allows them.
pub fn usual(app: App, screen: ScreenEntry) -> Terms {
    Terms::new(screen.game, &chosen_options(app, screen))
}

pub fn caption(app: App, terms: &Terms) -> String {
    let game = screen_of(app, terms).game;
    let caption = terms.caption(game.about());
    match game.pack() {
        Some(pack) => format!("{}: {caption}", pack.manifest().name),
        None => caption,
    }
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
    let pack = Memo::new(move |_| terms.read().options.pack().map(str::to_owned));
    let pickers = move || {
        let (plain, pack) = (app.screens[index.get()], pack.get());
        untrack(|| {
            (
                pack_picker(app, plain, pack, terms),
                option_pickers(screen_of(app, &terms.get()), terms),
            )
        })
    };
    let on_pick = move |index: usize| terms.set(usual(app, app.screens[index]));
    view! {
        <Picker label="Game" choices=names.collect() picked=index on_pick />
        {pickers}
    }
    .into_any()
}

/// `None` unless the player has a pack for the game.
fn pack_picker(
    app: App,
    plain: ScreenEntry,
    chosen: Option<String>,
    terms: RwSignal<Terms>,
) -> Option<AnyView> {
    let mut packs = app.store.packs();
    packs.retain(|_, pack| pack.game == plain.id() && pack.is_checked && !pack.is_removed);
    let (hashes, mut choices): (Vec<String>, Vec<String>) = packs
        .into_iter()
        .map(|(hash, pack)| (hash, pack.name))
        .unzip();
    hashes.first()?;
    choices.insert(0, "None".to_owned());
    let picked = hashes
        .iter()
        .position(|hash| Some(hash) == chosen.as_ref())
        .map_or(0, |index| index + 1);
    let on_pick = move |index: usize| {
        let with_pack = index
            .checked_sub(1)
            .and_then(|index| load_pack(app, &hashes[index]));
        terms.set(usual(app, with_pack.unwrap_or(plain)));
    };
    Some(view! { <Picker label="Pack" choices picked on_pick /> }.into_any())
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
