//! Opening the file, and bringing it up to date.

use std::path::Path;
use std::time::Duration;

use rusqlite::{Connection, TransactionBehavior};

use crate::store::{StoreError, Stored};

/// Append-only. A database's `user_version` is the number of these that it has had.
const MIGRATIONS: &[&str] = &[
    include_str!("migrations/001-boards.sql"),
    include_str!("migrations/002-seals.sql"),
    include_str!("migrations/003-contests.sql"),
];

/// "UCsb", which tells our databases from other programs'.
const APPLICATION_ID: i32 = 0x5543_7362;
/// How long to wait for another process that is writing.
const BUSY_TIMEOUT: Duration = Duration::from_secs(5);
/// Short, as writes wait meanwhile.
const CHECKPOINT_TIMEOUT: Duration = Duration::from_millis(250);
const WRITER_CACHE_KIB: i32 = 16 * 1024;

pub(super) fn connect(path: &Path) -> Stored<Connection> {
    let connection = Connection::open(path)?;
    connection.busy_timeout(BUSY_TIMEOUT)?;
    connection.set_prepared_statement_cache_capacity(64);
    Ok(connection)
}

/// The connection that writes. A file that is not ours, or is newer, is refused untouched.
pub(super) fn connect_writer(path: &Path) -> Stored<Connection> {
    let mut connection = connect(path)?;
    // With the log synced at every commit, not even a power cut loses an acknowledged run.
    connection.pragma_update(None, "synchronous", "full")?;
    // What is deleted is overwritten, rather than left in the file's free space.
    connection.pragma_update(None, "secure_delete", true)?;
    if migrate(&mut connection, MIGRATIONS)? == 1 {
        // Format 1 left it there. Without room for a copy, the file is still good to use.
        connection.execute_batch("VACUUM").ok();
    }
    connection.pragma_update(None, "journal_mode", "wal")?;
    connection.pragma_update(None, "cache_size", -WRITER_CACHE_KIB)?;
    // Savepoints then keep their undo pages in memory.
    connection.pragma_update(None, "temp_store", "memory")?;
    Ok(connection)
}

/// Moves the log into the file and empties it, so that no earlier version of a page is left in either.
/// It does nothing while a long read, such as an export, needs them.
pub(super) fn empty_log(path: &Path) -> Stored<()> {
    let connection = connect(path)?;
    connection.busy_timeout(CHECKPOINT_TIMEOUT)?;
    Ok(connection.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |_| Ok(()))?)
}

/// Gives the format that the database had.
fn migrate(connection: &mut Connection, migrations: &[&str]) -> Stored<i32> {
    let db = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let pragma = |name| db.pragma_query_value(None, name, |row| row.get::<_, i32>(0));
    let is_blank = pragma("schema_version")? == 0;
    if !is_blank && pragma("application_id")? != APPLICATION_ID {
        return Err(StoreError("it is another program's database".to_owned()));
    }
    let (version, newest) = (pragma("user_version")?, migrations.len() as i32);
    let Some(due) = migrations.get(version as usize..) else {
        return Err(StoreError(format!(
            "it is from a newer Undercroft: it has format {version}, and this one reads {newest}"
        )));
    };
    if !due.is_empty() {
        for step in due {
            db.execute_batch(step)?;
        }
        db.pragma_update(None, "application_id", APPLICATION_ID)?;
        db.pragma_update(None, "user_version", newest)?;
    }
    db.commit()?;
    Ok(version)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn migrations_run_once_each_and_all_or_not_at_all() {
        let mut db = Connection::open_in_memory().unwrap();
        let (first, second) = ("CREATE TABLE t (n)", "INSERT INTO t VALUES (1)");
        let rows = |db: &Connection| -> u32 {
            let count = db.query_row("SELECT count(*) FROM t", [], |row| row.get(0));
            count.unwrap()
        };
        migrate(&mut db, &[first]).unwrap();
        migrate(&mut db, &[first, second, "not SQL"]).unwrap_err();
        assert_eq!(rows(&db), 0);
        migrate(&mut db, &[first, second]).unwrap();
        migrate(&mut db, &[first, second]).unwrap();
        assert_eq!(rows(&db), 1);
        let older = migrate(&mut db, &[first]).unwrap_err();
        assert!(older.0.contains("newer Undercroft"), "{older}");
    }

    #[test]
    fn another_programs_database_is_refused() {
        let mut db = Connection::open_in_memory().unwrap();
        db.execute_batch("CREATE TABLE recipes (name)").unwrap();
        let refused = migrate(&mut db, MIGRATIONS).unwrap_err();
        assert!(refused.0.contains("another program"), "{refused}");
    }
}
