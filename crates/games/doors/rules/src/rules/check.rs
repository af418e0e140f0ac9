//! Which actions are legal.

use engine::content::Handle;

use super::action::Command;
use super::refusal::Refusal;
use super::room::Door;
use super::state::Doors;
use crate::content::{Attribute, Effect, Item, Slot};

/// What must be answered before a door can be opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prompt {
    /// Flee, or fight on.
    Nerve,
    /// One of a selector's offers.
    Pick,
    /// Put this on, perhaps in place of something held, or sell it.
    Swap(Handle<Item>),
    Camp,
}

impl Doors {
    pub(crate) fn prompt(&self) -> Option<Prompt> {
        if self.nerve.is_some() {
            Some(Prompt::Nerve)
        } else if !self.offer.is_empty() {
            Some(Prompt::Pick)
        } else if let Some(item) = self.unclaimed.first() {
            Some(Prompt::Swap(*item))
        } else {
            self.camp.as_ref().map(|_| Prompt::Camp)
        }
    }

    /// The one test of whether an action is legal, for the rules, the screen and the bots.
    pub(crate) fn check(&self, command: Command) -> Result<(), Refusal> {
        match self.prompt() {
            None => self.check_at_doors(command),
            Some(Prompt::Nerve) => match command {
                Command::FightOn | Command::Flee => Ok(()),
                _ => Err(Refusal::InFight),
            },
            Some(Prompt::Pick) => match command {
                Command::Choose(index) if usize::from(index) < self.offer.len() => Ok(()),
                Command::Choose(_) => Err(Refusal::NotOffered),
                Command::Sell if self.ruleset.stakes().is_some() => Ok(()),
                _ => Err(Refusal::MustChoose),
            },
            Some(Prompt::Swap(new)) => self.check_swap(new, command),
            Some(Prompt::Camp) => self.check_at_camp(command),
        }
    }

    fn check_at_doors(&self, command: Command) -> Result<(), Refusal> {
        let has_stakes = self.ruleset.stakes().is_some();
        match command {
            Command::Open(index) => match self.room.doors.get(usize::from(index)) {
                None => Err(Refusal::NoDoor),
                Some(Door::Wares { price, .. }) => self.check_price(*price),
                Some(_) => Ok(()),
            },
            Command::Choose(_) | Command::Sell | Command::Replace(_) => Err(Refusal::NotOffered),
            Command::FightOn | Command::Flee => Err(Refusal::NoFight),
            Command::Buy(_) | Command::Leave => Err(Refusal::NotAtCamp),
            Command::Rest | Command::Raise(_) | Command::Craft(_) if has_stakes => {
                Err(Refusal::NotAtCamp)
            }
            Command::Wear(_) | Command::TakeOff(_) | Command::WearBest | Command::ClearOut
                if has_stakes =>
            {
                Err(Refusal::NoSpareGear)
            }
            Command::Use(item)
                if item.effects.contains(&Effect::Redeal)
                    && self.location.step >= self.location.boss_step() =>
            {
                Err(Refusal::FixedRoom)
            }
            _ => self.hero.check(command, self.location.yardstick()),
        }
    }

    fn check_swap(&self, new: Handle<Item>, command: Command) -> Result<(), Refusal> {
        let needs_room = !self.hero.can_put_on(new);
        match command {
            Command::Sell => Ok(()),
            Command::Wear(item) if item == new && !needs_room => Ok(()),
            Command::Replace(old) if needs_room => match self.hero.charms().any(|held| held == old)
            {
                true => Ok(()),
                false => Err(Refusal::NoSuchCharm),
            },
            _ => Err(Refusal::MustSwap),
        }
    }

    fn check_at_camp(&self, command: Command) -> Result<(), Refusal> {
        match command {
            Command::Leave => Ok(()),
            Command::Buy(index) => match self.wares().get(usize::from(index)) {
                None => Err(Refusal::NotOffered),
                Some(ware) if !self.hero.has_use_for(*ware) => Err(Refusal::Wasted),
                Some(ware) => self.check_price(ware.price),
            },
            Command::Raise(_) if self.hero.points > 0 => Ok(()),
            Command::Raise(_) => self.check_price(self.hero.training_price().unwrap_or(i32::MAX)),
            Command::Craft(item) if self.hero.has_the_only(item) => Err(Refusal::Wasted),
            Command::Craft(_) => self.hero.check(command, self.location.yardstick()),
            _ => Err(Refusal::AtCamp),
        }
    }

    fn check_price(&self, price: i32) -> Result<(), Refusal> {
        match price <= self.hero.coins {
            true => Ok(()),
            false => Err(Refusal::TooDear(price)),
        }
    }

    pub(crate) fn wares(&self) -> &[Handle<Item>] {
        self.camp.as_deref().unwrap_or_default()
    }

    pub(crate) fn legal_commands(&self) -> Vec<Command> {
        let numbered = |count: usize, command: fn(u8) -> Command| (0..count as u8).map(command);
        let mut commands: Vec<Command> = numbered(self.room.doors.len(), Command::Open).collect();
        commands.extend(numbered(self.offer.len(), Command::Choose));
        commands.extend([Command::Rest, Command::WearBest, Command::ClearOut]);
        commands.extend(Attribute::ALL.map(Command::Raise));
        for item in self.hero.inventory.items() {
            commands.extend([Command::Use(item), Command::Wear(item)]);
        }
        commands.extend(self.hero.craftable().map(Command::Craft));
        commands.extend(Slot::ALL.map(Command::TakeOff));
        commands.extend(numbered(self.wares().len(), Command::Buy));
        commands.extend(self.unclaimed.first().copied().map(Command::Wear));
        commands.extend(self.hero.charms().map(Command::Replace));
        commands.extend([
            Command::FightOn,
            Command::Flee,
            Command::Sell,
            Command::Leave,
        ]);
        commands.retain(|command| self.check(*command).is_ok());
        commands
    }
}
