//! The stash between expeditions: its panels, and what an expedition brought to it.

use cards::{Card, Cards, Collection, Ending, View};
use leptos::prelude::*;
use ui::{Button, Dialog, Lobby};

use crate::armoury::{Armoury, DeckEditor, Merger};
use crate::face::strip;
use crate::kit::KitPicker;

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

/// Chooses the cards that go with the next run: a few, or where no deck is drafted, all of it.
#[component]
pub fn StashPanel(lobby: Lobby<Cards>) -> impl IntoView {
    match lobby.ruleset().tuning.drafts {
        true => view! { <KitPicker lobby /> }.into_any(),
        false => view! { <DeckEditor armoury=armoury_of(lobby) spare="Stash" /> }.into_any(),
    }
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
    let drafts = lobby.ruleset().tuning.drafts;
    let workbench = move || match cards_of(lobby).sets().len() {
        0 => "Workbench".to_owned(),
        sets => format!("Workbench ({sets})"),
    };
    view! {
        <div class="cards-start">
            <p class="field-label">{if drafts { "From your stash" } else { "Your deck" }}</p>
            {move || strip(&going(lobby))}
            <p class="dim">{move || advice(lobby)}</p>
            <div class="actions">
                <Button icon="cards.chest" label="Stash" on_press=move || opened.set(Some(Fixture::Stash)) />
                <Button icon="ui.star" label=workbench on_press=move || opened.set(Some(Fixture::Workbench)) />
                {(!drafts).then(|| view! { <Button icon="cards.back" label="Play a loaned deck" on_press=borrow /> })}
            </div>
        </div>
        {move || opened.get().map(dialog)}
    }
}

/// The stash's cards that the next run takes. Tracked.
fn going(lobby: Lobby<Cards>) -> Vec<Card> {
    match lobby.ruleset().tuning.drafts {
        true => lobby.progress().kit(lobby.ruleset()),
        false => cards_of(lobby).deck().to_vec(),
    }
}

fn advice(lobby: Lobby<Cards>) -> String {
    let (stash, options) = (lobby.progress(), lobby.options().get());
    let difficulty = options.get("difficulty");
    let strength = stash
        .readiness(lobby.ruleset(), difficulty)
        .map(|percent| format!("Strength: {percent}% of what {difficulty} calls for. "));
    let cards = going(lobby);
    let risk = match cards.iter().filter(|card| !card.is_sealed()).count() {
        _ if cards.is_empty() => {
            "Nothing. You may add up to three cards, for an unranked run.".to_owned()
        }
        0 => "Every card is sealed, so none can be lost.".to_owned(),
        at_risk => format!("Unsealed, and lost if you die or give up: {at_risk}."),
    };
    strength.unwrap_or_default() + &risk
}

/// For the end screen.
pub fn reckoning(view: &View) -> AnyView {
    let is_safe = view.ending.is_some_and(Ending::is_safe);
    if view.is_on_loan {
        let note = "Your stash is as it was. Only your own run, on a seed that is new to it, brings cards home.";
        return view! { <p class="dim">{note}</p> }.into_any();
    }
    let (heading, cards) = match is_safe {
        true => ("Found and carried out", view.haul.clone()),
        false => ("Lost in the dark", view.at_risk()),
    };
    view! {
        <div class="cards-start" class:lost=!is_safe>
            <h3>{heading}": "{cards.len()}</h3>
            {strip(&cards)}
            <p class="dim">"Sealed cards always come home."</p>
        </div>
    }
    .into_any()
}
