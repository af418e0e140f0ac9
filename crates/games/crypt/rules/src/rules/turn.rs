//! The hero's half of a turn.

use grid::{Dir, Point};

use super::action::{Action, Refusal};
use super::event::Event;
use super::hero::InHand;
use super::push::Body;
use super::state::Crypt;
use crate::content::{Stat, Tile, Trigger};

/// A secret wall shimmers within this many steps.
const SHIMMER_RANGE: i32 = 3;

impl Crypt {
    pub(crate) fn legal_actions(&self) -> Vec<Action> {
        if self.ending.is_some() {
            return Vec::new();
        }
        let cards = self
            .offers
            .first()
            .map_or(0, |offer| offer.wares.len() as u8);
        let turns = Dir::ALL
            .map(Action::Move)
            .into_iter()
            .chain([Action::Wait, Action::Drink]);
        let all = turns.chain((0..cards).map(Action::Choose));
        let mut legal: Vec<Action> = all.filter(|action| self.check(*action).is_ok()).collect();
        if self.offers.is_empty() {
            for slot in 0..self.hero.skills.len() as u8 {
                legal.extend(
                    self.targets(slot)
                        .into_iter()
                        .map(|at| Action::Skill { slot, at }),
                );
            }
        }
        legal
    }

    pub(crate) fn check(&self, action: Action) -> Result<(), Refusal> {
        match (self.offers.first(), action) {
            (Some(offer), Action::Choose(card)) => self.check_choice(offer, card),
            (Some(_), _) => Err(Refusal::MustChoose),
            (None, Action::Choose(_)) => Err(Refusal::NoSuchChoice),
            (None, Action::Move(dir)) => self.check_move(self.hero.at.step(dir)),
            (None, Action::Skill { slot, at }) => self.check_skill(slot, at),
            (None, Action::Drink) if self.hero.potions == 0 => Err(Refusal::NoPotion),
            (None, Action::Drink) if self.hero.health == self.hero.max_health => {
                Err(Refusal::Unhurt)
            }
            (None, Action::Drink | Action::Wait) => Ok(()),
        }
    }

    fn check_move(&self, to: Point) -> Result<(), Refusal> {
        let tile = self.floor.tile(to);
        match (tile, tile.lock()) {
            (Tile::Obstacle, _) if self.standing_at(to).is_some() => Ok(()),
            (Tile::Wall | Tile::Obstacle, _) => Err(Refusal::Blocked),
            (Tile::Pit, _) if self.floor.enemy_at(to).is_none() => Err(Refusal::Pit),
            (Tile::Bars, _) => Err(Refusal::Guarded),
            (Tile::Stairs | Tile::Secret, _) if self.floor.arena.is_some() => Err(Refusal::Guarded),
            (Tile::SpentStation, _) => Err(Refusal::Spent),
            (_, Some(key)) if !self.hero.keys.contains(&key) => Err(Refusal::Locked(key)),
            _ => Ok(()),
        }
    }

    /// Carries out an action that [`Crypt::check`] has passed.
    pub(crate) fn perform(&mut self, action: Action) {
        let kills = self.ledger.kills;
        self.hero.in_hand = InHand {
            from: self.hero.at,
            aim: self.hero.at,
            is_waiting: action == Action::Wait && self.floor.arena.is_some(),
            ..InHand::default()
        };
        match action {
            Action::Choose(card) => {
                self.choose(card);
                self.tend_fight();
            }
            Action::Move(dir) => self.advance(dir),
            Action::Wait => {
                self.tell(Event::Waited);
                self.fire(Trigger::Wait, None);
                self.end_turn(Exertion::Light);
            }
            Action::Drink => self.drink(),
            Action::Skill { slot, at } => {
                let takes_the_turn = self.use_skill(slot, at);
                match (takes_the_turn, self.hero.at == self.hero.in_hand.from) {
                    (false, _) => self.settle(),
                    (true, true) => self.end_turn(Exertion::Light),
                    (true, false) => self.end_turn(Exertion::Step),
                }
            }
        }
        self.tend_stage();
        self.hero.in_hand.skill = None;
        self.ledger.best_sweep = self.ledger.best_sweep.max(self.ledger.kills - kills);
    }

    fn advance(&mut self, dir: Dir) {
        let to = self.hero.at.step(dir);
        if let Some(enemy) = self.floor.enemy_at(to) {
            let heavy = self.has(Stat::Heavy) && !self.hero.winded;
            self.strike(enemy);
            return self.end_turn(if heavy {
                Exertion::Heavy
            } else {
                Exertion::Light
            });
        }
        match self.floor.tile(to) {
            Tile::Station | Tile::VisitedStation => self.visit_station(to),
            Tile::Stairs => self.take_stairs(to),
            Tile::Obstacle => {
                self.knock(to, dir);
                self.end_turn(Exertion::Light);
            }
            Tile::Secret => {
                self.floor.set_tile(to, Tile::Floor);
                self.ledger.secrets += 1;
                self.tell(Event::SecretOpened { at: to });
                self.end_turn(Exertion::Light);
            }
            Tile::Chest => {
                self.floor.set_tile(to, Tile::Floor);
                self.tell(Event::ChestOpened { at: to });
                self.find_gold(to, 2 * self.pile());
                self.end_turn(Exertion::Light);
            }
            _ if self.is_held_back(Body::Hero) => self.end_turn(Exertion::Light),
            _ => {
                self.open_door(to);
                self.place_hero(to);
                self.end_turn(Exertion::Step);
            }
        }
    }

    /// Opens the door at `at`, if there is one, with the hero's key if it needs one.
    pub(super) fn open_door(&mut self, at: Point) {
        let tile = self.floor.tile(at);
        let key = tile.lock();
        if tile == Tile::Door || key.is_some() {
            self.hero.keys.retain(|held| Some(*held) != key);
            self.floor.set_tile(at, Tile::OpenDoor);
            if self.floor.visible.contains(at) {
                self.tell(Event::DoorOpened { at, key });
            }
        }
    }

    /// Moves the hero onto a tile, with all that it holds.
    pub(super) fn place_hero(&mut self, to: Point) {
        self.move_hero(to);
        self.pick_up(to);
        self.arrive(Body::Hero);
    }

    pub(super) fn move_hero(&mut self, to: Point) {
        let from = std::mem::replace(&mut self.hero.at, to);
        self.tell(Event::HeroMoved { from, to });
        self.floor.sight_is_stale = true;
        if !self.floor.cells[from].is_in_room()
            && let Some(site) = self.floor.site_at(to)
            && !self.floor.sites[site].entered
        {
            self.floor.sites[site].entered = true;
            let room = self.floor.sites[site].room.kind;
            self.ledger.rooms.insert(room);
            self.tell(Event::Entered { room });
            self.refill_skills();
        }
    }

    pub(crate) fn potion_heal(&self) -> i32 {
        self.ruleset.tuning.hero.potion_heal + self.stat(Stat::PotionHeal)
    }

    fn drink(&mut self) {
        self.hero.potions -= 1;
        self.hero.poison = 0;
        self.ledger.potions += 1;
        self.tell(Event::Drank);
        self.heal(self.potion_heal());
        self.fire(Trigger::Drink, None);
        if self.has(Stat::FreeDrink) {
            self.credit(Stat::FreeDrink, None);
            self.settle();
        } else {
            self.end_turn(Exertion::Light);
        }
    }

    pub(super) fn heal(&mut self, amount: i32) {
        let amount = amount.min(self.hero.max_health - self.hero.health);
        if amount > 0 && self.ending.is_none() {
            self.hero.health += amount;
            self.tell(Event::Healed {
                at: self.hero.at,
                amount,
            });
        }
    }

    /// Ends an action that takes no turn.
    fn settle(&mut self) {
        self.reap();
        self.tend_fight();
    }

    /// The ground acts, and then the enemies, who then choose what they will do next.
    fn end_turn(&mut self, exertion: Exertion) {
        self.hero.moved = exertion == Exertion::Step;
        self.hero.winded = exertion == Exertion::Heavy;
        self.floor.turns += 1;
        self.ledger.turns += 1;
        self.look();
        self.reap();
        if self.ending.is_some() {
            return;
        }
        if self.hero.in_hand.is_hasted && self.floor.arena.is_some() {
            self.tell(Event::Hasted);
            return self.settle();
        }
        self.suffer_poison();
        self.run_ground();
        if exertion == Exertion::Step {
            self.fire(Trigger::Step, None);
        }
        self.run_enemies();
        if self.ending.is_none() {
            self.burn_fuse();
            self.run_fugitive();
            self.stir();
            self.look();
            self.tend_fight();
            self.plan_enemies();
        }
    }

    pub(crate) fn sight(&self) -> i32 {
        (self.ruleset.tuning.hero.sight + self.stat(Stat::Sight)).max(2)
    }

    /// Brings sight up to date.
    pub(super) fn look(&mut self) {
        if !self.floor.sight_is_stale {
            return;
        }
        let hero = self.hero.at;
        if self.ruleset.has_room_fights() {
            self.floor.light_rooms(hero);
        } else {
            self.floor.cast_sight(hero, self.sight());
        }
        let shimmers =
            |at: &Point| hero.steps_to(*at) <= SHIMMER_RANGE && self.floor.visible.contains(*at);
        if let Some(index) = self.floor.secrets.iter().position(shimmers) {
            let at = self.floor.secrets.remove(index);
            self.floor.chart[at] = self.floor.cells[at];
            self.tell(Event::SecretNoticed { at });
        }
    }
}

/// What kind of effort a turn was, which the next one may feel.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Exertion {
    Light,
    Step,
    Heavy,
}
