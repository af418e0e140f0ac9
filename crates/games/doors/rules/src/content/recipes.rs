//! What reagents can be made into.

use engine::content::Handle;
use serde::Deserialize;

use super::items::Item;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Recipe {
    pub makes: Handle<Item>,
    pub from: Vec<(Handle<Item>, u32)>,
    /// Everybody knows a recipe without one.
    pub book: Option<Handle<Item>>,
}

impl Recipe {
    /// Its reagents and its book.
    pub fn requirements(&self) -> impl Iterator<Item = Handle<Item>> {
        let reagents = self.from.iter().map(|(reagent, _)| *reagent);
        reagents.chain(self.book)
    }

    pub fn involves(&self, item: Handle<Item>) -> bool {
        self.requirements().any(|required| required == item)
    }
}
