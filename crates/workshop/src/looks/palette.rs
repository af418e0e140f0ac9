//! Mixing the palette's colours.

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
        <Bench entry destination="crates/art/src/palette.rs" on_reset=reset>
            <Swatches studio />
            {keyed(move || (studio.paint.get(), resets.get()), mixer)}
            <RoomPicker studio />
        </Bench>
    }
}

/// The lines of the palette's table for the picked colour, and for any other that has been changed.
fn entries(palette: &Palette, picked: Paint) -> String {
    let wanted = Paint::all()
        .filter(|&paint| paint == picked || palette.rgb(paint) != Palette::default().rgb(paint));
    let line = |paint: Paint| {
        format!(
            "colour('{}', \"{}\", {:#08x}),",
            paint.letter(),
            paint.name(),
            palette.rgb(paint)
        )
    };
    wanted.map(line).collect::<Vec<_>>().join("\n")
}

fn parse_hex(text: &str) -> Result<u32, &'static str> {
    let digits = text.trim().trim_start_matches('#').trim_start_matches("0x");
    let is_colour = digits.len() == 6 && digits.bytes().all(|digit| digit.is_ascii_hexdigit());
    let rgb = u32::from_str_radix(digits, 16).ok().filter(|_| is_colour);
    rgb.ok_or("expected six hex digits, such as #c4561f")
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_colour_may_be_written_as_in_css_or_in_rust() {
        assert_eq!(
            ["#C4561f", " c4561f\n", "0xc4561f"].map(parse_hex),
            [Ok(0x00c4_561f); 3]
        );
        assert!(
            ["", "#fff", "+12345", "#c4561g"]
                .iter()
                .all(|text| parse_hex(text).is_err())
        );
    }

    #[test]
    fn the_entry_holds_every_changed_colour() {
        let mut palette = Palette::default();
        palette.set(Paint::INK, 0xff);
        let entry = entries(&palette, Paint::named("night").unwrap());
        assert!(entry.starts_with("colour('k', \"ink\", 0x0000ff),\ncolour('1', \"night\", 0x"));
    }
}
