//! The entries of one kind in one ruleset, and sets of them.

use std::fmt;
use std::iter::Copied;
use std::marker::PhantomData;
use std::slice;

use super::handle::{Entry, Handle};

/// In the order in which they were written, which is part of the rules: seeds draw by position.
pub struct Table<T: 'static>(pub(super) Vec<Handle<T>>);

impl<T: Entry> Table<T> {
    pub fn iter(&self) -> Copied<slice::Iter<'_, Handle<T>>> {
        self.0.iter().copied()
    }

    pub fn named(&self, id: &str) -> Option<Handle<T>> {
        self.iter().find(|entry| entry.0.id == id)
    }

    /// The entry at each [`Handle::index`].
    pub fn as_slice(&self) -> &[Handle<T>] {
        &self.0
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn ids(&self) -> Vec<String> {
        self.iter().map(|entry| entry.0.id.clone()).collect()
    }
}

impl<'a, T: Entry> IntoIterator for &'a Table<T> {
    type Item = Handle<T>;
    type IntoIter = Copied<slice::Iter<'a, Handle<T>>>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl<T> fmt::Debug for Table<T> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(out)
    }
}

/// Some of one table's entries, such as those that a run has met.
pub struct HandleSet<T> {
    bits: Vec<u64>,
    entry: PhantomData<fn() -> T>,
}

impl<T: Entry> HandleSet<T> {
    pub fn insert(&mut self, entry: Handle<T>) {
        let word = entry.index() / 64;
        if self.bits.len() <= word {
            self.bits.resize(word + 1, 0);
        }
        self.bits[word] |= 1 << (entry.index() % 64);
    }

    pub fn contains(&self, entry: Handle<T>) -> bool {
        let word = self.bits.get(entry.index() / 64);
        word.is_some_and(|word| word >> (entry.index() % 64) & 1 == 1)
    }

    pub fn len(&self) -> usize {
        let counts = self.bits.iter().map(|word| word.count_ones() as usize);
        counts.sum()
    }

    pub fn is_empty(&self) -> bool {
        self.bits.is_empty()
    }

    /// Its members, in the order of their `table`.
    pub fn within(&self, table: &Table<T>) -> impl Iterator<Item = Handle<T>> {
        table.iter().filter(|entry| self.contains(*entry))
    }

    pub fn codex_ids(&self, table: &Table<T>) -> impl Iterator<Item = String> {
        self.within(table).map(Handle::codex_id)
    }
}

impl<T> Default for HandleSet<T> {
    fn default() -> Self {
        Self {
            bits: Vec::new(),
            entry: PhantomData,
        }
    }
}

impl<T> Clone for HandleSet<T> {
    fn clone(&self) -> Self {
        Self {
            bits: self.bits.clone(),
            entry: PhantomData,
        }
    }
}

impl<T> fmt::Debug for HandleSet<T> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{:x?}", self.bits)
    }
}
