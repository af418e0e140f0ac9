//! Brings the database level with the [`Entries`], whatever becomes of each write.
//!
//! Every write carries all that the database has not confirmed. So any write that succeeds leaves it
//! holding the entries of one moment, however many failed before.

use std::collections::BTreeMap;
use std::mem;

use super::entries::{Changes, Entries, LEASE_KEY, Texts};
use super::journal;
use super::timestamp::Timestamp;
use crate::backup::Backup;

const ADVICE: &str = "You can play on, but nothing is saved: export your profile before you leave.";

/// Something for the page to do, in the order given.
#[derive(Debug, PartialEq, Eq)]
pub enum Task {
    /// Make it in one transaction, and answer with [`Saver::written`].
    Write(Write),
    /// Connect to the database anew, and answer with [`Saver::reopened`].
    Reopen,
    /// Store this unload journal, or remove it.
    Journal(Option<String>),
    Tell(String),
    /// Another tab holds the lease.
    StepAside,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Write {
    pub number: u64,
    pub changes: Changes,
    tab: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum WriteError {
    /// Another tab has claimed the database since this one did.
    LeaseLost,
    /// The database has been deleted or cleared.
    Emptied,
    /// With the browser's reason.
    Failed(String),
}

impl Write {
    /// Whether it may commit, given the lease that its own transaction found before it.
    pub fn check_lease(&self, holder: Option<&str>) -> Result<(), WriteError> {
        match holder {
            Some(holder) if holder == self.tab => Ok(()),
            Some(_) => Err(WriteError::LeaseLost),
            // Only a write of every entry has the lease in it.
            None if self.changes.contains_key(LEASE_KEY) => Ok(()),
            None => Err(WriteError::Emptied),
        }
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Connection {
    /// The database is not this tab's to write.
    #[default]
    Stopped,
    Open,
    Closed,
    Reopening,
}

/// Change its entries or tell it what has happened, and then ask for its [`tasks`](Self::tasks).
/// It writes nothing until it has been [loaded](Self::load).
#[derive(Default)]
pub struct Saver {
    pub entries: Entries,
    tab: String,
    connection: Connection,
    /// Each key that the database may not have yet, with the number of the first write to carry it.
    unconfirmed: BTreeMap<String, u64>,
    last_write: u64,
    /// Writes up to this number have been given up on, so their results mean nothing.
    last_abandoned: u64,
    is_write_due: bool,
    /// Whether an attempt has failed since the last that succeeded.
    is_retrying: bool,
    failure: Option<String>,
    is_away: bool,
    has_journal: bool,
    is_journal_due: bool,
    tasks: Vec<Task>,
}

impl Saver {
    /// Starts from what the database held as `tab` took the lease, and from the stored unload journal.
    /// Gives the profile and saves to play with, unless they are a newer page's.
    pub fn load(
        &mut self,
        tab: &str,
        mut stored: Texts,
        journal: Option<&str>,
        now: Timestamp,
    ) -> Option<Backup> {
        let last_holder = stored.insert(LEASE_KEY.to_owned(), tab.to_owned());
        *self = Self {
            entries: Entries::new(stored),
            tab: tab.to_owned(),
            connection: Connection::Open,
            last_write: self.last_write,
            last_abandoned: self.last_write,
            is_away: self.is_away,
            has_journal: journal.is_some(),
            // What it holds must outlast this page too, under the name that the lease now has.
            is_journal_due: journal.is_some(),
            ..Self::default()
        };
        let left = journal.and_then(|text| journal::read(text, last_holder.as_deref()));
        if let Some(mut changes) = left {
            changes.remove(LEASE_KEY);
            self.entries.apply(changes);
        }
        match self.entries.read(now) {
            Ok(backup) => Some(backup),
            Err(cause) => {
                self.note_changes();
                self.update_journal();
                self.stop(format!(
                    "The profile in this browser is left untouched, as {cause}."
                ));
                None
            }
        }
    }

    /// Why nothing is being saved, if that is so.
    pub fn failure(&self) -> Option<&str> {
        self.failure.as_deref()
    }

    /// Whether the database is this tab's to write.
    pub fn is_saving(&self) -> bool {
        self.connection != Connection::Stopped
    }

    /// A page that is out of sight may be closed with no further warning.
    pub fn set_away(&mut self, is_away: bool) {
        self.is_away = is_away;
        self.is_journal_due = true;
        self.is_write_due |= self.connection == Connection::Closed;
    }

    /// Writes nothing more, and says why.
    pub fn stop(&mut self, cause: String) {
        self.abandon_writes(Connection::Stopped);
        self.report(cause);
    }

    /// Writes nothing more, as another tab has taken the lease.
    pub fn step_aside(&mut self) {
        self.abandon_writes(Connection::Stopped);
        self.tasks.push(Task::StepAside);
    }

    pub fn written(&mut self, number: u64, result: Result<(), WriteError>) {
        if number <= self.last_abandoned {
            return;
        }
        match result {
            Ok(()) => {
                self.unconfirmed.retain(|_, first| *first > number);
                self.is_journal_due |= self.unconfirmed.is_empty();
                self.is_retrying = false;
                self.failure = None;
            }
            Err(WriteError::LeaseLost) => self.step_aside(),
            Err(WriteError::Emptied) => {
                self.abandon_writes(Connection::Open);
                self.entries.mark_all_changed();
            }
            Err(WriteError::Failed(reason)) => self.fail(&reason),
        }
    }

    pub fn reopened(&mut self, result: Result<(), String>) {
        if self.connection != Connection::Reopening {
            return;
        }
        match result {
            Ok(()) => self.connection = Connection::Open,
            Err(reason) => self.fail(&reason),
        }
    }

    /// What the page must do now. Changes made since the last call are written together or not at all.
    pub fn tasks(&mut self) -> Vec<Task> {
        self.note_changes();
        self.update_journal();
        match self.connection {
            Connection::Open if self.is_write_due => self.write(),
            Connection::Closed if self.is_write_due => {
                self.connection = Connection::Reopening;
                self.tasks.push(Task::Reopen);
            }
            _ => {}
        }
        let news = mem::take(&mut self.entries.news);
        if !news.is_empty() {
            self.tasks.push(Task::Tell(news.join(" ")));
        }
        mem::take(&mut self.tasks)
    }

    fn note_changes(&mut self) {
        for key in self.entries.take_changed() {
            self.unconfirmed.insert(key, self.last_write + 1);
            self.is_write_due = true;
            self.is_journal_due = true;
        }
    }

    fn update_journal(&mut self) {
        let is_due = mem::take(&mut self.is_journal_due);
        if !is_due || !self.is_saving() {
            return;
        }
        // A journal that fell behind would undo later writes, so one that exists is kept up.
        let is_needed = (self.is_away || self.has_journal) && !self.unconfirmed.is_empty();
        if is_needed || self.has_journal {
            let text = is_needed.then(|| journal::write(&self.tab, self.unconfirmed_changes()));
            self.tasks.push(Task::Journal(text));
        }
        self.has_journal = is_needed;
    }

    fn write(&mut self) {
        self.is_write_due = false;
        self.last_write += 1;
        self.tasks.push(Task::Write(Write {
            number: self.last_write,
            changes: self.unconfirmed_changes(),
            tab: self.tab.clone(),
        }));
    }

    fn unconfirmed_changes(&self) -> Changes {
        let change = |key: &String| (key.clone(), self.entries.get(key).cloned());
        self.unconfirmed.keys().map(change).collect()
    }

    /// Browsers name a lost connection in many ways, so any failure gets a new one, and one more try
    /// before the player is told. After that, each change is a try.
    fn fail(&mut self, reason: &str) {
        self.abandon_writes(Connection::Closed);
        self.is_write_due = !self.is_retrying;
        if self.is_retrying {
            self.report(format!("Storage is full or failing ({reason})."));
        }
        self.is_retrying = true;
    }

    fn abandon_writes(&mut self, connection: Connection) {
        self.connection = connection;
        self.last_abandoned = self.last_write;
    }

    fn report(&mut self, cause: String) {
        if self.failure.is_none() {
            self.entries.news.push(format!("{cause} {ADVICE}"));
            self.failure = Some(cause);
        }
    }
}
