//! A record's bytes as text that survives being pasted, and back.

use super::{FORMAT, MAX_CODE_BYTES, RecordError};
use crate::{base32, pack};

const PREFIX: &str = "UC";
const ROUTE: &str = "/REPLAY/";

/// `UC1-` and then the payload and its checksum in base 32.
pub(super) fn write(payload: Vec<u8>) -> String {
    format!("{PREFIX}{FORMAT}-{}", base32::seal(payload))
}

pub(super) fn read(pasted: &str) -> Result<Vec<u8>, RecordError> {
    if pasted.len() > MAX_CODE_BYTES {
        return Err(RecordError::TooLarge);
    }
    let tidied = crate::pasted::code(pasted);
    let code = code_in_link(&tidied).unwrap_or(&tidied);
    // A shared run may bring its pack along.
    let code = code.split(pack::PREFIX).next().unwrap_or(code);
    if code.is_empty() {
        return Err(RecordError::Empty);
    }
    let (format, body) = split_prefix(code).ok_or(RecordError::NotACode)?;
    if format > FORMAT {
        return Err(RecordError::NewerFormat(format));
    }
    base32::unseal(body).ok_or(RecordError::Damaged)
}

/// Sites that pass a link on may add a slash or a query to it.
fn code_in_link(link: &str) -> Option<&str> {
    let (_, rest) = link.rsplit_once(ROUTE)?;
    rest.split(['/', '?', '&']).next()
}

fn split_prefix(code: &str) -> Option<(u32, &str)> {
    let (format, body) = code.strip_prefix(PREFIX)?.split_once('-')?;
    Some((format.parse().ok().filter(|format| *format > 0)?, body))
}
