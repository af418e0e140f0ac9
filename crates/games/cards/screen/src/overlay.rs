//! What a raised card shows on the map: its range, its area and its damage. And an aimed relic's targets.

use cards::content::Aim;
use cards::{Action, Enemy, Hit, View};
use engine::Target;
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
        if raised_slot.get().is_some() || state.relic_aim().is_some() {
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
        Some(view.reach(slot).into_iter().map(cell).collect_view())
    };
    let effect = move || Some(effect(&table.view(), raised_slot.get()?, target.get()));
    let relic_targets = move || {
        let (aim, view) = (state.relic_aim()?, table.view());
        follow();
        let mark = |target: &Target| {
            let at = view.place_of_target(aim.verb, target.id)?;
            let is_focused = target.id == aim.focused;
            Some(cell(
                &view,
                at,
                if is_focused { "aimed cursor" } else { "aimed" },
            ))
        };
        Some(aim.targets.iter().map(mark).collect_view())
    };
    view! { <div class="cards-overlay" style=frame aria-hidden="true">{reach}{effect}{relic_targets}</div> }
}

fn effect(view: &View, slot: u8, target: Option<Point>) -> AnyView {
    let play = |target| view.preview(Action::Play { slot, target }).ok();
    let preview = play(target);
    let cursor = match preview {
        Some(_) => "cursor",
        None => "cursor illegal",
    };
    let cursor = target.map(|at| cell(view, at, cursor));
    let preview = preview.unwrap_or_default();
    let struck = preview.tiles.iter().map(|at| cell(view, *at, "struck"));

    let mut labels = Vec::new();
    for enemy in &view.enemies {
        let among = |hits: &[Hit]| hits.iter().copied().find(|hit| hit.enemy == enemy.id);
        // A finger cannot hover, so each other enemy in range shows what it would take if it were the target.
        let instead = || among(&play(Some(enemy.at))?.hits);
        let (class, now, later) = match among(&preview.hits) {
            Some(hit) => ("cards-damage", Some(hit), among(&preview.later)),
            None => match instead() {
                Some(hit) => ("cards-damage other", Some(hit), None),
                None => ("cards-damage later", None, among(&preview.later)),
            },
        };
        labels.extend(now.or(later).map(|_| label(enemy, class, now, later)));
    }
    let lost = preview.loss.health + preview.loss.toll;
    let loss = (lost > 0).then(|| {
        view! {
            <b class="cards-damage loss" style=position(view.hero.at)>
                {preview.loss.is_fatal.then(|| view! { <Sprite id="ui.skull" /> })}
                {-lost}
            </b>
        }
    });
    (struck.collect_view(), cursor, labels, loss).into_any()
}

fn position(at: Point) -> String {
    format!("--x:{};--y:{}", at.x, at.y)
}

fn cell(view: &View, at: Point, class: &str) -> impl IntoView + use<> {
    let is_taken = at == view.hero.at || view.enemy_at(at).is_some();
    let class = format!("{class}{}", if is_taken { " taken" } else { "" });
    view! { <i class=class style=position(at) data-at=format!("{},{}", at.x, at.y)></i> }
}

/// What it takes at once, and after a plus, in the rest of the turn. If it lives, its health follows.
fn label(enemy: &Enemy, class: &'static str, now: Option<Hit>, later: Option<Hit>) -> AnyView {
    let kills = now.into_iter().chain(later).any(|hit| hit.kills);
    view! {
        <b class=class style=position(enemy.at)>
            {kills.then(|| view! { <Sprite id="ui.skull" /> })}
            {now.map(|hit| hit.damage)}
            {now.is_some_and(|hit| hit.is_combo).then_some("!")}
            {later.map(|hit| format!("+{}", hit.damage))}
            {(!kills).then(|| view! { <small>"/"{enemy.health}</small> })}
        </b>
    }
    .into_any()
}
