//! The scores or the effects: as they came, as they are now, and which one is on the bench.

use std::fmt::Display;

use leptos::prelude::*;

pub struct Catalogue<Entry: 'static> {
    originals: StoredValue<Vec<(String, Entry)>>,
    /// How many of them are our own.
    our_count: usize,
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

impl<Entry: Clone + Display + Send + Sync> Catalogue<Entry> {
    /// Each of a pack's `own` entries replaces its namesake, or comes after ours.
    pub fn new<'a>(
        ours: impl Iterator<Item = &'a Entry>,
        own: impl Iterator<Item = &'a Entry>,
        id_of: fn(&Entry) -> &str,
    ) -> Self {
        let mut originals: Vec<_> = ours
            .map(|entry| (id_of(entry).to_owned(), entry.clone()))
            .collect();
        let mut edited: Vec<Entry> = originals.iter().map(|(_, entry)| entry.clone()).collect();
        let our_count = edited.len();
        for entry in own {
            match originals.iter().position(|(id, _)| id == id_of(entry)) {
                Some(position) => edited[position] = entry.clone(),
                None => {
                    originals.push((id_of(entry).to_owned(), entry.clone()));
                    edited.push(entry.clone());
                }
            }
        }
        Self {
            our_count,
            edited: RwSignal::new(edited),
            originals: StoredValue::new(originals),
            picked: RwSignal::new(0),
            replacements: RwSignal::new(0),
        }
    }

    pub fn all(self) -> Vec<Entry> {
        self.edited.get_untracked()
    }

    pub fn track(self) {
        self.edited.track();
    }

    /// As table entries: those that are not ours, or no longer as ours are.
    pub fn own_entries(self) -> Vec<String> {
        let originals = self.originals.read_value();
        let is_own = |(position, entry): &(usize, String)| {
            *position >= self.our_count || *entry != originals[*position].1.to_string()
        };
        let entries = self
            .all()
            .into_iter()
            .map(|entry| entry.to_string())
            .enumerate();
        entries.filter(is_own).map(|(_, entry)| entry).collect()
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
