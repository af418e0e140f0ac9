//! Loot sources. Each is an item, a material (any gear of it) or a table of further sources.

use std::num::NonZeroU16;

use engine::Stream;
use engine::content::Handle;
use serde::Deserialize;

use super::items::Item;

const NEVER_EMPTY: &str = "a ruleset with an empty source does not load";

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Source {
    pub id: String,
    /// What a door calls it.
    pub name: String,
    pub draws: Draws,
}

engine::entry!(Source, "loot source");

#[derive(Debug, Deserialize)]
pub enum Draws {
    /// The first is the one that pictures the table.
    Weighted(Vec<(Handle<Source>, NonZeroU16)>),
    Evenly(Vec<Handle<Source>>),
    /// One source for each depth.
    ByDepth(Vec<Handle<Source>>),
    #[serde(skip)]
    Item(Handle<Item>),
    /// The pieces of one material.
    #[serde(skip)]
    Gear(Vec<Handle<Item>>),
}

impl Source {
    pub(super) fn of_item(item: Handle<Item>) -> Self {
        Self {
            id: item.id.clone(),
            name: item.name.to_lowercase(),
            draws: Draws::Item(item),
        }
    }

    pub(super) fn of_material(id: &str, pieces: Vec<Handle<Item>>) -> Self {
        Self {
            id: id.to_owned(),
            name: "gear".to_owned(),
            draws: Draws::Gear(pieces),
        }
    }

    /// The sources that it draws from.
    pub(super) fn inner(&self) -> Vec<Handle<Self>> {
        match &self.draws {
            Draws::Weighted(entries) => entries.iter().map(|(source, _)| *source).collect(),
            Draws::Evenly(sources) | Draws::ByDepth(sources) => sources.clone(),
            Draws::Item(_) | Draws::Gear(_) => Vec::new(),
        }
    }

    pub fn draw(&self, depth: u32, stream: &mut Stream) -> Handle<Item> {
        let next = match &self.draws {
            Draws::Item(item) => return *item,
            Draws::Gear(pieces) => return *stream.pick(pieces).expect(NEVER_EMPTY),
            Draws::Weighted(entries) => {
                let entry = stream.pick_weighted(entries, |(_, weight)| weight.get().into());
                entry.expect(NEVER_EMPTY).0
            }
            Draws::Evenly(sources) => *stream.pick(sources).expect(NEVER_EMPTY),
            Draws::ByDepth(sources) => sources[depth as usize - 1],
        };
        next.draw(depth, stream)
    }

    /// What it typically gives.
    pub fn example(&self, depth: u32) -> Handle<Item> {
        match &self.draws {
            Draws::Item(item) => *item,
            Draws::Gear(pieces) => pieces[0],
            Draws::Weighted(entries) => entries[0].0.example(depth),
            Draws::Evenly(sources) => sources[0].example(depth),
            Draws::ByDepth(sources) => sources[depth as usize - 1].example(depth),
        }
    }
}
