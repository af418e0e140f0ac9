//! A store for commands that wait on each call: backups and moderation. Servers may be using it meanwhile.

use std::sync::Arc;

use tokio::runtime::{self, Runtime};
use tokio::sync::mpsc;

use crate::Id;
use crate::contest::upkeep;
use crate::store::{Item, Store, StoreAddress, StoreError, Stored};

const ITEMS_IN_FLIGHT: usize = 64;

pub struct Admin {
    store: Arc<dyn Store>,
    runtime: Runtime,
}

impl Admin {
    /// Fails now if the store does not answer.
    pub fn open(address: &StoreAddress) -> Stored<Self> {
        // A thread of its own keeps Redis's answers coming while the caller is busy with an item.
        let runtime = runtime::Builder::new_multi_thread()
            .worker_threads(1)
            .enable_all()
            .build();
        let runtime = runtime.map_err(|error| StoreError(error.to_string()))?;
        let store = address.open_unvetted()?;
        let reached = runtime.block_on(store.revision());
        reached.map_err(|error| StoreError(format!("cannot reach {address}: {error}")))?;
        Ok(Self { store, runtime })
    }

    /// Hands over every item, until `take` fails.
    pub fn export<E: From<StoreError>>(
        &self,
        mut take: impl FnMut(Item) -> Result<(), E>,
    ) -> Result<(), E> {
        let (sender, mut items) = mpsc::channel(ITEMS_IN_FLIGHT);
        let store = self.store.clone();
        let exporting = (self.runtime).spawn(async move {
            store.export(sender.clone()).await?;
            upkeep::export(&*store, &sender).await
        });
        while let Some(item) = items.blocking_recv() {
            take(item)?;
        }
        let exported = self.runtime.block_on(exporting);
        Ok(exported.map_err(|error| StoreError(error.to_string()))??)
    }

    /// Counts the runs that gained a row.
    pub fn import(&self, items: Vec<Item>) -> Stored<u32> {
        self.runtime
            .block_on(upkeep::import(&*self.store, &items))?;
        self.runtime.block_on(self.store.import(items))
    }

    pub fn sender(&self, run: Id) -> Stored<Option<Id>> {
        self.runtime.block_on(self.store.sender(run))
    }

    pub fn remove_run(&self, run: Id) -> Stored<u32> {
        self.runtime.block_on(self.store.remove_run(run))
    }

    pub fn remove_player(&self, player: Id) -> Stored<u32> {
        let in_contests = self
            .runtime
            .block_on(upkeep::forget(&*self.store, player))?;
        Ok(in_contests + self.runtime.block_on(self.store.remove_player(player))?)
    }

    /// Says whether that was a change.
    pub fn set_banned(&self, player: Id, banned: bool) -> Stored<bool> {
        self.runtime.block_on(self.store.set_banned(player, banned))
    }
}
