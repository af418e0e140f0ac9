//! Answering prompts: picking cards, merging and burning them, and the question after a boss.

use super::action::{Action, Refusal};
use super::collection::BadEdit;
use super::ending::Ending;
use super::event::Event;
use super::generate::generate;
use super::multiset::take;
use super::prompt::{Prompt, Service};
use super::state::Cards;
use crate::content::{Card, Decree, PlainCard};

/// How many cards a pick is made from.
const OFFERED: u8 = 3;
/// How many of a bonfire's services one visit allows.
const SERVICES_A_FIRE: usize = 2;
/// How many upgrades a merge offers.
const UPGRADE_CHOICES: usize = 2;

impl Cards {
    /// The first of a shortlist. If none of them goes with the last card picked, and a later one does,
    /// that takes the last place.
    pub(super) fn offer(&mut self, mut cards: Vec<Card>) {
        let offered = self.course.decreed(|decree| match *decree {
            Decree::Offers(cards) => Some(cards.max(1)),
            _ => None,
        });
        let offered = usize::from(offered.unwrap_or(OFFERED));
        let emblem = self.course.named_deck.map(|deck| Card::of(deck.emblem));
        let mut picks = self.deeds.finds.iter().rev().chain(&emblem);
        let theme = picks.find_map(|card| card.kind().families.first());
        let is_kin = |card: &Card| theme.is_some_and(|theme| card.kind().families.contains(theme));
        if let Some(kin) = cards.iter().position(is_kin).filter(|kin| *kin >= offered) {
            cards.swap(offered - 1, kin);
        }
        cards.truncate(offered);
        for card in &cards {
            self.deeds.meet_card(*card);
        }
        if !cards.is_empty() {
            self.events.push(Event::Offered(cards.clone()));
            self.prompts.push(Prompt::Offer(cards));
        }
    }

    pub(crate) fn answers(&self, prompt: &Prompt) -> Vec<Action> {
        match prompt {
            Prompt::Offer(cards) | Prompt::Merge { into: cards, .. } => {
                let picks = (0..cards.len() as u8).map(Action::Pick);
                picks.chain([Action::Skip]).collect()
            }
            Prompt::Ladder => vec![Action::Descend, Action::Climb],
            Prompt::Bonfire { used } => {
                let mut deck: Vec<Card> = self.piles.deck().collect();
                deck.sort_unstable();
                deck.dedup();
                let burns = deck.iter().map(|card| Action::Burn(card.plain()));
                let merges = deck.iter().map(|card| Action::Merge(card.plain()));
                let mut services: Vec<Action> = burns.chain(merges).collect();
                services.push(Action::Sleep);
                services.retain(|action| self.check_service(used, *action).is_ok());
                services.push(Action::BreakCamp);
                services
            }
        }
    }

    pub(super) fn answer_prompt(&mut self, action: Action) -> Result<(), Refusal> {
        let prompt = self.prompts.last().cloned().ok_or(Refusal::NotAsked)?;
        match (prompt, action) {
            (Prompt::Offer(cards), Action::Pick(index)) => {
                let card = *cards.get(usize::from(index)).ok_or(Refusal::NoCard)?;
                self.prompts.pop();
                self.find(card, self.hero.at);
                self.prompts.extend(self.merge_prompt(card));
            }
            (Prompt::Merge { pair, into }, Action::Pick(index)) => {
                let made = *into.get(usize::from(index)).ok_or(Refusal::NoCard)?;
                self.prompts.pop();
                self.merge(pair, made);
            }
            (Prompt::Offer(_) | Prompt::Merge { .. }, Action::Skip) => {
                self.prompts.pop();
                self.events.push(Event::Skipped);
            }
            (Prompt::Offer(_) | Prompt::Merge { .. }, _) => return Err(Refusal::PickFirst),
            (Prompt::Ladder, Action::Descend) => self.descend(),
            (Prompt::Ladder, Action::Climb) => {
                self.prompts.pop();
                self.end(Ending::Climbed);
            }
            (Prompt::Ladder, _) => return Err(Refusal::UpOrDown),
            (Prompt::Bonfire { .. }, Action::BreakCamp) => self.leave_fire(),
            (Prompt::Bonfire { used }, _) => self.serve(&used, action)?,
        }
        Ok(())
    }

    /// Gives the card that the service is for, if it takes one.
    fn check_service(&self, used: &[Service], action: Action) -> Result<Option<Card>, Refusal> {
        let (service, card) = match action {
            Action::Sleep => (Service::Sleep, None),
            Action::Burn(plain) => (Service::Burn, Some(self.card_in_deck(plain)?)),
            Action::Merge(plain) => (Service::Merge, Some(self.card_in_deck(plain)?)),
            _ => return Err(Refusal::InCamp),
        };
        let attacks = || self.piles.deck().filter(|card| card.is_attack()).count();
        match (service, card) {
            _ if used.contains(&service) => Err(Refusal::Served),
            (Service::Sleep, _) if self.hero.wounds() == 0 => Err(Refusal::Unhurt),
            (Service::Burn, Some(card)) if card.is_attack() && attacks() == 1 => {
                Err(BadEdit::NoAttack.into())
            }
            (Service::Merge, Some(card)) if self.merge_prompt(card).is_none() => {
                Err(Refusal::NoPair)
            }
            _ => Ok(card),
        }
    }

    fn card_in_deck(&self, plain: PlainCard) -> Result<Card, BadEdit> {
        let card = self.piles.deck().find(|card| card.plain() == plain);
        card.ok_or(BadEdit::Missing)
    }

    fn serve(&mut self, used: &[Service], action: Action) -> Result<(), Refusal> {
        match (action, self.check_service(used, action)?) {
            (Action::Merge(_), Some(card)) => self.prompts.extend(self.merge_prompt(card)),
            (_, Some(card)) => {
                self.piles.pull(card);
                self.piles.regroup();
                self.events.push(Event::Burnt(card));
                self.hero.max_health += self.warmth();
                self.heal(self.warmth());
                self.spend_service(Service::Burn);
            }
            (_, None) => {
                self.heal(self.healing_of_sleep());
                self.spend_service(Service::Sleep);
            }
        }
        Ok(())
    }

    pub(crate) fn healing_of_sleep(&self) -> i32 {
        self.healing_of(self.ruleset.tuning.rest.0)
    }

    pub(crate) fn healing_of_stairs(&self) -> i32 {
        let percent = self.course.decreed(|decree| match *decree {
            Decree::Stairs(percent) => Some(percent),
            _ => None,
        });
        self.healing_of(percent.map_or(self.ruleset.tuning.rest.1, i32::from))
    }

    /// The most health that burning a card gives.
    pub(crate) fn warmth(&self) -> i32 {
        match self.course.decrees.contains(&Decree::ColdAshes) {
            true => 0,
            false => self.ruleset.tuning.warmth,
        }
    }

    fn healing_of(&self, percent: i32) -> i32 {
        (self.hero.max_health * percent / 100).min(self.hero.wounds())
    }

    /// Does nothing away from a bonfire.
    fn spend_service(&mut self, service: Service) {
        if let Some(Prompt::Bonfire { used }) = self.prompts.last_mut() {
            used.push(service);
            if used.len() == SERVICES_A_FIRE {
                self.leave_fire();
            }
        }
    }

    fn leave_fire(&mut self) {
        self.prompts.pop();
        self.events.push(Event::BrokeCamp);
    }

    /// For a card of the deck and the best other of its kind. An upgraded card merges no further.
    fn merge_prompt(&self, card: Card) -> Option<Prompt> {
        let is_part = |other: &Card| other.is_same_kind(card) && other.upgrade().is_none();
        let mut parts: Vec<Card> = self.piles.deck().filter(is_part).collect();
        if !take(&mut parts, card) {
            return None;
        }
        let twin = parts.into_iter().max()?;
        let level = card.level().max(twin.level()) + 1;
        let made = card.at_level(level);
        let made = made.with_seal(card.is_sealed() || twin.is_sealed());

        // Backing out and asking again gives the same choices.
        let purpose = format!("upgrades of {}", card.kind().id);
        let mut stream = self.seed.stream(&purpose, self.deeds.merges);
        let upgrades = self.ruleset.upgrades.iter();
        let upgrades = upgrades.filter(|upgrade| upgrade.suits(card.kind()));
        let mut into: Vec<Card> = upgrades.map(|added| made.with_upgrade(added)).collect();
        stream.shuffle(&mut into);
        let is_fixed = self.course.decrees.contains(&Decree::OneUpgrade);
        into.truncate(if is_fixed { 1 } else { UPGRADE_CHOICES });
        let pair = [card, twin];
        (!into.is_empty()).then_some(Prompt::Merge { pair, into })
    }

    fn merge(&mut self, pair: [Card; 2], made: Card) {
        for part in pair {
            self.piles.pull(part);
        }
        self.piles.draw.push(made);
        self.piles.regroup();
        self.deeds.merges += 1;
        self.events.push(Event::Edited(vec![made]));
        self.spend_service(Service::Merge);
    }

    pub(super) fn descend(&mut self) {
        self.prompts.clear();
        self.floor += 1;
        self.deeds.opened_lair = false;
        self.deeds.floor_began = self.deeds.turns;
        self.piles
            .begin_floor(self.seed.stream("shuffle", self.floor.into()));
        let layout = generate(self.ruleset, self.seed, &self.course.plan, self.floor);
        self.arrive(layout);
        self.events.extend(self.floor_entry().map(Event::Descended));
        self.heal(self.healing_of_stairs());
    }
}
