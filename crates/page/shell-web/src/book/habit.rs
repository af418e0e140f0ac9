//! The player's commonest mistake in a game, and positions from their own runs to practise.

use engine::review::Moment;
use leptos::prelude::*;
use profile::{FinishedRun, Profile};
use routes::{Cue, Mode, Route};
use shell::habits::{self, Habit};
use ui::{ScreenEntry, Sprite};

use crate::app::use_app;
use crate::widgets::review_progress;
use crate::worker::Reviewing;

const MOST_RUNS: usize = 20;

/// `None` until a run of the screen's edition has ended.
pub fn habit(screen: ScreenEntry) -> Option<AnyView> {
    let is_own = |run: &&FinishedRun| {
        run.game == screen.id() && run.rules == screen.game.rules() && run.pack.is_none()
    };
    let latest = |profile: &Profile| {
        let runs = profile.history.iter().filter(is_own).take(MOST_RUNS);
        runs.map(|run| run.code.clone()).collect()
    };
    let codes: Vec<String> = use_app().store.with(latest);
    if codes.is_empty() {
        return None;
    }
    let reviewing = Reviewing::start(codes.clone());
    let findings = move || {
        reviewing
            .reviews
            .with(|reviews| match habits::commonest(reviews) {
                Some(habit) => practice(&habit, &codes),
                None if reviews.is_empty() => ().into_any(),
                None => {
                    view! { <p class="good">"The review finds no mistake in your latest runs."</p> }
                        .into_any()
                }
            })
    };
    Some(view! { <h2 class="heading">"Commonest mistake"</h2>{review_progress(reviewing)}{findings} }.into_any())
}

fn practice(habit: &Habit<'_>, codes: &[String]) -> AnyView {
    let row = |&(run, moment): &(usize, &Moment)| {
        let route = Route::cued(&codes[run], Cue::new(moment.action, Mode::Review));
        view! {
            <li>
                <a class="past-run" href=route.to_string()>
                    <Sprite id="ui.warning" />
                    <span>{format!("Practise: {}", moment.place)}<small>{moment.played.clone()}</small></span>
                    <Sprite id="ui.play" scale=1.0 />
                </a>
            </li>
        }
    };
    view! {
        <p>{format!("{}: {}.", habit.topic, habit.frequency)}</p>
        <ul class="past-runs">{habit.positions.iter().map(row).collect_view()}</ul>
    }
    .into_any()
}
