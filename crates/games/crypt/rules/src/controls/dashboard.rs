//! What the companion window shows.

use input::{Dashboard, Figure, Gauge, Remote};

use crate::view::{OfferView, View};

pub fn dashboard(view: &View) -> Dashboard {
    let hero = &view.hero;
    let mut gauges = vec![Gauge::health(hero.health, hero.max_health)];
    let warden = view.enemies.iter().find(|enemy| enemy.phase.is_some());
    gauges.extend(warden.map(|warden| {
        Gauge::of(
            "Warden",
            "ui.skull",
            "violet",
            warden.health,
            warden.max_health,
        )
    }));
    let (advice, buttons) = match &view.offer {
        Some(offer) => (offer.text.to_owned(), wares(offer)),
        None => (format!("{}.", view.objective().1), deeds(view)),
    };
    Dashboard {
        sprite: "ui.hero".to_owned(),
        place: format!("Floor {} of {}", view.floor, view.last_floor),
        advice,
        surroundings: surroundings(view),
        gauges,
        figures: vec![
            Figure::new("Gold", "ui.coin", hero.gold),
            Figure::new("Damage", &hero.weapon.kind.sprite, hero.damage),
            Figure::new("Keys", "ui.key", hero.keys.len()),
        ],
        buttons,
        steers: view.offer.is_none(),
    }
}

fn surroundings(view: &View) -> String {
    let open = grid::Dir::ALL
        .into_iter()
        .filter(|dir| !view.tile(view.hero.at.step(*dir)).is_solid());
    let open: Vec<String> = open.map(|dir| dir.to_string()).collect();
    format!(
        "{} Open: {}.",
        view.surroundings().join(" "),
        open.join(", ")
    )
}

fn deeds(view: &View) -> Vec<Remote> {
    let potions = view.hero.potions;
    vec![
        Remote::new("Explore", "ui.compass", "E")
            .primary()
            .repeating(),
        Remote::new("Drink", "crypt.potion", "P")
            .note(&format!("{potions} left"))
            .enabled(potions > 0),
        Remote::new("Wait", "ui.hourglass", "Space").repeating(),
    ]
}

fn wares(offer: &OfferView) -> Vec<Remote> {
    let wares = offer.wares().enumerate().map(|(index, (_, card))| {
        let price = match card.price {
            0 => card.verb().to_owned(),
            price => format!("{price} gold"),
        };
        Remote::choice(index, &card.name, card.sprite)
            .note(&price)
            .enabled(card.affordable)
    });
    wares
        .chain(
            offer
                .way_out()
                .map(|_| Remote::new("Leave", "ui.back", "Esc")),
        )
        .collect()
}
