//! Choosing another key for a command.

use leptos::prelude::*;
use ui::{Button, Dialog, Picker, caps, dom, keys, settings};
use web_sys::KeyboardEvent;

use super::key_list::{SHELL_KEYS, bindable};
use crate::app::use_app;

/// A standard key, and what it does.
type Command = (&'static str, &'static str);

#[component]
pub fn Rebinding() -> impl IntoView {
    let screens = use_app().screens;
    let address = location().hash().unwrap_or_default();
    let in_play = screens
        .iter()
        .position(|screen| address.contains(screen.id()));
    let game = RwSignal::new(in_play.unwrap_or(0));
    let asked = RwSignal::new(None::<Command>);
    let news = RwSignal::new(
        "Press a key's button to change it. The change holds in every game.".to_owned(),
    );
    let row = move |&(keys, does): &(&'static str, &'static str)| {
        let button = |key: &'static str| {
            let cap = move || caps::bindings().key_for(key).to_owned();
            view! {
                <button
                    type="button"
                    class="button"
                    aria-label=move || format!("{}: {does}", cap())
                    on:click=move |_| asked.set(Some((key, does)))
                >
                    {cap}
                </button>
            }
        };
        let buttons: Vec<_> = bindable(keys).map(button).collect();
        (!buttons.is_empty()).then(|| view! { <li><span>{does}</span><div>{buttons}</div></li> })
    };
    let reset = move || {
        settings::signal().write().keys.clear();
        news.set("The keys are as they came.".to_owned());
    };
    view! {
        <Picker
            label="Keys of"
            choices=screens.iter().map(|screen| screen.game.about().name.to_owned()).collect()
            picked=game
            on_pick=move |index| game.set(index)
        />
        <p class="dim" role="status">{news}</p>
        <ul class="key-editor">{move || screens[game.get()].keys.iter().chain(SHELL_KEYS).map(row).collect_view()}</ul>
        <Button
            icon="ui.undo"
            label="Reset the keys"
            disabled=Signal::derive(|| settings::signal().read().keys.is_empty())
            on_press=reset
        />
        {move || asked.get().map(|command| untrack(|| capture(command, asked, news)))}
    }
}

fn capture(
    (standard, does): Command,
    asked: RwSignal<Option<Command>>,
    news: RwSignal<String>,
) -> impl IntoView {
    let present = caps::bindings().key_for(standard).to_owned();
    let prompt = format!("Press the key to use in place of {present}.");
    let is_refused = RwSignal::new(false);
    // The document hears a key before the window does, where the page would act on it.
    dom::listen(&document(), "keydown", move |event: KeyboardEvent| {
        if keys::is_for_browser(&event) {
            return;
        }
        let press = keys::struck(&event);
        if press.repeat || press.cancels() || press.key == "shift" {
            return;
        }
        let Some(chosen) = press.name() else {
            return is_refused.set(true);
        };
        event.stop_propagation();
        event.prevent_default();
        let mut bindings = caps::bindings();
        bindings.bind(standard, &chosen);
        settings::signal().write().keys = bindings.into_stored();
        if chosen != present {
            news.set(format!(
                "{present} and {chosen} have swapped places, in every game."
            ));
        }
        asked.set(None);
    });
    let refusal = "That key is kept for the menus or the browser. Try a letter, a digit or a sign.";
    view! {
        <Dialog title="Choose a key" icon="ui.key" on_close=UnsyncCallback::new(move |()| asked.set(None))>
            <h3>{does}</h3>
            <p>{prompt}</p>
            <Show when=move || is_refused.get()><p class="bad" role="alert">{refusal}</p></Show>
        </Dialog>
    }
}
