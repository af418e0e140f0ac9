//! The programs that play Descent.

mod journey;
mod random;
mod stage;
mod worth;

use engine::BotSpec;

use self::journey::{JourneyBot, Style};
use self::random::RandomBot;
use crate::rules::Descent;

pub const BOTS: &[BotSpec<Descent>] = &[
    BotSpec {
        name: "careful",
        text: "weighs each door's danger against its reward, and hands each stage to that game's `careful`",
        make: |stream| Box::new(JourneyBot::new(Style::Careful, stream)),
    },
    BotSpec {
        name: "hasty",
        text: "plays as `careful` does, but misreads 6% of Sweeper's hidden tiles",
        make: |stream| Box::new(JourneyBot::new(Style::Hasty, stream)),
    },
    BotSpec {
        name: "aimless",
        text: "plays stages as `careful` does, but takes doors, choices and relics at random",
        make: |stream| Box::new(JourneyBot::new(Style::Aimless, stream)),
    },
    BotSpec {
        name: "random",
        text: "picks any legal action, and often the same again",
        make: |stream| Box::new(RandomBot::new(stream)),
    },
];
