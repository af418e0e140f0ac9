//! What happened in a turn, for the screen to act out and for the log to tell.

use std::fmt;

use engine::content::Handle;
use grid::Point;

use super::ending::Ending;
use super::enemy::Foe;
use super::piles::Lying;
use super::prompt::Chain;
use crate::content::{Card, Floor, Suit};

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
    /// It was pushed into something.
    Slam,
    /// Into a pit.
    Fall,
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
    /// The hero has entered a room, and its doors have shut.
    Barred,
    /// A fight is over, and every card is back.
    Cleared,
    /// The deck ran out between fights.
    Regrouped,
    /// A card has followed suit, and made the chain this long.
    Chained(Chain),
    /// The action took no turn.
    Hastened,
    Landed(Lying),
    Gathered(Lying),
    /// `struck` is where the enemies that it hits stand.
    Triggered {
        card: Card,
        at: Point,
        struck: Vec<Point>,
    },
    Empowered(Card),
    /// A power has made way for a newer one.
    Lapsed(Card),
    HelperHurt {
        helper: Lying,
        foe: Foe,
        damage: i32,
    },
    HelperFell(Lying),
    /// Harm from no enemy that the hero can see.
    Suffered {
        damage: i32,
        blocked: i32,
    },
    Cursed {
        foe: Foe,
        card: Card,
    },
    Pinned {
        foe: Foe,
        card: Card,
    },
    Snatched {
        foe: Foe,
        card: Card,
        at: Point,
    },
    Forbade {
        foe: Foe,
        suit: Suit,
    },
    Echoed {
        foe: Foe,
        card: Card,
    },
    Offered(Vec<Card>),
    Skipped,
    /// At a bonfire whose services are to be chosen.
    SatDown,
    Burnt(Card),
    Descended(Handle<Floor>),
    /// These six happen only in a gauntlet.
    GainedWard,
    /// A ward has cancelled the loss that the next event would have told.
    Warded,
    /// The deck has been turned face up.
    Revealed,
    LavaRose,
    /// A chain has reached its third card, and that is a feat.
    WholeChain,
    /// The room that was just cleared cost no health.
    Unscathed,
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Stepped | Self::Waited | Self::Attacked { .. } | Self::WholeChain => Ok(()),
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
            Self::Reshuffled { toll: 0 } => f.write_str("You reshuffle, for nothing."),
            Self::Reshuffled { toll } => write!(f, "You reshuffle, for {toll} health."),
            Self::Healed(amount) => write!(f, "You heal {amount}."),
            Self::Shielded(amount) => write!(f, "You gain {amount} shield."),
            Self::Hit { foe, damage, harm } => match harm {
                Harm::Fire => write!(f, "{foe} burns for {damage}."),
                Harm::Combo => write!(f, "Combo! {foe} takes {damage}."),
                Harm::Slam => write!(f, "{foe} is slammed for {damage}."),
                Harm::Fall => write!(f, "{foe} falls into the pit."),
                _ => write!(f, "{foe} takes {damage}."),
            },
            Self::Stunned(foe) => write!(f, "{foe} is stunned."),
            Self::Killed(foe) => write!(f, "{foe} dies."),
            Self::Woke(foe) => write!(f, "{foe} wakes."),
            Self::Appeared(foe) => write!(f, "{foe} appears."),
            Self::Hurt {
                foe,
                damage: 0,
                blocked: 0,
            } => write!(f, "{foe} does you no harm."),
            Self::Hurt { foe, damage: 0, .. } => write!(f, "{foe} hits your shield."),
            Self::Hurt { foe, damage, .. } => write!(f, "{foe} hits you for {damage}."),
            Self::Webbed { card, .. } => write!(f, "A web drags {} away.", card.name()),
            Self::Robbed { foe, card } => write!(f, "{foe} steals {}!", card.name()),
            Self::Fled(foe) => write!(f, "{foe} gets away."),
            Self::Mended { foe, amount } => write!(f, "{foe} is mended by {amount}."),
            Self::Camped => f.write_str("You rest. Your wounds close and your discards return."),
            Self::Edited(made) if made.is_empty() => f.write_str("Your deck is changed."),
            Self::Edited(made) => write!(f, "You make {}.", names(made)),
            Self::BrokeCamp => f.write_str("The fire goes out."),
            Self::Ended(ending) => write!(f, "It is over: {}.", ending.cause()),
            Self::Barred => f.write_str("The doors slam shut."),
            Self::Cleared => f.write_str("The fight is won, and your cards come back."),
            Self::Regrouped => f.write_str("You deal yourself a new hand."),
            Self::Chained(Chain { suit, length }) => {
                write!(f, "That is link {length} of a {} chain.", suit.name())
            }
            Self::Hastened => f.write_str("That took no turn."),
            Self::Landed(lying) if lying.is_helper() => {
                write!(f, "{} joins the fight.", lying.card.name())
            }
            Self::Landed(lying) => write!(f, "{} lies on the floor.", lying.card.name()),
            Self::Gathered(lying) => write!(f, "You pick up {}.", lying.card.name()),
            Self::Triggered { card, .. } => write!(f, "{} acts.", card.name()),
            Self::Empowered(card) => write!(f, "{} is in force for this floor.", card.name()),
            Self::Lapsed(card) => write!(f, "{} makes way, and is discarded.", card.name()),
            Self::HelperHurt {
                helper,
                foe,
                damage,
            } => write!(f, "{foe} hits your {} for {damage}.", helper.card.name()),
            Self::HelperFell(helper) => write!(f, "Your {} falls.", helper.card.name()),
            Self::Suffered { damage, .. } => write!(f, "You lose {damage} health."),
            Self::Cursed { foe, card } => write!(f, "{foe} slips {} into your deck.", card.name()),
            Self::Pinned { foe, card } => write!(f, "{foe} pins {} in your hand.", card.name()),
            Self::Snatched { foe, card, .. } => write!(f, "{foe} snatches {}!", card.name()),
            Self::Forbade { foe, suit } => write!(f, "{foe} forbids {} cards.", suit.name()),
            Self::Echoed { foe, card } => write!(f, "{foe} plays {} back.", card.name()),
            Self::Offered(cards) => write!(f, "On offer: {}.", names(cards)),
            Self::Skipped => f.write_str("You leave your deck as it is."),
            Self::SatDown => f.write_str("You sit down by the fire."),
            Self::Burnt(card) => write!(f, "You burn {}.", card.name()),
            Self::Descended(floor) => write!(f, "You go down to the {}.", floor.name),
            Self::GainedWard => f.write_str("You gain a ward."),
            Self::Warded => f.write_str("A ward breaks, and you keep your health."),
            Self::Revealed => f.write_str("Your deck turns face up."),
            Self::LavaRose => f.write_str("The lava rises."),
            Self::Unscathed => f.write_str("Not a scratch."),
        }
    }
}

fn names(cards: &[Card]) -> String {
    let names: Vec<String> = cards.iter().map(|card| card.name()).collect();
    names.join(", ")
}
