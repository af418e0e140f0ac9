//! What the hero carries. It has no limit.

use serde::Serialize;

use crate::Item;

/// Stacks in the order in which they are shown: by kind, then the dearest first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Pack(Vec<(Item, u32)>);

impl Pack {
    pub fn stacks(&self) -> &[(Item, u32)] {
        &self.0
    }

    pub fn items(&self) -> impl Iterator<Item = Item> {
        self.0.iter().map(|(item, _)| *item)
    }

    pub fn count(&self, wanted: Item) -> u32 {
        let stack = self.0.iter().find(|(item, _)| *item == wanted);
        stack.map_or(0, |(_, count)| *count)
    }

    pub fn holds(&self, id: &str) -> bool {
        self.items().any(|item| item.id == id)
    }

    pub(crate) fn add(&mut self, new: Item) {
        if let Some((_, count)) = self.0.iter_mut().find(|(item, _)| *item == new) {
            *count += 1;
            return;
        }
        let order = |item: Item| (item.kind, -item.price);
        let place = self
            .0
            .partition_point(|(item, _)| order(*item) <= order(new));
        self.0.insert(place, (new, 1));
    }

    pub(crate) fn remove(&mut self, gone: Item, amount: u32) {
        self.0.retain_mut(|(item, count)| {
            if *item == gone {
                *count = count.saturating_sub(amount);
            }
            *count > 0
        });
    }
}
