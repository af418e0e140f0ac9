//! How each mind chooses its next intent.
//!
//! An enemy attacks only if the hero could see its intent, so no blow comes unannounced.

use engine::content::Handle;

use super::enemy::Enemy;
use super::event::Event;
use super::intent::Intent;
use super::state::Crypt;
use crate::content::{Attack, Mind, Phase, ScriptStep, Stat, Tile};

/// Turns for which an enemy hunts a hero it has lost sight of.
const MEMORY: i32 = 12;
/// An enemy that notices the hero alerts those within this many steps.
const SHOUT: i32 = 3;
/// An ambusher springs within this many steps.
const AMBUSH_RANGE: i32 = 2;

impl Crypt {
    pub(crate) fn plan_enemies(&mut self) {
        let mut is_fighting = false;
        for index in 0..self.floor.enemies.len() {
            let enemy = &self.floor.enemies[index];
            let in_sight = self.floor.visible.contains(enemy.at);
            if in_sight || enemy.memory > 0 || enemy.kind.mind == Mind::Stalker {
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
        if !was_hunting && in_sight {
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

    fn lie_in_wait(&mut self, index: usize) {
        let caught = self.has(Stat::TrueSight);
        let enemy = &mut self.floor.enemies[index];
        let at = enemy.at;
        if !caught && at.steps_to(self.hero.at) > AMBUSH_RANGE {
            return;
        }
        enemy.intent = Intent::Sleep;
        self.ledger.enemies.insert(enemy.kind);
        self.floor.set_tile(at, Tile::Floor);
        self.tell_of(index, |foe| Event::Unmasked { foe });
        if !caught {
            self.rouse(index);
        }
    }

    fn plan(&mut self, index: usize, in_sight: bool) {
        if self.floor.enemies[index].kind.mind == Mind::Warden {
            self.update_phase(index);
        }
        let enemy = &self.floor.enemies[index];
        let intent = match (enemy.intent, enemy.kind.mind) {
            (Intent::Hide | Intent::Sleep, _) if enemy.memory == 0 => return,
            _ if enemy.rest > 0 => Intent::Recover,
            (_, Mind::Sentinel) if !in_sight || enemy.memory == 0 => Intent::Guard,
            _ if enemy.memory == 0 => Intent::Watch,
            (_, Mind::Coward) if enemy.is_wounded() && enemy.flight > 0 => Intent::Flee,
            _ if !in_sight => Intent::Advance,
            (_, Mind::Warden) => self.follow_script(index),
            _ => self.tactic(enemy),
        };
        let enemy = &self.floor.enemies[index];
        match intent {
            Intent::WindUp(attack) => {
                self.floor.enemies[index].marks = self.marks_for(attack, enemy.at);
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
        let is_ready = !matches!(enemy.intent, Intent::WindUp(_)) && self.can_aim(attack, enemy.at);
        let wind_up_or = |otherwise| {
            if is_ready {
                Intent::WindUp(attack)
            } else {
                otherwise
            }
        };
        match enemy.kind.mind {
            Mind::Sentinel if enemy.intent == Intent::Guard => wind_up_or(Intent::Guard),
            Mind::Sentinel => Intent::Guard,
            Mind::Ambusher if is_beside => Intent::Strike,
            Mind::Ambusher => wind_up_or(Intent::Strike),
            Mind::Skirmisher
                if is_beside
                    && enemy.intent != Intent::Retreat
                    && self.way_back(enemy).is_some() =>
            {
                Intent::Retreat
            }
            _ => wind_up_or(Intent::Advance),
        }
    }

    fn update_phase(&mut self, index: usize) {
        let warden = &mut self.floor.enemies[index];
        let is_due = |phase: &Handle<Phase>| 100 * warden.health <= phase.below * warden.max_health;
        let due = self
            .ruleset
            .phases
            .iter()
            .rfind(is_due)
            .filter(|due| warden.memory > 0 && Some(*due) != warden.phase);
        if let Some(phase) = due {
            (warden.phase, warden.cue, warden.rest) = (due, 0, 0);
            let foe = warden.foe();
            self.ledger.phases.insert(phase);
            self.tell(Event::PhaseBegan { foe, phase });
        }
    }

    fn follow_script(&mut self, index: usize) -> Intent {
        let warden = &self.floor.enemies[index];
        let Some(phase) = warden.phase else {
            return Intent::Watch;
        };
        let script = &phase.get().script;
        let in_reach = |attack: &Attack| self.can_aim(attack, warden.at);
        let intent = match &script[usize::from(warden.cue)] {
            ScriptStep::Chase => Intent::Strike,
            ScriptStep::Attack(attack) if in_reach(attack) => Intent::WindUp(attack),
            ScriptStep::Attack(_) => return Intent::Advance,
            ScriptStep::Summon(kind) => Intent::Summon(*kind),
            ScriptStep::Blink => Intent::Blink,
        };
        self.floor.enemies[index].cue = (warden.cue + 1) % script.len() as u8;
        intent
    }
}
