//! Who a tab is in a room: what it must remember to come back after a reload.

use data_encoding::HEXLOWER;

use crate::event::{PublicKey, hex};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Host,
    Guest,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seat {
    pub role: Role,
    /// The secret of this side's identity.
    pub secret: [u8; 32],
    /// How many times the seat has been taken up again. Of two copies of a tab, the later one wins.
    pub life: u32,
    /// Set once a link has opened, and from then on the only one who is listened to.
    pub rival: Option<PublicKey>,
}

impl Seat {
    pub fn new(role: Role, secret: [u8; 32]) -> Self {
        Self {
            role,
            secret,
            life: 0,
            rival: None,
        }
    }

    pub fn save(&self) -> String {
        let role = if self.role == Role::Host {
            "host"
        } else {
            "guest"
        };
        let rival = self
            .rival
            .map(|key| HEXLOWER.encode(&key))
            .unwrap_or_default();
        format!(
            "{role} {} {} {rival}",
            HEXLOWER.encode(&self.secret),
            self.life
        )
    }

    /// The saved seat, in its next life.
    pub fn resume(saved: &str) -> Option<Self> {
        let mut words = saved.split(' ');
        Some(Self {
            role: match words.next()? {
                "host" => Role::Host,
                "guest" => Role::Guest,
                _ => return None,
            },
            secret: hex(words.next()?)?,
            life: words.next()?.parse::<u32>().ok()?.checked_add(1)?,
            rival: hex(words.next()?),
        })
    }
}
