//! A game's start screen: options, a seed, and whatever the game adds.

use engine::{OptionKind, OptionSpec, Options, Seed};
use leptos::prelude::*;
use ui::text::capitalised;
use ui::{AnyLobby, Button, Picker, ScreenEntry};

use super::Sheet;
use crate::app::{App, use_app};
use crate::play::ConfirmNewRun;
use crate::play::launch::{self, Plan};
use crate::route::{Request, Route};

pub fn start(screen: ScreenEntry) -> AnyView {
    let app = use_app();
    let about = screen.game.about();
    let options = RwSignal::new(launch::chosen_options(app, screen));
    let seed = RwSignal::new(String::new());
    let fault = RwSignal::new(None::<String>);
    // The extra options of a run that waits for the player's word.
    let asked = RwSignal::new(None::<Options>);

    let plan = move |extra: &Options| {
        let seed =
            seed.with_untracked(|text| (!text.trim().is_empty()).then(|| Seed::from_text(text)));
        Plan::own(app, screen, seed, extra)
    };
    let refuse = move |error: engine::BadOptions| fault.set(Some(capitalised(&error.to_string())));
    let go_ahead = move |extra: Options| {
        launch::abandon(app, screen);
        launch::launch(app, screen, &plan(&extra)).unwrap_or_else(refuse);
    };
    let begin = move |extra: Options| {
        app.store
            .update(|profile| profile.career_mut(about.id).options = options.get_untracked());
        match plan(&extra).start(screen) {
            Err(error) => refuse(error),
            Ok(_) if launch::has_run_under_way(app, screen) => asked.set(Some(extra)),
            Ok(_) => go_ahead(extra),
        }
    };
    let panel = (screen.start_panel)(lobby(app, screen, options, Callback::new(begin)));
    let class = if panel.is_some() { "wide" } else { "" };
    let pickers = about
        .options
        .iter()
        .filter(|spec| spec.offered)
        .map(move |spec| option_picker(spec.label, spec, options));
    let go = move |request: Request| move || app.go(&Route::play(about.id, request.clone()));
    view! {
        <Sheet title=about.name icon=about.emblem wall=screen.wall class>
            <p class="dim">{about.tagline}</p>
            {pickers.collect_view()}
            {panel}
            <label class="field">
                <span class="field-label">"Seed"</span>
                <input class="text-field" placeholder="Random, or any code or words" maxlength="200" bind:value=seed />
            </label>
            {move || fault.get().map(|fault| view! { <p class="bad" role="alert">{fault}</p> })}
            <div class="actions start-actions">
                <Show when=move || app.store.save_of(about.id).is_some()>
                    <Button icon="ui.play" label="Continue" on_press=go(Request::Any) />
                </Show>
                <Button icon="ui.calendar" label="Daily" on_press=go(Request::Daily) />
                <Button class="primary" icon="ui.dice" label="Start a run" on_press=move || begin(Options::default()) />
            </div>
        </Sheet>
        <Show when=move || asked.with(Option::is_some)>
            <ConfirmNewRun
                screen
                on_yes=move || go_ahead(asked.get_untracked().unwrap_or_default())
                on_no=move || asked.set(None)
            />
        </Show>
    }
    .into_any()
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
            app.store
                .update(|profile| profile.career_mut(screen.id()).progress = progress);
        }),
        start,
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
