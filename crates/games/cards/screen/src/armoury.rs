//! Arranging and merging cards. Home and the bonfire show the same panels.

use cards::{Card, Collection, DECK_LIMIT, Edit, PlainCard};
use leptos::prelude::*;
use ui::{Button, Sprite, dom, feel};

use crate::face::{count_badge, face, note_line, spoken, stacks};

/// Cards to be edited, and a line that says what was last pointed at or done.
#[derive(Clone, Copy)]
pub struct Armoury {
    cards: Memo<Collection>,
    on_edit: UnsyncCallback<Edit>,
    note: RwSignal<Option<String>>,
}

impl Armoury {
    /// `on_edit` is given only edits that the cards accept.
    pub fn new(cards: Memo<Collection>, on_edit: impl Fn(Edit) + 'static) -> Self {
        Self {
            cards,
            on_edit: UnsyncCallback::new(on_edit),
            note: RwSignal::new(None),
        }
    }

    fn edit(self, edit: Edit) {
        let mut cards = self.cards.get_untracked();
        let (sound, note) = match (cards.edit(edit), edit) {
            (Err(refusal), _) => {
                sound_web::effect("ui.refuse");
                return self.note.set(Some(refusal.to_string()));
            }
            (Ok(_), Edit::Add(plain) | Edit::Remove(plain)) => {
                let moved = cards.cards().find(|card| card.plain() == plain);
                ("cards.discard", moved.map(spoken).unwrap_or_default())
            }
            (Ok(_), Edit::BestDeck) => (
                "cards.shuffle",
                "Your strongest cards are in the deck.".to_owned(),
            ),
            (Ok(made), _) => ("cards.merge", cards::Event::Edited(made).to_string()),
        };
        sound_web::effect(sound);
        self.note.set(Some(note));
        self.on_edit.run(edit);
    }

    fn tell(self, card: Card) {
        self.note.set(Some(spoken(card)));
    }

    fn note(self, otherwise: &'static str) -> impl IntoView {
        let line = move || self.note.get().unwrap_or_else(|| otherwise.to_owned());
        note_line(Signal::derive(line))
    }

    fn merge_all(self) -> impl IntoView {
        let sets = Memo::new(move |_| self.cards.with(|cards| cards.sets().len()));
        view! {
            <Button
                silent=true
                icon="ui.star"
                label="Merge all"
                disabled=Signal::derive(move || sets.get() == 0)
                on_press=move || self.edit(Edit::MergeAll)
            />
        }
    }

    /// `press` makes the edit for a card that is pressed.
    fn shelf(
        self,
        pile: fn(&Collection) -> &[Card],
        verb: &'static str,
        press: fn(PlainCard) -> Edit,
    ) -> AnyView {
        let stacks = Memo::new(move |_| self.cards.with(|cards| stacks(pile(cards))));
        let stack = move |card: Card| {
            let count = move || {
                let found =
                    stacks.with(|stacks| stacks.iter().copied().find(|(held, _)| *held == card));
                found.map_or(0, |(_, count)| count)
            };
            view! {
                <button
                    type="button"
                    class="cards-stack"
                    aria-label=move || format!("{verb} {}, {} here", card.name(), count())
                    on:pointerenter=move |_| self.tell(card)
                    on:focus=move |_| self.tell(card)
                    on:click=move |_| self.edit(press(card.plain()))
                >
                    {face(card)}
                    {move || count_badge(count())}
                </button>
            }
        };
        let each = move || stacks.get().into_iter().map(|(card, _)| card);
        // A stack may be pressed again and again, until the shelf shifts.
        ui::guard::watch(move || each().collect::<Vec<_>>());
        view! { <div class="cards-shelf"><For each key=|card| *card children=stack /></div> }
            .into_any()
    }
}

/// `spare` names the cards that are not in the deck.
#[component]
pub fn DeckEditor(armoury: Armoury, spare: &'static str) -> impl IntoView {
    let cards = armoury.cards;
    let in_deck = move || format!("Deck: {} of {DECK_LIMIT}", cards.read().deck().len());
    let in_spare = move || format!("{spare}: {}", cards.read().spare().len());
    view! {
        <div class="cards-armoury">
            {armoury.note("Pick a card to move it into or out of the deck.")}
            <div class="actions">
                <Button silent=true icon="cards.back" label="Best deck" on_press=move || armoury.edit(Edit::BestDeck) />
                {armoury.merge_all()}
            </div>
            <div class="cards-shelves">
                <section>
                    <h3>{in_deck}</h3>
                    {armoury.shelf(Collection::deck, "Take out", Edit::Remove)}
                </section>
                <section>
                    <h3>{in_spare}</h3>
                    {armoury.shelf(Collection::spare, "Put in", Edit::Add)}
                    <Show when=move || cards.read().spare().is_empty()>
                        <p class="dim">"Cards that are not in the deck wait here."</p>
                    </Show>
                </section>
            </div>
        </div>
    }
}

#[component]
pub fn Merger(armoury: Armoury) -> impl IntoView {
    // Full sets first, and then the pairs that want one more.
    let candidates = move || {
        let cards = armoury.cards.read();
        let plain: Vec<Card> = cards.cards().map(|card| card.with_seal(false)).collect();
        let mut stacks = stacks(&plain);
        stacks.retain(|(card, count)| *count >= 2 && card.raised().is_some());
        stacks.sort_by_key(|(_, count)| *count == 2);
        stacks
    };
    ui::guard::watch(candidates);
    let recipe = move |(card, count): (Card, usize)| {
        let made = card.raised().unwrap_or(card);
        let merge = move |event: leptos::ev::MouseEvent| {
            if count > 2 {
                let centre = dom::centre_of(&event_target(&event));
                feel::burst(centre, &["gold", "cream", "orange"], 18, 70.0);
            }
            armoury.edit(Edit::Merge(card.plain()));
        };
        view! {
            <button
                type="button"
                class="cards-recipe"
                class:short=count == 2
                aria-label=format!("Merge {}, {count} of 3, into {}", card.name(), made.name())
                on:pointerenter=move |_| armoury.tell(made)
                on:focus=move |_| armoury.tell(made)
                on:click=merge
            >
                <span class="cards-stack">{face(card)}<span class="cards-count">{count}"/3"</span></span>
                <Sprite id="ui.right" />
                {face(made)}
            </button>
        }
    };
    view! {
        <div class="cards-armoury">
            {armoury.note("Three alike make one of the next level, and it keeps a seal.")}
            <div class="actions">{armoury.merge_all()}</div>
            <div class="cards-shelf"><For each=candidates key=|stack| *stack children=recipe /></div>
        </div>
    }
}
