//! What tells one leaderboard from another.

use std::fmt;

use engine::Rules;
use serde::{Deserialize, Serialize};

pub(crate) const SCORES: &str = "/api/v1/scores";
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

/// One leaderboard. It prints as its key: `crypt/1/normal/score/all`. A variant follows the difficulty, and a
/// daily board has its date at the end: `crypt/2/normal/frost/score/2026-01-31`.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Board {
    pub game: String,
    #[cfg_attr(feature = "openapi", schema(value_type = u16))]
    pub rules: Rules,
    pub difficulty: String,
    /// The value of the option that ranks apart. It is absent from an edition's usual boards.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub variant: Option<String>,
    pub by: By,
    /// The UTC date of a daily board, as `YYYY-MM-DD`. An all-time board has none.
    pub date: Option<String>,
}

impl Board {
    /// Reads a key, as the board prints it.
    pub fn from_key(key: &str) -> Option<Self> {
        let parts: Vec<&str> = key.split('/').collect();
        let [game, rules, difficulty, ref between @ .., by, period] = parts[..] else {
            return None;
        };
        let variant = match *between {
            [] => None,
            [variant] if !variant.is_empty() => Some(variant.to_owned()),
            _ => return None,
        };
        Some(Self {
            game: game.to_owned(),
            rules: rules.parse().ok()?,
            difficulty: difficulty.to_owned(),
            variant,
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
        let variant = match &self.variant {
            Some(variant) => format!("&variant={variant}"),
            None => String::new(),
        };
        let by = self.by.word();
        format!(
            "{SCORES}/{game}?by={by}&difficulty={difficulty}{variant}&rules={rules}&period={period}"
        )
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
        write!(formatter, "{game}/{rules}/{difficulty}")?;
        if let Some(variant) = &self.variant {
            write!(formatter, "/{variant}")?;
        }
        let (by, period) = (self.by.word(), self.date.as_deref().unwrap_or(ALL_TIME));
        write!(formatter, "/{by}/{period}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_variant_shows_in_keys_and_paths_only_if_there_is_one() {
        for (key, query) in [
            (
                "crypt/1/easy/score/all",
                "by=score&difficulty=easy&rules=1&period=all",
            ),
            (
                "crypt/2/easy/frost/time/2026-01-31",
                "by=time&difficulty=easy&variant=frost&rules=2&period=daily&date=2026-01-31",
            ),
        ] {
            let board = Board::from_key(key).unwrap();
            assert_eq!(board.to_string(), key);
            assert_eq!(board.path(), format!("/api/v1/scores/crypt?{query}"));
        }
    }

    #[test]
    fn a_key_has_at_most_one_variant() {
        for key in [
            "crypt/1/score/all",
            "crypt/2/easy//score/all",
            "crypt/2/easy/a/b/score/all",
        ] {
            assert_eq!(Board::from_key(key), None, "{key}");
        }
    }
}
