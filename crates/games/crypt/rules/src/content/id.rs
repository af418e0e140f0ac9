//! References to table entries.

use std::fmt;
use std::marker::PhantomData;
use std::ops::Deref;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// A row of one of the content tables.
pub trait Entry: Sized + 'static {
    /// What one entry is called, as in "boon".
    const KIND: &'static str;

    fn table() -> &'static [Self];

    fn id(&self) -> &str;
}

/// An entry's place in its table. In RON and JSON it is the entry's id.
pub struct Id<T>(u8, PhantomData<fn() -> T>);

impl<T: Entry> Id<T> {
    pub fn all() -> impl DoubleEndedIterator<Item = Self> {
        (0..T::table().len() as u8).map(|index| Self(index, PhantomData))
    }

    pub fn named(id: &str) -> Option<Self> {
        Self::all().find(|entry| entry.get().id() == id)
    }

    pub fn get(self) -> &'static T {
        &T::table()[usize::from(self.0)]
    }

    pub fn index(self) -> u8 {
        self.0
    }

    /// Unique over all tables, as in `boon.leech`.
    pub fn codex_id(self) -> String {
        format!("{}.{}", T::KIND, self.get().id())
    }
}

impl<T: Entry> Deref for Id<T> {
    type Target = T;

    fn deref(&self) -> &T {
        self.get()
    }
}

// Derives would demand the same traits of `T`.
impl<T> Clone for Id<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Id<T> {}

impl<T> PartialEq for Id<T> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl<T> Eq for Id<T> {}

impl<T: Entry> fmt::Debug for Id<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.get().id())
    }
}

impl<T: Entry> Serialize for Id<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.get().id())
    }
}

impl<'de, T: Entry> Deserialize<'de> for Id<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let id = String::deserialize(deserializer)?;
        Self::named(&id)
            .ok_or_else(|| serde::de::Error::custom(format!("there is no {} `{id}`", T::KIND)))
    }
}

/// Makes a type the row of a RON file under `content/`, which is parsed on first use.
macro_rules! table {
    ($entry:ty, $kind:literal, $file:literal) => {
        impl $crate::content::Entry for $entry {
            const KIND: &'static str = $kind;

            #[inline]
            fn table() -> &'static [Self] {
                static TABLE: std::sync::LazyLock<Vec<$entry>> = std::sync::LazyLock::new(|| {
                    engine::content::table($file, include_str!(concat!("../../content/1/", $file)))
                });
                &TABLE
            }

            fn id(&self) -> &str {
                &self.id
            }
        }
    };
}

pub(super) use table;
