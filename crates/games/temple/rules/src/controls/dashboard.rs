//! What the companion window shows.

use engine::Millis;
use input::{Dashboard, Figure, Gauge, Remote};

use super::caption::{self, Caption};
use super::{labels, tide};
use crate::rules::lava::Lava;
use crate::view::{Room, View};

pub fn dashboard(view: &View, now: Millis) -> Dashboard {
    let place = match (&view.room, view.shelf_number) {
        (Room::Shop(_), _) => "Vase shop".to_owned(),
        (_, Some(number)) => format!("Board {number}"),
        _ => format!("Chamber {} of {}", view.number, view.goal),
    };
    let advice = match caption::standing(view) {
        Some(Caption::Note { line, .. }) => line,
        _ => "Clear the sarcophagus's way to the gate.".to_owned(),
    };
    let mut figures = vec![Figure::new("Score", "ui.trophy", view.score)];
    figures.push(match view.mode.has_mana() {
        true => Figure::new("Mana", "temple.mana", view.mana),
        false => Figure::new("Stars", "ui.star", view.stars),
    });
    let moves = view
        .chamber()
        .map(|chamber| format!("{}/{}", chamber.moves, chamber.par));
    figures.extend(moves.map(|moves| Figure::new("Moves/par", "temple.hand", moves)));
    let sprite = match view.room {
        _ if view.caught => "temple.sarcophagus_burnt",
        Room::Shop(_) => "temple.keeper",
        _ => "temple.sarcophagus",
    };
    let stones = view
        .chamber()
        .into_iter()
        .flat_map(|chamber| &chamber.stones);
    Dashboard {
        sprite: sprite.to_owned(),
        place,
        advice,
        surroundings: stones.map(labels::label).collect::<Vec<_>>().join(" "),
        gauges: lava(view, now).into_iter().collect(),
        figures,
        buttons: buttons(view),
        ..Dashboard::default()
    }
}

fn lava(view: &View, now: Millis) -> Option<Gauge> {
    let seconds = tide::seconds_left(view, now)?;
    let reading = match view.lava {
        Lava::Counting { moves_left } => format!("in {moves_left} moves"),
        _ => format!("in {} s", seconds.ceil()),
    };
    let filled = (tide::nearness(seconds) * 1000.0) as i32;
    Some(Gauge {
        reading,
        floods: true,
        ..Gauge::of("Lava", "temple.lava", "orange", filled, 1000)
    })
}

fn buttons(view: &View) -> Vec<Remote> {
    match &view.room {
        Room::Chamber(_) => {
            let price = match view.oracle_cost {
                0 => "Free".to_owned(),
                cost => format!("{cost} mana"),
            };
            vec![
                Remote::new("Oracle", "temple.oracle", "H")
                    .note(&price)
                    .primary()
                    .enabled(view.can_ask_oracle()),
                Remote::new("Undo", "ui.undo", "U")
                    .repeating()
                    .enabled(view.can_undo()),
                Remote::new("Restart", "ui.again", "R").enabled(view.can_undo()),
            ]
        }
        Room::Shop(shop) => {
            let vases = shop.vases.iter().enumerate().map(|(index, vase)| {
                let odds = format!("{}% double, {}% lose", vase.doubles, vase.loses);
                Remote::choice(index, &vase.name, &vase.sprite())
                    .note(&odds)
                    .enabled(view.can_bet())
            });
            vases
                .chain([Remote::new("Climb on", "ui.up", "Enter").primary()])
                .collect()
        }
        Room::Outside => Vec::new(),
    }
}
