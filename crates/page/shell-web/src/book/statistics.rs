use leptos::prelude::*;
use profile::{Career, FinishedRun};
use routes::Route;
use ui::text::{capitalised, clock};
use ui::{ScreenEntry, Sprite};

use super::Figures;
use crate::app::use_app;
use crate::pages::{play_button, vacancy};

#[component]
pub fn Statistics(screen: ScreenEntry) -> impl IntoView {
    let career = use_app().store.with_career(screen.id(), Career::clone);
    let totals = [
        ("Runs".to_owned(), career.runs.to_string()),
        ("Wins".to_owned(), career.wins.to_string()),
        ("Best streak".to_owned(), career.best_streak.to_string()),
        ("Best score".to_owned(), career.best_score.to_string()),
        (
            format!("Furthest {}", screen.game.about().depth_name),
            career.deepest.to_string(),
        ),
        (
            "Fastest win".to_owned(),
            career.fastest_win.map_or("None yet".to_owned(), clock),
        ),
        (
            "Time played".to_owned(),
            clock(career.seconds_played.saturating_mul(1000)),
        ),
        ("Dailies".to_owned(), career.dailies.len().to_string()),
    ];
    let bests: Vec<_> = career
        .bests
        .iter()
        .map(|(label, most)| (capitalised(label), most.to_string()))
        .collect();
    view! {
        <Figures figures=totals.to_vec() />
        {(!bests.is_empty()).then(|| view! { <h2 class="heading">"Most in one run"</h2><Figures figures=bests /> })}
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
                        <small>{format!("{} · {} · {}", capitalised(&run.game), run.date, clock(run.millis))}</small>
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
        vacancy("hall.grave", text, play.into_any())
    } else {
        view! { <ul class="past-runs">{runs.into_iter().map(row).collect_view()}</ul> }.into_any()
    };
    view! { <h2 class="heading">"Past runs"</h2>{list} }
}
