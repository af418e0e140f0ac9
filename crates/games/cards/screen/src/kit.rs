//! Choosing the cards that go from the stash with a drafted deck.

use cards::{Card, Cards, KIT_LIMIT};
use leptos::prelude::*;
use ui::Lobby;

use crate::face::{note_line, shelf, spoken};

const ADVICE: &str =
    "Pick up to three to add to your deck. The run is then unranked, and dying loses the unsealed.";

#[component]
pub fn KitPicker(lobby: Lobby<Cards>) -> impl IntoView {
    let kit = Memo::new(move |_| lobby.progress().kit(lobby.ruleset()));
    let at_home = Memo::new(move |_| lobby.progress().beside_kit(lobby.ruleset()));
    ui::guard::watch(move || kit.get());
    let note = RwSignal::new(ADVICE.to_owned());
    let choose = move |moved: Card, cards: Vec<Card>| {
        let mut chosen = Ok(());
        lobby.update_progress(|stash| chosen = stash.choose_kit(&cards));
        let (sound, line) = match chosen {
            Ok(()) => ("cards.discard", spoken(moved)),
            Err(refusal) => ("ui.refuse", refusal.to_string()),
        };
        sound_web::effect(sound);
        note.set(line);
    };
    let take =
        UnsyncCallback::new(move |card| choose(card, [kit.get_untracked(), vec![card]].concat()));
    let leave = UnsyncCallback::new(move |card| {
        let mut cards = kit.get_untracked();
        if let Some(index) = cards.iter().position(|held| *held == card) {
            cards.remove(index);
        }
        choose(card, cards);
    });
    view! {
        <div class="cards-armoury">
            {note_line(note.into())}
            <section class="cards-kit">
                <h3>{move || format!("Going with you: {} of {KIT_LIMIT}", kit.read().len())}</h3>
                {move || shelf(&kit.read(), "Leave", note, leave)}
            </section>
            <section>
                <h3>{move || format!("Stash: {}", at_home.read().len())}</h3>
                {move || shelf(&at_home.read(), "Take", note, take)}
            </section>
        </div>
    }
}
