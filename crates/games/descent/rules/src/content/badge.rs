//! An entry as the player sees it.

use engine::content::Handle;
use engine::lean;
use schemars::JsonSchema;
use serde::Serialize;

use super::acts::{Act, Boss};
use super::deeds::Reward;
use super::halts::Site;
use super::heroes::Origin;
use super::relics::Relic;
use super::twists::Twist;

/// A picture with a name and a line of text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Badge {
    pub id: &'static str,
    #[serde(skip)]
    pub sprite: &'static str,
    #[serde(skip_serializing_if = "lean::omits")]
    pub name: &'static str,
    #[serde(skip_serializing_if = "lean::omits")]
    pub text: &'static str,
}

pub trait Badged {
    fn badge(self) -> Badge;
}

impl Badged for &'static Boss {
    fn badge(self) -> Badge {
        Badge {
            id: &self.id,
            sprite: &self.sprite,
            name: &self.name,
            text: &self.text,
        }
    }
}

macro_rules! badged {
    ($($entry:ty),+) => {$(
        impl Badged for Handle<$entry> {
            fn badge(self) -> Badge {
                let entry = self.get();
                Badge { id: &entry.id, sprite: &entry.sprite, name: &entry.name, text: &entry.text }
            }
        }
    )+};
}

badged!(Act, Origin, Relic, Reward, Site, Twist);
