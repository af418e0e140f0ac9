//! What each door is worth: once more, or stop?

use super::appraisal::Appraisal;
use crate::content::{DEPTHS, Effect, Item, Kind, Rank, Stat, Supply};
use crate::rules::{Command, Door, Foe, Hero};
use crate::view::View;

/// What losing a candle costs: the last, the last but one, and any other.
const CANDLES: [f64; 3] = [1000.0, 260.0, 105.0];
/// What a point of a journey's health is worth, and a ward.
const TOLL: f64 = 18.0;
const WARD: f64 = 60.0;
/// What the whole of a hero's health is worth, with rooms still to go.
const HEALTH: f64 = 45.0;
/// A pot is worth this share of coins in hand, as it has yet to be banked.
const UNBANKED: f64 = 0.9;
/// What each win of a streak adds to the doors to come.
const STREAK: f64 = 5.0;
/// The chance that is usually left when the dice stop.
const USUAL_NERVE: f64 = 0.35;
/// The share of defeats that come too quickly for a test of nerve.
const SUDDEN: f64 = 0.1;
/// The share of their health that a hero usually has left when the dice stop.
const USUAL_WOUNDS: f64 = 0.4;

pub struct Bets<'a> {
    view: &'a View,
    /// What each door's prize is worth.
    prizes: Vec<f64>,
    /// The chance that a pot which is taken into the lair comes out again.
    boss_chance: f64,
    /// The share of the run that lies ahead.
    ahead: f64,
}

impl<'a> Bets<'a> {
    pub fn new(view: &'a View, appraisal: &Appraisal) -> Self {
        let worth = |door: &Door| match door.foe() {
            Some(foe) if foe.monster.rank == Rank::Boss => 0.0,
            _ => door.prize().map_or(0.0, |prize| appraisal.prize(prize)),
        };
        Self {
            view,
            prizes: view.room.doors.iter().map(worth).collect(),
            boss_chance: view.boss_odds().map_or(1.0, |odds| odds.win),
            ahead: appraisal.ahead,
        }
    }

    /// The lair is next.
    fn is_last_room(&self) -> bool {
        self.view.location.step + 1 == self.view.location.boss_step()
    }

    /// What coins are worth if they are not spent before the boss. After the last there is no camp.
    fn after_the_boss(&self) -> f64 {
        if self.view.location.depth == DEPTHS {
            0.0
        } else {
            0.65
        }
    }

    /// What it is worth to go on to the next room with this pot, streak and share of health.
    fn position(&self, pot: f64, streak: i32, health: f64) -> f64 {
        if self.is_last_room() || self.view.faces_boss() {
            let in_hand = f64::from(self.view.hero.coins) * (self.after_the_boss() - 1.0);
            return pot * self.boss_chance * self.after_the_boss() + in_hand;
        }
        pot * UNBANKED + f64::from(streak) * STREAK + health * HEALTH
    }

    pub fn standing_still(&self) -> f64 {
        let hero = &self.view.hero;
        self.position(
            hero.pot.into(),
            hero.streak,
            share_of_health(hero, hero.health.into()),
        )
    }

    /// `view` is this room, perhaps after an item has been used.
    pub fn door(&self, view: &View, index: u8) -> f64 {
        let (hero, door) = (&view.hero, &view.room.doors[usize::from(index)]);
        let prize = self.prizes[usize::from(index)];
        let banked = f64::from(hero.coins - self.view.hero.coins);
        let health = share_of_health(hero, hero.health.into());
        banked
            + match door {
                Door::Foe(foe) if !foe.is_slipped_by(hero) => self.fight(hero, foe, prize),
                Door::Camp => {
                    let terms = view.camp_terms();
                    let healed = share_of_health(hero, (hero.health + terms.heals).into());
                    let rested = if self.is_last_room() {
                        0.0
                    } else {
                        self.position(0.0, 0, healed)
                    };
                    f64::from(terms.banks) + rested
                }
                Door::Wares { price, .. } => {
                    prize - f64::from(*price) + self.position(hero.pot.into(), hero.streak, health)
                }
                _ => prize + self.position(hero.pot.into(), hero.streak, health),
            }
    }

    fn fight(&self, hero: &Hero, foe: &Foe, prize: f64) -> f64 {
        let odds = hero.odds(&Door::Foe(*foe));
        let left = (f64::from(hero.health) - odds.loss) / odds.win.max(0.01);
        let (won, lost) = (self.won(hero, foe, left) + prize, self.lost(hero));
        let to_the_end = odds.win * won + (1.0 - odds.win) * lost;
        if !foe.can_be_fled() {
            return to_the_end;
        }
        // Fleeing trades one stretch of fighting on for a sure, poor outcome.
        let at_stop = USUAL_NERVE.min(odds.win * 0.75);
        let stops = ((1.0 - odds.win) * (1.0 - SUDDEN) / (1.0 - at_stop)).min(1.0);
        let fled = self.fled(hero, f64::from(hero.health) * USUAL_WOUNDS);
        let fought_on = at_stop * won + (1.0 - at_stop) * lost;
        to_the_end + stops * (fled - fought_on).max(0.0)
    }

    fn won(&self, hero: &Hero, foe: &Foe, health: f64) -> f64 {
        let sip = self
            .view
            .ruleset
            .stakes()
            .map_or(0.0, |stakes| f64::from(stakes.sip) / 100.0);
        let has_drink = hero.stock(Supply::Drink) > 0;
        let share = share_of_health(hero, health);
        let share = if has_drink && share + sip <= 1.0 {
            share + sip
        } else {
            share
        };
        self.position(
            (hero.pot + foe.pays).into(),
            hero.streak + i32::from(foe.pays > 0),
            share,
        )
    }

    fn lost(&self, hero: &Hero) -> f64 {
        let cost = match hero.bar.zip(hero.toll()) {
            Some(_) if hero.is_on_last_life() => CANDLES[0],
            Some((bar, _)) if bar.wards > 0 => WARD,
            Some((_, toll)) => TOLL * f64::from(toll),
            None => CANDLES[(hero.candles.clamp(1, 3) - 1) as usize],
        };
        self.position(salvaged(hero), 0, 1.0) - cost
    }

    fn fled(&self, hero: &Hero, health: f64) -> f64 {
        self.position(salvaged(hero), 0, share_of_health(hero, health))
    }

    pub fn answer_nerve(&self) -> Command {
        let (view, hero) = (self.view, &self.view.hero);
        let (Some(nerve), Some(odds)) = (view.nerve(), view.nerve_odds()) else {
            return Command::Flee;
        };
        let health = f64::from(view.health());
        let left = (health - odds.loss) / odds.win.max(0.01);
        let won = self.won(hero, &nerve.foe, left) + self.prizes[usize::from(nerve.door)];
        let after_flight = view
            .preview(Command::Flee)
            .map_or(health, |after| after.hero.health.into());
        match odds.win * won + (1.0 - odds.win) * self.lost(hero) > self.fled(hero, after_flight) {
            true => Command::FightOn,
            false => Command::Flee,
        }
    }

    /// What is given up by using an item now rather than later.
    pub fn cost_of_using(&self, item: &Item) -> f64 {
        let is_for_boss = |effect: &Effect| matches!(effect, Effect::Prepare(_) | Effect::Cast(_));
        let is_for_boss = item.effects.iter().any(is_for_boss);
        match item.kind {
            Kind::Charm if self.view.faces_boss() => 0.1,
            Kind::Charm if is_for_boss => 60.0,
            Kind::Charm | Kind::Talisman if self.is_last_room() => 0.1,
            Kind::Charm | Kind::Talisman => 12.0,
            _ if self.view.faces_boss() => f64::from(item.price) * (self.ahead * 2.0).min(1.0),
            _ if is_for_boss => f64::from(item.price) * 2.0,
            _ => f64::from(item.price),
        }
    }
}

fn share_of_health(hero: &Hero, health: f64) -> f64 {
    health / f64::from(hero.most_health())
}

/// What a spill would leave in the pot.
fn salvaged(hero: &Hero) -> f64 {
    f64::from(hero.pot * hero.stats()[Stat::Salvage].clamp(0, 100)) / 100.0
}
