//! A sprite's grid, enlarged, that a pointer or the keys can paint on.

use art::edit::{Pixel, line};
use art::{Bitmap, Palette};
use leptos::html::Div;
use leptos::prelude::*;
use web_sys::{KeyboardEvent, PointerEvent};

/// The brush on one pixel.
#[derive(Clone, Copy)]
pub struct Touch {
    pub x: usize,
    pub y: usize,
    pub starts_stroke: bool,
}

#[component]
pub fn Easel(
    bitmap: Signal<Bitmap>,
    palette: RwSignal<Palette>,
    on_touch: UnsyncCallback<Touch>,
) -> impl IntoView {
    let node = NodeRef::<Div>::new();
    let (width, height) =
        bitmap.with_untracked(|bitmap| (bitmap.width() as i32, bitmap.height() as i32));
    let cursor = RwSignal::new((width / 2, height / 2));
    let painting_pointer = StoredValue::new(None);

    let touch = move |(x, y): Pixel, starts_stroke| {
        cursor.set((x, y));
        if (0..width).contains(&x) && (0..height).contains(&y) {
            on_touch.run(Touch {
                x: x as usize,
                y: y as usize,
                starts_stroke,
            });
        }
    };
    let pixel_under = move |event: &PointerEvent| {
        let bounds = node.get_untracked()?.get_bounding_client_rect();
        let x = (f64::from(event.client_x()) - bounds.x()) / bounds.width() * f64::from(width);
        let y = (f64::from(event.client_y()) - bounds.y()) / bounds.height() * f64::from(height);
        Some((x.floor() as i32, y.floor() as i32))
    };
    let press = move |event: PointerEvent| {
        if let (Some(easel), Some(pixel), 0) =
            (node.get_untracked(), pixel_under(&event), event.button())
        {
            let _ = easel.set_pointer_capture(event.pointer_id());
            painting_pointer.set_value(Some(event.pointer_id()));
            touch(pixel, true);
        }
    };
    let drag = move |event: PointerEvent| {
        if let Some(pixel) =
            pixel_under(&event).filter(|_| painting_pointer.get_value() == Some(event.pointer_id()))
        {
            for pixel in line(cursor.get_untracked(), pixel) {
                touch(pixel, false);
            }
        }
    };
    let key = move |event: KeyboardEvent| {
        let (x, y) = cursor.get_untracked();
        let move_to = |x: i32, y: i32| cursor.set((x.clamp(0, width - 1), y.clamp(0, height - 1)));
        match event.key().as_str() {
            "ArrowLeft" => move_to(x - 1, y),
            "ArrowRight" => move_to(x + 1, y),
            "ArrowUp" => move_to(x, y - 1),
            "ArrowDown" => move_to(x, y + 1),
            " " | "Enter" => touch((x, y), true),
            _ => return,
        }
        // The room would take these keys too.
        event.stop_propagation();
        event.prevent_default();
    };

    let picture = move || {
        let paths = bitmap.read().svg_paths(&palette.read());
        format!(r#"<svg viewBox="0 0 {width} {height}">{paths}</svg>"#)
    };
    let place = move || {
        let (x, y) = cursor.get();
        format!("--columns:{width};--rows:{height};--x:{x};--y:{y}")
    };
    view! {
        <div
            node_ref=node
            class="easel well owns-touch"
            role="application"
            tabindex="0"
            aria-label="Grid: the arrows move, and Space paints"
            style=place
            inner_html=picture
            on:pointerdown=press
            on:pointermove=drag
            on:lostpointercapture=move |_| painting_pointer.set_value(None)
            on:keydown=key
        ></div>
    }
}
