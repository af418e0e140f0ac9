//! The motion and sound that answer each event.

use doors::{Blow, Doors, Event, Kind, Rarity, Side, Supply, Verdict};
use leptos::prelude::*;
use ui::Table;
use ui::dom::centre_of;
use ui::feel::{self, Motion};
use web_sys::Element;

pub fn element(class: &str) -> Option<Element> {
    // A rival's screen shares the page with the player's own.
    let within = if ui::muted::is_muted() {
        ".race-board"
    } else {
        ""
    };
    document()
        .query_selector(&format!("{within} .doors-{class}"))
        .ok()
        .flatten()
}

fn play(class: &str, motion: Motion) {
    if let Some(element) = element(class) {
        feel::play(&element, motion);
    }
}

fn float(class: &str, text: &str, colour: &str) {
    if let Some(element) = element(class) {
        let (x, y) = centre_of(&element);
        // Numbers near the top edge start lower, so that they rise into view.
        feel::float((x, (y - 16.0).max(110.0)), text, colour);
    }
}

fn burst(class: &str, colours: &[&str], count: usize, reach: f64) {
    if let Some(element) = element(class) {
        feel::burst(centre_of(&element), colours, count, reach);
    }
}

fn fly(sprite: &str, from: &str, to: &str) {
    if let (Some(from), Some(to)) = (element(from), element(to)) {
        feel::fly(sprite, centre_of(&from), &to);
    }
}

pub fn blow(blow: &Blow) {
    let (attacker, target, towards) = match blow.by {
        Side::Hero => ("duellist.hero .doors-body", "duellist.foe .doors-body", 1.0),
        Side::Foe => (
            "duellist.foe .doors-body",
            "duellist.hero .doors-body",
            -1.0,
        ),
    };
    play(attacker, Motion::Recoil(36.0 * towards, 0.0));
    if blow.warded {
        sound_web::effect("doors.block");
        return float(target, "Warded", "cyan");
    }
    if blow.damage == 0 {
        return sound_web::effect(if blow.armour.is_some() {
            "doors.block"
        } else {
            "doors.dice"
        });
    }
    let mark = if blow.doubled { "!" } else { "" };
    let (sound, colour) = if blow.by == Side::Hero {
        ("doors.hit", "cream")
    } else {
        ("doors.hurt", "coral")
    };
    sound_web::effect(if blow.speeds.is_none() {
        "doors.spell"
    } else {
        sound
    });
    play(target, Motion::Flash);
    play(target, Motion::Recoil(12.0 * towards, 0.0));
    float(target, &format!("-{}{mark}", blow.damage), colour);
    burst(target, &[colour, "red"], 4, 44.0);
    if blow.by == Side::Foe || blow.doubled {
        play("duel", Motion::Shake(5.0 * towards, 2.0));
    }
}

pub fn verdict(verdict: Verdict) {
    let fallen = match verdict {
        Verdict::Won => "duellist.foe .doors-body",
        Verdict::Lost => "duellist.hero .doors-body",
        Verdict::StandOff => return,
    };
    sound_web::effect("doors.fell");
    burst(fallen, &["white", "gold", "coral"], 18, 90.0);
}

fn gauge(supply: Supply) -> String {
    format!("supply.{supply}")
}

pub fn perform(table: Table<Doors>, events: &[Event]) {
    let best_find = events.iter().filter_map(|event| match event {
        Event::Found { item, .. } => Some(item.rarity),
        _ => None,
    });
    match best_find.max() {
        Some(Rarity::Epic | Rarity::Artifact) => {
            sound_web::effect("doors.treasure");
            burst("spoils", &["gold", "cream", "lilac"], 24, 130.0);
        }
        Some(_) => sound_web::effect("doors.loot"),
        None => {}
    }
    for event in events {
        if let Some(sound) = sound_of(event) {
            sound_web::effect(sound);
        }
        animate(table, event);
    }
}

fn sound_of(event: &Event) -> Option<&'static str> {
    Some(match event {
        Event::Levelled(_) => "doors.level",
        Event::Slipped(_) => "doors.spell",
        Event::Paid(_) | Event::Scrapped { .. } => "doors.coins",
        Event::Refreshed => "doors.gulp",
        Event::Wanted { .. } => "doors.hunger",
        Event::Rested(_) => "doors.rest",
        Event::Descended(_) | Event::Transcended(_) => "doors.descend",
        Event::Raised(_) => "doors.raise",
        Event::Wore(_) | Event::TookOff(_) => "doors.wear",
        Event::Crafted(_) => "doors.craft",
        Event::Used(item) => match item.kind {
            Kind::Scroll | Kind::Talisman => "doors.spell",
            Kind::Container => "doors.open",
            _ => "doors.gulp",
        },
        _ => return None,
    })
}

fn animate(table: Table<Doors>, event: &Event) {
    match event {
        Event::Learned(amount) => float("level", &format!("+{amount}"), "gold"),
        Event::Levelled(level) => {
            float("hero", &format!("Level {level}!"), "gold");
            burst("hero", &["gold", "cream", "white"], 20, 100.0);
            play("level", Motion::Pop);
        }
        Event::Found { item, .. } => {
            let supply = Supply::BOTH
                .into_iter()
                .find(|supply| item.fills(*supply) > 0);
            let home = match (item.kind, supply) {
                (Kind::Coin, _) => "purse".to_owned(),
                (Kind::Provision, Some(supply)) => gauge(supply),
                _ => "inventory-button".to_owned(),
            };
            fly(&item.sprite(), "spoils", &home);
        }
        Event::Robbed { supply, amount } => float(&gauge(*supply), &format!("-{amount}"), "coral"),
        Event::Wanted { supply, damage } => {
            float("hero", &format!("No {supply}! -{damage}"), "coral");
            play("hall", Motion::Shake(0.0, 6.0));
        }
        Event::Healed(healed) | Event::Rested(doors::RestCost { healed, .. }) if *healed > 0 => {
            float("hero", &format!("+{healed}"), "lime");
            burst("hero", &["lime", "white"], 8, 50.0);
        }
        Event::Refreshed => fly("doors.drink", "hero", &gauge(Supply::Drink)),
        Event::Wore(_) | Event::Raised(_) | Event::Used(_) => play("hero .sprite", Motion::Squash),
        Event::Crafted(item) => table.notify(&item.sprite(), &event.to_string()),
        Event::Scrapped { .. } => table.notify("ui.coin", &event.to_string()),
        Event::Slipped(monster) => table.notify(&monster.sprite(), &event.to_string()),
        Event::Descended(_) => table.notify("doors.stairs", &event.to_string()),
        Event::Transcended(_) => burst("hero", &["white", "cream", "gold"], 60, 260.0),
        _ => {}
    }
}
