//! What the two sides say to each other, sealed into events that only the room can read.

use std::collections::VecDeque;

use chacha20poly1305::ChaCha20Poly1305;
use chacha20poly1305::aead::{Aead, KeyInit, Payload};
use data_encoding::BASE64;
use serde::{Deserialize, Serialize};

use crate::description::Description;
use crate::event::{Event, Identity, KIND, PublicKey};
use crate::room::{Room, hash};

/// The first byte of a letter, in every version.
const VERSION: u8 = 1;
const NONCE_BYTES: usize = 12;

/// Each relay delivers its own copy of an event, and the copies come close together.
const REMEMBERED_IDS: usize = 128;

/// One try at opening a link. The guest numbers them, and a later one replaces an earlier.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Attempt {
    pub life: u32,
    pub number: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Letter {
    /// Whose attempt it is about.
    pub guest: PublicKey,
    pub attempt: Attempt,
    pub body: Body,
}

/// A description is sent whole each time, so a letter that is lost, late or repeated does no harm.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Body {
    Knock,
    Offer(Description),
    Answer(Description),
    Full,
    /// Never sent: it stands for a letter from a version that we cannot read.
    Unreadable,
    /// From a host who has just come, or whose seat has: whoever is waiting should knock now.
    Call,
}

/// One player's end of a room.
pub struct Mailbox {
    identity: Identity,
    topic: String,
    cipher: ChaCha20Poly1305,
    /// Hashed again for each nonce.
    entropy: [u8; 32],
    seen: VecDeque<[u8; 32]>,
}

impl Mailbox {
    /// `entropy` must be new each time, even for the same `secret`.
    pub fn new(room: &Room, secret: &[u8; 32], entropy: [u8; 32]) -> Self {
        let (topic, key) = room.topic_and_key();
        Self {
            identity: Identity::new(secret),
            topic,
            cipher: ChaCha20Poly1305::new(&key.into()),
            entropy,
            seen: VecDeque::new(),
        }
    }

    pub fn topic(&self) -> &str {
        &self.topic
    }

    pub fn public_key(&self) -> PublicKey {
        self.identity.public_key()
    }

    pub fn seal(&mut self, letter: &Letter, unix_seconds: u64) -> Event {
        let encoded = postcard::to_allocvec(letter).expect("a letter can be encoded");
        self.seal_bytes(&[vec![VERSION], encoded].concat(), unix_seconds)
    }

    /// Seals anything at all, as another version or a faulty page might.
    pub fn seal_bytes(&mut self, plain: &[u8], unix_seconds: u64) -> Event {
        self.entropy = hash(b"next", &self.entropy);
        let mut nonce = [0; NONCE_BYTES];
        nonce.copy_from_slice(&self.entropy[..NONCE_BYTES]);
        // With the sender's key bound in, nobody can pass this content off as their own.
        let payload = Payload {
            msg: plain,
            aad: &self.public_key(),
        };
        let sealed = self
            .cipher
            .encrypt(&nonce.into(), payload)
            .expect("a letter is short");
        let content = BASE64.encode(&[nonce.to_vec(), sealed].concat());
        let tags = vec![vec!["t".to_owned(), self.topic.clone()]];
        self.identity.sign(unix_seconds, KIND, tags, content)
    }

    /// `None` for our own events, for copies, and for whatever is forged or not of this room.
    pub fn open(&mut self, event: &Event) -> Option<Letter> {
        if event.pubkey == self.public_key() || self.seen.contains(&event.id) {
            return None;
        }
        let content = BASE64.decode(event.content.as_bytes()).ok()?;
        let (nonce, sealed) = content.split_first_chunk::<NONCE_BYTES>()?;
        let payload = Payload {
            msg: sealed,
            aad: &event.pubkey,
        };
        let plain = self.cipher.decrypt(&(*nonce).into(), payload).ok()?;
        // Relays are not trusted to have checked. This comes last as it costs the most.
        event.verify().ok()?;
        self.seen.truncate(REMEMBERED_IDS - 1);
        self.seen.push_front(event.id);

        let (&version, encoded) = plain.split_first()?;
        if version != VERSION {
            return Some(Letter {
                guest: event.pubkey,
                attempt: Attempt::default(),
                body: Body::Unreadable,
            });
        }
        let letter: Letter = postcard::from_bytes(encoded).ok()?;
        match &letter.body {
            Body::Offer(description) | Body::Answer(description) if !description.is_sound() => None,
            _ => Some(letter),
        }
    }
}
