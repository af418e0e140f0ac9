//! The review's first page: the graph, and the moments to pick from.

use engine::review::{Kind, Moment, Review};
use leptos::prelude::*;
use routes::Mode;
use ui::{Dialog, Sprite};

use super::graph::{BOSS, graph, sprite_of};
use super::state::Viewer;
use crate::widgets::review_progress;

pub fn dialog(viewer: Viewer, on_close: UnsyncCallback<()>) -> AnyView {
    let label = viewer.timeline.read_value().label.clone();
    let has_boss = !viewer.timeline.read_value().bosses.is_empty();
    let boss_key = has_boss.then(|| view! { <Sprite id=BOSS scale=1.0 />"Boss" });
    let body = move || viewer.with_review(|review| findings(viewer, review));
    view! {
        <Dialog title="Review" icon="ui.chart" class="review" on_close>
            <div class="review-graph well"><p class="dim" aria-hidden="true"><span>{label}</span>{boss_key}</p>{graph(viewer)}</div>
            {review_progress(viewer.reviewing)}
            {body}
        </Dialog>
    }
    .into_any()
}

fn findings(viewer: Viewer, review: &Review) -> AnyView {
    let decisive = review.decisive();
    let rest = |kind: Kind, title: &str| {
        let all: Vec<&Moment> = review.of_kind(kind).collect();
        let has_more = all.iter().any(|moment| !decisive.contains(moment));
        let summary = format!("{title} ({})", all.len());
        has_more.then(|| view! { <details class="review-more"><summary>{summary}</summary>{list(viewer, &all)}</details> })
    };
    view! {
        <p role="status">{review.headline()}</p>
        {list(viewer, &decisive)}
        {rest(Kind::Mistake, "Every mistake")}
        {rest(Kind::Luck, "Luck, fight by fight")}
    }
    .into_any()
}

fn list(viewer: Viewer, moments: &[&Moment]) -> AnyView {
    let app = viewer.app;
    let row = |moment: &&Moment| {
        let line = match moment.kind {
            Kind::Mistake => moment.played.clone(),
            Kind::Best | Kind::Luck => moment.text.clone(),
        };
        let (heading, sprite) = (
            format!("{} · {}", moment.topic, moment.place),
            sprite_of(moment),
        );
        let moment = Moment::clone(moment);
        let open = move |_| {
            app.rename(&viewer.review_route());
            viewer.open(moment.clone());
            app.note_step(&viewer.route(Mode::Review));
        };
        view! {
            <li>
                <button type="button" class="past-run" on:click=open>
                    <Sprite id=sprite />
                    <span>{heading}<small>{line}</small></span>
                    <Sprite id="ui.play" scale=1.0 />
                </button>
            </li>
        }
    };
    view! { <ul class="past-runs">{moments.iter().map(row).collect_view()}</ul> }.into_any()
}
