//! The tables under `content/`, parsed once, on first use.

pub(crate) mod check;
mod heroes;
mod items;
mod loot;
mod places;

use std::collections::BTreeMap;
use std::sync::LazyLock;

pub use heroes::{Class, Grant, Skill};
pub use items::{Base, Effect, Item, ItemEntry, Kind, Material, Rarity, Recipe, Slot};
pub use loot::{Draws, Source, Table};
pub use places::{Depth, DoorRule, Leads, Monster, Rank, Template, World};

pub struct Content {
    pub bases: Vec<Base>,
    pub materials: Vec<Material>,
    pub recipes: Vec<Recipe>,
    pub tables: Vec<Table>,
    pub worlds: Vec<World>,
    pub monsters: Vec<Monster>,
    pub templates: Vec<Template>,
    pub classes: Vec<Class>,
    pub skills: Vec<Skill>,
    items: Vec<ItemEntry>,
    item_indexes: BTreeMap<String, usize>,
}

/// The rows of one or more files, in order.
macro_rules! rows {
    ($($file:literal),+) => {{
        let mut rows = Vec::new();
        $(rows.append(&mut engine::content::table($file, include_str!(concat!("../../content/1/", $file))));)+
        rows
    }};
}

static CONTENT: LazyLock<Content> = LazyLock::new(|| {
    let bases: Vec<Base> = rows!("bases.ron");
    let materials: Vec<Material> = rows!("materials.ron");
    let mut items: Vec<ItemEntry> = rows!("items.ron", "artifacts.ron");
    for material in &materials {
        items.extend(bases.iter().map(|base| material.make(base)));
    }
    Content {
        item_indexes: items.iter().map(|item| item.id.clone()).zip(0..).collect(),
        items,
        bases,
        materials,
        recipes: rows!("recipes.ron"),
        tables: rows!("loot.ron"),
        worlds: rows!("worlds.ron"),
        monsters: rows!(
            "monsters/keep.ron",
            "monsters/coast.ron",
            "monsters/common.ron"
        ),
        templates: rows!("rooms/keep.ron", "rooms/coast.ron", "rooms/common.ron"),
        classes: rows!("classes.ron"),
        skills: rows!("skills.ron"),
    }
});

pub fn content() -> &'static Content {
    &CONTENT
}

/// The sprite, and codex entry, of a table's row.
fn sprite(id: &str) -> String {
    format!("doors.{id}")
}

impl Content {
    fn item(&'static self, id: &str) -> Option<Item> {
        self.item_indexes
            .get(id)
            .map(|index| Item(&self.items[*index]))
    }

    /// An item that another table refers to.
    pub(crate) fn known_item(&'static self, id: &str) -> Item {
        self.item(id)
            .expect("the content check finds undefined items")
    }

    pub fn monster(&self, id: &str) -> Option<&Monster> {
        self.monsters.iter().find(|monster| monster.id == id)
    }

    pub fn class(&self, id: &str) -> Option<&Class> {
        self.classes.iter().find(|class| class.id == id)
    }

    pub fn world(&self, id: &str) -> Option<&World> {
        self.worlds.iter().find(|world| world.id == id)
    }

    pub fn skill(&self, id: &str) -> Option<&Skill> {
        self.skills.iter().find(|skill| skill.id == id)
    }

    pub fn natives(&self, world: &World, depth: u32, rank: Rank) -> Vec<&Monster> {
        let is_native = |monster: &&Monster| {
            monster.depth == depth && monster.rank == rank && world.admits(monster.world.as_deref())
        };
        self.monsters.iter().filter(is_native).collect()
    }
}
