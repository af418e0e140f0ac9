//! A gate: what it shows of the chamber behind it, and what that chamber is bound to pay.

use engine::Millis;
use engine::content::Handle;
use schemars::JsonSchema;
use serde::Serialize;

use super::deal::{Deal, Gem};
use crate::content::{Blessing, Ruleset, SpecialStone, Tool};

/// The place of the hard gate in a pair.
pub const HARD: u8 = 1;
/// What stands behind a gate once that has been hidden: one slab across the lane.
const STAND_IN: &str = "ooooooooBoooAABooooooooooooooooooooo";

#[derive(Clone)]
pub(crate) struct Gate {
    pub sign: Sign,
    pub deal: Deal,
    pub terms: Terms,
    /// The blessings that have changed its board.
    pub eased_by: Vec<Handle<Blessing>>,
}

/// All that a player knows of a chamber before choosing it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Sign {
    pub par: u32,
    pub stones: Vec<Handle<SpecialStone>>,
    pub pillars: u8,
    /// It is the chamber just cleared, with its stones slid.
    pub variation: bool,
    pub gem: Option<GemOffer>,
    pub reward: Reward,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct GemOffer {
    /// What uncovering it adds to the par.
    pub extra_moves: u32,
    pub mana: u32,
}

/// What clearing a chamber pays, however many moves that takes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Reward {
    /// Gained on the lava, in whole seconds' worth.
    pub time: Millis,
    pub mana: u32,
    pub tool: Option<Handle<Tool>>,
}

/// What was agreed at the gate.
#[derive(Clone, Copy)]
pub(crate) struct Terms {
    pub reward: Reward,
    /// All that is paid if a tool is used.
    pub quick_time: Millis,
    /// Its place in its pair.
    pub gate: u8,
    /// The gate that led to the chamber before.
    pub last_gate: Option<u8>,
}

impl Sign {
    pub(crate) fn of(ruleset: &Ruleset, deal: &Deal, reward: Reward) -> Self {
        Self {
            par: deal.par,
            stones: ruleset.stones_on(&deal.board),
            pillars: deal.board.wall_count(),
            variation: deal.variation,
            gem: deal.gem.map(GemOffer::of),
            reward,
        }
    }
}

impl GemOffer {
    pub(crate) fn of(
        Gem {
            extra_moves, mana, ..
        }: Gem,
    ) -> Self {
        Self { extra_moves, mana }
    }
}

impl Gate {
    pub fn redact(&mut self) {
        let board = STAND_IN.parse().expect("the stand-in is well formed");
        self.deal = Deal::plain(board, 2);
        self.eased_by.clear();
    }
}
