//! Drawing the hall's gates and fixtures.

use grid::{Point, Rect};
use leptos::prelude::*;
use routes::{Request, Route};
use scenery::hall::{Block, Fixture, GREAT_GATE};
use shell::daily::DAILY_GAME;
use story::Prisoner;
use ui::text::capitalised;
use ui::{ScreenEntry, Sprite};

use super::blocks::{game_behind, place};
use super::walker::Walker;
use crate::app::use_app;
use crate::widgets::Archway;

pub fn draw(walker: Walker, block: Block) -> AnyView {
    match (game_behind(block, use_app().screens), block.fixture()) {
        (Some(screen), _) => gate(walker, block, screen),
        (None, Some(fixture)) if fixture.name.is_empty() => scenery(block, fixture, false),
        (None, Some(fixture)) if !walker.is_lit(fixture) => scenery(block, fixture, true),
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
    view! {
        <div
            class=if block.letter == GREAT_GATE { "hub-block hub-gate great glows" } else { "hub-block hub-gate" }
            style=format!("{};--glow:var(--{})", place(block.area), screen.glow)
        >
            <a class="gate-way" href=Route::play(about.id, Request::Any).to_string() on:click=move |_| walker.note_use(block)>
                <span class="hub-plate">{about.name}</span>
                <Archway screen />
                {under_way}
                <span class="hub-tagline panel">{about.tagline}</span>
            </a>
            {trophy(walker, block, screen)}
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

/// It stands by the gate of a game that has been won, shows the highest lock, and leads to the choice of locks.
fn trophy(walker: Walker, block: Block, screen: ScreenEntry) -> Option<AnyView> {
    let about = screen.game.about();
    let (wins, highest) = use_app()
        .store
        .with_career(about.id, |career| (career.wins, career.highest_lock));
    if wins == 0 || about.id == DAILY_GAME {
        return None;
    }
    let highest = highest.filter(|lock| *lock > 0);
    let label = match highest {
        Some(lock) => format!("Trophy: {}, lock {lock}", about.name),
        None => format!("Trophy: {}", about.name),
    };
    let trophy = view! {
        <a class="hub-trophy" href=Route::start(about.id).to_string() title=label.clone() aria-label=label
            on:click=move |_| walker.note_use(block)>
            <Sprite id="ui.trophy" />
            <b>{highest}</b>
        </a>
    };
    Some(trophy.into_any())
}

fn scenery(block: Block, fixture: &'static Fixture, is_dark: bool) -> AnyView {
    view! {
        <div class="hub-block hub-thing" class:glows=fixture.glows class:dark=is_dark style=place(block.area)>
            <Sprite id=fixture.sprite.as_str() idle=!is_dark />
        </div>
    }
    .into_any()
}

/// They are tiles of the map, and the page of prisoners has the same for other means of input.
pub fn lodgers(walker: Walker) -> AnyView {
    let store = use_app().store;
    let lodger = |(at, prisoner): (Point, &'static Prisoner)| {
        let is_new = move || !store.with(|profile| prisoner.is_met(profile));
        let faces_left = 2 * at.x > walker.hall.map.width();
        view! {
            <div class="hub-block hub-thing hub-lodger" class:new=is_new data-prisoner=prisoner.id.as_str() style=place(Rect::new(at, 1, 1))>
                <Sprite id=prisoner.sprite.as_str() idle=true mirror=faces_left label=prisoner.name.as_str() />
            </div>
        }
    };
    walker
        .lodgers()
        .into_iter()
        .map(lodger)
        .collect_view()
        .into_any()
}
