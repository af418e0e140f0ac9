//! Which actions are legal.

use engine::content::Handle;

use super::action::Command;
use super::hero::Hero;
use super::location::Location;
use super::refusal::Refusal;
use super::room::{Door, Room};
use super::state::Doors;
use crate::content::{Attribute, BOSS_STEP, Effect, Item, Slot};

/// All that legality depends on. Both a run and its view can lend one.
pub struct Situation<'a> {
    pub hero: &'a Hero,
    pub location: Location,
    pub room: &'a Room,
    pub offer: &'a [Handle<Item>],
}

impl Situation<'_> {
    /// The one test of whether an action is legal, for the rules, the screen and the bots.
    pub fn check(&self, command: Command) -> Result<(), Refusal> {
        match command {
            Command::Choose(index) if usize::from(index) < self.offer.len() => Ok(()),
            Command::Choose(_) => Err(Refusal::NotOffered),
            _ if !self.offer.is_empty() => Err(Refusal::MustChoose),
            Command::Open(index) => match self.room.doors.get(usize::from(index)) {
                None => Err(Refusal::NoDoor),
                Some(Door::Wares(item)) if item.price > self.hero.coins => {
                    Err(Refusal::TooDear(item.price))
                }
                Some(_) => Ok(()),
            },
            Command::Use(item)
                if item.effects.contains(&Effect::Redeal) && self.location.step >= BOSS_STEP =>
            {
                Err(Refusal::FixedRoom)
            }
            _ => self.hero.check(command, self.location.yardstick()),
        }
    }

    pub fn legal_commands(&self) -> Vec<Command> {
        let mut commands: Vec<Command> = (0..self.room.doors.len() as u8)
            .map(Command::Open)
            .collect();
        commands.extend((0..self.offer.len() as u8).map(Command::Choose));
        commands.extend([Command::Rest, Command::WearBest, Command::ClearOut]);
        commands.extend(Attribute::ALL.map(Command::Raise));
        for item in self.hero.inventory.items() {
            commands.extend([Command::Use(item), Command::Wear(item)]);
        }
        commands.extend(self.hero.craftable().map(Command::Craft));
        commands.extend(Slot::ALL.map(Command::TakeOff));
        commands.retain(|command| self.check(*command).is_ok());
        commands
    }
}

impl Doors {
    pub(crate) fn situation(&self) -> Situation<'_> {
        Situation {
            hero: &self.hero,
            location: self.location,
            room: &self.room,
            offer: &self.offer,
        }
    }
}
