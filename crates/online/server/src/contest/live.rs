//! Boards that update by themselves. One task for each contest asks the store for changes, whichever server made
//! them, and all its watchers share one message.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::convert::Infallible;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use axum::body::Bytes;
use futures_util::{Stream, stream};
use ranking::api::Code;
use ranking::contest::Phase;
use tokio::sync::watch;

use super::board;
use crate::fault::Answer;
use crate::store::{Store, Stored};
use crate::{Fault, Id, calendar};

const LOOK_AGAIN: Duration = Duration::from_millis(400);
/// So that no proxy takes the connection for dead, and a newcomer's first message is not old.
const REPEAT: Duration = Duration::from_secs(20);
/// Half of the server's connections.
const MOST_WATCHERS: usize = 2048;

type Senders = HashMap<Id, watch::Sender<Bytes>>;

#[derive(Clone, Default)]
pub(crate) struct Feeds(Arc<Mutex<Senders>>);

/// What a message was made from.
#[derive(PartialEq)]
struct State {
    changes: i64,
    phase: Phase,
}

impl Feeds {
    /// Server-sent events: the latest standings, and then each change.
    pub(crate) fn watch(
        &self,
        store: Arc<dyn Store>,
        contest: Id,
    ) -> Answer<impl Stream<Item = Result<Bytes, Infallible>> + use<>> {
        let mut senders = self.lock();
        if senders
            .values()
            .map(watch::Sender::receiver_count)
            .sum::<usize>()
            >= MOST_WATCHERS
        {
            let cause = format!("{MOST_WATCHERS} people are watching on this server already");
            return Err(Fault::new(Code::Busy, cause).retry_after(REPEAT));
        }
        if let Entry::Vacant(place) = senders.entry(contest) {
            place.insert(watch::Sender::new(Bytes::from(":\n\n")));
            tokio::spawn(self.clone().follow(store, contest));
        }
        let mut receiver = senders[&contest].subscribe();
        receiver.mark_changed();
        Ok(stream::unfold(receiver, async |mut receiver| {
            receiver.changed().await.ok()?;
            let message = receiver.borrow_and_update().clone();
            Some((Ok(message), receiver))
        }))
    }

    /// Ends every stream.
    pub(crate) fn close(&self) {
        self.lock().clear();
    }

    async fn follow(self, store: Arc<dyn Store>, contest: Id) {
        let (mut told, mut told_at) = (None, Instant::now());
        while self.is_watched(contest) {
            let known = told.as_ref().filter(|_| told_at.elapsed() < REPEAT);
            // While the store is down, watchers keep what they have.
            if let Ok(Some((state, message))) = news(&*store, contest, known).await
                && let Some(sender) = self.lock().get(&contest)
            {
                sender.send_replace(message);
                (told, told_at) = (Some(state), Instant::now());
            }
            tokio::time::sleep(LOOK_AGAIN).await;
        }
    }

    /// If not, its feed is forgotten.
    fn is_watched(&self, contest: Id) -> bool {
        let mut senders = self.lock();
        let is_watched = senders
            .get(&contest)
            .is_some_and(|sender| !sender.is_closed());
        if !is_watched {
            senders.remove(&contest);
        }
        is_watched
    }

    fn lock(&self) -> MutexGuard<'_, Senders> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

async fn news(store: &dyn Store, id: Id, known: Option<&State>) -> Stored<Option<(State, Bytes)>> {
    let Some((contest, changes)) = store.contest(id).await? else {
        return Ok(None);
    };
    let now = calendar::now();
    let state = State {
        changes,
        phase: contest.terms.phase_at(now),
    };
    if known == Some(&state) {
        return Ok(None);
    }
    let standings = board::standings(&contest, &store.entrants(id).await?, None, now);
    let message = format!("data: {}\n\n", serde_json::to_string(&standings)?);
    Ok(Some((state, message.into())))
}
