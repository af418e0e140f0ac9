//! The state of a run, and every way in which it changes.

mod achievements;
mod action;
mod camp;
mod cheats;
mod check;
mod combat;
mod dealer;
mod encounter;
mod ending;
mod event;
mod hero;
mod history;
mod inventory;
mod laws;
mod location;
mod passage;
mod play;
mod prizes;
mod progress;
mod refusal;
mod report;
mod room;
mod stage;
mod start;
mod state;
mod terms;

pub use achievements::ACHIEVEMENTS;
pub use action::{Action, ActionOn, Command};
pub use cheats::{apply_cheat, cheats};
pub use check::Prompt;
pub use combat::{
    Blow, CERTAIN, Chance, Decline, Fight, Fighter, Matchup, Prospects, Side, Verdict,
};
pub use encounter::Nerve;
pub use ending::Ending;
pub use event::{Event, RestCost, StageEvent};
pub use hero::{Bar, FULL, Hero};
pub use history::Gamble;
pub use inventory::Inventory;
pub use location::Location;
pub use passage::CHUTE_DROP;
pub use progress::{Standing, Unlocks};
pub use refusal::Refusal;
pub use report::report;
pub use room::{Door, Foe, Omen, Room, lucky_chance};
pub use stage::{MODIFIERS, MOMENTS, VERBS, moments};
pub use start::{CLASS, SKILLS, WORLD};
pub use state::Doors;
