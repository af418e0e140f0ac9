//! Internal to Undercroft: the live editor of sprites, colours and sounds, at `?edit`.
//!
//! Edits go to the page's sprite store and audio player, and last until the page is closed. The shell gives the
//! workshop a scratch profile, so nothing here can touch a save.

mod effects;
mod looks;
mod music;
mod parts;
mod probe;

use leptos::prelude::*;
use ui::{Button, ScreenEntry, Sprite};

use crate::looks::{Looks, Studio};
use crate::parts::{Catalogue, keyed};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Tab {
    Looks(looks::Tool),
    Music,
    Effects,
}

const TABS: [(Tab, &str, &str); 5] = [
    (Tab::Looks(looks::Tool::Tiles), "Tiles", "ui.chest"),
    (Tab::Looks(looks::Tool::Palette), "Palette", "ui.potion"),
    (Tab::Looks(looks::Tool::Sprite), "Sprite", "ui.hero"),
    (Tab::Music, "Music", "ui.scroll"),
    (Tab::Effects, "Effects", "ui.sound"),
];

/// The whole page. `room` puts a game's screen in play on a scratch run.
pub fn workshop(screens: &'static [ScreenEntry], room: fn(ScreenEntry) -> AnyView) -> AnyView {
    document().set_title("Workshop · Undercroft");
    probe::install();
    let tab = RwSignal::new(TABS[0].0);
    // A day's stages have no room of their own to paint.
    let with_rooms = screens
        .iter()
        .filter(|screen| !screen.game.competition().daily_only);
    let studio = Studio::new(with_rooms.copied().collect::<Vec<_>>().leak(), room);
    let bank = sound_web::bank();
    let scores = Catalogue::new(bank.scores().map(|score| (score.id.clone(), score.clone())));
    if let Some(screen) = screens.first() {
        scores.pick(screen.music);
    }
    let effects = Catalogue::new(
        bank.effects()
            .map(|effect| (effect.id.clone(), effect.clone())),
    );

    let tool = Signal::derive(move || match tab.get() {
        Tab::Looks(tool) => Some(tool),
        _ => None,
    });
    // The three tools for looks share one page, so that the room lives on between them.
    let page = move || tool.get().is_none().then(|| tab.get());
    let build = move |page| match page {
        Some(Tab::Music) => view! { <music::Music scores /> }.into_any(),
        Some(_) => view! { <effects::Effects effects /> }.into_any(),
        None => view! { <Looks studio tool /> }.into_any(),
    };
    view! {
        <main class="workshop">
            <Tabs tab />
            {keyed(page, build)}
        </main>
    }
    .into_any()
}

#[component]
fn Tabs(tab: RwSignal<Tab>) -> impl IntoView {
    let button = move |(target, name, icon): (Tab, &'static str, &'static str)| {
        let pick = move |_| {
            sound_web::effect("ui.click");
            tab.set(target);
        };
        view! {
            <button type="button" class="button" aria-pressed=move || (tab.get() == target).to_string() on:click=pick>
                <Sprite id=icon />
                <span>{name}</span>
            </button>
        }
    };
    view! {
        <header class="workshop-bar">
            <Button bare=true class="quiet" icon="ui.back" label="Leave the workshop" on_press=leave />
            <h1>"Workshop"</h1>
            <nav aria-label="Tools">{TABS.map(button)}</nav>
        </header>
    }
}

fn leave() {
    let _ = location().assign(&ui::dom::page_address());
}
