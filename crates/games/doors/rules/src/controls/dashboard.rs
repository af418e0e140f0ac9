//! What the companion window shows.

use input::{Dashboard, Figure, Gauge, Remote};

use super::answers::answers;
use crate::content::{Attribute, Supply};
use crate::rules::{Command, Door, Prompt};
use crate::view::View;

pub fn dashboard(view: &View) -> Dashboard {
    let (hero, location) = (&view.hero, view.location);
    let place = match view.stage_rooms {
        Some((room, rooms)) => format!("Room {room} of {rooms}"),
        None if view.is_at_camp() => format!("Depth {}, camp", location.depth),
        None => format!("Depth {}, room {}", location.depth, location.step),
    };
    let doors = view.room.doors.iter().zip(1..);
    let doors: Vec<String> = doors
        .map(|(door, number)| format!("Door {number}: {door}."))
        .collect();
    Dashboard {
        sprite: hero.class.sprite(),
        place,
        advice: advice(view),
        surroundings: doors.join(" "),
        gauges: vec![Gauge::health(view.health(), hero.most_health())],
        figures: figures(view),
        buttons: match view.prompt() {
            None => door_buttons(view),
            Some(prompt) => answer_buttons(view, prompt),
        },
        steers: false,
    }
}

fn advice(view: &View) -> String {
    match (view.prompt(), view.nerve_odds()) {
        (_, Some(odds)) => format!("You have {} to win. Fight on, or flee?", odds.percent()),
        (Some(Prompt::Swap(item)), _) => format!("You have found: {}. Choose one.", item.name),
        (Some(Prompt::Camp), _) => "Spend your coins, and then move on.".to_owned(),
        (Some(_), _) => "Choose one.".to_owned(),
        (None, _) => view.room.template.text.clone(),
    }
}

fn figures(view: &View) -> Vec<Figure> {
    let hero = &view.hero;
    let mut figures = match view.has_stakes() {
        true => vec![
            Figure::new("Candles", "doors.candle", hero.candles),
            Figure::new("Pot", "doors.pot_full", hero.pot),
        ],
        false => vec![Figure::new("Level", "ui.star", hero.level)],
    };
    figures.extend([
        Figure::new("Food", "doors.haunch", hero.stock(Supply::Food)),
        Figure::new("Drink", "doors.drink", hero.stock(Supply::Drink)),
        Figure::new("Coins", "ui.coin", hero.coins),
    ]);
    let toll = hero.toll();
    figures.extend(toll.map(|toll| Figure::new("Toll", "ui.heart", toll)));
    let boss = view.boss_odds();
    figures.extend(boss.map(|odds| Figure::new("Boss", "ui.skull", odds.percent())));
    figures
}

fn door_buttons(view: &View) -> Vec<Remote> {
    let allows = |command| view.check(command).is_ok();
    let doors = view.room.doors.iter().enumerate().map(|(index, door)| {
        let remote = Remote::choice(index, door.name(), &door.sprite());
        remote
            .note(&terms(view, door))
            .enabled(allows(Command::Open(index as u8)))
    });
    let mut buttons: Vec<Remote> = doors.collect();
    if !view.has_stakes() {
        buttons.extend([
            Remote::new("Rest", "doors.stat_rest", "W").enabled(allows(Command::Rest)),
            Remote::new("Wear best", "doors.upgrade", "E")
                .primary()
                .enabled(allows(Command::WearBest)),
        ]);
    }
    buttons
}

fn terms(view: &View, door: &Door) -> String {
    let odds = view.odds(door);
    match (door, view.pays(door)) {
        _ if odds.warning().is_some() => format!("{} to die", odds.death_percent()),
        (Door::Foe(_), 0) => format!("{} to win", odds.percent()),
        (Door::Foe(_), pays) => format!("{} to win {pays}", odds.percent()),
        (Door::Wares { price, .. }, _) => format!("{price} coins"),
        (Door::Camp, _) => format!("Banks {}", view.camp_terms().banks),
        _ => String::new(),
    }
}

fn answer_buttons(view: &View, prompt: Prompt) -> Vec<Remote> {
    let allows = |command| view.check(command).is_ok();
    let mut buttons = Vec::new();
    for (index, answer) in answers(view).iter().enumerate() {
        let remote = Remote::choice(index, &answer.name, &answer.sprite);
        buttons.push(remote.note(&answer.verb).enabled(allows(answer.command)));
    }
    if prompt == Prompt::Camp {
        for attribute in Attribute::ALL {
            let key = attribute.key().to_uppercase();
            let remote = Remote::new(attribute.name(), &attribute.sprite(), &key);
            buttons.push(remote.enabled(allows(Command::Raise(attribute))));
        }
        buttons.push(Remote::new("Move on", "doors.door", "W").primary());
    }
    buttons
}
