//! The entries that the ruleset being loaded has named or defined.
//!
//! Serde gives a `Deserialize` no context, so a handle finds the registry through its thread. It is there
//! only while [`scoped`] runs.

use std::any::{Any, TypeId};
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::sync::OnceLock;

/// An entry's home. It is made at the entry's first mention, so that tables can refer forwards and in circles.
pub(super) struct Slot<T> {
    pub id: String,
    /// The entry's position in its table, and the entry.
    pub row: OnceLock<(u16, T)>,
}

#[derive(Default)]
struct Registry {
    slots: BTreeMap<(TypeId, String), &'static dyn Any>,
    undefined: usize,
    /// Every table has been read, so a mention of anything else is a fault.
    is_closed: bool,
}

thread_local! {
    static REGISTRY: RefCell<Option<Registry>> = const { RefCell::new(None) };
}

/// Runs `work` with a registry of its own. One ruleset may load another.
pub(super) fn scoped<R>(work: impl FnOnce() -> R) -> R {
    let outer = REGISTRY.replace(Some(Registry::default()));
    let result = work();
    REGISTRY.set(outer);
    result
}

/// `None` if there is no such entry, and none can be defined any more.
pub(super) fn mention<T: 'static>(id: &str) -> Option<&'static Slot<T>> {
    REGISTRY.with_borrow_mut(|registry| {
        let registry = registry.as_mut()?;
        let key = (TypeId::of::<T>(), id.to_owned());
        if let Some(known) = registry.slots.get(&key).copied() {
            let slot = known.downcast_ref::<Slot<T>>()?;
            let is_usable = !registry.is_closed || slot.row.get().is_some();
            return is_usable.then_some(slot);
        }
        if registry.is_closed {
            return None;
        }
        let slot: &'static Slot<T> = Box::leak(Box::new(Slot {
            id: id.to_owned(),
            row: OnceLock::new(),
        }));
        registry.slots.insert(key, slot);
        registry.undefined += 1;
        Some(slot)
    })
}

/// `None` if the id is defined already.
pub(super) fn define<T: 'static>(id: &str, index: u16, entry: T) -> Option<&'static Slot<T>> {
    let slot = mention(id)?;
    slot.row.set((index, entry)).ok()?;
    with(|registry| registry.undefined -= 1);
    Some(slot)
}

pub(super) fn has_undefined() -> bool {
    with(|registry| registry.undefined > 0)
}

pub(super) fn close() {
    with(|registry| registry.is_closed = true);
}

fn with<R>(work: impl FnOnce(&mut Registry) -> R) -> R {
    REGISTRY.with_borrow_mut(|registry| work(registry.as_mut().expect("a ruleset is loading")))
}
