//! The threads that replay runs, and the bounded queue before them.

mod replay;
mod stopwatch;

use std::panic::{self, AssertUnwindSafe};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;
use std::{io, thread};

use prometheus::Histogram;
use ranking::api::Code;
use tokio::sync::{mpsc, oneshot};

pub(crate) use self::replay::{Admit, Replayed, Verified, replay};
pub use self::replay::{MAX_ACTIONS, MAX_BODY_BYTES};
use crate::{Fault, Settings};

const BUSY_RETRY: Duration = Duration::from_secs(1);

struct Job {
    code: String,
    admit: Admit,
    reply: oneshot::Sender<Result<Replayed, Fault>>,
}

/// Its threads end when it is dropped.
pub(crate) struct Verifier {
    jobs: mpsc::Sender<Job>,
    threads: usize,
}

impl Verifier {
    pub(crate) fn start(settings: &Settings, timings: Histogram) -> io::Result<Self> {
        let (jobs, queue) = mpsc::channel(settings.queue);
        let queue = Arc::new(Mutex::new(queue));
        let (games, work_limit) = (settings.games, settings.work_limit);
        let work = move || {
            while let Some(Job { code, admit, reply }) = next_job(&queue) {
                let timer = timings.start_timer();
                // A replay shares nothing that a panic could leave half changed.
                let replaying = AssertUnwindSafe(|| replay(games, &code, admit, work_limit));
                let verdict = panic::catch_unwind(replaying).unwrap_or_else(|_| Err(crashed()));
                timer.observe_duration();
                reply.send(verdict).ok();
            }
        };
        for _ in 0..settings.replay_threads {
            let builder = thread::Builder::new().name("replay".into());
            builder.spawn(work.clone())?;
        }
        let threads = settings.replay_threads;
        Ok(Self { jobs, threads })
    }

    pub(crate) async fn verify(&self, code: String, admit: Admit) -> Result<Replayed, Fault> {
        let (reply, verdict) = oneshot::channel();
        if self.jobs.try_send(Job { code, admit, reply }).is_err() {
            let cause = "too many runs are waiting to be replayed: try again shortly";
            return Err(Fault::new(Code::Busy, cause).retry_after(BUSY_RETRY));
        }
        verdict.await.map_err(|_| crashed())?
    }

    pub(crate) fn queued(&self) -> usize {
        self.jobs.max_capacity() - self.jobs.capacity()
    }

    /// There is enough in the queue to keep the threads at work through a commit.
    pub(crate) fn has_backlog(&self) -> bool {
        self.queued() > 2 * self.threads
    }
}

/// Passes over those whose clients have gone.
fn next_job(queue: &Mutex<mpsc::Receiver<Job>>) -> Option<Job> {
    let mut queue = queue.lock().unwrap_or_else(PoisonError::into_inner);
    loop {
        let job = queue.blocking_recv()?;
        if !job.reply.is_closed() {
            return Some(job);
        }
    }
}

fn crashed() -> Fault {
    let cause = "the replay crashed, which is a fault in Undercroft: please report this run's code";
    Fault::new(Code::Internal, cause)
}
