//! A set of sprites, found by id.

use std::collections::{BTreeMap, BTreeSet};

use crate::autotile::Join;
use crate::{ArtError, Autotiler, Entry, Fault, Role, Sprite, TilingError, check, compile};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sheet {
    pub(crate) sprites: Vec<Sprite>,
    places: BTreeMap<String, usize>,
    pub(crate) joins: Vec<Join>,
}

impl Sheet {
    /// Compiles the text of sprite files. A sprite may be made from one in another file.
    pub fn parse(files: &[&str]) -> Result<Sheet, ArtError> {
        let (sprites, joins) = compile::compile(&compile::read(files)?, &Sheet::default())?;
        Ok(Self::of(sprites, joins))
    }

    pub(crate) fn of(sprites: Vec<Sprite>, joins: Vec<Join>) -> Self {
        let mut sheet = Sheet {
            joins,
            ..Sheet::default()
        };
        for sprite in sprites {
            sheet.insert(sprite);
        }
        sheet
    }

    /// Compiles sprites that are to be added to it, or to replace some of its own with others of the same size.
    pub fn compile_over(&self, entries: &[Entry]) -> Result<Vec<Sprite>, ArtError> {
        let (sprites, _) = compile::compile(entries, self)?;
        for sprite in &sprites {
            if let Some(old) = self.get(&sprite.id)
                && old.bitmap(0).size() != sprite.bitmap(0).size()
            {
                let (id, fault) = (sprite.id.clone(), Fault::Resized(old.width(), old.height()));
                return Err(ArtError::Sprite { id, fault });
            }
        }
        Ok(sprites)
    }

    pub fn get(&self, id: &str) -> Option<&Sprite> {
        self.places.get(id).map(|&place| &self.sprites[place])
    }

    /// In the order written.
    pub fn sprites(&self) -> impl Iterator<Item = &Sprite> + Clone {
        self.sprites.iter()
    }

    /// Adds a sprite, or replaces the one with its id.
    pub fn insert(&mut self, sprite: Sprite) {
        match self.places.get(&sprite.id) {
            Some(&place) => self.sprites[place] = sprite,
            None => {
                self.places.insert(sprite.id.clone(), self.sprites.len());
                self.sprites.push(sprite);
            }
        }
    }

    /// The table of a set of walls.
    pub fn autotiler(&self, set: &str) -> Result<Autotiler, TilingError> {
        Autotiler::expand(set, &self.joins)
    }

    /// For each sound set of walls, one picture of its 47 shapes, under the set's id.
    pub fn samplers(&self) -> Vec<Sprite> {
        let sampler = |set| {
            let bitmap = self.autotiler(set).ok()?.sampler(self);
            Some(Sprite::new(set, Role::Icon, bitmap))
        };
        self.wall_sets().filter_map(sampler).collect()
    }

    /// One line for each look rule that a sprite breaks, and each set of walls with a gap or a conflict.
    pub fn check(&self) -> Vec<String> {
        let faults = self.wall_sets().filter_map(|set| self.autotiler(set).err());
        let mut problems = check::problems(&self.sprites);
        problems.extend(faults.map(|fault| fault.to_string()));
        problems
    }

    fn wall_sets(&self) -> impl Iterator<Item = &str> {
        let sets: BTreeSet<&str> = self.joins.iter().map(|join| join.set.as_str()).collect();
        sets.into_iter()
    }
}
