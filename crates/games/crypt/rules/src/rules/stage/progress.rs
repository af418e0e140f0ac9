//! How a stage of room fights goes on: its fights, its picks, its fugitive and its end. Elsewhere, none of this acts.

use engine::Moment;
use engine::content::Handle;

use crate::content::{Boon, Effect, SKILL_SLOTS, Trigger};
use crate::rules::event::Event;
use crate::rules::intent::Intent;
use crate::rules::state::Crypt;
use crate::rules::wares::{Source, Ware};

impl Crypt {
    pub(crate) fn reach(&mut self, moment: Moment) {
        if self.stage.is_some() {
            self.tell(Event::Reached(moment));
        }
    }

    pub(crate) fn open_stage_fight(&mut self) {
        if let Some(stage) = &mut self.stage {
            stage.damage_before_this_fight = self.ledger.damage_taken;
        }
        self.reach(Moment::Opening);
    }

    pub(crate) fn win_stage_fight(&mut self) {
        let Some(stage) = &mut self.stage else {
            return;
        };
        stage.fights_won += 1;
        stage.picks_owed += u8::from(stage.fights_won + stage.picks > stage.fights);
        let is_flawless = stage.damage_before_this_fight == self.ledger.damage_taken;
        self.reach(Moment::Clear);
        if is_flawless {
            self.reach(Moment::Flawless);
        }
    }

    /// Opens the next pick that is owed, or ends a stage that has nothing left. It may be called at any time.
    pub(crate) fn tend_stage(&mut self) {
        let is_idle = self.offers.is_empty() && self.ending.is_none();
        let Some(stage) = self.stage.as_mut().filter(|_| is_idle) else {
            return;
        };
        if stage.picks_owed > 0 {
            stage.picks_owed -= 1;
            stage.picks_offered += 1;
            let (picks, number) = (&stage.numbers.picks, stage.picks_offered);
            let source = if stage.fights_won == 0 {
                Source::Outfit
            } else {
                Source::Spoils
            };
            let stock = &picks[self.rewards_held().min(picks.len() - 1)];
            let goods = self.draw_goods(stock, &mut self.seed.stream("picks", number.into()));
            self.open_offer(source, goods.into_iter().map(Ware::gift).collect());
        } else if stage.fights_won >= stage.fights {
            self.win();
        }
    }

    fn rewards_held(&self) -> usize {
        let hero = &self.hero;
        hero.boons.len()
            + usize::from(hero.skills.len() == SKILL_SLOTS)
            + usize::from(hero.weapon.plus > 0)
    }

    /// A stage begins inside its first fight, so a boon that is picked before the first turn acts as if brought in.
    pub(crate) fn backdate(&mut self, boon: Handle<Boon>) {
        if self.stage.is_none() || self.ledger.turns > 0 || self.floor.arena.is_none() {
            return;
        }
        self.refill_skills();
        for effect in &boon.effects {
            if let Effect::On(Trigger::Enter, deed) = effect {
                self.enact(*deed, None);
            }
        }
    }

    /// Whether a journey's ward has cancelled this loss of health.
    pub(crate) fn spends_a_ward(&mut self, loss: i32) -> bool {
        let Some(stage) = self
            .stage
            .as_mut()
            .filter(|stage| stage.wards > 0 && loss > 0)
        else {
            return false;
        };
        stage.wards -= 1;
        self.tell(Event::WardSpent);
        true
    }

    /// The fugitive's count falls with each turn of its fight in which it is not stunned.
    pub(crate) fn run_fugitive(&mut self) {
        let (Some(stage), Some(arena)) = (&mut self.stage, self.floor.arena) else {
            return;
        };
        let enemies = &mut self.floor.enemies;
        let running = enemies.iter().position(|enemy| {
            enemy.part.escapes_in > 0 && enemy.intent != Intent::Stunned && arena.contains(enemy.at)
        });
        let Some(index) = running else {
            return;
        };
        enemies[index].part.escapes_in -= 1;
        if enemies[index].part.escapes_in == 0 {
            stage.has_leaked = true;
            let foe = enemies.remove(index).foe();
            self.floor.occupied.remove(foe.at);
            self.tell(Event::Escaped { foe });
        }
    }
}
