//! The rules that a journey or a lock turns on for a fight. They act in the order of their table.

use grid::{Point, Rect};

use crate::content::{Card, Decree, Rule, Suit};
use crate::rules::enemy::EnemyId;
use crate::rules::event::{Event, Harm};
use crate::rules::meddling::HINDERED_TURNS;
use crate::rules::piles::HAND_SIZE;
use crate::rules::state::Cards;
use crate::rules::tile::Tile;

const BANS: [Suit; 4] = [Suit::Guard, Suit::Move, Suit::Strike, Suit::Trick];

impl Cards {
    /// Those that hold in the present fight.
    fn twists(&self) -> Vec<Rule> {
        let decrees = self.course.decrees.iter();
        let rules = decrees.filter_map(|decree| match *decree {
            Decree::Always(rule) => Some(rule),
            Decree::InLairs(rule) if self.is_in_lair() => Some(rule),
            _ => None,
        });
        rules.collect()
    }

    fn is_in_lair(&self) -> bool {
        let mut arenas = self.arenas.iter();
        arenas.any(|arena| arena.is_lair && Some(arena.bounds) == self.fight.arena)
    }

    pub(in crate::rules) fn twists_begin(&mut self) {
        (self.stage.turns, self.stage.lava_rows) = (0, 0);
        for rule in self.twists() {
            match rule {
                Rule::Lava { first, .. } => self.stage.lava_in = first,
                Rule::Curse(kind) => {
                    self.piles.draw.push(Card::of(kind));
                    self.deeds.meet_card(Card::of(kind));
                }
                rule => self.hinder(rule),
            }
        }
    }

    /// After each of the hero's turns, before anything else moves.
    pub(in crate::rules) fn twists_act(&mut self) {
        let is_held = |room: Rect| self.enemies.iter().any(|enemy| room.contains(enemy.at));
        if !self.fight.arena.is_some_and(is_held) {
            return;
        }
        self.stage.turns += 1;
        for rule in self.twists() {
            match rule {
                Rule::Lava {
                    every, toll, burn, ..
                } => {
                    self.lava_burns(toll, burn);
                    self.lava_rises(every);
                }
                rule => self.hinder(rule),
            }
        }
    }

    /// As one ban or pin lapses, the next takes its place.
    fn hinder(&mut self, rule: Rule) {
        let round = (self.stage.turns / HINDERED_TURNS) as usize;
        let fight = &mut self.fight;
        match rule {
            Rule::Bans if fight.banned.is_none() => {
                fight.banned = Some((BANS[round % BANS.len()], HINDERED_TURNS));
            }
            Rule::Pins if fight.pinned.is_none() => {
                fight.pinned = Some(((round % HAND_SIZE) as u8, HINDERED_TURNS));
            }
            _ => {}
        }
    }

    fn lava_burns(&mut self, toll: i32, burn: i32) {
        if self.map[self.hero.at] == Tile::Lava {
            self.bleed(toll);
        }
        let wading = (self.enemies.iter()).filter(|enemy| self.map[enemy.at] == Tile::Lava);
        let wading: Vec<EnemyId> = wading.map(|enemy| enemy.id).collect();
        for id in wading {
            self.wound(id, burn, Harm::Fire);
        }
    }

    fn lava_rises(&mut self, every: i32) {
        let Some(room) = self.fight.arena.filter(|_| self.stage.lava_in > 0) else {
            return;
        };
        self.stage.lava_in -= 1;
        if self.stage.lava_in > 0 {
            return;
        }
        let shore = Point::new(room.min.x, room.max.y - self.stage.lava_rows);
        for at in Rect::new(shore, room.width(), 1).points() {
            if self.map[at].is_open() {
                self.set_tile(at, Tile::Lava);
            }
        }
        self.stage.lava_rows += 1;
        if self.stage.lava_rows < room.height() / 2 {
            self.stage.lava_in = every;
        }
        self.events.push(Event::LavaRose);
    }

    /// The hero has played off suit, after a card that followed it.
    pub(in crate::rules) fn renege(&mut self) {
        let fine_of = |rule| match rule {
            Rule::Renege(fine) => Some(fine),
            _ => None,
        };
        let fine = self.twists().into_iter().find_map(fine_of);
        self.bleed(fine.unwrap_or(0));
    }

    /// Before a reshuffle in a fight.
    pub(in crate::rules) fn silt_up(&mut self) {
        for rule in self.twists() {
            if let Rule::Silt(kind) = rule {
                self.piles.discards.push(Card::of(kind));
                self.deeds.meet_card(Card::of(kind));
            }
        }
    }

    /// The next reshuffle costs this, times its number in the fight.
    pub(in crate::rules) fn toll_step(&self) -> i32 {
        let Some(terms) = self.terms() else {
            return self.ruleset.tuning.toll;
        };
        let is_free = self.reshuffles == 0 && self.twists().contains(&Rule::FreeShuffle);
        if is_free { 0 } else { terms.table.toll }
    }
}
