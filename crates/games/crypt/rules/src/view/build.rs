//! From the state of a run to its view.

use std::sync::Arc;

use engine::content::Handle;

use super::model::{EnemyView, HeroView, Mark, Prize, SkillView, StageView, View};
use super::offer::OfferView;
use crate::content::{Boon, Effect, Stat};
use crate::rules::{Crypt, Enemy, Status};

impl View {
    /// Of a redacted run, and without [costs](View::with_costs).
    pub(crate) fn of(known: Crypt) -> Self {
        let (crypt, floor) = (&known, &known.floor);
        let mut marks = Vec::new();
        for enemy in floor.enemies.iter().filter(|enemy| !enemy.marks.is_empty()) {
            let (damage, by) = (crypt.damage_from(enemy), enemy.id);
            marks.extend(enemy.marks.iter().map(|&at| Mark { at, damage, by }));
        }
        let pickups = floor.pickups.iter().copied();
        let ground = floor
            .visible
            .iter()
            .filter_map(|at| Some((at, crypt.terrain_at(at)?)));
        let offer = crypt.offers.first().filter(|_| crypt.ending.is_none());
        Self {
            ruleset: crypt.ruleset,
            floor: floor.number,
            last_floor: crypt.course.last_floor,
            turn: crypt.ledger.turns,
            floor_turn: floor.turns,
            theme: floor.theme,
            map: floor.chart.clone(),
            visible: floor.visible.clone(),
            seen: floor.seen.clone(),
            hero: hero(crypt),
            enemies: floor
                .enemies
                .iter()
                .map(|seen| enemy(crypt, seen))
                .collect(),
            leads: pickups.clone().map(|pickup| pickup.at).collect(),
            items: pickups
                .filter(|pickup| floor.visible.contains(pickup.at))
                .collect(),
            marks,
            offer: offer.map(|offer| OfferView::of(crypt, offer)),
            costs: Vec::new(),
            ground: ground.collect(),
            arena: floor.arena,
            prize: crypt.prize().map(|(at, turns)| Prize { at, turns }),
            stage: crypt.stage.as_ref().map(|stage| StageView {
                fight: stage.fights.min(stage.fights_won + 1),
                fights: stage.fights,
                twists: crypt.twists().to_vec(),
            }),
            known: Arc::new(known),
        }
    }
}

fn hero(crypt: &Crypt) -> HeroView {
    let hero = &crypt.hero;
    let skills = hero.skills.iter().map(|slot| SkillView {
        skill: slot.skill,
        charges: slot.charges,
        most_charges: crypt.most_charges(slot.skill),
        reach: crypt.reach_of(slot.skill),
        quick: crypt.is_quick(slot.skill),
        recharge: crypt.recharge_of(slot.skill),
    });
    let gives_a_life = |boon: &Handle<Boon>| {
        boon.effects
            .iter()
            .any(|effect| matches!(effect, Effect::Add(Stat::Lives, 1..)))
    };
    let lives = hero.boons.iter().copied().filter(gives_a_life);
    HeroView {
        kind: hero.kind,
        at: hero.at,
        health: hero.health,
        max_health: hero.max_health,
        weapon: hero.weapon,
        damage: crypt.plain_damage(None),
        fester: crypt.stat(Stat::Fester),
        sight: crypt.sight(),
        potions: hero.potions,
        potion_heal: crypt.potion_heal(),
        drinks_freely: crypt.has(Stat::FreeDrink),
        gold: hero.gold,
        keys: hero.keys.clone(),
        statuses: active(&[
            (Status::Poison, hero.poison),
            (Status::Warded, crypt.wards()),
            (Status::Ward, hero.ward),
            (Status::Fury, hero.fury),
            (Status::Winded, hero.winded.into()),
        ]),
        boons: hero.boons.clone(),
        lives: crypt.stat(Stat::Lives) - hero.lives_spent,
        spent: lives.take(hero.lives_spent as usize).collect(),
        skills: skills.collect(),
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
        recharges: !enemy.has_recharged && !crypt.hero.skills.is_empty(),
        statuses: active(&[
            (Status::Fugitive, enemy.part.escapes_in),
            (Status::Leader, enemy.part.leads.into()),
            (Status::Exposed, enemy.part.is_exposed.into()),
            (Status::Bleed, enemy.bleed),
            (Status::Burn, enemy.burn),
            (Status::Cracked, enemy.cracks),
            (Status::Sheltered, crypt.is_sheltered(enemy).into()),
        ]),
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
