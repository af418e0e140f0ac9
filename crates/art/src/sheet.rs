//! A set of sprites, found by id.

use std::collections::BTreeMap;

use crate::{ArtError, Sprite, check, compile};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sheet {
    sprites: Vec<Sprite>,
    places: BTreeMap<String, usize>,
}

impl Sheet {
    /// Compiles the text of sprite files. A sprite may be made from one in another file.
    pub fn parse(files: &[&str]) -> Result<Sheet, ArtError> {
        let mut sheet = Sheet::default();
        for sprite in compile::compile(files)? {
            sheet.insert(sprite);
        }
        Ok(sheet)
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

    /// One line for each look rule that a sprite breaks.
    pub fn check(&self) -> Vec<String> {
        check::problems(&self.sprites)
    }
}
