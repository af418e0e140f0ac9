//! The form for a new contest.

use engine::Options;
use js_sys::Date;
use leptos::prelude::*;
use ranking::api::{Code, Failure};
use ranking::contest::{CONTESTS, Founding, Proposal};
use routes::Route;
use shell::contest::{ContestId, options_for};
use shell::outbox::sentence;
use ui::{Button, Picker};
use wasm_bindgen_futures::spawn_local;

use crate::app::{App, use_app};
use crate::network::{Call, contest};
use crate::screens::find_screen;
use crate::widgets::{GameTabs, Sheet, option_picker};

const TRIES: [u32; 4] = [1, 3, 5, 10];

pub(super) fn page() -> AnyView {
    let app = use_app();
    let screen = RwSignal::new(find_screen(app.screens, "crypt").unwrap_or(app.screens[0]));
    let [name, seed, from, to, token, fault] = [(); 6].map(|()| RwSignal::new(String::new()));
    let (options, tries) = (RwSignal::new(Options::default()), RwSignal::new(0));
    let (is_asking, needs_token) = (RwSignal::new(false), RwSignal::new(false));
    let make = move || {
        let game = screen.get_untracked().game;
        let proposal = Proposal {
            game: game.about().id.to_owned(),
            name: Some(name.get_untracked()),
            rules: Some(game.rules()),
            seed: Some(seed.get_untracked()),
            options: options_for(game, &options.read_untracked()),
            from: moment(&from.read_untracked()),
            to: moment(&to.read_untracked()),
            tries: Some(TRIES[tries.get_untracked()]),
        };
        let token =
            Some(token.read_untracked().trim().to_owned()).filter(|token| !token.is_empty());
        let call = contest::at_server(Call::post(CONTESTS, &proposal)).with_key(token);
        is_asking.set(true);
        spawn_local(async move {
            let answer: Result<Founding, Failure> = call.answer().await;
            let made = answer.map(|founding| keep(app, founding));
            match made {
                _ if fault.is_disposed() => {}
                Ok(route) => app.replace(&route),
                Err(failure) => {
                    is_asking.set(false);
                    needs_token.update(|needs| *needs |= failure.code == Code::NotHost);
                    fault.set(sentence(&failure));
                }
            }
        });
    };
    let pick_game = UnsyncCallback::new(move |id| {
        screen.set(find_screen(app.screens, id).unwrap_or(app.screens[0]))
    });
    let pickers = move || {
        let offered = screen
            .get()
            .game
            .edition()
            .options
            .iter()
            .filter(|spec| spec.offered);
        offered
            .map(|spec| option_picker(spec.label, spec, options))
            .collect_view()
    };
    view! {
        <Sheet title="Hold a contest" icon="ui.flag">
            <GameTabs picked=Signal::derive(move || screen.get().id()) on_pick=pick_game />
            {field("Name", "text", "Friday club", name)}
            {pickers}
            <Picker label="Tries" choices=TRIES.map(|count| count.to_string()).to_vec() picked=tries on_pick=move |index| tries.set(index) />
            {field("Starts", "datetime-local", "", from)}
            {field("Ends", "datetime-local", "", to)}
            <p class="dim footnote">"In your own time zone. Left empty, it starts now and lasts a week."</p>
            {field("Seed", "text", "Random, and hidden", seed)}
            {move || needs_token.get().then(|| field("Host's token", "password", "", token))}
            <p class="bad fault" role="status">{fault}</p>
            <Button class="primary" icon="ui.flag" label="Make it" disabled=is_asking on_press=make />
        </Sheet>
    }
    .into_any()
}

fn field(
    label: &'static str,
    kind: &'static str,
    placeholder: &'static str,
    value: RwSignal<String>,
) -> AnyView {
    view! {
        <label class="field">
            <span class="field-label">{label}</span>
            <input class="text-field" type=kind placeholder=placeholder autocomplete="off" spellcheck="false" bind:value=value />
        </label>
    }
    .into_any()
}

/// A browser reads a date and time with no zone as local.
fn moment(typed: &str) -> Option<u64> {
    Some(Date::parse(typed))
        .filter(|millis| millis.is_finite())
        .map(|millis| millis as u64)
}

/// Gives the way to it, with its invitation open.
fn keep(app: App, Founding { id, secret, terms }: Founding) -> Route {
    if let Ok(id) = id.parse::<ContestId>() {
        contest::remember(app.store, id, &terms);
        contest::update(app.store, id, |known| known.secret = Some(secret));
    }
    let path = format!("{id}?made");
    Route::Contest { path }
}
