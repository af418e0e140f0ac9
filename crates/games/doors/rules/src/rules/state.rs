//! One run of Doors.

use engine::content::Handle;
use engine::{Difficulty, Digest, Seed};

use super::dealer::Dealer;
use super::encounter::Nerve;
use super::ending::Ending;
use super::hero::Hero;
use super::history::History;
use super::location::Location;
use super::room::{Door, Room};
use crate::content::{Item, Ruleset, Skill, Stat};

/// What each candle that still burns adds to a win's score.
const CANDLE_SCORE: i32 = 250;

#[derive(Clone, Debug)]
pub struct Doors {
    pub(crate) ruleset: &'static Ruleset,
    pub(crate) hero: Hero,
    pub(crate) location: Location,
    pub(crate) room: Room,
    /// What a selector has laid out. Until one is chosen, nothing else can be done.
    pub(crate) offer: Vec<Handle<Item>>,
    /// What has been found and not yet worn, used or sold. The first is being weighed.
    pub(crate) unclaimed: Vec<Handle<Item>>,
    pub(crate) nerve: Option<Nerve>,
    /// The wares of the camp that the hero is at.
    pub(crate) camp: Option<Vec<Handle<Item>>>,
    /// The depth and the step that come next, once this room has been spent.
    pub(super) onward: Option<(u32, u32)>,
    /// Those that the run began with.
    pub(super) skills: Vec<Handle<Skill>>,
    pub(super) locks: u8,
    pub(crate) stage: Option<Stage>,
    pub(crate) ending: Option<Ending>,
    pub(super) seed: Seed,
    pub(super) difficulty: Difficulty,
    pub(crate) dealer: Dealer,
    /// Each container, selector and new deal has a random stream of its own, by this count.
    pub(crate) rummages: u32,
    pub(crate) history: History,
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
        seed: Seed,
        difficulty: Difficulty,
        hero: Hero,
        location: Location,
        mut dealer: Dealer,
        stage: Option<Stage>,
    ) -> Self {
        let mut stream = seed.stream("room", location.number());
        let room = dealer.deal(location, &hero, &mut stream);
        let mut history = History::starting_with(hero.belongings());
        history.note_room(&room, dealer.boss);
        Self {
            ruleset: hero.ruleset,
            hero,
            location,
            room,
            offer: Vec::new(),
            unclaimed: Vec::new(),
            nerve: None,
            camp: None,
            onward: None,
            skills: Vec::new(),
            locks: 0,
            stage,
            ending: None,
            seed,
            difficulty,
            dealer,
            rummages: 0,
            history,
        }
    }

    /// The lair's boss is a stage's keeper: it is fought once, and beating it banks nothing.
    pub(crate) fn has_keeper(&self) -> bool {
        self.dealer.laws.lair.is_some_and(|lair| !lair.has_guardian)
    }

    /// The seed is all that is hidden: every die and every room to come follows from it.
    pub(crate) fn without_seed(&self) -> Self {
        Self {
            seed: Seed(0),
            ..self.clone()
        }
    }

    pub(crate) fn score(&self) -> u32 {
        let bonus = match self.ending {
            Some(Ending::Transcended) => 2000,
            Some(Ending::Keeper) => 5000,
            _ => 0,
        };
        let earned = match self.ruleset.stakes() {
            None => self.history.experience + self.hero.coins,
            Some(_) if bonus > 0 => self.history.banked + CANDLE_SCORE * self.hero.candles,
            Some(_) => self.history.banked,
        };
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
        if self.ruleset.stakes().is_some() {
            self.feed_stakes(digest);
        }
    }

    fn feed_stakes(&self, digest: &mut Digest) {
        let hero = &self.hero;
        digest
            .number(hero.candles)
            .number(hero.pot)
            .number(hero.streak);
        for foe in self.room.doors.iter().filter_map(Door::foe) {
            digest.number(foe.pays).number(foe.stats[Stat::Health]);
            if let Some(omen) = foe.omen {
                digest.number(omen.health_lost);
            }
        }
        for item in self
            .unclaimed
            .iter()
            .chain(self.wares())
            .chain(&hero.used_charms)
        {
            digest.text(&item.id);
        }
        if let Some(nerve) = &self.nerve {
            let now = nerve.fight.now();
            digest.number(now.hero.health).number(now.foe.health);
        }
        digest.number(self.camp.is_some());
    }
}
