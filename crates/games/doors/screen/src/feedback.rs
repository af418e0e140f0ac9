//! The motion and sound that answer each event.

use doors::{
    Blow, Doors, Event, Item, Kind, Rarity, Side, StageEvent, Supply, Verdict, View, controls,
};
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
        let above = (element.get_bounding_client_rect().height() * 0.6).max(16.0);
        // Numbers near the top edge start lower, so that they rise into view.
        feel::float((x, (y - above).max(110.0)), text, colour);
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

fn body(side: Side) -> &'static str {
    match side {
        Side::Hero => "body.hero",
        Side::Foe => "body.foe",
    }
}

fn flash_charm(charm: &Item) {
    let cell = format!("charm[data-charm='{}']", charm.id);
    play(&cell, Motion::Pop);
    play(&cell, Motion::Flash);
    burst(&cell, &["gold", "cream"], 5, 40.0);
}

pub fn blow(view: &View, blow: &Blow) {
    let charms = controls::biting_charms(view, blow);
    for charm in &charms {
        flash_charm(charm);
    }
    if !charms.is_empty() {
        sound_web::effect("doors.charm");
    }
    let towards = |side: Side| if side == Side::Foe { 1.0 } else { -1.0 };
    play(
        body(blow.by),
        Motion::Recoil(48.0 * towards(blow.by.other()), 0.0),
    );
    let (target, push) = (body(blow.target()), towards(blow.target()));
    if blow.warded {
        sound_web::effect("doors.block");
        return float(target, "Warded", "cyan");
    }
    if blow.damage == 0 {
        let is_blocked = blow.armour.is_some();
        return sound_web::effect(if is_blocked {
            "doors.block"
        } else {
            "doors.dice"
        });
    }
    let mark = if blow.doubled { "!" } else { "" };
    let (sound, colour) = match blow.target() {
        Side::Foe => ("doors.hit", "cream"),
        Side::Hero => ("doors.hurt", "coral"),
    };
    sound_web::effect(if blow.speeds.is_none() {
        "doors.spell"
    } else {
        sound
    });
    play(target, Motion::Flash);
    play(target, Motion::Recoil(12.0 * push, 0.0));
    float(target, &format!("-{}{mark}", blow.damage), colour);
    burst(target, &[colour, "red"], 4, 44.0);
    if blow.target() == Side::Hero || blow.doubled {
        play("arena", Motion::Shake(5.0 * push, 2.0));
    }
}

/// The shell has just put a move's sentences in the live region, where none is read before the next frame.
/// If they tell how a fight ends, this takes them out again, to be told once the dice have shown it.
pub fn withhold_result(events: &[Event]) -> Option<String> {
    let (result, monster) = events.iter().find_map(|event| match event {
        Event::Fought { monster, .. } => Some((event.to_string(), monster)),
        _ => None,
    })?;
    let words = document().get_element_by_id("announcer")?.text_content()?;
    if !words.contains(&result) {
        return None;
    }
    ui::dom::announce(&format!("The dice roll against {}.", monster.mention()));
    Some(words)
}

pub fn verdict(verdict: Verdict) {
    let fallen = match verdict {
        Verdict::Won => Side::Foe,
        Verdict::Lost => Side::Hero,
        Verdict::Fled => return sound_web::effect("doors.flee"),
        Verdict::StandOff | Verdict::Wavering => return,
    };
    sound_web::effect("doors.fell");
    burst(body(fallen), &["white", "gold", "coral"], 18, 90.0);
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
        Event::Paid(_) | Event::Scrapped { .. } | Event::Sold { .. } => "doors.coins",
        Event::Fought { fight, .. } if fight.verdict == Verdict::Wavering => "doors.nerve",
        Event::PotGrew { .. } => "doors.pot",
        Event::Banked(_) => "doors.bank",
        Event::Spilt(_) => "doors.spill",
        Event::Snuffed { .. } => "doors.snuff",
        Event::Relit => "doors.relight",
        Event::Triggered(_) => "doors.charm",
        Event::Refreshed | Event::Drank(_) => "doors.gulp",
        Event::Wanted { .. } => "doors.hunger",
        Event::Rested(_) | Event::Camped { .. } => "doors.rest",
        Event::Descended(_) | Event::Transcended(_) => "doors.descend",
        Event::Raised(_) => "doors.raise",
        Event::Wore(_) | Event::TookOff(_) => "doors.wear",
        Event::Crafted(_) => "doors.craft",
        Event::Used(item) => match item.kind {
            Kind::Scroll | Kind::Talisman | Kind::Charm => "doors.spell",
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
                (Kind::Charm, _) if element("charms").is_some() => "charms".to_owned(),
                _ => "inventory-button".to_owned(),
            };
            fly(&item.sprite(), "spoils", &home);
        }
        Event::Robbed { supply, amount } => float(&gauge(*supply), &format!("-{amount}"), "coral"),
        Event::Wanted { supply, damage } => {
            float("hero", &format!("No {supply}! -{damage}"), "coral");
            play("hall", Motion::Shake(0.0, 6.0));
        }
        Event::Healed(healed)
        | Event::Drank(healed)
        | Event::Camped { healed, .. }
        | Event::Rested(doors::RestCost { healed, .. })
            if *healed > 0 =>
        {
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
        _ => animate_stakes(table, event),
    }
}

fn animate_stakes(table: Table<Doors>, event: &Event) {
    match event {
        Event::PotGrew { by, .. } => {
            float("pot", &format!("+{by}"), "gold");
            burst("pot", &["gold", "cream"], 12, 70.0);
        }
        Event::Banked(coins) => {
            fly("ui.coin", "pot", "purse");
            float("purse", &format!("+{coins}"), "gold");
        }
        Event::Spilt(coins) => {
            float("pot", &format!("-{coins}"), "coral");
            burst("pot", &["gold", "orange", "rust"], 30, 170.0);
        }
        Event::Snuffed { .. } => {
            burst("candles", &["silver", "stone"], 14, 70.0);
            play("hall", Motion::Shake(0.0, 8.0));
            table.notify("doors.candle_out", &event.to_string());
        }
        Event::Relit => {
            play("candles", Motion::Pop);
            burst("candles", &["gold", "orange"], 14, 70.0);
        }
        Event::Sold { coins, .. } => float("purse", &format!("+{coins}"), "gold"),
        Event::Triggered(charm) => flash_charm(charm),
        Event::Stage(event) => animate_stage(table, *event),
        _ => {}
    }
}

fn animate_stage(table: Table<Doors>, event: StageEvent) {
    let door = |index: u8| format!("door[data-door='{index}']");
    match event {
        StageEvent::Tolled(paid) => float("toll", &format!("-{paid}"), "coral"),
        StageEvent::Warded => {
            sound_web::effect("doors.block");
            float("toll", "Warded", "cyan");
        }
        StageEvent::Shielded => burst("toll", &["cyan", "white"], 10, 50.0),
        StageEvent::Destroyed(index, _) => {
            sound_web::effect("doors.fell");
            burst(&door(index), &["white", "gold", "orange"], 30, 120.0);
        }
        StageEvent::Foreseen(index, monster, _) => {
            sound_web::effect("doors.spell");
            burst(&door(index), &["cyan", "white"], 14, 70.0);
            table.notify(&monster.sprite(), &event.to_string());
        }
        StageEvent::Redealt => sound_web::effect("doors.spell"),
        StageEvent::Readied => burst("charms", &["gold", "cream"], 14, 70.0),
        StageEvent::Mended => {}
    }
}

/// Holds the journey's bar at what `shown` has while the dice roll, so that it does not give their result away.
pub fn hold_bar(table: Table<Doors>, shown: &View, is_held: bool) {
    if let (Some(journey), Some(bar)) = (table.journey(), shown.hero.bar) {
        let held = (bar.health.cast_signed(), bar.most.cast_signed());
        journey.health.try_set(is_held.then_some(held));
    }
}
