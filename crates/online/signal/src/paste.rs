//! The two codes that players swap by hand when there is no relay.

use std::fmt;
use std::str::FromStr;

use engine::base32::BASE32;

use crate::description::Description;
use crate::text::{MAX_PASTED_BYTES, tidy};

/// Each prefix is followed by the format's digit.
const INVITATION: &str = "UCA";
const REPLY: &str = "UCB";
const FORMAT: char = '1';

/// Shorter text is not taken for one of these, since a room's code could begin alike.
const FEWEST_SYMBOLS: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Pasted {
    Invitation(Description),
    /// `to` is the checksum of the invitation that it answers.
    Reply {
        to: u32,
        answer: Description,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadCode {
    #[error("Paste the code first.")]
    Empty,
    #[error("That is not a race code: an invitation begins with UCA, and a reply with UCB.")]
    NotACode,
    #[error("That code is damaged or cut short. Copy all of it again.")]
    Damaged,
    #[error("That code comes from another version of Undercroft.")]
    OtherVersion,
    #[error("That is an invitation. Paste the reply that your friend's page made from yours.")]
    NotAReply,
    #[error("That is a reply, which goes to the player who invited. Paste their invitation.")]
    NotAnInvitation,
    #[error("That reply answers another invitation. Send your friend the one shown here.")]
    OtherInvitation,
    #[error("This invitation has had its reply. Make a new one to try again.")]
    Used,
}

/// Whether the text is meant as an invitation or a reply, rather than as a room's code.
pub fn is_pasted_code(text: &str) -> bool {
    let code = tidy(text);
    code.len() >= FEWEST_SYMBOLS
        && [INVITATION, REPLY]
            .iter()
            .any(|prefix| code.starts_with(prefix))
}

impl Pasted {
    pub fn reply(offer: &Description, answer: Description) -> Self {
        Self::Reply {
            to: checksum(offer),
            answer,
        }
    }

    pub fn read_invitation(text: &str) -> Result<Description, BadCode> {
        match text.parse()? {
            Self::Invitation(offer) => Ok(offer),
            Self::Reply { .. } => Err(BadCode::NotAnInvitation),
        }
    }

    pub fn read_reply(text: &str, offer: &Description) -> Result<Description, BadCode> {
        match text.parse()? {
            Self::Reply { to, answer } if to == checksum(offer) => Ok(answer),
            Self::Reply { .. } => Err(BadCode::OtherInvitation),
            Self::Invitation(_) => Err(BadCode::NotAReply),
        }
    }
}

fn encode(description: &Description) -> Vec<u8> {
    postcard::to_allocvec(description).expect("a description can be encoded")
}

fn decode(bytes: &[u8]) -> Result<Description, BadCode> {
    let description = postcard::from_bytes(bytes).ok();
    description
        .filter(Description::is_sound)
        .ok_or(BadCode::Damaged)
}

fn checksum(offer: &Description) -> u32 {
    crc32fast::hash(&encode(offer))
}

impl fmt::Display for Pasted {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (prefix, mut bytes) = match self {
            Self::Invitation(offer) => (INVITATION, encode(offer)),
            Self::Reply { to, answer } => {
                (REPLY, [to.to_le_bytes().to_vec(), encode(answer)].concat())
            }
        };
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        write!(out, "{prefix}{FORMAT}-{}", BASE32.encode(&bytes))
    }
}

impl FromStr for Pasted {
    type Err = BadCode;

    fn from_str(text: &str) -> Result<Self, BadCode> {
        if text.len() > MAX_PASTED_BYTES {
            return Err(BadCode::NotACode);
        }
        let code = tidy(text);
        if code.is_empty() {
            return Err(BadCode::Empty);
        }
        let rest = code.strip_prefix(INVITATION).or(code.strip_prefix(REPLY));
        let body = match rest.ok_or(BadCode::NotACode)?.split_at_checked(1) {
            Some((format, body)) if format.starts_with(FORMAT) => body,
            Some((format, _)) if format.starts_with(char::is_numeric) => {
                return Err(BadCode::OtherVersion);
            }
            _ => return Err(BadCode::NotACode),
        };
        let bytes = BASE32
            .decode(body.as_bytes())
            .map_err(|_| BadCode::Damaged)?;
        let payload = match bytes.split_last_chunk() {
            Some((payload, sum)) if crc32fast::hash(payload) == u32::from_le_bytes(*sum) => payload,
            _ => return Err(BadCode::Damaged),
        };
        if code.starts_with(INVITATION) {
            return decode(payload).map(Self::Invitation);
        }
        let (to, answer) = payload.split_first_chunk().ok_or(BadCode::Damaged)?;
        Ok(Self::Reply {
            to: u32::from_le_bytes(*to),
            answer: decode(answer)?,
        })
    }
}
