//! An enemy's state.

use engine::content::Handle;
use grid::{Dir, Point};

use super::event::Foe;
use super::intent::Intent;
use crate::content::{EnemyKind, Mind, Phase, Quirk, percent_of};

#[derive(Clone, Debug)]
pub struct Enemy {
    pub id: u32,
    pub kind: Handle<EnemyKind>,
    pub elite: bool,
    pub at: Point,
    /// Where it began.
    pub post: Point,
    pub health: i32,
    pub max_health: i32,
    pub damage: i32,
    pub gold: i32,
    /// Gold taken from the hero.
    pub stolen: i32,
    pub intent: Intent,
    /// The tiles of its wind-up. A lunge makes for the first.
    pub marks: Vec<Point>,
    /// The way that its wind-up points.
    pub aim: Dir,
    /// Turns for which it will go on hunting a hero it cannot see.
    pub memory: i32,
    /// Turns of recovery left.
    pub rest: i32,
    pub bleed: i32,
    pub burn: i32,
    /// Added to each blow and skill that hurts it.
    pub cracks: i32,
    /// Steps that a coward will still run. At zero it fights to the end.
    pub flight: i32,
    /// The turn of a skirmisher's last hop.
    pub hopped_on: Option<i32>,
    /// It answered the gong.
    pub champion: bool,
    /// It is of a kind that comes without limit.
    pub summoned: bool,
    /// It has given the hero's skills its one recharge.
    pub has_recharged: bool,
    /// It was killed by the ground, or by another enemy.
    pub felled: bool,
    /// A boss's phase, once it has woken, and its place in the phase's script.
    pub phase: Option<Handle<Phase>>,
    pub cue: u8,
    pub part: Part,
}

/// What a stage has made of an enemy.
#[derive(Clone, Copy, Debug, Default)]
pub struct Part {
    pub leads: bool,
    /// The turns until it gets away; 0 if it never will.
    pub escapes_in: i32,
    /// The next blow on it is an opening.
    pub is_exposed: bool,
    /// It leaves nothing behind.
    pub is_destroyed: bool,
}

impl Enemy {
    pub fn foe(&self) -> Foe {
        Foe {
            id: self.id,
            kind: self.kind,
            elite: self.elite,
            at: self.at,
        }
    }

    /// Alive, and not in disguise.
    pub fn is_present(&self) -> bool {
        self.health > 0 && !matches!(self.intent, Intent::Hide)
    }

    pub fn is_wounded(&self) -> bool {
        2 * self.health <= self.max_health
    }

    /// A blow now deals extra damage.
    pub fn is_open(&self) -> bool {
        self.intent.is_opening() || self.part.is_exposed
    }

    pub fn is_swift(&self) -> bool {
        self.kind.mind == Mind::Stalker || self.phase.is_some_and(|phase| phase.swift)
    }

    /// After a blow or a skill has hurt it.
    pub fn crack(&mut self) {
        self.cracks += i32::from(self.kind.has(Quirk::Cracks));
    }

    pub fn flies(&self) -> bool {
        self.kind.has(Quirk::Flies)
    }

    /// The damage of what it means to do, before armour.
    pub fn force(&self) -> i32 {
        match self.intent {
            Intent::WindUp(attack) => percent_of(self.damage, attack.power),
            _ => self.damage,
        }
    }
}
