//! Sending a profile to another device, once the player has agreed on both.
//!
//! The giver draws a number for each device that joins, and both show it. So the player can tell that the device at
//! the other end is the one in their hand, and not that of someone who saw the code.

use crate::parcel::{Download, Progress, Upload};

pub const MOST_BYTES: usize = 50_000_000;
/// No message of a race starts with it.
const MARK: u8 = 0xfe;
const OFFER: u8 = 0;
const THANKS: [u8; 2] = [MARK, 1];
const NUMBERS: u16 = 10_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Apart,
    /// With the number that both show.
    Asking(u16),
    /// This side has agreed, and the other has not.
    Agreed(u16),
    /// With the percentage that has come.
    Taking(u8),
    Done,
    TooLarge,
}

pub struct Giver {
    profile: Vec<u8>,
    upload: Option<Upload>,
    pub stage: Stage,
}

impl Giver {
    pub fn new(profile: Vec<u8>) -> Self {
        let stage = if profile.len() > MOST_BYTES {
            Stage::TooLarge
        } else {
            Stage::Apart
        };
        Self {
            profile,
            upload: None,
            stage,
        }
    }

    /// A device has joined, to which no earlier agreement extends.
    pub fn meet(&mut self, random: [u8; 2]) -> Option<Vec<u8>> {
        if !matches!(self.stage, Stage::Done | Stage::TooLarge) {
            (self.stage, self.upload) = (Stage::Asking(u16::from_le_bytes(random) % NUMBERS), None);
        }
        self.offer()
    }

    pub fn agree(&mut self) -> Option<Vec<u8>> {
        if let Stage::Asking(number) = self.stage {
            self.stage = Stage::Agreed(number);
            self.upload = Some(Upload::new(self.profile.clone()));
        }
        self.offer()
    }

    /// To be sent again after a drop.
    pub fn offer(&self) -> Option<Vec<u8>> {
        let (Stage::Asking(number) | Stage::Agreed(number)) = self.stage else {
            return None;
        };
        let [low, high] = number.to_le_bytes();
        Some(vec![
            MARK,
            OFFER,
            low,
            high,
            u8::from(self.upload.is_some()),
        ])
    }

    pub fn hear(&mut self, message: &[u8]) -> Option<Vec<u8>> {
        if message == THANKS && self.upload.take().is_some() {
            self.stage = Stage::Done;
        }
        self.upload.as_mut()?.answer(message)
    }
}

pub struct Taker {
    download: Download,
    number: Option<u16>,
    is_offered: bool,
    pub stage: Stage,
    /// Set once it is whole.
    pub profile: Option<Vec<u8>>,
}

impl Default for Taker {
    fn default() -> Self {
        Self {
            download: Download::new(MOST_BYTES),
            number: None,
            is_offered: false,
            stage: Stage::Apart,
            profile: None,
        }
    }
}

impl Taker {
    pub fn agree(&mut self) -> Option<Vec<u8>> {
        if let Stage::Asking(number) = self.stage {
            self.stage = Stage::Agreed(number);
        }
        self.request()
    }

    pub fn hear(&mut self, message: &[u8]) -> Option<Vec<u8>> {
        match (message, self.stage) {
            (_, Stage::TooLarge) => return None,
            ([MARK, OFFER, ..], Stage::Done) => {}
            (&[MARK, OFFER, low, high, is_offered], _) => {
                let number = u16::from_le_bytes([low, high]) % NUMBERS;
                if self.number != Some(number) {
                    *self = Self::default();
                    (self.number, self.stage) = (Some(number), Stage::Asking(number));
                }
                self.is_offered = is_offered == 1;
            }
            (piece, Stage::Agreed(_) | Stage::Taking(_)) => match self.download.take(piece)? {
                Progress::More(percent) => self.stage = Stage::Taking(percent),
                Progress::Whole(bytes) => (self.stage, self.profile) = (Stage::Done, Some(bytes)),
                Progress::TooLarge => self.stage = Stage::TooLarge,
            },
            _ => return None,
        }
        self.request()
    }

    fn request(&self) -> Option<Vec<u8>> {
        match self.stage {
            Stage::Agreed(_) | Stage::Taking(_) if self.is_offered => Some(self.download.want()),
            Stage::Done => Some(THANKS.to_vec()),
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Passes messages to and fro, from one of the giver's, until there is none or so many have gone.
    fn converse(giver: &mut Giver, taker: &mut Taker, first: Option<Vec<u8>>, most: usize) {
        let mut next = first;
        for _ in 0..most {
            next = next
                .and_then(|said| taker.hear(&said))
                .and_then(|said| giver.hear(&said));
        }
    }

    fn met() -> (Giver, Taker) {
        let (mut giver, mut taker) = (Giver::new(vec![7; 100_000]), Taker::default());
        let hello = giver.meet([1, 2]);
        converse(&mut giver, &mut taker, hello, 9);
        assert_eq!([giver.stage, taker.stage], [Stage::Asking(513); 2]);
        (giver, taker)
    }

    #[test]
    fn nothing_is_sent_until_both_have_agreed_and_nothing_is_given_until_it_is_whole() {
        let (mut giver, mut taker) = met();
        assert_eq!(giver.hear(&Download::new(9).want()), None);
        assert_eq!(taker.agree(), None);
        let offer = giver.agree();
        converse(&mut giver, &mut taker, offer, 3);
        assert_eq!((taker.stage, &taker.profile), (Stage::Taking(65), &None));

        let after_a_drop = giver.offer();
        converse(&mut giver, &mut taker, after_a_drop, 9);
        assert_eq!([giver.stage, taker.stage], [Stage::Done; 2]);
        assert_eq!(taker.profile, Some(vec![7; 100_000]));
    }

    #[test]
    fn another_device_in_the_seat_must_be_agreed_to_afresh() {
        let (mut giver, _) = met();
        giver.agree();
        giver.meet([3, 0]);
        assert_eq!(giver.stage, Stage::Asking(3));
        assert_eq!(giver.hear(&Download::new(9).want()), None);
    }
}
