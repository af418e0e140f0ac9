//! The queries. Each is given a connection that is within a transaction.

use ranking::Board;
use rusqlite::{Connection, Result};
use tokio::sync::mpsc;

use super::claims;
use super::ranks::Ranks;
use super::sql::Sql;
use crate::Id;
use crate::calendar::Daily;
use crate::store::{Item, Page, Run, Standing};

/// How far a player's one try at a daily has come.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Try {
    Unused,
    /// Its ticket is out.
    Begun,
    Over,
}

pub(super) fn ranks<'a>(db: &'a Connection, board: &Board) -> Result<Option<Ranks<'a>>> {
    let id = db.value("SELECT id FROM boards WHERE key = ?", [board.to_string()])?;
    Ok(id.map(|board| Ranks { db, board }))
}

pub(super) fn page(db: &Connection, board: &Board, offset: u32, limit: u32) -> Result<Page> {
    let Some(ranks) = ranks(db, board)? else {
        return Ok(Page::default());
    };
    let rows = ranks.rows(offset, limit)?.into_iter();
    Ok(Page {
        total: ranks.total()?,
        rows: rows.map(|(at, name)| at.row(board.by, name)).collect(),
    })
}

pub(super) fn standing(db: &Connection, board: &Board, player: Id) -> Result<Option<Standing>> {
    let Some(ranks) = ranks(db, board)? else {
        return Ok(None);
    };
    let Some(position) = ranks.position_of(player)? else {
        return Ok(None);
    };
    let name = db.value("SELECT name FROM players WHERE id = ?", [player])?;
    Ok(Some(Standing {
        rank: ranks.rank(position)?,
        total: ranks.total()?,
        row: position.row(board.by, name.unwrap_or_default()),
    }))
}

pub(super) fn run(db: &Connection, id: Id) -> Result<Option<Run>> {
    let sql = "SELECT runs.*, name FROM runs JOIN players ON players.id = player WHERE runs.id = ?";
    Ok(db.list(sql, [id], read_run)?.pop())
}

pub(super) fn is_banned(db: &Connection, player: Id) -> Result<bool> {
    db.any("SELECT 1 FROM bans WHERE player = ?", [player])
}

/// Stores of format 1 hold tries that are not sealed.
pub(super) fn daily_try(db: &Connection, daily: &Daily, player: Id) -> Result<Try> {
    let sql =
        "SELECT is_over FROM tries WHERE daily = ? AND player IN (?, ?) ORDER BY is_over DESC";
    Ok(
        match db.value(sql, (&daily.0, player.seal(&daily.0), player))? {
            None => Try::Unused,
            Some(false) => Try::Begun,
            Some(true) => Try::Over,
        },
    )
}

pub(super) fn export(db: &Connection, items: &mpsc::Sender<Item>) -> Result<()> {
    let send_all = |sql: &str, read: &dyn Fn(&rusqlite::Row) -> Result<Item>| {
        for item in db.prepare(sql)?.query_map([], read)? {
            if items.blocking_send(item?).is_err() {
                break;
            }
        }
        Ok(())
    };
    send_all("SELECT player FROM bans", &|row| row.get(0).map(Item::Ban))?;
    let runs = "SELECT runs.*, name FROM runs CROSS JOIN players ON players.id = player";
    send_all(runs, &|row| {
        let run = read_run(row)?;
        let boards = boards_of(db, &run)?;
        Ok(Item::Run(Box::new(run), boards))
    })?;
    let bare = "SELECT * FROM claims WHERE run NOT IN (SELECT id FROM runs)";
    send_all(bare, &|row| {
        let (run, claimant) = (row.get("run")?, claims::read(row)?);
        Ok(Item::Claim { run, claimant })
    })
}

fn boards_of(db: &Connection, run: &Run) -> Result<Vec<Board>> {
    let sql = "
        SELECT key FROM entries JOIN boards ON id = board
        WHERE player = ? AND substr(position, -16) = ? ORDER BY key";
    let keys: Vec<String> = db.list(sql, (run.player, run.id), |row| row.get(0))?;
    Ok(keys.iter().filter_map(|key| Board::from_key(key)).collect())
}

fn read_run(row: &rusqlite::Row) -> Result<Run> {
    Ok(Run {
        id: row.get("id")?,
        player: row.get("player")?,
        name: row.get("name")?,
        game: row.get("game")?,
        daily: row.get::<_, Option<String>>("daily")?.map(Daily),
        score: row.get("score")?,
        millis: row.get("millis")?,
        ties_by_arrival: row.get("ties_by_arrival")?,
        sent: row.get::<_, i64>("sent")?.cast_unsigned(),
        code: row.get("code")?,
    })
}
