//! Dealing a room: a template, and what waits behind each of its doors.

use std::fmt;

use engine::Stream;

use crate::content::{DoorRule, Leads, content};
use crate::stats::percent_of;
use crate::{Depth, Hero, Item, Monster, Pack, Rank, Stat, Stats, Template, World};

pub const DEPTHS: u32 = 5;
/// Rooms in a depth. The last holds the way down, and the one before it the boss.
pub const STEPS: u32 = 24;
pub const BOSS_STEP: u32 = STEPS - 1;
/// How many rooms a chute passes by.
pub const CHUTE_DROP: u32 = 3;
/// How much likelier a room is for not being the same as the last.
const FRESHNESS: u32 = 50;

#[derive(Clone, Copy, Debug)]
pub struct Place {
    pub world: &'static World,
    pub depth: u32,
    pub step: u32,
    /// What difficulty makes of monsters' health and attack, in percent.
    pub menace: i32,
}

impl Place {
    /// Counts rooms from 1 through all depths.
    pub fn number(&self) -> u32 {
        (self.depth - 1) * STEPS + self.step
    }

    pub fn level(&self) -> &'static Depth {
        &self.world.depths[self.depth as usize - 1]
    }

    pub fn yardstick(&self) -> &'static Stats {
        &self.level().yardstick
    }

    /// A monster as it is met here. Bosses are as written; others grow through the depth.
    pub fn rouse(&self, monster: &'static Monster, prize: Item) -> Foe {
        let (first, last) = self.level().menace;
        let grown = match monster.rank {
            Rank::Boss => 100,
            _ => first + (last - first) * (self.step.cast_signed() - 1) / BOSS_STEP.cast_signed(),
        };
        let mut stats = monster.stats;
        for stat in [Stat::Health, Stat::Attack] {
            stats[stat] = percent_of(stats[stat], percent_of(grown, self.menace)).max(1);
        }
        Foe {
            monster,
            stats,
            prize,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Foe {
    pub monster: &'static Monster,
    pub stats: Stats,
    /// What it guards, won for certain with the fight.
    pub prize: Item,
}

impl Foe {
    /// A boss cannot be slipped past.
    pub fn is_slipped_by(&self, hero: &Hero) -> bool {
        hero.slipping && self.monster.rank != Rank::Boss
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
    Find(Item),
    Wares(Item),
    Spring,
    Chute,
    Stairs,
    Altar,
}

impl Door {
    pub fn foe(&self) -> Option<&Foe> {
        match self {
            Self::Foe(foe) => Some(foe),
            _ => None,
        }
    }

    pub fn prize(&self) -> Option<Item> {
        match self {
            Self::Foe(Foe { prize: item, .. }) | Self::Find(item) | Self::Wares(item) => {
                Some(*item)
            }
            _ => None,
        }
    }

    pub fn name(&self) -> &str {
        match self {
            Self::Foe(foe) => &foe.monster.name,
            Self::Find(item) | Self::Wares(item) => &item.name,
            Self::Spring => "Spring",
            Self::Chute => "Chute",
            Self::Stairs => "Way down",
            Self::Altar => "The last door",
        }
    }

    pub fn text(&self) -> &str {
        match self {
            Self::Foe(foe) => &foe.monster.text,
            Self::Find(item) | Self::Wares(item) => &item.text,
            Self::Spring => "Cold, clean water. Drink your fill.",
            Self::Chute => "Slide past three rooms: no hunger, and no reward.",
            Self::Stairs => "Worn steps lead to the next depth.",
            Self::Altar => "Light, and nothing else. Step through and transcend.",
        }
    }

    pub fn sprite(&self) -> String {
        match self {
            Self::Foe(foe) => foe.monster.sprite(),
            Self::Find(item) | Self::Wares(item) => item.sprite(),
            Self::Spring => "doors.spring".to_owned(),
            Self::Chute => "doors.chute".to_owned(),
            Self::Stairs => "doors.stairs".to_owned(),
            Self::Altar => "doors.altar".to_owned(),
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
            Self::Wares(item) => write!(out, "{} for {} coins", item.name, item.price),
            _ => out.write_str(self.name()),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Room {
    pub template: &'static Template,
    pub doors: Vec<Door>,
}

/// Remembers what may be dealt only once a depth.
#[derive(Clone, Debug, Default)]
pub(crate) struct Dealer {
    rooms: Vec<&'static Template>,
    doors: Vec<&'static Leads>,
    /// For a stage: no unique rooms, and no chutes.
    plain: bool,
}

impl Dealer {
    pub fn new(plain: bool) -> Self {
        Self {
            plain,
            ..Self::default()
        }
    }

    pub fn deal(&mut self, place: Place, pack: &Pack, stream: &mut Stream) -> Room {
        let weight = |template: &Template| {
            let dealt = |room: &&Template| std::ptr::eq(*room, template);
            let is_spent = || template.unique && (self.plain || self.rooms.iter().any(dealt));
            match self.rooms.last() {
                _ if !template.fits(place.world, place.depth, place.step) || is_spent() => 0,
                Some(last) if dealt(last) => template.weight,
                _ => template.weight * FRESHNESS,
            }
        };
        let template = stream.pick_weighted(&content().templates, weight);
        let template = template.expect("the content check finds steps without a room");
        self.rooms.push(template);

        let mut doors = Vec::new();
        for rule in self.choose_doors(template, pack, stream) {
            doors.push(furnish(&rule.to, place, &doors, stream));
        }
        stream.shuffle(&mut doors);
        Room { template, doors }
    }

    fn choose_doors(
        &mut self,
        template: &'static Template,
        pack: &Pack,
        stream: &mut Stream,
    ) -> Vec<&'static DoorRule> {
        let (least, most) = template.count;
        let count = (least + stream.below(most - least + 1)) as usize;
        let mut rules: Vec<&DoorRule> = template.doors.iter().collect();
        rules.retain(|rule| {
            let is_barred = rule.unique && self.doors.contains(&&rule.to)
                || self.plain && rule.to == Leads::Chute;
            rule.chance.is_none_or(|chance| stream.percent(chance))
                && rule.needs.iter().all(|id| pack.holds(id))
                && !is_barred
        });
        stream.shuffle(&mut rules);
        rules.sort_by_key(|rule| !rule.must);
        rules.truncate(count.max(rules.iter().filter(|rule| rule.must).count()));
        self.doors
            .extend(rules.iter().filter(|rule| rule.unique).map(|rule| &rule.to));
        rules
    }
}

fn furnish(leads: &Leads, place: Place, others: &[Door], stream: &mut Stream) -> Door {
    let content = content();
    let monster = match leads {
        Leads::Any(rank) => {
            let is_here = |monster| {
                others
                    .iter()
                    .filter_map(Door::foe)
                    .any(|foe| std::ptr::eq(foe.monster, monster))
            };
            let mut natives = content.natives(place.world, place.depth, *rank);
            stream.shuffle(&mut natives);
            natives.into_iter().min_by_key(|monster| is_here(*monster))
        }
        Leads::Foe(id) => content.monster(id),
        Leads::Find(source) => return Door::Find(content.draw(source, place.depth, stream)),
        Leads::Wares(source) => return Door::Wares(content.draw(source, place.depth, stream)),
        Leads::Spring => return Door::Spring,
        Leads::Chute => return Door::Chute,
        Leads::Stairs => return Door::Stairs,
        Leads::Altar => return Door::Altar,
    };
    let monster = monster.expect("the content check finds doors without a monster");
    Door::Foe(place.rouse(monster, content.draw(&monster.prize, place.depth, stream)))
}
