//! What the player may do, what comes of it, and why it may be refused.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::sight::Face;
use crate::content::{Kind, MINE_STRENGTH, Tile, TileSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Press(Tile),
    LevelUp,
    /// `None` clears the tile's mark.
    Mark {
        tile: Tile,
        mark: Option<Mark>,
    },
    Hint,
    /// Ends the run with its score, when nothing affordable is left.
    Retire,
    SkipLesson,
}

/// The player's note on a tile. It never blocks a press.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mark {
    Strength(u8),
    Mine,
    Unsure,
    Safe,
}

impl Mark {
    /// No hidden monster is stronger.
    pub const STRONGEST: u8 = 11;

    pub fn all() -> impl Iterator<Item = Self> {
        let strengths = (1..=Self::STRONGEST).map(Self::Strength);
        strengths.chain([Self::Mine, Self::Unsure, Self::Safe])
    }

    /// What the mark says that the tile adds to a number.
    pub fn strength(self) -> u8 {
        match self {
            Self::Strength(strength) => strength,
            Self::Mine => MINE_STRENGTH,
            Self::Unsure | Self::Safe => 0,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// A press turned a tile up and did no more.
    Turned {
        tile: Tile,
        face: Face,
    },
    /// `hearts` is how many are left.
    Fought {
        tile: Tile,
        kind: Kind,
        hearts: u8,
    },
    Collected {
        tile: Tile,
        kind: Kind,
        leaves: Option<Kind>,
    },
    Struck {
        tile: Tile,
        fell: bool,
    },
    Opened {
        tile: Tile,
        holds: Kind,
    },
    Fled {
        tile: Tile,
        kind: Kind,
    },
    Caught {
        tile: Tile,
        kind: Kind,
    },
    Healed {
        tile: Tile,
        wasted: u8,
    },
    Shown {
        tile: Tile,
        item: Kind,
        tiles: TileSet,
    },
    Disarmed {
        tile: Tile,
        mines: TileSet,
    },
    Levelled {
        level: u8,
        grew: bool,
    },
    Marked {
        tile: Tile,
        mark: Option<Mark>,
    },
    Hinted,
    /// On the teaching board, a press that would have killed.
    Spared {
        tile: Tile,
        by: Kind,
    },
    /// The teaching board gives way to the great hall.
    Entered,
    Killed {
        tile: Tile,
        by: Kind,
    },
    Won {
        tile: Tile,
        cleared: bool,
    },
    Retired,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("That tile is not on the board.")]
    OffBoard,
    #[error("That tile is already empty.")]
    NothingThere,
    #[error("A blow at a wall costs a heart, and you have none.")]
    TooTired,
    #[error("You need {0} more experience to level up.")]
    NeedsExperience(u32),
    #[error("Only hidden tiles and unopened chests can be marked.")]
    Unmarkable,
    #[error("No hidden monster has that strength.")]
    NoSuchMark,
    #[error("That would leave the mark as it is.")]
    SameMark,
    #[error("There is still something that you can afford.")]
    NotStalled,
    #[error("This is not the teaching board.")]
    NoLesson,
}

impl fmt::Display for Action {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Press(tile) => write!(formatter, "press {tile}"),
            Self::LevelUp => write!(formatter, "level up"),
            Self::Mark {
                tile,
                mark: Some(mark),
            } => write!(formatter, "mark {tile} {mark}"),
            Self::Mark { tile, mark: None } => write!(formatter, "mark {tile} clear"),
            Self::Hint => write!(formatter, "hint"),
            Self::Retire => write!(formatter, "retire"),
            Self::SkipLesson => write!(formatter, "skip lesson"),
        }
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Strength(strength) => write!(formatter, "{strength}"),
            Self::Mine => write!(formatter, "mine"),
            Self::Unsure => write!(formatter, "unsure"),
            Self::Safe => write!(formatter, "safe"),
        }
    }
}

impl fmt::Display for Event {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sentence = match *self {
            Self::Turned {
                face: Face::Number(number),
                ..
            } => format!("An empty tile: {number}."),
            Self::Turned {
                face: Face::Standing(kind),
                ..
            } => {
                format!("You find {}.", kind.with_article())
            }
            Self::Turned { .. } => "An empty tile, its number lost in fog.".to_owned(),
            Self::Fought { kind, .. } if kind.strength == 0 => {
                format!("You break the {}.", kind.name)
            }
            Self::Fought { kind, hearts, .. } => {
                let cost = counted(kind.strength.into(), "heart");
                format!(
                    "You slay the {} for {cost}, and have {hearts} left.",
                    kind.name
                )
            }
            Self::Collected { kind, leaves, .. } => {
                let gain = format!("The {} gives {} experience", kind.name, kind.xp);
                let drop = leaves.map(|item| format!(" and leaves {}", item.with_article()));
                format!("{gain}{}.", drop.unwrap_or_default())
            }
            Self::Struck { fell: false, .. } => "The wall cracks.".to_owned(),
            Self::Struck { fell: true, .. } => "The wall falls.".to_owned(),
            Self::Opened { holds, .. } => format!("The chest holds {}.", holds.with_article()),
            Self::Fled { kind, .. } => format!("The {} digs away, towards a heal.", kind.name),
            Self::Caught { kind, .. } => format!("You catch the {}.", kind.name),
            Self::Healed { wasted: 0, .. } => "Your hearts refill, and none is wasted.".to_owned(),
            Self::Healed { wasted, .. } => format!("Your hearts refill; {wasted} went unspent."),
            Self::Shown { item, tiles, .. } => {
                format!(
                    "The {} turns up {}.",
                    item.name,
                    counted(tiles.len(), "tile")
                )
            }
            Self::Disarmed { .. } => "Every mine is disarmed, and free to collect.".to_owned(),
            Self::Levelled { level, grew: true } => format!("Level {level}, and a new heart."),
            Self::Levelled { level, grew: false } => format!("Level {level}. Your hearts refill."),
            Self::Marked {
                mark: Some(mark), ..
            } => format!("Marked: {mark}."),
            Self::Marked { mark: None, .. } => "Mark cleared.".to_owned(),
            Self::Hinted => String::new(),
            Self::Spared { by, .. } => {
                format!(
                    "That {} would have killed you. Only the lesson forgives.",
                    by.name
                )
            }
            Self::Entered => "You enter the great hall. The dragon is waiting.".to_owned(),
            Self::Killed { by, .. } => format!("The {} kills you.", by.name),
            Self::Won { cleared: true, .. } => {
                "The hall is bare and the heartstone yours.".to_owned()
            }
            Self::Won { cleared: false, .. } => "The heartstone is yours.".to_owned(),
            Self::Retired => "You leave with what you have.".to_owned(),
        };
        formatter.write_str(&sentence)
    }
}

/// "1 heart", "3 hearts".
pub fn counted(count: u32, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
