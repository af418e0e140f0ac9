//! References to table entries.

use std::borrow::Cow;
use std::cmp::Ordering;
use std::fmt;
use std::ops::Deref;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::registry::{self, Slot};

/// A row of a table.
pub trait Entry: Send + Sync + Sized + 'static {
    /// What one entry is called, as in "boon".
    const KIND: &'static str;

    fn id(&self) -> &str;
}

/// Makes a struct with an `id` field an [`Entry`]: `entry!(Boon, "boon")`.
#[macro_export]
macro_rules! entry {
    ($entry:ty, $kind:literal) => {
        impl $crate::content::Entry for $entry {
            const KIND: &'static str = $kind;

            fn id(&self) -> &str {
                &self.id
            }
        }
    };
}

/// One entry of one ruleset. Handles are ordered as their table is.
///
/// It is written as the entry's id, and can be read back only by the loader. So actions and profiles,
/// which outlive a ruleset, hold plain ids instead.
pub struct Handle<T: 'static>(pub(super) &'static Slot<T>);

impl<T: Entry> Handle<T> {
    #[inline]
    pub fn get(self) -> &'static T {
        &self.row().1
    }

    /// Its position in its table.
    #[inline]
    pub fn index(self) -> usize {
        usize::from(self.row().0)
    }

    /// Unique over all of a game's tables, as in `boon.leech`.
    pub fn codex_id(self) -> String {
        format!("{}.{}", T::KIND, self.0.id)
    }

    #[inline]
    fn row(self) -> &'static (u16, T) {
        let row = self.0.row.get();
        row.expect("a handle is followed only after `Loader::link`")
    }
}

impl<T: Entry> Deref for Handle<T> {
    type Target = T;

    #[inline]
    fn deref(&self) -> &T {
        self.get()
    }
}

// Derives would demand the same traits of `T`.
impl<T> Clone for Handle<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Handle<T> {}

impl<T> PartialEq for Handle<T> {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.0, other.0)
    }
}

impl<T> Eq for Handle<T> {}

impl<T: Entry> PartialOrd for Handle<T> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<T: Entry> Ord for Handle<T> {
    fn cmp(&self, other: &Self) -> Ordering {
        self.index().cmp(&other.index())
    }
}

/// For the keys of lists on screen. Rules never depend on hash order.
impl<T> std::hash::Hash for Handle<T> {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        self.0.id.hash(state);
    }
}

impl<T> fmt::Debug for Handle<T> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.0.id)
    }
}

impl<T> JsonSchema for Handle<T> {
    fn schema_name() -> Cow<'static, str> {
        "Id".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({ "type": "string", "description": "The id of an entry in the game's tables." })
    }
}

impl<T> Serialize for Handle<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.0.id)
    }
}

impl<'de, T: Entry> Deserialize<'de> for Handle<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let id = tables::reference(deserializer, T::KIND)?;
        let slot = registry::mention(&id);
        let undefined = || D::Error::custom(format!("there is no {} `{id}`", T::KIND));
        slot.map(Self).ok_or_else(undefined)
    }
}
