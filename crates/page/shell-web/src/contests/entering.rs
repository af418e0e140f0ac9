//! Beginning a try, and playing it.

use leptos::prelude::*;
use ranking::api::Ticket;
use ranking::clean_name;
use ranking::contest::Phase;
use shell::contest::ContestId;
use shell::outbox::sentence;
use shell::{Opened, tickets};
use ui::{Button, settings};
use wasm_bindgen_futures::spawn_local;

use super::watch::Watch;
use crate::app::use_app;
use crate::browser;
use crate::network::contest;
use crate::play::game_view;
use crate::scores::contest_note;
use crate::screens::find_screen;
use crate::session::{Session, saved};
use crate::widgets::on_enter;

/// `None` unless a try is under way.
pub(super) fn play(id: ContestId) -> Option<AnyView> {
    let app = use_app();
    let game = untrack(|| contest::known(app.store, id)).game;
    let screen = find_screen(app.screens, &game).ok()?;
    let saved = saved::resume_from(app, screen, &id.slot())?;
    Some(game_view(
        Session::contest(app, screen, saved, id),
        &|stage| stage,
    ))
}

/// What the player can do now.
pub(super) fn panel(watch: Watch) -> AnyView {
    let Watch { app, id, .. } = watch;
    let has_run = Memo::new(move |_| app.store.save_of(&id.slot()).is_some());
    let tries_left = Memo::new(move |_| {
        let is_owed = contest::known(app.store, id)
            .asked_try
            .is_some_and(|asked| asked <= watch.you.read().tries);
        (watch.standings.read().terms.tries + u32::from(is_owed))
            .saturating_sub(watch.you.read().tries)
    });
    let is_barred = Memo::new(move |_| watch.you.read().is_barred);
    let can_begin = Memo::new(move |_| tries_left.get() > 0 && !is_barred.get());
    let remark = |text: &'static str| view! { <p class="dim">{text}</p> }.into_any();
    let offer = move || match (watch.phase.get(), has_run.get(), can_begin.get()) {
        (Phase::Over, true, _) => {
            let drop_it = move || app.store.drop_save(&id.slot());
            view! { <Button icon="ui.close" label="Drop your unfinished run" on_press=drop_it /> }
                .into_any()
        }
        (Phase::Over, ..) => ().into_any(),
        (_, true, _) => {
            let resume = move || app.go(&id.route("play"));
            view! { <Button class="primary" icon="ui.play" label="Continue your run" on_press=resume /> }.into_any()
        }
        (_, _, true) => untrack(|| form(watch, tries_left)),
        _ if is_barred.get() => remark("The organiser has removed you from this contest."),
        _ => remark("You have had all your tries."),
    };
    view! { {contest_note(id, false)}{offer} }.into_any()
}

fn form(watch: Watch, tries_left: Memo<u32>) -> AnyView {
    let Watch { app, id, .. } = watch;
    let typed = RwSignal::new(settings::signal().read_untracked().name.clone());
    let (fault, is_asking) = (RwSignal::new(String::new()), RwSignal::new(false));
    let disabled = Signal::derive(move || is_asking.get() || watch.phase.get() != Phase::Open);
    let begin = move || {
        match clean_name(&typed.get_untracked()) {
            _ if disabled.get_untracked() => return,
            Ok(name) => settings::signal().write().name = name.to_owned(),
            Err(cause) => return fault.set(cause.to_string()),
        }
        is_asking.set(true);
        contest::remember(app.store, id, &watch.standings.read_untracked().terms);
        let tries = watch.you.read_untracked().tries;
        spawn_local(async move {
            let answer = contest::begin_try(app.store, id, tries).await;
            // If the player has left, the same ticket is given when they ask again.
            if fault.is_disposed() {
                return;
            }
            is_asking.set(false);
            let started = answer
                .map_err(|failure| sentence(&failure))
                .and_then(|ticket| start(watch, &ticket));
            if let Err(cause) = started {
                fault.set(cause);
                watch.refresh();
            }
        });
    };
    let label = move || match (tries_left.get(), watch.standings.read().terms.tries) {
        (_, 1) => "Start your one try".to_owned(),
        (left, all) => format!("Start try {} of {all}", (all + 1).saturating_sub(left)),
    };
    view! {
        <label class="field">
            <span class="field-label">"Your name"</span>
            <input class="text-field" autocomplete="nickname" spellcheck="false" bind:value=typed on:keydown=on_enter(begin) />
        </label>
        <p class="bad fault" role="status">{fault}</p>
        <Button class="primary" icon="ui.play" label disabled on_press=begin />
        <p class="dim footnote">"A try counts once it starts. Finish before the end, with no hints. Your name and best run go on the board."</p>
    }
    .into_any()
}

fn start(
    Watch {
        app,
        id,
        screen,
        standings,
        ..
    }: Watch,
    ticket: &Ticket,
) -> Result<(), String> {
    let options = standings.read_untracked().terms.options.clone();
    let run = screen
        .game
        .start(ticket.seed, &options)
        .map_err(|error| error.to_string())?;
    let opened = Opened {
        ticket: Some(tickets::held(ticket, browser::epoch_seconds())),
        ..Opened::new(run, 0)
    };
    app.store.put_save(&id.slot(), opened.save());
    contest::update(app.store, id, |known| {
        (known.asked_try, known.refusal) = (None, None)
    });
    app.go(&id.route("play"));
    Ok(())
}
