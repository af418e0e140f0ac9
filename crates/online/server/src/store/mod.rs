//! Where the leaderboards are kept: one interface over SQLite and Redis.
//!
//! Each call is atomic, and has been written by the time it returns. Several processes may share a store.

mod address;
mod claim;
mod contest;
mod position;
mod redis;
mod sqlite;

use async_trait::async_trait;
use engine::{Options, Rules, Seed};
use ranking::Board;
use ranking::api::Placing;
use serde::{Deserialize, Serialize};
use tokio::sync::mpsc;

pub use self::address::{BadAddress, StoreAddress};
pub use self::claim::Claimant;
pub use self::contest::{Best, Contest, ContestStore, Entrant, Entry, Put, Try};
use self::position::Position;
use crate::Id;
use crate::calendar::{DAY, Daily, Timestamp};

/// A try at a daily is remembered for longer than that daily is open.
const TRY_LIFETIME: Timestamp = 3 * DAY;

/// The store could not do what was asked. The message never holds a password.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{0}")]
pub struct StoreError(pub String);

pub type Stored<T> = Result<T, StoreError>;

#[async_trait]
pub trait Store: ContestStore {
    /// Fails if the store is set up to lose what it has acknowledged. One that does not answer passes for now.
    async fn vet(&self) -> Stored<()>;
    /// Makes a write that changes no row, and so fails when a run would.
    async fn probe(&self) -> Stored<()>;

    /// A number that changes when any row does. It is cheap.
    async fn revision(&self) -> Stored<i64>;
    async fn page(&self, board: &Board, offset: u32, limit: u32) -> Stored<Page>;
    async fn standing(&self, board: &Board, player: Id) -> Stored<Option<Standing>>;
    /// A run is kept only while a row stands on it.
    async fn run(&self, run: Id) -> Stored<Option<Run>>;
    /// Who first sent a run, whether or not it is still kept, unless they have removed their rows since.
    async fn sender(&self, run: Id) -> Stored<Option<Id>>;

    /// Gives the run each of its boards on which it beats the player's row. A new run of a daily is denied if the
    /// player's try is over, or was begun on a ticket that the run comes without.
    async fn enter(&self, entering: Entering) -> Stored<Result<Entered, Denied>>;

    async fn issue(&self, ticket: Id, terms: Terms) -> Stored<Result<(), Denied>>;
    /// A ticket's terms, sealed, and whether it has been used. One past its time may or may not be found.
    async fn ticket(&self, ticket: Id) -> Stored<Option<(Terms, bool)>>;
    async fn end_try(&self, daily: &Daily, player: Id) -> Stored<()>;
    async fn try_is_over(&self, daily: &Daily, player: Id) -> Stored<bool>;

    /// Removes a player's rows, records and name, seals their claims, and counts the rows.
    async fn remove_player(&self, player: Id) -> Stored<u32>;
    /// Removes a run's rows for good: nobody can send it again.
    async fn remove_run(&self, run: Id) -> Stored<u32>;
    /// Says whether that was a change. A ban removes no rows by itself.
    async fn set_banned(&self, player: Id, banned: bool) -> Stored<bool>;
    /// Forgets tickets and tries that are past their time, and the daily boards before a date.
    async fn expire(&self, now: Timestamp, oldest_date: &str) -> Stored<()>;

    /// Sends the bans, then the runs, then the claims. It stops early if the receiver is dropped.
    async fn export(&self, items: mpsc::Sender<Item>) -> Stored<()>;
    /// Merges items in, and counts the runs that gained a row. What either side has removed stays removed.
    async fn import(&self, items: Vec<Item>) -> Stored<u32>;
}

/// A verified run, and its sender.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Run {
    pub id: Id,
    pub player: Id,
    pub name: String,
    pub game: String,
    pub daily: Option<Daily>,
    pub score: u32,
    pub millis: u32,
    /// Its time breaks no tie: among equal scores it follows those whose times do, and earlier arrivals.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub ties_by_arrival: bool,
    pub sent: Timestamp,
    pub code: String,
}

#[derive(Clone, Debug)]
pub struct Entering {
    pub run: Run,
    /// The daily ones are left out for a repeat, as the player's try is over.
    pub boards: Vec<Board>,
    pub ticket: Option<Id>,
    /// Other runs are close behind, so a commit may wait a moment for them.
    pub more_coming: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entered {
    /// The player had sent the run before.
    pub repeat: bool,
    pub places: Vec<Placing>,
}

/// Why the store changed nothing. The Redis scripts answer with these names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Denied {
    Banned,
    TicketUsed,
    /// Another player sent the run first, or a moderator removed it.
    Duplicate,
    DailyTried,
}

/// What a ticket is good for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    /// A store keeps only their seal on the ticket.
    pub player: Id,
    pub game: String,
    pub rules: Rules,
    pub difficulty: String,
    /// The others that differ from the defaults: a hero, a variant.
    #[serde(default)]
    pub options: Options,
    pub seed: Seed,
    pub daily: Option<Daily>,
    pub issued: Timestamp,
    pub expires: Timestamp,
}

impl Terms {
    /// A daily's ticket outlasts its clock while that daily is open, as it shows which try was the first.
    pub(crate) fn kept_until(&self) -> Timestamp {
        match self.daily {
            Some(_) => self.expires.max((self.issued / DAY + 2) * DAY),
            None => self.expires,
        }
    }

    /// Stores of format 1 hold tickets that are not sealed.
    pub(crate) fn is_held_by(&self, player: Id, ticket: Id) -> bool {
        self.player == player.seal(ticket) || self.player == player
    }

    fn to_sealed_json(&self, ticket: Id) -> String {
        let sealed = Self {
            player: self.player.seal(ticket),
            ..self.clone()
        };
        serde_json::to_string(&sealed).expect("terms are plain data")
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    pub name: String,
    pub score: u32,
    pub millis: u32,
    pub run: Id,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Page {
    pub total: u32,
    pub rows: Vec<Row>,
}

/// A player's row on a board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    /// From 1.
    pub rank: u32,
    pub total: u32,
    pub row: Row,
}

impl Standing {
    /// How this stands to a run that was sent. A daily's later attempts have no place on its boards.
    pub(crate) fn placing(&self, board: &Board, run: Id) -> Option<Placing> {
        let best = self.row.run == run;
        (best || board.date.is_none()).then(|| Placing {
            board: board.clone(),
            rank: self.rank,
            total: self.total,
            best,
        })
    }
}

/// A piece of a store's contents, in a form that either store can take.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Item {
    Ban(Id),
    /// A run, and the boards on which it has a row.
    Run(Box<Run>, Vec<Board>),
    /// Who sent a run that is no longer kept.
    Claim {
        run: Id,
        claimant: Claimant,
    },
    /// These two go through [`ContestStore`], so [`Store::import`] passes over them.
    Contest(Box<Contest>),
    Entry(Box<Entry>),
}

impl From<serde_json::Error> for StoreError {
    fn from(error: serde_json::Error) -> Self {
        Self(format!("it holds something unreadable: {error}"))
    }
}
