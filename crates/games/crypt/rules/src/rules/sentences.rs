//! Each event in a sentence.

use std::fmt;

use engine::text::sentence_case;

use super::event::{Cause, Event, Foe, Gait, Wound};
use super::map::Item;
use super::status::Status;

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
            Self::EnemyMoved {
                foe,
                gait: Gait::Swapped,
                ..
            } => format!("You change places with {foe}."),
            Self::Noticed { foe } => format!("{foe} notices you."),
            Self::Unmasked { foe } => format!("{foe} was hiding there!"),
            Self::Fled { foe } => format!("{foe} turns to run for help."),
            Self::Appeared { foe } => format!("{foe} rises."),
            Self::WoundUp { foe, attack } => format!("{foe} winds up its {}.", attack.name),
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
            Self::StatusGained {
                status: Status::Warded,
                ..
            } => "A relic wards you.".into(),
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
            Self::SkillUsed { skill, .. } => format!("You use {}.", skill.name),
            Self::SkillLearned { skill } => format!("You learn {}.", skill.name),
            Self::Recharged { skill, .. } => format!("{} is recharged.", skill.name),
            Self::Hasted => "That took no time. Act again.".into(),
            Self::HeroHarmed { amount: 0, .. } => "Your ward takes the damage.".into(),
            Self::HeroHarmed { amount, cause, .. } => match cause {
                Cause::Enemy(foe) => format!("You take {amount} from {foe}."),
                Cause::Ground(terrain) => format!("You take {amount} from the {}.", terrain.name),
                Cause::Hero | Cause::Slam => format!("You are slammed for {amount}."),
            },
            Self::HeroPushed { .. } => "You are thrown off your tile.".into(),
            Self::Unmoved { foe } => format!("{foe} is too heavy to move."),
            Self::Mended { foe, amount } => format!("{foe} is healed by {amount}."),
            Self::Rolled { terrain, .. } => format!("The {} rolls away.", terrain.name),
            Self::SetOff { terrain, .. } => format!("That sets off the {}.", terrain.name),
            Self::Tore { terrain, .. } => format!("The {} tears.", terrain.name),
            Self::BandWoke { is_sealed: true } => {
                "The enemies wake, and bars drop over the doors.".into()
            }
            Self::BandWoke { is_sealed: false } => "The enemies wake.".into(),
            Self::BandRegrouped => "The enemies go back to their places, and heal.".into(),
            Self::RoomCleared => "The room is clear.".into(),
            Self::PrizeLost { .. } => "The reliquary is destroyed.".into(),
            Self::Escaped { foe } => {
                format!("{foe} gets away, and will be waiting in the next stage.")
            }
            Self::WardSpent => "A relic's ward breaks.".into(),
            Self::Reached(_)
            | Self::Triggered { .. }
            | Self::Blasted { .. }
            | Self::Laid { .. }
            | Self::HeroMoved { .. }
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
            Self::Blow | Self::Opening | Self::Effect if amount == 0 => {
                format!("{foe} is sheltered, and takes nothing.")
            }
            Self::Blow => format!("You hit {foe} for {amount}."),
            Self::Opening => format!("An opening! You hit {foe} for {amount}."),
            Self::Effect => format!("{foe} takes {amount}."),
            Self::Slam => format!("{foe} is slammed for {amount}."),
            Self::Bleed => format!("{foe} bleeds for {amount}."),
            Self::Burn => format!("{foe} burns for {amount}."),
            Self::FriendlyFire => format!("{foe} is caught in the attack, for {amount}."),
            Self::Ground(terrain) => format!("{foe} takes {amount} from the {}.", terrain.name),
            Self::Fall => format!("{foe} falls into the dark."),
            Self::Destroyed => format!("Your relic destroys {foe}."),
            Self::Dismissed => format!("{foe} crumbles without its master."),
        }
    }
}
