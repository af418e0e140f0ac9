//! The scores or the effects: as they came, as they are now, and which one is on the bench.

use leptos::prelude::*;

pub struct Catalogue<Entry: 'static> {
    originals: StoredValue<Vec<(String, Entry)>>,
    edited: RwSignal<Vec<Entry>>,
    pub picked: RwSignal<usize>,
    /// Counts the times that the entry was replaced whole, after which its fields must be built again.
    replacements: RwSignal<u32>,
}

impl<Entry> Clone for Catalogue<Entry> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<Entry> Copy for Catalogue<Entry> {}

impl<Entry: Clone + Send + Sync> Catalogue<Entry> {
    pub fn new(entries: impl Iterator<Item = (String, Entry)>) -> Self {
        let originals: Vec<_> = entries.collect();
        Self {
            edited: RwSignal::new(originals.iter().map(|(_, entry)| entry.clone()).collect()),
            originals: StoredValue::new(originals),
            picked: RwSignal::new(0),
            replacements: RwSignal::new(0),
        }
    }

    pub fn ids(self) -> Vec<String> {
        self.originals
            .with_value(|originals| originals.iter().map(|(id, _)| id.clone()).collect())
    }

    pub fn pick(self, id: &str) {
        self.picked
            .set(self.ids().iter().position(|known| known == id).unwrap_or(0));
    }

    pub fn with<T>(self, look: impl FnOnce(&Entry) -> T) -> T {
        self.edited
            .with(|entries| look(&entries[self.picked.get()]))
    }

    pub fn get(self) -> Entry {
        self.with(Entry::clone)
    }

    pub fn update(self, change: impl FnOnce(&mut Entry)) {
        self.edited
            .update(|entries| change(&mut entries[self.picked.get_untracked()]));
    }

    pub fn replace(self, entry: Entry) {
        self.update(|old| *old = entry);
        self.replacements.update(|count| *count += 1);
    }

    pub fn reset(self) {
        self.replace(
            self.originals
                .with_value(|originals| originals[self.picked.get_untracked()].1.clone()),
        );
    }

    /// Changes when another entry is picked or this one is replaced, but not for an edit of one field.
    pub fn edition(self) -> (usize, u32) {
        (self.picked.get(), self.replacements.get())
    }
}
