//! An on-screen keyboard, so that a gamepad can give a name, a seed or a room's code.

use leptos::prelude::*;
use ui::{Button, Dialog, Pad, caps, keys};
use web_sys::{Event, HtmlInputElement};

pub const FIELDS: &str =
    ":is(input:not([type=range], [type=checkbox], [type=file]), textarea):not([readonly])";
const LETTERS: &str = "1234567890abcdefghijklmnopqrstuvwxyz-.:/";

/// Sets a field as if it had been typed in.
pub fn fill(field: &HtmlInputElement, value: &str) {
    field.set_value(value);
    tell(field, "input");
}

fn tell(field: &HtmlInputElement, event: &str) {
    if let Ok(event) = Event::new(event) {
        let _ = field.dispatch_event(&event);
    }
}

#[component]
pub fn Keyboard(field: HtmlInputElement, on_close: UnsyncCallback<()>) -> impl IntoView {
    let longest = usize::try_from(field.max_length()).unwrap_or(usize::MAX);
    let text = RwSignal::new(field.value());
    let is_capital = RwSignal::new(false);
    let field = StoredValue::new_local(field);
    let edit = move |added: Option<char>| {
        text.update(|text| match added {
            Some(letter) if text.chars().count() < longest => text.push(letter),
            Some(_) => {}
            None => _ = text.pop(),
        });
        fill(&field.get_value(), &text.get_untracked());
    };
    let finish = UnsyncCallback::new(move |()| {
        tell(&field.get_value(), "change");
        on_close.run(());
    });
    let flip_case = move || is_capital.update(|is_capital| *is_capital = !*is_capital);
    let take_keys = move || {
        caps::bind_pad(&[(Pad::X, "Backspace"), (Pad::Y, "Shift")]);
        keys::on_press(move |press| {
            match press.key.as_str() {
                "backspace" => edit(None),
                "shift" => flip_case(),
                "pause" => finish.run(()),
                _ => return false,
            }
            true
        });
    };
    let key = move |letter: char| {
        let cased = move || {
            if is_capital.get() {
                letter.to_ascii_uppercase()
            } else {
                letter
            }
        };
        let label = move || cased().to_string();
        view! { <Button first=letter == 'a' label on_press=move || edit(Some(untrack(cased))) /> }
    };
    view! {
        <Dialog title="Type" icon="ui.scroll" class="wide typing" on_close=finish>
            {take_keys()}
            <p class="text-field" role="status">{text}</p>
            <div class="typing-keys">{LETTERS.chars().map(key).collect_view()}</div>
            <div class="actions">
                <Button label="Capitals" key="Shift" on_press=flip_case />
                <Button label="Space" on_press=move || edit(Some(' ')) />
                <Button label="Delete" key="Backspace" on_press=move || edit(None) />
                <Button class="primary" label="Done" key="Esc" on_press=finish />
            </div>
        </Dialog>
    }
}
