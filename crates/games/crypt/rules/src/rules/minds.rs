//! How each mind chooses its next intent.
//!
//! An enemy attacks only if the hero could see its intent, so no blow comes unannounced.

use engine::content::Handle;

use super::enemy::Enemy;
use super::event::Event;
use super::intent::Intent;
use super::state::Crypt;
use crate::content::{Attack, Mind, Phase, Quirk, ScriptStep, Stat, Tile};

/// Turns for which an enemy hunts a hero it has lost sight of.
const MEMORY: i32 = 12;
/// An enemy that notices the hero alerts those within this many steps.
const SHOUT: i32 = 3;
/// An ambusher springs within this many steps.
const AMBUSH_RANGE: i32 = 2;

impl Crypt {
    pub(crate) fn plan_enemies(&mut self) {
        let has_room_fights = self.ruleset.has_room_fights();
        let mut is_fighting = false;
        for index in 0..self.floor.enemies.len() {
            let enemy = &self.floor.enemies[index];
            let in_sight = self.floor.visible.contains(enemy.at);
            let is_astir = if has_room_fights {
                self.floor
                    .arena
                    .is_some_and(|arena| arena.contains(enemy.at))
            } else {
                in_sight || enemy.memory > 0 || enemy.kind.mind == Mind::Stalker
            };
            if is_astir {
                self.perceive(index, in_sight);
                self.plan(index, in_sight);
                is_fighting |= in_sight && self.floor.enemies[index].memory > 0;
            }
        }
        self.ledger.fighting_turns += i32::from(is_fighting);
    }

    /// Sets an enemy hunting. It does nothing about it before its next plan.
    pub(crate) fn rouse(&mut self, index: usize) {
        let enemy = &mut self.floor.enemies[index];
        if enemy.is_present() {
            enemy.memory = MEMORY;
        }
    }

    fn perceive(&mut self, index: usize, in_sight: bool) {
        let enemy = &self.floor.enemies[index];
        let (at, was_hunting) = (enemy.at, enemy.memory > 0);
        let in_range = at.is_within(
            (enemy.kind.sight + self.stat(Stat::EnemySight)).max(1),
            self.hero.at,
        );
        let senses = match (enemy.intent, enemy.kind.mind) {
            (Intent::Hide, _) => return self.lie_in_wait(index),
            (_, Mind::Stalker) if !in_sight => in_range,
            _ if was_hunting => in_sight || enemy.phase.is_some(),
            (Intent::Sleep, _) => false,
            _ => in_sight && in_range,
        };
        if in_sight {
            self.ledger.enemies.insert(enemy.kind);
        }
        if !senses {
            self.floor.enemies[index].memory -= i32::from(was_hunting);
            return;
        }
        self.rouse(index);
        if !was_hunting && in_sight && !self.ruleset.has_room_fights() {
            self.tell_of(index, |foe| Event::Noticed { foe });
            self.shout(index);
        }
    }

    pub(super) fn shout(&mut self, index: usize) {
        let at = self.floor.enemies[index].at;
        for other in 0..self.floor.enemies.len() {
            if self.floor.enemies[other].at.steps_to(at) <= SHOUT {
                self.rouse(other);
            }
        }
    }

    pub(super) fn lie_in_wait(&mut self, index: usize) {
        if self.has(Stat::TrueSight) {
            self.credit(Stat::TrueSight, None);
            self.unmask(index);
        } else if self.floor.enemies[index].at.steps_to(self.hero.at) <= AMBUSH_RANGE {
            self.unmask(index);
            self.rouse(index);
        }
    }

    pub(super) fn unmask(&mut self, index: usize) {
        let enemy = &mut self.floor.enemies[index];
        enemy.intent = Intent::Sleep;
        let at = enemy.at;
        self.ledger.enemies.insert(enemy.kind);
        self.floor.set_tile(at, Tile::Floor);
        self.tell_of(index, |foe| Event::Unmasked { foe });
    }

    fn plan(&mut self, index: usize, in_sight: bool) {
        if self.floor.enemies[index].kind.is_boss() {
            self.update_phase(index);
        }
        let enemy = &self.floor.enemies[index];
        let intent = match (enemy.intent, enemy.kind.mind) {
            (Intent::Hide | Intent::Sleep, _) if enemy.memory == 0 => return,
            _ if enemy.rest > 0 => Intent::Recover,
            (_, Mind::Sentinel) if !in_sight || enemy.memory == 0 => Intent::Guard,
            _ if enemy.memory == 0 => Intent::Watch,
            (_, Mind::Coward)
                if enemy.is_wounded() && enemy.flight > 0 && !self.is_at_bay(enemy) =>
            {
                Intent::Flee
            }
            _ if !in_sight => Intent::Advance,
            (_, Mind::Warden | Mind::Boss) => self.follow_script(index),
            _ => self.spell_of(enemy).unwrap_or_else(|| self.tactic(enemy)),
        };
        let enemy = &self.floor.enemies[index];
        match intent {
            Intent::WindUp(attack) => {
                let target = self.choose_target(attack, enemy);
                let (marks, aim) = (
                    self.marks_for(attack, enemy.at, target),
                    enemy.at.facing(target),
                );
                let enemy = &mut self.floor.enemies[index];
                (enemy.marks, enemy.aim) = (marks, aim);
                self.tell_of(index, |foe| Event::WoundUp { foe, attack });
            }
            Intent::Flee if enemy.intent != Intent::Flee => {
                self.tell_of(index, |foe| Event::Fled { foe })
            }
            _ => {}
        }
        self.floor.enemies[index].intent = intent;
    }

    /// The choice of an enemy that has the hero in sight. Its `intent` is still the last one.
    fn tactic(&self, enemy: &Enemy) -> Intent {
        let Some(attack) = &enemy.kind.get().attack else {
            return Intent::Strike;
        };
        let is_beside = enemy.at.steps_to(self.hero.at) == 1;
        // Nothing winds up twice running, so even a hero who cannot dodge has every other turn.
        let is_ready =
            !matches!(enemy.intent, Intent::WindUp(_)) && self.can_wind_up(attack, enemy);
        let wind_up_or = |otherwise| {
            if is_ready {
                Intent::WindUp(attack)
            } else {
                otherwise
            }
        };
        match enemy.kind.mind {
            Mind::Sentinel if self.is_wet(enemy.at) => Intent::Advance,
            Mind::Sentinel if enemy.intent == Intent::Guard => wind_up_or(Intent::Guard),
            Mind::Sentinel => Intent::Guard,
            Mind::Ambusher if is_beside => Intent::Strike,
            Mind::Ambusher => wind_up_or(Intent::Strike),
            Mind::Skirmisher
                if is_beside
                    && enemy.intent != Intent::Retreat
                    && !enemy.kind.has(Quirk::Rooted)
                    && !self.is_at_bay(enemy)
                    && self.way_back(enemy).is_some() =>
            {
                Intent::Retreat
            }
            _ => wind_up_or(Intent::Advance),
        }
    }

    fn can_wind_up(&self, attack: &Attack, enemy: &Enemy) -> bool {
        self.can_aim(attack, enemy.at) && (enemy.flies() || !self.is_wet(enemy.at))
    }

    fn update_phase(&mut self, index: usize) {
        let boss = &mut self.floor.enemies[index];
        let is_due = |phase: &Handle<Phase>| {
            phase.belongs_to(boss.kind) && 100 * boss.health <= phase.below * boss.max_health
        };
        let due = self
            .ruleset
            .phases
            .iter()
            .rfind(is_due)
            .filter(|due| boss.memory > 0 && Some(*due) != boss.phase);
        if let Some(phase) = due {
            (boss.phase, boss.cue, boss.rest) = (due, 0, 0);
            let foe = boss.foe();
            self.ledger.phases.insert(phase);
            self.tell(Event::PhaseBegan { foe, phase });
            if let Some((terrain, count)) = phase.scatters {
                self.scatter(terrain, count, foe.at);
            }
        }
    }

    fn follow_script(&mut self, index: usize) -> Intent {
        let boss = &self.floor.enemies[index];
        let Some(phase) = boss.phase else {
            return Intent::Watch;
        };
        let script = &phase.get().script;
        let intent = match (&script[usize::from(boss.cue)], phase.scatters) {
            (ScriptStep::Attack(attack), _) if self.can_wind_up(attack, boss) => {
                Intent::WindUp(attack)
            }
            (ScriptStep::Attack(_), _) => return Intent::Advance,
            (ScriptStep::Summon(kind), _) => Intent::Summon(*kind),
            (ScriptStep::Blink, _) => Intent::Blink,
            (ScriptStep::Scatter, Some((terrain, count))) => Intent::Scatter(terrain, count),
            (ScriptStep::Chase | ScriptStep::Scatter, _) => Intent::Strike,
        };
        self.floor.enemies[index].cue = (boss.cue + 1) % script.len() as u8;
        intent
    }
}
