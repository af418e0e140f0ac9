//! A room, and what waits behind each of its doors.

use std::fmt;

use engine::content::Handle;

use super::combat::Verdict;
use super::hero::Hero;
use crate::content::{Item, Monster, Rank, Stat, Stats, Template, percent_of};

#[derive(Clone, Copy, Debug)]
pub struct Foe {
    pub monster: Handle<Monster>,
    pub stats: Stats,
    /// What it guards, won for certain with the fight.
    pub prize: Handle<Item>,
    /// With stakes, the chance not to win when the door was dealt, in whole percent.
    pub risk: i32,
    /// What a win adds to the pot, which follows from that.
    pub pays: i32,
    pub omen: Option<Omen>,
}

/// How a fight will end, for as long as the hero stays as they are. Its dice do not stop.
#[derive(Clone, Copy, Debug)]
pub struct Omen {
    pub verdict: Verdict,
    pub health_lost: u32,
}

impl Foe {
    /// A boss cannot be slipped past.
    pub fn is_slipped_by(&self, hero: &Hero) -> bool {
        hero.slipping && self.monster.rank != Rank::Boss
    }

    pub fn can_be_fled(&self) -> bool {
        self.monster.rank != Rank::Boss && self.stats[Stat::Clinging] <= 0 && self.omen.is_none()
    }

    pub fn experience_for(&self, hero_stats: &Stats) -> i32 {
        percent_of(self.monster.experience, 100 + hero_stats[Stat::Study])
    }
}

/// A loot rule's chance, in percent, for a hero with these stats.
pub fn lucky_chance(chance: u32, hero_stats: &Stats) -> u32 {
    percent_of(chance.cast_signed(), 100 + hero_stats[Stat::Luck])
        .clamp(0, 100)
        .unsigned_abs()
}

#[derive(Clone, Copy, Debug)]
pub enum Door {
    Foe(Foe),
    Find(Handle<Item>),
    Wares { item: Handle<Item>, price: i32 },
    Spring,
    Chute,
    Stairs,
    Altar,
    Camp,
}

impl Door {
    pub fn foe(&self) -> Option<&Foe> {
        match self {
            Self::Foe(foe) => Some(foe),
            _ => None,
        }
    }

    pub fn prize(&self) -> Option<Handle<Item>> {
        match self {
            Self::Foe(Foe { prize: item, .. }) | Self::Find(item) | Self::Wares { item, .. } => {
                Some(*item)
            }
            _ => None,
        }
    }

    pub(crate) fn prize_mut(&mut self) -> Option<&mut Handle<Item>> {
        match self {
            Self::Foe(Foe { prize: item, .. }) | Self::Find(item) | Self::Wares { item, .. } => {
                Some(item)
            }
            _ => None,
        }
    }

    pub fn name(&self) -> &str {
        match self {
            Self::Foe(foe) => &foe.monster.name,
            Self::Find(item) | Self::Wares { item, .. } => &item.name,
            Self::Spring => "Spring",
            Self::Chute => "Chute",
            Self::Stairs => "Way down",
            Self::Altar => "The last door",
            Self::Camp => "Camp",
        }
    }

    pub fn text(&self) -> &str {
        match self {
            Self::Foe(foe) => &foe.monster.text,
            Self::Find(item) | Self::Wares { item, .. } => &item.text,
            Self::Spring => "Cold, clean water. Drink your fill.",
            Self::Chute => "Slide past three rooms: no hunger, and no reward.",
            Self::Stairs => "Worn steps lead to the next depth.",
            Self::Altar => "Light, and nothing else. Step through and transcend.",
            Self::Camp => "Bank the pot, heal, and spend your coins. It uses up the room.",
        }
    }

    pub fn sprite(&self) -> String {
        match self {
            Self::Foe(foe) => foe.monster.sprite(),
            Self::Find(item) | Self::Wares { item, .. } => item.sprite(),
            Self::Spring => "doors.spring".to_owned(),
            Self::Chute => "doors.chute".to_owned(),
            Self::Stairs => "doors.stairs".to_owned(),
            Self::Altar => "doors.altar".to_owned(),
            Self::Camp => "doors.campfire".to_owned(),
        }
    }
}

impl fmt::Display for Door {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Foe(foe) => write!(
                out,
                "{} with {}",
                self.name(),
                foe.prize.name.to_lowercase()
            ),
            Self::Wares { item, price } => write!(out, "{} for {price} coins", item.name),
            _ => out.write_str(self.name()),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Room {
    pub template: Handle<Template>,
    pub doors: Vec<Door>,
}
