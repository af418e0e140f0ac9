//! A game in its short form, as one stage of a longer journey. Options cannot reach it.

use std::collections::BTreeMap;

use crate::{Difficulty, Game, Seed};

pub trait Staged: Game {
    /// The modifiers that this game acts on. It ignores others.
    const MODIFIERS: &'static [&'static str];

    fn start_stage(ruleset: &'static Self::Ruleset, seed: Seed, entry: &StageEntry) -> Self;

    /// The journey's health that the hero would leave with now.
    fn stage_health(&self) -> u32;

    /// `Some` once the stage is over, which is when [`Game::outcome`] is.
    fn stage_exit(&self) -> Option<StageExit>;
}

/// What the hero brings in. Health is in the journey's units (a fresh hero has about 30); each
/// game states its own exchange.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StageEntry {
    pub health: u32,
    pub max_health: u32,
    /// 1 is short (a minute or two), 2 is usual and 3 is long.
    pub length: u32,
    /// How far along the journey the stage lies, from 1 to 15.
    pub depth: u32,
    pub difficulty: Difficulty,
    pub modifiers: Modifiers,
}

/// What the hero takes out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StageExit {
    pub health: u32,
    pub gold: u32,
    /// Codex ids of things worth keeping.
    pub finds: Vec<String>,
    pub cleared: bool,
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
