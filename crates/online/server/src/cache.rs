//! The tops of the boards, kept as they are sent. A kept page is never older than the last change to the store.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use axum::body::Bytes;
use ranking::api::{MAX_ROWS, Scores};

use crate::store::{Store, Stored};
use crate::window::Window;

const MAX_PAGES: usize = 128;
/// A Redis that is restored from a backup counts through the same revisions again.
const MAX_AGE: Duration = Duration::from_secs(10);

pub(crate) struct Page {
    pub scores: Scores,
    pub json: Bytes,
}

struct Kept {
    page: Arc<Page>,
    revision: i64,
    /// When the reading began.
    read: Instant,
}

/// Locked while it is filled, so that a crowd causes one read.
type Slot = Arc<tokio::sync::Mutex<Option<Kept>>>;

#[derive(Default)]
pub(crate) struct PageCache(Mutex<HashMap<Window, Slot>>);

impl PageCache {
    pub(crate) async fn get(&self, store: &dyn Store, window: Window) -> Stored<Arc<Page>> {
        if window.offset >= MAX_ROWS {
            return read(store, &window).await;
        }
        let asked = Instant::now();
        let revision = store.revision().await?;
        let slot = self.slot(&window);
        let mut slot = slot.lock().await;
        if let Some(kept) = &*slot
            && (kept.read > asked || kept.revision == revision && kept.read.elapsed() < MAX_AGE)
        {
            return Ok(kept.page.clone());
        }
        let began = Instant::now();
        let page = read(store, &window).await?;
        *slot = Some(Kept {
            page: page.clone(),
            revision,
            read: began,
        });
        Ok(page)
    }

    fn slot(&self, window: &Window) -> Slot {
        let mut slots = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(slot) = slots.get(window) {
            return slot.clone();
        }
        // The pages that are in demand come back at once.
        if slots.len() >= MAX_PAGES {
            slots.clear();
        }
        slots.entry(window.clone()).or_default().clone()
    }
}

async fn read(store: &dyn Store, window: &Window) -> Stored<Arc<Page>> {
    let scores = window.read(store).await?;
    let json = serde_json::to_vec(&scores)?.into();
    Ok(Arc::new(Page { scores, json }))
}
