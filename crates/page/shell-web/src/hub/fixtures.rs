//! Drawing the hall's gates and fixtures.

use leptos::prelude::*;
use routes::{Request, Route};
use scenery::hall::{Block, Fixture, GREAT_GATE, Purpose};
use ui::text::capitalised;
use ui::{ScreenEntry, Sprite};

use super::blocks::{game_behind, place};
use super::walker::Walker;
use crate::app::use_app;
use crate::widgets::{Archway, daily_icon};

pub fn draw(walker: Walker, block: Block) -> AnyView {
    match (game_behind(block, use_app().screens), block.fixture()) {
        (Some(screen), _) => gate(walker, block, screen),
        (None, Some(fixture)) if fixture.name.is_empty() => scenery(walker, block, fixture),
        (None, Some(fixture)) => station(walker, block, fixture),
        (None, None) if block.letter == GREAT_GATE => view! {
            <div class="hub-block hub-thing hub-sealed" style=place(block.area)><Sprite id="hall.great_gate" /></div>
        }
        .into_any(),
        (None, None) => ().into_any(),
    }
}

fn gate(walker: Walker, block: Block, screen: ScreenEntry) -> AnyView {
    let store = use_app().store;
    let about = screen.game.about();
    let under_way = move || {
        let save = store.run_under_way(about.id)?;
        let depth = format!("{} {}", capitalised(about.depth_name), save.depth);
        Some(
            view! { <span class="hub-run"><span class="spoken">"Continue on "</span>{depth}</span> },
        )
    };
    let address = |request| Route::play(about.id, request).to_string();
    view! {
        <div
            class=if block.letter == GREAT_GATE { "hub-block hub-gate great glows" } else { "hub-block hub-gate" }
            style=format!("{};--glow:var(--{})", place(block.area), screen.glow)
        >
            <a class="gate-way" href=address(Request::Any) on:click=move |_| walker.note_use(block)>
                <span class="hub-plate">{about.name}</span>
                <Archway screen />
                {under_way}
                <span class="hub-tagline panel">{about.tagline}</span>
            </a>
            <a
                class="hub-daily"
                href=address(Request::Daily)
                title="Today's daily run"
                aria-label=format!("Daily: {}", about.name)
                on:click=move |_| walker.note_use(block)
            >
                <Sprite id=daily_icon(store, screen) />
                "Daily"
            </a>
        </div>
    }
    .into_any()
}

fn station(walker: Walker, block: Block, fixture: &'static Fixture) -> AnyView {
    view! {
        <div class="hub-block hub-thing" class:glows=fixture.glows style=place(block.area)>
            <button type="button" class="hub-station" on:click=move |_| walker.use_block(block)>
                <Sprite id=fixture.sprite.as_str() idle=true />
                <span class="hub-name">{fixture.name.as_str()}</span>
            </button>
        </div>
    }
    .into_any()
}

fn scenery(walker: Walker, block: Block, fixture: &'static Fixture) -> AnyView {
    let trophy = matches!(fixture.purpose, Purpose::Trophy)
        .then(|| walker.trophy(block))
        .flatten();
    let trophy = trophy.map(|(about, is_won)| match is_won {
        true => view! {
            <span class="hub-trophy"><Sprite id="ui.trophy" label=format!("Trophy: {}", about.name) /></span>
        }
        .into_any(),
        false => view! { <span class="hub-trophy unwon"><Sprite id="ui.trophy" /></span> }.into_any(),
    });
    view! {
        <div class="hub-block hub-thing" class:glows=fixture.glows style=place(block.area)>
            <Sprite id=fixture.sprite.as_str() idle=true />
            {trophy}
        </div>
    }
    .into_any()
}
