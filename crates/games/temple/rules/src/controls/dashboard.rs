//! What the companion window shows.

use engine::Millis;
use engine::text::counted;
use input::{Dashboard, Figure, Gauge, Remote};

use super::caption::{self, Caption};
use super::{labels, tide};
use crate::rules::gate::{HARD, Sign};
use crate::rules::lava::Lava;
use crate::rules::shop::Ware;
use crate::view::{ChamberView, Room, ShopView, View};

pub fn dashboard(view: &View, now: Millis) -> Dashboard {
    let place = match (&view.room, view.shelf_number) {
        (Room::Shop(_), _) => "Shop".to_owned(),
        (Room::Gates(_), _) => format!("The gates to chamber {}", view.number + 1),
        (_, Some(number)) => format!("Board {number}"),
        _ => format!("Chamber {} of {}", view.number, view.goal),
    };
    let advice = match caption::standing(view) {
        Some(Caption::Note { line, .. }) => line,
        _ => "Clear the sarcophagus's way to the gate.".to_owned(),
    };
    let sprite = match view.room {
        _ if view.caught => "temple.sarcophagus_burnt",
        Room::Shop(_) => "temple.keeper",
        _ => "temple.sarcophagus",
    };
    Dashboard {
        sprite: sprite.to_owned(),
        place,
        advice,
        surroundings: surroundings(view).join(" "),
        gauges: lava(view, now).into_iter().collect(),
        figures: figures(view),
        buttons: match &view.room {
            Room::Chamber(_) => chamber_buttons(view),
            Room::Gates(signs) => (0..).zip(signs).map(gate_button).collect(),
            Room::Shop(shop) => shop_buttons(view, shop),
            Room::Outside => Vec::new(),
        },
        ..Dashboard::default()
    }
}

fn figures(view: &View) -> Vec<Figure> {
    let mut figures = vec![Figure::new("Score", "ui.trophy", view.score)];
    figures.push(match view.mode.has_mana() {
        true => Figure::new("Mana", "temple.mana", view.mana),
        false => Figure::new("Stars", "ui.star", view.stars),
    });
    let stage = view.stage.as_ref();
    figures.extend(stage.map(|stage| Figure::new("Toll", "ui.heart", stage.toll)));
    if let Some(ChamberView { moves, target, .. }) = view.chamber() {
        let moves = format!("{moves}/{target}");
        figures.push(Figure::new("Moves/par", "temple.hand", moves));
    }
    figures
}

fn surroundings(view: &View) -> Vec<String> {
    let mut sentences = Vec::new();
    if let Some(chamber) = view.chamber() {
        sentences.extend(chamber.stones.iter().map(labels::label));
        sentences.extend(chamber.plates.iter().map(labels::plate_label));
        sentences.extend(chamber.gem.as_ref().map(labels::gem_label));
    }
    for (gate, sign) in (0..).zip(view.gates().unwrap_or_default()) {
        sentences.push(sign.told(gate));
    }
    let held: Vec<&str> = caption::held(view).into_iter().map(Ware::name).collect();
    if !held.is_empty() {
        sentences.push(format!("You hold: {}.", held.join(", ")));
    }
    sentences
}

fn lava(view: &View, now: Millis) -> Option<Gauge> {
    let seconds = tide::seconds_left(view, now)?;
    let reading = match view.lava {
        Lava::Counting { moves_left } => format!("in {}", counted(moves_left, "move")),
        _ => format!("in {} s", seconds.ceil()),
    };
    let filled = (tide::nearness(seconds) * 1000.0) as i32;
    Some(Gauge {
        reading,
        floods: true,
        ..Gauge::of("Lava", "temple.lava", "orange", filled, 1000)
    })
}

fn chamber_buttons(view: &View) -> Vec<Remote> {
    let price = match view.oracle_cost {
        0 => "Free".to_owned(),
        cost => format!("{cost} mana"),
    };
    let mut buttons = vec![
        Remote::new("Oracle", "temple.oracle", "H")
            .note(&price)
            .primary()
            .enabled(view.can_ask_oracle),
        Remote::new("Undo", "ui.undo", "U")
            .repeating()
            .enabled(view.can_undo),
        Remote::new("Restart", "ui.again", "R").enabled(view.can_undo),
    ];
    for (place, tool) in view.tools.iter().enumerate() {
        let Some(tool) = tool else { continue };
        let button = Remote::choice(place, &tool.name, &tool.sprite());
        buttons.push(button.note("Take it up").enabled(view.can_use_tool()));
    }
    buttons
}

fn gate_button((gate, sign): (u8, &Sign)) -> Remote {
    let (name, sprite) = match gate {
        HARD => ("Hard gate", "temple.gate_hard"),
        _ => ("Quick gate", "temple.gate_quick"),
    };
    let (par, seconds, mana) = (sign.par, sign.reward.time / 1000, sign.reward.mana);
    Remote::choice(gate.into(), name, sprite).note(&format!("Par {par}: {seconds} s, {mana} mana"))
}

fn shop_buttons(view: &View, shop: &ShopView) -> Vec<Remote> {
    let mut buttons = Vec::new();
    for (index, vase) in shop.vases.iter().enumerate() {
        let odds = format!("{}% double, {}% lose", vase.doubles, vase.loses);
        let button = Remote::choice(index, &vase.name, &vase.sprite());
        buttons.push(button.note(&odds).enabled(view.can_bet()));
    }
    // What a ware replaces is chosen on the main screen.
    for offer in &shop.wares {
        let index = shop.vases.len() + usize::from(offer.place);
        let button = Remote::choice(index, offer.ware.name(), &offer.ware.sprite());
        let can_buy = offer.has_room && offer.price <= view.mana;
        buttons.push(
            button
                .note(&format!("{} mana", offer.price))
                .enabled(can_buy),
        );
    }
    buttons.push(Remote::new("Climb on", "ui.up", "Enter").primary());
    buttons.extend(
        shop.can_walk_free
            .then(|| Remote::new("Walk free", "ui.flag", "F")),
    );
    buttons
}
