//! A gauntlet from end to end: a fight, a pick, and at once the next room.

use engine::{Digest, Seed, StageEntry};

use super::kit::{belongs, deck_of};
use super::progress::Progress;
use super::terms::{Terms, challenge_of};
use crate::content::{Card, Challenge, Decree, Gauntlet, Ruleset};
use crate::rules::course::Course;
use crate::rules::ending::Ending;
use crate::rules::enemy::Intent;
use crate::rules::event::Event;
use crate::rules::generate::{Plan, catch_up_offer, lone_room};
use crate::rules::state::Cards;

const MOST_CATCHING_UP: u32 = 9;

impl Cards {
    pub(super) fn begin_gauntlet(
        ruleset: &'static Ruleset,
        table: &'static Gauntlet,
        seed: Seed,
        entry: &StageEntry,
    ) -> Self {
        let (tier, challenge) = challenge_of(ruleset, entry.difficulty);
        let terms = Terms::new(table, challenge, entry);
        // Each room is a map of its own, so only the challenge is read.
        let plan = Plan {
            width: 0,
            height: 0,
            challenge: Challenge {
                vigour: terms.vigour(),
                ..challenge.clone()
            },
            tier,
            has_boss: true,
            is_den: false,
        };
        let decks = ruleset.decks.as_slice();
        let starting = decks[entry.modifiers.get("deck").max(0) as usize % decks.len()];
        let deck = deck_of(ruleset, &entry.kit, &starting.cards);
        let layout = lone_room(seed, &terms, 0);
        let (floor, lent) = (terms.act.floor, terms.lent());

        let mut course = Course::plain(&ruleset.tuning, plan, deck);
        course.hero.max_health = entry.max_health.clamp(1, 9999) as i32;
        course.hero.health = entry.health.clamp(1, course.hero.max_health as u32) as i32;
        course.hero.might = entry.modifiers.get("damage");
        course.gold_bonus = entry.modifiers.get("gold");
        course.named_deck = Some(starting);
        course.decrees = terms.rules().map(Decree::Always).collect();
        course.terms = Some(terms);

        let mut game = Self::begin_in(ruleset, layout, seed, course);
        let mut floors = ruleset.floors.iter();
        game.floor = floors.position(|other| other == floor).unwrap_or(0) as u8;
        game.piles.powers = lent;
        game.stage.picks_owed = entry.picks.min(MOST_CATCHING_UP);
        game.open_room();
        game.go_on();
        game.events.clear();
        game
    }

    /// `Some` in a gauntlet.
    pub(crate) fn terms(&self) -> Option<&Terms> {
        self.course.terms.as_ref()
    }

    /// Starts the fight of the room in which the hero has just arrived.
    fn open_room(&mut self) {
        let course = self.course.clone();
        let Some(terms) = &course.terms else {
            return;
        };
        if let Some(guardian) = terms.boss_in(self.stage.room) {
            let share = |amount: i32, percent: i32| ((amount * percent + 50) / 100).max(1);
            let boss = &mut self.enemies[0];
            boss.max_health = share(guardian.health, terms.might.0);
            boss.health = boss.max_health;
            boss.damage = share(guardian.damage, terms.might.1);
        }
        self.hero.shield = terms.shield.min(self.hero.max_health);
        self.enter_any_arena(self.hero.at);
        for index in 0..self.enemies.len() {
            self.announce(index);
        }
        self.settle_fight();
    }

    /// The room is won. `shield` is what the hero had left.
    pub(in crate::rules) fn leave_room(&mut self, shortlist: Vec<Card>, shield: i32) {
        self.stage.has_guard_left = shield > 0;
        if !self.stage.is_hurt {
            self.events.push(Event::Unscathed);
        }
        match self.terms() {
            Some(terms) if self.stage.room < terms.picks => self.offer_for_the_kit(shortlist),
            _ => self.go_on(),
        }
    }

    /// Once nothing is being asked: offers a card that is owed, or leaves a room that is won.
    pub(in crate::rules) fn go_on(&mut self) {
        let course = self.course.clone();
        let Some(terms) = course.terms.as_ref().filter(|_| self.prompts.is_empty()) else {
            return;
        };
        if self.stage.picks_owed > 0 {
            self.stage.picks_owed -= 1;
            let shortlist = catch_up_offer(self.seed, terms, self.stage.picks_owed);
            return self.offer_for_the_kit(shortlist);
        }
        if self.fight.is_on {
            return;
        }
        if self.stage.room + 1 == terms.rooms {
            return self.end(Ending::DenCleared);
        }
        self.stage = Progress {
            room: self.stage.room + 1,
            wards: self.stage.wards,
            is_face_up: self.stage.is_face_up,
            ..Progress::default()
        };
        self.arrive(lone_room(self.seed, terms, self.stage.room));
        self.open_room();
    }

    /// No card is offered that could merge with one on loan.
    fn offer_for_the_kit(&mut self, mut shortlist: Vec<Card>) {
        let lent = self.terms().map(Terms::lent).unwrap_or_default();
        let is_lent = |card: Card| lent.iter().any(|power| power.is_same_kind(card));
        shortlist.retain(|card| belongs(*card) && !is_lent(*card));
        self.offer(shortlist);
    }

    /// Every loss of the hero's health comes through here. Gives what a ward has not cancelled.
    pub(in crate::rules) fn lose_health(&mut self, amount: i32) -> i32 {
        if amount > 0 && self.stage.wards > 0 {
            self.stage.wards -= 1;
            self.events.push(Event::Warded);
            return 0;
        }
        self.stage.is_hurt |= amount > 0;
        self.hero.health = (self.hero.health - amount).max(0);
        amount
    }

    pub(super) fn gauntlet_gold(&self, terms: &Terms) -> i32 {
        terms.table.gold * self.deeds.cleared as i32
    }

    pub(in crate::rules) fn feed_gauntlet(&self, digest: &mut Digest) {
        let stage = self.stage;
        digest.number(stage.room).number(stage.picks_owed);
        digest.number(stage.wards).number(stage.is_face_up);
        digest.number(stage.has_guard_left).number(stage.is_hurt);
        digest.number(stage.turns).number(stage.whole_chains);
        digest.number(stage.lava_rows).number(stage.lava_in);
        for enemy in &self.enemies {
            if let Intent::Stunned(turns) = enemy.intent {
                digest.number(turns);
            }
        }
    }
}
