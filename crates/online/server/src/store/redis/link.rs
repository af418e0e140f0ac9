//! One shared connection to Redis, made when it is needed and made again when it breaks.
//!
//! The library's own manager holds on to a failed attempt, and for good if Redis was still loading its data.

use std::time::Duration;

use redis::aio::MultiplexedConnection;
use redis::{AsyncConnectionConfig, Client, Cmd, FromRedisValue, RedisError, RedisResult, Script};
use serde::Serialize;
use serde::de::DeserializeOwned;
use tokio::sync::Mutex;
use tokio::time::timeout;

use super::durability::{self, Durability};
use crate::store::{StoreError, Stored};

/// Each of connecting and answering may take this long before Redis counts as down.
const PATIENCE: Duration = Duration::from_secs(2);

pub(super) struct Link {
    client: Client,
    durability: Durability,
    connection: Mutex<Option<MultiplexedConnection>>,
}

impl Link {
    pub(super) fn new(url: &str, durability: Durability) -> Stored<Self> {
        Ok(Self {
            client: Client::open(url)?,
            durability,
            connection: Mutex::default(),
        })
    }

    pub(super) async fn command<T: FromRedisValue>(&self, command: &Cmd) -> Stored<T> {
        let answer = command.query_async(&mut self.connect().await?).await;
        self.checked(answer)
    }

    pub(super) async fn script<T: DeserializeOwned>(
        &self,
        script: &Script,
        request: impl Serialize,
    ) -> Stored<T> {
        let call = script.arg(serde_json::to_string(&request)?);
        let answer = call.invoke_async(&mut self.connect().await?).await;
        let json: String = self.checked(answer)?;
        Ok(serde_json::from_str(&json)?)
    }

    /// Settings can change under a connection. If they have, it is dropped, and no other is made until they are mended.
    pub(super) async fn vet(&self) -> Stored<()> {
        let asking = async { durability::objection(&mut self.dial().await?).await };
        let Ok(Ok(Some(objection))) = timeout(PATIENCE, asking).await else {
            return Ok(());
        };
        *self.connection.lock().await = None;
        Err(objection)
    }

    async fn connect(&self) -> Stored<MultiplexedConnection> {
        let connecting = async {
            let mut held = self.connection.lock().await;
            if let Some(connection) = &*held {
                return Ok(connection.clone());
            }
            let mut made = self.dial().await?;
            if self.durability == Durability::Required
                && let Some(objection) = durability::objection(&mut made).await?
            {
                return Err(objection);
            }
            Ok(held.insert(made).clone())
        };
        let late = |_| StoreError("Redis does not answer".to_owned());
        timeout(PATIENCE, connecting).await.map_err(late)?
    }

    async fn dial(&self) -> Stored<MultiplexedConnection> {
        let config = AsyncConnectionConfig::new().set_response_timeout(Some(PATIENCE));
        let made = (self.client).get_multiplexed_async_connection_with_config(&config);
        Ok(made.await?)
    }

    fn checked<T>(&self, answer: RedisResult<T>) -> Stored<T> {
        // After a failover the old primary is a replica, and its name leads to the new one.
        let is_broken = |error: &RedisError| {
            error.is_io_error()
                || error.is_unrecoverable_error()
                || error.code() == Some("READONLY")
        };
        // Whoever holds the lock is about to try the connection, or to make another.
        if answer.as_ref().is_err_and(is_broken)
            && let Ok(mut held) = self.connection.try_lock()
        {
            *held = None;
        }
        Ok(answer?)
    }
}

impl From<RedisError> for StoreError {
    fn from(error: RedisError) -> Self {
        Self(format!("Redis: {error}"))
    }
}
