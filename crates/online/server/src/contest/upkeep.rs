//! What goes through all contests: expiry, forgetting a player, and backups.

use ranking::contest::DAYS_KEPT;
use tokio::sync::mpsc;

use super::entries::amend;
use crate::calendar::{self, DAY, Timestamp};
use crate::store::{Entry, Item, Store, StoreError, Stored};
use crate::{Fault, Id};

pub(crate) async fn expire(store: &dyn Store, now: Timestamp) -> Stored<()> {
    for contest in store.contests().await? {
        if contest.terms.to.saturating_add(DAYS_KEPT * DAY) < now {
            store.drop_contest(contest.id).await?;
        }
    }
    Ok(())
}

/// Removes a player's rows, and counts them.
pub(crate) async fn forget(store: &dyn Store, player: Id) -> Stored<u32> {
    let clear = |entry: &mut Entry| {
        let has_row = entry.entrant.best.is_some();
        if has_row {
            entry.clear(calendar::now());
        }
        Ok(u32::from(has_row))
    };
    let mut rows = 0;
    for contest in store.contests().await? {
        let cleared = amend(store, contest.id, player.seal(contest.id), clear).await;
        rows += cleared.map_err(as_store_error)?;
    }
    Ok(rows)
}

/// Sends each contest, and then its entries. It stops early if the receiver is dropped.
pub(crate) async fn export(store: &dyn Store, items: &mpsc::Sender<Item>) -> Stored<()> {
    for contest in store.contests().await? {
        let mut entrants = store.entrants(contest.id).await?;
        entrants.sort_by_key(|entrant| entrant.id);
        if items.send(Item::Contest(contest.into())).await.is_err() {
            break;
        }
        for entrant in entrants {
            if let Some(entry) = store.entry(entrant.contest, entrant.id).await? {
                items.send(Item::Entry(entry.into())).await.ok();
            }
        }
    }
    Ok(())
}

/// Merges in those of the items that concern contests.
pub(crate) async fn import(store: &dyn Store, items: &[Item]) -> Stored<()> {
    for item in items {
        match item {
            Item::Ban(player) => _ = forget(store, *player).await?,
            Item::Contest(contest) => _ = store.put_contest(contest, u32::MAX).await?,
            Item::Entry(theirs) => {
                let merge = |ours: &mut Entry| {
                    ours.merge(theirs);
                    Ok(())
                };
                let merged = amend(store, theirs.entrant.contest, theirs.entrant.id, merge);
                merged.await.map_err(as_store_error)?;
            }
            Item::Run(..) | Item::Claim { .. } => {}
        }
    }
    Ok(())
}

fn as_store_error(fault: Fault) -> StoreError {
    StoreError(fault.detail.clone().unwrap_or_else(|| fault.to_string()))
}
