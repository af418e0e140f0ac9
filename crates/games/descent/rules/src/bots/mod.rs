//! The programs that play Descent.

pub mod finale;
mod hands;
mod journey;
mod random;
mod stage;
mod worth;

use engine::BotSpec;

pub use self::journey::AVOIDS;
use self::journey::{JourneyBot, Style};
pub use self::random::RandomBot;
pub use self::stage::{StageBot, stage_bot};
use crate::rules::Descent;

pub const HASTY: &str = "hasty";

pub const BOTS: &[BotSpec<Descent>] = &[
    BotSpec {
        name: "careful",
        text: "weighs each door's danger against its reward, and hands each stage to that game's `careful`",
        make: |stream| Box::new(JourneyBot::new(Style::Careful, stream)),
    },
    BotSpec {
        name: HASTY,
        text: "chooses as `careful` does, but errs in every game as a fair player would",
        make: |stream| Box::new(JourneyBot::new(Style::Hasty, stream)),
    },
    BotSpec {
        name: "aimless",
        text: "plays stages as `hasty` does, but takes doors, choices and relics at random",
        make: |stream| Box::new(JourneyBot::new(Style::Aimless, stream)),
    },
    BotSpec {
        name: "picky",
        text: "plays as `hasty` does, but draws one game to dislike, and goes round it",
        make: |stream| Box::new(JourneyBot::new(Style::Picky, stream)),
    },
    BotSpec {
        name: "random",
        text: "picks any legal action, and often the same again",
        make: |stream| Box::new(RandomBot::new(stream)),
    },
];
