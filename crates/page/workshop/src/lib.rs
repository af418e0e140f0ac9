//! Internal to Undercroft: the editor of packs, at `?edit`.
//!
//! All its tools work on one draft, which is kept in local storage. The shell gives the workshop a scratch profile,
//! so nothing here can touch a save.

mod drafts;
mod effects;
mod forms;
mod looks;
mod music;
mod pack;
mod parts;
mod probe;
mod work;

use leptos::prelude::*;
use ui::{Button, Sprite, dom};

use crate::looks::Looks;
use crate::parts::keyed;
use crate::work::{Ours, Tab, Work};

const TABS: [(Tab, &str, &str); 8] = [
    (Tab::Pack, "Pack", "ui.chest"),
    (Tab::Tables, "Tables", "ui.book"),
    (Tab::Sprite, "Sprite", "ui.hero"),
    (Tab::Tiles, "Tiles", "ui.torch"),
    (Tab::Palette, "Palette", "ui.potion"),
    (Tab::Music, "Music", "ui.scroll"),
    (Tab::Effects, "Effects", "ui.sound"),
    (Tab::Play, "Play", "ui.play"),
];

/// The whole page.
pub fn workshop() -> AnyView {
    document().set_title("Workshop · Undercroft");
    probe::install();
    let (ours, tab) = (Ours::as_loaded(), RwSignal::new(Tab::Pack));
    let reopenings = RwSignal::new(0_u32);
    // Another tab has written a draft, which this one would otherwise overwrite.
    dom::listen(&window(), "storage", move |event: web_sys::StorageEvent| {
        if event.key().is_some_and(|key| drafts::is_key(&key)) {
            *reopenings.write() += 1;
        }
    });
    view! {
        <main class="workshop">
            <Tabs tab />
            {keyed(move || reopenings.get(), move |_| tools(Work::open(ours, tab, reopenings)))}
        </main>
    }
    .into_any()
}

fn tools(work: Work) -> AnyView {
    let tool = Signal::derive(move || match work.tab.get() {
        Tab::Sprite => Some(looks::Tool::Sprite),
        Tab::Tiles => Some(looks::Tool::Tiles),
        Tab::Palette => Some(looks::Tool::Palette),
        _ => None,
    });
    // The three tools for looks share one page, so that the room lives on between them.
    let page = move || tool.get().is_none().then(|| work.tab.get());
    let build = move |page| match page {
        Some(Tab::Pack) => pack::overview(work),
        Some(Tab::Tables) => forms::page(work),
        Some(Tab::Play) => pack::play(work),
        Some(Tab::Music) => view! { <music::Music scores=work.scores /> }.into_any(),
        Some(_) => view! { <effects::Effects effects=work.effects /> }.into_any(),
        None => view! { <Looks studio=work.studio tool /> }.into_any(),
    };
    view! {
        <p class="workshop-warning bad" role="alert">{work.trouble}</p>
        {keyed(page, build)}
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
            <nav aria-label="Tools">{Vec::from(TABS.map(button))}</nav>
        </header>
    }
}

fn leave() {
    let _ = location().assign(&dom::page_address());
}
