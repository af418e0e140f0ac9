//! The player's dealings with leaderboards: an account for each server.

use std::collections::BTreeMap;

use engine::Millis;
use serde::{Deserialize, Serialize};

use crate::contests::KnownContest;
use crate::merge::{Dispute, Judge, add_missing, append_new, fill, unite};
use crate::unknown::Unknown;

const KEY_DIGITS: usize = 32;

/// Servers are named by their base URL.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Online {
    /// Whose account `first` is. Empty if no server was in use when that had to be said.
    #[serde(skip_serializing_if = "Option::is_none")]
    server: Option<String>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    others: BTreeMap<String, Account>,
    #[serde(flatten)]
    first: Account,
}

/// All that concerns one server. No other server is sent any of it unless the player says so.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Account {
    /// The secret that owns the player's rows: 32 hex digits, or empty until they first join.
    pub key: String,
    /// Whether runs may be sent. `None` until the player has been asked.
    pub consent: Option<bool>,
    /// Oldest first.
    pub waiting: Vec<WaitingRun>,
    /// Runs that will never rank, until the player has seen why. Oldest first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub refused: Vec<RefusedRun>,
    /// By id.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub contests: BTreeMap<String, KnownContest>,
    /// Keys that were used here before. They may still own rows.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    earlier_keys: Vec<String>,
    #[serde(flatten)]
    unknown: Unknown,
}

/// A finished run that the server has neither accepted nor refused.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct WaitingRun {
    pub code: String,
    pub ticket: Option<String>,
    /// The date of the daily whose ticket never arrived, until it has been asked for again.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub awaited_ticket: Option<String>,
    /// Why the server would not take the ticket that it had, in a sentence.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ticket_fault: Option<String>,
    #[serde(flatten)]
    unknown: Unknown,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RefusedRun {
    pub code: String,
    /// A sentence for the player.
    pub reason: String,
    #[serde(flatten)]
    pub unknown: Unknown,
}

/// A server's ticket, kept with the run that it started.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HeldTicket {
    pub id: String,
    /// When it arrived, in seconds since 1970 by the player's clock.
    pub since: u64,
    #[serde(default, skip_serializing_if = "TicketTerms::are_usual")]
    pub terms: TicketTerms,
    #[serde(flatten)]
    pub unknown: Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TicketTerms {
    pub lifetime_millis: Millis,
    pub pause_millis: Millis,
}

/// A key that the player could use on a server in place of the one that they have there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OldKey {
    /// Where it was used; empty if that is not known.
    pub server: String,
    key: String,
}

impl Default for TicketTerms {
    /// Those of a server with its default settings.
    fn default() -> Self {
        Self {
            lifetime_millis: 21_600_000,
            pause_millis: 120_000,
        }
    }
}

impl TicketTerms {
    fn are_usual(&self) -> bool {
        *self == Self::default()
    }
}

impl Online {
    /// Whether the profile holds a secret, for any server.
    pub fn has_key(&self) -> bool {
        self.accounts().any(|(_, account)| !account.key.is_empty())
    }

    /// Whether there is an account that does not name its server. Call [`Online::bind`] before the server can change.
    pub fn is_unbound(&self) -> bool {
        self.server.is_none() && self.first != Account::default()
    }

    /// Leaves such an account with the server that is in use, and with none if none is.
    pub fn bind(&mut self, server_in_use: Option<&str>) {
        if self.is_unbound() {
            self.server = Some(server_in_use.unwrap_or_default().to_owned());
        }
    }

    pub fn account(&self, server: &str) -> Option<&Account> {
        if self.server.as_deref().is_none_or(|first| first == server) {
            return Some(&self.first);
        }
        self.others.get(server)
    }

    pub fn account_mut(&mut self, server: &str) -> &mut Account {
        if self.server.get_or_insert_with(|| server.to_owned()) == server {
            return &mut self.first;
        }
        self.others.entry(server.to_owned()).or_default()
    }

    /// The player's keys other than the one that `server` gets, each once.
    pub fn old_keys(&self, server: &str) -> Vec<OldKey> {
        let in_use = self.account(server).map_or("", |account| &account.key);
        let mut found: Vec<OldKey> = Vec::new();
        for (address, account) in self.accounts() {
            for key in [&account.key].into_iter().chain(&account.earlier_keys) {
                if is_key(key) && key != in_use && found.iter().all(|old| old.key != *key) {
                    found.push(OldKey {
                        server: address.to_owned(),
                        key: key.clone(),
                    });
                }
            }
        }
        found
    }

    /// For a server that has moved. What waited for the old address waits here too. It gives no consent.
    pub fn use_old_key(&mut self, server: &str, old: &OldKey) {
        let waiting = self.account(&old.server).map(|there| there.waiting.clone());
        let account = self.account_mut(server);
        let replaced = std::mem::replace(&mut account.key, old.key.clone());
        if is_key(&replaced) && !account.earlier_keys.contains(&replaced) {
            account.earlier_keys.push(replaced);
        }
        for run in waiting.unwrap_or_default() {
            account.add_waiting(run);
        }
    }

    pub(crate) fn merge(&mut self, theirs: &Self, judge: Judge<'_>) {
        self.bind(None);
        let used = theirs
            .accounts()
            .filter(|(_, account)| **account != Account::default());
        for (server, account) in used {
            self.account_mut(server).merge(account, server, judge);
        }
    }

    fn accounts(&self) -> impl Iterator<Item = (&str, &Account)> {
        let first = (self.server.as_deref().unwrap_or_default(), &self.first);
        let others = self.others.iter();
        let others = others.map(|(server, account)| (server.as_str(), account));
        [first].into_iter().chain(others)
    }
}

impl Account {
    pub fn has_joined(&self) -> bool {
        self.consent == Some(true)
    }

    /// Of `random`, if there is none yet.
    pub fn make_key(&mut self, random: u128) {
        if !is_key(&self.key) {
            self.key = format!("{random:0KEY_DIGITS$x}");
        }
    }

    /// Gives consent, and makes the key.
    pub fn join(&mut self, random: u128) {
        self.make_key(random);
        self.consent = Some(true);
    }

    /// Withdraws consent, so what was waiting is never sent. The key stays, as it owns the old rows.
    pub fn leave(&mut self) {
        self.consent = Some(false);
        self.waiting.clear();
    }

    /// Queues a run, once, if the player has joined. `daily` is its date, if it is one.
    pub fn queue(&mut self, code: &str, ticket: Option<&str>, daily: Option<&str>) {
        if self.has_joined() {
            self.add_waiting(WaitingRun {
                code: code.to_owned(),
                ticket: ticket.map(str::to_owned),
                awaited_ticket: daily.filter(|_| ticket.is_none()).map(str::to_owned),
                ..WaitingRun::default()
            });
        }
    }

    /// Every key that may own rows here, each once.
    pub fn keys(&self) -> Vec<String> {
        let earlier = self.earlier_keys.iter().filter(|key| **key != self.key);
        [&self.key].into_iter().chain(earlier).cloned().collect()
    }

    /// The key that is not chosen is kept among the earlier ones.
    fn merge(&mut self, theirs: &Self, server: &str, judge: Judge<'_>) {
        fill(&mut self.key, &theirs.key);
        if !theirs.key.is_empty() && self.key != theirs.key {
            let dispute = Dispute {
                topic: format!(
                    "Your key for {}",
                    if server.is_empty() {
                        "a leaderboard"
                    } else {
                        server
                    }
                ),
                ours: "The rows that were sent from this device".to_owned(),
                theirs: "The rows that were sent from the other".to_owned(),
            };
            let mut spare = theirs.key.clone();
            if judge(dispute) {
                std::mem::swap(&mut self.key, &mut spare);
            }
            append_new(&mut self.earlier_keys, &[spare]);
        }
        append_new(&mut self.earlier_keys, &theirs.earlier_keys);
        fill(&mut self.consent, &theirs.consent);
        if self.has_joined() {
            for run in &theirs.waiting {
                self.add_waiting(run.clone());
            }
        }
        unite(
            &mut self.contests,
            &theirs.contests,
            &mut |_, ours, theirs| ours.merge(theirs),
        );
        add_missing(&mut self.unknown, &theirs.unknown);
    }

    fn add_waiting(&mut self, run: WaitingRun) {
        if self.waiting.iter().all(|known| known.code != run.code) {
            self.waiting.push(run);
        }
    }
}

fn is_key(text: &str) -> bool {
    text.len() == KEY_DIGITS && text.bytes().all(|digit| digit.is_ascii_hexdigit())
}
