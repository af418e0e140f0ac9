//! A pack as one line of text, for a file or a link, and back.

use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};
use tables::Kind;

use super::Pack;
use super::limits::{self, MAX_PACKED_BYTES, MAX_UNPACKED_BYTES};
use crate::content::ContentError;
use crate::record::MAX_CODE_BYTES;
use crate::{base32, pasted};

/// Base 32 has no `U`, so this never stands inside a code.
pub(crate) const PREFIX: &str = "UCP";
const FORMAT: u32 = 1;
const LEVEL: u8 = 9;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PackError {
    #[error("this is not a pack: those start with `{PREFIX}{FORMAT}-`")]
    NotAPack,
    #[error("the pack is over the limit of 1 MB")]
    TooLarge,
    #[error("the pack is over the limit of 8 MB when it is unpacked")]
    TooLargeUnpacked,
    #[error("the pack is from a newer Undercroft: it has format {0}, and this one reads {FORMAT}")]
    NewerFormat(u32),
    #[error("the pack is cut short or altered: its checksum does not match")]
    Damaged,
    #[error("{}", lines(.0))]
    Faults(Vec<ContentError>),
}

impl From<Vec<ContentError>> for PackError {
    fn from(faults: Vec<ContentError>) -> Self {
        Self::Faults(faults)
    }
}

fn lines(faults: &[ContentError]) -> String {
    let lines: Vec<String> = faults.iter().map(ToString::to_string).collect();
    lines.join("\n")
}

/// Whether a text, such as a shared run, has a pack in it.
pub fn has_code(text: &str) -> bool {
    find(&pasted::code(text)).is_some()
}

/// The format and the body of the first code in a tidied text.
fn find(text: &str) -> Option<(u32, &str)> {
    text.split(PREFIX).skip(1).find_map(|rest| {
        let (format, body) = rest.split_once('-')?;
        Some((format.parse().ok()?, body.split(['/', '?', '&']).next()?))
    })
}

impl Pack {
    /// `UCP1-`, and then its contents, deflated, and their checksum in base 32.
    pub fn to_code(&self) -> Result<String, PackError> {
        let deflated = compress_to_vec(self.files.compact().as_bytes(), LEVEL);
        let code = format!("{PREFIX}{FORMAT}-{}", base32::seal(deflated));
        match code.len() <= MAX_PACKED_BYTES {
            true => Ok(code),
            false => Err(PackError::TooLarge),
        }
    }

    /// Reads a code as people paste it: wrapped, quoted, in a link, or after a run's code.
    pub fn from_code(pasted: &str) -> Result<Self, PackError> {
        if pasted.len() > MAX_CODE_BYTES {
            return Err(PackError::TooLarge);
        }
        let tidied = pasted::code(pasted);
        let body = match find(&tidied).ok_or(PackError::NotAPack)? {
            (_, body) if body.len() > MAX_PACKED_BYTES => return Err(PackError::TooLarge),
            (FORMAT, body) => body,
            (0, _) => return Err(PackError::NotAPack),
            (newer, _) => return Err(PackError::NewerFormat(newer)),
        };
        let deflated = base32::unseal(body).ok_or(PackError::Damaged)?;
        let bytes = match decompress_to_vec_with_limit(&deflated, MAX_UNPACKED_BYTES) {
            Ok(bytes) => bytes,
            Err(error) if error.status == TINFLStatus::HasMoreOutput => {
                return Err(PackError::TooLargeUnpacked);
            }
            Err(_) => return Err(PackError::Damaged),
        };
        let text = String::from_utf8(bytes).map_err(|_| PackError::Damaged)?;
        let files =
            tables::parse(&text).map_err(|fault| vec![ContentError::new("the pack", fault)])?;
        if files.kind != Kind::Map {
            return Err(PackError::Damaged);
        }
        limits::check_size("the pack", files.children.len(), text.len())
            .map_err(|fault| vec![fault])?;
        Ok(Self::from_trees(files.children)?)
    }

    /// The same pack, whose faults have the lines that they would have in the [unpacked](Self::unpacked) files.
    #[must_use]
    pub fn laid_out(&self) -> Self {
        let texts = self.unpacked();
        let files = texts.iter().map(|(name, text)| (*name, text.as_str()));
        let again = Self::from_files(files)
            .ok()
            .filter(|again| again.hash == self.hash);
        again.unwrap_or_else(|| self.clone())
    }

    /// Each file's name, and its text as people would write it.
    pub fn unpacked(&self) -> Vec<(&str, String)> {
        let files = self.files().iter();
        files
            .map(|file| (file.key_text(), format!("{file}\n")))
            .collect()
    }
}
