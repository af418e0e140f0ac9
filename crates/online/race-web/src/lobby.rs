//! Where two players meet, agree on a game and get ready.

use leptos::prelude::*;
use ranking::MAX_NAME_CHARS;
use shell_web::parts::{Route, Sheet};
use signal_web::Event;
use ui::{Button, settings};

use crate::connection::ConnectionButton;
use crate::meeting::{Meeting, State, Way};
use crate::parts::{HERO, Plate, plates};
use crate::{invitation, terms};

pub fn lobby(meeting: Meeting) -> AnyView {
    let (app, state) = (meeting.app, meeting.state);
    let seats = Memo::new(move |_| racers(&state.read()));
    let status = Memo::new(move |_| status(meeting));
    let is_over = Memo::new(move |_| {
        let is_shut_out =
            matches!(meeting.search.get(), Some(Event::Trouble(why)) if why.is_final());
        is_shut_out || !state.read().ending.is_empty()
    });
    let is_searching = Memo::new(move |_| state.read().rival.is_none() && !is_over.get());
    let may_choose =
        Memo::new(move |_| meeting.is_host && !state.read().is_ready && !is_over.get());
    let terms = Memo::new(move |_| state.read().terms.clone());
    let cannot_get_ready = Signal::derive(move || is_searching.get() || is_over.get());
    let ready_look = move || match state.read().is_ready {
        true => ("ui.back", "Not ready"),
        false => ("ui.check", "Ready"),
    };
    Effect::new(move |before: Option<()>| {
        if !is_searching.get() && before.is_some() {
            sound_web::effect("ui.open");
        }
    });
    let privacy = RwSignal::new(signal_web::privacy());
    let reconnect = move || {
        privacy.set(signal_web::privacy());
        meeting.connect();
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
                    <p class="race-news" class:bad=move || status.read().1 role="status">{move || status.get().0}</p>
                    <Show when=move || is_searching.get()>{invitation::panel(meeting)}</Show>
                </section>
                <section>
                    {name_field(meeting)}
                    <Show when=move || may_choose.get()>{untrack(|| terms_form(meeting))}</Show>
                    {move || terms.get().map(|terms| terms::summary(app, &terms))}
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
pub fn racers(state: &State) -> [Plate; 2] {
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
    let rival = match state.rival.as_ref().filter(|_| state.ending.is_empty()) {
        Some(name) => plate(name, "rival", state.is_rival_ready),
        None => Plate {
            lines: Vec::new(),
            ..plate("Nobody yet", "empty", false)
        },
    };
    [own, rival]
}

/// A sentence, and whether it is bad news.
fn status(meeting: Meeting) -> (String, bool) {
    let state = meeting.state.get();
    if !state.ending.is_empty() {
        return (state.ending, true);
    }
    let line = match (state.rival, meeting.search.get()) {
        (Some(_), _) if !state.is_linked => {
            return ("The link has dropped. Reconnecting…".to_owned(), true);
        }
        (Some(name), _) if state.is_ready => format!("Waiting for {name} to get ready…"),
        (Some(name), _) if state.is_rival_ready => format!("{name} is ready. Are you?"),
        (Some(name), _) => format!("{name} is here. The race starts when both are ready."),
        (None, Some(Event::Trouble(trouble))) => return (trouble.to_string(), true),
        (None, search) => format!("{} {}", meeting.parting.get(), searching(meeting, search)),
    };
    (line, false)
}

fn searching(meeting: Meeting, search: Option<Event>) -> &'static str {
    match (meeting.way.get_value(), search) {
        (Way::Room(_), None) => "Reaching a relay…",
        (Way::Room(_), Some(Event::Waiting)) if meeting.is_host => {
            "The room is open. Waiting for a friend…"
        }
        (Way::Room(_), Some(Event::Waiting)) => "Knocking at the room…",
        (_, None) if meeting.code.read().is_empty() => "Making your code…",
        (Way::Invite, None) => "Waiting for your friend's reply…",
        (_, None) => "Waiting for your friend to paste your reply…",
        _ => "Found your friend. Connecting…",
    }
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
    let chosen = RwSignal::new(meeting.state.get().terms?);
    Effect::new(move || {
        let terms = chosen.get();
        untrack(|| meeting.propose(terms));
    });
    Some(terms::form(chosen))
}
