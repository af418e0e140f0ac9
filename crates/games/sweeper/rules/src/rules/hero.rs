//! Hearts, experience and levels.

use schemars::JsonSchema;
use serde::Serialize;

use crate::content::{Blueprint, MAX_HEARTS};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Hero {
    pub level: u8,
    pub hearts: u8,
    pub max_hearts: u8,
    /// Hearts from tools. They pay for what the others cannot, and no refill touches them.
    #[serde(skip_serializing_if = "is_nought")]
    pub reserve: u8,
    /// Experience not yet spent on a level.
    pub xp: u32,
    /// What the next level costs.
    pub next_level: u32,
    /// Whether the next level adds a heart.
    pub grows_next: bool,
    /// All the experience ever collected.
    pub score: u32,
    /// Hearts paid to monsters and walls.
    pub spent: u32,
}

fn is_nought(hearts: &u8) -> bool {
    *hearts == 0
}

impl Hero {
    pub fn new(hearts: u8, blueprint: &Blueprint) -> Self {
        let mut hero = Self {
            level: 1,
            hearts,
            max_hearts: hearts,
            reserve: 0,
            xp: 0,
            next_level: 0,
            grows_next: false,
            score: 0,
            spent: 0,
        };
        hero.look_ahead(blueprint);
        hero
    }

    pub fn can_level_up(&self) -> bool {
        self.xp >= self.next_level
    }

    /// The most that a fight may cost.
    pub fn means(&self) -> u8 {
        self.hearts + self.reserve
    }

    /// Gives how many there was room for.
    pub(crate) fn add_to_reserve(&mut self, hearts: u32) -> u8 {
        let added = hearts.min((MAX_HEARTS - self.reserve).into()) as u8;
        self.reserve += added;
        added
    }

    /// The hearts in hand, and in the levels that are due and so many heals.
    pub(crate) fn spare(mut self, blueprint: &Blueprint, heals: u32) -> u32 {
        let mut spare = u32::from(self.hearts);
        while self.can_level_up() {
            self.level_up(blueprint);
            spare += u32::from(self.max_hearts);
        }
        spare + heals * u32::from(self.max_hearts)
    }

    pub(crate) fn gain(&mut self, xp: u8) {
        self.xp += u32::from(xp);
        self.score += u32::from(xp);
    }

    pub(crate) fn pay(&mut self, hearts: u8) {
        self.reserve -= hearts.saturating_sub(self.hearts);
        self.hearts = self.hearts.saturating_sub(hearts);
        self.spent += u32::from(hearts);
    }

    pub(crate) fn refill(&mut self) {
        self.hearts = self.max_hearts;
    }

    pub(crate) fn level_up(&mut self, blueprint: &Blueprint) {
        self.xp -= self.next_level;
        self.level = self.level.saturating_add(1);
        self.max_hearts += u8::from(self.grows_next);
        self.refill();
        self.look_ahead(blueprint);
    }

    fn look_ahead(&mut self, blueprint: &Blueprint) {
        let costs = &blueprint.levels;
        let cost = costs.get(usize::from(self.level) - 1).or(costs.last());
        self.next_level = cost.map_or(u32::MAX, |cost| u32::from(*cost));
        self.grows_next = cost.is_some()
            && self.level.is_multiple_of(blueprint.levels_a_heart)
            && self.max_hearts < MAX_HEARTS;
    }
}
