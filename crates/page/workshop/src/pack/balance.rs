//! Bots' runs with the pack and without, and their survival chart.

use engine::text::capitalised;
use leptos::prelude::*;
use packs::{Showing, Trial, TrialOrder};
use shell_web::parts::Trying;
use ui::{Button, Meter};

use crate::work::Work;

const RUNS: u64 = 60;

pub fn panel(work: Work) -> AnyView {
    let (trying, is_asked) = (Trying::default(), RwSignal::new(false));
    let cannot = Signal::derive(move || work.sound_pack().is_none());
    // A chart of an earlier draft would be untrue.
    Effect::new(move || {
        if cannot.get() {
            trying.cancel();
            is_asked.set(false);
        }
    });
    let start = move || {
        if let Some(code) = work.any_pack().and_then(|pack| pack.to_code().ok()) {
            is_asked.set(true);
            trying.start(TrialOrder {
                code,
                runs: RUNS,
                compares: true,
            });
        }
    };
    let state = move || {
        match (is_asked.get(), trying.trial.get()) {
        (false, _) => view! {
            <p class="dim">{format!("A bot plays {RUNS} runs with your pack, and the same seeds without.")}</p>
            <Button icon="ui.chart" label="Balance" disabled=cannot on_press=start />
        }
        .into_any(),
        (true, None) => view! { <Meter label="Playing" icon="ui.hourglass" colour="rust" value=trying.percent most=100 /> }.into_any(),
        (true, Some(trial)) if trial.faults.is_empty() => chart(&trial, work.screen.game.about().depth_name),
        (true, Some(trial)) => view! { <p class="bad" role="alert">{trial.faults.join(" ")}</p> }.into_any(),
    }
    };
    view! { <h2>"How hard it is"</h2>{state} }.into_any()
}

fn chart(trial: &Trial, depth_name: &str) -> AnyView {
    let deepest = trial
        .with_pack
        .survival
        .len()
        .max(trial.without.survival.len())
        .max(2);
    let line = |showing: &Showing| {
        let point = |(depth, share): (usize, &f64)| {
            format!(
                "{},{:.1} ",
                100 * depth / (deepest - 1),
                100.0 * (1.0 - share)
            )
        };
        showing
            .survival
            .iter()
            .enumerate()
            .map(point)
            .collect::<String>()
    };
    let wins = |showing: &Showing| match showing.stuck {
        0 => format!("{} wins in {}", showing.wins, showing.runs),
        stuck => format!(
            "{} wins in {}, and {stuck} stuck",
            showing.wins, showing.runs
        ),
    };
    view! {
        <figure class="survival">
            <span>"100%"<br />"0%"</span>
            <svg class="well" viewBox="0 -2 100 104" preserveAspectRatio="none" role="img" aria-label="Survival chart">
                <polyline class="without" points=line(&trial.without) />
                <polyline points=line(&trial.with_pack) />
            </svg>
            <figcaption>
                <span>{format!("{} 1", capitalised(depth_name))}</span>
                <span>"Runs that get so far"</span>
                <span>{deepest}</span>
            </figcaption>
        </figure>
        <p class="survival-key">{format!("With your pack (solid): {}.", wins(&trial.with_pack))}</p>
        <p class="dim">{format!("Without (dashed): {}.", wins(&trial.without))}</p>
    }
    .into_any()
}
