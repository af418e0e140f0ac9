//! Damage to enemies, and their deaths.

use engine::Moment;

use super::enemy::Enemy;
use super::event::{Event, Wound};
use super::state::Crypt;
use crate::content::{Mind, Quirk, Recharge, Stat, Trigger, percent_of};

impl Crypt {
    /// The dead stay in the list, so that indexes hold, until [`Crypt::reap`].
    pub(super) fn wound(&mut self, index: usize, amount: i32, wound: Wound) {
        let amount = self.felt(&self.floor.enemies[index], amount, wound);
        let enemy = &mut self.floor.enemies[index];
        if enemy.health <= 0 {
            return;
        }
        enemy.health -= amount;
        if enemy.health <= 0 {
            enemy.felled = matches!(wound, Wound::FriendlyFire | Wound::Ground(_) | Wound::Fall);
            self.ledger.friendly_kills += i32::from(wound == Wound::FriendlyFire);
            // In a room's fight, the rest of the turn may push something else onto its tile.
            if self.ruleset.has_room_fights() {
                self.floor.occupied.remove(enemy.at);
            }
        }
        self.rouse(index);
        self.tell_of(index, |foe| Event::EnemyHurt { foe, amount, wound });
        match wound {
            Wound::FriendlyFire => {
                self.credit(Stat::Crossfire, None);
                self.fire(Trigger::Crossfire, Some(index));
            }
            Wound::Ground(_) => self.credit(Stat::GroundDamage, None),
            Wound::Bleed | Wound::Burn => self.credit(Stat::Fester, None),
            _ => {}
        }
    }

    /// What so much damage of this kind comes to, for this enemy.
    fn felt(&self, enemy: &Enemy, amount: i32, wound: Wound) -> i32 {
        match wound {
            Wound::Effect if self.is_sheltered(enemy) => 0,
            Wound::FriendlyFire => percent_of(amount, 100 + self.stat(Stat::Crossfire)),
            Wound::Ground(_) => {
                let doubling = 1 + i32::from(enemy.kind.has(Quirk::Unsteady));
                doubling * percent_of(amount, 100 + self.stat(Stat::GroundDamage))
            }
            _ => amount,
        }
    }

    /// Whether its death counts, and may give the hero anything lasting.
    pub(super) fn pays(&self, enemy: &Enemy) -> bool {
        !enemy.summoned || self.ruleset.tuning.switches.summons_pay
    }

    /// Removes the dead, and pays for them. One death may cause more.
    pub(super) fn reap(&mut self) {
        while let Some(index) = self
            .floor
            .enemies
            .iter()
            .position(|enemy| enemy.health <= 0)
        {
            self.tell_of(index, |foe| Event::EnemyDied { foe });
            self.recharge(Some(Recharge::Kill), index);
            self.fire(Trigger::Kill, Some(index));
            self.leave_remains(index);
            let dead = self.floor.enemies.remove(index);
            if !self.ruleset.has_room_fights() {
                self.floor.occupied.remove(dead.at);
            }
            self.collect_from(&dead);
        }
    }

    fn collect_from(&mut self, dead: &Enemy) {
        if self.pays(dead) {
            self.ledger.kills += 1;
            self.ledger.felled += i32::from(dead.felled);
            self.ledger.bosses_felled += i32::from(dead.felled && dead.kind.is_boss());
            self.reach(Moment::Kill);
            if dead.felled {
                self.reach(Moment::Feat);
            }
        }
        if dead.stolen > 0 {
            self.hero.gold += dead.stolen;
            self.tell(Event::GoldGained {
                at: dead.at,
                amount: dead.stolen,
            });
        }
        self.find_gold(dead.at, dead.gold);
        let was_last_champion =
            dead.champion && !self.floor.enemies.iter().any(|enemy| enemy.champion);
        match dead.kind.mind {
            // A stage pays and ends when the room is clear.
            _ if self.stage.is_some() => {}
            // A hero who dies in the same turn has died first, and so has lost.
            Mind::Warden => self.win(),
            Mind::Boss => self.reward_boss(),
            _ if was_last_champion => self.reward_trial(),
            _ => {}
        }
    }
}
