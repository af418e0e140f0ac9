//! A game's start screen: options, a seed, and whatever the game adds.

use engine::{OptionKind, OptionSpec, Options, Seed};
use leptos::prelude::*;
use profile::Career;
use routes::{Request, Route};
use ui::text::capitalised;
use ui::{AnyLobby, Button, Picker, ScreenEntry};

use super::{Sheet, daily_icon, threshold};
use crate::app::{App, use_app};
use crate::play::ConfirmNewRun;
use crate::play::launch::{self, Plan};
use crate::scores::{Prospect, Selection};

/// Which run a button of the start screen asks for.
#[derive(Clone)]
enum Wish {
    /// With these extra options.
    Own(Options),
    Ranked,
}

pub fn start(screen: ScreenEntry) -> AnyView {
    let app = use_app();
    let about = screen.game.about();
    let options = RwSignal::new(launch::chosen_options(app, screen));
    let seed = RwSignal::new(String::new());
    let fault = RwSignal::new(None::<String>);
    // A run that waits for the player's word.
    let asked = RwSignal::new(None::<Wish>);
    let has_own_seed = Signal::derive(move || !seed.read().trim().is_empty());

    let plan = move |wish: &Wish| match wish {
        Wish::Own(extra) => {
            let seed =
                (has_own_seed.get_untracked()).then(|| Seed::from_text(&seed.get_untracked()));
            Plan::own(app, screen, seed, extra)
        }
        Wish::Ranked => Plan::ranked(app, &options.get_untracked()),
    };
    let refuse = move |error: engine::BadOptions| fault.set(Some(capitalised(&error.to_string())));
    let go_ahead = move |wish: Wish| {
        launch::abandon(app, screen);
        launch::launch(app, screen, plan(&wish));
    };
    let begin = move |wish: Wish| {
        let chosen = options.get_untracked();
        // The gate starts runs on what is remembered, so that must be options which start one.
        if let Wish::Own(extra) = &wish {
            let wanted = untrack(|| launch::with_progress(app, screen, chosen.clone(), extra));
            if let Err(error) = screen.game.start(Seed(0), &wanted) {
                return refuse(error);
            }
        }
        app.store
            .update(|profile| profile.career_mut(about.id).options = chosen);
        if launch::has_run_under_way(app, screen) {
            asked.set(Some(wish));
        } else {
            go_ahead(wish);
        }
    };
    let begin_own = move |extra| begin(Wish::Own(extra));
    let planned = Signal::derive(move || {
        let options = launch::with_progress(app, screen, options.get(), &Options::default());
        if app.is_debug {
            options.with_debug()
        } else {
            options
        }
    });
    let panel = (screen.start_panel)(lobby(app, screen, options, Callback::new(begin_own)));
    let class = if panel.is_some() { "wide" } else { "" };
    let pickers = about
        .options
        .iter()
        .filter(|spec| spec.offered)
        .map(move |spec| option_picker(spec.label, spec, options));
    let go = move |request: Request| move || app.go(&Route::play(about.id, request.clone()));
    let scores = move || {
        let mut selection = Selection::top_of(about.id);
        let chosen = options.get_untracked();
        selection.difficulty = chosen.get(OptionSpec::DIFFICULTY.key).to_owned();
        app.go(&selection.route());
    };
    let race = app.races.map(|_| {
        view! { <Button icon="ui.race" label="Race" on_press=move || app.go(&Route::race(about.id)) /> }
    });
    view! {
        <Sheet title=about.name icon=about.emblem wall=screen.wall class>
            {threshold(screen, app.store.with_career(about.id, record_line))}
            <Prospect screen options=planned has_own_seed on_ranked_run=move || begin(Wish::Ranked) />
            {pickers.collect_view()}
            {panel}
            <label class="field">
                <span class="field-label">"Seed"</span>
                <input class="text-field" placeholder="Random, or any words" maxlength="200" bind:value=seed />
            </label>
            <div class="actions">
                <Button icon="ui.podium" label="Leaderboard" on_press=scores />
                {race}
            </div>
            {move || fault.get().map(|fault| view! { <p class="bad" role="alert">{fault}</p> })}
            <div class="actions start-actions">
                <Show when=move || app.store.run_under_way(about.id).is_some()>
                    <Button icon="ui.play" label="Continue" on_press=go(Request::Any) />
                </Show>
                <Button icon=daily_icon(app.store, about.id) label="Daily" on_press=go(Request::Daily) />
                <Button
                    class="primary"
                    icon="ui.dice"
                    label="Start a run"
                    on_press=move || begin_own(Options::default())
                />
            </div>
        </Sheet>
        <Show when=move || asked.with(Option::is_some)>
            <ConfirmNewRun
                screen
                on_yes=move || asked.get_untracked().into_iter().for_each(go_ahead)
                on_no=move || asked.set(None)
            />
        </Show>
    }
    .into_any()
}

fn record_line(career: &Career) -> String {
    match (career.runs, career.wins, career.best_score) {
        (0, ..) => "Your first run awaits".to_owned(),
        (runs, wins, best) => format!("Won {wins} of {runs} · best {best}"),
    }
}

pub fn lobby(
    app: App,
    screen: ScreenEntry,
    options: RwSignal<Options>,
    start: Callback<Options>,
) -> AnyLobby {
    AnyLobby {
        options,
        progress: Memo::new(move |_| {
            app.store
                .with_career(screen.id(), |career| career.progress.clone())
        })
        .into(),
        store_progress: Callback::new(move |progress| {
            launch::forget_unplayed(app, screen);
            app.store
                .update(|profile| profile.career_mut(screen.id()).progress = progress);
        }),
        start,
        won: Signal::derive(move || {
            app.store.with(|profile| {
                let won = profile.games.iter().filter(|(_, career)| career.wins > 0);
                won.map(|(game, _)| game.clone()).collect()
            })
        }),
    }
}

pub fn option_picker(
    label: &'static str,
    spec: &'static OptionSpec,
    options: RwSignal<Options>,
) -> Option<impl IntoView> {
    let OptionKind::Choice(values) = spec.kind else {
        return None;
    };
    let position = move |value: &str| values.iter().position(|known| *known == value);
    let picked = Signal::derive(move || {
        position(options.read().get(spec.key))
            .or(position(spec.default))
            .unwrap_or(0)
    });
    let choices = values.iter().map(|value| capitalised(value)).collect();
    let on_pick = move |index: usize| options.write().set(spec.key, values[index]);
    Some(view! { <Picker label choices picked on_pick /> })
}
