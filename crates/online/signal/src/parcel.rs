//! Sending something larger than a message over a link: a pack, or a profile.
//!
//! The receiver asks for each piece in turn. So nothing comes unasked, and after a drop it only asks again.

/// The first byte of a parcel's messages. No other message starts with it.
const MARK: u8 = 0xff;
const WANT: u8 = 0;
const PIECE: u8 = 1;
const PIECE_BYTES: usize = 32 * 1024;
/// A receiver may ask for the whole so many times.
const MOST_COPIES: usize = 4;

pub fn is_parcel(message: &[u8]) -> bool {
    message.first() == Some(&MARK)
}

fn number(bytes: &[u8]) -> Option<(usize, &[u8])> {
    let (head, rest) = bytes.split_first_chunk()?;
    Some((u32::from_le_bytes(*head) as usize, rest))
}

fn message(kind: u8, numbers: &[usize], bytes: &[u8]) -> Vec<u8> {
    let mut message = vec![MARK, kind];
    message.extend(
        numbers
            .iter()
            .flat_map(|number| (*number as u32).to_le_bytes()),
    );
    message.extend(bytes);
    message
}

pub struct Upload {
    bytes: Vec<u8>,
    sent: usize,
}

impl Upload {
    pub fn new(bytes: Vec<u8>) -> Self {
        Self { bytes, sent: 0 }
    }

    /// The piece that a message asks for, if it does.
    pub fn answer(&mut self, asked: &[u8]) -> Option<Vec<u8>> {
        let (offset, _) = number(asked.strip_prefix(&[MARK, WANT])?)?;
        let piece = self.bytes.get(offset..)?.chunks(PIECE_BYTES).next()?;
        self.sent += piece.len();
        let is_fair = self.sent <= MOST_COPIES * self.bytes.len();
        is_fair.then(|| message(PIECE, &[offset, self.bytes.len()], piece))
    }
}

pub struct Download {
    most_bytes: usize,
    bytes: Vec<u8>,
    total: Option<usize>,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Progress {
    /// With the percentage that has come. Send [`Download::want`].
    More(u8),
    Whole(Vec<u8>),
    TooLarge,
}

impl Download {
    pub fn new(most_bytes: usize) -> Self {
        Self {
            most_bytes,
            bytes: Vec::new(),
            total: None,
        }
    }

    /// The message that asks for the next piece.
    pub fn want(&self) -> Vec<u8> {
        message(WANT, &[self.bytes.len()], &[])
    }

    /// `None` for anything but the piece that is wanted.
    pub fn take(&mut self, message: &[u8]) -> Option<Progress> {
        let (offset, rest) = number(message.strip_prefix(&[MARK, PIECE])?)?;
        let (total, piece) = number(rest)?;
        if total > self.most_bytes {
            return Some(Progress::TooLarge);
        }
        let is_next = offset == self.bytes.len() && *self.total.get_or_insert(total) == total;
        if !is_next || piece.is_empty() || piece.len() != PIECE_BYTES.min(total - offset) {
            return None;
        }
        self.bytes.extend(piece);
        Some(match self.bytes.len() {
            length if length == total => Progress::Whole(self.bytes.clone()),
            length => Progress::More((100 * length as u64 / total as u64) as u8),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parcel() -> Vec<u8> {
        (0..100_000_u32)
            .map(|number| (number % 251) as u8)
            .collect()
    }

    #[test]
    fn it_arrives_whole_though_pieces_are_lost_or_doubled() {
        let (mut upload, mut download) = (Upload::new(parcel()), Download::new(100_000));
        loop {
            let _lost = upload.answer(&download.want());
            let piece = upload.answer(&download.want()).unwrap();
            let progress = download.take(&piece).unwrap();
            assert_eq!(download.take(&piece), None);
            if let Progress::Whole(bytes) = progress {
                return assert_eq!(bytes, parcel());
            }
        }
    }

    #[test]
    fn neither_side_can_be_made_to_carry_more_than_its_limit() {
        let (mut upload, mut download) = (Upload::new(parcel()), Download::new(99_999));
        let piece = upload.answer(&download.want()).unwrap();
        assert_eq!(download.take(&piece), Some(Progress::TooLarge));
        let answers = (0..100).filter_map(|_| upload.answer(&download.want()));
        assert_eq!(answers.count(), 11);
    }
}
