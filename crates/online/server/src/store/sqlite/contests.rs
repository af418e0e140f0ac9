//! Contests in SQLite.

use async_trait::async_trait;
use rusqlite::{Connection, Result};
use serde::de::DeserializeOwned;

use super::sql::Sql;
use super::{Sqlite, read};
use crate::Id;
use crate::store::{Contest, ContestStore, Entrant, Entry, Put, Stored};

#[async_trait]
impl ContestStore for Sqlite {
    async fn put_contest(&self, contest: &Contest, most: u32) -> Stored<bool> {
        let (id, ends) = (contest.id, contest.terms.to.cast_signed());
        let json = serde_json::to_string(contest)?;
        let change = move |db: &Connection| {
            if db.any(
                "SELECT count(*) >= ? FROM contests WHERE id != ?",
                (most, id),
            )? {
                return Ok(false);
            }
            let sql = "
                INSERT INTO contests (id, ends, json) VALUES (?1, ?2, ?3)
                ON CONFLICT DO UPDATE SET ends = ?2, json = ?3, changes = changes + 1 WHERE ?2 < ends";
            db.change(sql, (id, ends, &json))?;
            Ok(true)
        };
        self.write(change).await
    }

    async fn contest(&self, id: Id) -> Stored<Option<(Contest, i64)>> {
        let sql = "SELECT json, changes FROM contests WHERE id = ?";
        let mut found: Vec<(String, i64)> = self.read(move |db| db.pairs(sql, [id])).await?;
        let parse = |(json, changes): (String, i64)| Ok((serde_json::from_str(&json)?, changes));
        found.pop().map(parse).transpose()
    }

    async fn contests(&self) -> Stored<Vec<Contest>> {
        let sql = "SELECT json FROM contests ORDER BY id";
        parse_all(self.read(|db| db.list(sql, [], |row| row.get(0))).await?)
    }

    async fn drop_contest(&self, id: Id) -> Stored<()> {
        let change = move |db: &Connection| {
            db.change("DELETE FROM entrants WHERE contest = ?", [id])?;
            db.change("DELETE FROM contests WHERE id = ?", [id])
        };
        self.write(change).await.map(drop)
    }

    async fn put_entry(&self, entry: &Entry, most: u32) -> Stored<Put> {
        let (entry, json) = (entry.clone(), serde_json::to_string(&entry.entrant)?);
        self.write(move |db| put_entry(db, &entry, &json, most))
            .await
    }

    async fn entry(&self, contest: Id, entrant: Id) -> Stored<Option<Entry>> {
        let sql = "SELECT json, code FROM entrants WHERE contest = ? AND id = ?";
        let mut found = self
            .read(move |db| db.pairs(sql, [contest, entrant]))
            .await?;
        let parse = |(json, code): (String, Option<String>)| {
            let entrant = serde_json::from_str(&json)?;
            Ok(Entry { entrant, code })
        };
        found.pop().map(parse).transpose()
    }

    async fn entrants(&self, contest: Id) -> Stored<Vec<Entrant>> {
        let sql = "SELECT json FROM entrants WHERE contest = ?";
        parse_all(
            self.read(move |db| db.list(sql, [contest], |row| row.get(0)))
                .await?,
        )
    }

    async fn is_banned(&self, player: Id) -> Stored<bool> {
        self.read(move |db| read::is_banned(db, player)).await
    }
}

fn parse_all<T: DeserializeOwned>(texts: Vec<String>) -> Stored<Vec<T>> {
    texts
        .iter()
        .map(|json| Ok(serde_json::from_str(json)?))
        .collect()
}

fn put_entry(db: &Connection, entry: &Entry, json: &str, most: u32) -> Result<Put> {
    let Entrant {
        contest,
        id,
        revision,
        ..
    } = entry.entrant;
    let sql = "SELECT revision FROM entrants WHERE contest = ? AND id = ?";
    let held: Option<u32> = db.value(sql, [contest, id])?;
    if held.unwrap_or(0) + 1 != revision {
        return Ok(Put::Stale);
    }
    let sql = "SELECT count(*) >= ? FROM entrants WHERE contest = ?";
    if held.is_none() && db.any(sql, (most, contest))? {
        return Ok(Put::Full);
    }
    if db.change(
        "UPDATE contests SET changes = changes + 1 WHERE id = ?",
        [contest],
    )? == 0
    {
        return Ok(Put::NoContest);
    }
    let sql = "INSERT OR REPLACE INTO entrants (contest, id, revision, json, code) VALUES (?, ?, ?, ?, ?)";
    db.change(sql, (contest, id, revision, json, &entry.code))?;
    Ok(Put::Done)
}
