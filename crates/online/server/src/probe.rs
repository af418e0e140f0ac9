//! Finding out whether the store takes writes. Anyone may ask at any rate, so a crowd shares one write.

use std::time::Duration;

use tokio::sync::Mutex;
use tokio::time::{Instant, sleep_until};

use crate::store::{Store, Stored};

const LEAST_GAP: Duration = Duration::from_millis(100);

#[derive(Default)]
pub(crate) struct WriteProbe(Mutex<Latest>);

#[derive(Default)]
struct Latest {
    began: Option<Instant>,
    /// When it ended, and how.
    verdict: Option<(Instant, Stored<()>)>,
}

impl WriteProbe {
    /// The verdict is never older than the question.
    pub(crate) async fn check(&self, store: &dyn Store) -> Stored<()> {
        let asked = Instant::now();
        let mut latest = self.0.lock().await;
        if let Some((ended, verdict)) = &latest.verdict
            && *ended > asked
        {
            return verdict.clone();
        }
        if let Some(began) = latest.began {
            sleep_until(began + LEAST_GAP).await;
        }
        latest.began = Some(Instant::now());
        let verdict = store.probe().await;
        latest.verdict = Some((Instant::now(), verdict.clone()));
        verdict
    }
}
