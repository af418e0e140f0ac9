//! The bots. They explore alike, and differ in how they fight and how they choose rewards.

mod delver;
mod rewards;
mod tactics;

use engine::BotSpec;

use self::delver::Delver;
use self::rewards::Picks;
use crate::rules::Crypt;

pub const BOTS: &[BotSpec<Crypt>] = &[
    BotSpec {
        name: "careful",
        text: "reads intents, dodges, strikes openings and lets enemies come to it",
        make: |_| Box::new(Delver::new(tactics::careful, Picks::Best)),
    },
    BotSpec {
        name: "reckless",
        text: "explores, bumps the nearest enemy and drinks when low",
        make: |_| Box::new(Delver::new(tactics::reckless, Picks::Best)),
    },
    BotSpec {
        name: "aimless",
        text: "fights as careful does, but takes rewards at random",
        make: |stream| Box::new(Delver::new(tactics::careful, Picks::Random(stream))),
    },
];
