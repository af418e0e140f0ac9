//! The tables of an edition that has delves, and the plan of the hall behind a door.

use engine::Difficulty;
use engine::content::{ContentError, Loader, Table};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::blueprint::{Blueprint, MAX_HEARTS};
use super::error::DealError;
use super::family::{Family, FamilySpec, Master, MasterSpec, StrangerSpec};
use super::kind::Kind;
use super::kinds::Kinds;
use super::laws::Rule;
use super::plan::Plan;
use super::puzzle::{Puzzle, PuzzleSpec};
use super::size::{ByDifficulty, Floor, FloorSpec, Size, SizeSpec};
use super::stage::StageTuning;
use super::tool::ToolSpec;
use super::twist::{Bend, Twist, TwistSpec};

const TUNING_FILE: &str = "delve.ron";
const FAMILIES_FILE: &str = "families.ron";
const MASTERS_FILE: &str = "masters.ron";
const STRANGERS_FILE: &str = "strangers.ron";
const FLOORS_FILE: &str = "floors.ron";
const SIZES_FILE: &str = "sizes.ron";
const TOOLS_FILE: &str = "tools.ron";
const STAGE_FILE: &str = "stage.ron";
const TWISTS_FILE: &str = "twists.ron";
const PUZZLES_FILE: &str = "puzzles.ron";

/// Roughly what a heal is worth.
const HEARTS_A_HEAL: u32 = 8;

/// `delve.ron` explains each field.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tuning {
    pub halls: Vec<Size>,
    pub hearts: ByDifficulty,
    pub heal: Kind,
    pub opening: Rule,
    pub fillers: Vec<Kind>,
    pub mine: Kind,
    pub gilded_mines: u8,
    pub gilded_percent: u8,
    pub points_a_spare_heart: u8,
    pub strangers: (Kind, u8),
    pub points_for_naming: u8,
    pub points_a_stranger_unseen: u8,
    pub tools_offered: u8,
}

#[derive(Debug)]
pub struct DelveTables {
    pub kinds: &'static Kinds,
    pub tuning: Tuning,
    pub families: Table<FamilySpec>,
    pub masters: Table<MasterSpec>,
    pub strangers: Table<StrangerSpec>,
    pub floors: Table<FloorSpec>,
    pub sizes: Table<SizeSpec>,
    pub tools: Table<ToolSpec>,
    pub stage: StageTuning,
    pub twists: Table<TwistSpec>,
    pub puzzles: Vec<Puzzle>,
}

/// All that is known of a hall before it is entered.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Door {
    pub size: Size,
    pub shape: Floor,
    pub master: Master,
    pub families: Vec<Family>,
    /// It has more mines and a heal fewer, and winning it pays.
    pub gilded: bool,
    pub has_stranger: bool,
    /// It has a heal fewer, by a lock.
    #[serde(skip)]
    pub is_lean: bool,
    /// Those of a stage, or of the locks.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub twists: Vec<Twist>,
}

impl Door {
    pub fn has(&self, bend: Bend) -> bool {
        self.twists.iter().any(|twist| twist.does == bend)
    }

    pub fn title(&self) -> String {
        let (master, shape) = (&self.master.kind().get().name, &self.shape.name);
        match self.gilded {
            true => format!("The {master}'s gilded {shape}"),
            false => format!("The {master}'s {shape}"),
        }
    }

    pub fn sprite(&self) -> &'static str {
        if self.gilded {
            "sweeper.door_gilded"
        } else {
            "sweeper.door"
        }
    }
}

impl DelveTables {
    pub(super) fn read(
        loader: &mut Loader<'_>,
        kinds: &'static Kinds,
    ) -> Result<Self, ContentError> {
        let mut tables = Self {
            kinds,
            tuning: loader.value(TUNING_FILE)?,
            families: loader.table(FAMILIES_FILE)?,
            masters: loader.table(MASTERS_FILE)?,
            strangers: loader.table(STRANGERS_FILE)?,
            floors: loader.table(FLOORS_FILE)?,
            sizes: loader.table(SIZES_FILE)?,
            tools: loader.table(TOOLS_FILE)?,
            stage: loader.value(STAGE_FILE)?,
            twists: loader.table(TWISTS_FILE)?,
            puzzles: Vec::new(),
        };
        let puzzles: Vec<PuzzleSpec> = loader.value(PUZZLES_FILE)?;
        loader.link()?;
        tables.check(loader)?;
        for (number, spec) in (1..).zip(puzzles) {
            let puzzle = spec.read(number, kinds).map_err(|bad| {
                let field = format!("[{}].{}", number - 1, bad.field);
                loader.fault(PUZZLES_FILE, "", &field, &bad.cause)
            })?;
            tables.puzzles.push(puzzle);
        }
        Ok(tables)
    }

    /// The hall behind a door. The deducer will reason from `secrets` too, so a plan that has any is only
    /// for the placer.
    pub fn plan(
        &self,
        door: &Door,
        difficulty: Difficulty,
        secrets: &[&'static Rule],
    ) -> Result<Plan, DealError> {
        let shape = door.shape.map.0.clone();
        let is_flooded = door.has(Bend::Floods);
        let blueprint = Blueprint {
            lava: shape
                .tiles
                .filter(|tile| is_flooded && tile.y() + 1 == shape.height),
            levels_at_once: door.has(Bend::LevelsAtOnce),
            id: door.size.id.clone(),
            width: shape.width,
            height: shape.height,
            levels: door.size.levels.clone(),
            levels_a_heart: door.size.levels_a_heart,
            roster: self.roster(door, difficulty),
            brisk: true,
            ..Blueprint::default()
        };
        let rules = [&[&door.master.get().rule], secrets].concat();
        Plan::new(blueprint, self.kinds, shape, &door.families, &rules)
    }

    /// What a gilded door asks and gives.
    pub fn gilded_terms(&self) -> String {
        format!(
            "A gilded hall has {} more mines and a heal fewer. Win it, and its experience scores {}% more.",
            self.tuning.gilded_mines, self.tuning.gilded_percent
        )
    }

    fn roster(&self, door: &Door, difficulty: Difficulty) -> Vec<(Kind, u8)> {
        let (tuning, size) = (&self.tuning, door.size);
        let mut roster = vec![(door.master.kind(), 1)];
        for family in &door.families {
            roster.extend(&family.members);
        }
        let mut cost: u32 = door.families.iter().map(|family| family.cost()).sum();
        if door.has_stranger {
            let (stranger, count) = tuning.strangers;
            roster.push((stranger, count));
            cost += u32::from(stranger.strength) * u32::from(count);
        }
        roster.extend(&size.roster);
        if door.gilded {
            roster.push((tuning.mine, tuning.gilded_mines));
        }
        let fewer = u8::from(door.gilded) + u8::from(door.is_lean);
        let mut heals = size.heals.on(difficulty).saturating_sub(fewer);
        for twist in &door.twists {
            heals = heals.saturating_add(twist.heals);
            if let Bend::Adds(kind) = twist.does {
                roster.push((kind, 1));
            }
        }
        // Whatever its families, a hall costs about the same to clear.
        roster.extend(self.fillers(u32::from(size.budget).saturating_sub(cost)));
        let excess = cost.saturating_sub(size.budget.into());
        let more_heals = (excess + HEARTS_A_HEAL / 2) / HEARTS_A_HEAL;
        heals = heals.saturating_add(more_heals.try_into().unwrap_or(u8::MAX));
        roster.push((tuning.heal, heals));
        roster
    }

    /// Takes the fillers in turn, passing over those that no longer fit, until none does.
    fn fillers(&self, mut strength: u32) -> Vec<(Kind, u8)> {
        let mut taken = Vec::new();
        loop {
            let before = taken.len();
            for kind in &self.tuning.fillers {
                if let Some(rest) = strength.checked_sub(kind.strength.into()) {
                    strength = rest;
                    taken.push((*kind, 1));
                }
            }
            if taken.len() == before {
                return taken;
            }
        }
    }

    fn check(&self, loader: &Loader<'_>) -> Result<(), ContentError> {
        let refuse = |file, id: &str, fault: Option<(&str, &str)>| match fault {
            Some((field, cause)) => Err(loader.fault(file, id, field, cause)),
            None => Ok(()),
        };
        for family in &self.families {
            refuse(FAMILIES_FILE, &family.id, family.fault())?;
        }
        for master in &self.masters {
            let is_fit = master.kind().keeps_prize() && master.kind().is_monster();
            let fault = ("about", "a master is a monster that leaves the heartstone");
            refuse(MASTERS_FILE, &master.id, (!is_fit).then_some(fault))?;
        }
        for size in &self.sizes {
            refuse(SIZES_FILE, &size.id, size.fault(self.families.len()))?;
        }
        for tool in &self.tools {
            refuse(TOOLS_FILE, &tool.id, tool.fault())?;
        }
        refuse(STAGE_FILE, "", self.stage.fault())?;
        let none = ("halls", "it lists nothing");
        refuse(
            TUNING_FILE,
            "",
            self.tuning.halls.is_empty().then_some(none),
        )?;
        let are_monsters = self.tuning.fillers.iter().all(|kind| kind.is_monster());
        let fault = ("fillers", "each must be a monster");
        refuse(TUNING_FILE, "", (!are_monsters).then_some(fault))?;
        let hearts = self.tuning.hearts.all();
        let are_playable = hearts.iter().all(|most| (1..=MAX_HEARTS).contains(most));
        let fault = ("hearts", "each must be from 1 to 20");
        refuse(TUNING_FILE, "", (!are_playable).then_some(fault))
    }
}
