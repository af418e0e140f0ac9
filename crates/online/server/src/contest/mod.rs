//! Contests, apart from HTTP: their terms, their entries, their boards and those who watch them.

pub(crate) mod board;
pub(crate) mod entries;
pub(crate) mod live;
pub(crate) mod terms;
pub(crate) mod upkeep;
