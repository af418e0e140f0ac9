//! Running cached statements, and our types as SQL values.

use rusqlite::types::{Assign, FromSql, FromSqlError, FromSqlResult, ValueRef};
use rusqlite::{Connection, OptionalExtension, Params, Result, Row, ToSql};

use crate::Id;
use crate::store::{Position, StoreError};

pub(super) trait Sql {
    /// Counts the rows changed.
    fn change(&self, sql: &str, params: impl Params) -> Result<usize>;
    /// The first column of the first row, if there is one.
    fn value<T: FromSql>(&self, sql: &str, params: impl Params) -> Result<Option<T>>;
    fn list<T>(
        &self,
        sql: &str,
        params: impl Params,
        read: impl FnMut(&Row) -> Result<T>,
    ) -> Result<Vec<T>>;

    fn any(&self, sql: &str, params: impl Params) -> Result<bool> {
        Ok(self.value::<bool>(sql, params)?.unwrap_or(false))
    }

    fn pairs<A: FromSql, B: FromSql>(&self, sql: &str, params: impl Params) -> Result<Vec<(A, B)>> {
        self.list(sql, params, |row| Ok((row.get(0)?, row.get(1)?)))
    }
}

impl Sql for Connection {
    fn change(&self, sql: &str, params: impl Params) -> Result<usize> {
        self.prepare_cached(sql)?.execute(params)
    }

    fn value<T: FromSql>(&self, sql: &str, params: impl Params) -> Result<Option<T>> {
        let mut statement = self.prepare_cached(sql)?;
        statement.query_row(params, |row| row.get(0)).optional()
    }

    fn list<T>(
        &self,
        sql: &str,
        params: impl Params,
        read: impl FnMut(&Row) -> Result<T>,
    ) -> Result<Vec<T>> {
        self.prepare_cached(sql)?.query_map(params, read)?.collect()
    }
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        Self(error.to_string())
    }
}

impl ToSql for Id {
    fn to_sql(&self, slot: Assign) -> Result<()> {
        self.0.to_sql(slot)
    }
}

impl FromSql for Id {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        FromSql::column_result(value).map(Self)
    }
}

impl ToSql for Position {
    fn to_sql(&self, slot: Assign) -> Result<()> {
        self.bytes().to_sql(slot)
    }
}

impl FromSql for Position {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        Self::from_bytes(value.as_blob()?).ok_or(FromSqlError::InvalidType)
    }
}
