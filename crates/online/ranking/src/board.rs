//! What tells one leaderboard from another.

use std::fmt;

use engine::{About, OptionKind, OptionSpec, Rules};
use serde::{Deserialize, Serialize};

const ALL_TIME: &str = "all";

/// What a board is ordered by.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "lowercase")]
pub enum By {
    /// The highest score first. Equal scores go by time if that was checked, and then by arrival.
    #[default]
    Score,
    /// Wins only: the shortest time first, and then the highest score.
    Time,
}

impl By {
    pub fn word(self) -> &'static str {
        match self {
            Self::Score => "score",
            Self::Time => "time",
        }
    }
}

/// One leaderboard. It prints as its key: `crypt/1/normal/score/all`, or with a date at the end.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Board {
    pub game: String,
    #[cfg_attr(feature = "openapi", schema(value_type = u16))]
    pub rules: Rules,
    pub difficulty: String,
    pub by: By,
    /// The UTC date of a daily board, as `YYYY-MM-DD`. An all-time board has none.
    pub date: Option<String>,
}

impl Board {
    /// Reads a key, as the board prints it.
    pub fn from_key(key: &str) -> Option<Self> {
        let parts: Vec<&str> = key.split('/').collect();
        let [game, rules, difficulty, by, period] = parts[..] else {
            return None;
        };
        Some(Self {
            game: game.to_owned(),
            rules: rules.parse().ok()?,
            difficulty: difficulty.to_owned(),
            by: [By::Score, By::Time]
                .into_iter()
                .find(|known| known.word() == by)?,
            date: (period != ALL_TIME).then(|| period.to_owned()),
        })
    }

    /// The path and query that list its rows. Add `&offset=`, `&limit=` or `&around=me`.
    pub fn path(&self) -> String {
        let Self {
            game,
            rules,
            difficulty,
            ..
        } = self;
        let period = match &self.date {
            Some(date) => format!("daily&date={date}"),
            None => ALL_TIME.to_owned(),
        };
        let (scores, by) = (crate::api::SCORES, self.by.word());
        format!("{scores}/{game}?by={by}&difficulty={difficulty}&rules={rules}&period={period}")
    }
}

impl fmt::Display for Board {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            game,
            rules,
            difficulty,
            ..
        } = self;
        let (by, period) = (self.by.word(), self.date.as_deref().unwrap_or(ALL_TIME));
        write!(formatter, "{game}/{rules}/{difficulty}/{by}/{period}")
    }
}

/// The difficulties for which a game has boards.
pub fn difficulties(about: &About) -> &'static [&'static str] {
    let mut specs = about.options.iter();
    match specs.find(|spec| spec.key == OptionSpec::DIFFICULTY.key) {
        Some(OptionSpec {
            kind: OptionKind::Choice(choices),
            ..
        }) => choices,
        _ => &[OptionSpec::DIFFICULTY.default],
    }
}
