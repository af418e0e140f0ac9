//! What an action caused, in order, with the places and amounts needed to animate it.
//! Nothing is told of an enemy that the hero cannot see.

use std::fmt;

use engine::content::Handle;
use engine::text::sentence_case;
use grid::Point;

use super::map::Item;
use super::status::Status;
use crate::content::{Attack, Boon, EnemyKind, Key, Phase, RoomKind, Service, Theme, Weapon};

/// An enemy, as and where it was when the event began.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Foe {
    pub id: u32,
    pub kind: Handle<EnemyKind>,
    pub elite: bool,
    pub at: Point,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gait {
    Walk,
    /// A lunge, pounce or hop.
    Leap,
    Pushed,
    Blink,
}

/// What hurt an enemy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wound {
    Blow,
    /// A blow on an opening.
    Opening,
    /// A cleave, thorns and the like.
    Effect,
    Slam,
    Bleed,
    Burn,
    FriendlyFire,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// A new floor: all earlier places are void.
    Arrived {
        floor: i32,
        theme: Handle<Theme>,
    },
    HeroMoved {
        from: Point,
        to: Point,
    },
    Waited,
    /// For the first time.
    Entered {
        room: Handle<RoomKind>,
    },
    DoorOpened {
        at: Point,
        key: Option<Key>,
    },
    SecretNoticed {
        at: Point,
    },
    SecretOpened {
        at: Point,
    },
    ChestOpened {
        at: Point,
    },
    MapRevealed,
    /// Gold is told by [`Event::GoldGained`] instead.
    PickedUp {
        at: Point,
        item: Item,
    },
    GoldGained {
        at: Point,
        amount: i32,
    },
    GoldStolen {
        foe: Foe,
        amount: i32,
    },

    /// The swing. What it did follows.
    HeroStruck {
        from: Point,
        foe: Foe,
        weapon: Weapon,
    },
    /// A raised shield took the blow.
    Blocked {
        foe: Foe,
    },
    EnemyHurt {
        foe: Foe,
        amount: i32,
        wound: Wound,
    },
    EnemyHealed {
        foe: Foe,
        amount: i32,
    },
    EnemyAfflicted {
        foe: Foe,
        status: Status,
    },
    EnemyDied {
        foe: Foe,
    },

    EnemyMoved {
        foe: Foe,
        to: Point,
        gait: Gait,
    },
    Noticed {
        foe: Foe,
    },
    /// An ambusher dropped its disguise.
    Unmasked {
        foe: Foe,
    },
    Fled {
        foe: Foe,
    },
    /// It was summoned, or answered the gong.
    Appeared {
        foe: Foe,
    },
    WoundUp {
        foe: Foe,
        attack: &'static Attack,
    },
    /// A marked attack lands on these tiles.
    Unleashed {
        foe: Foe,
        attack: &'static Attack,
        tiles: Vec<Point>,
    },
    /// A plain strike at the hero, who is at `at`.
    EnemyStruck {
        foe: Foe,
        at: Point,
    },
    Dodged {
        foe: Foe,
    },
    PhaseBegan {
        foe: Foe,
        phase: Handle<Phase>,
    },
    /// The hero has lingered too long.
    Stirred,

    /// `amount` is health lost and `warded` is ward lost. Poison has no `by`.
    HeroHurt {
        at: Point,
        amount: i32,
        warded: i32,
        by: Option<Foe>,
    },
    Healed {
        at: Point,
        amount: i32,
    },
    StatusGained {
        status: Status,
        amount: i32,
    },
    Drank,
    Revived,

    OfferOpened,
    BoonTaken {
        boon: Handle<Boon>,
    },
    Equipped {
        weapon: Weapon,
    },
    Served {
        service: Handle<Service>,
    },
    Paid {
        amount: i32,
    },
    TrialBegan,
    TrialWon,
    Won,
    Died,
}

impl fmt::Display for Foe {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rank = if self.elite { "elite " } else { "" };
        write!(f, "the {rank}{}", self.kind.name)
    }
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&sentence_case(&self.sentence()))
    }
}

impl Event {
    fn sentence(&self) -> String {
        match self {
            Self::Arrived { floor, theme } => {
                format!("Floor {floor}: {}. {}", theme.name, theme.text)
            }
            Self::Entered { room } => format!("{}. {}", room.name, room.text),
            Self::DoorOpened { key: Some(key), .. } => format!("You unlock the {key} door."),
            Self::SecretNoticed { .. } => "A wall shimmers nearby.".into(),
            Self::SecretOpened { .. } => "The wall gives way.".into(),
            Self::ChestOpened { .. } => "You open the chest.".into(),
            Self::MapRevealed => "The floor is mapped.".into(),
            Self::PickedUp {
                item: Item::Key(key),
                ..
            } => format!("You take the {key} key."),
            Self::PickedUp { item, .. } => format!("You find: {item}."),
            Self::GoldGained { amount, .. } => format!("You gain {amount} gold."),
            Self::GoldStolen { foe, amount } => format!("{foe} steals {amount} gold."),
            Self::Blocked { foe } => format!("{foe} blocks with its shield, and strikes back."),
            Self::EnemyHurt { foe, amount, wound } => wound.sentence(*foe, *amount),
            Self::EnemyHealed { foe, amount } => format!("{foe} drains {amount} health."),
            Self::EnemyAfflicted { foe, status } => {
                format!("{foe} is {}.", status.name().to_lowercase())
            }
            Self::EnemyDied { foe } => format!("{foe} dies."),
            Self::EnemyMoved {
                foe,
                gait: Gait::Pushed,
                ..
            } => format!("{foe} is driven back."),
            Self::EnemyMoved {
                foe,
                gait: Gait::Blink,
                ..
            } => format!("{foe} vanishes, and is elsewhere."),
            Self::Noticed { foe } => format!("{foe} notices you."),
            Self::Unmasked { foe } => format!("{foe} was hiding there!"),
            Self::Fled { foe } => format!("{foe} turns to run for help."),
            Self::Appeared { foe } => format!("{foe} rises."),
            Self::WoundUp { foe, attack } => format!("{foe} readies its {}.", attack.name),
            Self::Dodged { foe } => format!("{foe} misses."),
            Self::PhaseBegan { phase, .. } => format!("{}. {}", phase.name, phase.text),
            Self::Stirred => "The crypt stirs. Something is hunting you: find the way down.".into(),
            Self::HeroHurt {
                amount, by: None, ..
            } => format!("Poison costs you {amount}."),
            Self::HeroHurt {
                amount: 0,
                by: Some(foe),
                ..
            } => format!("Your ward stops {foe}."),
            Self::HeroHurt {
                amount,
                by: Some(foe),
                ..
            } => format!("{foe} hits you for {amount}."),
            Self::Healed { amount, .. } => format!("You heal {amount}."),
            Self::StatusGained {
                status: Status::Poison,
                ..
            } => "You are poisoned.".into(),
            Self::Drank => "You drink a potion.".into(),
            Self::Revived => "You rise from the ashes.".into(),
            Self::BoonTaken { boon } => format!("{}: {}", boon.name, boon.text),
            Self::Equipped { weapon } => format!("You take up the {weapon}."),
            Self::Served { service } => format!("{}: {}", service.name, service.text),
            Self::Paid { amount } => format!("You pay {amount} gold."),
            Self::TrialBegan => "The gong sounds.".into(),
            Self::TrialWon => "The gauntlet is cleared.".into(),
            Self::Won => "The way out is open. You have won.".into(),
            Self::Died => "You die.".into(),
            Self::HeroMoved { .. }
            | Self::Waited
            | Self::DoorOpened { .. }
            | Self::HeroStruck { .. }
            | Self::EnemyMoved { .. }
            | Self::Unleashed { .. }
            | Self::EnemyStruck { .. }
            | Self::StatusGained { .. }
            | Self::OfferOpened => String::new(),
        }
    }
}

impl Wound {
    fn sentence(self, foe: Foe, amount: i32) -> String {
        match self {
            Self::Blow => format!("You hit {foe} for {amount}."),
            Self::Opening => format!("An opening! You hit {foe} for {amount}."),
            Self::Effect => format!("{foe} takes {amount}."),
            Self::Slam => format!("{foe} is slammed for {amount}."),
            Self::Bleed => format!("{foe} bleeds for {amount}."),
            Self::Burn => format!("{foe} burns for {amount}."),
            Self::FriendlyFire => format!("{foe} is caught in the attack, for {amount}."),
        }
    }
}
