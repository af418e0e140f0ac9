//! The routes and messages of version 1 of the API. Answers may gain fields; these stay.
//!
//! A key never travels in a URL: it is in a POST's body, or else in `Authorization: Bearer KEY`.

use engine::{Millis, Options, Rules, Seed};
use serde::{Deserialize, Serialize};

use crate::board::Board;

/// POST a [`TicketRequest`] for a [`Ticket`].
pub const TICKETS: &str = "/api/v1/tickets";
/// POST a [`Submission`] for a [`Receipt`]. GET `/ID` for a [`RunDetail`].
pub const RUNS: &str = "/api/v1/runs";
/// GET [`Board::path`] for [`Scores`].
pub const SCORES: &str = crate::board::SCORES;
/// POST a [`Forfeit`]. The answer has no body.
pub const FORFEITS: &str = "/api/v1/forfeits";
/// DELETE, with a key, for [`Removed`].
pub const ME: &str = "/api/v1/me";

/// The most rows in one answer, and the number given unless `limit` asks for fewer.
pub const MAX_ROWS: u32 = 100;

/// Asks for a seed, and starts the server's clock.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(deny_unknown_fields)]
pub struct TicketRequest {
    /// The player's secret: 32 hex digits.
    pub key: String,
    pub game: String,
    /// The newest, if absent.
    #[cfg_attr(feature = "openapi", schema(value_type = Option<u16>))]
    pub rules: Option<Rules>,
    /// Only those that rank in this edition may differ from its defaults: the difficulty, a hero, a variant.
    #[serde(default)]
    #[cfg_attr(feature = "openapi", schema(value_type = std::collections::BTreeMap<String, String>))]
    pub options: Options,
    /// Asks for today's daily seed. A key gets one such ticket a day for each game and edition, whatever the options.
    #[serde(default)]
    pub daily: bool,
    /// The UTC date of the daily that is meant. Another day than the server's is refused, and spends nothing.
    /// With a date, asking again gives the same ticket until it is spent, so a lost answer loses no try.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub date: Option<String>,
}

/// Good for one run by the key that asked, with this seed and the options that it asked for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Ticket {
    pub ticket: String,
    /// A 64-bit number, in decimal.
    #[cfg_attr(feature = "openapi", schema(value_type = String))]
    pub seed: Seed,
    /// The UTC date, on a daily's ticket.
    pub date: Option<String>,
    /// How long the ticket lasts.
    pub lifetime_millis: u32,
    /// The run must arrive within its play time, a quarter of that again, and this much.
    pub pause_millis: u32,
}

impl Ticket {
    /// How long after the ticket was issued a run of this play time may arrive.
    pub fn due_within(&self, played: Millis) -> u64 {
        due_within(played, self.pause_millis).min(self.lifetime_millis.into())
    }
}

/// A run's play time and its allowance for pauses, which grows with it.
pub fn due_within(played: Millis, pause_millis: u32) -> u64 {
    u64::from(played) + u64::from(played / 4) + u64::from(pause_millis)
}

/// A finished run.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Submission {
    /// 1 to 24 characters. It replaces the name on the player's other rows.
    pub name: String,
    /// The player's secret: 32 hex digits.
    pub key: String,
    /// The run's share code.
    pub code: String,
    pub ticket: Option<String>,
}

/// What became of a run. The figures are those of the server's own replay.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Receipt {
    /// The run's id.
    pub run: String,
    pub score: u32,
    pub millis: u32,
    /// This key has sent this run before.
    pub repeat: bool,
    /// Where the player now stands on each board that the run counts for, daily boards first.
    pub places: Vec<Placing>,
}

/// Where a player stands on one board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Placing {
    pub board: Board,
    /// The rank of the player's row, from 1.
    pub rank: u32,
    /// How many rows the board has.
    pub total: u32,
    /// The row is this run's. If not, the player has a better one.
    pub best: bool,
}

/// One page of a board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Scores {
    pub board: Board,
    /// How many rows the board has.
    pub total: u32,
    pub entries: Vec<Entry>,
    /// The row of the key that asked, on whichever page it is.
    pub you: Option<Entry>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Entry {
    /// From 1. No two rows share a rank: of two equal runs, the earlier to arrive is ahead.
    pub rank: u32,
    /// Text, never markup.
    pub name: String,
    pub score: u32,
    /// Play time without pauses, up to the win if there was one.
    pub millis: u32,
    /// The run's id.
    pub run: String,
}

/// The run behind a row.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct RunDetail {
    pub run: String,
    pub game: String,
    pub name: String,
    pub score: u32,
    pub millis: u32,
    /// The share code, to replay.
    pub code: String,
}

/// Ends a key's try at today's daily without sending a run, so that it may watch the others'.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Forfeit {
    /// The player's secret: 32 hex digits.
    pub key: String,
    pub game: String,
    /// The newest, if absent.
    #[cfg_attr(feature = "openapi", schema(value_type = Option<u16>))]
    pub rules: Option<Rules>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Removed {
    /// How many rows were removed.
    pub rows: u32,
}

/// The body of every answer with a status of 400 or more.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Failure {
    /// The cause, in a sentence for people.
    pub error: String,
    pub code: Code,
}

/// The cause of a failure, for programs. More may be added.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum Code {
    BadRequest,
    BadName,
    BadKey,
    /// Cut, altered, or against the rules.
    BadRecord,
    Unfinished,
    Unranked,
    TooLarge,
    WorkLimit,
    /// Another key sent this run first.
    Duplicate,
    TicketExpired,
    TicketUsed,
    /// The ticket is for another key, game, edition, seed or options.
    TicketMismatch,
    /// The play time does not agree with the server's clock.
    TicketClock,
    /// The key has had its try at the daily, or began it on a ticket that the run came without.
    DailyTried,
    /// A run of today's daily, asked for by a key whose own try is not over.
    DailyHidden,
    Banned,
    /// It needs the host's token, or a contest's secret.
    NotHost,
    /// The contest has not started or is over; or, for a replay, is not over yet.
    NotOpen,
    NoTriesLeft,
    /// The server has its most contests, or a contest its most players.
    Full,
    /// A server on loopback does not know the page's origin, or the name that it was called by.
    ForeignOrigin,
    NotFound,
    WrongMethod,
    TimedOut,
    RateLimited,
    /// The queue of runs to replay is full.
    Busy,
    /// The store cannot be reached.
    Unavailable,
    Internal,
    #[serde(other)]
    Unknown,
}

impl Code {
    /// The same request may succeed later.
    pub fn is_temporary(self) -> bool {
        matches!(
            self,
            Self::TimedOut
                | Self::RateLimited
                | Self::Busy
                | Self::Unavailable
                | Self::ForeignOrigin
        )
    }

    /// Only the ticket is at fault, so the run is worth sending again without it.
    pub fn blames_ticket(self) -> bool {
        matches!(
            self,
            Self::TicketExpired | Self::TicketUsed | Self::TicketMismatch | Self::TicketClock
        )
    }
}
