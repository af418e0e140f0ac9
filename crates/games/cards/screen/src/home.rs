//! The stash between expeditions: its panels, and what an expedition brought to it.

use cards::{Card, Cards, Collection, Ending, View};
use leptos::prelude::*;
use ui::{Button, Dialog, Lobby};

use crate::armoury::{Armoury, DeckEditor, Merger};
use crate::face::strip;

/// Those that the next run's edition knows. Tracked.
fn cards_of(lobby: Lobby<Cards>) -> Collection {
    lobby.progress().cards(lobby.ruleset())
}

fn armoury_of(lobby: Lobby<Cards>) -> Armoury {
    let cards = Memo::new(move |_| cards_of(lobby));
    Armoury::new(cards, move |edit| {
        lobby.update_progress(|stash| _ = stash.edit(lobby.ruleset(), edit))
    })
}

/// Moves cards between the stash and the deck.
#[component]
pub fn StashPanel(lobby: Lobby<Cards>) -> impl IntoView {
    view! { <DeckEditor armoury=armoury_of(lobby) spare="Stash" /> }
}

/// Merges the stash's cards.
#[component]
pub fn WorkbenchPanel(lobby: Lobby<Cards>) -> impl IntoView {
    view! { <Merger armoury=armoury_of(lobby) /> }
}

#[derive(Clone, Copy)]
enum Fixture {
    Stash,
    Workbench,
}

#[component]
pub fn StartPanel(lobby: Lobby<Cards>) -> impl IntoView {
    let opened = RwSignal::new(None);
    let close = UnsyncCallback::new(move |()| opened.set(None));
    let dialog = move |fixture| {
        match fixture {
        Fixture::Stash => view! {
            <Dialog title="Stash" icon="cards.chest" class="wide" on_close=close><StashPanel lobby /></Dialog>
        }
        .into_any(),
        Fixture::Workbench => view! {
            <Dialog title="Workbench" icon="ui.star" class="wide" on_close=close><WorkbenchPanel lobby /></Dialog>
        }
        .into_any(),
    }
    };
    // The reference deck: nothing is at stake, and the run can be ranked.
    let borrow = move || lobby.start(cards::on_loan());
    let workbench = move || match cards_of(lobby).sets().len() {
        0 => "Workbench".to_owned(),
        sets => format!("Workbench ({sets})"),
    };
    view! {
        <div class="cards-start">
            <p class="field-label">"Your deck"</p>
            {move || strip(cards_of(lobby).deck())}
            <p class="dim">{move || advice(lobby)}</p>
            <div class="actions">
                <Button icon="cards.chest" label="Stash" on_press=move || opened.set(Some(Fixture::Stash)) />
                <Button icon="ui.star" label=workbench on_press=move || opened.set(Some(Fixture::Workbench)) />
                <Button icon="cards.back" label="Play a loaned deck" on_press=borrow />
            </div>
        </div>
        {move || opened.get().map(dialog)}
    }
}

fn advice(lobby: Lobby<Cards>) -> String {
    let (stash, options) = (lobby.progress(), lobby.options().get());
    let difficulty = options.get("difficulty");
    let strength = stash
        .readiness(lobby.ruleset(), difficulty)
        .map(|percent| format!("Strength: {percent}% of what {difficulty} calls for. "));
    let cards = stash.cards(lobby.ruleset());
    let unsealed = cards.deck().iter().filter(|card| !card.is_sealed());
    let risk = match unsealed.count() {
        0 => "Every card is sealed, so none can be lost.".to_owned(),
        at_risk => format!("Unsealed, and lost if you die or give up: {at_risk}."),
    };
    strength.unwrap_or_default() + &risk
}

/// For the end screen.
pub fn reckoning(view: &View) -> AnyView {
    let is_safe = view.ending.is_some_and(Ending::is_safe);
    let (heading, cards): (_, Vec<Card>) = if is_safe {
        let heading = match view.is_on_loan {
            true => "Found, and handed back",
            false => "Found and carried out",
        };
        (heading, view.finds.clone())
    } else {
        let heading = match view.is_on_loan {
            true => "On loan, and handed back",
            false => "Lost in the dark",
        };
        let unsealed = view.carried().filter(|card| !card.is_sealed());
        (heading, unsealed.collect())
    };
    let note = if view.is_on_loan {
        "Your stash is as it was. Only your own deck, on a seed that is new to it, brings cards home."
    } else {
        "Sealed cards always come home."
    };
    view! {
        <div class="cards-start" class:lost=!is_safe && !view.is_on_loan>
            <h3>{heading}": "{cards.len()}</h3>
            {strip(&cards)}
            <p class="dim">{note}</p>
        </div>
    }
    .into_any()
}
