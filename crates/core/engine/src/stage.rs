//! A game in its short form, as one stage of a longer journey. Options cannot reach it.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Difficulty, Game, Millis, Seed};

pub trait Staged: Game {
    /// The modifiers that this game acts on. It ignores others.
    const MODIFIERS: &'static [&'static str];
    /// What a relic can do in this game.
    const VERBS: &'static [Verb];
    /// What a relic can wait for in this game.
    const MOMENTS: &'static [Moment];

    fn start_stage(ruleset: &'static Self::Ruleset, seed: Seed, entry: &StageEntry) -> Self;

    /// The journey's health that the hero would leave with now.
    fn stage_health(&self) -> u32;

    /// `Some` once the stage is over, which is when [`Game::outcome`] is.
    fn stage_exit(&self) -> Option<StageExit>;

    /// What `verb` could act on now, or a sentence that says why there is nothing. The list is never empty,
    /// tells no secret, and starts with the target that a player would most likely want.
    fn targets(&self, verb: Verb) -> Result<Vec<Target>, String>;

    /// Does `verb` to one of its [`Staged::targets`]. It takes no turn, and may end the stage.
    fn perform(&mut self, at: Millis, verb: Verb, target: u32, events: &mut Vec<Self::Event>);

    /// The moments that one move's events amount to, in order.
    fn moments(&self, events: &[Self::Event]) -> Vec<Moment>;
}

/// Something that every game can be asked to do, each in its own way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Verb {
    /// Removes an enemy, a door, a stone or a tile. Never a boss.
    Destroy,
    /// Shows a room, a draw, a tile or a best move.
    Reveal,
    /// Cancels the next loss of the journey's health. Wards add up.
    Ward,
    /// Deals the hand, the doors or the chamber again.
    Redeal,
    /// Holds the enemies or the lava still for a while.
    Stall,
    /// Makes a spent skill, card, charm or tool ready again.
    Refresh,
    /// Gives back one point of the journey's health.
    Heal,
}

/// Something that happens in several games, each in its own way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Moment {
    /// A fight, a room of doors, a hall or a chamber begins.
    Opening,
    /// An enemy that does not come back has fallen.
    Kill,
    /// A fight, hall or chamber has been got through.
    Clear,
    /// Follows a `Clear` in which nothing was wasted.
    Flawless,
    /// The journey's health has fallen.
    Harm,
    /// A ward has cancelled a harm.
    Warded,
    /// The game's own trick has come off: a kill by the ground, a whole chain, a win against the odds, a gem.
    Feat,
}

/// One thing that a verb could act on. A verb that needs no aiming has a single target.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Target {
    /// The game's own number for it, by which its screen knows it too.
    pub id: u32,
    /// What it is and where, as in "the rat to the north".
    pub name: String,
}

/// What the hero brings in. Health is in the journey's units (a fresh hero has about 30); each
/// game states its own exchange.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct StageEntry {
    pub health: u32,
    pub max_health: u32,
    /// 0 is one room for a newcomer, 1 is short (a minute or two), 2 is usual and 3 is long.
    pub length: u32,
    /// How far along the journey the stage lies, from 1 to 15.
    pub depth: u32,
    pub difficulty: Difficulty,
    pub modifiers: Modifiers,
    /// What this game's last stage left with. Empty at its first.
    pub kit: Vec<KitPiece>,
    /// Rewards to choose before play begins, in a game that is first entered late.
    pub picks: u32,
}

/// What the hero takes out.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct StageExit {
    pub health: u32,
    pub gold: u32,
    /// Codex ids of things worth keeping.
    pub finds: Vec<String>,
    pub cleared: bool,
    /// All that is there again at this game's next stage.
    pub kit: Vec<KitPiece>,
    /// Whether this stage leaves its game's mark on the next.
    pub leaks: bool,
}

/// A skill, boon, card, charm or tool that lasts from stage to stage.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct KitPiece {
    /// Its id in the game's codex.
    pub id: String,
    /// Whatever else the game must remember of it, such as an upgrade.
    pub traits: Vec<String>,
}

/// Named amounts by which relics and twists bend a stage.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Modifiers(BTreeMap<String, i32>);

impl Modifiers {
    /// Amounts under one name add up.
    #[must_use]
    pub fn with(mut self, name: &str, amount: i32) -> Self {
        *self.0.entry(name.to_owned()).or_default() += amount;
        self
    }

    /// Zero when absent.
    pub fn get(&self, name: &str) -> i32 {
        self.0.get(name).copied().unwrap_or(0)
    }
}
