//! The settings.

use leptos::prelude::*;
use profile::{Settings, Speed};
use ui::settings::signal;
use ui::{Button, Dialog, Picker, Slider, Switch};

use super::offline::OfflineForm;
use super::profile::ProfileForm;
use crate::app::use_app;
use crate::controls::ControlSettings;
use crate::scores::MembershipButton;
use crate::widgets::Sheet;

const SPEEDS: [(Speed, &str); 4] = [
    (Speed::Normal, "Normal"),
    (Speed::Brisk, "+25%"),
    (Speed::Fast, "+50%"),
    (Speed::Instant, "Instant"),
];

pub fn page() -> AnyView {
    view! { <Sheet title="Settings" icon="ui.gear"><SettingsForm /></Sheet> }.into_any()
}

/// Only Safari has audio sessions, and it plays Web Audio as it does a ring tone.
fn has_silent_switch() -> bool {
    ui::dom::is_touch()
        && js_sys::Reflect::has(&window().navigator(), &"audioSession".into()) == Ok(true)
}

fn read<T: Send + Sync + 'static>(field: fn(&Settings) -> T) -> Signal<T> {
    Signal::derive(move || signal().with(field))
}

#[component]
pub fn SettingsForm() -> impl IntoView {
    let set_effects = |percent| {
        signal().write().effects = percent as u8;
        sound_web::effect("ui.choose");
    };
    view! {
        <Switch label="Sound" on=read(|settings| !settings.muted) on_switch=|on| signal().write().muted = !on />
        {has_silent_switch().then(|| view! { <p class="dim footnote">"Silent mode mutes the game too."</p> })}
        <Slider
            label="Music"
            value=read(|settings| settings.music.into())
            most=100u32
            step=5
            on_slide=|percent| signal().write().music = percent as u8
        />
        <Slider
            label="Effects"
            value=read(|settings| settings.effects.into())
            most=100u32
            step=5
            on_slide=set_effects
        />
        <Picker
            label="Animation speed"
            choices=SPEEDS.map(|(_, name)| name.to_owned()).to_vec()
            picked=read(|settings| SPEEDS.iter().position(|(speed, _)| *speed == settings.speed).unwrap_or(0))
            on_pick=|index| signal().write().speed = SPEEDS[index].0
        />
        <Switch label="Screen shake" on=read(|settings| settings.shake) on_switch=|on| signal().write().shake = on />
        <Switch
            label="Reduce motion"
            on=read(|settings| settings.reduce_motion)
            on_switch=|on| signal().write().reduce_motion = on
        />
        <Button
            icon="ui.hint"
            label="Show the tips again"
            disabled=read(|settings| settings.taught.is_empty())
            on_press=|| signal().write().taught.clear()
        />
        <div class="pairs">
            {section("ui.compass", "Keys and text", || view! { <ControlSettings /> }.into_any())}
            <MembershipButton label="Leaderboard" />
            {use_app().races.map(|races| section("ui.race", "Connection", races.settings))}
            {section("ui.chest", "Play offline", || view! { <OfflineForm /> }.into_any())}
        </div>
        <ProfileForm />
    }
}

/// A button that opens a longer part of the settings, so that the page itself stays short.
fn section(icon: &'static str, title: &'static str, content: fn() -> AnyView) -> impl IntoView {
    let is_open = RwSignal::new(false);
    let on_close = UnsyncCallback::new(move |()| is_open.set(false));
    view! {
        <Button icon label=title on_press=move || is_open.set(true) />
        <Show when=move || is_open.get()><Dialog title icon on_close>{content()}</Dialog></Show>
    }
}
