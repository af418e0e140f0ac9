//! One run of Doors.

use engine::content::Handle;
use engine::{Difficulty, Digest, Seed};

use super::dealer::Dealer;
use super::ending::Ending;
use super::hero::Hero;
use super::history::History;
use super::location::Location;
use super::room::{Door, Room};
use crate::content::{Item, Ruleset};

#[derive(Clone, Debug)]
pub struct Doors {
    pub(crate) ruleset: &'static Ruleset,
    pub(crate) hero: Hero,
    pub(crate) location: Location,
    pub(crate) room: Room,
    /// What a selector has laid out. Until one is chosen, nothing else can be done.
    pub(crate) offer: Vec<Handle<Item>>,
    pub(crate) stage: Option<Stage>,
    pub(crate) ending: Option<Ending>,
    pub(super) seed: Seed,
    pub(super) difficulty: Difficulty,
    pub(super) dealer: Dealer,
    /// Each container, selector and new deal has a random stream of its own, by this count.
    pub(super) rummages: u32,
    pub(super) history: History,
}

/// The terms of a run that is one stage of a journey.
#[derive(Clone, Debug)]
pub struct Stage {
    /// Counts from 1.
    pub room: u32,
    pub rooms: u32,
    pub guardian: bool,
    pub max_health: u32,
    pub gold_percent: u32,
}

impl Doors {
    pub(super) fn new(
        ruleset: &'static Ruleset,
        seed: Seed,
        difficulty: Difficulty,
        hero: Hero,
        location: Location,
        stage: Option<Stage>,
    ) -> Self {
        let mut dealer = Dealer::new(ruleset, stage.is_some());
        let mut stream = seed.stream("room", location.number());
        let room = dealer.deal(location, &hero.inventory, &mut stream);
        let mut history = History::starting_with(hero.belongings());
        history.note_room(&room);
        Self {
            ruleset,
            hero,
            location,
            room,
            offer: Vec::new(),
            stage,
            ending: None,
            seed,
            difficulty,
            dealer,
            rummages: 0,
            history,
        }
    }

    pub(crate) fn score(&self) -> u32 {
        let bonus = match self.ending {
            Some(Ending::Transcended) => 2000,
            Some(Ending::Keeper) => 5000,
            _ => 0,
        };
        let earned = self.history.experience + self.hero.coins;
        10 * (self.location.number() - 1) + earned.unsigned_abs() + bonus
    }

    pub(crate) fn feed(&self, digest: &mut Digest) {
        self.hero.digest(digest);
        digest
            .number(self.location.number())
            .number(self.rummages)
            .number(self.score());
        digest.text(&self.room.template.id);
        for foe in self.room.doors.iter().filter_map(Door::foe) {
            digest.text(&foe.monster.id);
        }
        let prizes = self.room.doors.iter().filter_map(Door::prize);
        for item in prizes.chain(self.offer.iter().copied()) {
            digest.text(&item.id);
        }
    }
}
