//! Enemies, their attacks, and the phases of bosses.

use engine::content::Handle;
use engine::lean;
use engine::text::with_article;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::ground::{Blast, Terrain};
use super::places::Prop;
use super::quirk::Quirk;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct EnemyKind {
    pub id: String,
    /// As it stands in a sentence.
    pub name: String,
    pub sprite: String,
    pub text: String,
    pub mind: Mind,
    /// The first and last floor on which it lives. Where enemies come in bands, only a boss needs them.
    #[serde(default)]
    pub floors: (i32, i32),
    #[serde(default = "usual_weight")]
    pub weight: u32,
    pub health: i32,
    pub damage: i32,
    pub sight: i32,
    pub gold: i32,
    pub attack: Option<Attack>,
    pub bite: Option<Bite>,
    /// The prop as which an ambusher hides.
    pub disguise: Option<Handle<Prop>>,
    #[serde(default)]
    pub quirks: Vec<Quirk>,
    /// The score that is played in a boss's room.
    pub music: Option<String>,
}

engine::entry!(EnemyKind, "enemy");

fn usual_weight() -> u32 {
    10
}

impl EnemyKind {
    pub fn is_boss(&self) -> bool {
        matches!(self.mind, Mind::Warden | Mind::Boss)
    }

    pub fn has(&self, quirk: Quirk) -> bool {
        self.quirks.contains(&quirk)
    }

    /// "an ogre", or "the Warden" for a proper name.
    pub fn with_article(&self) -> String {
        if self.name.starts_with(char::is_uppercase) {
            format!("the {}", self.name)
        } else {
            with_article(&self.name)
        }
    }

    /// How often it is drawn on this floor.
    pub(crate) fn weight_on(&self, floor: i32) -> u32 {
        let (first, last) = self.floors;
        if (first..=last).contains(&floor) {
            self.weight
        } else {
            0
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mind {
    Coward,
    Skirmisher,
    Sentinel,
    Brute,
    Stalker,
    Ambusher,
    /// The last boss, whose death wins the run.
    Warden,
    /// It guards the stairs of its floors.
    Boss,
}

impl Mind {
    pub fn name(self) -> &'static str {
        match self {
            Self::Coward => "Coward",
            Self::Skirmisher => "Skirmisher",
            Self::Sentinel => "Sentinel",
            Self::Brute => "Brute",
            Self::Stalker => "Stalker",
            Self::Ambusher => "Ambusher",
            Self::Warden => "Warden",
            Self::Boss => "Boss",
        }
    }

    pub fn text(self) -> &'static str {
        match self {
            Self::Coward => "At half health it runs to fetch help.",
            Self::Skirmisher => "It attacks, then backs out of reach.",
            Self::Sentinel => "It keeps to its room behind a shield, and lowers it only to thrust.",
            Self::Brute => "It winds up a heavy blow. A miss leaves it open.",
            Self::Stalker => {
                "It senses you through walls, runs two tiles a turn, and slips behind you."
            }
            Self::Ambusher => "It hides as part of the room, and pounces.",
            Self::Warden => "He fights in three phases, and marks each great blow a turn ahead.",
            Self::Boss => "It guards the stairs, and changes its ways when it is hurt.",
        }
    }
}

/// An attack whose tiles are marked a turn ahead. It hits whoever stands there, friend or foe.
#[derive(Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Attack {
    #[serde(skip_serializing_if = "lean::omits")]
    pub name: String,
    pub shape: Shape,
    /// In steps.
    pub range: i32,
    /// The turns for which a miss leaves the attacker open.
    pub rest: i32,
    /// It must rest after a hit, too.
    #[serde(default)]
    pub reloads: bool,
    /// The attacker is carried along with the blow.
    #[serde(default)]
    pub lunges: bool,
    /// How far a lunge along a line goes, if not to its end.
    pub stride: Option<u8>,
    /// In percent of the attacker's damage.
    #[serde(default = "full_power")]
    pub power: i32,
    /// What else it does on each marked tile. Its `area` is not used.
    #[serde(default, skip_serializing)]
    #[schemars(skip)]
    pub effect: Blast,
}

fn full_power() -> i32 {
    100
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub enum Shape {
    /// The hero's tile.
    Spot,
    /// The hero's tile and one to each side, as the attacker sees it.
    Bar,
    /// Straight from the attacker, as far as its range or the first obstacle.
    Line,
    /// The eight tiles around the attacker.
    Ring,
    /// Every other row around the hero.
    Rows,
    Columns,
    /// Every other tile around the hero.
    Chequer,
    /// The hero's tile, and the four that touch its corners.
    Saltire,
}

impl Shape {
    /// It is laid on a chosen tile, and not round the attacker or over the whole floor.
    pub fn is_aimed(self) -> bool {
        matches!(self, Self::Spot | Self::Bar | Self::Line | Self::Saltire)
    }
}

/// What a hit does besides damage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Bite {
    /// For so many turns.
    Poison(i32),
    /// So much gold, which its death gives back.
    Steal(i32),
    /// It heals by half the damage.
    Drain,
}

impl Bite {
    pub fn text(self) -> String {
        match self {
            Self::Poison(turns) => format!("Its hits poison for {turns} turns."),
            Self::Steal(gold) => format!("Its hits steal {gold} gold; kill it to get that back."),
            Self::Drain => "Its hits heal it.".to_owned(),
        }
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Phase {
    pub id: String,
    pub name: String,
    pub sprite: String,
    pub text: String,
    /// Whose it is, if not the Warden's.
    pub boss: Option<Handle<EnemyKind>>,
    /// The percentage of health at which it begins.
    pub below: i32,
    /// The boss moves two tiles a turn.
    #[serde(default)]
    pub swift: bool,
    pub script: Vec<ScriptStep>,
    /// Ground that appears as it begins, and how much of it.
    pub scatters: Option<(Handle<Terrain>, u8)>,
}

engine::entry!(Phase, "phase");

impl Phase {
    pub fn belongs_to(&self, kind: Handle<EnemyKind>) -> bool {
        self.boss
            .map_or(kind.mind == Mind::Warden, |boss| boss == kind)
    }
}

#[derive(Debug, Deserialize)]
pub enum ScriptStep {
    /// One turn of plain pursuit.
    Chase,
    /// The boss closes in until it can be aimed.
    Attack(Attack),
    Summon(Handle<EnemyKind>),
    /// To the far side of the room.
    Blink,
    /// Brings the phase's ground back.
    Scatter,
}
