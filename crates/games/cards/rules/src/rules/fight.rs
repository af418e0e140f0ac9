//! How fights begin and end, the chain, and the deck's clock.

use grid::{Point, Rect};

use super::enemy::Intent;
use super::event::Event;
use super::prompt::{Chain, Fight, Prompt};
use super::state::Cards;
use super::tile::Tile;
use super::triggers::Occasion;
use crate::content::{Card, Cast, Decree, Effect, Moment};

/// The links of a chain, unless a power adds some.
const CHAIN_LENGTH: i32 = 3;

impl Cards {
    /// If `inside` is in a room that has yet to be cleared, the hero strides in and its doors are barred.
    pub(super) fn enter_any_arena(&mut self, inside: Point) {
        let mut rooms = self.arenas.iter().map(|arena| arena.bounds);
        let Some(room) = rooms.find(|room| room.contains(inside)) else {
            return;
        };
        self.hero.at = inside;
        self.fight.arena = Some(room);
        for door in self.doors_of(room) {
            self.set_tile(door, Tile::Barred);
        }
        self.visible.clear();
        for at in room.grown(1).points() {
            self.visible.insert(at);
        }
        self.take_in_sight();
        for enemy in &mut self.enemies {
            if room.contains(enemy.at) {
                enemy.intent = Intent::Rest(1);
            }
        }
        self.events.push(Event::Barred);
        self.twists_begin();
    }

    fn doors_of(&self, room: Rect) -> Vec<Point> {
        let walls = room.grown(1).points().filter(|at| !room.contains(*at));
        let is_door = |at: &Point| self.map[*at] == Tile::Doorway || self.map[*at].is_shut();
        walls.filter(is_door).collect()
    }

    /// Notes that a fight has begun, or clears up after one.
    pub(super) fn settle_fight(&mut self) {
        if !self.ruleset.tuning.regroups || self.ending.is_some() {
            return;
        }
        if !self.fight.is_on && self.is_hunted() {
            self.fight.is_on = true;
            self.fire_powers(Occasion::at(Moment::Fight, self.hero.at));
        }
        if !self.is_hunted() && (self.fight.is_on || self.fight.arena.is_some()) {
            self.end_fight();
        }
    }

    fn end_fight(&mut self) {
        let Fight { arena, .. } = std::mem::take(&mut self.fight);
        let shield = self.hero.shield;
        (self.hero.shield, self.hero.thorns, self.hero.honed) = (0, 0, 0);
        (self.reshuffles, self.stage.lava_in) = (0, 0);
        if self.course.decrees.contains(&Decree::PowersLapse) {
            self.piles.draw.append(&mut self.piles.powers);
        }
        self.piles.regroup();
        self.events.push(Event::Cleared);
        let cleared = (self.arenas.iter()).position(|other| Some(other.bounds) == arena);
        let Some(arena) = cleared.map(|index| self.arenas.remove(index)) else {
            return;
        };
        for door in self.doors_of(arena.bounds) {
            let mut beside = self.arenas.iter();
            let tile = match beside.find(|other| other.bounds.grown(1).contains(door)) {
                Some(other) if other.is_lair => Tile::LairDoor,
                Some(_) => Tile::Door,
                None => Tile::Doorway,
            };
            self.set_tile(door, tile);
        }
        self.look();
        self.deeds.cleared += 1;
        if self.terms().is_some() {
            return self.leave_room(arena.offer, shield);
        }
        if arena.is_lair {
            self.prompts.push(Prompt::Ladder);
        }
        self.offer(arena.offer);
    }

    /// The card as it would be played now.
    pub(crate) fn cast(&self, card: Card) -> Cast {
        let is_wild = || card.has(|effect| matches!(effect, Effect::Wild));
        let followed = self.fight.chain;
        let followed = followed.filter(|chain| card.kind().suit == Some(chain.suit) || is_wild());
        let link = followed.map_or(1, |chain| chain.length + 1);
        Cast { card, link }
    }

    pub(crate) fn longest_chain(&self) -> i32 {
        let added = |power: &Card| power.amount(|effect| matches!(effect, Effect::LongChains(_)));
        CHAIN_LENGTH + self.piles.powers.iter().map(added).sum::<i32>()
    }

    /// Adds a card to the chain, or begins another with it.
    pub(super) fn link(&mut self, Cast { card, link }: Cast) {
        if !self.fight.is_on {
            return;
        }
        if link == 1 && self.fight.chain.is_some_and(|chain| chain.length > 1) {
            self.renege();
        }
        let followed = self.fight.chain.filter(|_| link > 1);
        let suit = followed.map(|chain| chain.suit).or(card.kind().suit);
        let chain = suit.map(|suit| Chain { suit, length: link });
        self.fight.last_played = Some(card);
        self.fight.chain = chain.filter(|_| link < self.longest_chain());
        if let Some(chain) = chain.filter(|_| link > 1) {
            self.deeds.combos += 1;
            self.deeds.longest_chain = self.deeds.longest_chain.max(link);
            self.events.push(Event::Chained(chain));
        }
        if link == CHAIN_LENGTH {
            self.note_whole_chain();
        }
    }

    /// The health that the next reshuffle costs. It never takes the last point.
    pub(crate) fn toll(&self) -> i32 {
        (self.toll_step() * (self.reshuffles + 1))
            .min(self.hero.health - 1)
            .max(0)
    }

    /// Fills the hand. When the deck runs out, the discards come back at a price.
    pub(super) fn draw(&mut self) {
        if self.ending.is_some() {
            return;
        }
        self.piles.fill_hand();
        if self.piles.held().count() >= self.ruleset.tuning.short_hand {
            return;
        }
        self.piles.recover_if_unarmed();
        if self.piles.discards.is_empty() {
            return;
        }
        if self.ruleset.tuning.regroups && !self.fight.is_on {
            self.piles.regroup();
            return self.events.push(Event::Regrouped);
        }
        let toll = self.lose_health(self.toll());
        self.reshuffles += 1;
        self.deeds.reshuffles += 1;
        self.silt_up();
        self.piles.reshuffle();
        self.events.push(Event::Reshuffled { toll });
        self.fire_powers(Occasion::at(Moment::Reshuffled, self.hero.at));
        self.piles.fill_hand();
    }
}
