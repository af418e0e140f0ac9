//! One client's WebSocket.

use std::sync::Arc;
use std::time::Duration;

use axum::Extension;
use axum::extract::State;
use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::ws::{CloseFrame, Message, WebSocket, WebSocketUpgrade, close_code};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use data_encoding::HEXLOWER;
use serde_json::{Value, json};
use signal::Event;
use signal::wire::Filter;
use tokio::sync::mpsc;
use tokio::time::{Instant, interval_at, sleep, timeout};

use crate::limits::{AtCapacity, Permit};
use crate::request::{Refusal, Request, too_large};
use crate::rooms::{Delivery, Listening, MAX_LISTENERS, Subscription};
use crate::{Client, Shared};

/// The library's default is 128 KB a socket, which alone would be over the budget for a waiting room.
const READ_BUFFER_BYTES: usize = 2 * 1024;
/// A message over the limit but within this is still read, so that its refusal can give its id.
const MAX_READ_BYTES: usize = 128 * 1024;
const MAX_SUBSCRIPTIONS: usize = 8;
const OUTBOX: usize = 64;
/// A client that has had this many more messages refused for their rate than allowed is sent away.
const MAX_EXCESS: u32 = 1000;
const SEND_PATIENCE: Duration = Duration::from_secs(10);
/// Closing with input unread resets the connection, which could lose our last words.
const LINGER: Duration = Duration::from_secs(1);

pub(crate) async fn upgrade(
    State(shared): State<Arc<Shared>>,
    Extension(Client(address)): Extension<Client>,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Response {
    let Ok(upgrade) = upgrade else {
        let words = "This is a Nostr relay for Undercroft's races. Open it as a WebSocket.\n";
        return (
            StatusCode::UPGRADE_REQUIRED,
            [(header::UPGRADE, "websocket")],
            words,
        )
            .into_response();
    };
    let refuse = |status, words| (status, [(header::RETRY_AFTER, "30")], words).into_response();
    let permit = match shared.limiter.admit(address) {
        Ok(permit) => permit,
        Err(AtCapacity::Relay) => {
            return refuse(
                StatusCode::SERVICE_UNAVAILABLE,
                "The relay has too many sockets.\n",
            );
        }
        Err(AtCapacity::Address) => {
            return refuse(
                StatusCode::TOO_MANY_REQUESTS,
                "This address has too many sockets.\n",
            );
        }
    };
    upgrade
        .read_buffer_size(READ_BUFFER_BYTES)
        .write_buffer_size(0)
        .max_frame_size(MAX_READ_BYTES)
        .max_message_size(MAX_READ_BYTES)
        .on_upgrade(move |socket| serve(socket, shared, permit))
}

struct Connection {
    shared: Arc<Shared>,
    permit: Permit,
    outbox: mpsc::Sender<Delivery>,
    subscriptions: Vec<Listening>,
    excess: u32,
}

async fn serve(mut socket: WebSocket, shared: Arc<Shared>, permit: Permit) {
    let (outbox, deliveries) = mpsc::channel(OUTBOX);
    let mut connection = Connection {
        shared,
        permit,
        outbox,
        subscriptions: Vec::new(),
        excess: 0,
    };
    if let Some((code, reason)) = exchange_messages(&mut socket, &mut connection, deliveries).await
    {
        connection.subscriptions.clear();
        let frame = CloseFrame {
            code,
            reason: reason.into(),
        };
        if send(&mut socket, Message::Close(Some(frame)))
            .await
            .is_some()
        {
            sleep(LINGER).await;
        }
    }
}

/// Ends with the code and reason to close with, or with `None` if the client has gone.
async fn exchange_messages(
    socket: &mut WebSocket,
    connection: &mut Connection,
    mut deliveries: mpsc::Receiver<Delivery>,
) -> Option<(u16, &'static str)> {
    let mut closing = connection.shared.closing.subscribe();
    let quiet = connection.shared.limiter.limits.quiet;
    let mut pings = interval_at(Instant::now() + quiet, quiet);
    pings.set_missed_tick_behavior(tokio::time::MissedTickBehavior::Delay);
    let mut is_alive = true;
    while !*closing.borrow_and_update() {
        let reply = tokio::select! {
            received = socket.recv() => match received? {
                Ok(message) => {
                    // A pong keeps only a listener's place, so that idle sockets do not pile up.
                    is_alive |= matches!(message, Message::Text(_)) || !connection.subscriptions.is_empty();
                    connection.answer(&message).map(Message::text)
                }
                Err(error) if error.to_string().contains("too long") => {
                    let refusal = Refusal::Event { id: String::new(), reason: too_large() };
                    send(socket, Message::text(refusal.to_message())).await?;
                    return Some((close_code::SIZE, "the message is too large"));
                }
                Err(_) => return None,
            },
            Some(delivery) = deliveries.recv() => connection.forward(&delivery).map(Message::text),
            _ = pings.tick() => {
                if !std::mem::take(&mut is_alive) {
                    return Some((close_code::NORMAL, "idle"));
                }
                Some(Message::Ping(Default::default()))
            }
            _ = closing.changed() => None,
        };
        if let Some(reply) = reply {
            send(socket, reply).await?;
        }
        if connection.excess > MAX_EXCESS {
            return Some((close_code::POLICY, "rate-limited: too many messages"));
        }
        // Input that is already buffered would otherwise keep the other sockets waiting.
        tokio::task::yield_now().await;
    }
    Some((close_code::AWAY, "the server is stopping"))
}

async fn send(socket: &mut WebSocket, message: Message) -> Option<()> {
    timeout(SEND_PATIENCE, socket.send(message))
        .await
        .ok()?
        .ok()
}

impl Connection {
    fn answer(&mut self, message: &Message) -> Option<String> {
        let is_allowed = self.permit.allow_message();
        self.excess = if is_allowed {
            self.excess.saturating_sub(1)
        } else {
            self.excess + 1
        };
        let answer = match message {
            Message::Text(text) if is_allowed => {
                Request::parse(text).and_then(|request| self.grant(request))
            }
            Message::Text(text) => Err(Refusal::of(
                text,
                "rate-limited: too many messages; slow down",
            )),
            Message::Binary(_) => Err(Refusal::Message("invalid: messages are text".to_owned())),
            _ => Ok(None),
        };
        match answer {
            Ok(reply) => reply.map(|reply| reply.to_string()),
            Err(refusal) => {
                // `CLOSED` means that no subscription of this id is left.
                if let Refusal::Subscription { id, .. } = &refusal {
                    self.unsubscribe(id);
                }
                Some(refusal.to_message())
            }
        }
    }

    fn grant(&mut self, request: Request) -> Result<Option<Value>, Refusal> {
        match request {
            Request::Publish(event) => self.publish(&event).map(Some),
            Request::Subscribe(id, filters) => self.subscribe(id, filters).map(Some),
            Request::Close(id) => {
                self.unsubscribe(&id);
                Ok(None)
            }
        }
    }

    fn publish(&self, event: &Event) -> Result<Value, Refusal> {
        let id = HEXLOWER.encode(&event.id);
        if let Err(fault) = event.verify() {
            return Err(Refusal::Event {
                id,
                reason: format!("invalid: {fault}"),
            });
        }
        let json = event.to_json();
        self.shared.rooms.deliver(event, &json);
        if let Some(bridge) = &self.shared.bridge {
            bridge.publish(&json);
        }
        Ok(json!(["OK", id, true, ""]))
    }

    fn subscribe(&mut self, id: String, filters: Vec<Filter>) -> Result<Value, Refusal> {
        self.unsubscribe(&id);
        if self.subscriptions.len() >= MAX_SUBSCRIPTIONS {
            let reason =
                format!("blocked: too many subscriptions: a socket may have {MAX_SUBSCRIPTIONS}");
            return Err(Refusal::Subscription { id, reason });
        }
        let subscription = Subscription {
            id: id.clone(),
            filters,
            outbox: self.outbox.clone(),
        };
        let Some(listening) = self.shared.rooms.listen(subscription) else {
            let reason = format!("blocked: too many listeners: a room may have {MAX_LISTENERS}");
            return Err(Refusal::Subscription { id, reason });
        };
        self.subscriptions.push(listening);
        Ok(json!(["EOSE", id]))
    }

    fn unsubscribe(&mut self, id: &str) {
        self.subscriptions
            .retain(|listening| listening.subscription.id != id);
    }

    /// `None` if its subscription has ended since it was queued.
    fn forward(
        &self,
        Delivery {
            subscription,
            event,
        }: &Delivery,
    ) -> Option<String> {
        let is_current = |listening: &Listening| Arc::ptr_eq(&listening.subscription, subscription);
        let is_wanted = self.subscriptions.iter().any(is_current);
        is_wanted.then(|| format!("[\"EVENT\",{},{event}]", json!(subscription.id)))
    }
}
