//! The query of a game's address, which says what run is wanted.

use std::fmt;

use engine::{Options, Rules, Seed};

/// Links were shared before they could name an edition, when there was only this one.
const RULES_OF_BARE_SEEDS: Rules = 1;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    Any,
    Daily,
    Custom {
        seed: Option<Seed>,
        options: Options,
        /// As the link has it: see [`Request::edition`].
        rules: Option<Rules>,
    },
    /// `rules=` is followed by this, which is no edition's number.
    BadRules(String),
}

impl Request {
    /// The edition that is asked for, outright or by a bare seed. `None` stands for the newest.
    pub fn edition(&self) -> Option<Rules> {
        match self {
            Self::Custom { seed, rules, .. } => rules.or(seed.and(Some(RULES_OF_BARE_SEEDS))),
            Self::Any | Self::Daily | Self::BadRules(_) => None,
        }
    }

    /// The hash, or the whole code, of the pack that is asked for.
    pub fn pack(&self) -> Option<&str> {
        match self {
            Self::Custom { options, .. } => options.pack(),
            _ => None,
        }
    }

    pub(crate) fn parse(query: &str) -> Self {
        let (mut seed, mut rules) = (None, None);
        let mut options = Options::default();
        for (key, value) in form_urlencoded::parse(query.as_bytes()) {
            match key.trim().to_lowercase().as_str() {
                "daily" => return Self::Daily,
                "seed" => seed = Some(Seed::from_text(&value)),
                "rules" => match engine::pasted::trim(&value).parse() {
                    Ok(number) => rules = Some(number),
                    Err(_) => return Self::BadRules(value.into_owned()),
                },
                // These choose the page's mode, not the run.
                "debug" | "edit" => {}
                // Only a replay can be taken over.
                "practice" => {}
                _ => options.set(&key, &value),
            }
        }
        if seed.is_none() && rules.is_none() && options == Options::default() {
            return Self::Any;
        }
        Self::Custom {
            seed,
            options,
            rules,
        }
    }
}

impl fmt::Display for Request {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut query = form_urlencoded::Serializer::new(String::new());
        match self {
            Self::Any => return Ok(()),
            Self::Daily => query.append_key_only("daily"),
            Self::Custom {
                seed,
                options,
                rules,
            } => query
                .extend_pairs(seed.map(|seed| ("seed", seed.code())))
                .extend_pairs(options.iter())
                .extend_pairs(rules.map(|rules| ("rules", rules.to_string()))),
            Self::BadRules(text) => query.append_pair("rules", text),
        };
        write!(out, "?{}", query.finish())
    }
}
