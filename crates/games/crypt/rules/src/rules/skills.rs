//! Aiming, using and recharging the hero's skills.

use engine::content::Handle;
use grid::{Dir, Point};

use super::action::Refusal;
use super::event::{Cause, Event, Gait};
use super::hero::Slot;
use super::push::Body;
use super::state::Crypt;
use crate::content::{
    Condition, Motion, Quirk, Recharge, SKILL_SLOTS, Skill, Stat, Target, Tile, Trigger,
};

impl Crypt {
    /// A stat, with whatever applies to this skill alone.
    fn skill_stat(&self, skill: Handle<Skill>, stat: Stat) -> i32 {
        let conditional = self.traits.conditional.iter();
        let own = conditional
            .filter(|(condition, own, _)| *own == stat && *condition == Condition::Using(skill));
        self.stat(stat) + own.map(|(_, _, amount)| amount).sum::<i32>()
    }

    pub(crate) fn most_charges(&self, skill: Handle<Skill>) -> i32 {
        skill.charges + self.skill_stat(skill, Stat::Charges)
    }

    pub(crate) fn reach_of(&self, skill: Handle<Skill>) -> i32 {
        match skill.reach {
            reach @ ..=1 => reach,
            reach => reach + self.skill_stat(skill, Stat::Reach),
        }
    }

    pub(crate) fn is_quick(&self, skill: Handle<Skill>) -> bool {
        skill.quick || self.skill_stat(skill, Stat::Quick) > 0
    }

    pub(crate) fn recharge_of(&self, skill: Handle<Skill>) -> Recharge {
        if self.has(Stat::Rusted) {
            Recharge::Room
        } else {
            skill.recharge
        }
    }

    /// The tiles at which a skill could be used now, in reading order.
    pub(crate) fn targets(&self, slot: u8) -> Vec<Point> {
        let (Ok(skill), Some(arena)) = (self.check_ready(slot), self.floor.arena) else {
            return Vec::new();
        };
        let reach = self.reach_of(skill);
        let near = arena
            .points()
            .filter(|at| at.steps_to(self.hero.at) <= reach);
        near.filter(|at| self.check_aim(skill, *at).is_ok())
            .collect()
    }

    pub(super) fn check_skill(&self, slot: u8, at: Point) -> Result<(), Refusal> {
        let skill = self.check_ready(slot)?;
        let is_in_room = self.floor.arena.is_some_and(|arena| arena.contains(at));
        if !is_in_room || at.steps_to(self.hero.at) > self.reach_of(skill) {
            return Err(Refusal::BadAim(skill.target));
        }
        self.check_aim(skill, at)
    }

    fn check_ready(&self, slot: u8) -> Result<Handle<Skill>, Refusal> {
        let Slot { skill, charges } = *self
            .hero
            .skills
            .get(usize::from(slot))
            .ok_or(Refusal::NoSuchSkill)?;
        if charges <= 0 {
            Err(Refusal::NotReady(self.recharge_of(skill)))
        } else if self.floor.arena.is_none() {
            Err(Refusal::NoFight)
        } else if self.is_wet(self.hero.at) && !self.has(Stat::Surefoot) {
            Err(Refusal::Wading)
        } else {
            Ok(skill)
        }
    }

    /// For a tile of the room that is within reach.
    fn check_aim(&self, skill: Handle<Skill>, at: Point) -> Result<(), Refusal> {
        let enemy = self
            .floor
            .enemy_at(at)
            .map(|index| &self.floor.enemies[index]);
        let is_solid = enemy.is_some() || self.standing_at(at).is_some();
        let suits = match skill.target {
            Target::Own => at == self.hero.at,
            Target::Enemy => enemy.is_some(),
            Target::Solid => is_solid,
            Target::Empty => self.is_free(at),
            Target::Anything => is_solid || self.is_free(at),
        };
        let can_move = match skill.motion {
            Some(Motion::Leap) => at.steps_to(self.hero.at) > 1 && self.is_free(at),
            Some(Motion::Swap) => {
                self.floor.tile(at) == Tile::Floor
                    && enemy.is_some_and(|enemy| !enemy.kind.has(Quirk::Heavy))
            }
            Some(Motion::Run) | None => true,
        };
        if !suits || !can_move || !self.has_a_way(skill, at) {
            return Err(Refusal::BadAim(skill.target));
        }
        match skill.blast.lays {
            Some(laid) if laid.tile != Tile::Floor && !self.can_block(at, laid.tile) => {
                Err(Refusal::WouldBlock)
            }
            _ => Ok(()),
        }
    }

    fn has_a_way(&self, skill: Handle<Skill>, at: Point) -> bool {
        let from = self.hero.at;
        let must_be_straight =
            skill.straight || matches!(skill.motion, Some(Motion::Leap | Motion::Run));
        let is_passed = |at| match skill.motion {
            Some(Motion::Leap) => self.floor.tile(at) != Tile::Wall,
            Some(Motion::Run) => self.is_free(at),
            _ => self.is_free(at) || self.pit_at(at).is_some() && self.is_vacant(at),
        };
        !must_be_straight || from.in_line_with(at).is_some() && between(from, at).all(is_passed)
    }

    /// Says whether it took the turn.
    pub(super) fn use_skill(&mut self, slot: u8, at: Point) -> bool {
        let held = &mut self.hero.skills[usize::from(slot)];
        held.charges -= 1;
        let (skill, from) = (held.skill, self.hero.at);
        let (dir, target) = (from.facing(at), self.floor.enemy_at(at));
        (self.hero.in_hand.skill, self.hero.in_hand.aim) = (Some(skill), at);
        self.ledger.skills_used += 1;
        self.tell(Event::SkillUsed { skill, from, at });
        for stat in [Stat::Reach, Stat::Charges, Stat::Quick] {
            self.credit(stat, None);
        }
        match (skill.motion, target) {
            (Some(Motion::Leap), _) => self.leap(skill, at, dir),
            (Some(Motion::Swap), Some(index)) => {
                self.swap_with(index);
                self.blast(skill.blast, from, dir.opposite(), Cause::Hero);
            }
            (Some(Motion::Run), _) => {
                if let Some(to) = between(from, at).last() {
                    self.place_hero(to);
                }
                self.blast(skill.blast, at, dir, Cause::Hero);
            }
            _ => self.blast(skill.blast, at, dir, Cause::Hero),
        }
        self.fire(Trigger::Skill, target);
        self.make_noise();
        !self.is_quick(skill)
    }

    fn leap(&mut self, skill: Handle<Skill>, to: Point, dir: Dir) {
        // Only enemies are struck from above, so that a keg can be vaulted in safety.
        let passed: Vec<Point> = between(self.hero.at, to)
            .filter(|at| self.floor.enemy_at(*at).is_some())
            .collect();
        self.place_hero(to);
        for at in passed {
            self.blast(skill.blast, at, dir, Cause::Hero);
        }
    }

    /// Both have moved before the ground acts on either.
    fn swap_with(&mut self, index: usize) {
        let (here, there) = (self.hero.at, self.floor.enemies[index].at);
        self.relocate_enemy(index, here, Gait::Swapped);
        self.place_hero(there);
        self.arrive(Body::Enemy(index));
    }

    /// An enemy gives a charge to each skill that this deed recharges, or with `None` to all. It does so only once.
    pub(super) fn recharge(&mut self, deed: Option<Recharge>, giver: usize) {
        if self.floor.enemies[giver].has_recharged {
            return;
        }
        for slot in 0..self.hero.skills.len() {
            let Slot { skill, charges } = self.hero.skills[slot];
            if deed.is_none_or(|deed| deed == self.recharge_of(skill))
                && charges < self.most_charges(skill)
            {
                self.hero.skills[slot].charges += 1;
                self.floor.enemies[giver].has_recharged = true;
                self.tell(Event::Recharged {
                    slot: slot as u8,
                    skill,
                });
            }
        }
    }

    pub(super) fn refill_skills(&mut self) {
        for slot in 0..self.hero.skills.len() {
            let Slot { skill, charges } = self.hero.skills[slot];
            let most = self.most_charges(skill);
            if charges < most {
                self.hero.skills[slot].charges = most;
                self.tell(Event::Recharged {
                    slot: slot as u8,
                    skill,
                });
            }
        }
    }

    pub(super) fn learn(&mut self, skill: Handle<Skill>) {
        let charges = self.most_charges(skill);
        self.hero.skills.truncate(SKILL_SLOTS - 1);
        self.hero.skills.push(Slot { skill, charges });
        self.ledger.skills.insert(skill);
        self.tell(Event::SkillLearned { skill });
    }
}

/// The tiles between two that are in line.
fn between(from: Point, to: Point) -> impl Iterator<Item = Point> {
    let dir = from.facing(to);
    (1..from.steps_to(to)).map(move |steps| from.stride(dir, steps))
}
