//! The routes, messages and limits of contests. Times are in milliseconds since 1970.

use engine::{Options, Rules, Seed};
use serde::{Deserialize, Serialize};

/// POST a [`Proposal`] for a [`Founding`]. Under `/ID`:
///
/// | method | path | takes | gives |
/// |---|---|---|---|
/// | GET | | | [`Standings`] |
/// | GET | `/live` | | server-sent events, each with [`Standings`] |
/// | GET | `/board.csv` | | every row |
/// | POST | `/tickets` | [`TryRequest`] | [`Ticket`](crate::api::Ticket) |
/// | POST | `/runs` | [`Submission`](crate::api::Submission) | [`Standings`] |
/// | GET | `/rows/ROW` | | [`RunDetail`](crate::api::RunDetail) |
/// | DELETE | `/rows/ROW` | the secret | [`Standings`] |
/// | POST | `/close` | the secret | [`Standings`] |
pub const CONTESTS: &str = "/api/v1/contests";

pub const DAY_MILLIS: u64 = 86_400_000;
pub const MOST_CONTESTS: u32 = 200;
pub const MOST_PLAYERS: u32 = 2000;
pub const MOST_TRIES: u32 = 20;
pub const MOST_DAYS: u64 = 31;
pub const USUAL_DAYS: u64 = 7;
pub const MOST_DAYS_AHEAD: u64 = 366;
/// After its end.
pub const DAYS_KEPT: u64 = 90;

/// What an organiser asks for.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(deny_unknown_fields)]
pub struct Proposal {
    pub game: String,
    /// Up to 24 characters. The game's name, if absent.
    pub name: Option<String>,
    /// The newest, if absent.
    #[cfg_attr(feature = "openapi", schema(value_type = Option<u16>))]
    pub rules: Option<Rules>,
    /// A number, a short code or any text. A random one, if absent.
    pub seed: Option<String>,
    #[serde(default)]
    #[cfg_attr(feature = "openapi", schema(value_type = std::collections::BTreeMap<String, String>))]
    pub options: Options,
    /// In milliseconds since 1970. Now, if absent or past.
    pub from: Option<u64>,
    /// A week after the start, if absent.
    pub to: Option<u64>,
    /// For each player. One, if absent.
    pub tries: Option<u32>,
}

/// A contest as anyone may know it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[cfg_attr(feature = "openapi", schema(as = ContestTerms))]
pub struct Terms {
    pub name: String,
    pub game: String,
    #[cfg_attr(feature = "openapi", schema(value_type = u16))]
    pub rules: Rules,
    /// Those that differ from the edition's defaults.
    #[cfg_attr(feature = "openapi", schema(value_type = std::collections::BTreeMap<String, String>))]
    pub options: Options,
    pub from: u64,
    /// A run must arrive before this. Closing a contest brings it forward.
    pub to: u64,
    pub tries: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    Waiting,
    Open,
    Over,
}

impl Terms {
    pub fn phase_at(&self, now: u64) -> Phase {
        match now {
            _ if now >= self.to => Phase::Over,
            _ if now >= self.from => Phase::Open,
            _ => Phase::Waiting,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Founding {
    /// The page shows it at `#/contest/ID`.
    pub id: String,
    /// Closes the contest and removes rows. The server keeps only its hash.
    pub secret: String,
    pub terms: Terms,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Standings {
    pub terms: Terms,
    pub phase: Phase,
    /// The server's clock, to count down by.
    pub now: u64,
    /// Given once it is over. Until then only a ticket has it.
    #[cfg_attr(feature = "openapi", schema(value_type = Option<String>))]
    pub seed: Option<Seed>,
    /// How many rows the board has.
    pub total: u32,
    /// The first 100. Of equal scores, the earlier to arrive is ahead.
    pub rows: Vec<Row>,
    /// For a request with a key.
    pub you: Option<You>,
}

/// A player's best try.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[cfg_attr(feature = "openapi", schema(as = ContestRow))]
pub struct Row {
    /// It stays the same when the player does better.
    pub id: String,
    pub rank: u32,
    /// Text, never markup.
    pub name: String,
    pub score: u32,
    pub won: bool,
    pub millis: u32,
    /// How many tickets the player has taken.
    pub tries: u32,
    pub sent: u64,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct You {
    pub tries: u32,
    pub row: Option<Row>,
    /// The organiser has removed this player.
    pub is_barred: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(deny_unknown_fields)]
pub struct TryRequest {
    /// The player's secret: 32 hex digits.
    pub key: String,
    /// Which try is meant, from 1. Asking again for one that is not spent gives the same ticket, so a lost answer
    /// loses no try. The next, if absent.
    pub number: Option<u32>,
}
