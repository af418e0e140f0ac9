//! The changes. Each is run by the writer, and undone as a whole if it fails.

use ranking::Board;
use ranking::api::Placing;
use rusqlite::{Connection, Result, params};

use super::claims;
use super::ranks::Ranks;
use super::read::{self, Try};
use super::sql::Sql;
use crate::Id;
use crate::calendar::{self, Daily, Timestamp};
use crate::store::{Claimant, Denied, Entered, Entering, Item, Position, Run, TRY_LIFETIME, Terms};

/// Old rows go a few at a time, so that new runs need not wait for them all.
const EXPIRED_AT_ONCE: u32 = 500;
/// About what a run writes, so that a disk with no room for one has none for this.
const PROBE_BYTES: u32 = 64 * 1024;

pub(super) fn enter(db: &Connection, entering: &Entering) -> Result<Result<Entered, Denied>> {
    let Entering { run, ticket, .. } = entering;
    if let Some(denied) = objection(db, run, *ticket)? {
        return Ok(Err(denied));
    }
    let repeat = claims::find(db, run.id)?.is_some();
    let tried = match &run.daily {
        Some(daily) => match read::daily_try(db, daily, run.player)? {
            Try::Unused => false,
            Try::Begun => ticket.is_none(),
            Try::Over => true,
        },
        None => false,
    };
    if tried && !repeat {
        return Ok(Err(Denied::DailyTried));
    }
    let mut open = entering.boards.clone();
    open.retain(|board| !tried || board.date.is_none());
    if let Some(ticket) = ticket {
        db.change("UPDATE tickets SET used = 1 WHERE id = ?", [ticket])?;
    }
    put(db, run, &open)?;
    if !repeat {
        let sql = "UPDATE players SET name = ?1 WHERE id = ?2 AND name != ?1";
        db.change(sql, (&run.name, run.player))?;
    }
    let mut places: Vec<Placing> = Vec::new();
    for board in &entering.boards {
        let standing = read::standing(db, board, run.player)?;
        places.extend(standing.and_then(|standing| standing.placing(board, run.id)));
    }
    Ok(Ok(Entered { repeat, places }))
}

pub(super) fn issue(db: &Connection, ticket: Id, terms: &Terms) -> Result<Result<(), Denied>> {
    if read::is_banned(db, terms.player)? {
        return Ok(Err(Denied::Banned));
    }
    if let Some(daily) = &terms.daily {
        if read::daily_try(db, daily, terms.player)? != Try::Unused {
            return Ok(Err(Denied::DailyTried));
        }
        set_try(db, daily, terms.player, Try::Begun)?;
    }
    let sql = "INSERT INTO tickets (id, terms, expires) VALUES (?, ?, ?)";
    let json = terms.to_sealed_json(ticket);
    db.change(sql, (ticket, json, terms.kept_until().cast_signed()))?;
    Ok(Ok(()))
}

pub(super) fn set_try(db: &Connection, daily: &Daily, player: Id, state: Try) -> Result<()> {
    let expires = (calendar::now() + TRY_LIFETIME).cast_signed();
    let sql = "INSERT OR REPLACE INTO tries (daily, player, is_over, expires) VALUES (?, ?, ?, ?)";
    let values = (&daily.0, player.seal(&daily.0), state == Try::Over, expires);
    db.change(sql, values).map(drop)
}

pub(super) fn probe(db: &Connection) -> Result<()> {
    let sql = "INSERT OR REPLACE INTO probes (id, noise) VALUES (1, randomblob(?))";
    db.change(sql, [PROBE_BYTES]).map(drop)
}

/// Removes a player's rows, or only those of one of their runs.
pub(super) fn remove_rows(db: &Connection, player: Id, only: Option<Id>) -> Result<u32> {
    let sql = "SELECT board, position FROM entries WHERE player = ?";
    let mut rows: Vec<(i64, Position)> = db.pairs(sql, [player])?;
    rows.retain(|(_, position)| only.is_none_or(|run| run == position.run()));
    for &(board, position) in &rows {
        remove_row(Ranks { db, board }, position, player)?;
    }
    Ok(rows.len() as u32)
}

pub(super) fn remove_run(db: &Connection, run: Id) -> Result<u32> {
    let Some(claimant) = claims::find(db, run)? else {
        return Ok(0);
    };
    claims::set(db, run, Claimant::Nobody)?;
    match claimant.player() {
        Some(player) => remove_rows(db, player, Some(run)),
        None => Ok(0),
    }
}

pub(super) fn set_banned(db: &Connection, player: Id, banned: bool) -> Result<bool> {
    let sql = if banned {
        "INSERT OR IGNORE INTO bans (player) VALUES (?)"
    } else {
        "DELETE FROM bans WHERE player = ?"
    };
    Ok(db.change(sql, [player])? > 0)
}

pub(super) fn expire_tickets(db: &Connection, now: Timestamp) -> Result<()> {
    let now = now.cast_signed();
    db.change("DELETE FROM tickets WHERE expires < ?", [now])?;
    db.change("DELETE FROM tries WHERE expires < ?", [now])?;
    Ok(())
}

/// Removes some of the dailies from before a date, and says whether there may be more.
pub(super) fn expire_rows(db: &Connection, oldest_date: &str) -> Result<bool> {
    let Some(board) = db.value("SELECT id FROM boards WHERE date < ?", [oldest_date])? else {
        return Ok(false);
    };
    let sql = "SELECT position, player FROM entries WHERE board = ? LIMIT ?";
    let rows = db.pairs(sql, (board, EXPIRED_AT_ONCE))?;
    if rows.is_empty() {
        db.change("DELETE FROM boards WHERE id = ?", [board])?;
    }
    for (position, player) in rows {
        remove_row(Ranks { db, board }, position, player)?;
    }
    Ok(true)
}

pub(super) fn import(db: &Connection, items: &[Item]) -> Result<u32> {
    let mut placed = 0;
    for item in items {
        match item {
            Item::Ban(player) => {
                set_banned(db, *player, true)?;
                remove_rows(db, *player, None)?;
            }
            Item::Run(run, boards) => placed += u32::from(import_run(db, run, boards)?),
            Item::Claim { run, claimant } => import_claim(db, *run, *claimant)?,
            Item::Contest(_) | Item::Entry(_) => {}
        }
    }
    Ok(placed)
}

/// Only its player can bring back a run that they removed.
fn import_run(db: &Connection, run: &Run, boards: &[Board]) -> Result<bool> {
    let is_sealed = matches!(claims::find(db, run.id)?, Some(Claimant::Sealed(_)));
    if is_sealed || objection(db, run, None)?.is_some() {
        return Ok(false);
    }
    put(db, run, boards)
}

fn import_claim(db: &Connection, run: Id, claimant: Claimant) -> Result<()> {
    match claims::find(db, run)? {
        None => claims::set(db, run, claimant),
        Some(_) if claimant == Claimant::Nobody => remove_run(db, run).map(drop),
        Some(Claimant::Player(player)) if claimant == Claimant::sealed(player, run) => {
            remove_rows(db, player, Some(run))?;
            claims::set(db, run, claimant)
        }
        Some(_) => Ok(()),
    }
}

fn objection(db: &Connection, run: &Run, ticket: Option<Id>) -> Result<Option<Denied>> {
    let is_unused = |ticket| db.any("SELECT NOT used FROM tickets WHERE id = ?", [ticket]);
    let theirs = [
        Claimant::Player(run.player),
        Claimant::sealed(run.player, run.id),
    ];
    Ok(if read::is_banned(db, run.player)? {
        Some(Denied::Banned)
    } else if !ticket.map_or(Ok(true), is_unused)? {
        Some(Denied::TicketUsed)
    } else if claims::find(db, run.id)?.is_some_and(|claimant| !theirs.contains(&claimant)) {
        Some(Denied::Duplicate)
    } else {
        None
    })
}

/// Claims the run, and keeps it if it wins a row. One that is kept already is left as it is.
fn put(db: &Connection, run: &Run, boards: &[Board]) -> Result<bool> {
    if db.any("SELECT 1 FROM runs WHERE id = ?", [run.id])? {
        return Ok(false);
    }
    claims::set(db, run.id, Claimant::Player(run.player))?;
    if let Some(daily) = &run.daily {
        set_try(db, daily, run.player, Try::Over)?;
    }
    let mut placed = false;
    for board in boards {
        placed |= improve_row(db, run, board)?;
    }
    if placed {
        keep_run(db, run)?;
    }
    Ok(placed)
}

fn improve_row(db: &Connection, run: &Run, board: &Board) -> Result<bool> {
    let ranks = match read::ranks(db, board)? {
        Some(ranks) => ranks,
        None => {
            let sql = "INSERT INTO boards (key, date) VALUES (?, ?)";
            db.change(sql, (board.to_string(), &board.date))?;
            let board = db.last_insert_rowid();
            Ranks { db, board }
        }
    };
    let position = Position::of(run, board.by);
    match ranks.position_of(run.player)? {
        Some(held) if held <= position => return Ok(false),
        Some(held) => {
            ranks.delete(held)?;
            release_run(db, held.run(), run.player)?;
        }
        None => {}
    }
    ranks.insert(position, run.player)?;
    Ok(true)
}

fn keep_run(db: &Connection, run: &Run) -> Result<()> {
    let sql = "
        INSERT INTO runs (id, player, game, daily, score, millis, sent, code, ties_by_arrival)
        VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)";
    let daily = run.daily.as_ref().map(|daily| &daily.0);
    let (score, millis, sent) = (run.score, run.millis, run.sent.cast_signed());
    let values = params![
        run.id,
        run.player,
        run.game,
        daily,
        score,
        millis,
        sent,
        run.code,
        run.ties_by_arrival
    ];
    db.change(sql, values)?;
    let sql = "INSERT OR IGNORE INTO players (id, name) VALUES (?, ?)";
    db.change(sql, (run.player, &run.name)).map(drop)
}

/// Removes a row, and the record and the name if nothing else needs them.
fn remove_row(ranks: Ranks, position: Position, player: Id) -> Result<()> {
    ranks.delete(position)?;
    release_run(ranks.db, position.run(), player)?;
    let sql = "
        DELETE FROM players WHERE id = ?1
        AND NOT EXISTS (SELECT 1 FROM entries WHERE player = ?1)";
    ranks.db.change(sql, [player]).map(drop)
}

fn release_run(db: &Connection, run: Id, player: Id) -> Result<()> {
    let sql = "
        DELETE FROM runs WHERE id = ?1
        AND NOT EXISTS (SELECT 1 FROM entries WHERE player = ?2 AND substr(position, -16) = ?1)";
    db.change(sql, (run, player)).map(drop)
}
