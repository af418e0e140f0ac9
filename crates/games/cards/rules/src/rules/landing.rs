//! Cards on the floor: setting them down, treading on them, picking them up, and the helpers among them.

use grid::Point;

use super::enemy::Foe;
use super::event::Event;
use super::piles::Lying;
use super::state::Cards;
use super::triggers::Occasion;
use crate::content::{Area, Card, Cast, Fate, Moment, Victims};

impl Cards {
    pub(super) fn set_down(&mut self, cast: Cast, at: Point) {
        let lying = self.piles.lay(cast, at);
        self.events.push(Event::Landed(lying));
        if lying.is_helper() {
            let helpers = self.piles.helpers().count() as u32;
            self.deeds.most_helpers = self.deeds.most_helpers.max(helpers);
            self.fire(cast, Occasion::at(Moment::Summoned, at));
        }
    }

    /// Takes up the cards on the tiles that pass the test, and says whether there were any.
    pub(super) fn pick_up(&mut self, is_reached: impl Fn(Point) -> bool) -> bool {
        let is_taken = |lying: &mut Lying| !lying.is_helper() && is_reached(lying.at);
        let taken: Vec<Lying> = self.piles.lying.extract_if(.., is_taken).collect();
        for lying in &taken {
            self.piles.catch(lying.card);
            self.deeds.gathered += 1;
            self.events.push(Event::Gathered(*lying));
            let occasion = Occasion::at(Moment::Gathered, self.hero.at);
            self.fire(Cast::alone(lying.card), occasion);
        }
        !taken.is_empty()
    }

    /// An enemy that stands at `to` takes the hero's place. A leap picks up all round its end, and a run all
    /// that it passes over too.
    pub(super) fn leap(&mut self, to: Point, card: Card, struck: &[Point]) {
        let from = std::mem::replace(&mut self.hero.at, to);
        if let Some(index) = self.enemies.iter().position(|enemy| enemy.at == to) {
            self.move_enemy(index, from);
        }
        let is_run = matches!(card.kind().area, Area::Line);
        self.pick_up(|at| at.king_moves_to(to) <= 1 || is_run && struck.contains(&at));
    }

    pub(super) fn recoil(&mut self, from: Point, steps: i32) {
        let away = from.facing(self.hero.at);
        for _ in 0..steps {
            let next = self.hero.at.step(away);
            if self.is_free(next) {
                self.hero.at = next;
                self.pick_up(|at| at == next);
            }
        }
    }

    /// It treads on whatever lies there, and so may be dead afterwards.
    pub(super) fn move_enemy(&mut self, index: usize, to: Point) {
        self.enemies[index].at = to;
        let occasion = Occasion {
            cause: Some(self.enemies[index].id),
            ..Occasion::at(Moment::Trodden, to)
        };
        let is_sprung = |lying: &&Lying| lying.at == to && answers(lying.card, Moment::Trodden);
        let sprung: Vec<Lying> = self.piles.loose().filter(is_sprung).copied().collect();
        for lying in sprung {
            let Some(index) = self.piles.lying_index(lying.id) else {
                continue;
            };
            if matches!(lying.card.kind().fate, Fate::Trap) {
                self.piles.lying.remove(index);
                self.retire(lying.card);
            }
            self.fire(lying.cast(), occasion);
        }
    }

    /// After the hero's turn: the helpers, then what lies on the floor, the powers, and the hand.
    pub(super) fn cards_act(&mut self) {
        if !self.fight.is_on || !self.is_hunted() {
            return;
        }
        self.helpers_act();
        for lying in self.piles.loose().copied().collect::<Vec<_>>() {
            self.fire_own(lying.cast(), Occasion::at(Moment::Turn, lying.at));
        }
        self.fire_powers(Occasion::at(Moment::Turn, self.hero.at));
        for card in self.piles.hand.into_iter().flatten() {
            self.fire_own(Cast::alone(card), Occasion::at(Moment::Held, self.hero.at));
        }
    }

    pub(super) fn helpers_act(&mut self) {
        let helpers: Vec<u32> = self.piles.helpers().map(|helper| helper.id).collect();
        for id in helpers {
            if let Some(index) = self.piles.lying_index(id) {
                self.helper_closes_in(index);
                let helper = self.piles.lying[index];
                self.fire_own(helper.cast(), Occasion::at(Moment::Turn, helper.at));
            }
        }
    }

    fn helper_closes_in(&mut self, index: usize) {
        let card = self.piles.lying[index].card;
        let Fate::Helper { speed, .. } = card.kind().fate else {
            return;
        };
        let reaches = card.triggers().filter_map(|trigger| match trigger.hits {
            Victims::Nearest(steps) if trigger.on == Moment::Turn => Some(steps),
            _ => None,
        });
        let reach = reaches.min().unwrap_or(1);
        for _ in 0..speed {
            let from = self.piles.lying[index].at;
            if self.seen().any(|enemy| enemy.at.steps_to(from) <= reach) {
                return;
            }
            let is_enemy = |at| self.enemy_at(at).is_some();
            if let Some(route) = self.route(from, |at| self.is_free(at), is_enemy)
                && self.is_free(from.step(route.first))
            {
                self.piles.lying[index].at = from.step(route.first);
            }
        }
    }

    /// Does nothing to a tile that has no helper.
    pub(super) fn hurt_helper(&mut self, at: Point, foe: Foe, damage: i32) {
        let Some(index) = self.piles.helper_at(at) else {
            return;
        };
        let helper = self.piles.lying[index];
        self.events.push(Event::HelperHurt {
            helper,
            foe,
            damage,
        });
        self.piles.lying[index].health -= damage;
        if damage >= helper.health {
            self.piles.lying.remove(index);
            self.retire(helper.card);
            self.events.push(Event::HelperFell(helper));
            let occasion = Occasion {
                cause: Some(foe.id),
                ..Occasion::at(Moment::Fell, at)
            };
            self.fire(helper.cast(), occasion);
        }
    }
}

fn answers(card: Card, moment: Moment) -> bool {
    card.triggers().any(|trigger| trigger.on == moment)
}
