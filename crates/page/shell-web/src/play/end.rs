//! The end screen.

use leptos::prelude::*;
use routes::Route;
use ui::text::{capitalised, clock};
use ui::{Button, Dialog, Host, Sprite};

use super::launch::{self, Plan};
use super::menus::Menu;
use super::session::Session;
use crate::book::Figures;
use crate::scores::{Membership, Standing};
use crate::storage::BackupOffer;

#[component]
pub fn EndScreen(session: Session, on_close: UnsyncCallback<()>) -> impl IntoView {
    let (app, screen) = (session.app, session.screen);
    let (record, report, depth) = session.with_run(|run| (run.record(), run.report(), run.depth()));
    let outcome = record.outcome.clone()?;
    let retreat = session.with_run(|run| (screen.retreat)(&*run.view_any()));
    let (title, icon, class) = match (outcome.won, retreat) {
        (true, _) => ("Victory", "ui.trophy", "end won"),
        (false, Some((title, icon))) => (title, icon, "end"),
        (false, None) => ("Defeat", "ui.skull", "end lost"),
    };

    let mut figures = vec![
        (
            capitalised(screen.game.about().depth_name),
            depth.to_string(),
        ),
        ("Time".to_owned(), clock(record.log.millis())),
    ];
    let stats = report
        .stats
        .iter()
        .map(|stat| (capitalised(stat.label), stat.value.to_string()));
    figures.extend(stats.collect::<Vec<_>>());
    let standing = match session.best_before {
        Some(best) if outcome.score > best => "A new best".to_owned(),
        Some(best) => format!("Your best is {best}"),
        None => "Score".to_owned(),
    };
    let mut notes = vec![format!("Seed {}", record.seed.code())];
    notes.extend(session.daily().map(|date| format!("daily of {date}")));
    notes.extend(report.assisted.then(|| "hints used: unranked".to_owned()));
    notes.extend(
        record
            .options
            .is_debug()
            .then(|| "debug: unranked".to_owned()),
    );
    let earned = session.earned.get_value().into_iter().map(|name| {
        view! { <li><Sprite id="ui.star" scale=1.0 label="Achievement" />{name}</li> }
    });

    let same = Plan::exact(app, record.seed, screen.game.on_loan(&record.options));
    let code = record.to_code();
    let replay = Route::replay(&code);
    // A ranked run is followed by another, even where progress would change the options.
    let ranked = session
        .was_ranked()
        .then(|| Plan::ranked(app, &record.options));
    let again = move || match &ranked {
        Some(plan) => launch::launch_next(app, screen, plan.clone()),
        None => session.start_next(),
    };
    let race = move || app.go(&Route::race(screen.id()));
    let is_joining = RwSignal::new(false);
    Some(view! {
        <Dialog title icon class on_close>
            <div class="end-body">
                <div class="end-result">
                    <p class="end-cause">{capitalised(&outcome.cause)}</p>
                    <p class="end-score">{outcome.score}</p>
                    <p class="dim">{standing}</p>
                    <Standing screen code is_race=session.is_aside() is_joining />
                    <ul class="end-earned">{earned.collect_view()}</ul>
                    {session.with_run(|run| (screen.end_panel)(&*run.view_any()))}
                </div>
                <Figures figures />
                <div class="end-actions">
                    <Button class="primary" first=true icon="ui.again" label="Play again" on_press=again />
                    <div class="pairs">
                        <Button
                            icon="ui.dice"
                            label="Same seed"
                            on_press=move || launch::launch_next(app, screen, same.clone())
                        />
                        <Button icon="ui.eye" label="Watch replay" on_press=move || app.go(&replay) />
                        <Button icon="ui.share" label="Share" on_press=move || session.menu.set(Some(Menu::Share)) />
                        <Button icon="ui.gear" label="Options" on_press=move || app.go(&Route::start(screen.id())) />
                    </div>
                    <div class="pairs">
                        {app.races.map(|_| view! { <Button icon="ui.race" label="Race" on_press=race /> })}
                        <Button icon="ui.back" label="Leave" on_press=move || app.go(&Route::Hub) />
                    </div>
                    <BackupOffer />
                    <p class="dim footnote">{notes.join(" · ")}</p>
                </div>
            </div>
            <Show when=move || is_joining.get()><Membership on_close=move || is_joining.set(false) /></Show>
        </Dialog>
    })
}
