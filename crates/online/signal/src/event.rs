//! Signed Nostr events, as NIP-01 defines them.

use data_encoding::HEXLOWER;
use k256::schnorr::signature::hazmat::{PrehashSigner, PrehashVerifier};
use k256::schnorr::{Signature, SigningKey, VerifyingKey};
use serde_json::{Value, json};

use crate::room::hash;

/// In the ephemeral range, so relays pass these on and keep none.
pub const KIND: u64 = 25050;

pub type PublicKey = [u8; 32];

/// A key pair that lasts for one room.
pub struct Identity(SigningKey);

impl Identity {
    pub fn new(secret: &[u8; 32]) -> Self {
        match SigningKey::from_slice(secret) {
            Ok(key) => Self(key),
            // Zero, or beyond the curve's order.
            Err(_) => Self::new(&hash(b"again", secret)),
        }
    }

    pub fn public_key(&self) -> PublicKey {
        self.0.verifying_key().to_bytes().into()
    }

    pub fn sign(
        &self,
        created_at: u64,
        kind: u64,
        tags: Vec<Vec<String>>,
        content: String,
    ) -> Event {
        let mut event = Event {
            id: [0; 32],
            pubkey: self.public_key(),
            created_at,
            kind,
            tags,
            content,
            sig: [0; 64],
        };
        event.id = event.digest();
        let signature = self.0.sign_prehash(&event.id);
        event.sig = signature.expect("some nonce is not zero").to_bytes();
        event
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Event {
    pub id: [u8; 32],
    pub pubkey: PublicKey,
    /// Seconds since 1970.
    pub created_at: u64,
    pub kind: u64,
    pub tags: Vec<Vec<String>>,
    pub content: String,
    pub sig: [u8; 64],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadEvent {
    #[error("the event's {0} is missing or malformed")]
    Field(&'static str),
    #[error("the id is not the hash of the event")]
    Id,
    #[error("bad signature")]
    Signature,
}

impl Event {
    /// Checks the form only: see [`Event::verify`].
    pub fn from_json(json: &Value) -> Result<Self, BadEvent> {
        let number = |name| json[name].as_u64().ok_or(BadEvent::Field(name));
        let tags = json["tags"].as_array();
        let tags = tags.and_then(|tags| tags.iter().map(strings).collect());
        let content = json["content"].as_str().map(str::to_owned);
        Ok(Self {
            id: hex_field(json, "id")?,
            pubkey: hex_field(json, "pubkey")?,
            created_at: number("created_at")?,
            kind: number("kind")?,
            tags: tags.ok_or(BadEvent::Field("tags"))?,
            content: content.ok_or(BadEvent::Field("content"))?,
            sig: hex_field(json, "sig")?,
        })
    }

    pub fn to_json(&self) -> Value {
        json!({
            "id": HEXLOWER.encode(&self.id),
            "pubkey": HEXLOWER.encode(&self.pubkey),
            "created_at": self.created_at,
            "kind": self.kind,
            "tags": self.tags,
            "content": self.content,
            "sig": HEXLOWER.encode(&self.sig),
        })
    }

    pub fn verify(&self) -> Result<(), BadEvent> {
        if self.id != self.digest() {
            return Err(BadEvent::Id);
        }
        VerifyingKey::from_slice(&self.pubkey)
            .and_then(|key| key.verify_prehash(&self.id, &Signature::from_bytes(&self.sig)?))
            .map_err(|_| BadEvent::Signature)
    }

    /// The values of the tags of one name.
    pub fn tagged<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a str> {
        self.tags.iter().filter_map(move |tag| match &tag[..] {
            [key, value, ..] if key == name => Some(value.as_str()),
            _ => None,
        })
    }

    /// The room's hash, if the event names exactly one.
    pub fn topic(&self) -> Option<&str> {
        let mut topics = self.tagged("t");
        topics.next().filter(|_| topics.next().is_none())
    }

    fn digest(&self) -> [u8; 32] {
        let pubkey = HEXLOWER.encode(&self.pubkey);
        let signed = json!([
            0,
            pubkey,
            self.created_at,
            self.kind,
            self.tags,
            self.content
        ]);
        hash(signed.to_string().as_bytes(), &[])
    }
}

/// The strings of a JSON array that holds nothing else.
pub(crate) fn strings(json: &Value) -> Option<Vec<String>> {
    let items = json.as_array()?.iter();
    items.map(|item| item.as_str().map(str::to_owned)).collect()
}

pub(crate) fn hex<const N: usize>(text: &str) -> Option<[u8; N]> {
    HEXLOWER.decode(text.as_bytes()).ok()?.try_into().ok()
}

fn hex_field<const N: usize>(json: &Value, name: &'static str) -> Result<[u8; N], BadEvent> {
    json[name]
        .as_str()
        .and_then(hex)
        .ok_or(BadEvent::Field(name))
}
