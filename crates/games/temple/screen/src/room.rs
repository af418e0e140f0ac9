//! The stones, pillars and plates of a chamber.

use leptos::prelude::*;
use temple::controls::labels;
use temple::controls::layout::PITCH;
use temple::{GATE_COLUMN, Nature, Plate, Purpose, SARCOPHAGUS, Stone, Wing};
use ui::Sprite;
use ui::focus::keep_focus;

use crate::journey::{self, RelicTargets};
use crate::marks::{Gem, Guidance, IceGhost, Targets};
use crate::state::{ScreenState, Stay};
use crate::{pieces, pointer, slides};

/// The sarcophagus shows its fear from here on.
const AFRAID_SECONDS: u32 = 15;

#[component]
pub fn Pieces(state: ScreenState, stay: Stay) -> impl IntoView {
    let (serial, wing) = (stay.serial, stay.setting.wing);
    let board = RwSignal::from(stay.board?);
    let stones = Memo::new(move |_| Stone::all(&board.read()));
    let pillars = Memo::new(move |_| temple::pillars(&board.read()));
    let plates = Memo::new(move |_| Plate::all(&board.read()));
    let is_here = Memo::new(move |_| {
        state
            .stays
            .read()
            .last()
            .is_some_and(|here| here.serial == serial)
    });
    // What stands in the lane behind the sarcophagus drops into place once it has walked by.
    let sarcophagus = stones.read_untracked()[0];
    let behind = move || sarcophagus.y + sarcophagus.length..temple::SIDE;
    // A tool that changes a stone's shape makes another stone of it.
    let identity = |stone: &Stone| (stone.letter, stone.length, stone.upright);
    let block = move |first: Stone| {
        let stone = Memo::new(move |_| {
            let stones = stones.read();
            let same = stones.iter().find(|stone| stone.letter == first.letter);
            same.copied().unwrap_or(first)
        });
        let drops = behind().any(|y| first.covers(GATE_COLUMN, y));
        view! { <Block state stone stones wing is_here drops /> }
    };
    let plate = move |plate: Plate| {
        view! {
            <div
                class="temple-piece"
                style=pieces::cell_style((plate.x, plate.y))
                role="img"
                aria-label=labels::plate_label(&plate)
                title=labels::PLATE_TEXT
                on:click=move |_| state.note("temple.stone_plate", labels::PLATE_TEXT)
            ></div>
        }
    };
    let pillar = move |(x, y): (u8, u8)| {
        view! {
            <div
                class="temple-piece temple-pillar"
                class:temple-drops=x == GATE_COLUMN
                style=pieces::cell_style((x, y))
                role="img"
                aria-label=format!("Pillar, column {}, row {}", x + 1, y + 1)
                title=labels::PILLAR_TEXT
                on:click=move |_| state.note("temple.pillar", labels::PILLAR_TEXT)
            >
                <Sprite id="temple.pillar" />
            </div>
        }
    };
    Some(view! {
        <div
            class="temple-room"
            class:temple-here=is_here
            style=move || format!("--south:{}", if is_here.get() { 0 } else { PITCH })
            inert=move || !is_here.get()
            role="group"
            aria-label="The chamber. Its gate is north of column 3."
        >
            <div inert=move || state.aimed.read().is_some() || journey::is_aiming(state)>
                {move || pieces::plates(&plates.read())}
                {move || plates.get().into_iter().map(plate).collect_view()}
                {move || pillars.get().into_iter().map(pillar).collect_view()}
                <For each=move || stones.get() key=identity children=block />
            </div>
            <Show when=move || is_here.get()>
                <IceGhost state />
                <Gem state />
                <Guidance state />
                <Targets state />
                <RelicTargets state />
            </Show>
        </div>
    })
}

#[component]
fn Block(
    state: ScreenState,
    stone: Memo<Stone>,
    stones: Memo<Vec<Stone>>,
    wing: &'static Wing,
    is_here: Memo<bool>,
    drops: bool,
) -> impl IntoView {
    let Stone {
        letter, upright, ..
    } = stone.get_untracked();
    let offset = Memo::new(move |_| {
        let drag = state.drag.read();
        drag.as_ref()
            .filter(|drag| drag.stone.goes_with(letter) && is_here.get())
            .map(|drag| drag.offset())
    });
    let choice = Memo::new(move |_| {
        state
            .choice
            .get()
            .filter(|choice| choice.letter == letter && is_here.get())
    });
    let hint = state.table.select(move |view| view.chamber()?.hint);
    let glowing = state.table.select(move |view| view.chamber()?.glowing);
    let is_freed = move || {
        let needed = hint
            .get()
            .filter(|hint| matches!(hint.purpose, Purpose::Room | Purpose::Stop));
        needed.is_some_and(|hint| hint.frees == letter)
    };
    let style = move || pieces::style(&stone.get(), offset.get().unwrap_or(0.0));
    let chain = Memo::new(move |_| pieces::chain_style(&stones.read(), &stone.get()));
    let sprite = Memo::new(move |_| match letter {
        SARCOPHAGUS if state.table.view().caught => "temple.sarcophagus_burnt".to_owned(),
        SARCOPHAGUS
            if state
                .seconds
                .get()
                .is_some_and(|left| left <= AFRAID_SECONDS) =>
        {
            "temple.sarcophagus_afraid".to_owned()
        }
        _ => pieces::sprite(wing, &stone.get()),
    });
    // A dialog that closes along with this screen hands the focus back to a stone whose signals have gone.
    let take_focus = move || {
        if choice.try_get_untracked() == Some(None) {
            slides::choose(state, letter);
        }
    };
    view! {
        <button
            type="button"
            class="temple-piece temple-stone"
            class:temple-upright=upright
            class:temple-drops=drops
            class:temple-dragged=move || offset.get().is_some()
            class:temple-chosen=move || choice.get().is_some()
            class:temple-hinted=move || hint.get().is_some_and(|hint| hint.slide.stone == letter)
            class:temple-freed=is_freed
            class:temple-glowing=move || glowing.get() == Some(letter) && is_here.get()
            class:temple-ice=move || stone.get().nature == Nature::Ice
            style=style
            data-stone=letter.to_string()
            data-passes-keys
            aria-label=move || labels::label(&stone.get())
            aria-pressed=move || choice.get().is_some_and(|choice| choice.is_held).to_string()
            title=move || labels::describe(&stone.get())
            on:pointerdown=move |event| pointer::grab(state, letter, &event)
            on:mousedown=keep_focus
            on:contextmenu=|event| event.prevent_default()
            on:focus=move |_| take_focus()
            // A click with no count of presses comes from a screen reader.
            on:click=move |click| if click.detail() == 0 { take_focus() }
        >
            <Sprite id=move || sprite.get() idle=true />
        </button>
        <Show when=move || chain.read().is_some()>
            <div
                class="temple-piece temple-chain"
                class:temple-dragged=move || offset.get().is_some()
                style=move || format!("{};{}", style(), chain.get().unwrap_or_default())
            ></div>
        </Show>
        {move || choice.get().map(|_| slides::buttons(state, stone.get()))}
    }
}
