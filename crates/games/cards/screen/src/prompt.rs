//! The dialog that asks a prompt: an offer, a merge, a bonfire or the ladder.

use cards::controls::{Choice, Intent, Pick, Question, cards_for, question};
use cards::{Action, Card, Service};
use leptos::prelude::*;
use ui::{Button, Dialog, KeyCap, Sprite, keys};

use crate::face::{face, note_line, shelf, spoken, strip};
use crate::state::ScreenState;

#[component]
pub fn PromptDialog(state: ScreenState) -> impl IntoView {
    let table = state.table;
    let asked = table.select(question);
    move || {
        let question = asked.get().filter(|_| !table.ended().get())?;
        Some(untrack(|| ask(state, question)))
    }
}

fn ask(state: ScreenState, question: Question) -> AnyView {
    let table = state.table;
    let Question {
        title,
        sprite,
        choices,
        refusal,
    } = question;
    let browsing = RwSignal::new(None);
    let choose = move |pick| match pick {
        Pick::Act(action) => _ = table.act(action),
        Pick::Browse(service) => browsing.set(Some(service)),
    };
    let show_deck = move || state.carry_out(Intent::OpenPiles);
    let picks: Vec<Option<Pick>> = choices.iter().map(|choice| choice.pick).collect();
    let take_keys = move || {
        keys::on_press(move |press| {
            let picked = press.index().and_then(|index| *picks.get(index)?);
            match (picked, press.key.as_str(), refusal) {
                _ if press.repeat || table.is_watching() => return false,
                (Some(pick), ..) => choose(pick),
                (_, "x", Some((_, action))) => choose(Pick::Act(action)),
                (_, "b", _) => show_deck(),
                _ => return false,
            }
            true
        });
    };
    let buttons = choices.into_iter().enumerate();
    let buttons = buttons.map(move |(index, choice)| choice_button(index, choice, choose));
    let refuse = refusal.map(|(label, action)| {
        view! { <Button label key="X" on_press=move || choose(Pick::Act(action)) /> }
    });
    view! {
        <Dialog title icon=sprite class="cards-prompt">
            {take_keys()}
            <div class="cards-choices">{buttons.collect_view()}</div>
            {strip(&table.peek().deck())}
            <div class="actions cards-footer">
                <Button icon="cards.back" label="Deck" key="B" on_press=show_deck />
                {refuse}
            </div>
        </Dialog>
        {move || browsing.get().map(|service| untrack(|| browse(state, service, browsing)))}
    }
    .into_any()
}

fn choice_button(index: usize, choice: Choice, choose: impl Fn(Pick) + 'static) -> AnyView {
    let picture = match choice.card {
        Some(card) => face(card),
        None => view! { <span class="cards-emblem"><Sprite id=choice.sprite idle=true /></span> }
            .into_any(),
    };
    let families = choice.card.iter().flat_map(|card| &card.kind().families);
    let families: Vec<&str> = families.map(|family| family.name()).collect();
    let press = move |_| {
        if let Some(pick) = choice.pick {
            choose(pick);
        }
    };
    view! {
        <button type="button" class="cards-choice" disabled=choice.pick.is_none() on:click=press>
            {picture}
            <span class="cards-blurb">
                <strong>{choice.name}</strong>
                " "
                <span>{choice.text}</span>
                " "
                <span class="cards-bonus paid">{choice.bonus}</span>
                " "
                <span class="dim">{families.join(", ")}</span>
            </span>
            <KeyCap name=(index + 1).to_string() />
        </button>
    }
    .into_any()
}

/// Choosing the card for a bonfire's service. A burn cannot be undone, so it takes a second press.
fn browse(state: ScreenState, service: Service, browsing: RwSignal<Option<Service>>) -> AnyView {
    let table = state.table;
    let served = StoredValue::new(cards_for(&table.peek(), service));
    let action_for = move |card: Card| -> Option<Action> {
        let found = served
            .read_value()
            .iter()
            .copied()
            .find(|(held, _)| *held == card);
        found.map(|(_, action)| action)
    };
    let mut cards = table.peek().deck();
    cards.retain(|card| action_for(*card).is_some());
    let (title, verb, advice) = match service {
        Service::Burn => ("Burn a card", "Choose", "Choose the card to burn."),
        _ => (
            "Merge a pair",
            "Merge",
            "Choose a card, to see what it and its twin can become.",
        ),
    };
    let note = RwSignal::new(advice.to_owned());
    let chosen = RwSignal::new(None::<Card>);
    let serve = move |card: Option<Card>| {
        if let Some(action) = card.and_then(action_for) {
            browsing.set(None);
            table.act(action);
        }
    };
    let on_press = UnsyncCallback::new(move |card: Card| match service {
        Service::Burn => {
            note.set(spoken(card));
            chosen.set(Some(card));
        }
        _ => serve(Some(card)),
    });
    let label = move || {
        chosen
            .get()
            .map_or("Burn".to_owned(), |card| format!("Burn {}", card.name()))
    };
    let confirm = (service == Service::Burn).then(|| {
        let disabled = Signal::derive(move || chosen.get().is_none());
        view! {
            <div class="actions cards-footer">
                <Button class="danger" label disabled on_press=move || serve(chosen.get_untracked()) />
            </div>
        }
    });
    let close = UnsyncCallback::new(move |()| browsing.set(None));
    view! {
        <Dialog title icon="cards.bonfire" class="wide" on_close=close>
            <div class="cards-armoury">{note_line(note.into())}{shelf(&cards, verb, note, on_press)}</div>
            {confirm}
        </Dialog>
    }
    .into_any()
}
