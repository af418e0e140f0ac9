//! A run's options: sorted key/value text, checked against what its edition declares.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{EditionSpec, Rules};

/// The keys of the options that put a game's [`Ladder`](crate::Ladder) in force.
pub const LOCKS: &str = "locks";
pub const CHALLENGE: &str = "challenge";
pub const MOST_LOCKS: u8 = 10;

const LOCK_COUNTS: [&str; MOST_LOCKS as usize + 1] =
    ["0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10"];
const NO_CHALLENGE: &str = "none";

/// The engine's own option. With `debug=on` a run accepts cheats.
const DEBUG: OptionSpec = OptionSpec {
    key: "debug",
    label: "Debug",
    default: "off",
    kind: OptionKind::Choice(&["off", "on"]),
    offered: false,
    ranks: Ranks::OnlyDefault,
};

/// The engine's too. It is the number of actions after which a record was taken over.
const PRACTICE: &str = "practice";
/// And this, which is the hash of the pack that a run is played on.
pub const PACK: &str = "pack";

/// One option of a game.
#[derive(Clone, Copy, Debug)]
pub struct OptionSpec {
    pub key: &'static str,
    pub label: &'static str,
    pub default: &'static str,
    pub kind: OptionKind,
    /// The start screen lists it. Others are set by progress, or by the game's own panel.
    pub offered: bool,
    pub ranks: Ranks,
}

/// Where the runs with each value of an option are ranked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ranks {
    /// Any other value leaves the run unranked.
    OnlyDefault,
    /// All values share their boards, as heroes do.
    Together,
    /// Each value has boards of its own, but for the exceptions, which are unranked. Beside the difficulty, a
    /// run changes at most one such option, whose value gives a board its variant.
    Apart { except: &'static [&'static str] },
}

#[derive(Clone, Copy, Debug)]
pub enum OptionKind {
    /// One of these lower-case words.
    Choice(&'static [&'static str]),
    /// One of these words, or any other text, which the game checks and which is not ranked.
    Open(&'static [&'static str]),
    /// Any text. The game checks it when it starts.
    Text,
    /// A number of locks. With any, the options of these keys must be at their defaults.
    Locks { on_top_of: &'static [&'static str] },
}

impl OptionKind {
    /// The values that can be listed.
    pub fn choices(&self) -> &'static [&'static str] {
        match self {
            Self::Choice(choices) | Self::Open(choices) => choices,
            Self::Text => &[],
            Self::Locks { .. } => &LOCK_COUNTS,
        }
    }

    pub fn takes_text(&self) -> bool {
        matches!(self, Self::Open(_) | Self::Text)
    }
}

impl OptionSpec {
    pub const DIFFICULTY: Self = Self {
        key: "difficulty",
        label: "Difficulty",
        default: "normal",
        kind: OptionKind::Choice(&["easy", "normal", "hard"]),
        offered: true,
        ranks: Ranks::Apart { except: &[] },
    };

    pub const fn locks(on_top_of: &'static [&'static str]) -> Self {
        Self {
            key: LOCKS,
            label: "Locks",
            default: LOCK_COUNTS[0],
            kind: OptionKind::Locks { on_top_of },
            offered: false,
            ranks: Ranks::Apart { except: &[] },
        }
    }

    /// `ids` begins with `none`.
    pub const fn challenge(ids: &'static [&'static str]) -> Self {
        Self {
            key: CHALLENGE,
            label: "Challenge",
            default: NO_CHALLENGE,
            kind: OptionKind::Choice(ids),
            offered: false,
            ranks: Ranks::OnlyDefault,
        }
    }

    /// An option that is not given is at its default.
    pub fn is_changed_in(&self, options: &Options) -> bool {
        !["", self.default].contains(&options.get(self.key))
    }

    pub fn accept(&self, value: &str) -> Result<String, BadOptions> {
        let choices = self.kind.choices();
        let lowered = value.to_lowercase();
        if choices.contains(&lowered.as_str()) {
            Ok(lowered)
        } else if self.kind.takes_text() {
            Ok(value.to_owned())
        } else if let OptionKind::Locks { .. } = self.kind {
            let cause = format!("`{value}` is not a number from 0 to {MOST_LOCKS}");
            Err(BadOptions::Value { key: LOCKS, cause })
        } else {
            Err(BadOptions::unknown(
                self.key,
                value,
                choices.iter().copied(),
            ))
        }
    }
}

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "lowercase")]
pub enum Difficulty {
    Easy,
    #[default]
    Normal,
    Hard,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadOptions {
    #[error("unknown {what} `{given}`; choose from: {}", choices.join(", "))]
    Unknown {
        what: String,
        given: String,
        choices: Vec<String>,
    },
    #[error("bad value for `{key}`: {cause}")]
    Value { key: &'static str, cause: String },
    #[error("it follows rules {given}, and this Undercroft knows rules 1 to {newest}")]
    Rules { given: Rules, newest: Rules },
    #[error("it needs the pack {0:.64}, which is not here")]
    MissingPack(String),
}

impl BadOptions {
    pub fn unknown<'a>(
        what: &str,
        given: &str,
        choices: impl IntoIterator<Item = &'a str>,
    ) -> Self {
        Self::Unknown {
            what: what.to_owned(),
            given: given.to_owned(),
            choices: choices.into_iter().map(str::to_owned).collect(),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Options(BTreeMap<String, String>);

impl Options {
    pub fn set(&mut self, key: &str, value: &str) {
        self.0
            .insert(key.trim().to_lowercase(), value.trim().to_owned());
    }

    #[must_use]
    pub fn with(mut self, key: &str, value: &str) -> Self {
        self.set(key, value);
        self
    }

    /// Empty when the key is absent.
    pub fn get(&self, key: &str) -> &str {
        self.0.get(key).map_or("", String::as_str)
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0
            .iter()
            .map(|(key, value)| (key.as_str(), value.as_str()))
    }

    pub fn difficulty(&self) -> Difficulty {
        match self.get(OptionSpec::DIFFICULTY.key) {
            "easy" => Difficulty::Easy,
            "hard" => Difficulty::Hard,
            _ => Difficulty::Normal,
        }
    }

    /// The value that sets a run's boards and bests apart; `None` for the edition's usual ones.
    pub fn variant(&self, edition: &EditionSpec) -> Option<&str> {
        let mut specs = edition.variant_options();
        let changed = specs.find(|spec| spec.is_changed_in(self))?;
        Some(self.get(changed.key))
    }

    /// How many are in force.
    pub fn locks(&self) -> u8 {
        self.get(LOCKS).parse().unwrap_or(0)
    }

    pub fn challenge(&self) -> Option<&str> {
        Some(self.get(CHALLENGE)).filter(|id| !["", NO_CHALLENGE].contains(id))
    }

    /// The first option that leaves no room for locks.
    pub fn against_locks(&self, edition: &EditionSpec) -> Option<&'static OptionSpec> {
        edition.under_locks().find(|spec| spec.is_changed_in(self))
    }

    #[must_use]
    pub fn without(mut self, key: &str) -> Self {
        self.0.remove(key);
        self
    }

    /// The same options for a run that accepts cheats.
    #[must_use]
    pub fn with_debug(self) -> Self {
        self.with(DEBUG.key, "on")
    }

    pub fn is_debug(&self) -> bool {
        self.get(DEBUG.key) == "on"
    }

    /// How many of the run's actions were played before it became practice, if it did.
    pub fn practice_from(&self) -> Option<usize> {
        let actions: u32 = self.get(PRACTICE).parse().ok()?;
        Some(actions as usize)
    }

    #[must_use]
    pub fn with_practice_from(self, actions: usize) -> Self {
        self.with(PRACTICE, &actions.to_string())
    }

    #[must_use]
    pub fn without_practice(self) -> Self {
        self.without(PRACTICE)
    }

    /// The hash of the pack that the run is played on.
    pub fn pack(&self) -> Option<&str> {
        Some(self.get(PACK)).filter(|hash| !hash.is_empty())
    }

    /// Checks every key and value, and fills in the defaults.
    pub fn resolve(&self, edition: &EditionSpec) -> Result<Self, BadOptions> {
        let mut resolved = Self::default();
        for spec in edition.options {
            resolved.set(spec.key, spec.default);
        }
        if self.0.contains_key(PRACTICE) {
            let actions = self.practice_from().ok_or_else(|| BadOptions::Value {
                key: PRACTICE,
                cause: format!("`{}` is no number of actions", self.get(PRACTICE)),
            })?;
            resolved = resolved.with_practice_from(actions);
        }
        if let Some(hash) = self.pack() {
            resolved.set(PACK, hash);
        }
        for (key, value) in self
            .iter()
            .filter(|(key, _)| ![PRACTICE, PACK].contains(key))
        {
            let mut specs = edition.options.iter().chain([&DEBUG]);
            let Some(spec) = specs.find(|spec| spec.key == key) else {
                let keys = edition.options.iter().map(|spec| spec.key);
                return Err(BadOptions::unknown("option", key, keys));
            };
            resolved.set(key, &spec.accept(value)?);
        }
        if !resolved.is_debug() {
            resolved.0.remove(DEBUG.key);
        }
        match resolved.against_locks(edition) {
            Some(OptionSpec { key, default, .. }) if resolved.locks() > 0 => {
                let cause = format!("it needs `{key}={default}`");
                Err(BadOptions::Value { key: LOCKS, cause })
            }
            _ => Ok(resolved),
        }
    }

    /// Only the options that differ from the edition's defaults.
    #[must_use]
    pub fn changed(&self, edition: &EditionSpec) -> Self {
        let mut changed = self.clone();
        changed.0.retain(|key, value| {
            let is_default = |spec: &OptionSpec| spec.key == key && spec.default == value;
            !edition.options.iter().any(is_default)
        });
        changed
    }
}

impl<K: AsRef<str>, V: AsRef<str>> FromIterator<(K, V)> for Options {
    fn from_iter<I: IntoIterator<Item = (K, V)>>(pairs: I) -> Self {
        let mut options = Self::default();
        for (key, value) in pairs {
            options.set(key.as_ref(), value.as_ref());
        }
        options
    }
}
