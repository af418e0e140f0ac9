//! A room's fight: its band wakes when the hero comes in, and regroups if the hero goes out.

use grid::{Point, Rect};

use super::event::{Event, Gait};
use super::intent::Intent;
use super::map::{Item, Pickup};
use super::state::Crypt;
use crate::content::{Stat, Tile, Trigger};

impl Crypt {
    /// Begins or ends a fight, as the hero's room now demands. It may be called at any time.
    pub(super) fn tend_fight(&mut self) {
        if !self.ruleset.has_room_fights() || self.ending.is_some() {
            return;
        }
        if let Some(arena) = self
            .floor
            .arena
            .filter(|arena| !arena.contains(self.hero.at))
        {
            self.regroup(arena);
        }
        let Some(site) = self.floor.site_at(self.hero.at) else {
            return;
        };
        let room = self.floor.sites[site].room.area;
        let is_held = self
            .floor
            .enemies
            .iter()
            .any(|enemy| room.contains(enemy.at));
        match (is_held, self.floor.arena) {
            (true, None) => self.wake(site),
            (true, Some(_)) => self.spring_ambushes(room),
            (false, Some(_)) => self.clear(site),
            (false, None) => self.gather(room),
        }
    }

    fn wake(&mut self, site: usize) {
        let room = self.floor.sites[site].room;
        self.floor.arena = Some(room.area);
        for index in self.band_in(room.area) {
            self.rouse(index);
        }
        for at in room.area.grown(1).points() {
            if let Some(terrain) = self.terrain_at(at) {
                self.ledger.terrains.insert(terrain);
            }
            let cell = self.floor.cells[at];
            if room.seals && !cell.is_in_room() && cell.tile.is_walkable() {
                self.floor.set_tile(at, Tile::Bars);
            }
        }
        self.tell(Event::BandWoke {
            is_sealed: room.seals,
        });
        self.spring_ambushes(room.area);
        if !std::mem::replace(&mut self.floor.sites[site].fought, true) {
            if let Some(fuse) = &mut self.floor.sites[site].room.fuse {
                *fuse += self.traits.stats[Stat::Fuse as usize];
                self.credit(Stat::Fuse, None);
            }
            self.open_stage_fight();
            self.fire(Trigger::Enter, None);
            self.reap();
        }
    }

    pub(super) fn band_in(&self, room: Rect) -> Vec<usize> {
        let all = 0..self.floor.enemies.len();
        all.filter(|index| room.contains(self.floor.enemies[*index].at))
            .collect()
    }

    /// Those of a site's band who are neither bosses nor in disguise.
    pub(super) fn rank_and_file(&self, site: usize) -> Vec<usize> {
        let mut band = self.band_in(self.floor.sites[site].room.area);
        band.retain(|index| {
            let kind = self.floor.enemies[*index].kind;
            kind.disguise.is_none() && !kind.is_boss()
        });
        band
    }

    pub(super) fn appoint_leaders(&mut self) {
        for site in 0..self.floor.sites.len() {
            if let Some(&leader) = self.rank_and_file(site).first() {
                self.floor.enemies[leader].part.leads = true;
            }
        }
    }

    /// An ambusher springs when the hero comes near, or when it is the last of its band.
    fn spring_ambushes(&mut self, room: Rect) {
        let is_alone = !self
            .floor
            .enemies
            .iter()
            .any(|enemy| enemy.is_present() && room.contains(enemy.at));
        for index in 0..self.floor.enemies.len() {
            let enemy = &self.floor.enemies[index];
            if enemy.intent != Intent::Hide || !room.contains(enemy.at) {
                continue;
            }
            if is_alone {
                self.unmask(index);
                self.rouse(index);
            } else {
                self.lie_in_wait(index);
            }
        }
    }

    /// The survivors heal and go back to their posts, so a doorway is no place to fight from.
    fn regroup(&mut self, room: Rect) {
        self.end_fight(room);
        let band = self.band_in(room);
        if !band.is_empty() {
            self.tell(Event::BandRegrouped);
        }
        for index in band {
            let enemy = &mut self.floor.enemies[index];
            if !enemy.is_present() {
                continue;
            }
            (enemy.health, enemy.intent) = (enemy.max_health, Intent::Watch);
            (enemy.memory, enemy.rest, enemy.bleed, enemy.burn) = (0, 0, 0, 0);
            enemy.marks.clear();
            let (here, post) = (enemy.at, enemy.post);
            let suits = |at: &Point| {
                let is_bare = !self.floor.cells[*at].is_shunned(self.ruleset)
                    && !self.floor.is_threshold(*at);
                is_bare && (*at == here || self.is_free(*at))
            };
            let to = room
                .points()
                .filter(suits)
                .min_by_key(|at| at.steps_to(post))
                .unwrap_or(here);
            self.relocate_enemy(index, to, Gait::Regrouped);
            self.floor.enemies[index].post = to;
        }
    }

    fn clear(&mut self, site: usize) {
        let room = self.floor.sites[site].room.area;
        self.end_fight(room);
        self.tell(Event::RoomCleared);
        if !std::mem::replace(&mut self.floor.sites[site].cleared, true) {
            self.fire(Trigger::Clear, None);
            self.win_stage_fight();
        }
        self.gather(room);
    }

    /// Lifts the bars and puts the fires out, so that there is nothing to wait for.
    fn end_fight(&mut self, room: Rect) {
        self.floor.arena = None;
        self.floor.fallen.clear();
        while let Some(&(at, _)) = self.floor.fading.last() {
            self.floor.set_terrain(at, None);
        }
        for at in room.grown(1).points() {
            if self.floor.tile(at) == Tile::Bars {
                self.floor.set_tile(at, Tile::Floor);
            }
        }
    }

    /// Whatever lies in a room without enemies is picked up for the player.
    fn gather(&mut self, room: Rect) {
        while let Some(pickup) = self
            .floor
            .pickups
            .iter()
            .find(|pickup| room.contains(pickup.at))
        {
            self.pick_up(pickup.at);
        }
    }

    /// Where the prize of the room that is in sight lies, and the turns that it has left.
    pub(crate) fn prize(&self) -> Option<(Point, i32)> {
        let mut prizes = self
            .floor
            .pickups
            .iter()
            .filter(|pickup| pickup.item == Item::Prize);
        let at = prizes
            .find(|pickup| self.floor.visible.contains(pickup.at))?
            .at;
        let site = &self.floor.sites[self.floor.site_at(at)?];
        let to_come = if site.fought {
            0
        } else {
            self.stat(Stat::Fuse)
        };
        Some((at, site.room.fuse? + to_come))
    }

    /// A band that lives through a turn comes nearer to destroying its room's prize.
    pub(super) fn burn_fuse(&mut self) {
        let Some(arena) = self.floor.arena else {
            return;
        };
        let is_prize = |pickup: &Pickup| pickup.item == Item::Prize && arena.contains(pickup.at);
        let (Some(index), Some(site)) = (
            self.floor.pickups.iter().position(is_prize),
            self.floor.site_at(arena.min),
        ) else {
            return;
        };
        let is_held = self
            .floor
            .enemies
            .iter()
            .any(|enemy| arena.contains(enemy.at));
        if let Some(fuse) = &mut self.floor.sites[site].room.fuse
            && is_held
        {
            *fuse -= 1;
            if *fuse <= 0 {
                let at = self.floor.pickups.remove(index).at;
                self.tell(Event::PrizeLost { at });
            }
        }
    }
}
