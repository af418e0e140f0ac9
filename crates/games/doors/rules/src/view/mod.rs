//! What the player sees. Doors hides nothing but dice not yet rolled and rooms not yet dealt.
//!
//! Odds and previews are worked out on request, so that a view is cheap to make.

mod json;
mod luck;
mod odds;
mod preview;
mod stage;
mod want;

use engine::content::Handle;

pub use self::luck::Luck;
pub use self::odds::{Band, Odds};
pub use self::preview::CampTerms;
use crate::content::{Item, Monster, Rank, Ruleset};
use crate::rules::{
    Command, Door, Doors, Ending, Foe, Gamble, Hero, Location, Nerve, Prompt, Refusal, Room,
    lucky_chance,
};

#[derive(Clone, Debug)]
pub struct View {
    pub ruleset: &'static Ruleset,
    pub hero: Hero,
    pub location: Location,
    /// Each prize is what would really be given.
    pub room: Room,
    pub ending: Option<Ending>,
    /// In a stage: this room's number, and how many there are.
    pub stage_rooms: Option<(u32, u32)>,
    /// The run with nothing hidden in it, to which previews apply the rules.
    game: Box<Doors>,
}

/// One of a monster's loot rules, as its door shows it.
#[derive(Clone, Debug)]
pub struct LikelyLoot {
    /// In percent, with the hero's luck.
    pub chance: u32,
    pub amount: (u32, u32),
    pub name: String,
    pub example: Handle<Item>,
}

impl View {
    /// `game` is a redacted copy.
    pub(crate) fn of(game: Doors) -> Self {
        let mut room = game.room.clone();
        for prize in room.doors.iter_mut().filter_map(Door::prize_mut) {
            *prize = game.hero.would_get(*prize);
        }
        Self {
            ruleset: game.ruleset,
            hero: game.hero.clone(),
            location: game.location,
            room,
            ending: game.ending,
            stage_rooms: game.stage.as_ref().map(|stage| (stage.room, stage.rooms)),
            game: Box::new(game),
        }
    }

    pub fn has_stakes(&self) -> bool {
        self.ruleset.stakes().is_some()
    }

    /// What the rules would answer.
    pub fn check(&self, command: Command) -> Result<(), Refusal> {
        self.game.check(command)
    }

    pub fn legal_commands(&self) -> Vec<Command> {
        self.game.legal_commands()
    }

    pub fn prompt(&self) -> Option<Prompt> {
        self.game.prompt()
    }

    /// What a selector has laid out to choose from.
    pub fn offer(&self) -> &[Handle<Item>] {
        &self.game.offer
    }

    pub fn nerve(&self) -> Option<&Nerve> {
        self.game.nerve.as_ref()
    }

    /// True also while a prize is being weighed there.
    pub fn is_at_camp(&self) -> bool {
        self.game.camp.is_some()
    }

    pub fn wares(&self) -> &[Handle<Item>] {
        self.game.wares()
    }

    pub fn gambles(&self) -> &[Gamble] {
        &self.game.history.gambles
    }

    /// The hero's health, even in the middle of a fight.
    pub fn health(&self) -> i32 {
        let lost = self.nerve().map_or(0, |nerve| nerve.fight.health_lost);
        self.hero.health - lost.cast_signed()
    }

    /// This room's number, and how many there are up to the boss or the end of the stage.
    pub fn rooms(&self) -> (u32, u32) {
        let location = self.location;
        match self.stage_rooms {
            Some(rooms) => rooms,
            None if self.has_stakes() => (location.step, location.boss_step().max(location.step)),
            None => (location.step, location.steps),
        }
    }

    /// The boss at the end of this depth, if it is known and not yet beaten.
    pub fn boss(&self) -> Option<Foe> {
        let is_ahead = self.game.history.deepest_boss < self.location.depth
            && self.location.step <= self.location.boss_step();
        let boss: Handle<Monster> = self.game.dealer.boss.filter(|_| is_ahead)?;
        let mut foes = self.room.doors.iter().filter_map(Door::foe);
        let met = foes.find(|foe| foe.monster == boss).copied();
        let (dealer, prize) = (&self.game.dealer, self.ruleset.usual_prize(&boss));
        Some(met.unwrap_or_else(|| dealer.rouse(self.location, boss, prize)))
    }

    pub fn is_upgrade(&self, item: Handle<Item>) -> bool {
        !self.has_stakes() && self.hero.is_upgrade(item, self.location.yardstick())
    }

    pub fn faces_boss(&self) -> bool {
        let mut foes = self.room.doors.iter().filter_map(Door::foe);
        foes.any(|foe| foe.monster.rank == Rank::Boss)
    }

    /// Slipping past teaches nothing.
    pub fn experience_from(&self, foe: &Foe) -> i32 {
        match foe.is_slipped_by(&self.hero) {
            true => 0,
            false => foe.experience_for(&self.hero.fighting_stats()),
        }
    }

    /// What a door adds to the pot. Slipping past risks nothing, and so adds nothing.
    pub fn pays(&self, door: &Door) -> i32 {
        let fought = door.foe().filter(|foe| !foe.is_slipped_by(&self.hero));
        fought.map_or(0, |foe| foe.pays)
    }

    pub fn likely_loot(&self, foe: &Foe) -> Vec<LikelyLoot> {
        if foe.is_slipped_by(&self.hero) {
            return Vec::new();
        }
        let stats = self.hero.fighting_stats();
        let rules = foe.monster.loot.iter().map(|rule| {
            let names: Vec<&str> = rule
                .weights()
                .iter()
                .map(|(source, _)| source.name.as_str())
                .collect();
            LikelyLoot {
                chance: lucky_chance(rule.chance(), &stats),
                amount: rule.amount(),
                name: names.join(" or "),
                example: rule.weights()[0].0.example(self.location.depth),
            }
        });
        rules.collect()
    }
}
