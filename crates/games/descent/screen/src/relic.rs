//! A relic in words, wherever one is offered or held.

use descent::{Kind, RelicClass, RelicView};
use leptos::prelude::*;

use crate::parts;

/// Its class and creed, where it has any worth saying.
pub fn standing(relic: &RelicView) -> AnyView {
    let class = match relic.class {
        RelicClass::Relic => None,
        RelicClass::Cursed => Some("Cursed"),
        RelicClass::Find => Some("Find"),
        RelicClass::Creed => Some("Creed"),
        RelicClass::Leak => Some("Mark of the last stage"),
    };
    let is_cursed = relic.class == RelicClass::Cursed;
    let words = [
        relic.by_hand.then_some("By hand"),
        class,
        relic.creed.as_deref(),
    ];
    let words: Vec<&str> = words.into_iter().flatten().collect();
    view! { <small class="descent-standing" class:bad=is_cursed>{words.join(" · ")}</small> }
        .into_any()
}

/// What it does: its one sentence, or else a line for each game.
pub fn effects(relic: &RelicView) -> AnyView {
    let rule =
        (!relic.rule.is_empty()).then(|| view! { <span class="descent-rule">{relic.rule}</span> });
    let always =
        (!relic.always.is_empty()).then(|| parts::remark("descent.emblem", "Always", relic.always));
    let when = (!relic.when.is_empty()).then(|| view! { <em>{relic.when}</em> });
    let by_game = relic.effects.iter();
    let by_game = by_game.map(|(game, text)| parts::in_game(*game, text));
    let count = relic.count.map(|(count, needed)| {
        view! { <em>{format!("So far: {count} of {needed}.")}</em> }
    });
    let gloss = (!relic.gloss.is_empty())
        .then(|| view! { <span class="descent-aside">{relic.gloss.clone()}</span> });
    let creed = (!relic.creed_rule.is_empty()).then(|| {
        view! { <span class="descent-aside">{format!("Three of its creed: {}", relic.creed_rule)}</span> }
    });
    view! {
        <span class="descent-effects">
            {rule}{always}{when}{by_game.collect_view()}{count}{games(relic)}{gloss}{creed}
        </span>
    }
    .into_any()
}

/// The games in which it does nothing, as most relics act in all.
fn games(relic: &RelicView) -> Option<AnyView> {
    let idle = Kind::ALL
        .into_iter()
        .filter(|game| !relic.games.contains(game));
    let idle: Vec<&str> = idle.map(|game| game.about().name).collect();
    let is_told = !relic.games.is_empty() && !idle.is_empty() && relic.effects.is_empty();
    is_told.then(|| view! { <em>{format!("Not in: {}.", idle.join(", "))}</em> }.into_any())
}
