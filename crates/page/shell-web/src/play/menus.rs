//! The shell's dialogs over a game, of which one is open at a time.

use std::time::Duration;

use leptos::prelude::*;
use routes::Route;
use ui::keys::{self, Turn};
use ui::{Button, Confirm, Dialog, Host};

use super::debug::DebugPanel;
use super::end::EndScreen;
use super::help::Help;
use super::launch;
use super::session::Session;
use super::share::Share;
use crate::book::Codex;
use crate::pages::SettingsForm;
use crate::storage::export_profile;

const SECOND: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Menu {
    Pause,
    Help,
    Codex,
    Settings,
    Share,
    GiveUp,
    End,
    Debug,
}

impl Menu {
    /// The menu that others return to.
    pub fn resting(is_over: bool) -> Self {
        if is_over { Self::End } else { Self::Pause }
    }
}

#[component]
pub fn Menus(session: Session) -> impl IntoView {
    take_keys(session);
    let screen = session.screen;
    let close = UnsyncCallback::new(move |()| session.menu.set(None));
    let back = UnsyncCallback::new(move |()| session.pause());
    let dialog = move |menu| {
        match menu {
        Menu::Pause => view! { <Pause session on_close=close /> }.into_any(),
        Menu::Help => {
            let stage_keys = session.with_run(|run| (screen.stage_keys)(&*run.view_any()));
            view! { <Help screen stage_keys on_close=close /> }.into_any()
        }
        Menu::Codex => view! {
            <Dialog title="Codex" icon="ui.book" class="wide" on_close=back><Codex screen /></Dialog>
        }
        .into_any(),
        Menu::Settings => view! {
            <Dialog title="Settings" icon="ui.gear" on_close=back><SettingsForm /></Dialog>
        }
        .into_any(),
        Menu::Share => {
            let record = session.with_run(|run| run.record());
            view! { <Share screen record on_close=back /> }.into_any()
        }
        Menu::GiveUp => view! {
            <Confirm
                title="Give up?"
                text=give_up_warning(session)
                yes="Give up"
                no="Play on"
                on_yes=move || session.give_up()
                on_no=close
            />
        }
        .into_any(),
        // A race brings its own.
        Menu::End if session.is_aside() => ().into_any(),
        Menu::End => view! { <EndScreen session on_close=close /> }.into_any(),
        Menu::Debug => view! { <DebugPanel session on_close=close /> }.into_any(),
    }
    };
    // Help and the settings open by a key, without the pause menu and its warning.
    Effect::new(move || {
        let is_unwarned = matches!(session.menu.get(), Some(Menu::Help | Menu::Settings));
        if is_unwarned
            && !session.is_over.get_untracked()
            && let Some(line) = session.pause_warning()
        {
            session.notify("ui.hourglass", &line);
        }
    });
    let children = move |menu| untrack(|| dialog(menu));
    view! { <For each=move || session.menu.get() key=|menu| *menu as u8 children /> }
}

fn give_up_warning(session: Session) -> String {
    let cost = session.with_run(|run| launch::cost_of_giving_up(session.app, run));
    format!("The run ends here, with the score it has. {cost}")
}

/// Counts down the pause that a ticket allows.
#[component]
fn PauseWarning(session: Session) -> impl IntoView {
    let warning = RwSignal::new(session.pause_warning());
    if let Ok(ticker) =
        set_interval_with_handle(move || warning.set(session.pause_warning()), SECOND)
    {
        on_cleanup(move || ticker.clear());
    }
    move || {
        warning
            .get()
            .map(|line| view! { <p class="pause-warning" role="timer">{line}</p> })
    }
}

fn take_keys(session: Session) {
    keys::on_press_at(Turn::Last, move |press| {
        if press.repeat {
            return false;
        }
        match (press.key.as_str(), session.menu.get()) {
            ("escape" | "pause", None) => session.pause(),
            ("?" | "f1", Some(Menu::Help)) => session.menu.set(None),
            ("?" | "f1", _) => session.menu.set(Some(Menu::Help)),
            ("`", None) if session.app.is_debug && !session.is_aside() => {
                session.menu.set(Some(Menu::Debug))
            }
            ("f8", _) => export(session),
            ("f9", _) => session.menu.set(Some(Menu::Settings)),
            _ => return false,
        }
        true
    });
}

fn export(session: Session) {
    let store = session.app.store;
    export_profile(store);
    if untrack(|| store.with(|profile| profile.online.has_key())) {
        session.notify(
            "ui.lock",
            "The file holds your leaderboard key. Keep it private.",
        );
    }
}

#[component]
fn Pause(session: Session, on_close: UnsyncCallback<()>) -> impl IntoView {
    let app = session.app;
    let open = move |menu| move || session.menu.set(Some(menu));
    let seed = session.with_run(|run| run.seed().code());
    let new_run = move || app.go(&Route::start(session.screen.id()));
    let leave = move || app.go(&Route::Hub);
    let in_race = move |yes, no| move || if session.is_racing() { yes } else { no };
    view! {
        <Dialog title=in_race("The race goes on", "Paused") icon="ui.hourglass" on_close>
            <PauseWarning session />
            <Button class="primary" first=true icon="ui.play" label="Resume" on_press=on_close />
            <div class="pairs">
                <Button icon="ui.help" label="How to play" on_press=open(Menu::Help) />
                <Button icon="ui.book" label="Codex" on_press=open(Menu::Codex) />
                <Button icon="ui.gear" label="Settings" on_press=open(Menu::Settings) />
                <Button icon="ui.share" label="Share" on_press=open(Menu::Share) />
                {(!session.is_aside()).then(|| view! { <Button icon="ui.dice" label="New run" on_press=new_run /> })}
                <Button icon="ui.flag" label="Give up" on_press=open(Menu::GiveUp) />
            </div>
            <crate::companion::CompanionButton session />
            <Button icon="ui.back" label=in_race("Forfeit and leave", "Save and leave") on_press=leave />
            <p class="dim footnote">{format!("Seed {seed} · {}", ui::text::clock(session.now()))}</p>
        </Dialog>
    }
}
