//! Draws the [`Menu`] that is open, and takes the keys that open one.

use leptos::prelude::*;
use routes::Route;
use ui::keys::{self, Turn};
use ui::{Button, Confirm, Dialog, Host, dom};

use super::debug::DebugPanel;
use super::end::EndScreen;
use super::help::Help;
use super::share::Share;
use crate::book::Codex;
use crate::companion::CompanionButton;
use crate::session::{Menu, Session, saved};
use crate::settings::SettingsForm;
use crate::widgets::rules_in_force;

const SECOND_MILLIS: u32 = 1000;

#[component]
pub fn Menus(session: Session) -> impl IntoView {
    take_keys(session);
    let close = UnsyncCallback::new(move |()| session.menu.set(None));
    let back = UnsyncCallback::new(move |()| session.pause());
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
    let children = move |menu| untrack(|| dialog(session, menu, close, back));
    view! { <For each=move || session.menu.get() key=|menu| *menu as u8 children /> }
}

/// `close` returns to the game, and `back` to the menu that this one is reached from.
fn dialog(
    session: Session,
    menu: Menu,
    close: UnsyncCallback<()>,
    back: UnsyncCallback<()>,
) -> AnyView {
    let screen = session.screen;
    match menu {
        Menu::Pause | Menu::Help | Menu::End if session.is_prologue() => view! {
            <Dialog title="Paused" icon="ui.hourglass" on_close=close>
                <Button class="primary" first=true icon="ui.play" label="Resume" on_press=close />
                <Button icon="ui.gear" label="Settings" on_press=move || session.menu.set(Some(Menu::Settings)) />
                <Button icon="ui.back" label="Skip to the hall" on_press=move || session.app.leave_prologue() />
            </Dialog>
        }
        .into_any(),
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
        Menu::Share => view! { <Share session on_close=back /> }.into_any(),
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
        Menu::End if !session.purpose().is_led_by_shell() => ().into_any(),
        Menu::End => view! { <EndScreen session on_close=close /> }.into_any(),
        Menu::Debug => view! { <DebugPanel session on_close=close /> }.into_any(),
    }
}

fn give_up_warning(session: Session) -> String {
    if session.is_taken_over() {
        return "This practice ends here.".to_owned();
    }
    let cost = session.with_run(|run| saved::cost_of_giving_up(session.app, run));
    format!("The run ends here, with the score it has. {cost}")
}

/// Counts down the pause that a ticket allows.
#[component]
fn PauseWarning(session: Session) -> impl IntoView {
    let warning = RwSignal::new(session.pause_warning());
    dom::every(SECOND_MILLIS, move || warning.set(session.pause_warning()));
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
            ("`", None) if session.has_debug_panel() => session.menu.set(Some(Menu::Debug)),
            ("f8", _) => export(session),
            ("f9", _) => session.menu.set(Some(Menu::Settings)),
            _ => return false,
        }
        true
    });
}

fn export(session: Session) {
    let store = session.app.store;
    store.export();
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
    let new_run = move || app.go(&shell::packs::start_screen(session.screen.game));
    let contest = session.purpose().contest();
    let leave = move || app.go(&contest.map_or(Route::Hub, |id| id.route("")));
    let offers_new_run = session.purpose().is_led_by_shell() && contest.is_none();
    let leaving = if session.is_taken_over() {
        "Leave"
    } else {
        "Save and leave"
    };
    let in_race = move |yes, no| {
        move || {
            if session.purpose().can_pause() {
                no
            } else {
                yes
            }
        }
    };
    view! {
        <Dialog title=in_race("The race goes on", "Paused") icon="ui.hourglass" on_close>
            <PauseWarning session />
            <Button class="primary" first=true icon="ui.play" label="Resume" on_press=on_close />
            <div class="pairs">
                <Button icon="ui.help" label="How to play" on_press=open(Menu::Help) />
                <Button icon="ui.book" label="Codex" on_press=open(Menu::Codex) />
                <Button icon="ui.gear" label="Settings" on_press=open(Menu::Settings) />
                {contest.is_none().then(|| view! { <Button icon="ui.share" label="Share" on_press=open(Menu::Share) /> })}
                {offers_new_run.then(|| view! { <Button icon="ui.dice" label="New run" on_press=new_run /> })}
                <Button icon="ui.flag" label="Give up" on_press=open(Menu::GiveUp) />
            </div>
            <CompanionButton session />
            <Button icon="ui.back" label=in_race("Forfeit and leave", leaving) on_press=leave />
            {rules_in_force(session.rules_in_force())}
            <p class="dim footnote">{format!("Seed {seed} · {}", ui::text::clock(session.now()))}</p>
        </Dialog>
    }
}
