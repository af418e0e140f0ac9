//! The bots. They explore alike, and differ in how they fight and how they choose rewards.

mod appraisal;
mod delver;
mod hasty;
mod lookahead;
mod rewards;
mod tactics;
mod worth;

use engine::BotSpec;

pub use self::delver::{ALONE, CROWDED};
use self::delver::{Delver, Manner};
use self::hasty::Hasty;
use self::rewards::Picks;
use crate::rules::Crypt;

pub const BOTS: &[BotSpec<Crypt>] = &[
    BotSpec {
        name: "careful",
        text: "reads intents, dodges, strikes openings, and uses its skills and the ground",
        make: |_| Box::new(Delver::new(Manner::Careful, Picks::Best)),
    },
    BotSpec {
        name: "hasty",
        text: "plays as careful does, but on 15% of a fight's turns goes straight for the nearest enemy",
        make: |stream| Box::new(Hasty::new(stream)),
    },
    BotSpec {
        name: "reckless",
        text: "explores, bumps the nearest enemy and drinks when low",
        make: |_| Box::new(Delver::new(Manner::Reckless, Picks::Best)),
    },
    BotSpec {
        name: "aimless",
        text: "fights as careful does, but takes rewards and routes at random",
        make: |stream| Box::new(Delver::new(Manner::Careful, Picks::Random(stream))),
    },
    BotSpec {
        name: "plain",
        text: "plays as careful does, but never uses a skill, and chooses its rewards to suit",
        make: |_| Box::new(Delver::new(Manner::Plain, Picks::BestWithoutSkills)),
    },
];
