//! What a client may ask of the relay, and how it is told no.

use serde_json::{Value, json};
use signal::wire::{Filter, MAX_MESSAGE_BYTES};
use signal::{Event, KIND};

/// NIP-01's limit for a subscription's id, which also fits a room's hash and an event's id.
const MAX_NAME_BYTES: usize = 64;
const MAX_ROOMS: usize = 4;
/// A subscription is kept in memory, so it is held to less than an event.
const MAX_SUBSCRIPTION_BYTES: usize = 1024;

#[derive(Debug)]
pub enum Request {
    /// Of the right kind, size and form. Its signature is yet to be checked.
    Publish(Box<Event>),
    Subscribe(String, Vec<Filter>),
    Close(String),
}

/// Reasons begin with one of NIP-01's prefixes, such as `invalid:`.
#[derive(Debug, PartialEq, Eq)]
pub enum Refusal {
    Event { id: String, reason: String },
    Subscription { id: String, reason: String },
    Message(String),
}

impl Refusal {
    pub(crate) fn to_message(&self) -> String {
        let message = match self {
            Self::Event { id, reason } => json!(["OK", id, false, reason]),
            Self::Subscription { id, reason } => json!(["CLOSED", id, reason]),
            Self::Message(reason) => json!(["NOTICE", reason]),
        };
        message.to_string()
    }

    /// Refuses a message in the form that its sender looks for.
    pub(crate) fn of(text: &str, reason: &str) -> Self {
        Self::of_json(
            &serde_json::from_str(text).unwrap_or_default(),
            reason.to_owned(),
        )
    }

    fn of_json(message: &Value, reason: String) -> Self {
        let name = |json: &Value| {
            json.as_str()
                .unwrap_or_default()
                .chars()
                .take(2 * MAX_NAME_BYTES)
                .collect()
        };
        match message[0].as_str() {
            Some("EVENT") => Self::Event {
                id: name(&message[1]["id"]),
                reason,
            },
            Some("REQ") => Self::Subscription {
                id: name(&message[1]),
                reason,
            },
            _ => Self::Message(reason),
        }
    }
}

impl Request {
    pub fn parse(text: &str) -> Result<Self, Refusal> {
        let message: Value = serde_json::from_str(text).map_err(|error| {
            Refusal::Message(format!("invalid: the message is not JSON: {error}"))
        })?;
        let request = match message.as_array().map(Vec::as_slice) {
            Some([verb, rest @ ..]) if verb == "EVENT" => read_event(rest, text.len()),
            Some([verb, id, filters @ ..]) if verb == "REQ" => {
                read_subscription(id, filters, text.len())
            }
            Some([verb, Value::String(id)]) if verb == "CLOSE" => Ok(Self::Close(id.clone())),
            _ => Err(
                "invalid: this relay takes only EVENT, REQ and CLOSE, as NIP-01 has them"
                    .to_owned(),
            ),
        };
        request.map_err(|reason| Refusal::of_json(&message, reason))
    }
}

pub(crate) fn too_large() -> String {
    format!("invalid: the event is too large: the limit is {MAX_MESSAGE_BYTES} bytes")
}

fn read_event(arguments: &[Value], bytes: usize) -> Result<Request, String> {
    if bytes > MAX_MESSAGE_BYTES {
        return Err(too_large());
    }
    let [json] = arguments else {
        return Err("invalid: EVENT takes one event".to_owned());
    };
    let event = Event::from_json(json).map_err(|fault| format!("invalid: {fault}"))?;
    if event.kind != KIND {
        return Err(format!(
            "blocked: this relay carries only kind {KIND}, not kind {}",
            event.kind
        ));
    }
    if !event.topic().is_some_and(is_name) {
        return Err(format!(
            "invalid: the event must name its room in one t tag of at most {MAX_NAME_BYTES} bytes"
        ));
    }
    Ok(Request::Publish(Box::new(event)))
}

fn read_subscription(id: &Value, filters: &[Value], bytes: usize) -> Result<Request, String> {
    let Some(id) = id.as_str().filter(|id| is_name(id)) else {
        return Err(format!(
            "invalid: a subscription's id has 1 to {MAX_NAME_BYTES} bytes"
        ));
    };
    if bytes > MAX_SUBSCRIPTION_BYTES {
        return Err(format!(
            "invalid: the subscription is too large: the limit is {MAX_SUBSCRIPTION_BYTES} bytes"
        ));
    }
    let filters: Vec<Filter> = filters
        .iter()
        .map(Filter::from_json)
        .collect::<Result<_, _>>()?;
    let rooms: usize = filters.iter().map(|filter| filter.topics.len()).sum();
    if !(1..=MAX_ROOMS).contains(&rooms) {
        return Err(format!(
            "blocked: a subscription names 1 to {MAX_ROOMS} rooms"
        ));
    }
    Ok(Request::Subscribe(id.to_owned(), filters))
}

fn is_name(text: &str) -> bool {
    (1..=MAX_NAME_BYTES).contains(&text.len())
}
