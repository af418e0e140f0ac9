//! The messages of NIP-01 that pass between a page and a relay.

use serde_json::{Value, json};

use crate::event::{Event, KIND, strings};

/// The longest message that either side reads. Ours are under 2 KB.
pub const MAX_MESSAGE_BYTES: usize = 16 * 1024;

/// The page has one subscription on each relay.
const SUBSCRIPTION: &str = "room";

pub fn subscribe(topic: &str) -> String {
    json!(["REQ", SUBSCRIPTION, { "kinds": [KIND], "#t": [topic] }]).to_string()
}

pub fn publish(event: &Event) -> String {
    json!(["EVENT", event.to_json()]).to_string()
}

/// What a relay says that the page has a use for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reply {
    /// Not yet verified.
    Event(Box<Event>),
    /// From now on, the room's events are passed on.
    Listening,
    Accepted,
    /// An event was turned down, for this reason.
    Refused(String),
    /// The subscription was turned down or ended, for this reason.
    Closed(String),
}

impl Reply {
    pub fn parse(text: &str) -> Option<Self> {
        const MAX_REASON_CHARS: usize = 120;
        if text.len() > MAX_MESSAGE_BYTES {
            return None;
        }
        let message: Value = serde_json::from_str(text).ok()?;
        let reason = |place: usize| {
            let whole = message[place].as_str().unwrap_or("no reason given");
            whole.chars().take(MAX_REASON_CHARS).collect()
        };
        Some(match message[0].as_str()? {
            "EVENT" => Self::Event(Box::new(Event::from_json(&message[2]).ok()?)),
            "EOSE" => Self::Listening,
            "OK" if message[2] == true => Self::Accepted,
            "OK" => Self::Refused(reason(3)),
            "CLOSED" => Self::Closed(reason(2)),
            _ => return None,
        })
    }
}

/// One filter of a subscription. It must name its rooms, so that nobody can listen to them all.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Filter {
    pub topics: Vec<String>,
    /// Fields of the event, each with the values that it may have.
    fields: Vec<(&'static str, Vec<String>)>,
    /// Tags other than `t`, likewise.
    tags: Vec<(String, Vec<String>)>,
    since: Option<u64>,
    until: Option<u64>,
}

impl Filter {
    /// The error is a reason in NIP-01's form.
    pub fn from_json(json: &Value) -> Result<Self, String> {
        let fields = json.as_object().ok_or("invalid: a filter is an object")?;
        let mut filter = Self::default();
        for (name, value) in fields {
            let malformed = || format!("invalid: the filter's {name} is malformed");
            let list = || strings(value).ok_or_else(malformed);
            match name.as_str() {
                "kinds"
                    if value
                        .as_array()
                        .ok_or_else(malformed)?
                        .contains(&KIND.into()) => {}
                "kinds" => return Err(format!("blocked: this relay carries only kind {KIND}")),
                "#t" => filter.topics = list()?,
                "ids" => filter.fields.push(("id", list()?)),
                "authors" => filter.fields.push(("pubkey", list()?)),
                "since" => filter.since = Some(value.as_u64().ok_or_else(malformed)?),
                "until" => filter.until = Some(value.as_u64().ok_or_else(malformed)?),
                _ if name.starts_with('#') => filter.tags.push((name[1..].to_owned(), list()?)),
                // Such as `limit`, which is about stored events.
                _ => {}
            }
        }
        if filter.topics.is_empty() {
            return Err("blocked: a filter must name its room in #t".to_owned());
        }
        Ok(filter)
    }

    /// `json` is the same event, as [`Event::to_json`] gives it.
    pub fn matches(&self, event: &Event, json: &Value) -> bool {
        let has_tag = |name: &str, allowed: &[String]| {
            event
                .tagged(name)
                .any(|value| allowed.iter().any(|one| one == value))
        };
        let has_field =
            |name: &str, allowed: &[String]| allowed.iter().any(|one| json[name] == *one);
        has_tag("t", &self.topics)
            && self
                .tags
                .iter()
                .all(|(name, allowed)| has_tag(name, allowed))
            && self
                .fields
                .iter()
                .all(|(name, allowed)| has_field(name, allowed))
            && self.since.is_none_or(|since| event.created_at >= since)
            && self.until.is_none_or(|until| event.created_at <= until)
    }
}
