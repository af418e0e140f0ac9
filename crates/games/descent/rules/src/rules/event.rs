//! What an action caused.

use std::fmt;

use super::finale;
use crate::content::{Badge, Fortune, Kind};

/// A move's events are in the order in which they happened, so a stage's own may follow a relic's.
#[derive(Clone, Debug)]
pub enum Event {
    Crypt(crypt::Event),
    Cards(cards::Event),
    Doors(doors::Event),
    Sweeper(sweeper::Event),
    Temple(temple::Event),
    Finale(finale::Event),
    /// `act` counts from 0.
    ActBegan {
        act: usize,
        name: &'static str,
    },
    StageBegan {
        kind: Kind,
        name: &'static str,
    },
    StageEnded {
        cleared: bool,
    },
    Halted {
        title: &'static str,
    },
    /// What came of a choice, in words.
    Told(&'static str),
    /// A change outside a stage's own play.
    Health(i32),
    MaxHealth(i32),
    Gold(i32),
    /// A relic, a find or a completed creed.
    Gained(Badge),
    Lost(Badge),
    /// The relic turned death aside, and is spent.
    Revived(Badge),
    /// A relic has acted by itself.
    Triggered(Badge),
    /// A relic has been used by hand.
    Used(Badge),
    /// One of the Warden's twists is struck out.
    Struck(Badge),
    /// Picks that wait for the next stage.
    Picks(u32),
    /// An event has been put on the map, further down.
    Foretold(Badge),
    Wagered(Fortune),
    Died,
    Won,
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Crypt(event) => event.fmt(f),
            Self::Cards(event) => event.fmt(f),
            Self::Doors(event) => event.fmt(f),
            Self::Sweeper(event) => event.fmt(f),
            Self::Temple(event) => event.fmt(f),
            Self::Finale(event) => event.fmt(f),
            Self::ActBegan { act, name } => write!(f, "Act {}: {name}.", act + 1),
            Self::StageBegan { kind, name } => write!(f, "{name}: a stage of {kind} begins."),
            Self::StageEnded { cleared: true } => f.write_str("The stage is cleared."),
            Self::StageEnded { cleared: false } => f.write_str("The stage is lost."),
            Self::Halted { title } => write!(f, "{title}."),
            Self::Told(text) => f.write_str(text),
            Self::Health(amount) => change(f, *amount, "health"),
            Self::MaxHealth(amount) => change(f, *amount, "maximum health"),
            Self::Gold(amount) => change(f, *amount, "gold"),
            Self::Gained(badge) => write!(f, "Gained: {}.", badge.name),
            Self::Lost(badge) => write!(f, "Lost: {}.", badge.name),
            Self::Revived(badge) => write!(f, "You rise again. {} is spent.", badge.name),
            Self::Triggered(badge) => write!(f, "{} stirs.", badge.name),
            Self::Used(badge) => write!(f, "You use {}.", badge.name),
            Self::Struck(badge) => write!(f, "{} is struck out.", badge.name),
            Self::Picks(1) => f.write_str("A pick waits for you in the next stage."),
            Self::Picks(count) => write!(f, "{count} picks wait for you in the next stage."),
            Self::Foretold(badge) => write!(f, "{} is now on the map.", badge.name),
            Self::Wagered(Fortune::Lost) => f.write_str("The vase keeps your stake."),
            Self::Wagered(Fortune::Returned) => f.write_str("The vase gives your stake back."),
            Self::Wagered(Fortune::Doubled) => f.write_str("The vase doubles your stake."),
            Self::Died => f.write_str("Your descent ends here."),
            Self::Won => f.write_str("The Warden falls, and every lock with him."),
        }
    }
}

fn change(f: &mut fmt::Formatter<'_>, amount: i32, what: &str) -> fmt::Result {
    let verb = if amount < 0 { "lose" } else { "gain" };
    write!(f, "You {verb} {} {what}.", amount.abs())
}
