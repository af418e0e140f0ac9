//! What a game says about itself. Menus, help, the codex and the content checks are built from it.

use crate::content::Source;
use crate::{LOCKS, OptionKind, OptionSpec, Ranks, Rules};

/// The facts of a game that hold for all its editions.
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
    /// What [`Game::depth`](crate::Game::depth) counts, in the singular: "floor".
    pub depth_name: &'static str,
    pub achievements: &'static [Achievement],
    /// The text of the game's sprite tables.
    pub sprites: &'static [&'static str],
    /// The text of the game's score and effect tables.
    pub sounds: &'static [&'static str],
}

/// The facts of one edition, which can be read without loading its ruleset.
#[derive(Debug)]
pub struct EditionSpec {
    pub rules: Rules,
    pub options: &'static [OptionSpec],
    /// The key of the option that picks a hero, class or starting deck.
    pub hero: Option<&'static str>,
    /// The rules, as the help screen gives them.
    pub help: &'static [Topic],
    /// The files that it adds or replaces. It inherits the rest from the editions before it.
    pub files: &'static [Source<'static>],
}

impl EditionSpec {
    pub fn option(&self, key: &str) -> Option<&'static OptionSpec> {
        self.options.iter().find(|spec| spec.key == key)
    }

    pub fn hero_option(&self) -> Option<&'static OptionSpec> {
        self.option(self.hero?)
    }

    /// The options, other than the difficulty, whose values [rank apart](Ranks::Apart).
    pub fn variant_options(&self) -> impl Iterator<Item = &'static OptionSpec> + use<> {
        self.options.iter().filter(|spec| {
            matches!(spec.ranks, Ranks::Apart { .. }) && spec.key != OptionSpec::DIFFICULTY.key
        })
    }

    /// The options that must be at their defaults in a run with locks.
    pub fn under_locks(&self) -> impl Iterator<Item = &'static OptionSpec> + use<> {
        let keys = match self.option(LOCKS).map(|spec| &spec.kind) {
            Some(OptionKind::Locks { on_top_of }) => *on_top_of,
            _ => &[],
        };
        self.options.iter().filter(|spec| keys.contains(&spec.key))
    }

    /// A content fault, unless the choices of the option `key` are `ids`, in that order. Options are read
    /// without loading a ruleset, so one that picks from a table has to list it a second time.
    pub fn choices_fault(
        &self,
        key: &str,
        ids: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Option<String> {
        let ids: Vec<_> = ids.into_iter().collect();
        let ids: Vec<&str> = ids.iter().map(AsRef::as_ref).collect();
        match self.option(key) {
            Some(option) if ids == option.kind.choices() => None,
            _ => Some(format!("option `{key}` must list: {}", ids.join(", "))),
        }
    }
}

/// A paragraph of help beside a picture.
#[derive(Debug)]
pub struct Topic {
    pub sprite: &'static str,
    pub title: &'static str,
    pub text: &'static str,
}

#[derive(Clone, Copy, Debug)]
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

/// Each is for a win with at least so many locks.
#[rustfmt::skip]
pub const LOCK_ACHIEVEMENTS: [(u8, Achievement); 3] = [
    (1, Achievement::new("lock_1", "ui.key", "Picklock", "Win with a lock.")),
    (5, Achievement::new("lock_5", "ui.lock", "Locksmith", "Win with five locks.")),
    (10, Achievement::new("lock_10", "ui.trophy", "Skeleton Key", "Win with all ten locks.")),
];

/// The ids of those that a win with so many locks earns.
pub fn lock_achievements(locks: u8) -> impl Iterator<Item = &'static str> {
    let reached = LOCK_ACHIEVEMENTS.into_iter();
    reached.filter_map(move |(least, achievement)| (locks >= least).then_some(achievement.id))
}

/// Declares each achievement beside the test that earns it. It defines `ACHIEVEMENTS`, and `earned`, which
/// gives the ids of those that a run has earned. `with locks` adds the [`LOCK_ACHIEVEMENTS`], which the engine awards.
#[macro_export]
macro_rules! achievements {
    (of $game:ty, with locks: $($rows:tt)+) => {
        $crate::achievements!(of $game, beside [0, 1, 2]: $($rows)+);
    };
    (of $game:ty $(, beside [$($rung:literal),+])?:
        $($id:literal, $sprite:literal, $name:literal, $text:literal, $test:expr;)+
    ) => {
        pub const ACHIEVEMENTS: &[$crate::Achievement] = &[
            $($crate::Achievement::new($id, $sprite, $name, $text),)+
            $($($crate::LOCK_ACHIEVEMENTS[$rung].1,)+)?
        ];

        fn earned(run: &$game) -> Vec<&'static str> {
            let tests: &[(&'static str, fn(&$game) -> bool)] = &[$(($id, $test)),+];
            let passed = tests.iter().filter(|(_, test)| test(run));
            passed.map(|(id, _)| *id).collect()
        }
    };
}

/// A command of the debug panel.
#[derive(Clone, Debug)]
pub struct Cheat {
    pub id: &'static str,
    pub label: &'static str,
    /// The arguments to choose from; none if the command takes none.
    pub arguments: Vec<String>,
}

impl Cheat {
    pub fn new(id: &'static str, label: &'static str, arguments: Vec<String>) -> Self {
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
    /// What it is, in one lower-case word for programs. The signs of depth count `enemy` and `boss`.
    pub kind: &'static str,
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

/// Embeds all the files of the calling crate's `content/sprites`. The page has them compiled instead.
#[macro_export]
macro_rules! sprite_files {
    ($($name:literal),+ $(,)?) => {
        if cfg!(target_family = "wasm") {
            &[]
        } else {
            &[$(include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/content/sprites/", $name))),+]
        }
    };
}
