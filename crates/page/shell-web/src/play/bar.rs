//! The strip above every game: the menu, the one line where notices go, and help.

use leptos::prelude::*;
use ui::{Button, Host, Sprite};

use crate::session::{Menu, Notices, Session};

#[component]
pub fn Bar(session: Session) -> impl IntoView {
    let app = session.app;
    let open = move |menu| move || session.menu.set(Some(menu));
    let caption = session.caption();
    let last = match session.is_prologue() {
        true => view! { <Button class="quiet" label="Skip" on_press=move || app.leave_prologue() /> }.into_any(),
        false => view! { <Button bare=true class="quiet" icon="ui.help" label="Help" on_press=open(Menu::Help) /> }.into_any(),
    };
    view! {
        <header class="bar" inert=move || session.menu.with(Option::is_some)>
            <Button bare=true class="quiet" icon="ui.menu" label="Menu" on_press=move || session.pause() />
            <NoticeLine notices=session.notices name=session.title() caption />
            <Show when=move || app.store.failure().is_some()>
                <Button bare=true class="quiet" icon="ui.warning" label="Not saving" on_press=open(Menu::Settings) />
            </Show>
            <Show when=move || session.has_seen_end.get() || session.purpose().is_decided()>
                <Button class="primary" label="Result" on_press=open(Menu::End) />
            </Show>
            <Show when=move || session.has_debug_panel()>
                <Button bare=true class="quiet" icon="ui.bug" label="Debug" on_press=open(Menu::Debug) />
            </Show>
            {last}
        </header>
    }
}

/// News if there is any, else the lesson, else the game's name.
#[component]
pub fn NoticeLine(notices: Notices, name: &'static str, caption: String) -> impl IntoView {
    let notice = move || {
        if let Some(news) = notices.news.get() {
            return view! { <p class="notice"><Sprite id=news.sprite /><span>{news.line}</span></p> }.into_any();
        }
        let lesson = |line| {
            view! {
                <p class="notice lesson"><Sprite id="ui.hint" idle=true /><span>{line}</span></p>
                <Button class="quiet skip" label="Skip tips" on_press=move || notices.skip_lessons() />
            }
        };
        notices.lesson.get().map(lesson).into_any()
    };
    view! {
        <div class="bar-line">
            <h1>{name} <small>{caption}</small></h1>
            <div class="bar-notice" aria-live="polite">{notice}</div>
        </div>
    }
}
