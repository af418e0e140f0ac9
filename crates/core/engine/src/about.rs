//! What a game says about itself. Menus, help, the codex and the content checks are built from it.

use crate::{OptionSpec, Rules};

/// The fixed facts of a game.
#[derive(Debug)]
pub struct About {
    /// Names the game in commands, routes and records. It never changes.
    pub id: &'static str,
    pub name: &'static str,
    /// One line for the menu.
    pub tagline: &'static str,
    pub inspired_by: &'static str,
    /// The sprite that stands for the game.
    pub emblem: &'static str,
    /// The newest rules number. Every number from 1 up to it can be played.
    pub rules: Rules,
    /// What [`Game::depth`](crate::Game::depth) counts, in the singular: "floor".
    pub depth_name: &'static str,
    pub options: &'static [OptionSpec],
    /// The rules, as the help screen gives them.
    pub help: &'static [Topic],
    pub achievements: &'static [Achievement],
    /// What [`Game::cheat`](crate::Game::cheat) understands.
    pub cheats: &'static [Cheat],
    /// The text of the game's sprite tables.
    pub sprites: &'static [&'static str],
    /// The text of the game's score and effect tables.
    pub sounds: &'static [&'static str],
}

/// A paragraph of help beside a picture.
#[derive(Debug)]
pub struct Topic {
    pub sprite: &'static str,
    pub title: &'static str,
    pub text: &'static str,
}

#[derive(Debug)]
pub struct Achievement {
    /// Stored in profiles, so it never changes.
    pub id: &'static str,
    pub sprite: &'static str,
    pub name: &'static str,
    pub text: &'static str,
}

impl Achievement {
    pub const fn new(
        id: &'static str,
        sprite: &'static str,
        name: &'static str,
        text: &'static str,
    ) -> Self {
        Self {
            id,
            sprite,
            name,
            text,
        }
    }
}

/// Declares each achievement beside the test that earns it, as `ACHIEVEMENTS` and, in the same order, `TESTS`.
#[macro_export]
macro_rules! achievements {
    (of $game:ty: $($id:literal, $sprite:literal, $name:literal, $text:literal, $test:expr;)+) => {
        pub const ACHIEVEMENTS: &[$crate::Achievement] =
            &[$($crate::Achievement::new($id, $sprite, $name, $text)),+];
        const TESTS: &[fn(&$game) -> bool] = &[$($test),+];
    };
}

/// A command of the debug panel.
#[derive(Debug)]
pub struct Cheat {
    pub id: &'static str,
    pub label: &'static str,
    /// The arguments to choose from; none if the command takes none.
    pub arguments: fn() -> Vec<String>,
}

impl Cheat {
    pub const fn new(
        id: &'static str,
        label: &'static str,
        arguments: fn() -> Vec<String>,
    ) -> Self {
        Self {
            id,
            label,
            arguments,
        }
    }
}

/// One page of the codex.
#[derive(Clone, Debug)]
pub struct CodexEntry {
    /// Matched against [`Report::met`](crate::Report::met) and stored in profiles.
    pub id: String,
    /// Entries are grouped by section, in order of first appearance.
    pub section: &'static str,
    pub sprite: String,
    pub name: String,
    pub text: String,
    /// Its numbers in one line; may be empty.
    pub facts: String,
    /// Readable before it has been met.
    pub known: bool,
}
