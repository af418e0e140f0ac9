//! A run's options: sorted key/value text, checked against what its edition declares.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{EditionSpec, Rules};

/// The engine's own option. With `debug=on` a run accepts cheats.
const DEBUG: OptionSpec = OptionSpec {
    key: "debug",
    label: "Debug",
    default: "off",
    kind: OptionKind::Choice(&["off", "on"]),
    offered: false,
    ranks: Ranks::OnlyDefault,
};

/// One option of a game.
#[derive(Debug)]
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
    /// Each value has boards of its own, but for the exceptions, which are unranked. An edition has at most
    /// one such option beside the difficulty: it gives a board its variant.
    Apart { except: &'static [&'static str] },
}

#[derive(Debug)]
pub enum OptionKind {
    /// One of these lower-case words.
    Choice(&'static [&'static str]),
    /// One of these words, or any other text, which the game checks and which is not ranked.
    Open(&'static [&'static str]),
    /// Any text. The game checks it when it starts.
    Text,
}

impl OptionKind {
    /// The values that can be listed.
    pub fn choices(&self) -> &'static [&'static str] {
        match self {
            Self::Choice(choices) | Self::Open(choices) => choices,
            Self::Text => &[],
        }
    }

    pub fn takes_text(&self) -> bool {
        !matches!(self, Self::Choice(_))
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

    fn accept(&self, value: &str) -> Result<String, BadOptions> {
        let choices = self.kind.choices();
        let lowered = value.to_lowercase();
        if choices.contains(&lowered.as_str()) {
            Ok(lowered)
        } else if self.kind.takes_text() {
            Ok(value.to_owned())
        } else {
            Err(BadOptions::unknown(
                self.key,
                value,
                choices.iter().copied(),
            ))
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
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
        let spec = edition.variant_option()?;
        Some(self.get(spec.key)).filter(|value| !value.is_empty() && *value != spec.default)
    }

    /// The same options for a run that accepts cheats.
    #[must_use]
    pub fn with_debug(self) -> Self {
        self.with(DEBUG.key, "on")
    }

    pub fn is_debug(&self) -> bool {
        self.get(DEBUG.key) == "on"
    }

    /// Checks every key and value, and fills in the defaults.
    pub fn resolve(&self, edition: &EditionSpec) -> Result<Self, BadOptions> {
        let mut resolved = Self::default();
        for spec in edition.options {
            resolved.set(spec.key, spec.default);
        }
        for (key, value) in self.iter() {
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
        Ok(resolved)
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
