//! What enemies' quirks do.

use super::enemy::Enemy;
use super::event::{Cause, Event, Wound};
use super::generate::Spawn;
use super::intent::Intent;
use super::state::Crypt;
use crate::content::{Quirk, Tile, percent_of};

/// An enemy shelters its friends within this many steps.
const SHELTER: i32 = 2;
const PARTS_OF_A_SPLIT: u32 = 2;

impl Crypt {
    /// The others who are fighting beside it.
    fn friends_of(&self, enemy: &Enemy) -> impl Iterator<Item = &Enemy> {
        let (id, arena) = (enemy.id, self.floor.arena);
        // Without a fight in a room there is nobody, and no need to look.
        let all = arena.map_or(&[][..], |_| &self.floor.enemies[..]);
        all.iter().filter(move |other| {
            other.id != id
                && other.is_present()
                && arena.is_some_and(|arena| arena.contains(other.at))
        })
    }

    /// The last of a band gives no more ground, so that no fight ends in a chase.
    pub(super) fn is_at_bay(&self, enemy: &Enemy) -> bool {
        self.floor.arena.is_some() && self.friends_of(enemy).next().is_none()
    }

    pub(crate) fn is_sheltered(&self, enemy: &Enemy) -> bool {
        let shelters = |friend: &Enemy| {
            friend.at.steps_to(enemy.at) <= SHELTER && self.has_quirk(friend, Quirk::Shelters)
        };
        self.friends_of(enemy).any(shelters) && !self.has_quirk(enemy, Quirk::Shelters)
    }

    /// The damage of what it means to do, before armour.
    pub(crate) fn force_of(&self, enemy: &Enemy) -> i32 {
        let quirks = self
            .friends_of(enemy)
            .flat_map(|friend| &friend.kind.get().quirks);
        let rallies = quirks.filter_map(|quirk| match quirk {
            Quirk::Rallies(percent) => Some(*percent),
            _ => None,
        });
        percent_of(enemy.force(), 100 + rallies.max().unwrap_or(0))
    }

    /// A spiny enemy hurts the hero who has struck it and left it alive.
    pub(super) fn prick(&mut self, index: usize) {
        let enemy = &self.floor.enemies[index];
        let (foe, damage, is_alive) = (enemy.foe(), enemy.damage, enemy.health > 0);
        let spines = self.quirks_of(enemy).find_map(|quirk| match quirk {
            Quirk::Spiny(percent) if is_alive => Some(percent),
            _ => None,
        });
        if let Some(percent) = spines {
            self.harm_hero(percent_of(damage, percent).max(1), Cause::Enemy(foe));
        }
    }

    /// What it would do for its band in place of attacking. It never does so twice running.
    pub(super) fn spell_of(&self, enemy: &Enemy) -> Option<Intent> {
        if matches!(enemy.intent, Intent::Raise | Intent::Mend(_)) {
            return None;
        }
        let is_hurt = |friend: &Enemy| friend.health < friend.max_health;
        self.quirks_of(enemy).find_map(|quirk| match quirk {
            Quirk::Raises if !self.floor.fallen.is_empty() => Some(Intent::Raise),
            Quirk::Mends(percent) if self.friends_of(enemy).any(is_hurt) => {
                Some(Intent::Mend(percent))
            }
            _ => None,
        })
    }

    pub(super) fn raise_the_fallen(&mut self, index: usize) {
        if let Some(kind) = self.floor.fallen.pop() {
            self.conjure(Spawn::awake(kind, self.floor.enemies[index].at), 1);
        }
    }

    pub(super) fn mend_friends(&mut self, index: usize, percent: i32) {
        let friends = self.friends_of(&self.floor.enemies[index]);
        let ids: Vec<u32> = friends.map(|friend| friend.id).collect();
        for other in 0..self.floor.enemies.len() {
            let friend = &mut self.floor.enemies[other];
            let amount =
                percent_of(friend.max_health, percent).min(friend.max_health - friend.health);
            if amount > 0 && ids.contains(&friend.id) {
                friend.health += amount;
                self.tell_of(other, |foe| Event::Mended { foe, amount });
            }
        }
    }

    /// What a death in a room's fight brings about. One who fell down a pit takes its body along.
    pub(super) fn leave_remains(&mut self, index: usize) {
        let Some(arena) = self.floor.arena else {
            return;
        };
        let dead = &self.floor.enemies[index];
        let (foe, aim, was_summoned) = (dead.foe(), dead.aim, dead.summoned);
        if foe.kind.is_boss() || self.has_quirk(dead, Quirk::Raises) {
            for other in 0..self.floor.enemies.len() {
                let Enemy {
                    summoned,
                    at,
                    health,
                    ..
                } = self.floor.enemies[other];
                if summoned && arena.contains(at) {
                    self.wound(other, health, Wound::Dismissed);
                }
            }
            return;
        }
        if self.floor.tile(foe.at) == Tile::Pit || dead.part.is_destroyed {
            return;
        }
        let quirks: Vec<Quirk> = self.quirks_of(dead).collect();
        if !was_summoned {
            self.floor.fallen.push(foe.kind);
        }
        for quirk in quirks {
            match quirk {
                Quirk::Bursts(blast) => self.blast(blast, foe.at, aim, Cause::Enemy(foe)),
                Quirk::Splits(kind) => {
                    for _ in 0..PARTS_OF_A_SPLIT {
                        if was_summoned {
                            self.conjure(Spawn::awake(kind, foe.at), 1);
                        } else {
                            self.raise(Spawn::awake(kind, foe.at), 1);
                        }
                    }
                }
                _ => {}
            }
        }
    }
}
