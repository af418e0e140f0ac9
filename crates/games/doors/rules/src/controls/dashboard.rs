//! What the companion window shows.

use input::{Dashboard, Figure, Gauge, Remote};

use crate::content::Supply;
use crate::rules::{Command, Door};
use crate::view::View;

pub fn dashboard(view: &View) -> Dashboard {
    let hero = &view.hero;
    let place = match view.stage_rooms {
        Some((room, rooms)) => format!("Room {room} of {rooms}"),
        None => format!("Depth {}, room {}", view.location.depth, view.location.step),
    };
    let doors = view.room.doors.iter().zip(1..);
    let doors: Vec<String> = doors
        .map(|(door, number)| format!("Door {number}: {door}."))
        .collect();
    let offered = view.offer.iter().enumerate();
    let offered = offered.map(|(index, item)| Remote::choice(index, &item.name, &item.sprite()));
    let (advice, buttons) = match view.offer.is_empty() {
        true => (view.room.template.text.clone(), buttons(view)),
        false => ("Choose one.".to_owned(), offered.collect()),
    };
    Dashboard {
        sprite: hero.class.sprite(),
        place,
        advice,
        surroundings: doors.join(" "),
        gauges: vec![Gauge::health(hero.health, hero.most_health())],
        figures: vec![
            Figure::new("Level", "ui.star", hero.level),
            Figure::new("Food", "doors.haunch", hero.stock(Supply::Food)),
            Figure::new("Drink", "doors.drink", hero.stock(Supply::Drink)),
            Figure::new("Coins", "ui.coin", hero.coins),
        ],
        buttons,
        steers: false,
    }
}

fn buttons(view: &View) -> Vec<Remote> {
    let allows = |command| view.check(command).is_ok();
    let doors = view.room.doors.iter().enumerate().map(|(index, door)| {
        let terms = match door {
            Door::Foe(_) => format!("{} to win", view.hero.odds(door).percent()),
            Door::Wares(item) => format!("{} coins", item.price),
            _ => String::new(),
        };
        let remote = Remote::choice(index, door.name(), &door.sprite());
        remote
            .note(&terms)
            .enabled(allows(Command::Open(index as u8)))
    });
    let chores = [
        Remote::new("Rest", "doors.stat_rest", "W").enabled(allows(Command::Rest)),
        Remote::new("Wear best", "doors.upgrade", "E")
            .primary()
            .enabled(allows(Command::WearBest)),
    ];
    doors.chain(chores).collect()
}
