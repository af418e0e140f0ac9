//! What the companion window shows.

use input::{Dashboard, Figure, Gauge, Remote};

use crate::view::View;

pub fn dashboard(view: &View) -> Dashboard {
    let mut gauges = vec![Gauge::health(view.hero.health, view.hero.max_health)];
    let boss = view.enemies.iter().find(|enemy| enemy.breed.is_boss());
    gauges.extend(boss.map(|boss| {
        Gauge::of(
            "The Dealer",
            "ui.skull",
            "violet",
            boss.health,
            boss.max_health,
        )
    }));
    let is_camping = view.camp.is_some();
    let (sprite, advice, buttons) = match is_camping {
        true => (
            "cards.bonfire",
            "Tend your deck in the game's window.".to_owned(),
            Vec::new(),
        ),
        false => ("ui.hero", view.outlook(), buttons(view)),
    };
    Dashboard {
        sprite: sprite.to_owned(),
        place: format!("Turn {}", view.turn + 1),
        advice,
        surroundings: view.surroundings(),
        gauges,
        figures: vec![
            Figure::new("Deck", "cards.emblem", view.draw.len()),
            Figure::new("Shield", "ui.shield", view.hero.shield),
            Figure::new("Keys", "ui.key", view.keys),
        ],
        buttons,
        steers: !is_camping,
    }
}

/// As in the game, one tap raises a card and the next plays it.
fn buttons(view: &View) -> Vec<Remote> {
    let hand = view.hand.iter().enumerate().map(|(slot, card)| match card {
        Some(card) => Remote::choice(slot, &card.name(), &card.kind().sprite()).repeating(),
        None => Remote::choice(slot, "No card", "ui.close").enabled(false),
    });
    let deeds = [
        Remote::new("Play", "ui.sword", "Enter").primary(),
        Remote::new("Discard", "ui.close", "X"),
        Remote::new("Wait", "ui.hourglass", ".").repeating(),
        Remote::new("Explore", "ui.compass", "E").repeating(),
    ];
    hand.chain(deeds).collect()
}
