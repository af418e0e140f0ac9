//! Playing and discarding a card, and what its effects do to the hero and the piles.

use grid::Point;

use super::action::Refusal;
use super::aim::Forecast;
use super::ending::Ending;
use super::event::Event;
use super::piles::{MOST_POWERS, SLOTS, is_recall};
use super::state::Cards;
use super::triggers::Occasion;
use crate::content::{Aim, Card, Cast, Effect, Fate, Moment};

impl Cards {
    /// The card in a slot, if it may leave the hand.
    pub(crate) fn loose_card(&self, slot: u8) -> Result<Card, Refusal> {
        let card = self.piles.hand.get(usize::from(slot)).copied();
        let card = card.flatten().ok_or(Refusal::NoCard)?;
        match self.fight.pinned {
            Some((pinned, _)) if pinned == slot => Err(Refusal::Pinned),
            _ => Ok(card),
        }
    }

    /// The card in a slot, if it could be played at a fit target.
    pub(crate) fn playable_card(&self, slot: u8) -> Result<Card, Refusal> {
        let card = self.loose_card(slot)?;
        let banned = self.fight.banned.map(|(suit, _)| suit);
        if card.is_curse() {
            Err(Refusal::Curse)
        } else if banned.is_some() && banned == card.kind().suit {
            Err(Refusal::Banned)
        } else if self.ruleset.tuning.regroups && !self.fight.is_on && !works_in_peace(card) {
            Err(Refusal::NoFight)
        } else if !self.is_of_use(card) {
            Err(Refusal::Useless)
        } else {
            Ok(card)
        }
    }

    /// False for a card that would be wasted, such as a salve at full health.
    fn is_of_use(&self, card: Card) -> bool {
        let helps = |effect: &Effect| match effect {
            Effect::Heal(_) => self.hero.wounds() > 0,
            Effect::Shield(_) => self.hero.room_for_shield() > 0,
            Effect::Recall => self.piles.discards.iter().any(|card| !is_recall(*card)),
            Effect::Redraw => !self.piles.draw.is_empty(),
            Effect::Escape => !self.course.plan.is_den,
            _ => true,
        };
        let kind = card.kind();
        kind.aim != Aim::Hero || matches!(kind.fate, Fate::Power) || card.has(helps)
    }

    pub(super) fn play(&mut self, slot: u8, target: Option<Point>) -> Result<(), Refusal> {
        let card = self.playable_card(slot)?;
        let cast = self.cast(card);
        let Forecast {
            tiles,
            hits,
            landing,
        } = self.forecast(cast, target)?;
        let punch = self.punch_of(cast);
        let (from, target) = (self.hero.at, target.unwrap_or(self.hero.at));
        self.events.push(Event::Played {
            card,
            slot,
            from,
            target,
            tiles: tiles.clone(),
        });
        self.deeds.plays += 1;
        self.link(cast);

        let kills = hits.iter().filter(|hit| hit.kills).count() as u32;
        self.deeds.most_kills = self.deeds.most_kills.max(kills);
        let reaps = kills > 0 && cast.has(|effect| matches!(effect, Effect::Reap));
        // It is out of the hand while it works, so that it cannot discard itself.
        let stays = reaps || cast.has(|effect| matches!(effect, Effect::Stay));
        self.piles.hand[usize::from(slot)] = None;
        if !hits.is_empty() {
            self.hero.honed = 0;
        }
        if !stays {
            self.put_away(cast, target);
        }
        if card.kind().aim == Aim::Lock {
            self.unlock(target, card);
        }
        if let Some(landing) = landing {
            self.leap(landing, card, &tiles);
        }
        for (effect, amount) in cast.effects() {
            self.affect_hero(effect, amount);
        }
        if stays {
            self.take_back(slot, card);
        }
        let struck_from = self.hero.at;
        for hit in hits {
            self.land(punch, struck_from, hit);
        }
        self.recoil(
            target,
            cast.amount(|effect| matches!(effect, Effect::Recoil(_))),
        );
        if cast.link > 1 {
            self.fire(cast, Occasion::at(Moment::Followed, self.hero.at));
        }
        Ok(())
    }

    fn take_back(&mut self, slot: u8, card: Card) {
        if let Some(newcomer) = self.piles.hand[usize::from(slot)].replace(card) {
            self.piles.catch(newcomer);
        }
    }

    fn put_away(&mut self, cast: Cast, target: Point) {
        let card = cast.card;
        match card.kind().fate {
            Fate::Lands | Fate::Trap | Fate::Helper { .. } => self.set_down(cast, target),
            Fate::Power => {
                if self.piles.powers.len() == MOST_POWERS {
                    let oldest = self.piles.powers.remove(0);
                    self.piles.discards.push(oldest);
                    self.events.push(Event::Lapsed(oldest));
                }
                self.piles.powers.push(card);
                self.events.push(Event::Empowered(card));
            }
            Fate::Spent => self.piles.resting.push(card),
            Fate::Discard | Fate::Curse => self.retire(card),
        }
    }

    /// Puts a card that has been used on the discards, unless it had only the one use.
    pub(super) fn retire(&mut self, card: Card) {
        match (card.kind().once, card.is_sealed()) {
            (false, _) => self.piles.discards.push(card),
            (true, true) => self.piles.spent.push(card),
            (true, false) => self.deeds.used_up.push(card),
        }
    }

    /// Does nothing to an empty slot.
    pub(super) fn discard(&mut self, slot: u8) {
        let Some(card) = self.piles.hand[usize::from(slot)].take() else {
            return;
        };
        if !card.is_curse() {
            self.piles.discards.push(card);
        }
        self.events.push(Event::Discarded { card, slot });
        let occasion = Occasion::at(Moment::Discarded, self.hero.at);
        self.fire(Cast::alone(card), occasion);
    }

    pub(super) fn affect_hero(&mut self, effect: &Effect, amount: i32) {
        match effect {
            Effect::Heal(_) => self.heal(amount),
            Effect::Bleed(_) => self.bleed(amount),
            Effect::Shield(_) if self.hero.room_for_shield() > 0 => {
                let gained = amount.min(self.hero.room_for_shield());
                self.hero.shield += gained;
                self.events.push(Event::Shielded(gained));
                self.fire_powers(Occasion::at(Moment::Shielded, self.hero.at));
            }
            Effect::BreakShield => (self.hero.shield, self.hero.thorns) = (0, 0),
            Effect::Thorns(_) => self.hero.thorns = self.hero.thorns.max(amount),
            Effect::Hone(_) => self.hero.honed += amount,
            Effect::Quick => self.fight.is_quick = true,
            Effect::Command => self.helpers_act(),
            Effect::Chart(_) => self.chart(self.hero.at, amount),
            Effect::Guide => self.chart_the_ways(),
            Effect::Escape => self.end(Ending::Roped),
            Effect::Redraw => self.piles.redraw(),
            Effect::Recall => self.piles.recall(),
            Effect::Gather => _ = self.pick_up(|_| true),
            Effect::Toss(_) => self.toss(amount),
            _ => {}
        }
    }

    pub(super) fn heal(&mut self, most: i32) {
        let healed = most.min(self.hero.wounds());
        if healed > 0 && self.hero.health > 0 {
            self.hero.health += healed;
            self.events.push(Event::Healed(healed));
        }
    }

    fn toss(&mut self, count: i32) {
        let slots = (0..SLOTS as u8).filter(|slot| self.loose_card(*slot).is_ok());
        let slots: Vec<u8> = slots.take(count.max(0) as usize).collect();
        for slot in slots {
            self.discard(slot);
        }
    }
}

/// Between fights, a card could otherwise be played again and again for nothing.
fn works_in_peace(card: Card) -> bool {
    let kind = card.kind();
    let is_used_up = kind.once || matches!(kind.fate, Fate::Spent);
    let mends = card.has(|effect| matches!(effect, Effect::Heal(_) | Effect::Escape));
    let attacks = card.damage() > 0 && kind.aim != Aim::Landing;
    kind.aim == Aim::Lock || attacks || mends && is_used_up
}
