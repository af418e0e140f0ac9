//! What a store keeps of contests. The rules that change it are in [`crate::contest`].

use async_trait::async_trait;
use engine::Seed;
use ranking::contest::Terms;
use serde::{Deserialize, Serialize};

use super::Stored;
use crate::Id;
use crate::calendar::Timestamp;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Contest {
    pub id: Id,
    pub secret_hash: Id,
    pub seed: Seed,
    pub terms: Terms,
}

/// One player in one contest.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entrant {
    pub contest: Id,
    /// The player's seal on the contest.
    pub id: Id,
    /// Counts its changes, from 1.
    pub revision: u32,
    pub tries: Vec<Try>,
    pub best: Option<Best>,
    /// When its row was last removed. No run from before then comes back.
    pub cleared: Timestamp,
    pub is_barred: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Try {
    pub ticket: Id,
    pub issued: Timestamp,
    /// The run that it was spent on.
    pub run: Option<Id>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Best {
    pub name: String,
    pub score: u32,
    pub won: bool,
    pub millis: u32,
    pub sent: Timestamp,
}

/// An entrant, and the share code of their best run.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    #[serde(flatten)]
    pub entrant: Entrant,
    pub code: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Put {
    Done,
    /// Another change came first.
    Stale,
    Full,
    NoContest,
}

#[async_trait]
pub trait ContestStore: Send + Sync {
    /// Says whether there were fewer than `most`. If the contest is there already, only an earlier end is taken.
    async fn put_contest(&self, contest: &Contest, most: u32) -> Stored<bool>;
    /// With a number that changes when it or any of its entrants does.
    async fn contest(&self, id: Id) -> Stored<Option<(Contest, i64)>>;
    async fn contests(&self) -> Stored<Vec<Contest>>;
    async fn drop_contest(&self, id: Id) -> Stored<()>;

    /// Takes it only if the stored revision is one less, and if a new one leaves no more than `most`.
    async fn put_entry(&self, entry: &Entry, most: u32) -> Stored<Put>;
    async fn entry(&self, contest: Id, entrant: Id) -> Stored<Option<Entry>>;
    async fn entrants(&self, contest: Id) -> Stored<Vec<Entrant>>;
    async fn is_banned(&self, player: Id) -> Stored<bool>;
}
