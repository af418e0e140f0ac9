//! Passing events between servers through Redis's pub/sub, which keeps nothing either.

use std::hash::{BuildHasher, RandomState};
use std::sync::Arc;
use std::time::Duration;

use futures_util::StreamExt;
use redis::aio::{MultiplexedConnection, PubSubSink, PubSubStream};
use redis::{Client, RedisError, RedisResult};
use serde_json::Value;
use signal::Event;
use tokio::sync::mpsc;
use tokio::time::{interval, sleep, timeout};

use crate::rooms::Rooms;

/// Each message is the sending server's name, a space, and the event.
const CHANNEL: &str = "undercroft:relay:1";
const QUEUE: usize = 1024;
const PATIENCE: Duration = Duration::from_secs(3);
const PING: Duration = Duration::from_secs(5);
const RETRY: Duration = Duration::from_millis(500);

pub(crate) struct Bridge {
    name: String,
    queue: mpsc::Sender<String>,
}

struct Carrier {
    client: Client,
    name: String,
    queue: mpsc::Receiver<String>,
    rooms: Arc<Rooms>,
}

struct Connections {
    publisher: MultiplexedConnection,
    subscriber: PubSubSink,
    messages: PubSubStream,
}

impl Bridge {
    /// The task that it starts ends when the bridge is dropped.
    pub(crate) fn start(url: &str, rooms: Arc<Rooms>) -> RedisResult<Self> {
        let name = format!("{:016x}", RandomState::new().hash_one(std::process::id()));
        let (sender, queue) = mpsc::channel(QUEUE);
        let carrier = Carrier {
            client: Client::open(url)?,
            name: name.clone(),
            queue,
            rooms,
        };
        tokio::spawn(carrier.run());
        Ok(Self {
            name,
            queue: sender,
        })
    }

    /// Never waits: while Redis is down, players on this server still meet.
    pub(crate) fn publish(&self, event: &Value) {
        self.queue.try_send(format!("{} {event}", self.name)).ok();
    }
}

impl Carrier {
    async fn run(mut self) {
        let mut is_down = false;
        while !self.queue.is_closed() {
            let outcome = match promptly(connect(&self.client)).await {
                Ok(connections) => {
                    if std::mem::take(&mut is_down) {
                        tracing::info!("the relay has reached Redis again");
                    }
                    self.carry(connections).await
                }
                Err(error) => Err(error),
            };
            if let Err(error) = outcome
                && !std::mem::replace(&mut is_down, true)
            {
                tracing::warn!(%error, "the relay has lost Redis: only players on this server can meet");
            }
            sleep(RETRY).await;
            // What has waited is stale, and its senders have said it again.
            while self.queue.try_recv().is_ok() {}
        }
    }

    async fn carry(&mut self, mut redis: Connections) -> RedisResult<()> {
        let mut pings = interval(PING);
        loop {
            tokio::select! {
                outgoing = self.queue.recv() => {
                    let Some(outgoing) = outgoing else { return Ok(()) };
                    let mut publish = redis::cmd("PUBLISH");
                    promptly(publish.arg(CHANNEL).arg(outgoing).exec_async(&mut redis.publisher)).await?;
                }
                incoming = redis.messages.next() => {
                    let incoming = incoming.ok_or_else(|| lost(std::io::ErrorKind::ConnectionReset))?;
                    self.deliver(incoming.get_payload_bytes());
                }
                // Finds out a connection that has died unseen, and keeps Redis from closing an idle one.
                _ = pings.tick() => {
                    promptly(redis.subscriber.ping::<redis::Value>()).await?;
                    promptly(redis::cmd("PING").exec_async(&mut redis.publisher)).await?;
                }
            }
        }
    }

    /// The server that took the event has checked its signature, and so will the page.
    fn deliver(&self, payload: &[u8]) -> Option<()> {
        let (sender, event) = str::from_utf8(payload).ok()?.split_once(' ')?;
        if sender != self.name {
            let json = serde_json::from_str(event).ok()?;
            self.rooms.deliver(&Event::from_json(&json).ok()?, &json);
        }
        Some(())
    }
}

async fn connect(client: &Client) -> RedisResult<Connections> {
    let publisher = client.get_multiplexed_async_connection().await?;
    let (mut subscriber, messages) = client.get_async_pubsub().await?.split();
    subscriber.subscribe(CHANNEL).await?;
    Ok(Connections {
        publisher,
        subscriber,
        messages,
    })
}

async fn promptly<T>(request: impl Future<Output = RedisResult<T>>) -> RedisResult<T> {
    timeout(PATIENCE, request)
        .await
        .unwrap_or_else(|_| Err(lost(std::io::ErrorKind::TimedOut)))
}

fn lost(kind: std::io::ErrorKind) -> RedisError {
    std::io::Error::from(kind).into()
}
