//! Sprites as pixels, fetched when first asked for and again after an edit in the workshop.

use std::collections::HashMap;

use ui::map::{Atlas, Image, Stamp};
use ui::sprites;

#[derive(Default)]
pub struct SpriteCache {
    pub atlas: Atlas,
    edition: u32,
    stamps: HashMap<String, Stamp>,
}

impl SpriteCache {
    pub fn refresh(&mut self) {
        let edition = sprites::edition();
        if edition != self.edition {
            *self = Self {
                edition,
                ..Self::default()
            };
        }
    }

    pub fn image(&mut self, id: &str) -> &Image {
        if !self.stamps.contains_key(id) {
            self.stamps.insert(id.to_owned(), Stamp::of(id));
            sprites::stock(&mut self.atlas);
        }
        self.atlas.image(self.stamps[id])
    }
}
