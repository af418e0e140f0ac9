//! From the state of a run to its view.

use super::model::{EnemyView, HeroView, Mark, View};
use super::offer::OfferView;
use crate::content::Stat;
use crate::rules::{Crypt, Enemy, Status};

impl View {
    pub(crate) fn of(crypt: &Crypt) -> Self {
        let floor = &crypt.floor;
        let in_sight = |enemy: &&Enemy| floor.visible.contains(enemy.at) && enemy.is_present();
        let pickups = || floor.pickups.iter().copied();
        let mut marks = Vec::new();
        for enemy in floor.enemies.iter().filter(|enemy| !enemy.marks.is_empty()) {
            let (damage, by) = (crypt.damage_from(enemy), enemy.id);
            marks.extend(enemy.marks.iter().map(|&at| Mark { at, damage, by }));
        }
        Self {
            ruleset: crypt.ruleset,
            floor: floor.number,
            last_floor: crypt.course.last_floor,
            turn: crypt.ledger.turns,
            theme: floor.theme,
            map: floor.chart.clone(),
            visible: floor.visible.clone(),
            seen: floor.seen.clone(),
            hero: hero(crypt),
            enemies: floor
                .enemies
                .iter()
                .filter(in_sight)
                .map(|seen| enemy(crypt, seen))
                .collect(),
            items: pickups()
                .filter(|pickup| floor.visible.contains(pickup.at))
                .collect(),
            leads: pickups()
                .map(|pickup| pickup.at)
                .filter(|at| floor.seen.contains(*at))
                .collect(),
            marks,
            offer: crypt
                .offers
                .first()
                .filter(|_| crypt.ending.is_none())
                .map(|offer| OfferView::of(crypt, offer)),
        }
    }
}

fn hero(crypt: &Crypt) -> HeroView {
    let hero = &crypt.hero;
    HeroView {
        at: hero.at,
        health: hero.health,
        max_health: hero.max_health,
        weapon: hero.weapon,
        damage: crypt.plain_damage(None),
        sight: crypt.sight(),
        potions: hero.potions,
        potion_heal: crypt.potion_heal(),
        drinks_freely: crypt.has(Stat::FreeDrink),
        gold: hero.gold,
        keys: hero.keys.clone(),
        statuses: active(&[
            (Status::Poison, hero.poison),
            (Status::Ward, hero.ward),
            (Status::Fury, hero.fury),
            (Status::Winded, hero.winded.into()),
        ]),
        boons: hero.boons.clone(),
        lives: crypt.stat(Stat::Lives) - hero.lives_spent,
    }
}

fn enemy(crypt: &Crypt, enemy: &Enemy) -> EnemyView {
    EnemyView {
        id: enemy.id,
        kind: enemy.kind,
        elite: enemy.elite,
        phase: enemy.phase,
        at: enemy.at,
        health: enemy.health,
        max_health: enemy.max_health,
        damage: crypt.damage_from(enemy),
        hunting: enemy.memory > 0,
        intent: enemy.intent,
        rest: enemy.rest,
        statuses: active(&[(Status::Bleed, enemy.bleed), (Status::Burn, enemy.burn)]),
        blow: crypt.blow_on(enemy),
    }
}

/// Those with an amount above zero.
fn active(statuses: &[(Status, i32)]) -> Vec<(Status, i32)> {
    statuses
        .iter()
        .copied()
        .filter(|(_, amount)| *amount > 0)
        .collect()
}
