//! The keys of Temple's options, and the values that the rules know.

pub const MODE: &str = "mode";
pub const ENDLESS: &str = "endless";
pub const CALM: &str = "calm";
pub const CUSTOM: &str = "custom";

/// In Calm, the par of the boards.
pub const LENGTH: &str = "length";
pub const DEFAULT_LENGTH: &str = "6";
/// The length that stands for Calm's path.
pub const PATH: &str = "path";
/// In Calm, the first board.
pub const NUMBER: &str = "number";
/// In Custom, the board as text.
pub const BOARD: &str = "board";
