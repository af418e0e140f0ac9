//! The store in one SQLite file: a thread that writes, and a few connections that read beside it.

mod claims;
mod contests;
mod ranks;
mod read;
mod schema;
mod sql;
mod write;
mod writer;

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use async_trait::async_trait;
use ranking::Board;
use rusqlite::Connection;
use tokio::sync::{Semaphore, mpsc};

use self::read::Try;
use self::sql::Sql;
use self::writer::Writer;
use super::{
    Claimant, Denied, Entered, Entering, Item, Page, Run, Standing, Store, StoreError, Stored,
    Terms,
};
use crate::Id;
use crate::calendar::{Daily, Timestamp};

const READERS: usize = 3;

pub(super) struct Sqlite {
    path: PathBuf,
    /// Of two checkpoints at once, SQLite gives up on the second.
    checkpointing: tokio::sync::Mutex<()>,
    /// It never writes, so its `data_version` counts every commit, of this process or another.
    watcher: Mutex<Connection>,
    idle_readers: Arc<Mutex<Vec<Connection>>>,
    /// One for each idle reader.
    turns: Arc<Semaphore>,
    /// Last, so that it is the last to close.
    writer: Writer,
}

impl Sqlite {
    pub(super) fn open(path: &Path) -> Stored<Self> {
        if let Some(folder) = path.parent() {
            fs::create_dir_all(folder).map_err(|error| StoreError(error.to_string()))?;
        }
        let writer = Writer::start(schema::connect_writer(path)?)?;
        let readers: Stored<_> = (0..READERS).map(|_| schema::connect(path)).collect();
        Ok(Self {
            path: path.to_owned(),
            checkpointing: tokio::sync::Mutex::default(),
            watcher: Mutex::new(schema::connect(path)?),
            idle_readers: Arc::new(Mutex::new(readers?)),
            turns: Arc::new(Semaphore::new(READERS)),
            writer,
        })
    }

    /// Runs a query off the request threads, on one snapshot of the database.
    async fn read<T: Send + 'static>(
        &self,
        query: impl FnOnce(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Stored<T> {
        let turn = self.turns.clone().acquire_owned().await;
        let idle = self.idle_readers.clone();
        let reading = tokio::task::spawn_blocking(move || {
            let mut db = lock(&idle).pop().expect("a turn comes with a reader");
            let found = db.transaction().and_then(|snapshot| query(&snapshot));
            lock(&idle).push(db);
            drop(turn);
            found
        });
        let found = reading.await;
        Ok(found.map_err(|error| StoreError(error.to_string()))??)
    }

    async fn write<T: Send + 'static>(
        &self,
        change: impl Fn(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Stored<T> {
        self.writer.write(false, change).await
    }

    async fn empty_log(&self) -> Stored<()> {
        let _alone = self.checkpointing.lock().await;
        let path = self.path.clone();
        let emptied = tokio::task::spawn_blocking(move || schema::empty_log(&path)).await;
        emptied.map_err(|error| StoreError(error.to_string()))?
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

#[async_trait]
impl Store for Sqlite {
    /// Its settings are our own.
    async fn vet(&self) -> Stored<()> {
        Ok(())
    }

    async fn probe(&self) -> Stored<()> {
        self.write(write::probe).await
    }

    async fn revision(&self) -> Stored<i64> {
        // This reads only the log's shared memory, which is quicker than changing threads.
        let version = lock(&self.watcher).value("PRAGMA data_version", [])?;
        Ok(version.unwrap_or(0))
    }

    async fn page(&self, board: &Board, offset: u32, limit: u32) -> Stored<Page> {
        let board = board.clone();
        let query = move |db: &Connection| read::page(db, &board, offset, limit);
        self.read(query).await
    }

    async fn standing(&self, board: &Board, player: Id) -> Stored<Option<Standing>> {
        let board = board.clone();
        let query = move |db: &Connection| read::standing(db, &board, player);
        self.read(query).await
    }

    async fn run(&self, run: Id) -> Stored<Option<Run>> {
        self.read(move |db| read::run(db, run)).await
    }

    async fn sender(&self, run: Id) -> Stored<Option<Id>> {
        let claimant = self.read(move |db| claims::find(db, run)).await?;
        Ok(claimant.and_then(Claimant::player))
    }

    async fn enter(&self, entering: Entering) -> Stored<Result<Entered, Denied>> {
        let more_coming = entering.more_coming;
        let change = move |db: &Connection| write::enter(db, &entering);
        self.writer.write(more_coming, change).await
    }

    async fn issue(&self, ticket: Id, terms: Terms) -> Stored<Result<(), Denied>> {
        self.write(move |db| write::issue(db, ticket, &terms)).await
    }

    async fn ticket(&self, ticket: Id) -> Stored<Option<(Terms, bool)>> {
        let sql = "SELECT terms, used FROM tickets WHERE id = ?";
        let mut found: Vec<(String, bool)> = self.read(move |db| db.pairs(sql, [ticket])).await?;
        let read = |(terms, used): (String, bool)| Ok((serde_json::from_str(&terms)?, used));
        found.pop().map(read).transpose()
    }

    async fn end_try(&self, daily: &Daily, player: Id) -> Stored<()> {
        let daily = daily.clone();
        let change = move |db: &Connection| write::set_try(db, &daily, player, Try::Over);
        self.write(change).await
    }

    async fn try_is_over(&self, daily: &Daily, player: Id) -> Stored<bool> {
        let daily = daily.clone();
        let query = move |db: &Connection| read::daily_try(db, &daily, player);
        Ok(self.read(query).await? == Try::Over)
    }

    async fn remove_player(&self, player: Id) -> Stored<u32> {
        let change = move |db: &Connection| {
            let rows = write::remove_rows(db, player, None)?;
            Ok((rows, claims::seal_all(db, player)?))
        };
        let (rows, claims) = self.write(change).await?;
        if claims > 0 {
            self.empty_log().await?;
        }
        Ok(rows)
    }

    async fn remove_run(&self, run: Id) -> Stored<u32> {
        self.write(move |db| write::remove_run(db, run)).await
    }

    async fn set_banned(&self, player: Id, banned: bool) -> Stored<bool> {
        let change = move |db: &Connection| write::set_banned(db, player, banned);
        self.write(change).await
    }

    async fn expire(&self, now: Timestamp, oldest_date: &str) -> Stored<()> {
        self.write(move |db| write::expire_tickets(db, now)).await?;
        loop {
            let date = oldest_date.to_owned();
            if !self.write(move |db| write::expire_rows(db, &date)).await? {
                return self.empty_log().await;
            }
        }
    }

    async fn export(&self, items: mpsc::Sender<Item>) -> Stored<()> {
        self.read(move |db| read::export(db, &items)).await
    }

    async fn import(&self, items: Vec<Item>) -> Stored<u32> {
        self.write(move |db| write::import(db, &items)).await
    }
}
