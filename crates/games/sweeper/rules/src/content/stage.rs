//! What a hall is like as one stage of a journey. `stage.ron` explains each field.

use serde::Deserialize;

use super::family::Family;
use super::size::Size;
use super::tool::Tool;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StageTuning {
    pub lengths: [Size; 4],
    pub bosses: [Size; 4],
    pub tiers: Vec<Tier>,
    pub boss_toll: u8,
    pub presses_for_leaving: u8,
    pub hint_toll: u8,
    pub points_a_gold: u8,
    pub tools: Vec<Tool>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tier {
    pub depth: u32,
    pub families: Vec<Family>,
    pub more_families: u8,
    pub uses_laws: bool,
    pub toll: u8,
}

impl StageTuning {
    pub fn tier(&self, depth: u32) -> &Tier {
        let reached = self.tiers.iter().rfind(|tier| tier.depth <= depth);
        reached.unwrap_or(&self.tiers[0])
    }

    /// `boss` counts from 1, and 0 is none.
    pub fn size(&self, length: u32, boss: usize) -> Size {
        match boss {
            0 => self.lengths[length.min(3) as usize],
            _ => self.bosses[boss.min(self.bosses.len()) - 1],
        }
    }

    /// The field that makes it unusable, and why.
    pub(super) fn fault(&self) -> Option<(&'static str, &'static str)> {
        if self.tiers.is_empty() {
            Some(("tiers", "it needs at least one"))
        } else if self.points_a_gold == 0 {
            Some(("points_a_gold", "it must be at least 1"))
        } else {
            None
        }
    }
}
