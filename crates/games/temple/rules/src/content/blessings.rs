//! Blessings: lasting changes to the rules, each made of traits and at most one trigger.

use engine::content::{ContentError, Handle, Loader, Table};
use engine::entry;
use serde::Deserialize;

use super::stones::SpecialStone;

const FOLDER: &str = "blessings/";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Blessing {
    pub id: String,
    pub name: String,
    /// It may have the gaps `{amount}`, for its effect or trait, and `{limit}`, for its condition.
    text: String,
    pub price: u32,
    #[serde(default)]
    pub(crate) always: Vec<Trait>,
    #[serde(default)]
    pub(crate) on: Option<Trigger>,
    /// All must hold.
    #[serde(default)]
    pub(crate) only: Vec<Condition>,
    #[serde(default)]
    pub(crate) then: Option<Effect>,
    /// It is gone once it has answered its trigger.
    #[serde(default)]
    pub(crate) once: bool,
}

entry!(Blessing, "blessing");

/// An exception that holds for as long as its blessing is held.
#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
pub(crate) enum Trait {
    /// Nor restart, but from a dead end.
    NoUndo,
    NoOracle,
    /// A chamber's mana and points.
    Doubles,
    /// The stone that begins a best solution is marked.
    Glow,
    /// The fewest moves from the present position are shown.
    Distance,
    /// The lava waits up to this many seconds for a chamber's first slide.
    Patience(u8),
    /// The oracle follows each answer with this many more.
    Foresight(u8),
    /// In each chamber.
    FreeQuestions(u8),
    /// Every chamber that has a place for a gem has one.
    GemsEverywhere,
    /// These stones are dealt plain.
    Tames(Handle<SpecialStone>),
    /// One pillar of each chamber is gone.
    FellsPillar,
}

/// No effect raises a trigger, so they cannot feed each other.
#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
pub(crate) enum Trigger {
    Enter,
    /// Without a tool.
    Clear,
    Ask,
    UseTool,
    Shop,
    LoseBet,
    LavaArrives,
}

/// Something that is so of the chamber in which a trigger is raised.
#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
pub(crate) enum Condition {
    AtPar,
    Quick,
    Hard,
    SameGate,
    OtherGate,
    Special,
    Echo,
    Gem,
    /// Seconds.
    LeadUnder(u8),
    /// At most this many seconds have gone by for each move of par.
    Swift(u8),
}

/// Times are in seconds.
#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
pub(crate) enum Effect {
    /// The lava falls back.
    Time(u8),
    /// The lava stands still, in this chamber or else in the next. What is left at the gate is lost.
    Freeze(u8),
    Mana(u8),
    /// Any tool, if there is room for it.
    Tool,
    /// All the mana is spent, and the lava falls back this far for each.
    Burn(u8),
}

impl Blessing {
    pub fn sprite(&self) -> String {
        format!("temple.blessing_{}", self.id)
    }

    pub fn text(&self) -> String {
        let amount = self.amount().unwrap_or(0).to_string();
        let limit = self.limit().unwrap_or(0).to_string();
        self.text
            .replace("{amount}", &amount)
            .replace("{limit}", &limit)
    }

    fn amount(&self) -> Option<u8> {
        use Effect::{Burn, Freeze, Mana, Time};
        use Trait::{Foresight, FreeQuestions, Patience};
        match (self.then, self.always.first()) {
            (Some(Time(amount) | Freeze(amount) | Mana(amount) | Burn(amount)), _)
            | (_, Some(&(Patience(amount) | Foresight(amount) | FreeQuestions(amount)))) => {
                Some(amount)
            }
            _ => None,
        }
    }

    fn limit(&self) -> Option<u8> {
        self.only.iter().find_map(|condition| match condition {
            Condition::LeadUnder(limit) | Condition::Swift(limit) => Some(*limit),
            _ => None,
        })
    }
}

pub(super) fn read(loader: &mut Loader<'_>) -> Result<Table<Blessing>, ContentError> {
    let blessings: Table<Blessing> = loader.table(FOLDER)?;
    for blessing in &blessings {
        let fault = |field, cause| Err(loader.fault(FOLDER, &blessing.id, field, cause));
        if blessing.on.is_some() != blessing.then.is_some() {
            return fault("on", "`on` and `then` go together");
        }
        if blessing.on.is_none() && blessing.always.is_empty() {
            return fault("always", "the blessing does nothing");
        }
    }
    Ok(blessings)
}
