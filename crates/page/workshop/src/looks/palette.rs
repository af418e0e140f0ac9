//! Mixing the palette's colours.

use art::edit::{entries, parse_hex};
use art::{Paint, Palette};
use leptos::prelude::*;

use super::{RoomPicker, Studio};
use crate::parts::{Bench, Dial, TextField, keyed, number, reader};

/// Each channel's name, and its place among the bytes of `0x00RRGGBB`.
const CHANNELS: [(&str, usize); 3] = [("Red", 1), ("Green", 2), ("Blue", 3)];

#[component]
pub fn Colours(studio: Studio) -> impl IntoView {
    let entry = Signal::derive(move || entries(&studio.palette.read(), studio.paint.get()));
    let resets = RwSignal::new(0);
    let reset = move || {
        studio.palette.set(Palette::default());
        *resets.write() += 1;
    };
    let mixer = move |(paint, _)| view! { <Mixer studio paint /> }.into_any();
    view! {
        <Bench entry destination="crates/media/art/src/palette.rs" on_reset=reset>
            <Swatches studio />
            {keyed(move || (studio.paint.get(), resets.get()), mixer)}
            <RoomPicker studio />
        </Bench>
    }
}

#[component]
pub fn Swatches(studio: Studio) -> impl IntoView {
    let swatch = move |paint: Paint| {
        view! {
            <button
                type="button"
                style=format!("background:var(--{})", paint.name())
                title=paint.name()
                aria-label=paint.name()
                aria-pressed=move || (studio.paint.get() == paint).to_string()
                on:click=move |_| studio.paint.set(paint)
            ></button>
        }
    };
    view! { <div class="swatches" role="group" aria-label="Colours">{Paint::all().map(swatch).collect_view()}</div> }
}

#[component]
fn Mixer(studio: Studio, paint: Paint) -> impl IntoView {
    let bytes = move || studio.palette.read().rgb(paint).to_be_bytes();
    let set = move |rgb| studio.palette.write().set(paint, rgb);
    let channel = move |(label, place): (&'static str, usize)| {
        let read = move |text: &str| {
            let mut bytes = untrack(bytes);
            bytes[place] = number(text, &(0.0..=255.0))? as u8;
            set(u32::from_be_bytes(bytes));
            Ok::<_, String>(())
        };
        let value = Signal::derive(move || bytes()[place].to_string());
        view! { <Dial label range=0.0..=255.0 whole=true value reader=reader(read) /> }
    };
    view! {
        {CHANNELS.map(channel)}
        <TextField
            label=ui::text::capitalised(paint.name())
            value=Signal::derive(move || studio.palette.read().hex(paint))
            reader=reader(move |text| parse_hex(text).map(set))
        />
    }
}
