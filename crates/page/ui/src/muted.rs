//! A screen that is only looked at, such as a rival's: it takes no input, and makes no sound,
//! announcement or spark. The screen itself need not know.

use std::cell::Cell;

use leptos::context::Provider;
use leptos::prelude::*;

#[derive(Clone, Copy)]
struct Mark;

thread_local! {
    /// Timers, frames and listeners run outside any component, where the context cannot be seen.
    static IS_MUTED_CALL: Cell<bool> = const { Cell::new(false) };
}

#[component]
pub fn Muted(children: Children) -> impl IntoView {
    view! { <Provider value=Mark>{children()}</Provider> }
}

/// Whether the code that is running belongs to a [`Muted`] screen.
pub fn is_muted() -> bool {
    IS_MUTED_CALL.get() || use_context::<Mark>().is_some()
}

/// Calls `call` on behalf of a screen that is muted, or of one that is not.
pub fn call_as(is_muted: bool, call: impl FnOnce()) {
    let before = IS_MUTED_CALL.replace(is_muted);
    call();
    IS_MUTED_CALL.set(before);
}
