//! A board's rows in order, with ranks that need no count of the whole board.
//!
//! SQLite's indexes do not know their sizes, so each board is cut into spans that do. A rank is the sum
//! of the spans ahead and a count within one: some 2,000 steps for a million rows, whatever their scores.

use rusqlite::{Connection, Result};

use super::sql::Sql;
use crate::Id;
use crate::store::Position;

/// A span that grows to twice this is cut in two.
const SPAN: u32 = 512;

/// A board, by its row id.
#[derive(Clone, Copy)]
pub(super) struct Ranks<'a> {
    pub db: &'a Connection,
    pub board: i64,
}

impl Ranks<'_> {
    pub(super) fn total(self) -> Result<u32> {
        let sql = "SELECT size FROM boards WHERE id = ?";
        Ok(self.db.value(sql, [self.board])?.unwrap_or(0))
    }

    pub(super) fn position_of(self, player: Id) -> Result<Option<Position>> {
        let sql = "SELECT position FROM entries WHERE player = ? AND board = ?";
        self.db.value(sql, (player, self.board))
    }

    /// From 1.
    pub(super) fn rank(self, position: Position) -> Result<u32> {
        let (start, _) = self.span_around(position)?;
        let sql = "
            SELECT (SELECT coalesce(sum(size), 0) FROM spans WHERE board = ?1 AND start < ?2)
                 + (SELECT count(*) FROM entries WHERE board = ?1 AND position BETWEEN ?2 AND ?3)";
        let rank = self.db.value(sql, (self.board, start, position))?;
        Ok(rank.unwrap_or(0))
    }

    /// Each row's position and its player's name.
    pub(super) fn rows(self, offset: u32, limit: u32) -> Result<Vec<(Position, String)>> {
        let Some((start, skipped)) = self.span_at(offset)? else {
            return Ok(Vec::new());
        };
        let sql = "
            SELECT position, name FROM (
                SELECT position, player FROM entries WHERE board = ? AND position >= ?
                ORDER BY position LIMIT ? OFFSET ?
            ) CROSS JOIN players ON id = player ORDER BY position";
        self.db.pairs(sql, (self.board, start, limit, skipped))
    }

    pub(super) fn insert(self, position: Position, player: Id) -> Result<()> {
        let sql = "INSERT INTO entries (board, position, player) VALUES (?, ?, ?)";
        self.db.change(sql, (self.board, position, player))?;
        self.add_to_total(1)?;
        let (start, size) = self.span_around(position)?;
        if size + 1 < 2 * SPAN {
            return self.set_span(&start, size + 1);
        }
        let sql = "
            SELECT position FROM entries WHERE board = ? AND position >= ?
            ORDER BY position LIMIT 1 OFFSET ?";
        let middle: Option<Position> = self.db.value(sql, (self.board, &start, SPAN))?;
        let middle = middle.ok_or(rusqlite::Error::QueryReturnedNoRows)?;
        self.set_span(&start, SPAN)?;
        self.set_span(middle.bytes(), size + 1 - SPAN)
    }

    pub(super) fn delete(self, position: Position) -> Result<()> {
        let sql = "DELETE FROM entries WHERE board = ? AND position = ?";
        self.db.change(sql, (self.board, position))?;
        self.add_to_total(-1)?;
        let (start, size) = self.span_around(position)?;
        self.set_span(&start, size.saturating_sub(1))
    }

    fn add_to_total(self, rows: i32) -> Result<()> {
        let sql = "UPDATE boards SET size = size + ? WHERE id = ?";
        self.db.change(sql, (rows, self.board)).map(drop)
    }

    /// The start and size of the span to which a position belongs. Ahead of them all is an empty one.
    fn span_around(self, position: Position) -> Result<(Vec<u8>, u32)> {
        let sql = "
            SELECT start, size FROM spans WHERE board = ? AND start <= ?
            ORDER BY start DESC LIMIT 1";
        let mut found = self.db.pairs(sql, (self.board, position))?;
        Ok(found.pop().unwrap_or_default())
    }

    /// The start of the span that holds the row at `offset`, and how far into it that row is.
    fn span_at(self, mut offset: u32) -> Result<Option<(Vec<u8>, u32)>> {
        let sql = "SELECT start, size FROM spans WHERE board = ? ORDER BY start";
        let mut statement = self.db.prepare_cached(sql)?;
        let mut spans = statement.query([self.board])?;
        while let Some(span) = spans.next()? {
            match offset.checked_sub(span.get(1)?) {
                Some(beyond) => offset = beyond,
                None => return Ok(Some((span.get(0)?, offset))),
            }
        }
        Ok(None)
    }

    fn set_span(self, start: &[u8], size: u32) -> Result<()> {
        if size == 0 {
            let sql = "DELETE FROM spans WHERE board = ? AND start = ?";
            return self.db.change(sql, (self.board, start)).map(drop);
        }
        let sql = "
            INSERT INTO spans (board, start, size) VALUES (?, ?, ?)
            ON CONFLICT DO UPDATE SET size = excluded.size";
        self.db.change(sql, (self.board, start, size)).map(drop)
    }
}
