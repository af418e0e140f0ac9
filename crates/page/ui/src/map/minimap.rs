//! The chart of what is known, on a canvas of its own.

use leptos::html::Canvas;
use leptos::prelude::*;
use scenery::map::chart;

use super::Map;
use super::view::present;

/// A chart of the map, as wide as its parent. Things are marked in their tiles' `chart` colours.
#[component]
pub fn Minimap(map: Map) -> impl IntoView {
    let canvas = NodeRef::<Canvas>::new();
    Effect::new(move || {
        map.shown.track();
        if let Some(canvas) = canvas.get() {
            map.with_renderer(|renderer| {
                present(&chart(renderer), &canvas);
            });
        }
    });
    view! { <canvas node_ref=canvas class="minimap" aria-hidden="true"></canvas> }
}
