//! The tools that are picked between halls, from `tools.ron`.

use engine::content::Handle;
use serde::Deserialize;

use super::kind::Kind;
use super::reach::Reach;
use super::shape::Shape;
use super::tile::{Tile, TileSet};

pub type Tool = Handle<ToolSpec>;

/// Unless it is aimed or forgives, a tool changes neither the board nor the hearts nor the experience. So a
/// hall's proof holds whatever is carried.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ToolSpec {
    pub id: String,
    pub name: String,
    pub text: String,
    pub when: Trigger,
    pub does: Verb,
    /// How often it works in one hall, if there is a limit.
    #[serde(default)]
    pub uses: Option<u8>,
}

engine::entry!(ToolSpec, "tool");

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Trigger {
    /// The player aims it at a tile.
    Aim,
    /// A press would kill.
    Slip,
    Enter,
    Level,
    /// A level or a heal.
    Refill,
    /// A fight takes exactly the hearts that were left.
    Exact,
    /// A face-down monster was marked with its strength.
    Called,
    /// A fight is stronger than the one before it.
    Rising,
    /// A fight is as strong as the one before it.
    Matching,
    /// A fight is with the hall's master.
    Master,
    /// A member of a family is collected.
    Quarry,
    /// The last of a family falls.
    FamilyEnds,
    /// The last monster falls.
    Sweep,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Verb {
    /// Tells what face-down tiles hold, and leaves them so.
    Sound(Sought),
    Reserve(Amount),
    Score(Amount),
    /// The tile only turns up.
    Forgive,
    /// The tile turns up, and a monster there, unless it is the master, falls.
    Slay,
    /// A mine there is disarmed, for this score. Anything else is sounded.
    Defuse(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Sought {
    /// The tile that set the tool off.
    Here,
    /// That tile, and those within reach of it.
    Around(Reach),
    Every(Kind),
    One(Kind),
    Strongest,
    /// One of the family whose member set the tool off.
    Kin,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Amount {
    Fixed(u8),
    /// That of the monster that set the tool off.
    Experience,
    /// The hearts that a refill wasted, up to so many.
    Wasted(u8),
    /// The hearts that the hall before had to spare, up to so many.
    Carried(u8),
    /// So much for each heal in sight.
    PerHeal(u8),
    /// So much for each monster that is left.
    PerMonster(u8),
}

impl Sought {
    /// The tiles that it covers from one tile. None, if it does not go by place.
    pub fn area(self, shape: &Shape, tile: Tile) -> TileSet {
        match self {
            Self::Here => TileSet::of(tile),
            Self::Around(reach) => TileSet::of(tile) | shape.reach(reach, tile),
            Self::Every(_) | Self::One(_) | Self::Strongest | Self::Kin => TileSet::EMPTY,
        }
    }
}

impl ToolSpec {
    pub fn sprite(&self) -> String {
        format!("sweeper.tool_{}", self.id)
    }

    /// The field that makes it unusable, and why.
    pub(super) fn fault(&self) -> Option<(&'static str, &'static str)> {
        let is_aimed = self.when == Trigger::Aim;
        let must_be_aimed = matches!(self.does, Verb::Slay | Verb::Defuse(_));
        let can_be_aimed =
            must_be_aimed || matches!(self.does, Verb::Sound(Sought::Here | Sought::Around(_)));
        if (self.when == Trigger::Slip) != (self.does == Verb::Forgive) {
            Some(("does", "a slip, and nothing else, can be forgiven"))
        } else if is_aimed && !can_be_aimed {
            Some(("does", "an aimed tool must act on its tile"))
        } else if must_be_aimed && !is_aimed {
            Some(("when", "a tool that changes the board must be aimed"))
        } else if (is_aimed || self.when == Trigger::Slip) && self.uses.is_none() {
            Some(("uses", "it needs a limit"))
        } else {
            None
        }
    }
}
