//! Where two players meet, agree on a game and get ready.

use leptos::prelude::*;
use race::Lobby;
use ranking::MAX_NAME_CHARS;
use shell_web::parts::{Route, Sheet};
use ui::{Button, settings};

use crate::connection::ConnectionButton;
use crate::meeting::Meeting;
use crate::parts::{HERO, Plate, plates};
use crate::{invitation, network, pack_offer, terms};

pub fn lobby(meeting: Meeting) -> AnyView {
    let (app, state) = (meeting.app, meeting.lobby);
    let seats = Memo::new(move |_| racers(&state.read()));
    let status = Memo::new(move |_| state.read().status.clone());
    let is_over = Memo::new(move |_| state.read().is_over);
    let is_searching = Memo::new(move |_| state.read().is_searching());
    let may_choose = Memo::new(move |_| state.read().may_choose_terms());
    let terms = Memo::new(move |_| state.read().terms.clone());
    let missing = Memo::new(move |_| pack_offer::missing(app, terms.read().as_ref()));
    let send = UnsyncCallback::new(move |message: Vec<u8>| meeting.say(&message));
    let offer = move || {
        missing
            .get()
            .map(|hash| untrack(|| meeting.pack_offer.panel(hash, send)))
    };
    let summary = move || {
        missing.track();
        terms.get().map(|terms| terms::summary(app, &terms))
    };
    let cannot_get_ready =
        Signal::derive(move || !state.read().may_get_ready() || missing.read().is_some());
    let ready_look = move || match state.read().is_ready {
        true => ("ui.back", "Not ready"),
        false => ("ui.check", "Ready"),
    };
    Effect::new(move |before: Option<()>| {
        if !is_searching.get() && before.is_some() {
            sound_web::effect("ui.open");
        }
    });
    let privacy = RwSignal::new(network::privacy());
    let reconnect = move || {
        privacy.set(network::privacy());
        meeting.reconnect();
    };
    let leave = move || app.go(&Route::race(""));
    let other_action = move || match (is_searching.get(), is_over.get()) {
        (true, _) => view! { <ConnectionButton on_change=reconnect /> }.into_any(),
        (_, true) => {
            view! { <Button icon="ui.race" label="Another race" on_press=leave /> }.into_any()
        }
        _ => ().into_any(),
    };
    view! {
        <Sheet title="Race lobby" icon="ui.race" class="wide">
            <div class="race-columns">
                <section>
                    <h2 class="spoken">"Racers"</h2>
                    {move || plates(seats.get())}
                    <p class="race-news" class:bad=move || status.read().is_bad role="status">{move || status.get().line}</p>
                    <Show when=move || is_searching.get()>{invitation::panel(meeting)}</Show>
                </section>
                <section>
                    {name_field(meeting)}
                    <Show when=move || may_choose.get()>{untrack(|| terms_form(meeting))}</Show>
                    {summary}
                    {offer}
                    <p class="dim race-small">"Both play one seed, and nobody can pause. " {privacy}</p>
                </section>
            </div>
            <div class="actions start-actions race-go">
                {other_action}
                <Button
                    class="primary"
                    icon=move || ready_look().0
                    label=move || ready_look().1
                    disabled=cannot_get_ready
                    on_press=move || meeting.toggle_ready()
                />
            </div>
        </Sheet>
    }
    .into_any()
}

/// Tracks the player's name.
pub fn racers(state: &Lobby) -> [Plate; 2] {
    let plate = |name: &str, side, is_ready: bool| Plate {
        name: name.to_owned(),
        sprite: HERO,
        side,
        badge: is_ready.then_some("ui.check"),
        lines: vec![if is_ready { "Ready" } else { "Not ready" }.to_owned()],
    };
    let name = race::tidy_name(settings::signal().read().race_name());
    let own = plate(
        if name.is_empty() { "You" } else { &name },
        "own",
        state.is_ready,
    );
    let rival = match state.rival.as_ref().filter(|_| !state.is_over) {
        Some(name) => plate(name, "rival", state.is_rival_ready),
        None => Plate {
            lines: Vec::new(),
            ..plate("Nobody yet", "empty", false)
        },
    };
    [own, rival]
}

fn name_field(meeting: Meeting) -> AnyView {
    let rename = move |event| {
        let name = race::tidy_name(&event_target_value(&event));
        meeting.rename(&name);
        settings::signal().write().set_race_name(name);
    };
    view! {
        <label class="field">
            <span class="field-label">"Your name in races"</span>
            <input
                class="text-field"
                placeholder="What your rival sees"
                autocomplete="nickname"
                spellcheck="false"
                maxlength=MAX_NAME_CHARS
                value=settings::signal().read_untracked().race_name().to_owned()
                on:input=rename
            />
        </label>
    }
    .into_any()
}

fn terms_form(meeting: Meeting) -> Option<AnyView> {
    let chosen = RwSignal::new(meeting.lobby.get().terms?);
    Effect::new(move || {
        let terms = chosen.get();
        untrack(|| meeting.propose(terms));
    });
    Some(terms::form(chosen))
}
