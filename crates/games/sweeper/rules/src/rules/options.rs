//! The keys and values of a run's options.

/// `on` opens a run on the teaching board, before the seed's own.
pub const LESSON: &str = "lesson";

pub const HALL: &str = "hall";
pub const DELVE: &str = "delve";
pub const GREAT: &str = "great";
pub const CUSTOM: &str = "custom";
pub const PUZZLE: &str = "puzzle";

/// For a custom hall: ids with commas between them. With none, the seed draws them.
pub const FAMILIES: &str = "families";
/// For a custom hall.
pub const SIZE: &str = "size";
pub const DEFAULT_SIZE: &str = "medium";
/// For a puzzle.
pub const NUMBER: &str = "number";
