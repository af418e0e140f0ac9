//! The run's graph, with marks for its depths, bosses and moments.

use engine::review::{Kind, Moment};
use leptos::prelude::*;
use shell::timeline::{HEIGHT, WIDTH};
use ui::Sprite;

use super::state::Viewer;

pub const BOSS: &str = "ui.sword";

pub fn graph(viewer: Viewer) -> AnyView {
    let timeline = viewer.timeline.get_value();
    let drawing = format!(
        r#"<svg viewBox="0 0 {WIDTH} {HEIGHT}" preserveAspectRatio="none"><path class="graph-area" d="{}"/><path class="graph-depths" d="{}"/></svg>"#,
        timeline.area, timeline.depths
    );
    let bosses = timeline
        .bosses
        .iter()
        .map(|percent| mark("boss", BOSS, *percent));
    let of_moment = move |moment: &Moment| {
        let position = viewer
            .transport
            .read_value()
            .log()
            .position_after(moment.action);
        let percent = viewer.timeline.read_value().percent(position.unwrap_or(0));
        mark("verdict", sprite_of(moment), percent)
    };
    let moments = move || {
        viewer.with_review(|review| review.decisive().into_iter().map(of_moment).collect_view())
    };
    let label = format!(
        "{} through the run, which was {} at most",
        timeline.label, timeline.highest
    );
    view! {
        <div class="graph" role="img" aria-label=label>
            <div inner_html=drawing></div>
            {bosses.collect_view()}
            {moments}
        </div>
    }
    .into_any()
}

pub fn sprite_of(moment: &Moment) -> &'static str {
    match moment.kind {
        Kind::Mistake if moment.is_grave() => "ui.skull",
        Kind::Mistake => "ui.warning",
        Kind::Best => "ui.star",
        Kind::Luck => "ui.dice",
    }
}

fn mark(class: &str, sprite: &'static str, percent: f64) -> AnyView {
    view! { <span class=format!("graph-mark {class}") style=format!("left:{percent:.2}%")><Sprite id=sprite /></span> }.into_any()
}
