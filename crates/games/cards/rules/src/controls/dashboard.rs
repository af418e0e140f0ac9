//! What the companion window shows.

use input::{Dashboard, Figure, Gauge, Remote};

use super::choices::{Pick, Question, question};
use crate::view::View;

pub fn dashboard(view: &View) -> Dashboard {
    let mut gauges = vec![Gauge::health(view.hero.health, view.hero.max_health)];
    for boss in view.enemies.iter().filter(|enemy| enemy.breed.is_boss()) {
        let (name, most) = (format!("The {}", boss.breed.name), boss.max_health);
        gauges.push(Gauge::of(&name, "ui.skull", "violet", boss.health, most));
    }
    let (sprite, advice, buttons) = match question(view) {
        Some(question) => (question.sprite, view.outlook(), answers(&question)),
        None if view.camp.is_some() => {
            let advice = "Tend your deck in the game's window.".to_owned();
            ("cards.bonfire", advice, Vec::new())
        }
        None => ("ui.hero", view.outlook(), buttons(view)),
    };
    let place = (view.place()).unwrap_or_else(|| format!("Turn {}", view.turn + 1));
    let mut figures = vec![
        Figure::new("Deck", "cards.emblem", view.draw.len()),
        Figure::new("Shield", "ui.shield", view.hero.shield),
        Figure::new("Keys", "ui.key", view.keys),
    ];
    if let Some(chain) = view.chain {
        let reading = format!("{} {}", chain.suit.name(), chain.length);
        figures.push(Figure::new("Chain", &chain.suit.sprite(), reading));
    }
    Dashboard {
        sprite: sprite.to_owned(),
        place,
        advice,
        surroundings: view.surroundings(),
        gauges,
        figures,
        buttons,
        steers: view.camp.is_none() && view.prompt.is_none(),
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

/// What needs a card chosen for it is left to the game's window.
fn answers(question: &Question) -> Vec<Remote> {
    let choices = question.choices.iter().enumerate().map(|(index, choice)| {
        let button = Remote::choice(index, &choice.name, &choice.sprite).note(&choice.text);
        button.enabled(matches!(choice.pick, Some(Pick::Act(_))))
    });
    let refusal = (question.refusal).map(|(label, _)| Remote::new(label, "ui.close", "X"));
    choices.chain(refusal).collect()
}
