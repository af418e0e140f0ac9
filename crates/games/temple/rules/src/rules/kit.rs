//! The blessings and tools that a run holds.

use engine::Digest;
use engine::content::Handle;

use crate::content::{Blessing, Ruleset, Tool, Trait};

#[derive(Clone, Default)]
pub(crate) struct Kit {
    pub blessings: Vec<Handle<Blessing>>,
    /// Those whose traits hold for one stage.
    pub lent: Vec<Handle<Blessing>>,
    /// A tool keeps its place, and so its key. There are no places until the first is had.
    pub tools: Vec<Option<Handle<Tool>>>,
}

impl Kit {
    /// Each trait, with the blessing that gives it.
    pub fn traits(&self) -> impl Iterator<Item = (Handle<Blessing>, Trait)> {
        self.blessings
            .iter()
            .chain(&self.lent)
            .flat_map(|&blessing| {
                let traits = blessing.get().always.iter();
                traits.map(move |&given| (blessing, given))
            })
    }

    pub fn giver(&self, wanted: Trait) -> Option<Handle<Blessing>> {
        let found = self.traits().find(|(_, given)| *given == wanted);
        found.map(|(blessing, _)| blessing)
    }

    pub fn has(&self, wanted: Trait) -> bool {
        self.giver(wanted).is_some()
    }

    /// The first trait of which `amount` can tell a number, with its blessing.
    pub fn amount(&self, amount: fn(Trait) -> Option<u8>) -> Option<(Handle<Blessing>, u32)> {
        let mut traits = self.traits();
        traits.find_map(|(blessing, given)| Some((blessing, amount(given)?.into())))
    }

    /// What a chamber's mana and points are multiplied by.
    pub fn multiplier(&self) -> u32 {
        if self.has(Trait::Doubles) { 2 } else { 1 }
    }

    pub fn has_room_for_blessing(&self, ruleset: &Ruleset) -> bool {
        self.blessings.len() < ruleset.numbers.shop.blessings_held.into()
    }

    pub fn has_room_for_tool(&self, ruleset: &Ruleset) -> bool {
        self.tools.iter().flatten().count() < ruleset.numbers.shop.tools_held.into()
    }

    /// Says whether there was room.
    pub fn stow(&mut self, ruleset: &Ruleset, tool: Handle<Tool>) -> bool {
        let places = ruleset.numbers.shop.tools_held.into();
        self.tools.resize(places, None);
        let Some(free) = self.tools.iter_mut().find(|held| held.is_none()) else {
            return false;
        };
        *free = Some(tool);
        true
    }

    pub fn digest(&self, digest: &mut Digest) {
        for blessing in &self.blessings {
            digest.text(&blessing.id);
        }
        for tool in &self.tools {
            digest.text(tool.map_or("", |tool| &tool.get().id));
        }
    }
}
