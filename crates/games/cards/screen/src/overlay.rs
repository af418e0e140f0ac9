//! What a raised card shows on the map: its range, its area and its damage.

use cards::content::Aim;
use cards::{Hit, View};
use grid::Point;
use leptos::prelude::*;
use ui::{Sprite, dom};

use crate::state::ScreenState;

#[component]
pub fn Overlay(state: ScreenState) -> impl IntoView {
    let ScreenState {
        table,
        map,
        raised_slot,
        target,
        anchors,
        ..
    } = state;
    // The camera may still be gliding, so the overlay follows it frame by frame.
    let frame = RwSignal::new(String::new());
    let follow = move || {
        let Some(board) = anchors.board.get_untracked() else {
            return;
        };
        let (bounds, (x, y)) = (
            board.get_bounding_client_rect(),
            map.spot_of(Point::default()),
        );
        let (x, y, side) = (x - bounds.x(), y - bounds.y(), map.tile_size());
        let style = format!("translate:{x:.0}px {y:.0}px;--tile:{side:.2}px");
        if frame.with_untracked(|shown| *shown != style) {
            frame.set(style);
        }
    };
    dom::each_frame(move |_| {
        if raised_slot.get().is_some() {
            follow();
        }
    });

    let reach = move || {
        let (view, slot) = (table.view(), raised_slot.get()?);
        follow();
        let card = view.card_in(slot)?;
        let plays = view.plays(slot);
        let cell = |at: Point| {
            let is_target = plays.iter().any(|(target, _)| *target == Some(at));
            let stands_out = is_target && matches!(card.kind().aim, Aim::Enemy | Aim::Lock);
            cell(&view, at, if stands_out { "reach legal" } else { "reach" })
        };
        Some(
            view.field()
                .reach(card)
                .into_iter()
                .map(cell)
                .collect_view(),
        )
    };
    let effect = move || Some(effect(&table.view(), raised_slot.get()?, target.get()));
    view! { <div class="cards-overlay" style=frame aria-hidden="true">{reach}{effect}</div> }
}

fn effect(view: &View, slot: u8, target: Option<Point>) -> AnyView {
    let forecast = view.forecast(slot, target);
    let cursor = target.map(|at| {
        cell(
            view,
            at,
            if forecast.is_ok() {
                "cursor"
            } else {
                "cursor illegal"
            },
        )
    });
    let forecast = forecast.unwrap_or_default();
    let struck = forecast.tiles.iter().map(|at| cell(view, *at, "struck"));

    // A finger cannot hover, so each other enemy in range shows what it would take if it were the target.
    let is_struck = |at| forecast.hits.iter().any(|hit| hit.at == at);
    let others = view.enemies.iter().filter(|enemy| !is_struck(enemy.at));
    let others = others.filter_map(|enemy| {
        let hits = view.forecast(slot, Some(enemy.at)).ok()?.hits;
        hits.into_iter().find(|hit| hit.at == enemy.at)
    });
    let labels = forecast.hits.iter().map(|hit| label(*hit, "cards-damage"));
    let labels = labels.chain(others.map(|hit| label(hit, "cards-damage other")));
    (struck.collect_view(), cursor, labels.collect_view()).into_any()
}

fn position(at: Point) -> String {
    format!("--x:{};--y:{}", at.x, at.y)
}

fn cell(view: &View, at: Point, class: &str) -> impl IntoView + use<> {
    let is_taken = at == view.hero.at || view.field().enemy_at(at).is_some();
    let class = format!("{class}{}", if is_taken { " taken" } else { "" });
    view! { <i class=class style=position(at) data-at=format!("{},{}", at.x, at.y)></i> }
}

fn label(hit: Hit, class: &'static str) -> impl IntoView + use<> {
    view! {
        <b class=class style=position(hit.at)>
            {hit.kills.then(|| view! { <Sprite id="ui.skull" /> })}
            {hit.damage}
            {hit.is_combo.then_some("!")}
        </b>
    }
}
