//! What the hero carries. It has no limit.

use engine::content::Handle;

use crate::content::Item;

/// Stacks in the order in which they are shown: by kind, then the dearest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Inventory(Vec<(Handle<Item>, u32)>);

impl Inventory {
    pub fn stacks(&self) -> &[(Handle<Item>, u32)] {
        &self.0
    }

    pub fn items(&self) -> impl Iterator<Item = Handle<Item>> {
        self.0.iter().map(|(item, _)| *item)
    }

    pub fn count(&self, wanted: Handle<Item>) -> u32 {
        let stack = self.0.iter().find(|(item, _)| *item == wanted);
        stack.map_or(0, |(_, count)| *count)
    }

    pub fn holds(&self, item: Handle<Item>) -> bool {
        self.count(item) > 0
    }

    pub(crate) fn add(&mut self, new: Handle<Item>) {
        if let Some((_, count)) = self.0.iter_mut().find(|(item, _)| *item == new) {
            *count += 1;
            return;
        }
        let order = |item: Handle<Item>| (item.kind, -item.price);
        let position = self
            .0
            .partition_point(|(item, _)| order(*item) <= order(new));
        self.0.insert(position, (new, 1));
    }

    pub(crate) fn remove(&mut self, gone: Handle<Item>, amount: u32) {
        for (item, count) in &mut self.0 {
            if *item == gone {
                *count = count.saturating_sub(amount);
            }
        }
        self.0.retain(|(_, count)| *count > 0);
    }
}
