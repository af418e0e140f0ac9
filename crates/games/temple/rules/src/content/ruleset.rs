//! The tables under `content/`, and their checks.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use engine::content::{repeated_ids, table};
use engine::{Difficulty, Millis};
use serde::{Deserialize, Serialize};

use crate::deal::Step;

pub(crate) static RULES: LazyLock<RuleTable> =
    LazyLock::new(|| table("rules.ron", include_str!("../content/1/rules.ron")));
pub(crate) static CYCLE: LazyLock<Vec<Step>> =
    LazyLock::new(|| table("cycle.ron", include_str!("../content/1/cycle.ron")));
pub(crate) static VASES: LazyLock<Vec<Vase>> =
    LazyLock::new(|| table("vases.ron", include_str!("../content/1/vases.ron")));
pub(crate) static WINGS: LazyLock<Vec<Wing>> =
    LazyLock::new(|| table("wings.ron", include_str!("../content/1/wings.ron")));
pub(crate) static LORE: LazyLock<Lore> =
    LazyLock::new(|| table("lore.ron", include_str!("../content/1/lore.ron")));

#[derive(Deserialize)]
pub(crate) struct RuleTable {
    pub mana: ManaRules,
    pub par_per_spare_move: u32,
    pub score: ScoreRules,
    pub par_per_cycle: u32,
    pub lava: LavaRules,
}

#[derive(Deserialize)]
pub(crate) struct ManaRules {
    pub start: u32,
    pub most: u32,
    pub oracle: u32,
    pub pays_two_from_par: u32,
    pub pays_three_from_par: u32,
}

#[derive(Deserialize)]
pub(crate) struct ScoreRules {
    pub chamber: u32,
    pub per_par: u32,
    pub bonus: u32,
}

#[derive(Deserialize)]
pub(crate) struct LavaRules {
    pub head_start: Millis,
    pub flat: u64,
    pub per_par: u64,
    pub per_par_squared: u64,
    pub pace: BTreeMap<Difficulty, u32>,
    pub halved_after: u64,
    pub hurries_beyond: u64,
}

/// A vase of the shop, with its chances in percent.
#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Vase {
    pub id: String,
    pub name: String,
    pub text: String,
    pub loses: u32,
    pub returns: u32,
    pub doubles: u32,
}

impl Vase {
    pub fn sprite(&self) -> String {
        format!("temple.vase_{}", self.id)
    }

    pub fn odds(&self) -> String {
        format!(
            "doubles {}%, returns {}%, loses {}%",
            self.doubles, self.returns, self.loses
        )
    }
}

/// One colour of the temple.
#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Wing {
    pub id: String,
    pub name: String,
    pub text: String,
}

impl Wing {
    /// The wing of a cycle, counted from 0.
    pub fn of_cycle(cycle: u32) -> &'static Self {
        &WINGS[cycle as usize % WINGS.len()]
    }

    pub fn all() -> &'static [Self] {
        &WINGS
    }

    /// The id of one of its sprites, such as `slab_across`.
    pub fn sprite(&self, part: &str) -> String {
        format!("temple.{}_{part}", self.id)
    }
}

#[derive(Deserialize)]
pub(crate) struct Lore {
    pub things: Vec<Page>,
    pub ideas: Vec<Page>,
}

/// A thing or an idea, as the codex tells of it.
#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Page {
    pub id: String,
    pub sprite: String,
    pub name: String,
    pub text: String,
}

pub(crate) fn idea(id: &str) -> Option<&'static Page> {
    LORE.ideas.iter().find(|page| page.id == id)
}

pub(crate) fn cycle_length() -> u32 {
    CYCLE.len() as u32
}

pub(crate) fn check() -> Vec<String> {
    let codex = crate::codex::entries();
    let mut faults = repeated_ids("codex page", codex.iter().map(|entry| entry.id.as_str()));
    for vase in VASES
        .iter()
        .filter(|vase| vase.loses + vase.returns + vase.doubles != 100)
    {
        faults.push(format!(
            "the chances of vase `{}` do not add up to 100",
            vase.id
        ));
    }
    let taught: Vec<&str> = CYCLE.iter().filter_map(Step::idea).collect();
    for id in taught.iter().filter(|id| idea(id).is_none()) {
        faults.push(format!("idea `{id}` is not defined"));
    }
    for page in LORE
        .ideas
        .iter()
        .filter(|page| !taught.contains(&page.id.as_str()))
    {
        faults.push(format!("no chamber teaches idea `{}`", page.id));
    }
    faults.extend(crate::deal::check());
    faults.extend(crate::bots::check());
    faults
}
