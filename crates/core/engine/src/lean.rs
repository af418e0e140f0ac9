//! Lean JSON, for programs that take many steps: no sentences, and nothing that stays the same through a run.
//!
//! A field opts out with `#[serde(skip_serializing_if = "lean::omits")]`. Serde passes no context to such a
//! function, so the choice is held by the thread while one line is made.

use std::cell::Cell;

thread_local! {
    static IS_ON: Cell<bool> = const { Cell::new(false) };
}

/// How much a line of JSON tells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    Full,
    Lean,
}

impl Detail {
    pub fn lean_if(is_lean: bool) -> Self {
        if is_lean { Self::Lean } else { Self::Full }
    }

    pub fn during<T>(self, work: impl FnOnce() -> T) -> T {
        let before = IS_ON.replace(self == Self::Lean);
        let result = work();
        IS_ON.set(before);
        result
    }
}

pub fn is_on() -> bool {
    IS_ON.get()
}

pub fn omits<T: ?Sized>(_: &T) -> bool {
    is_on()
}

/// For a field that is left out only while it is zero.
pub fn omits_zero<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default() && is_on()
}

pub fn omits_empty<T>(values: &[T]) -> bool {
    values.is_empty() && is_on()
}

/// Spares the making of a field that would be left out.
pub fn spare<T: Default>(make: impl FnOnce() -> T) -> T {
    if is_on() { T::default() } else { make() }
}
