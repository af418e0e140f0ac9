//! Enemies that go round a script. One that cannot do what its script says closes in instead.

use grid::{Point, Rect};

use super::enemy::{Enemy, Intent};
use super::piles::HAND_SIZE;
use super::state::Cards;
use crate::content::{Beat, Suit};

const RING_RADIUS: i32 = 2;
/// How far a sweep runs to either side of the hero.
const SWEEP_ARM: i32 = 3;
const CHEQUER_REACH: i32 = 3;
/// In a barred room, none is summoned while so many are awake.
const MOST_IN_A_ROOM: usize = 6;

impl Cards {
    pub(super) fn next_beat(&self, enemy: &Enemy, script: &[Beat]) -> Intent {
        if !self.visible.contains(enemy.at) {
            return Intent::Advance;
        }
        let beat = &script[enemy.beat as usize % script.len()];
        let intent = self.intent_of(enemy, beat);
        intent.unwrap_or_else(|| self.close_in(enemy))
    }

    fn intent_of(&self, enemy: &Enemy, beat: &Beat) -> Option<Intent> {
        let (from, hero) = (enemy.at, self.hero.at);
        let is_desperate = enemy.breed.is_boss() && enemy.health * 2 <= enemy.max_health;
        let is_crowded = self.fight.arena.is_some() && self.seen().count() >= MOST_IN_A_ROOM;
        match beat {
            Beat::Strike => None,
            Beat::Rest if !is_desperate => Some(Intent::Rest(1)),
            Beat::Throw | Beat::Rest => Some(self.shoot(enemy)),
            Beat::Sweep => {
                // It lies across the way to the enemy, so the way out is towards it or away.
                let across = hero.facing(from).clockwise();
                let arms = [across, across.opposite()].map(|dir| self.ray(hero, dir, SWEEP_ARM));
                Some(Intent::Barrage([vec![hero], arms.concat()].concat()))
            }
            Beat::Ring => Some(Intent::Barrage(Self::disc(&self.map, from, RING_RADIUS))),
            Beat::Swing => (from.king_moves_to(hero) == 1)
                .then(|| Intent::Barrage(Self::disc(&self.map, from, 1))),
            Beat::Rush => Some(self.line_of_fire(from).map_or(Intent::Flank, Intent::Rush)),
            Beat::Blast => Some(self.marks_near_hero(1, |at| at.steps_to(hero) <= 1)),
            Beat::Chequer => {
                Some(self.marks_near_hero(CHEQUER_REACH, |at| at.steps_to(hero) % 2 == 0))
            }
            Beat::Blink => (from.steps_to(hero) > 1).then_some(Intent::Blink),
            Beat::Summon(breed) => (!is_crowded).then_some(Intent::Summon(*breed)),
            Beat::Curse(kind) => Some(Intent::Curse(*kind)),
            Beat::Pin => self.slot_to_pin().map(Intent::Pin),
            Beat::Snatch => {
                let loose = self.piles.loose().map(|lying| lying.at);
                loose.min_by_key(|at| at.steps_to(hero)).map(Intent::Snatch)
            }
            Beat::Forbid => self.suit_to_forbid().map(Intent::Forbid),
            Beat::Echo => Some(Intent::Echo),
        }
    }

    fn marks_near_hero(&self, reach: i32, is_marked: impl Fn(Point) -> bool) -> Intent {
        let square = Rect::around(self.hero.at, reach).points();
        let open = square.filter(|at| self.visible.contains(*at) && self.map[*at].is_open());
        Intent::Barrage(open.filter(|at| is_marked(*at)).collect())
    }

    /// One pin at a time, and the same for bans, so that each is followed by a free turn.
    fn slot_to_pin(&self) -> Option<u8> {
        let is_coming = (self.seen()).any(|other| matches!(other.intent, Intent::Pin(_)));
        if is_coming || self.fight.pinned.is_some() {
            return None;
        }
        let held = self.piles.hand[..HAND_SIZE].iter().zip(0..);
        let held = held.filter_map(|(card, slot)| Some((card.as_ref()?.worth(), slot)));
        held.max().map(|(_, slot)| slot)
    }

    /// That of the chain, or else the commonest in the hand.
    fn suit_to_forbid(&self) -> Option<Suit> {
        let is_coming = (self.seen()).any(|other| matches!(other.intent, Intent::Forbid(_)));
        if is_coming || self.fight.banned.is_some() {
            return None;
        }
        let suits = || self.piles.held().filter_map(|card| card.kind().suit);
        let commonest = || suits().max_by_key(|suit| suits().filter(|held| held == suit).count());
        self.fight.chain.map(|chain| chain.suit).or_else(commonest)
    }
}
