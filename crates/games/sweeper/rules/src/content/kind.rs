//! What can lie on a tile, from `kinds.ron`.

use engine::content::Handle;
use engine::text::with_article;
use serde::Deserialize;

use super::reach::Reach;

/// What an armed mine adds to a number.
pub const MINE_STRENGTH: u8 = 100;

pub type Kind = Handle<KindSpec>;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct KindSpec {
    pub id: String,
    pub name: String,
    pub text: String,
    #[serde(default)]
    pub strength: u8,
    /// What it adds to a number, if that is not its strength.
    #[serde(default)]
    pub counts: Option<u8>,
    #[serde(default)]
    pub xp: u8,
    #[serde(default)]
    pub nature: Nature,
    /// What takes its place once it is collected, broken or opened.
    #[serde(default)]
    pub leaves: Option<Kind>,
    #[serde(default)]
    pub tell: Option<Tell>,
    /// It hides the numbers within `reach` while it lives.
    #[serde(default)]
    pub fogs: bool,
    /// How far its fog goes, or its light if it scries.
    #[serde(default)]
    pub reach: Reach,
    /// It is dealt face up.
    #[serde(default)]
    pub face_up: bool,
}

engine::entry!(KindSpec, "kind");

/// What a press does.
#[derive(Debug, Default, PartialEq, Eq, Deserialize)]
pub enum Nature {
    Empty,
    /// Fought at once, even face down.
    #[default]
    Monster,
    Mine,
    /// Shows as the other kind, and fights only when pressed face up.
    Disguised(Kind),
    /// Flees towards the other kind.
    Burrower(Kind),
    /// Takes this many blows.
    Wall(u8),
    Chest,
    Item(Effect),
}

#[derive(Debug, PartialEq, Eq, Deserialize)]
pub enum Effect {
    Heal,
    Scry,
    Survey,
    Disarm,
    Expose(Vec<Kind>),
    Treasure,
    Win,
}

/// What a monster's pose gives away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Tell {
    PointsAt(Kind),
    FacesTwin,
    Guards(Kind),
    Loves(Kind),
    ShowsQuarter,
    /// Faces the only one of a kind within reach.
    Faces(Kind, Reach),
}

impl KindSpec {
    pub fn sprite(&self) -> String {
        format!("sweeper.{}", self.id)
    }

    /// "an imp", "a troll".
    pub fn with_article(&self) -> String {
        with_article(&self.name)
    }

    pub fn is_empty(&self) -> bool {
        matches!(self.nature, Nature::Empty)
    }

    pub fn is_mine(&self) -> bool {
        matches!(self.nature, Nature::Mine)
    }

    /// It costs hearts, and is no mine.
    pub fn is_monster(&self) -> bool {
        self.strength > 0 && !self.is_mine()
    }

    /// What it adds to a number.
    pub fn weight(&self) -> u8 {
        self.counts.unwrap_or(self.strength)
    }

    pub fn has_effect(&self, effect: &Effect) -> bool {
        matches!(&self.nature, Nature::Item(own) if own == effect)
    }

    /// It is the master of a hall.
    pub fn keeps_prize(&self) -> bool {
        self.leaves
            .is_some_and(|item| item.has_effect(&Effect::Win))
    }

    /// The other kind that it looks like, face up and unharmed.
    pub fn disguise(&self) -> Option<Kind> {
        match self.nature {
            Nature::Disguised(other) => Some(other),
            _ => None,
        }
    }
}
