//! Loot sources. A name is an item, a material (any gear of it) or a table of further names.

use engine::Stream;
use serde::Deserialize;

use super::{Content, Item, Material};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Table {
    pub id: String,
    pub name: String,
    pub draws: Draws,
}

#[derive(Debug, Deserialize)]
pub enum Draws {
    /// The first is the one that pictures the table.
    Weighted(Vec<(String, u32)>),
    Evenly(Vec<String>),
    /// One source for each depth.
    ByDepth(Vec<String>),
}

impl Draws {
    pub fn names(&self) -> Vec<&str> {
        match self {
            Self::Weighted(entries) => entries.iter().map(|(name, _)| name.as_str()).collect(),
            Self::Evenly(names) | Self::ByDepth(names) => {
                names.iter().map(String::as_str).collect()
            }
        }
    }
}

#[derive(Clone, Copy)]
pub enum Source {
    Item(Item),
    Material(&'static Material),
    Table(&'static Table),
}

impl Content {
    pub fn source(&'static self, name: &str) -> Option<Source> {
        let table = || self.tables.iter().find(|table| table.id == name);
        let material = || self.materials.iter().find(|material| material.id == name);
        (self.item(name).map(Source::Item))
            .or_else(|| table().map(Source::Table))
            .or_else(|| material().map(Source::Material))
    }

    pub fn draw(&'static self, name: &str, depth: u32, stream: &mut Stream) -> Item {
        self.follow(name, depth, &mut |weights| {
            let indexes: Vec<usize> = (0..weights.len()).collect();
            let picked = stream.pick_weighted(&indexes, |index| weights[*index]);
            *picked.expect("the content check refuses an empty table")
        })
    }

    /// What a source typically gives.
    pub fn example(&'static self, name: &str, depth: u32) -> Item {
        self.follow(name, depth, &mut |_| 0)
    }

    /// Walks from a name down to an item; `pick` chooses among weights at each fork.
    fn follow(
        &'static self,
        name: &str,
        depth: u32,
        pick: &mut dyn FnMut(&[u32]) -> usize,
    ) -> Item {
        let table = match self
            .source(name)
            .expect("the content check finds undefined sources")
        {
            Source::Item(item) => return item,
            Source::Material(material) => {
                let base = &self.bases[pick(&vec![1; self.bases.len()])];
                return self.known_item(&material.id_of(base));
            }
            Source::Table(table) => table,
        };
        let next = match &table.draws {
            Draws::Weighted(entries) => {
                let weights: Vec<u32> = entries.iter().map(|(_, weight)| *weight).collect();
                &entries[pick(&weights)].0
            }
            Draws::Evenly(names) => &names[pick(&vec![1; names.len()])],
            Draws::ByDepth(names) => &names[depth as usize - 1],
        };
        self.follow(next, depth, pick)
    }
}
