//! Small pieces that several scenes draw.

use descent::{Kind, NodeKind, NodeView};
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
        Kind::Finale => "Step and slide",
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

/// A game's emblem and name, and some words that hold there.
pub fn in_game(game: Kind, text: &'static str) -> AnyView {
    let about = game.about();
    remark(about.emblem, about.name, text)
}

/// A line of a `descent-effects` list.
pub fn remark(sprite: &'static str, lead: &'static str, text: &'static str) -> AnyView {
    view! { <span>{portrait(sprite)}<span><span class="dim">{lead}":"</span>" "{text}</span></span> }
        .into_any()
}
