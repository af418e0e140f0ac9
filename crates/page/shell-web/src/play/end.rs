//! The end screen.

use leptos::prelude::*;
use routes::Route;
use ui::{Button, Dialog, Sprite};

use super::result::{Build, Heading};
use crate::scores::{Membership, RankResult};
use crate::session::{Menu, Session};
use crate::settings::BackupOffer;
use crate::widgets::Figures;

#[component]
pub fn EndScreen(session: Session, on_close: UnsyncCallback<()>) -> impl IntoView {
    let (app, screen) = (session.app, session.screen);
    let summary = session.summary()?;
    let Heading { title, icon, class } = session.with_run(|run| Heading::of(screen, run));
    let earned = summary.earned.into_iter().map(|achievement| {
        view! { <li><Sprite id="ui.star" scale=1.0 label="Achievement" />{achievement.name}</li> }
    });
    let code = session.with_run(|run| run.record().to_code());
    let replay = Route::replay(&code);
    let purpose = untrack(|| session.purpose());
    let again = move || session.play_again();
    let race = move || app.go(&Route::race(screen.id()));
    let is_joining = RwSignal::new(false);
    Some(view! {
        <Dialog title icon class on_close>
            <div class="end-body">
                <div class="end-result">
                    <p class="end-cause">{summary.cause}</p>
                    <p class="end-score">{summary.score}</p>
                    <p class="dim">{summary.standing}</p>
                    <RankResult screen code purpose is_joining />
                    <ul class="end-earned">{earned.collect_view()}</ul>
                    <Build entries=summary.build />
                    {session.with_run(|run| (screen.end_panel)(&*run.view_any()))}
                </div>
                <div class="end-facts">
                    <Figures figures=summary.figures />
                    <BackupOffer />
                </div>
                <div class="end-actions">
                    <Button class="primary" first=true icon="ui.again" label="Play again" on_press=again />
                    <div class="pairs">
                        <Button icon="ui.dice" label="Same seed" on_press=move || session.play_same_seed() />
                        <Button icon="ui.eye" label="Watch replay" on_press=move || app.go(&replay) />
                        <Button icon="ui.share" label="Share" on_press=move || session.menu.set(Some(Menu::Share)) />
                        <Button icon="ui.gear" label="Options" on_press=move || app.go(&Route::start(screen.id())) />
                        {app.races.map(|_| view! { <Button icon="ui.race" label="Race" on_press=race /> })}
                        <Button icon="ui.back" label="Leave" on_press=move || app.go(&Route::Hub) />
                    </div>
                    <p class="dim footnote">{summary.footnote}</p>
                </div>
            </div>
            <Show when=move || is_joining.get()><Membership on_close=move || is_joining.set(false) /></Show>
        </Dialog>
    })
}
