//! What happened in a turn, for the screen to act out and for the log to tell.

use std::fmt;

use grid::Point;

use super::ending::Ending;
use super::enemy::Foe;
use crate::content::Card;

/// What hurt an enemy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Harm {
    Card,
    /// A card that found its opening.
    Combo,
    Fire,
    Thorns,
    /// Another enemy's attack.
    Stray,
}

/// How an enemy attacks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Style {
    Blow,
    Shot,
    Barrage(Vec<Point>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Stepped,
    Waited,
    OpenedDoor(Point),
    OpenedChest(Point),
    Unlocked {
        at: Point,
        with: Card,
    },
    Found {
        card: Card,
        at: Point,
        joins_deck: bool,
    },
    /// `tiles` are those that it strikes, in order.
    Played {
        card: Card,
        slot: u8,
        from: Point,
        target: Point,
        tiles: Vec<Point>,
    },
    Discarded {
        card: Card,
        slot: u8,
    },
    Reshuffled {
        toll: i32,
    },
    Healed(i32),
    Shielded(i32),
    Hit {
        foe: Foe,
        damage: i32,
        harm: Harm,
    },
    Stunned(Foe),
    Killed(Foe),
    Woke(Foe),
    Appeared(Foe),
    Attacked {
        foe: Foe,
        style: Style,
    },
    Hurt {
        foe: Foe,
        damage: i32,
        blocked: i32,
    },
    Webbed {
        card: Card,
        slot: u8,
    },
    Robbed {
        foe: Foe,
        card: Card,
    },
    Fled(Foe),
    Mended {
        foe: Foe,
        amount: i32,
    },
    Camped,
    /// With the cards that merging made.
    Edited(Vec<Card>),
    BrokeCamp,
    Ended(Ending),
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Stepped | Self::Waited | Self::Attacked { .. } => Ok(()),
            Self::OpenedDoor(_) => f.write_str("The door opens."),
            Self::OpenedChest(_) => f.write_str("You open the chest."),
            Self::Unlocked { with, .. } => write!(f, "Your {} opens the lock.", with.name()),
            Self::Found {
                card, joins_deck, ..
            } => {
                let pile = if *joins_deck { "deck" } else { "pack" };
                write!(f, "{} joins your {pile}.", card.name())
            }
            Self::Played { card, .. } => write!(f, "You play {}.", card.name()),
            Self::Discarded { card, .. } => write!(f, "You discard {}.", card.name()),
            Self::Reshuffled { toll } => write!(f, "You reshuffle, for {toll} health."),
            Self::Healed(amount) => write!(f, "You heal {amount}."),
            Self::Shielded(amount) => write!(f, "You gain {amount} shield."),
            Self::Hit { foe, damage, harm } => match harm {
                Harm::Fire => write!(f, "{foe} burns for {damage}."),
                Harm::Combo => write!(f, "Combo! {foe} takes {damage}."),
                _ => write!(f, "{foe} takes {damage}."),
            },
            Self::Stunned(foe) => write!(f, "{foe} is stunned."),
            Self::Killed(foe) => write!(f, "{foe} dies."),
            Self::Woke(foe) => write!(f, "{foe} wakes."),
            Self::Appeared(foe) => write!(f, "{foe} appears."),
            Self::Hurt { foe, damage: 0, .. } => write!(f, "{foe} hits your shield."),
            Self::Hurt { foe, damage, .. } => write!(f, "{foe} hits you for {damage}."),
            Self::Webbed { card, .. } => write!(f, "A web drags {} away.", card.name()),
            Self::Robbed { foe, card } => write!(f, "{foe} steals {}!", card.name()),
            Self::Fled(foe) => write!(f, "{foe} gets away."),
            Self::Mended { foe, amount } => write!(f, "{foe} is mended by {amount}."),
            Self::Camped => f.write_str("You rest. Your wounds close and your discards return."),
            Self::Edited(made) if made.is_empty() => f.write_str("Your deck is changed."),
            Self::Edited(made) => {
                let names: Vec<String> = made.iter().map(|card| card.name()).collect();
                write!(f, "You make {}.", names.join(", "))
            }
            Self::BrokeCamp => f.write_str("The fire goes out."),
            Self::Ended(ending) => write!(f, "The expedition is over: {}.", ending.cause()),
        }
    }
}
