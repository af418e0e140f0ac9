//! Which effect tells each event, and which music suits the moment.

use crypt::content::{Element, Motion, Role, Shape, Skill};
use crypt::{Event, Gait, Item, Status, View, Wound};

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
        Event::EnemyHurt {
            wound: Wound::Fall, ..
        } => "crypt.fall",
        Event::EnemyHurt {
            wound: Wound::Slam, ..
        } => "crypt.slam",
        Event::EnemyHurt { .. } => "crypt.hit",
        Event::EnemyDied { .. } => "crypt.kill",
        Event::EnemyAfflicted {
            status: Status::Stun,
            ..
        } => "crypt.stun",
        Event::Blocked { .. }
        | Event::Equipped { .. }
        | Event::HeroHurt { amount: 0, .. }
        | Event::WardSpent => "crypt.weapon",
        Event::HeroHurt { by: Some(_), .. } | Event::HeroHarmed { amount: 1.., .. } => "crypt.hurt",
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
        Event::SkillUsed { skill, .. } => effect_of_skill(skill),
        Event::SkillLearned { .. } => "crypt.boon",
        Event::Recharged { .. } | Event::Hasted => "crypt.recharge",
        Event::Triggered { .. } => "crypt.trigger",
        Event::EnemyMoved {
            gait: Gait::Pushed, ..
        }
        | Event::HeroPushed { .. } => "crypt.shove",
        Event::Unmoved { .. } => "crypt.weapon",
        Event::Mended { .. } => "crypt.potion",
        Event::Blasted {
            element: Some(Element::Shock),
            ..
        } => "crypt.shock",
        Event::Laid { terrain, .. } if terrain.burns > 0 => "crypt.ignite",
        Event::Laid { terrain, .. } if terrain.wet || terrain.slippery => "crypt.splash",
        Event::Laid { .. } | Event::Tore { .. } => "crypt.dig",
        Event::Rolled { .. } => "crypt.roll",
        Event::SetOff { terrain, .. } if terrain.tile.is_walkable() => "crypt.shoot",
        Event::SetOff { .. } | Event::PrizeLost { .. } => "crypt.blast",
        Event::BandWoke { is_sealed: true } => "crypt.bars",
        Event::BandWoke { .. } | Event::BandRegrouped => "crypt.alert",
        Event::Escaped { .. } => "crypt.stairs",
        Event::StatusGained {
            status: Status::Warded,
            ..
        } => "crypt.boon",
        Event::RoomCleared => "crypt.clear",
        _ => return None,
    })
}

fn effect_of_skill(skill: &Skill) -> &'static str {
    match (skill.motion, skill.blast.element) {
        (Some(Motion::Swap), _) => "crypt.swap",
        (_, Some(Element::Fire)) => "crypt.ignite",
        _ => "crypt.whoosh",
    }
}

pub fn set_music(view: &View, is_stage: bool) {
    let in_his_hall = view.room().is_some_and(|room| room.role == Role::Throne);
    let boss = view.enemies.iter().find(|enemy| enemy.phase.is_some());
    let score = match boss {
        Some(boss) => boss.kind.get().music.as_deref().unwrap_or(BOSS),
        None if in_his_hall => BOSS,
        None => THEME,
    };
    if !is_stage {
        sound_web::music(Some(score));
    }
    sound_web::set_danger(danger(view));
}

/// From 0 to 1. It grows with the hunters in sight, a boss's wounds and the hero's.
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
