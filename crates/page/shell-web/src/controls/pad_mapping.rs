//! Teaching the page a gamepad's buttons, one by one.

use input::pad::Pad;
use input::pad_layout::{Layout, Reading, Source};
use leptos::prelude::*;
use ui::{Button, Dialog, dom};

use super::pads;

const READ_MILLIS: u32 = 20;
/// While the page has an element with this id, a gamepad plays nothing.
pub(super) const PROMPT: &str = "pad-prompt";

#[component]
pub fn PadMapping() -> impl IntoView {
    let is_open = RwSignal::new(false);
    let on_close = UnsyncCallback::new(move |()| is_open.set(false));
    view! {
        <Button icon="ui.gear" label="Map a gamepad" on_press=move || is_open.set(true) />
        <Show when=move || is_open.get()><Dialog title="Map a gamepad" icon="ui.gear" on_close>{steps()}</Dialog></Show>
    }
}

fn steps() -> AnyView {
    let (layout, name) = (
        RwSignal::new(Layout::default()),
        RwSignal::new(None::<String>),
    );
    let (rest, is_held) = (StoredValue::new(Reading::default()), RwSignal::new(false));
    let verdict = RwSignal::new(None);
    let end = move |kept: Option<&Layout>, news| {
        let stored = name
            .get_untracked()
            .and_then(|name| pads::keep_layout(&name, kept));
        verdict.set(Some(
            stored.map_or("This browser will not keep it.", |()| news),
        ));
    };
    let take = move |source| {
        layout.write().0.push(source);
        if layout.read_untracked().wanted().is_none() {
            end(
                Some(&layout.read_untracked()),
                "Done. This browser now knows the gamepad.",
            );
        }
    };
    dom::every(READ_MILLIS, move || {
        let Some(pad) = pads::connected()
            .into_iter()
            .min_by_key(|pad| pad.is_standard)
        else {
            return;
        };
        if name.get_untracked().is_none() {
            // A browser shows a gamepad only once a button is down, and that one is no answer.
            name.set(Some(pad.name));
            is_held.set(pad.reading.buttons != 0);
            return rest.set_value(Reading {
                buttons: 0,
                ..pad.reading
            });
        }
        let pushed = Source::pushed(&rest.read_value(), &pad.reading);
        let is_new = !is_held.get_untracked() && !layout.read_untracked().0.contains(&pushed);
        is_held.set(pushed.is_some());
        if pushed.is_some() && is_new && verdict.get_untracked().is_none() {
            take(pushed);
        }
    });
    let prompt = move || match (verdict.get(), name.get().and(layout.read().wanted())) {
        (Some(verdict), _) => verdict.to_owned(),
        (_, Some(button)) => format!("Press {}.", describe(button)),
        (_, None) => "Connect the gamepad, and press any of its buttons.".to_owned(),
    };
    let disabled = Signal::derive(move || name.read().is_none() || verdict.read().is_some());
    // The last button is still down when the map is done, and must not count as a press.
    let id = move || (verdict.read().is_none() || is_held.get()).then_some(PROMPT);
    view! {
        <p id=id class="well pad-prompt" role="status">{prompt}</p>
        <div class="pairs">
            <Button label="It has none" disabled on_press=move || take(None) />
            <Button label="Forget its map" disabled on_press=move || end(None, "It is as it came.") />
        </div>
    }
    .into_any()
}

fn describe(button: Pad) -> &'static str {
    match button {
        Pad::A => "the button that chooses (A, at the bottom)",
        Pad::B => "the button that goes back (B, on the right)",
        Pad::X => "X, on the left",
        Pad::Y => "Y, at the top",
        Pad::LeftBumper => "the left bumper",
        Pad::RightBumper => "the right bumper",
        Pad::LeftTrigger => "the left trigger",
        Pad::RightTrigger => "the right trigger",
        other => other.name(),
    }
}
