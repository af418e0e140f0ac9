//! What an action caused.

use engine::Millis;
use engine::content::Handle;
use rush::Board;

use super::compass::Slide;
use super::gate::Sign;
use super::oracle::Hint;
use super::shop::{Wager, Ware};
use super::tool::Target;
use crate::content::{Blessing, Tool};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Slid(Slide),
    /// The slide that took a move back.
    Undid(Slide),
    Restarted,
    Foretold(Hint),
    Cleared(Clear),
    Entered {
        number: u32,
        par: u32,
        variation: bool,
    },
    ReachedShop,
    Smashed(Wager),
    /// The last chamber of a run that has one is behind.
    Escaped,
    Caught,
    ReachedGates(Vec<Sign>),
    /// A slide has changed how many plates are pressed.
    Plates {
        pressed: u32,
        all: u32,
        is_more: bool,
    },
    FoundGem,
    /// The last slide has left no way out.
    DeadEnd,
    Used {
        tool: Handle<Tool>,
        target: Target,
        /// What it left.
        board: Board,
    },
    Bought(Ware),
    Restocked,
    /// Mana for which there was no room has driven the lava back.
    Spilt {
        mana: u32,
        time: Millis,
    },
    /// A lock has brought the lava nearer.
    Surged {
        time: Millis,
    },
    /// A lock has taken mana at the shop's door.
    Tithed {
        mana: u32,
    },
    /// The first cycle is cleared. The run goes on.
    Won,
    Blessed {
        blessing: Handle<Blessing>,
        gain: Gain,
    },
    Stage(StageEvent),
}

/// What only a stage that is played for tolls can cause.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StageEvent {
    /// The lava has taken so much of the journey's health.
    Tolled(u32),
    /// A ward has cancelled a toll.
    Warded,
    /// A ward is gained.
    Shielded,
    /// A point of the journey's health comes back.
    Mended,
    Shattered {
        stone: char,
        /// What is left.
        board: Board,
    },
    Redealt,
    Stalled,
    Returned(Handle<Tool>),
    /// By the shop's keeper.
    Given(Ware),
}

/// What a blessing has just given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gain {
    Time(Millis),
    Frost(Millis),
    Mana(u32),
    Tool(Handle<Tool>),
    /// One of its traits has come into play.
    Favour,
}

/// What a chamber took, and what it paid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clear {
    /// The sarcophagus's own slide through the gate counts, as it does in the par.
    pub moves: u32,
    pub par: u32,
    /// Near enough to par, and without the oracle.
    pub efficient: bool,
    /// At par, and without the oracle.
    pub perfect: bool,
    /// Its gem was carried out. The moves that this takes do not count against the two above.
    pub gem: bool,
    /// It lay behind a hard gate.
    pub hard: bool,
    pub with_tool: bool,
    pub mana: u32,
    pub points: u32,
    /// Time gained on the lava.
    pub gained: Millis,
    /// The gate's prize.
    pub tool: Option<Handle<Tool>>,
}
