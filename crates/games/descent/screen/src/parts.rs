//! Small pieces that several scenes draw.

use descent::{Kind, NodeKind, NodeView, RelicClass, RelicView};
use leptos::prelude::*;
use ui::{Sprite, sprites};

const DANGERS: [&str; 6] = ["Safe", "Mild", "Risky", "Grim", "Guardian", "Finale"];

/// A sprite that fills a box of one size, however large its grid.
pub fn portrait(id: &'static str) -> AnyView {
    let side = sprites::with(|sheet, _| sheet.get(id).map(|art| art.width().max(art.height())));
    let style = side.map(|side| format!("--side:{side}"));
    view! { <span class="descent-portrait" style=style><Sprite id idle=true /></span> }.into_any()
}

/// A picture, a name in gold, and some words.
pub fn entry(sprite: &'static str, name: &str, text: &str) -> AnyView {
    let (name, text) = (format!("{name}."), text.to_owned());
    view! { <p class="descent-entry">{portrait(sprite)}<span><strong>{name}</strong>" "{text}</span></p> }
        .into_any()
}

/// What was lost and won.
pub fn lines(lines: &[(&'static str, String)]) -> AnyView {
    let line = |(order, (sprite, text)): (usize, &(&'static str, String))| {
        let is_loss = text.starts_with(['-', '−']);
        view! { <li class:bad=is_loss style=format!("--order:{order}")>{portrait(sprite)}{text.clone()}</li> }
    };
    view! { <ul class="descent-lines">{lines.iter().enumerate().map(line).collect_view()}</ul> }
        .into_any()
}

/// The game that a node is played in, or else what sort of halt it is.
pub fn sort_of(kind: NodeKind) -> &'static str {
    match kind {
        NodeKind::Stage(game) | NodeKind::Guardian(game) | NodeKind::Warden(game) => {
            game.about().name
        }
        NodeKind::Camp => "Rest",
        NodeKind::Merchant => "Shop",
        NodeKind::Vases => "Bet",
        NodeKind::Event => "Event",
    }
}

/// For those who have not met the game.
pub fn genre(game: Kind) -> &'static str {
    match game {
        Kind::Crypt => "Explore and fight",
        Kind::Cards => "Fight with cards",
        Kind::Doors => "Play the odds",
        Kind::Sweeper => "Logic puzzle",
        Kind::Temple => "Sliding puzzle",
    }
}

pub fn is_boss(kind: NodeKind) -> bool {
    matches!(kind, NodeKind::Guardian(_) | NodeKind::Warden(_))
}

fn danger_word(danger: u8) -> &'static str {
    DANGERS[usize::from(danger).min(DANGERS.len() - 1)]
}

/// Skulls, and a word for them.
pub fn danger(danger: u8) -> AnyView {
    let skulls = (0..danger).map(|_| view! { <Sprite id="ui.skull" /> });
    view! {
        <span class="descent-danger" data-danger=danger>
            <span>{skulls.collect_view()}</span>
            {danger_word(danger)}
        </span>
    }
    .into_any()
}

/// All that is known of a node but its name, in a line.
pub fn summary(node: &NodeView) -> String {
    let Some(game) = node.kind.game() else {
        return node.badge.text.to_owned();
    };
    let mut words = format!("{game}, {}.", danger_word(node.danger).to_lowercase());
    if let Some(twist) = node.twist {
        words += &format!(" {}: {}", twist.badge.name, twist.effect);
    }
    if let Some(reward) = node.reward {
        words += &format!(" Reward: {}.", reward.name);
    }
    words
}

/// A relic's class and creed, where it has any worth saying.
pub fn standing(relic: &RelicView) -> AnyView {
    let class = match relic.class {
        RelicClass::Relic => None,
        RelicClass::Cursed => Some("Cursed"),
        RelicClass::Find => Some("Find"),
        RelicClass::Creed => Some("Creed"),
    };
    let is_cursed = relic.class == RelicClass::Cursed;
    let words: Vec<&str> = class.into_iter().chain(relic.creed.as_deref()).collect();
    view! { <small class="descent-standing" class:bad=is_cursed>{words.join(" · ")}</small> }
        .into_any()
}

/// What a relic does, game by game.
pub fn effects(relic: &RelicView) -> AnyView {
    let line = |sprite: &'static str, name: &'static str, text: &'static str| {
        view! { <span><Sprite id=sprite /><span><span class="dim">{name}":"</span>" "{text}</span></span> }
    };
    let always = (!relic.always.is_empty()).then(|| line("descent.emblem", "Always", relic.always));
    let by_game = relic.effects.iter().map(|(game, text)| {
        let about = game.about();
        line(about.emblem, about.name, text)
    });
    let when = (!relic.when.is_empty()).then(|| view! { <em>{relic.when}</em> });
    view! { <span class="descent-effects">{always}{when}{by_game.collect_view()}</span> }.into_any()
}
