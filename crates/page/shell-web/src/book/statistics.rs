use leptos::prelude::*;
use profile::{Career, FinishedRun};
use routes::Route;
use shell::statistics;
use ui::text::{capitalised, clock};
use ui::{ScreenEntry, Sprite};

use super::habit::habit;
use crate::app::use_app;
use crate::widgets::{Figures, empty_list, play_button, variant_picker};

#[component]
pub fn Statistics(screen: ScreenEntry) -> impl IntoView {
    let career = use_app().store.with_career(screen.id(), Career::clone);
    let edition = screen.game.edition();
    let variant = RwSignal::new(None);
    let on_pick = move |picked| variant.set(picked);
    let figures = move || {
        let totals = statistics::totals(screen.game, &career, variant.get());
        let most = statistics::most_in_one_run(screen.game, &career, variant.get());
        view! {
            <Figures figures=totals />
            {(!most.is_empty()).then(|| view! { <h2 class="heading">"Most in one run"</h2><Figures figures=most /> })}
        }
    };
    view! {
        {habit(screen)}
        {variant_picker(edition, ranking::all_variants(edition), variant.into(), on_pick)}
        {figures}
        <History game=screen.id() />
    }
}

/// Finished runs, each a link to its replay.
#[component]
pub fn History(
    /// Only this game's.
    #[prop(optional)]
    game: Option<&'static str>,
) -> impl IntoView {
    let app = use_app();
    let mut runs = app.store.with(|profile| profile.history.clone());
    runs.retain(|run| game.is_none_or(|game| run.game == game));
    let row = |run: FinishedRun| {
        let pack = run.pack.as_deref().and_then(|hash| app.store.pack(hash));
        let title = pack.map_or_else(|| capitalised(&run.game), |pack| pack.name);
        let (mark, result) = match run.outcome.won {
            true => ("ui.trophy", "won"),
            false => ("ui.skull", "lost"),
        };
        view! {
            <li>
                <a class="past-run" href=Route::replay(&run.code).to_string()>
                    <Sprite id=mark label=result />
                    <span>
                        {capitalised(&run.outcome.cause)}
                        <small>{format!("{} · {} · {}", title, run.date, clock(run.millis))}</small>
                    </span>
                    <strong>{run.outcome.score}</strong>
                    <Sprite id="ui.play" scale=1.0 />
                </a>
            </li>
        }
    };
    let list = if runs.is_empty() {
        let play = game.map(|game| play_button("Start a run", Route::start(game)));
        let text = "Runs that you finish are kept here, to watch again.";
        empty_list("hall.grave", text, play.into_any())
    } else {
        view! { <ul class="past-runs">{runs.into_iter().map(row).collect_view()}</ul> }.into_any()
    };
    view! { <h2 class="heading">"Past runs"</h2>{list} }
}
