//! Settings, and the profile's export and import.

use controls::route::Route;
use leptos::prelude::*;
use profile::{Backup, MAX_FILE_BYTES, Settings, Speed};
use ui::settings::signal;
use ui::{Button, Confirm, Dialog, Picker, Slider, Switch};

use super::files::FileButton;
use super::offline::OfflineForm;
use super::{Sheet, is_framed};
use crate::app::use_app;
use crate::browser;
use crate::controls::ControlSettings;
use crate::scores::MembershipButton;
use crate::storage::Store;

const SPEEDS: [(Speed, &str); 4] = [
    (Speed::Normal, "Normal"),
    (Speed::Brisk, "+25%"),
    (Speed::Fast, "+50%"),
    (Speed::Instant, "Instant"),
];

pub fn settings() -> AnyView {
    view! { <Sheet title="Settings" icon="ui.gear"><SettingsForm /></Sheet> }.into_any()
}

pub fn export_profile(store: Store) {
    let name = format!("undercroft-profile-{}.json", browser::today());
    browser::download(&name, &store.backup().to_file());
}

fn read<T: Send + Sync + 'static>(field: fn(&Settings) -> T) -> Signal<T> {
    Signal::derive(move || signal().with(field))
}

#[component]
pub fn SettingsForm() -> impl IntoView {
    let set_effects = |percent| {
        signal().write().effects = percent as u8;
        audio::effect("ui.choose");
    };
    view! {
        <Switch label="Sound" on=read(|settings| !settings.muted) on_switch=|on| signal().write().muted = !on />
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

#[component]
fn ProfileForm() -> impl IntoView {
    let app = use_app();
    let store = app.store;
    let fault = RwSignal::new(None::<String>);
    let offered = RwSignal::new(None::<Backup>);
    let on_read = move |text: Result<String, String>| {
        let backup =
            text.and_then(|text| Backup::from_file(&text).map_err(|error| error.to_string()));
        fault.set(
            backup
                .as_ref()
                .err()
                .map(|cause| format!("Nothing was imported: {cause}.")),
        );
        offered.set(backup.ok());
    };
    let import = move || {
        if let Some(backup) = offered.get_untracked() {
            store.restore(backup);
            app.replace(&Route::Hub);
        }
    };
    let comparison = move || {
        let runs = |backup: &Backup| {
            backup
                .profile
                .games
                .values()
                .map(|career| u64::from(career.runs))
                .sum::<u64>()
        };
        let (theirs, ours) = (
            offered.read().as_ref().map_or(0, runs),
            runs(&store.backup()),
        );
        format!(
            "The file (finished runs: {theirs}) replaces all that is saved here (finished runs: {ours})."
        )
    };
    let kept_aside = |(name, text): (String, String)| {
        let what = name.rsplit_once(' ').map_or(&*name, |(what, _)| what);
        let label = format!("Export the unreadable {what}");
        view! { <Button icon="ui.warning" label on_press=move || browser::download(&format!("{name}.txt"), &text) /> }
    };
    let whereabouts = match is_framed() {
        true => {
            "Inside another site's page, a browser may soon forget it. Export it to keep a copy."
        }
        false => "It is kept only in this browser. Export it to keep a copy.",
    };
    view! {
        <h2 class="heading">"Profile"</h2>
        {move || match ui::lasting(store.failure).get() {
            Some(cause) => view! { <p class="bad">{cause} " Nothing is being saved."</p> }.into_any(),
            None => view! { <p class="dim">{whereabouts}</p> }.into_any(),
        }}
        <div class="pairs">
            <Button icon="ui.share" label="Export" on_press=move || export_profile(store) />
            <FileButton label="Import" most_bytes=MAX_FILE_BYTES on_read />
        </div>
        {move || fault.get().map(|fault| view! { <p class="bad" role="alert">{fault}</p> })}
        {move || store.aside().into_iter().map(kept_aside).collect_view()}
        <Show when=move || offered.with(Option::is_some)>
            <Confirm
                title="Import this profile?"
                text=comparison
                yes="Replace"
                on_yes=import
                on_no=move || offered.set(None)
            />
        </Show>
    }
}
