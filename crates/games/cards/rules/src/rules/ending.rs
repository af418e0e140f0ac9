//! How an expedition can end.

use engine::content::Handle;
use engine::text::with_article;
use serde::{Serialize, Serializer};

use crate::content::Breed;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending {
    BossKilled(Handle<Breed>),
    DenCleared,
    Climbed,
    Roped,
    Slain(Handle<Breed>),
}

impl Ending {
    pub fn is_win(self) -> bool {
        matches!(self, Self::BossKilled(_) | Self::DenCleared)
    }

    /// Whether the loot comes home.
    pub fn is_safe(self) -> bool {
        !matches!(self, Self::Slain(_))
    }

    pub fn cause(self) -> String {
        match self {
            Self::BossKilled(boss) => format!("beat the {}", boss.name),
            Self::DenCleared => "cleared the den".to_owned(),
            Self::Climbed => "climbed out".to_owned(),
            Self::Roped => "escaped by rope".to_owned(),
            Self::Slain(breed) if breed.is_boss() => format!("slain by the {}", breed.name),
            Self::Slain(breed) => format!("slain by {}", with_article(&breed.name)),
        }
    }
}

engine::schema_as!(Ending, String);

impl Serialize for Ending {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.cause())
    }
}
