//! Naming a store, and opening it.

use std::fmt;
use std::path::PathBuf;
use std::str::FromStr;
use std::sync::Arc;

use super::redis::{Durability, Redis};
use super::sqlite::Sqlite;
use super::{Store, StoreError, Stored};

/// `sqlite:PATH` or `redis://…`. It prints without a password.
#[derive(Clone, PartialEq, Eq)]
pub enum StoreAddress {
    Sqlite(PathBuf),
    Redis(String),
}

/// It never quotes the address, which may hold a password.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadAddress {
    #[error("a store is `sqlite:PATH` or `redis://[:PASSWORD@]HOST[:PORT][/DATABASE]`")]
    Unknown,
    #[error("Redis over TLS is not built in: reach it on a private network or through a tunnel")]
    Tls,
}

impl StoreAddress {
    /// A SQLite file in the user's data folder.
    pub fn in_data_folder() -> Stored<Self> {
        let missing = || StoreError("this user has no data folder".to_owned());
        let folder = dirs::data_dir().ok_or_else(missing)?;
        Ok(Self::Sqlite(folder.join("undercroft").join("scores.db")))
    }

    /// A SQLite file is made or migrated now. Redis is not contacted until it is needed.
    pub fn open(&self) -> Stored<Arc<dyn Store>> {
        self.open_with(Durability::Required)
    }

    /// Also takes a Redis that no server would, so that its boards can be moved out.
    pub(crate) fn open_unvetted(&self) -> Stored<Arc<dyn Store>> {
        self.open_with(Durability::Unchecked)
    }

    fn open_with(&self, durability: Durability) -> Stored<Arc<dyn Store>> {
        let opened: Stored<Arc<dyn Store>> = match self {
            Self::Sqlite(path) => Sqlite::open(path).map(|store| Arc::new(store) as _),
            Self::Redis(url) => Redis::new(url, durability).map(|store| Arc::new(store) as _),
        };
        opened.map_err(|error| StoreError(format!("cannot open {self}: {error}")))
    }
}

impl FromStr for StoreAddress {
    type Err = BadAddress;

    fn from_str(text: &str) -> Result<Self, BadAddress> {
        let (scheme, rest) = text.trim().split_once(':').ok_or(BadAddress::Unknown)?;
        match scheme.to_ascii_lowercase().as_str() {
            "sqlite" => match rest.strip_prefix("//").unwrap_or(rest) {
                // Readers and the writer each have a connection, so they need a file to share.
                "" | ":memory:" => Err(BadAddress::Unknown),
                path => Ok(Self::Sqlite(path.into())),
            },
            "redis" if rest.starts_with("//") => {
                let url = format!("redis:{rest}");
                Redis::new(&url, Durability::Unchecked).map_err(|_| BadAddress::Unknown)?;
                Ok(Self::Redis(url))
            }
            "rediss" => Err(BadAddress::Tls),
            _ => Err(BadAddress::Unknown),
        }
    }
}

impl fmt::Display for StoreAddress {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Sqlite(path) => write!(formatter, "sqlite:{}", path.display()),
            Self::Redis(url) => {
                let rest = url.trim_start_matches("redis://");
                let after_password = rest.rsplit('@').next().unwrap_or_default();
                let place = after_password.split(['?', '#']).next().unwrap_or_default();
                write!(formatter, "redis://{place}")
            }
        }
    }
}

impl fmt::Debug for StoreAddress {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}
