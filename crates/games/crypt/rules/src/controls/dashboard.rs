//! What the companion window shows.

use input::{Dashboard, Figure, Gauge, Remote};

use crate::view::{OfferView, View};

pub fn dashboard(view: &View) -> Dashboard {
    let hero = &view.hero;
    let mut gauges = vec![Gauge::health(hero.health, hero.max_health)];
    let boss = view.enemies.iter().find(|enemy| enemy.phase.is_some());
    gauges.extend(boss.map(|boss| {
        Gauge::of(
            &boss.kind.name,
            "ui.skull",
            "violet",
            boss.health,
            boss.max_health,
        )
    }));
    let (advice, buttons) = match &view.offer {
        Some(offer) => (offer.text.to_owned(), wares(offer)),
        None => (format!("{}.", view.objective().1), deeds(view)),
    };
    Dashboard {
        sprite: hero.sprite().to_owned(),
        place: view.whereabouts(),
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
        .filter(|dir| !view.is_solid(view.hero.at.step(*dir)));
    let open: Vec<String> = open.map(|dir| dir.to_string()).collect();
    format!(
        "{} Open: {}.",
        view.surroundings().join(" "),
        open.join(", ")
    )
}

fn deeds(view: &View) -> Vec<Remote> {
    let potions = view.hero.potions;
    let mut deeds = vec![
        Remote::new("Explore", "ui.compass", "E")
            .primary()
            .repeating(),
        Remote::new("Drink", "crypt.potion", "P")
            .note(&format!("{potions} left"))
            .enabled(potions > 0),
        Remote::new("Wait", "ui.hourglass", "Space").repeating(),
    ];
    if view.arena.is_some() {
        let skills = view.hero.skills.iter().enumerate().map(|(slot, held)| {
            Remote::choice(slot, &held.skill.name, &held.skill.sprite)
                .note(&format!("{} left", held.charges))
                .enabled(held.charges > 0)
        });
        deeds.extend(skills);
        deeds.push(Remote::new("Use skill", "ui.check", "Enter"));
    }
    deeds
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
