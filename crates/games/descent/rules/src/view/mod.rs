//! What the player knows, with every line of text ready to show.

mod build;
pub mod finale;
mod halt;
mod heroes;
mod relics;
mod scene;

use engine::Millis;
use engine::lean;
use schemars::JsonSchema;
use serde::Serialize;

pub use halt::{Cell, ChoiceView, HaltView, PuzzleView};
pub use heroes::{HeroCard, heroes};
pub use relics::{HandView, KitView, RelicView};

use crate::content::{Badge, Kind, Ruleset};
use crate::rules::{Briefing, StageResult};

#[derive(Clone, Serialize, JsonSchema)]
pub struct View {
    #[serde(skip)]
    pub ruleset: &'static Ruleset,
    pub hero: HeroView,
    /// In the order gained, with finds and completed creeds.
    pub relics: Vec<RelicView>,
    /// How many of them are relics proper, and neither finds nor creeds.
    pub relic_count: u32,
    /// How many may be held, in an edition that has a limit.
    #[serde(skip_serializing_if = "lean::omits")]
    pub most_relics: Option<u32>,
    /// How many of them may be used by hand.
    #[serde(skip)]
    pub most_by_hand: Option<u32>,
    /// Every game counts the hero's health one for one.
    #[serde(skip_serializing_if = "lean::omits")]
    pub one_health: bool,
    /// What is kept in each game that has been played.
    #[serde(skip_serializing_if = "lean::omits_empty")]
    pub kits: Vec<KitView>,
    /// The Warden's own twists.
    #[serde(skip_serializing_if = "lean::omits_empty")]
    pub warden: Vec<WardenTwist>,
    /// The three acts, and the Warden's as a fourth.
    #[serde(skip_serializing_if = "lean::omits_empty")]
    pub acts: Vec<ActView>,
    /// The act of the stage or halt in hand; at a fork, that of its doors. Counts from 0.
    pub act: usize,
    /// The stage in hand or next to come, counting from 1, and how many a whole run has.
    pub stage: u32,
    #[serde(skip_serializing_if = "lean::omits")]
    pub stages: u32,
    pub scene: Scene,
    /// Every node entered, in order.
    #[serde(skip_serializing_if = "lean::omits_empty")]
    pub path: Vec<Step>,
    pub ending: Option<EndingView>,
    /// A few lines about the run so far that spoil nothing of its seed.
    #[serde(skip_serializing_if = "lean::omits")]
    pub share: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct HeroView {
    pub badge: Badge,
    /// In a stage, what the hero would leave it with now.
    pub health: u32,
    pub max_health: u32,
    /// A stage's own gold is added when it ends.
    pub gold: u32,
    /// Picks that wait for the next stage.
    pub picks: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct WardenTwist {
    pub badge: Badge,
    /// What it does in any game; may be empty.
    #[serde(skip_serializing_if = "lean::omits")]
    pub rule: &'static str,
    /// What else it does in the games that he would play now.
    #[serde(skip_serializing_if = "lean::omits")]
    pub effects: Vec<(Kind, &'static str)>,
    pub struck: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct ActView {
    /// The ids are `cellars`, `cisterns`, `furnace` and `gaol`.
    pub badge: Badge,
    /// From the top down. A row has one to three nodes, and a node's place in it is its lane.
    pub rows: Vec<Vec<NodeView>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum NodeKind {
    Stage(Kind),
    Guardian(Kind),
    /// Until it is entered, the game is the one that the path so far would give.
    Warden(Kind),
    Camp,
    Merchant,
    Vases,
    Event,
}

impl NodeKind {
    pub fn game(self) -> Option<Kind> {
        match self {
            Self::Stage(kind) | Self::Guardian(kind) | Self::Warden(kind) => Some(kind),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum NodeState {
    /// On the path, before the last node entered.
    Taken,
    /// The last node entered.
    Here,
    /// A door of the present fork: `Action::Enter(lane)` is accepted.
    Open,
    /// It can still be reached.
    Ahead,
    Missed,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct NodeView {
    pub kind: NodeKind,
    pub badge: Badge,
    pub twist: Option<TwistView>,
    /// From 1 to 3 for a stage, 4 for a guardian and 5 for the Warden; 0 for a halt.
    pub danger: u8,
    /// What clearing it gives.
    pub reward: Option<Badge>,
    /// The lanes that it leads to in the next row, which may be the next act's first.
    pub next: Vec<u8>,
    pub state: NodeState,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct TwistView {
    pub badge: Badge,
    /// What it does in this stage's game.
    #[serde(skip_serializing_if = "lean::omits")]
    pub effect: &'static str,
}

#[derive(Clone, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Scene {
    /// At the map, with a door to choose.
    Fork(Vec<DoorView>),
    Stage(Box<StageView>),
    Halt(HaltView),
}

impl Scene {
    /// The stage in hand, in play or over.
    pub fn stage(&self) -> Option<&StageView> {
        match self {
            Self::Stage(stage) => Some(stage),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct DoorView {
    pub lane: u8,
    pub node: NodeView,
    /// Absent for a halt.
    pub briefing: Option<Briefing>,
}

#[derive(Clone, Serialize, JsonSchema)]
pub struct StageView {
    /// Differs for each stage started in a run, second tries included: a new one needs a new screen.
    pub serial: u32,
    pub kind: Kind,
    #[serde(skip_serializing_if = "lean::omits")]
    pub node: NodeView,
    #[serde(skip_serializing_if = "lean::omits")]
    pub briefing: Briefing,
    /// The play clock when it began. Times inside `game` count from here.
    pub began: Millis,
    pub game: GameView,
    /// The percentage of the game's own gold that is carried out.
    pub gold_share: u32,
    /// What Crypt's gold so far will add to the purse. The other games show their own takings.
    pub haul: Option<u32>,
    /// Once it is over. `Action::Onward` then leaves it, unless the run has ended.
    pub result: Option<StageResult>,
}

/// The view that the game's own screen takes.
#[derive(Clone, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[allow(clippy::large_enum_variant)] // It is boxed with its stage.
pub enum GameView {
    Crypt(crypt::View),
    Cards(cards::View),
    Doors(doors::View),
    Sweeper(sweeper::View),
    Temple(temple::View),
    Finale(finale::View),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Step {
    pub act: usize,
    pub row: usize,
    pub lane: u8,
    pub kind: NodeKind,
    pub badge: Badge,
    /// The health with which it was left.
    pub health: u32,
    /// False for a stage that was lost, or is still in play.
    pub cleared: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct EndingView {
    pub won: bool,
    #[serde(skip_serializing_if = "lean::omits")]
    pub title: &'static str,
    #[serde(skip_serializing_if = "lean::omits")]
    pub text: &'static str,
}
