//! `careful` weighs risk against reward. The other bots are the same player, but for how they pick.
//!
//! A run for stakes is played by the gambler, and any other by the forager.

mod figures;
mod forager;
mod gambler;
mod policy;

use engine::sim::{AIMLESS, CAREFUL};
use engine::{Bot, BotSpec, Decision, Millis, Outcome, Seat, Stat};

use self::figures::Counts;
pub use self::figures::figures;
use self::forager::Forager;
use self::policy::{Policy, Whim};
use crate::content::Rank;
use crate::rules::{Action, Command, Doors, Ending};

pub const BOTS: &[BotSpec<Doors>] = &[
    BotSpec {
        name: CAREFUL,
        text: "uses every mechanic, and weighs each door's risk against its reward",
        make: |_| Box::new(Player::new(Policy::Careful)),
    },
    BotSpec {
        name: "hasty",
        text: "plays as careful does, but 15% of the time opens the richest door, or fights on, whatever the odds",
        make: |stream| Box::new(Player::new(Policy::Hasty(stream))),
    },
    BotSpec {
        name: "timid",
        text: "plays as careful does, but always takes the safest door",
        make: |_| Box::new(Player::new(Policy::Timid)),
    },
    BotSpec {
        name: AIMLESS,
        text: "plays as careful does, but takes doors and rewards at random",
        make: |stream| Box::new(Player::new(Policy::Aimless(Whim::new(stream)))),
    },
    BotSpec {
        name: "greedy",
        text: "plays as careful does, but always takes the richest door, and never camps",
        make: |_| Box::new(Player::new(Policy::Greedy)),
    },
    BotSpec {
        name: "simple",
        text: "plays as careful does, but takes the richest door over 70%, and camps after two wins",
        make: |_| Box::new(Player::new(Policy::Simple)),
    },
];

/// A death behind a door with at least this chance to win was bad luck.
const GOOD_DOOR: f64 = 0.8;

struct Player {
    policy: Policy,
    forager: Forager,
    counts: Counts,
}

impl Player {
    fn new(policy: Policy) -> Self {
        Self {
            policy,
            forager: Forager::default(),
            counts: Counts::default(),
        }
    }
}

impl Bot<Doors> for Player {
    fn choose(&mut self, seat: Seat<'_, Doors>) -> Option<Decision<Action>> {
        let view = seat.view();
        let command = match view.has_stakes() {
            true => gambler::decide(&view, &mut self.policy, self.counts.wins_since_camp(&view))?,
            false => self.forager.decide(&view, &mut self.policy)?,
        };
        self.counts.note(&view, command);
        let delay: Millis = match command {
            Command::Open(_) if view.has_stakes() => 11_000,
            _ if view.has_stakes() => 5000,
            Command::Open(_) => 6000,
            _ => 1800,
        };
        Some(Decision {
            delay,
            action: command.into(),
        })
    }

    fn stats(&self) -> Vec<Stat> {
        self.counts.stats()
    }

    fn ending(&self, seat: Seat<'_, Doors>, outcome: &Outcome) -> String {
        let view = seat.view();
        let heading = match view.ending {
            Some(Ending::Slain(foe)) if view.has_stakes() => match foe.rank {
                Rank::Boss => "last candle, to a boss",
                _ => "last candle, on the way",
            },
            Some(Ending::Slain(_)) if self.counts.best_chance >= GOOD_DOOR => "unlucky",
            Some(Ending::Slain(_)) => "too hard",
            _ => &outcome.cause,
        };
        heading.to_owned()
    }
}
