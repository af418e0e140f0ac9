//! Which effect tells each event, and which music suits the moment.

use crypt::content::{Role, Shape};
use crypt::{Event, Item, Status, View, Wound};

pub const THEME: &str = "crypt.theme";
const BOSS: &str = "crypt.boss";

pub fn effect_of(event: &Event) -> Option<&'static str> {
    Some(match event {
        Event::HeroMoved { .. } | Event::Waited => "crypt.move",
        Event::Arrived { .. } => "crypt.stairs",
        Event::DoorOpened { .. } | Event::ChestOpened { .. } => "crypt.door",
        Event::SecretOpened { .. } | Event::MapRevealed => "crypt.secret",
        Event::PickedUp {
            item: Item::Key(_), ..
        } => "crypt.key",
        Event::PickedUp {
            item: Item::Potion, ..
        } => "ui.reward",
        Event::GoldGained { .. } | Event::GoldStolen { .. } => "crypt.gold",
        Event::EnemyHurt {
            wound: Wound::Bleed | Wound::Burn,
            ..
        } => return None,
        Event::EnemyHurt { .. } => "crypt.hit",
        Event::EnemyDied { .. } => "crypt.kill",
        Event::EnemyAfflicted {
            status: Status::Stun,
            ..
        } => "crypt.stun",
        Event::Blocked { .. } | Event::Equipped { .. } | Event::HeroHurt { amount: 0, .. } => {
            "crypt.weapon"
        }
        Event::HeroHurt { by: Some(_), .. } => "crypt.hurt",
        Event::Noticed { .. }
        | Event::Unmasked { .. }
        | Event::Appeared { .. }
        | Event::Stirred => "crypt.alert",
        Event::WoundUp { .. } => "crypt.windup",
        Event::Unleashed { attack, .. } if attack.shape == Shape::Line && !attack.lunges => {
            "crypt.shoot"
        }
        Event::Unleashed { .. } | Event::PhaseBegan { .. } | Event::TrialBegan => "crypt.slam",
        Event::Drank | Event::Served { .. } => "crypt.potion",
        Event::OfferOpened => "ui.open",
        Event::BoonTaken { .. } | Event::Revived => "crypt.boon",
        Event::Paid { .. } => "crypt.buy",
        Event::Won => "crypt.victory",
        Event::Died => "crypt.death",
        _ => return None,
    })
}

pub fn set_music(view: &View, is_stage: bool) {
    let in_his_hall = view.room().is_some_and(|room| room.role == Role::Throne);
    let meets_warden = in_his_hall || view.enemies.iter().any(|enemy| enemy.phase.is_some());
    if !is_stage {
        sound_web::music(Some(if meets_warden { BOSS } else { THEME }));
    }
    sound_web::set_danger(danger(view));
}

/// From 0 to 1. It grows with the hunters in sight, the Warden's wounds and the hero's.
fn danger(view: &View) -> f32 {
    let threat = |enemy: &crypt::EnemyView| match enemy.phase {
        Some(_) => 1.0 - enemy.health as f32 / enemy.max_health as f32,
        None if enemy.elite => 0.55,
        None => 0.35,
    };
    let hunters: f32 = view
        .enemies
        .iter()
        .filter(|enemy| enemy.hunting)
        .map(threat)
        .sum();
    (hunters + if view.hero.is_failing() { 0.3 } else { 0.0 }).min(1.0)
}
