//! The end screen.

use leptos::prelude::*;
use routes::{Cue, Route};
use shell::daily::DAILY_GAME;
use ui::{Button, Copyable, Dialog, Sprite};

use super::result::{Build, Heading};
use crate::scores::{Membership, RankResult, contest_note};
use crate::session::{Menu, Session};
use crate::settings::BackupOffer;
use crate::widgets::{Figures, tableau, warden_says};

#[component]
pub fn EndScreen(session: Session, on_close: UnsyncCallback<()>) -> impl IntoView {
    let screen = session.screen;
    let summary = session.summary()?;
    let heading = session.with_run(|run| Heading::of(screen, run));
    let Heading { title, icon, class } = heading;
    let earned = summary.earned.into_iter().map(|achievement| {
        view! { <li><Sprite id="ui.star" scale=1.0 label="Achievement" />{achievement.name}</li> }
    });
    let freed = summary.freed.into_iter().map(|prisoner| {
        let line = format!("{} is free, and waits in the hall.", prisoner.name);
        view! { <p class="end-freed good"><Sprite id=prisoner.sprite.as_str() idle=true />{line}</p> }
    });
    let (code, is_practice) = session.with_run(|run| (run.record().to_code(), run.is_practice()));
    let scene = story::Scene::of_win(screen.id())
        .filter(|_| summary.won && !is_practice && screen.game.pack().is_none());
    // His lines are for the dead and the victorious.
    let is_daily = screen.id() == DAILY_GAME;
    let remark = summary.remark.filter(|_| is_daily || !heading.is_retreat());
    let rows = session
        .result_text()
        .filter(|_| is_daily && !session.is_taken_over());
    let purpose = untrack(|| session.purpose());
    let actions = match is_daily {
        _ if purpose.contest().is_some() => contest_actions(session, &code),
        _ if session.is_taken_over() => practice_actions(session, &code),
        true => daily_actions(session, &code),
        false => actions(session, &code, summary.opened_lock),
    };
    let is_joining = RwSignal::new(false);
    Some(view! {
        <Dialog title icon class on_close>
            <div class="end-body">
                <div class="end-result">
                    {scene.map(tableau)}
                    <p class="end-cause">{summary.cause}</p>
                    <p class="end-score">{summary.score}</p>
                    <p class="dim">{summary.standing}</p>
                    {match purpose.contest() {
                        Some(id) => contest_note(id, true),
                        None => view! { <RankResult screen code purpose is_joining /> }.into_any(),
                    }}
                    <ul class="end-earned">{earned.collect_view()}</ul>
                    {freed.collect_view()}
                    {remark.map(warden_says)}
                    <Build entries=summary.build />
                    {session.with_run(|run| (screen.end_panel)(&*run.view_any()))}
                </div>
                <div class="end-facts">
                    {match rows {
                        Some(text) => view! { <Copyable label="Tell a friend" button="Copy" rows=8 text /> }.into_any(),
                        None => view! { <Figures figures=summary.figures /> }.into_any(),
                    }}
                    <BackupOffer />
                </div>
                <div class="end-actions">{actions}<p class="dim footnote">{summary.footnote}</p></div>
            </div>
            <Show when=move || is_joining.get()><Membership on_close=move || is_joining.set(false) /></Show>
        </Dialog>
    })
}

fn actions(session: Session, code: &str, opened_lock: Option<u8>) -> AnyView {
    let (app, screen, replay) = (session.app, session.screen, Route::replay(code));
    let race = move || app.go(&Route::race(screen.id()));
    let next_lock = opened_lock.map(|lock| {
        view! { <Button icon="ui.lock" label=format!("Try lock {lock}") on_press=move || session.play_with_locks(lock) /> }.into_any()
    });
    // The next lock takes the review's place, and the review, which opens on the replay, takes that one's.
    let look_back = match opened_lock {
        Some(_) => review_button(session, code),
        None => {
            view! { <Button icon="ui.eye" label="Watch replay" on_press=move || app.go(&replay) /> }
                .into_any()
        }
    };
    view! {
        <div class="actions">
            <Button class="primary" first=true icon="ui.again" label="Play again" on_press=move || session.play_again() />
            {next_lock.unwrap_or_else(|| review_button(session, code))}
        </div>
        <div class="pairs">
            <Button icon="ui.dice" label="Same seed" on_press=move || session.play_same_seed() />
            {look_back}
            <Button icon="ui.share" label="Share" on_press=move || session.menu.set(Some(Menu::Share)) />
            <Button icon="ui.gear" label="Options" on_press=move || app.go(&shell::packs::start_screen(screen.game)) />
            {app.races.map(|_| view! { <Button icon="ui.race" label="Race" on_press=race /> })}
            <Button icon="ui.back" label="Leave" on_press=move || app.go(&Route::Hub) />
        </div>
    }
    .into_any()
}

fn review_button(session: Session, code: &str) -> AnyView {
    let review = Route::cued(code, Cue::REVIEW);
    view! { <Button icon="ui.chart" label="Review" on_press=move || session.app.go(&review) /> }
        .into_any()
}

/// There is no Share, which would give the seed away.
fn contest_actions(session: Session, code: &str) -> AnyView {
    view! {
        <div class="actions">
            <Button class="primary" first=true icon="ui.podium" label="To the board" on_press=move || session.play_again() />
            {review_button(session, code)}
        </div>
    }
    .into_any()
}

fn practice_actions(session: Session, code: &str) -> AnyView {
    let app = session.app;
    view! {
        <Button class="primary" first=true icon="ui.again" label="Again from there" on_press=move || session.play_again() />
        <div class="pairs">
            {review_button(session, code)}
            <Button icon="ui.share" label="Share" on_press=move || session.menu.set(Some(Menu::Share)) />
            <Button icon="ui.back" label="Leave" on_press=move || app.go(&Route::Hub) />
        </div>
    }
    .into_any()
}

/// There is no other until tomorrow.
fn daily_actions(session: Session, code: &str) -> AnyView {
    let app = session.app;
    view! {
        <Button class="primary" first=true icon="ui.back" label="To the hall" on_press=move || app.go(&Route::Hub) />
        <div class="pairs">
            {review_button(session, code)}
            <Button icon="ui.calendar" label="Calendar" on_press=move || app.go(&Route::start(DAILY_GAME)) />
            <Button icon="ui.share" label="Share" on_press=move || session.menu.set(Some(Menu::Share)) />
        </div>
    }
    .into_any()
}
