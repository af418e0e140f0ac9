//! The line that explains what is pointed at.

use cards::content::Aim;
use cards::controls::Raised;
use cards::{Card, Tile, View};
use grid::Point;
use leptos::prelude::*;
use ui::{Sprite, caps, dom};

use crate::face::standing;
use crate::scene::{figure_of, sprite_of};
use crate::state::ScreenState;

const TILE_PIXELS: usize = 16;

/// What the detail panel says.
#[derive(Clone, Default, PartialEq)]
struct Detail {
    sprite: String,
    name: String,
    /// What playing the raised card would come to.
    outcome: String,
    facts: String,
    /// What following suit adds, and whether it would now.
    bonus: (String, bool),
    hint: String,
}

/// Tells of the raised or hovered card, or else the inspected tile, or else what last happened.
#[component]
pub fn Details(state: ScreenState, news: RwSignal<String>) -> impl IntoView {
    let ScreenState {
        table,
        raised_slot,
        target,
        hovered,
        looked_at,
        ..
    } = state;
    let figure = table.hero_sprite("ui.hero");
    let detail = Memo::new(move |_| {
        let view = table.view();
        let held = |slot: Option<u8>| slot.and_then(|slot| Some((slot, view.card_in(slot)?)));
        match (
            held(raised_slot.get()),
            held(hovered.get()),
            looked_at.get(),
        ) {
            (Some((slot, card)), ..) => {
                let target = target.get();
                of_raised(&view, Raised { slot, target }, card)
            }
            (_, Some((slot, card)), _) => of_card(&view, slot, card),
            (.., Some(at)) => of_tile(&view, at, figure),
            _ => of_journey(&view, news.get(), figure),
        }
    });
    let sprite = Memo::new(move |_| detail.read().sprite.clone());
    let is_large = move || {
        let width = |sheet: &art::Sheet| sheet.get(&sprite.read()).map(art::Sprite::width);
        ui::sprites::with(|sheet, _| width(sheet)) > Some(TILE_PIXELS)
    };
    let part = move |read: fn(&Detail) -> &String| move || format!("{} ", read(&detail.read()));
    view! {
        <div class="cards-details" role="group" aria-label="Details" tabindex="0">
            <span class="cards-portrait" class:large=is_large>
                <Sprite id=move || sprite.get() />
            </span>
            <p>
                <strong>{part(|detail| &detail.name)}</strong>
                <span class="cards-outcome">{part(|detail| &detail.outcome)}</span>
                {part(|detail| &detail.facts)}
                <span class="cards-bonus" class:paid=move || detail.read().bonus.1>{part(|detail| &detail.bonus.0)}</span>
                <span class="dim">{part(|detail| &detail.hint)}</span>
            </p>
        </div>
    }
}

fn of_card(view: &View, slot: u8, card: Card) -> Detail {
    let link = view.link(slot);
    Detail {
        sprite: card.kind().sprite(),
        name: format!("{} ({})", card.name(), standing(card)),
        outcome: String::new(),
        facts: card.describe_play(),
        bonus: (card.describe_chain(link), link > 1),
        hint: card.kind().text.clone(),
    }
}

fn of_raised(view: &View, raised: Raised, card: Card) -> Detail {
    let preview = view.preview(raised.play()).ok().filter(|_| view.is_hunted);
    let (outcome, hint) = match view.hindrance(raised.slot) {
        Some(why) => (why.to_string(), ""),
        None if view.plays(raised.slot).is_empty() => ("Nothing is in reach.".to_owned(), ""),
        None => (
            preview
                .map(|preview| preview.describe())
                .unwrap_or_default(),
            how_to_play(card),
        ),
    };
    Detail {
        outcome,
        hint: hint.to_owned(),
        ..of_card(view, raised.slot, card)
    }
}

fn how_to_play(card: Card) -> &'static str {
    match (card.kind().aim != Aim::Hero, dom::is_touch()) {
        _ if caps::pad_in_use().get() => "Aim with the D-pad. A plays it.",
        (true, true) => "Tap a target.",
        (true, false) => "Click a target, or press Enter.",
        (false, true) => "Tap it again.",
        (false, false) => "Click it again, or press Enter.",
    }
}

fn of_tile(view: &View, at: Point, figure: &str) -> Detail {
    let seen = view.inspect(at);
    let breed = view.enemy_at(at).map(|enemy| enemy.breed);
    let sprite = match (
        breed.or(view.sleeper_at(at)),
        view.lying_at(at),
        view.tile(at),
    ) {
        (Some(breed), ..) => breed.sprite(),
        (_, Some(lying), _) if lying.is_helper() => figure_of(lying),
        (_, Some(lying), _) => lying.card.kind().sprite(),
        _ if at == view.hero.at => figure.to_owned(),
        (.., Tile::Wall) => "cards.wall_0".to_owned(),
        (.., tile) => sprite_of(tile).unwrap_or("cards.floor").to_owned(),
    };
    Detail {
        sprite,
        name: seen.name,
        facts: seen.facts,
        hint: seen.text.to_owned(),
        ..Detail::default()
    }
}

fn of_journey(view: &View, news: String, figure: &str) -> Detail {
    let is_in_danger = view.loss_at(view.hero.at).health > 0;
    Detail {
        sprite: if is_in_danger { "ui.warning" } else { figure }.to_owned(),
        name: view.outlook(),
        outcome: view.forewarning(),
        hint: news,
        ..Detail::default()
    }
}
