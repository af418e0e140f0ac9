//! How far a review has come.

use leptos::prelude::*;
use ui::Meter;

use crate::worker::Reviewing;

/// It goes once the reviews are there.
pub fn review_progress(reviewing: Reviewing) -> AnyView {
    let is_done = move || !reviewing.reviews.read().is_empty();
    let shown = move || {
        match reviewing.fault.get() {
        Some(cause) => view! { <p class="bad" role="alert">{format!("The review failed: {cause}.")}</p> }.into_any(),
        None => view! { <Meter label="Reviewing" icon="ui.hourglass" colour="rust" value=reviewing.percent most=100 /> }.into_any(),
    }
    };
    view! { <Show when=move || !is_done()>{shown}</Show> }.into_any()
}
