//! Clients that each send their next request as soon as the last is answered.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};
use std::{fmt, thread};

use server::harness::Client;

use crate::process::Served;

pub struct Load {
    clients: usize,
    /// Sorted.
    waits: Vec<Duration>,
    took: Duration,
    /// The server's own, without Redis's.
    processor_time: Option<Duration>,
}

impl Load {
    pub fn apply(
        served: &Served,
        clients: usize,
        requests: usize,
        ask: impl Fn(&mut Client, usize) + Sync,
    ) -> Self {
        let next = AtomicUsize::new(0);
        let work = || {
            let mut client = served.client();
            let indexes = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
            let timed = |index| {
                let asked = Instant::now();
                ask(&mut client, index);
                asked.elapsed()
            };
            let ours = indexes.take_while(|index| *index < requests);
            ours.map(timed).collect::<Vec<_>>()
        };
        let (started, worked_before) = (Instant::now(), served.processor_time());
        let mut waits: Vec<Duration> = thread::scope(|scope| {
            let workers: Vec<_> = (0..clients).map(|_| scope.spawn(work)).collect();
            let finished = workers.into_iter().map(|worker| worker.join());
            finished
                .flat_map(|waits| waits.expect("every request succeeds"))
                .collect()
        });
        let took = started.elapsed();
        waits.sort();
        let worked = served.processor_time().zip(worked_before);
        Self {
            clients,
            waits,
            took,
            processor_time: worked.map(|(after, before)| after - before),
        }
    }
}

impl fmt::Display for Load {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (count, clients) = (self.waits.len(), self.clients);
        let rate = count as f64 / self.took.as_secs_f64();
        let [median, slow] = [50, 99].map(|percent| self.waits[count * percent / 100]);
        write!(
            formatter,
            "{rate:>6.0} a second from {clients:>2} clients, "
        )?;
        write!(formatter, "median {median:.1?}, p99 {slow:.1?}")?;
        match self.processor_time {
            Some(time) => write!(formatter, ", {:.2?} of CPU each", time / count as u32),
            None => Ok(()),
        }
    }
}
