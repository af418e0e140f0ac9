//! The one thread that writes. Changes that arrive together share a commit, and so one wait for the disk.

use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use rusqlite::{Connection, TransactionBehavior};
use tokio::sync::oneshot;

use super::sql::Sql;
use crate::store::{StoreError, Stored};

const QUEUE_LENGTH: usize = 4096;
const LARGEST_BATCH: usize = 256;
/// How long a commit waits for changes that are known to be on their way.
const LINGER: Duration = Duration::from_millis(25);

trait Change: Send {
    /// Says whether it succeeded.
    fn apply(&mut self, db: &Connection) -> bool;
    fn acknowledge(self: Box<Self>, committed: Stored<()>);
}

struct Pending<T, F> {
    work: F,
    result: Stored<T>,
    reply: oneshot::Sender<Stored<T>>,
}

impl<T: Send, F: Fn(&Connection) -> rusqlite::Result<T> + Send> Change for Pending<T, F> {
    fn apply(&mut self, db: &Connection) -> bool {
        self.result = (self.work)(db).map_err(StoreError::from);
        self.result.is_ok()
    }

    fn acknowledge(self: Box<Self>, committed: Stored<()>) {
        self.reply.send(committed.and(self.result)).ok();
    }
}

struct Job {
    change: Box<dyn Change>,
    more_coming: bool,
}

pub(super) struct Writer {
    /// Both are there until the writer is dropped.
    running: Option<(SyncSender<Job>, JoinHandle<()>)>,
}

impl Writer {
    pub(super) fn start(mut db: Connection) -> Stored<Self> {
        let (jobs, queue) = sync_channel(QUEUE_LENGTH);
        let write = move || {
            while let Some(mut batch) = next_batch(&queue) {
                let committed = commit(&mut db, &mut batch).map_err(StoreError::from);
                for change in batch {
                    change.acknowledge(committed.clone());
                }
            }
        };
        let thread = thread::Builder::new().name("sqlite".into()).spawn(write);
        let thread = thread.map_err(|error| StoreError(error.to_string()))?;
        let running = Some((jobs, thread));
        Ok(Self { running })
    }

    /// Returns once the change is on the disk.
    pub(super) async fn write<T: Send + 'static>(
        &self,
        more_coming: bool,
        work: impl Fn(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Stored<T> {
        let stuck = || StoreError("the database is not keeping up with its writes".to_owned());
        let (reply, answer) = oneshot::channel();
        let change = Box::new(Pending {
            work,
            result: Err(StoreError(String::new())),
            reply,
        });
        let (jobs, _) = self.running.as_ref().ok_or_else(stuck)?;
        let job = Job {
            change,
            more_coming,
        };
        jobs.try_send(job).map_err(|_| stuck())?;
        answer.await.map_err(|_| stuck())?
    }
}

/// Waits for the thread, so that the connection closes and folds its log into the file.
impl Drop for Writer {
    fn drop(&mut self) {
        if let Some((jobs, thread)) = self.running.take() {
            drop(jobs);
            thread.join().ok();
        }
    }
}

fn next_batch(queue: &Receiver<Job>) -> Option<Vec<Box<dyn Change>>> {
    let mut next = Some(queue.recv().ok()?);
    let mut deadline = Instant::now() + LINGER;
    let mut batch = Vec::new();
    while let Some(job) = next.take() {
        batch.push(job.change);
        if !job.more_coming {
            deadline = Instant::now();
        }
        if batch.len() < LARGEST_BATCH {
            let patience = deadline.saturating_duration_since(Instant::now());
            next = queue.recv_timeout(patience).ok();
        }
    }
    Some(batch)
}

fn commit(db: &mut Connection, batch: &mut [Box<dyn Change>]) -> rusqlite::Result<()> {
    let transaction = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
    for change in batch {
        transaction.change("SAVEPOINT change", [])?;
        if !change.apply(&transaction) {
            // If the failure has undone the whole transaction, this fails too, and so the batch.
            transaction.change("ROLLBACK TO change", [])?;
        }
        transaction.change("RELEASE change", [])?;
    }
    transaction.commit()
}
