//! The store in Redis: sorted sets, changed only by scripts, so that any number of servers can share it.

mod contests;
mod durability;
mod link;
mod scripts;

use async_trait::async_trait;
use ranking::Board;
use redis::{Cmd, FromRedisValue};
use serde_json::json;
use tokio::sync::mpsc;

pub(super) use self::durability::Durability;
use self::link::Link;
use self::scripts::{FoundRow, FoundStanding, SentItem, SentRun, read_claimant, read_run};
use super::{
    Denied, Entered, Entering, Item, Page, Run, Standing, Store, Stored, TRY_LIFETIME, Terms,
};
use crate::Id;
use crate::calendar::{Daily, Timestamp};

/// How many entries one step of an export or import takes. Redis serves nobody else meanwhile.
const STEP: usize = 250;

pub(super) struct Redis {
    link: Link,
}

/// A command on one of our keys.
fn on(name: &str, key: &str) -> Cmd {
    let mut command = redis::cmd(name);
    command.arg(format!("undercroft:{key}"));
    command
}

impl Redis {
    pub(super) fn new(url: &str, durability: Durability) -> Stored<Self> {
        Link::new(url, durability).map(|link| Self { link })
    }

    /// The next entries of a hash or set, or `None` after the last. `cursor` starts as `Some(0)`.
    async fn scan<T: FromRedisValue>(
        &self,
        mut command: Cmd,
        cursor: &mut Option<u64>,
    ) -> Stored<Option<Vec<T>>> {
        let Some(at) = *cursor else {
            return Ok(None);
        };
        command.arg(at).arg("COUNT").arg(STEP);
        let (next, entries) = self.link.command(&command).await?;
        *cursor = (next != 0).then_some(next);
        Ok(Some(entries))
    }

    async fn runs_of(&self, names: Vec<(String, String)>) -> Stored<Vec<Item>> {
        let players: Vec<String> = names.into_iter().map(|(player, _)| player).collect();
        let request = json!({ "players": players });
        let runs: Vec<(String, String, Vec<String>)> =
            self.link.script(&scripts::EXPORT_RUNS, request).await?;
        let item = |(json, name, mut keys): (String, String, Vec<String>)| {
            keys.sort();
            let boards = keys.iter().filter_map(|key| Board::from_key(key));
            Ok(Item::Run(read_run(&json, name)?.into(), boards.collect()))
        };
        runs.into_iter().map(item).collect()
    }

    async fn bare_claims(&self, claims: Vec<(String, String)>) -> Stored<Vec<Item>> {
        let request = json!({ "claims": claims });
        let bare: Vec<(Id, String)> = self.link.script(&scripts::EXPORT_CLAIMS, request).await?;
        let item = |(run, text): (Id, String)| {
            let claimant = read_claimant(&text)?;
            Ok(Item::Claim { run, claimant })
        };
        bare.into_iter().map(item).collect()
    }

    /// Lists each player's claims, once: a store of format 1 has no such lists.
    async fn index_claims(&self) -> Stored<()> {
        if self.link.command(&on("EXISTS", "indexed")).await? {
            return Ok(());
        }
        let mut cursor = Some(0);
        while let Some(claims) = self.scan(on("HSCAN", "claims"), &mut cursor).await? {
            let claims: Vec<(String, String)> = claims;
            let request = json!({ "claims": claims, "is_last": cursor.is_none() });
            self.link
                .script::<()>(&scripts::INDEX_CLAIMS, request)
                .await?;
        }
        Ok(())
    }
}

/// Says whether the receiver took them all.
async fn send_all(sender: &mpsc::Sender<Item>, items: Vec<Item>) -> bool {
    for item in items {
        if sender.send(item).await.is_err() {
            return false;
        }
    }
    true
}

#[async_trait]
impl Store for Redis {
    async fn vet(&self) -> Stored<()> {
        self.link.vet().await
    }

    async fn probe(&self) -> Stored<()> {
        self.link.script::<()>(&scripts::PROBE, json!({})).await?;
        self.vet().await
    }

    async fn revision(&self) -> Stored<i64> {
        let revision: Option<i64> = self.link.command(&on("GET", "revision")).await?;
        Ok(revision.unwrap_or(0))
    }

    async fn page(&self, board: &Board, offset: u32, limit: u32) -> Stored<Page> {
        let last = u64::from(offset) + u64::from(limit.max(1)) - 1;
        let request = json!({ "board": board.to_string(), "first": offset, "last": last });
        let (total, rows): (u32, Vec<FoundRow>) = self.link.script(&scripts::PAGE, request).await?;
        let rows: Stored<_> = rows.into_iter().map(|row| row.read(board.by)).collect();
        Ok(Page { total, rows: rows? })
    }

    async fn standing(&self, board: &Board, player: Id) -> Stored<Option<Standing>> {
        let request = json!({ "board": board.to_string(), "player": player });
        let found: Option<FoundStanding> = self.link.script(&scripts::STANDING, request).await?;
        found.map(|found| found.read(board.by)).transpose()
    }

    async fn run(&self, run: Id) -> Stored<Option<Run>> {
        let request = json!({ "run": run });
        let found: Option<(String, String)> = self.link.script(&scripts::RUN, request).await?;
        found.map(|(json, name)| read_run(&json, name)).transpose()
    }

    async fn sender(&self, run: Id) -> Stored<Option<Id>> {
        let mut command = on("HGET", "claims");
        let sender: Option<String> = self.link.command(command.arg(run.to_string())).await?;
        Ok(sender.and_then(|sender| sender.parse().ok()))
    }

    async fn enter(&self, entering: Entering) -> Stored<Result<Entered, Denied>> {
        let Entering { run, boards, .. } = &entering;
        let request = json!({
            "run": SentRun::new(run, boards),
            "ticket": entering.ticket,
            "try_lifetime": TRY_LIFETIME,
        });
        let answer: Result<(bool, Vec<Option<FoundStanding>>), Denied> =
            self.link.script(&scripts::ENTER, request).await?;
        let (repeat, standings) = match answer {
            Ok(entered) => entered,
            Err(denied) => return Ok(Err(denied)),
        };
        let mut places = Vec::new();
        for (board, found) in boards.iter().zip(standings) {
            let standing = found.map(|found| found.read(board.by)).transpose()?;
            places.extend(standing.and_then(|standing| standing.placing(board, run.id)));
        }
        Ok(Ok(Entered { repeat, places }))
    }

    async fn issue(&self, ticket: Id, terms: Terms) -> Stored<Result<(), Denied>> {
        let request = json!({
            "ticket": ticket,
            "player": terms.player,
            "daily": terms.daily,
            "terms": terms.to_sealed_json(ticket),
            "lifetime": terms.kept_until().saturating_sub(terms.issued),
            "try_lifetime": TRY_LIFETIME,
        });
        self.link.script(&scripts::ISSUE, request).await
    }

    async fn ticket(&self, ticket: Id) -> Stored<Option<(Terms, bool)>> {
        let mut command = on("HMGET", &format!("ticket:{ticket}"));
        command.arg("terms").arg("used");
        let (terms, used): (Option<String>, Option<bool>) = self.link.command(&command).await?;
        let read = |terms: String| Ok((serde_json::from_str(&terms)?, used == Some(true)));
        terms.map(read).transpose()
    }

    async fn end_try(&self, daily: &Daily, player: Id) -> Stored<()> {
        let request = json!({ "daily": daily, "player": player, "try_lifetime": TRY_LIFETIME });
        self.link.script(&scripts::END_TRY, request).await
    }

    async fn try_is_over(&self, daily: &Daily, player: Id) -> Stored<bool> {
        let request = json!({ "daily": daily, "player": player });
        self.link.script(&scripts::TRY_IS_OVER, request).await
    }

    async fn remove_player(&self, player: Id) -> Stored<u32> {
        self.index_claims().await?;
        let request = json!({ "player": player });
        let mut removed = 0;
        loop {
            let (rows, has_more): (u32, bool) =
                self.link.script(&scripts::REMOVE_PLAYER, &request).await?;
            removed += rows;
            if !has_more {
                return Ok(removed);
            }
        }
    }

    async fn remove_run(&self, run: Id) -> Stored<u32> {
        let request = json!({ "run": run });
        self.link.script(&scripts::REMOVE_RUN, request).await
    }

    async fn set_banned(&self, player: Id, banned: bool) -> Stored<bool> {
        let mut command = on(if banned { "SADD" } else { "SREM" }, "bans");
        self.link.command(command.arg(player.to_string())).await
    }

    /// Redis expires tickets and tries by itself.
    async fn expire(&self, _now: Timestamp, oldest_date: &str) -> Stored<()> {
        self.index_claims().await?;
        let request = json!({ "oldest_date": oldest_date });
        while self.link.script(&scripts::EXPIRE, &request).await? {}
        Ok(())
    }

    /// Each player's rows are read at one moment, but different players' at different ones.
    async fn export(&self, items: mpsc::Sender<Item>) -> Stored<()> {
        let mut cursor = Some(0);
        while let Some(bans) = self
            .scan::<String>(on("SSCAN", "bans"), &mut cursor)
            .await?
        {
            let players = bans.iter().filter_map(|player| player.parse().ok());
            if !send_all(&items, players.map(Item::Ban).collect()).await {
                return Ok(());
            }
        }
        cursor = Some(0);
        while let Some(names) = self.scan(on("HSCAN", "names"), &mut cursor).await? {
            if !send_all(&items, self.runs_of(names).await?).await {
                return Ok(());
            }
        }
        cursor = Some(0);
        while let Some(claims) = self.scan(on("HSCAN", "claims"), &mut cursor).await? {
            if !send_all(&items, self.bare_claims(claims).await?).await {
                return Ok(());
            }
        }
        Ok(())
    }

    async fn import(&self, items: Vec<Item>) -> Stored<u32> {
        let mut placed = 0;
        for step in items.chunks(STEP) {
            let items: Vec<SentItem> = step.iter().filter_map(SentItem::of).collect();
            let request = json!({ "items": items, "try_lifetime": TRY_LIFETIME });
            placed += self.link.script::<u32>(&scripts::IMPORT, request).await?;
        }
        Ok(placed)
    }
}
