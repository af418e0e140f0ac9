//! Saying what a pack changes, and asking whether to keep it.

use engine::Pack;
use engine::text::capitalised;
use leptos::prelude::*;
use packs::{Trial, TrialOrder};
use profile::StoredPack;
use ui::{Button, Meter, Sprite};

use crate::app::use_app;
use crate::browser;
use crate::screens::find_screen;
use crate::worker::Trying;

/// Bots play so many runs before a player may.
const TRIAL_RUNS: u64 = 2;

/// Its name, its game, its maker and their words.
pub fn about(pack: &Pack) -> AnyView {
    let manifest = pack.manifest().clone();
    let game = find_screen(use_app().screens, &manifest.game).map(|screen| screen.game.about());
    let emblem = game.as_ref().map_or("ui.chest", |game| game.emblem);
    let game = game.map_or_else(|_| capitalised(&manifest.game), |game| game.name.to_owned());
    let line = match manifest.author.trim() {
        "" => format!("A pack for {game}"),
        author => format!("A pack for {game}, by {author}"),
    };
    view! {
        <div class="pack-about well">
            <Sprite id=emblem idle=true />
            <p><strong>{manifest.name}</strong><small>{line}</small>{manifest.text}</p>
        </div>
    }
    .into_any()
}

pub fn question(pack: Pack, on_kept: UnsyncCallback<()>, on_no: UnsyncCallback<()>) -> AnyView {
    let (store, trying) = (use_app().store, Trying::default());
    let code = pack.to_code();
    match &code {
        Ok(code) => trying.start(TrialOrder {
            code: code.clone(),
            runs: TRIAL_RUNS,
            compares: false,
        }),
        Err(error) => trying.fail(vec![error.to_string()]),
    }
    let heading = about(&pack);
    let keep = move || {
        let code = code.as_deref().unwrap_or_default();
        store.put_pack(
            pack.hash(),
            StoredPack::checked(&pack, code, &browser::today()),
        );
        on_kept.run(());
    };
    let is_sound = move || {
        trying
            .trial
            .read()
            .as_ref()
            .is_some_and(|trial| trial.faults.is_empty())
    };
    let findings = move || {
        match trying.trial.get() {
        Some(trial) => findings(trial),
        None => view! { <Meter label="Checking" icon="ui.hourglass" colour="rust" value=trying.percent most=100 /> }.into_any(),
    }
    };
    view! {
        {heading}
        <div class="pack-findings" role="status">{findings}</div>
        <div class="actions start-actions">
            <Button label="Not now" on_press=on_no />
            <Button class="primary" icon="ui.check" label="Keep it" disabled=Signal::derive(move || !is_sound()) on_press=keep />
        </div>
    }
    .into_any()
}

fn findings(trial: Trial) -> AnyView {
    let note =
        "It holds only data. Its runs keep their own bests, and leave your own progress as it is.";
    let (title, class, lines, note) = match trial.faults.is_empty() {
        true if trial.changes.is_empty() => ("It changes no table", "", trial.changes, note),
        true => ("What it changes", "", trial.changes, note),
        false => ("It cannot be played", "bad", trial.faults, ""),
    };
    view! {
        <h2 class="heading">{title}</h2>
        <ul class=class>{lines.into_iter().map(|line| view! { <li>{line}</li> }).collect_view()}</ul>
        <p class="dim">{note}</p>
    }
    .into_any()
}
