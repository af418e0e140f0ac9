//! Proves that every entry can turn up in play and has a use, and that every room can be dealt.

use engine::content::{Entry, Handle, HandleSet, Table, UNREACHABLE, repeated_ids};

use super::heroes::Grant;
use super::items::{Effect, Item, Kind};
use super::loot::{Draws, Source};
use super::rooms::{DoorRule, Leads, Template};
use super::ruleset::Ruleset;
use super::worlds::{DEPTHS, Monster, World};

pub fn faults(ruleset: &'static Ruleset) -> Vec<String> {
    let mut survey = Survey {
        ruleset,
        items: HandleSet::default(),
        sources: HandleSet::default(),
        monsters: HandleSet::default(),
        templates: HandleSet::default(),
        faults: Vec::new(),
    };
    survey.item(ruleset.consolation);
    survey.heroes();
    for world in &ruleset.worlds {
        survey.world(world);
    }
    for source in ruleset.stakes().iter().flat_map(|stakes| &stakes.wares) {
        survey.source(*source);
    }
    survey.recipes();

    let mut faults = survey.faults;
    faults.extend(unreached(&ruleset.items, &survey.items));
    faults.extend(unreached(&ruleset.sources, &survey.sources));
    faults.extend(unreached(&ruleset.monsters, &survey.monsters));
    faults.extend(unreached(&ruleset.templates, &survey.templates));
    faults.extend(shared_ids(ruleset));
    let useless = ruleset.items.iter().filter(|item| !has_use(ruleset, *item));
    faults.extend(useless.map(|item| format!("item `{}` has no use", item.id)));
    faults.sort();
    faults.dedup();
    faults
}

fn unreached<T: Entry>(table: &Table<T>, reached: &HandleSet<T>) -> Vec<String> {
    let unreached = table.iter().filter(|entry| !reached.contains(*entry));
    unreached
        .map(|entry| format!("`{}` {UNREACHABLE}", entry.id()))
        .collect()
}

/// These tables share one name space, as sprites and the codex go by their ids.
fn shared_ids(ruleset: &Ruleset) -> Vec<String> {
    let ids = [
        ruleset.sources.ids(),
        ruleset.monsters.ids(),
        ruleset.templates.ids(),
        ruleset.classes.ids(),
    ];
    repeated_ids("id", ids.iter().flatten().map(String::as_str))
}

fn has_use(ruleset: &Ruleset, item: Handle<Item>) -> bool {
    match item.kind {
        Kind::Reagent | Kind::Book => ruleset.recipes.iter().any(|recipe| recipe.involves(item)),
        Kind::Coin => item.price > 0,
        Kind::Gear(_) => !item.stats.is_empty(),
        Kind::Charm => !ruleset.facts(item).is_empty(),
        Kind::Shard => {
            let mut doors = ruleset.templates.iter().flat_map(|room| &room.get().doors);
            doors.any(|door| door.needs.contains(&item))
        }
        _ => !item.effects.is_empty(),
    }
}

/// Follows references outwards from the rooms and the starting kits, and notes what it reaches.
struct Survey {
    ruleset: &'static Ruleset,
    items: HandleSet<Item>,
    sources: HandleSet<Source>,
    monsters: HandleSet<Monster>,
    templates: HandleSet<Template>,
    faults: Vec<String>,
}

impl Survey {
    fn heroes(&mut self) {
        let ruleset = self.ruleset;
        for class in &ruleset.classes {
            for item in &class.kit {
                self.item(*item);
            }
        }
        for skill in &ruleset.skills {
            if let Grant::Item(item) = skill.grants {
                self.item(item);
            }
        }
    }

    fn world(&mut self, world: Handle<World>) {
        for depth in 1..=DEPTHS {
            // With stakes, a beaten boss leads straight down.
            let is_cut_short = self.ruleset.stakes().is_some() && depth < DEPTHS;
            for step in 1..=self.ruleset.tuning.steps - u32::from(is_cut_short) {
                let templates = self.ruleset.templates.iter();
                let fitting: Vec<_> = templates
                    .filter(|room| room.weight > 0 && room.fits(world, depth, step))
                    .collect();
                if fitting.iter().all(|room| room.unique) {
                    let id = &world.id;
                    self.faults.push(format!(
                        "`{id}` can run out of rooms at depth {depth}, step {step}"
                    ));
                }
                for room in fitting {
                    self.room(room, world, depth);
                }
            }
        }
    }

    fn room(&mut self, room: Handle<Template>, world: Handle<World>, depth: u32) {
        self.templates.insert(room);
        let id = &room.id;
        let is_sure =
            |door: &&DoorRule| door.chance.is_none() && !door.unique && door.needs.is_empty();
        let sure: Vec<&DoorRule> = room.doors.iter().filter(is_sure).collect();
        let musts = room.doors.iter().filter(|door| door.must).count();
        if sure.len() < room.count.0 as usize || musts > room.count.1 as usize {
            self.faults
                .push(format!("room `{id}` cannot keep to its count of doors"));
        }
        if !sure
            .iter()
            .any(|door| door.must && !matches!(door.to, Leads::Wares(_)))
        {
            self.faults
                .push(format!("room `{id}` may have no free way on"));
        }
        for door in &room.doors {
            let monsters = match door.to {
                Leads::Any(rank) => self.ruleset.natives(world, depth, rank),
                Leads::Foe(monster) => vec![monster],
                Leads::Find(source) | Leads::Wares(source) => {
                    self.source(source);
                    continue;
                }
                Leads::Camp if self.ruleset.stakes().is_none() => {
                    self.faults
                        .push(format!("room `{id}` has a camp, and there are no stakes"));
                    continue;
                }
                _ => continue,
            };
            if monsters.is_empty()
                || !monsters
                    .iter()
                    .all(|monster| monster.lives_at(world, depth))
            {
                let wanted = door.to;
                self.faults.push(format!(
                    "room `{id}` has no {wanted:?} that lives at depth {depth}"
                ));
            }
            for monster in monsters {
                self.monster(monster);
            }
        }
    }

    fn monster(&mut self, monster: Handle<Monster>) {
        self.monsters.insert(monster);
        let tiers = self
            .ruleset
            .stakes()
            .into_iter()
            .flat_map(|stakes| &stakes.prizes);
        match monster.prize {
            Some(own) => self.source(own),
            None => {
                for (_, source) in tiers {
                    self.source(*source);
                }
            }
        }
        for (source, _) in monster.loot.iter().flat_map(|rule| rule.weights()) {
            self.source(*source);
        }
    }

    fn item(&mut self, item: Handle<Item>) {
        if self.items.contains(item) {
            return;
        }
        self.items.insert(item);
        // Every item has a source of its own, which no table need name.
        if let Some(own) = self.ruleset.sources.named(&item.id) {
            self.sources.insert(own);
        }
        for inside in item.effects.iter().filter_map(Effect::source) {
            self.source(inside);
        }
    }

    fn source(&mut self, source: Handle<Source>) {
        if self.sources.contains(source) {
            return;
        }
        self.sources.insert(source);
        match &source.draws {
            Draws::Item(item) => self.item(*item),
            Draws::Gear(pieces) => {
                for piece in pieces {
                    self.item(*piece);
                }
            }
            _ => {
                for inner in source.inner() {
                    self.source(inner);
                }
            }
        }
    }

    fn recipes(&mut self) {
        let recipes = &self.ruleset.recipes;
        let products = recipes.iter().map(|recipe| recipe.makes.id.as_str());
        self.faults.extend(repeated_ids("recipe", products));
        for recipe in recipes {
            for item in recipe.requirements() {
                if !self.items.contains(item) {
                    let (product, id) = (&recipe.makes.id, &item.id);
                    self.faults
                        .push(format!("`{product}` needs `{id}`, which never drops"));
                }
            }
            self.item(recipe.makes);
        }
    }
}
