//! Who is listening to which room. Events pass through, and none is kept.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use serde_json::Value;
use signal::Event;
use signal::wire::Filter;
use tokio::sync::mpsc;

/// Two racers and their visitors need few, and each one multiplies the work of an event.
pub(crate) const MAX_LISTENERS: usize = 32;

/// An event on its way to one subscription.
pub(crate) struct Delivery {
    pub(crate) subscription: Arc<Subscription>,
    /// As JSON.
    pub(crate) event: Arc<str>,
}

pub(crate) struct Subscription {
    pub(crate) id: String,
    pub(crate) filters: Vec<Filter>,
    pub(crate) outbox: mpsc::Sender<Delivery>,
}

#[derive(Default)]
pub(crate) struct Rooms(Mutex<HashMap<String, Vec<Arc<Subscription>>>>);

/// A subscription that is in force, until this is dropped.
pub(crate) struct Listening {
    rooms: Arc<Rooms>,
    pub(crate) subscription: Arc<Subscription>,
}

impl Subscription {
    fn topics(&self) -> impl Iterator<Item = &String> {
        self.filters.iter().flat_map(|filter| &filter.topics)
    }
}

impl Rooms {
    /// `None` if one of its rooms has all the listeners that it may.
    pub(crate) fn listen(self: &Arc<Self>, subscription: Subscription) -> Option<Listening> {
        let subscription = Arc::new(subscription);
        let mut rooms = self.0.lock().unwrap();
        let is_crowded = |topic| {
            rooms
                .get::<String>(topic)
                .is_some_and(|room| room.len() >= MAX_LISTENERS)
        };
        if subscription.topics().any(is_crowded) {
            return None;
        }
        for topic in subscription.topics() {
            let room = rooms.entry(topic.clone()).or_default();
            if !room.iter().any(|other| Arc::ptr_eq(other, &subscription)) {
                room.push(subscription.clone());
            }
        }
        Some(Listening {
            rooms: self.clone(),
            subscription,
        })
    }

    /// `json` is the same event.
    pub(crate) fn deliver(&self, event: &Event, json: &Value) {
        let rooms = self.0.lock().unwrap();
        let Some(room) = event.topic().and_then(|topic| rooms.get(topic)) else {
            return;
        };
        let text: Arc<str> = json.to_string().into();
        for subscription in room {
            if subscription
                .filters
                .iter()
                .any(|filter| filter.matches(event, json))
            {
                let delivery = Delivery {
                    subscription: subscription.clone(),
                    event: text.clone(),
                };
                // A listener who has fallen behind misses it. Senders repeat themselves.
                subscription.outbox.try_send(delivery).ok();
            }
        }
    }
}

impl Drop for Listening {
    fn drop(&mut self) {
        let mut rooms = self.rooms.0.lock().unwrap();
        for topic in self.subscription.topics() {
            let Some(room) = rooms.get_mut(topic) else {
                continue;
            };
            room.retain(|other| !Arc::ptr_eq(other, &self.subscription));
            if room.is_empty() {
                rooms.remove(topic);
            }
        }
    }
}
