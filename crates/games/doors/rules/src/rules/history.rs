//! What a run has done and met so far, for its score, its report and its achievements.

use engine::content::{Handle, HandleSet};

use super::combat::{Fight, Verdict};
use super::event::Event;
use super::room::{Door, Room};
use crate::content::{Item, Monster, Rank, Rarity, Template};

#[derive(Clone, Debug, Default)]
pub struct History {
    pub experience: i32,
    /// By a cheat.
    pub all_granted: bool,
    /// What the hero set out with.
    pub kit: HandleSet<Item>,
    pub items_met: HandleSet<Item>,
    pub monsters_met: HandleSet<Monster>,
    pub rooms_met: HandleSet<Template>,
    pub victories: u32,
    pub strong_victories: u32,
    pub deepest_boss: u32,
    pub health_lost: u32,
    pub hours_rested: i32,
    pub found: u32,
    pub crafted: u32,
    pub artifacts: u32,
    pub coins_spent: i32,
    pub won_by_a_thread: bool,
    pub won_by_ambush: bool,
    pub bosses_untouched: u32,
    pub went_without: bool,
    pub boss_after_want: bool,
    pub boss_on_last_candle: bool,
    pub candles_lost: u32,
    pub banked: i32,
    pub biggest_bank: i32,
    pub spilt: i32,
    /// Every fight that was fought for stakes.
    pub gambles: Vec<Gamble>,
}

/// A fight's odds, and how it came out. Chances are out of [`CERTAIN`](super::combat::CERTAIN).
#[derive(Clone, Copy, Debug)]
pub struct Gamble {
    pub monster: Handle<Monster>,
    /// At the door.
    pub chance: u32,
    pub verdict: Verdict,
    /// The dice stopped for a test of nerve.
    pub was_tested: bool,
    /// The chance that was given up by fleeing.
    pub forgone: u32,
}

impl Gamble {
    pub(super) fn of(monster: Handle<Monster>, fight: &Fight) -> Self {
        Self {
            monster,
            chance: fight.matchup.chance(),
            verdict: fight.verdict,
            was_tested: fight.resumed_at.is_some(),
            forgone: match fight.verdict {
                Verdict::Fled => fight.now().chance(),
                _ => 0,
            },
        }
    }
}

impl History {
    pub fn starting_with(kit: impl Iterator<Item = Handle<Item>>) -> Self {
        let mut history = Self::default();
        for item in kit {
            history.kit.insert(item);
            history.items_met.insert(item);
        }
        history
    }

    pub fn won_gambles(&self) -> impl Iterator<Item = &Gamble> {
        let gambles = self.gambles.iter();
        gambles.filter(|gamble| gamble.verdict == Verdict::Won)
    }

    pub fn note_room(&mut self, room: &Room, boss: Option<Handle<Monster>>) {
        if let Some(boss) = boss {
            self.monsters_met.insert(boss);
        }
        self.rooms_met.insert(room.template);
        for foe in room.doors.iter().filter_map(Door::foe) {
            self.monsters_met.insert(foe.monster);
        }
        for prize in room.doors.iter().filter_map(Door::prize) {
            self.items_met.insert(prize);
        }
    }

    pub fn note_events(&mut self, events: &[Event]) {
        for event in events {
            match event {
                Event::Fought { monster, fight } => self.note_fight(monster, fight),
                Event::Learned(amount) => self.experience += amount,
                Event::Rested(cost) => self.hours_rested += cost.hours,
                Event::Paid(coins) => self.coins_spent += coins,
                Event::Wanted { .. } => self.went_without = true,
                Event::Camped { is_fed, .. } => self.went_without |= !is_fed,
                Event::Spilt(coins) => self.spilt += coins,
                Event::Banked(coins) => {
                    self.banked += coins;
                    self.biggest_bank = self.biggest_bank.max(*coins);
                }
                Event::Found { item, .. } => {
                    self.items_met.insert(*item);
                    self.found += 1;
                    self.artifacts += u32::from(item.rarity == Rarity::Artifact);
                }
                Event::Crafted(item) => {
                    self.items_met.insert(*item);
                    self.crafted += 1;
                }
                _ => {}
            }
        }
    }

    fn note_fight(&mut self, monster: &Monster, fight: &Fight) {
        if fight.verdict != Verdict::Wavering {
            self.health_lost += fight.health_lost;
        }
        if fight.verdict != Verdict::Won {
            return;
        }
        self.victories += 1;
        self.strong_victories += u32::from(monster.rank == Rank::Strong);
        self.won_by_a_thread |= fight.matchup.hero.health - fight.health_lost <= 2;
        self.won_by_ambush |= fight.blows.iter().all(|blow| blow.speeds.is_none());
        if monster.rank == Rank::Boss {
            self.deepest_boss = self.deepest_boss.max(monster.depth);
            self.bosses_untouched += u32::from(fight.health_lost == 0);
            self.boss_after_want |= self.went_without;
        }
    }
}
