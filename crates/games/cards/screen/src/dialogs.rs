//! The dialogs of an expedition: the bonfire, the ladder and the piles.

use cards::content::Twist;
use cards::{Action, Card, Cards, Collection};
use grid::Dir;
use leptos::prelude::*;
use ui::{Button, Dialog, Sprite, Table};

use crate::armoury::{Armoury, DeckEditor, Merger};
use crate::face::{note_line, shelf, spoken, strip};
use crate::prompt::PromptDialog;
use crate::spread::piles_of;
use crate::state::{ScreenState, Sheet};

#[component]
pub fn Dialogs(state: ScreenState) -> impl IntoView {
    let ScreenState { table, sheet, .. } = state;
    let is_camping = table.select(|view| view.camp.is_some());
    let close = UnsyncCallback::new(move |()| sheet.set(None));
    let dialog = move |sheet| match sheet {
        Sheet::Piles => piles(table, close),
        Sheet::Ladder(dir) => ladder(table, dir, close),
    };
    view! {
        {move || (is_camping.get() && !table.ended().get()).then(|| untrack(|| camp(table)))}
        <PromptDialog state />
        {move || sheet.get().map(|sheet| untrack(|| dialog(sheet)))}
    }
}

fn camp(table: Table<Cards>) -> AnyView {
    let cards = Memo::new(move |before: Option<&Collection>| {
        let camp = table.view().camp.clone();
        camp.or(before.cloned())
            .expect("the dialog opens only in camp")
    });
    let armoury = Armoury::new(cards, move |edit| _ = table.act(Action::Edit(edit)));
    let is_merging = RwSignal::new(false);
    ui::guard::watch(move || is_merging.get());
    let other_panel = move || match (is_merging.get(), cards.read().sets().len()) {
        (true, _) => "Deck".to_owned(),
        (false, sets) => format!("Merges ({sets})"),
    };
    view! {
        <Dialog title="Bonfire: healed and rested" icon="cards.bonfire" class="wide cards-camp">
            <Show when=move || is_merging.get() fallback=move || view! { <DeckEditor armoury spare="Pack" /> }>
                <Merger armoury />
            </Show>
            <div class="actions cards-footer">
                <Button label=other_panel on_press=move || is_merging.update(|shown| *shown = !*shown) />
                <Button first=true class="primary" label="Break camp" on_press=move || _ = table.act(Action::BreakCamp) />
            </div>
        </Dialog>
    }
    .into_any()
}

fn ladder(table: Table<Cards>, dir: Dir, close: UnsyncCallback<()>) -> AnyView {
    let finds = table.peek().haul.clone();
    let terms = if table.peek().is_on_loan {
        "The expedition ends without a win. Your finds score, but this deck is on loan, so they do not reach your stash."
    } else {
        "The expedition ends without a win, but you keep all that you carry."
    };
    let climb = move || {
        close.run(());
        table.act(Action::Move(dir));
    };
    view! {
        <Dialog title="Climb out?" icon="cards.ladder" on_close=close>
            <p>{terms}" New cards that you carry: "{finds.len()}"."</p>
            {strip(&finds)}
            <div class="actions">
                <Button first=true label="Press on" on_press=close />
                <Button class="primary" label="Climb out" on_press=climb />
            </div>
        </Dialog>
    }
    .into_any()
}

fn piles(table: Table<Cards>, close: UnsyncCallback<()>) -> AnyView {
    let view = table.peek();
    let toll = view.toll;
    let note = RwSignal::new(match view.is_drafted() {
        true if view.stage.is_some() => {
            format!(
                "The next reshuffle costs {toll} health. {}",
                view.forewarning()
            )
        }
        true => format!(
            "In a fight, the next reshuffle costs {toll} health. Points so far: {}.",
            view.points
        ),
        false => format!("When the deck runs out, the discards come back for {toll} health."),
    });
    let tell = UnsyncCallback::new(move |card| note.set(spoken(card)));
    let pile = move |(name, cards): (&'static str, Vec<Card>)| {
        view! { <h3>{name}": "{cards.len()}</h3>{shelf(&cards, "Read", note, tell)} }
    };
    let piles = match view.prompt {
        Some(_) => vec![("Deck", view.deck())],
        None => piles_of(&view),
    };
    let rule = |twist: &&Twist| {
        view! { <p class="cards-twist"><Sprite id=twist.sprite.clone() />{format!("{}: {}", twist.name, twist.text)}</p> }
    };
    let rules = view.twists().iter().map(rule).collect_view();
    view! {
        <Dialog title="Your cards" icon="cards.pack" class="wide" on_close=close>
            {rules}
            <div class="cards-armoury">
                {note_line(note.into())}
                {piles.into_iter().map(pile).collect_view()}
            </div>
        </Dialog>
    }
    .into_any()
}
