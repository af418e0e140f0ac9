//! The `?debug` panel: the game's own cheats, its bots, and the shell's switches.

use engine::{Cheat, Move};
use leptos::prelude::*;
use profile::Backup;
use routes::Route;
use ui::{Button, Dialog};
use wasm_bindgen_futures::spawn_local;

use crate::session::Session;
use crate::worker::{self, Simulation};

const MOST_RUNS: u64 = 10_000;

#[component]
pub fn DebugPanel(session: Session, on_close: UnsyncCallback<()>) -> impl IntoView {
    let (app, about) = (session.app, session.screen.game.about());
    let said =
        RwSignal::new("This is a scratch profile: nothing here is saved or ranked.".to_owned());
    let unlock = move || {
        let ids = about
            .achievements
            .iter()
            .map(|achievement| achievement.id.to_owned());
        let entries = session
            .screen
            .game
            .codex()
            .into_iter()
            .map(|entry| entry.id);
        app.store.update(|profile| {
            let career = profile.career_mut(about.id);
            career.achievements.extend(ids);
            career.met.extend(entries);
        });
        said.set("Every achievement and codex entry is unlocked.".to_owned());
    };
    let wipe = move || {
        app.store.restore(Backup::default());
        app.replace(&Route::Hub);
    };
    let crash = move || -> () { panic!("the debug panel asked for this") };
    let cheats = session
        .screen
        .game
        .cheats()
        .into_iter()
        .map(move |cheat| view! { <CheatRow session cheat said /> });
    view! {
        <Dialog title="Debug" icon="ui.bug" class="wide" on_close>
            <p class="debug-said dim" role="status">{said}</p>
            <div class="debug-rows">{cheats.collect_view()}</div>
            <Bots session said />
            <div class="actions">
                <Button label="Unlock achievements" on_press=unlock />
                <Button class="danger" label="Provoke the error screen" on_press=crash />
                <Button class="danger" label="Wipe scratch data" on_press=wipe />
            </div>
        </Dialog>
    }
}

#[component]
fn CheatRow(session: Session, cheat: Cheat, said: RwSignal<String>) -> impl IntoView {
    let Cheat {
        id,
        label,
        arguments: choices,
    } = cheat;
    let argument = RwSignal::new(choices.first().cloned().unwrap_or_default());
    let apply = move || {
        let encoded = Move::<()>::Cheat {
            id: id.to_owned(),
            argument: argument.get_untracked(),
        };
        match session.play(&encoded.encode()) {
            Ok(()) => session.jump(|_| {}),
            Err(refusal) => said.set(refusal.to_string()),
        }
    };
    view! {
        <div class="debug-row">
            {(!choices.is_empty()).then(|| view! { <Select label choices value=argument /> })}
            <Button label on_press=apply />
        </div>
    }
}

#[component]
fn Bots(session: Session, said: RwSignal<String>) -> impl IntoView {
    let game = session.screen.game;
    let bots = game
        .bots()
        .into_iter()
        .map(|(name, _)| name.to_owned())
        .collect();
    let bot = RwSignal::new("careful".to_owned());
    let depth = RwSignal::new((session.with_run(|run| run.depth()) + 1).to_string());
    let runs = RwSignal::new("100".to_owned());
    let play_on = move |until: Option<u32>| {
        session.jump(|run| drop(run.play_out(&bot.get_untracked(), until)));
    };
    let play_to_depth = move || match depth.get_untracked().trim().parse() {
        Ok(depth) => play_on(Some(depth)),
        Err(_) => said.set(format!(
            "The {} must be a whole number.",
            game.about().depth_name
        )),
    };
    let simulate = move || {
        let Ok(runs @ 1..=MOST_RUNS) = runs.get_untracked().trim().parse() else {
            return said.set(format!("The number of runs must be from 1 to {MOST_RUNS}."));
        };
        let simulation = session.with_run(|run| Simulation {
            game: game.about().id.to_owned(),
            rules: Some(game.rules()),
            bot: bot.get_untracked(),
            options: run.options().clone(),
            first: run.seed(),
            runs,
        });
        said.set("Simulating…".to_owned());
        spawn_local(async move { drop(said.try_set(worker::simulate(&simulation).await)) });
    };
    let depth_name = game.about().depth_name;
    view! {
        <h3>"Bots"</h3>
        <div class="debug-rows">
            <div class="debug-row">
                <Select label="Bot" choices=bots value=bot />
                <Button label="Play to the end" on_press=move || play_on(None) />
            </div>
            <div class="debug-row">
                <input class="text-field" inputmode="numeric" aria-label=depth_name bind:value=depth />
                <Button label=format!("Play to {depth_name}") on_press=play_to_depth />
            </div>
            <div class="debug-row">
                <input class="text-field" inputmode="numeric" aria-label="Runs" bind:value=runs />
                <Button label="Simulate runs" on_press=simulate />
            </div>
        </div>
    }
}

#[component]
fn Select(label: &'static str, choices: Vec<String>, value: RwSignal<String>) -> impl IntoView {
    let option = |choice: String| {
        let selected = choice == value.get_untracked();
        view! { <option selected=selected>{choice}</option> }
    };
    view! {
        <select class="text-field" aria-label=label on:change=move |event| value.set(event_target_value(&event))>
            {choices.into_iter().map(option).collect_view()}
        </select>
    }
}
