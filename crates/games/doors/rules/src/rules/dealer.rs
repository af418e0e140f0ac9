//! Dealing a room: its template, its doors, and what is behind them.

use engine::content::Handle;
use engine::{Seed, Stream};

use super::hero::Hero;
use super::inventory::Inventory;
use super::laws::Laws;
use super::location::Location;
use super::room::{Door, Foe, Room};
use crate::content::{DoorRule, Item, Leads, Monster, Rank, Ruleset, Template};

/// How much likelier a room is for not being the same as the last.
const FRESHNESS: u32 = 50;

/// Remembers what may be dealt only once a depth.
#[derive(Clone, Debug)]
pub struct Dealer {
    ruleset: &'static Ruleset,
    rooms: Vec<Handle<Template>>,
    doors: Vec<Leads>,
    /// For a stage: no unique rooms, and no chutes.
    plain: bool,
    /// The depth's boss, if it is known from the first room on.
    pub boss: Option<Handle<Monster>>,
    pub laws: Laws,
}

impl Dealer {
    pub fn new(ruleset: &'static Ruleset, plain: bool, seed: Seed, location: Location) -> Self {
        let boss = ruleset.stakes().and_then(|_| {
            let bosses = ruleset.natives(location.world, location.depth, Rank::Boss);
            seed.stream("boss", location.depth).pick(&bosses).copied()
        });
        Self {
            ruleset,
            rooms: Vec::new(),
            doors: Vec::new(),
            plain,
            boss,
            laws: Laws::default(),
        }
    }

    pub fn deal(&mut self, location: Location, hero: &Hero, stream: &mut Stream) -> Room {
        let templates = self.ruleset.templates.as_slice();
        let template = stream.pick_weighted(templates, |template| self.weight(*template, location));
        let template = *template.expect("the content check finds steps without a room");
        self.rooms.push(template);

        let mut doors = Vec::new();
        for rule in self.choose_doors(template.get(), &hero.inventory, stream) {
            let door = self.furnish(rule.to, location, &doors, stream);
            doors.push(door);
        }
        stream.shuffle(&mut doors);
        let mut room = Room { template, doors };
        if let Some(stakes) = self.ruleset.stakes() {
            room.doors.sort_by_key(|door| matches!(door, Door::Camp));
            room.set_payouts(hero, stakes);
            room.make_one_risky(hero, stakes);
            self.laws.narrow(&mut room, location.step, hero.pot);
            room.set_prizes(hero, stakes, location.depth, stream);
            self.laws.furnish_lair(&mut room);
        }
        room
    }

    /// A monster as it is met here, under any twists and locks.
    pub fn rouse(&self, location: Location, monster: Handle<Monster>, prize: Handle<Item>) -> Foe {
        let mut foe = location.rouse(monster, prize);
        self.laws.arm(&mut foe);
        foe
    }

    fn weight(&self, template: Handle<Template>, location: Location) -> u32 {
        let is_spent = || template.unique && (self.plain || self.rooms.contains(&template));
        if !template.fits(location.world, location.depth, location.step) || is_spent() {
            0
        } else if self.rooms.last() == Some(&template) {
            template.weight
        } else {
            template.weight * FRESHNESS
        }
    }

    fn choose_doors(
        &mut self,
        template: &'static Template,
        inventory: &Inventory,
        stream: &mut Stream,
    ) -> Vec<&'static DoorRule> {
        let (least, most) = template.count;
        let count = (least + stream.below(most - least + 1)) as usize;
        let mut rules = Vec::new();
        for rule in &template.doors {
            // Rolled even for a door that cannot show: released seeds depend on it.
            let is_drawn = match rule.chance {
                Some(chance) => stream.percent(chance),
                None => true,
            };
            if is_drawn && self.allows(rule, inventory) {
                rules.push(rule);
            }
        }
        stream.shuffle(&mut rules);
        rules.sort_by_key(|rule| !rule.must);
        let musts = rules.iter().filter(|rule| rule.must).count();
        rules.truncate(count.max(musts));
        let unique = rules.iter().filter(|rule| rule.unique);
        self.doors.extend(unique.map(|rule| rule.to));
        rules
    }

    fn allows(&self, rule: &DoorRule, inventory: &Inventory) -> bool {
        let is_spent = rule.unique && self.doors.contains(&rule.to);
        let is_barred = self.plain && rule.to == Leads::Chute;
        !is_spent && !is_barred && rule.needs.iter().all(|item| inventory.holds(*item))
    }

    fn furnish(
        &self,
        leads: Leads,
        location: Location,
        others: &[Door],
        stream: &mut Stream,
    ) -> Door {
        let depth = location.depth;
        let monster = match leads {
            Leads::Any(Rank::Boss) if let Some(boss) = self.boss => boss,
            Leads::Any(rank) => {
                let is_here = |monster: &Handle<Monster>| {
                    let mut foes = others.iter().filter_map(Door::foe);
                    foes.any(|foe| foe.monster == *monster)
                };
                let mut natives = self.ruleset.natives(location.world, depth, rank);
                stream.shuffle(&mut natives);
                let freshest = natives.into_iter().min_by_key(is_here);
                freshest.expect("the content check finds doors without a monster")
            }
            Leads::Foe(monster) => monster,
            Leads::Find(source) => return Door::Find(source.draw(depth, stream)),
            Leads::Wares(source) => {
                let item = source.draw(depth, stream);
                let price = item.price;
                return Door::Wares { item, price };
            }
            Leads::Camp => return Door::Camp,
            Leads::Spring => return Door::Spring,
            Leads::Chute => return Door::Chute,
            Leads::Stairs => return Door::Stairs,
            Leads::Altar => return Door::Altar,
        };
        let prize = monster.prize.map(|source| source.draw(depth, stream));
        let prize = prize.unwrap_or(self.ruleset.consolation);
        Door::Foe(self.rouse(location, monster, prize))
    }
}
