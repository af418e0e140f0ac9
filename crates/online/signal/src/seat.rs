//! Who a tab is in a room: what it must remember to come back after a reload.

use data_encoding::HEXLOWER;

use crate::event::{PublicKey, hex};
use crate::room::Room;
use crate::storage::Storage;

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

    /// Where a tab keeps its seat in this room.
    pub fn storage_key(room: &Room) -> String {
        format!("undercroft:seat:{room}")
    }

    pub fn keep(&self, tab: &dyn Storage, room: &Room) {
        tab.set(&Self::storage_key(room), Some(&self.save()));
    }

    /// The seat that this tab had before a reload, in its next life.
    pub fn kept(tab: &dyn Storage, room: &Room) -> Option<Self> {
        Self::resume(&tab.get(&Self::storage_key(room))?)
    }

    /// Forgets it, unless a later link to the same room has taken it up already.
    pub fn release(&self, tab: &dyn Storage, room: &Room) {
        let key = Self::storage_key(room);
        if tab.get(&key) == Some(self.save()) {
            tab.set(&key, None);
        }
    }
}
