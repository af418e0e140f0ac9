//! What all the requests share.

use std::io;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use engine::{AnyGame, BadOptions, Rules};
use ranking::api::Code;
use relay::Relay;

use crate::access::{Limits, LoopbackGuard};
use crate::cache::PageCache;
use crate::calendar::{self, DAY, Timestamp};
use crate::contest::live::Feeds;
use crate::contest::upkeep;
use crate::metrics::Metrics;
use crate::probe::WriteProbe;
use crate::store::{Store, Stored};
use crate::verify::Verifier;
use crate::{Fault, Settings};

const HOUSEKEEPING_PERIOD: Duration = Duration::from_secs(60);

pub(crate) struct App {
    store: Stored<Arc<dyn Store>>,
    pub settings: Settings,
    pub verifier: Verifier,
    pub pages: PageCache,
    pub feeds: Feeds,
    pub probe: WriteProbe,
    pub guard: Option<LoopbackGuard>,
    pub limits: Limits,
    pub metrics: Metrics,
    pub relay: Relay,
}

impl App {
    pub(crate) fn new(
        address: SocketAddr,
        store: Stored<Arc<dyn Store>>,
        settings: Settings,
        relay: Relay,
    ) -> io::Result<Self> {
        let metrics = Metrics::new().map_err(io::Error::other)?;
        Ok(Self {
            store,
            verifier: Verifier::start(&settings, metrics.replay_seconds.clone())?,
            pages: PageCache::default(),
            feeds: Feeds::default(),
            probe: WriteProbe::default(),
            guard: LoopbackGuard::if_needed(address, &settings.proxies, &settings.origins),
            limits: Limits::new(settings.rate_limit),
            metrics,
            relay,
            settings,
        })
    }

    pub(crate) fn store(&self) -> Stored<&dyn Store> {
        self.store.as_deref().map_err(Clone::clone)
    }

    pub(crate) fn shared_store(&self) -> Stored<Arc<dyn Store>> {
        self.store.clone()
    }

    /// The game with this id, in any letter case, in the edition asked for or else its newest.
    pub(crate) fn game(
        &self,
        id: &str,
        rules: Option<Rules>,
    ) -> Result<&'static dyn AnyGame, Fault> {
        let games = || self.settings.games.iter().copied();
        let Some(game) = games().find(|game| game.about().id.eq_ignore_ascii_case(id.trim()))
        else {
            let unknown = BadOptions::unknown("game", id, games().map(|game| game.about().id));
            return Err(Fault::new(Code::NotFound, unknown));
        };
        let newest = game.rules();
        let rules = rules.unwrap_or(newest);
        game.under(rules).map_err(|_| {
            let cause = format!("this server knows rules 1 to {newest} of that game, not {rules}");
            Fault::new(Code::BadRequest, cause)
        })
    }

    /// Forgets what is past its time, now and from then on. It is also the first to notice a store that is down.
    pub(crate) async fn run_housekeeping(self: Arc<Self>) {
        loop {
            self.limits.forget_quiet_addresses();
            if let Err(error) = self.maintain_store(calendar::now()).await {
                tracing::warn!(%error, "the store is unavailable");
            }
            tokio::time::sleep(HOUSEKEEPING_PERIOD).await;
        }
    }

    async fn maintain_store(&self, now: Timestamp) -> Stored<()> {
        self.store()?.vet().await?;
        let kept = Timestamp::from(self.settings.daily_days) * DAY;
        let oldest_date = calendar::date(now.saturating_sub(kept));
        upkeep::expire(self.store()?, now).await?;
        self.store()?.expire(now, &oldest_date).await
    }
}
