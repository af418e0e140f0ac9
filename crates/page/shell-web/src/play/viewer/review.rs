//! The review's first page: the graph, and the moments to pick from.

use engine::review::{Kind, Moment, Review};
use leptos::prelude::*;
use ui::{Dialog, Sprite};

use super::graph::{graph, sprite_of};
use super::state::Viewer;
use crate::widgets::review_progress;

pub fn dialog(viewer: Viewer, on_close: UnsyncCallback<()>) -> AnyView {
    let label = viewer.timeline.read_value().label.clone();
    let body = move || viewer.with_review(|review| findings(viewer, review));
    view! {
        <Dialog title="Review" icon="ui.chart" class="review" on_close>
            <div class="review-graph well"><span class="dim" aria-hidden="true">{label}</span>{graph(viewer)}</div>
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
    let row = |moment: &&Moment| {
        let line = match moment.kind {
            Kind::Mistake => moment.played.clone(),
            Kind::Best | Kind::Luck => moment.text.clone(),
        };
        let (heading, sprite) = (
            format!("{} · {}", moment.topic, moment.place),
            sprite_of(moment.kind),
        );
        let moment = Moment::clone(moment);
        view! {
            <li>
                <button type="button" class="past-run" on:click=move |_| viewer.open(moment.clone())>
                    <Sprite id=sprite />
                    <span>{heading}<small>{line}</small></span>
                    <Sprite id="ui.play" scale=1.0 />
                </button>
            </li>
        }
    };
    view! { <ul class="past-runs">{moments.iter().map(row).collect_view()}</ul> }.into_any()
}
