//! Rebuilding a view.

use leptos::prelude::*;

/// Builds a view from nothing each time `count` changes. A plain closure would patch the old elements.
pub fn afresh(
    count: RwSignal<u32>,
    build: impl Fn() -> AnyView + Clone + Send + 'static,
) -> impl IntoView {
    view! { <For each=move || [count.get()] key=|count| *count children=move |_| untrack(&build) /> }
}
