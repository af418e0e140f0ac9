//! Proves that every reference is defined and every row can turn up in play.

use std::collections::BTreeSet;

use engine::content::repeated_ids;

use super::{Content, Draws, Effect, Grant, Item, Kind, Leads, Source, Template, World, content};
use crate::room::{DEPTHS, STEPS};

pub fn faults() -> Vec<String> {
    content().faults()
}

/// Follows references outwards from the rooms and the starting kits.
struct Survey {
    content: &'static Content,
    reached: BTreeSet<String>,
    faults: Vec<String>,
}

impl Content {
    fn faults(&'static self) -> Vec<String> {
        let mut survey = Survey {
            content: self,
            reached: BTreeSet::new(),
            faults: repeated_ids("id", self.ids()),
        };
        survey.heroes();
        for world in &self.worlds {
            survey.world(world);
        }
        survey.recipes();
        let Survey {
            reached,
            mut faults,
            ..
        } = survey;
        let unused = self.ids().filter(|id| !reached.contains(*id));
        faults.extend(unused.map(|id| format!("`{id}` is never used")));
        faults.sort();
        faults.dedup();
        faults
    }

    /// These share one name space, as sprites and loot sources go by them.
    fn ids(&self) -> impl Iterator<Item = &str> {
        let items = self.items.iter().map(|item| &item.id);
        items
            .chain(self.tables.iter().map(|table| &table.id))
            .chain(self.materials.iter().map(|material| &material.id))
            .chain(self.monsters.iter().map(|monster| &monster.id))
            .chain(self.templates.iter().map(|template| &template.id))
            .map(String::as_str)
    }
}

impl Survey {
    fn require(&mut self, holds: bool, fault: impl FnOnce() -> String) {
        self.faults.extend((!holds).then(fault));
    }

    fn heroes(&mut self) {
        let content = self.content;
        for id in content.classes.iter().flat_map(|class| &class.kit) {
            self.item(id);
        }
        for skill in &content.skills {
            let granted = match &skill.grants {
                Grant::Class(id) => content.class(id).is_some(),
                Grant::World(id) => content.world(id).is_some(),
                Grant::Item(id) => self.item(id),
                Grant::Attribute(_) => true,
            };
            let rooted = skill
                .after
                .as_ref()
                .is_none_or(|id| content.skill(id).is_some());
            self.require(granted && rooted, || {
                format!("skill `{}` refers to nothing", skill.id)
            });
        }
    }

    fn world(&mut self, world: &World) {
        let whole = world.depths.len() == DEPTHS as usize;
        self.require(whole, || {
            format!("world `{}` needs {DEPTHS} depths", world.id)
        });
        for depth in 1..=DEPTHS {
            for step in 1..=STEPS {
                let templates = self.content.templates.iter();
                let fitting: Vec<_> = templates
                    .filter(|room| room.weight > 0 && room.fits(world, depth, step))
                    .collect();
                self.require(fitting.iter().any(|room| !room.unique), || {
                    format!(
                        "`{}` can run out of rooms at depth {depth}, step {step}",
                        world.id
                    )
                });
                for template in fitting {
                    self.room(template, world, depth);
                }
            }
        }
    }

    fn room(&mut self, room: &Template, world: &World, depth: u32) {
        self.reached.insert(room.id.clone());
        let sure = || {
            room.doors
                .iter()
                .filter(|door| door.chance.is_none() && !door.unique && door.needs.is_empty())
        };
        let musts = room.doors.iter().filter(|door| door.must).count();
        let (least, most) = (room.count.0 as usize, room.count.1 as usize);
        let counted = least <= most && least <= sure().count() && musts <= most;
        self.require(counted, || {
            format!("room `{}` cannot keep to its count of doors", room.id)
        });
        let passable = sure().any(|door| door.must && !matches!(door.to, Leads::Wares(_)));
        self.require(passable, || {
            format!("room `{}` may have no free way on", room.id)
        });
        for door in &room.doors {
            for id in &door.needs {
                self.require(Item::named(id).is_some(), || {
                    format!("item `{id}` is not defined")
                });
            }
            let monsters = match &door.to {
                Leads::Any(rank) => self.content.natives(world, depth, *rank),
                Leads::Foe(id) => self.content.monster(id).into_iter().collect(),
                Leads::Find(name) | Leads::Wares(name) => {
                    self.source(name);
                    continue;
                }
                _ => continue,
            };
            let at_home = monsters
                .iter()
                .all(|monster| monster.depth == depth && world.admits(monster.world.as_deref()));
            self.require(at_home && !monsters.is_empty(), || {
                format!(
                    "room `{}` has no {:?} that lives at depth {depth}",
                    room.id, door.to
                )
            });
            for monster in monsters {
                if self.reached.insert(monster.id.clone()) {
                    self.source(&monster.prize);
                    for (name, _) in monster.loot.iter().flat_map(|rule| rule.weights()) {
                        self.source(name);
                    }
                }
            }
        }
    }

    fn item(&mut self, id: &str) -> bool {
        self.require(Item::named(id).is_some(), || {
            format!("item `{id}` is not defined")
        });
        self.source(id);
        Item::named(id).is_some()
    }

    fn source(&mut self, name: &str) {
        if !self.reached.insert(name.to_owned()) {
            return;
        }
        match self.content.source(name) {
            None => self.faults.push(format!("loot `{name}` is not defined")),
            Some(Source::Item(item)) => {
                for effect in &item.effects {
                    if let Effect::Open(inside, _) | Effect::Choose(inside) = effect {
                        self.source(inside);
                    }
                }
            }
            Some(Source::Material(material)) => {
                self.reached
                    .extend(self.content.bases.iter().map(|base| material.id_of(base)));
            }
            Some(Source::Table(table)) => {
                let whole = match &table.draws {
                    Draws::Weighted(entries) => {
                        !entries.is_empty() && entries.iter().all(|(_, weight)| *weight > 0)
                    }
                    Draws::Evenly(names) => !names.is_empty(),
                    Draws::ByDepth(names) => names.len() == DEPTHS as usize,
                };
                self.require(whole, || format!("table `{name}` has a gap"));
                for inner in table.draws.names() {
                    self.source(inner);
                }
            }
        }
    }

    fn recipes(&mut self) {
        let recipes = &self.content.recipes;
        self.faults.extend(repeated_ids(
            "recipe",
            recipes.iter().map(|recipe| recipe.makes.as_str()),
        ));
        for recipe in recipes {
            for id in recipe.from.iter().map(|(id, _)| id).chain(&recipe.book) {
                let found = self.reached.contains(id) && Item::named(id).is_some();
                self.require(found, || {
                    format!("`{}` needs `{id}`, which never drops", recipe.makes)
                });
            }
            self.item(&recipe.makes);
        }
        for item in Item::all() {
            let useful = match item.kind {
                Kind::Reagent | Kind::Book => recipes.iter().any(|recipe| recipe.involves(item)),
                Kind::Coin => item.price > 0,
                Kind::Gear(_) | Kind::Charm => !item.stats.is_empty(),
                Kind::Shard => {
                    let mut doors = self.content.templates.iter().flat_map(|room| &room.doors);
                    doors.any(|door| door.needs.contains(&item.id))
                }
                _ => !item.effects.is_empty(),
            };
            self.require(useful, || format!("item `{}` has no use", item.id));
        }
    }
}
