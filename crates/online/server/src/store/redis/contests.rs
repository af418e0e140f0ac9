//! Contests in Redis.

use async_trait::async_trait;
use serde::de::DeserializeOwned;
use serde_json::json;

use super::{Redis, on, scripts};
use crate::Id;
use crate::store::{Contest, ContestStore, Entrant, Entry, Put, Stored};

impl Redis {
    async fn values_of<T: DeserializeOwned>(&self, hash: &str) -> Stored<Vec<T>> {
        let texts: Vec<String> = self.link.command(&on("HVALS", hash)).await?;
        texts
            .iter()
            .map(|json| Ok(serde_json::from_str(json)?))
            .collect()
    }
}

#[async_trait]
impl ContestStore for Redis {
    async fn put_contest(&self, contest: &Contest, most: u32) -> Stored<bool> {
        let json = serde_json::to_string(contest)?;
        let request = json!({ "contest": contest.id, "json": json, "most": most });
        self.link.script(&scripts::PUT_CONTEST, request).await
    }

    async fn contest(&self, id: Id) -> Stored<Option<(Contest, i64)>> {
        let request = json!({ "contest": id });
        let found: Option<(String, i64)> = self.link.script(&scripts::CONTEST, request).await?;
        let parse = |(json, changes): (String, i64)| Ok((serde_json::from_str(&json)?, changes));
        found.map(parse).transpose()
    }

    async fn contests(&self) -> Stored<Vec<Contest>> {
        let mut contests: Vec<Contest> = self.values_of("contests").await?;
        contests.sort_by_key(|contest| contest.id);
        Ok(contests)
    }

    async fn drop_contest(&self, id: Id) -> Stored<()> {
        let request = json!({ "contest": id });
        self.link.script(&scripts::DROP_CONTEST, request).await
    }

    async fn put_entry(&self, Entry { entrant, code }: &Entry, most: u32) -> Stored<Put> {
        let request = json!({
            "contest": entrant.contest,
            "entrant": entrant.id,
            "revision": entrant.revision,
            "json": serde_json::to_string(entrant)?,
            "code": code,
            "most": most,
        });
        self.link.script(&scripts::PUT_ENTRY, request).await
    }

    async fn entry(&self, contest: Id, entrant: Id) -> Stored<Option<Entry>> {
        let request = json!({ "contest": contest, "entrant": entrant });
        let found = self
            .link
            .script::<Option<_>>(&scripts::ENTRY, request)
            .await?;
        let parse = |(json, code): (String, Option<String>)| {
            let entrant = serde_json::from_str(&json)?;
            Ok(Entry { entrant, code })
        };
        found.map(parse).transpose()
    }

    async fn entrants(&self, contest: Id) -> Stored<Vec<Entrant>> {
        self.values_of(&format!("entrants:{contest}")).await
    }

    async fn is_banned(&self, player: Id) -> Stored<bool> {
        self.link
            .command(on("SISMEMBER", "bans").arg(player.to_string()))
            .await
    }
}
