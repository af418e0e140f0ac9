//! Starting a run, going from floor to floor, and winning.

use engine::content::Handle;
use engine::{Options, Seed};
use grid::Point;

use super::course::Course;
use super::event::Event;
use super::floor::Floor;
use super::generate::{Spawn, generate, theme_of};
use super::hero::Hero;
use super::ledger::Ledger;
use super::state::{Crypt, Ending};
use super::traits::Traits;
use super::wares::Good;
use crate::content::{Decree, Ruleset, Theme, Trigger};

impl Crypt {
    pub(crate) fn begin(ruleset: &'static Ruleset, seed: Seed, course: Course) -> Self {
        let hero = Hero::new(ruleset, course.challenge, course.hero);
        Self::begin_as(ruleset, hero, seed, course)
    }

    /// Hands the hero what a challenge begins with.
    pub(crate) fn outfit(&mut self, options: &Options) {
        for decree in self.ruleset.ladder.rules(options) {
            match *decree {
                Decree::Boon(boon) => self.receive(Good::Boon(boon)),
                Decree::Skill(skill) => self.receive(Good::Skill(skill)),
                Decree::Twist(_) | Decree::Effect(_) => {}
            }
        }
        self.refill_skills();
        self.events.clear();
    }

    pub(super) fn begin_as(
        ruleset: &'static Ruleset,
        hero: Hero,
        seed: Seed,
        course: Course,
    ) -> Self {
        let number = course.first_floor;
        let theme = theme_of(ruleset, seed, number);
        let layout = generate(ruleset, seed, course.plan(number, theme));
        let (start, spawns) = (layout.start, layout.spawns.clone());
        let mut crypt = Self::above(
            Floor::new(number, theme, layout),
            ruleset,
            hero,
            seed,
            course,
        );
        crypt.settle_in(start, &spawns);
        crypt.events.clear();
        crypt
    }

    /// The hero has yet to [settle in](Crypt::settle_in).
    pub(super) fn above(
        floor: Floor,
        ruleset: &'static Ruleset,
        hero: Hero,
        seed: Seed,
        course: Course,
    ) -> Self {
        Self {
            ruleset,
            seed,
            course,
            stage: None,
            hero,
            floor,
            traits: Traits::default(),
            offers: Vec::new(),
            ledger: Ledger::default(),
            ending: None,
            events: Vec::new(),
        }
    }

    pub(super) fn take_stairs(&mut self, at: Point) {
        let is_last = self.floor.number == self.course.last_floor;
        if self.ruleset.has_room_fights() && !is_last {
            return self.offer_themes();
        }
        self.move_hero(at);
        if is_last {
            self.ledger.leave_floor();
            self.win();
        } else {
            self.descend(theme_of(self.ruleset, self.seed, self.floor.number + 1));
        }
    }

    pub(super) fn descend(&mut self, theme: Handle<Theme>) {
        self.ledger.leave_floor();
        self.enter_floor(self.floor.number + 1, theme);
        self.heal(self.ruleset.tuning.hero.stair_heal);
        self.fire(Trigger::Arrive, None);
    }

    pub(super) fn win(&mut self) {
        if self.ending.is_none() {
            self.ending = Some(Ending::Won);
            self.tell(Event::Won);
        }
    }

    pub(super) fn enter_floor(&mut self, number: i32, theme: Handle<Theme>) {
        let layout = generate(self.ruleset, self.seed, self.course.plan(number, theme));
        let (start, spawns) = (layout.start, layout.spawns.clone());
        self.floor = Floor::new(number, theme, layout);
        self.settle_in(start, &spawns);
    }

    pub(crate) fn settle_in(&mut self, start: Point, spawns: &[Spawn]) {
        let (floor, theme) = (self.floor.number, self.floor.theme);
        self.tell(Event::Arrived { floor, theme });
        self.ledger.themes.insert(theme);
        self.ledger.weapons.insert(self.hero.weapon.kind);
        self.hero.at = start;
        self.hero.keys.clear();
        self.hero.poison = 0;
        self.offers.clear();
        self.refresh_traits();
        for spawn in spawns {
            self.spawn(*spawn);
        }
        if self
            .course
            .twists
            .iter()
            .any(|twist| twist.leader.is_some())
        {
            self.appoint_leaders();
        }
        if let Some(site) = self.floor.site_at(start) {
            self.floor.sites[site].entered = true;
            self.ledger.rooms.insert(self.floor.sites[site].room.kind);
        }
        self.look();
        self.tend_fight();
        self.plan_enemies();
    }
}
