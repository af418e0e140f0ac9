//! The stones of a chamber, and the marks laid over them.

use leptos::prelude::*;
use temple::controls::guide::Guide;
use temple::controls::labels;
use temple::controls::layout::PITCH;
use temple::{GATE_COLUMN, SARCOPHAGUS, Stone, Wing};
use ui::Sprite;
use ui::focus::keep_focus;

use crate::state::{ScreenState, Stay};
use crate::{pieces, pointer, slides};

/// The sarcophagus shows its fear from here on.
const AFRAID_SECONDS: u32 = 15;

#[component]
pub fn Pieces(state: ScreenState, stay: Stay) -> impl IntoView {
    let Stay {
        serial,
        setting,
        stones,
        pillars,
    } = stay;
    let stones = RwSignal::from(stones);
    let is_here = Memo::new(move |_| {
        state
            .stays
            .read()
            .last()
            .is_some_and(|here| here.serial == serial)
    });
    let dealt = stones.get_untracked();
    // What stands in the lane behind the sarcophagus drops into place once it has walked by.
    let foot = dealt
        .first()
        .map_or(0, |sarcophagus| sarcophagus.y + sarcophagus.length);
    let stone = move |(index, dealt): (usize, Stone)| {
        let stone = Memo::new(move |_| stones.read()[index]);
        let drops = (foot..temple::SIDE).any(|y| dealt.covers(GATE_COLUMN, y));
        view! { <Block state stone wing=setting.wing is_here drops /> }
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
    view! {
        <div
            class="temple-room"
            class:temple-here=is_here
            style=move || format!("--south:{}", if is_here.get() { 0 } else { PITCH })
            inert=move || !is_here.get()
            role="group"
            aria-label="The chamber. Its gate is north of column 3."
        >
            {pillars.into_iter().map(pillar).collect_view()}
            {dealt.into_iter().enumerate().map(stone).collect_view()}
            <Show when=move || is_here.get()><Guidance state /></Show>
        </div>
    }
}

#[component]
fn Block(
    state: ScreenState,
    stone: Memo<Stone>,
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
            .filter(|drag| drag.stone.letter == letter && is_here.get())
            .map(|drag| drag.offset())
    });
    let choice = Memo::new(move |_| {
        state
            .choice
            .get()
            .filter(|choice| choice.letter == letter && is_here.get())
    });
    let hint = state.table.select(move |view| view.chamber()?.hint);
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
        _ => pieces::sprite(wing, &stone.get_untracked()),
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
            class:temple-freed=move || hint.get().is_some_and(|hint| hint.frees == letter)
            style=move || pieces::style(&stone.get(), offset.get().unwrap_or(0.0))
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
        {move || choice.get().map(|_| slides::buttons(state, stone.get()))}
    }
}

/// The oracle's answer, or in the very first chamber a hand that shows the drag.
#[component]
fn Guidance(state: ScreenState) -> impl IntoView {
    let shown = state.table.select(Guide::of);
    move || {
        let Guide {
            stone,
            slide,
            is_oracle,
        } = shown.get()?;
        let (across, down) = slide.way.step();
        let cells = f64::from(slide.cells);
        let travel = format!(
            "--across:{};--down:{}",
            f64::from(across) * cells,
            f64::from(down) * cells
        );
        let sprite = if is_oracle {
            format!("temple.arrow_{}", slide.way)
        } else {
            "temple.hand".to_owned()
        };
        let ghost = pieces::style(&stone, f64::from(across + down) * cells);
        Some(view! {
            {is_oracle.then(|| view! { <div class="temple-piece temple-ghost" style=ghost></div> })}
            <div
                class="temple-piece temple-guide"
                class:temple-hand=!is_oracle
                style=format!("{};{travel}", pieces::style(&stone, 0.0))
            >
                <Sprite id=sprite />
            </div>
        })
    }
}
