//! The places between stages: camps, merchants, vases, events and spoils.

use engine::content::Handle;

use super::action::Refusal;
use super::event::Event;
use super::result::lines_of;
use super::state::{Descent, Halt, Location, Offer};
use crate::content::{Choice, HaltKind, Perk, RelicClass, Site};

impl Descent {
    pub(super) fn halt_at(&mut self, site: Handle<Site>, events: &mut Vec<Event>) {
        let relics = match site.kind {
            HaltKind::Merchant => {
                let plain = self.deal(RelicClass::Relic, self.ruleset.tuning.wares);
                [plain, self.deal(RelicClass::Cursed, 1)].concat()
            }
            _ => std::mem::take(&mut self.spoils),
        };
        self.ledger.meet(&relics);
        let choices = site.get().choices.iter().map(Offer::Choice);
        self.location = Location::Halt(Halt {
            site,
            offers: relics
                .into_iter()
                .map(Offer::Relic)
                .chain(choices)
                .collect(),
            told: None,
            lines: Vec::new(),
        });
        events.push(Event::Halted {
            title: &site.get().name,
        });
    }

    pub(super) fn lay_out_spoils(&mut self, events: &mut Vec<Event>) {
        self.halt_at(self.ruleset.spoils, events);
    }

    pub(crate) fn price(&self, halt: &Halt, offer: &Offer) -> u32 {
        let haggled =
            |price: u32| price * 100_u32.saturating_add_signed(self.hero.perk(Perk::Prices)) / 100;
        match (halt.site.kind, offer) {
            (HaltKind::Merchant, Offer::Choice(choice)) => haggled(choice.price),
            (HaltKind::Merchant, Offer::Relic(relic)) => haggled(relic.price),
            (_, Offer::Choice(choice)) => choice.price,
            _ => 0,
        }
    }

    pub(crate) fn check_offer(&self, halt: &Halt, offer: &Offer) -> Result<(), Refusal> {
        let price = self.price(halt, offer);
        match offer {
            Offer::Sold(_) => Err(Refusal::Sold),
            _ if price > self.hero.gold => Err(Refusal::TooDear(price - self.hero.gold)),
            Offer::Choice(choice) => self.check_choice(choice, price),
            Offer::Relic(_) => Ok(()),
        }
    }

    /// Why it would be refused to a hero who could pay its price.
    pub(crate) fn check_choice(&self, choice: &Choice, price: u32) -> Result<(), Refusal> {
        let buys_one_thing = price > 0 && choice.deeds().count() == 1;
        for deed in choice.deeds() {
            self.check_deed(deed, buys_one_thing)?;
        }
        Ok(())
    }

    pub(super) fn choose(&mut self, index: usize, events: &mut Vec<Event>) {
        let Location::Halt(halt) = &self.location else {
            return;
        };
        let (mut halt, told) = (halt.clone(), events.len());
        let offer = halt.offers[index];
        let price = self.price(&halt, &offer);
        self.hero.earn(-price.cast_signed(), events);
        match offer {
            Offer::Relic(relic) => {
                self.hero.gain(relic, events);
                halt.offers[index] = Offer::Sold(&relic.get().name);
            }
            Offer::Choice(choice) => {
                halt.told = self.try_luck(choice, events);
                halt.offers[index] = Offer::Sold(&choice.label);
            }
            Offer::Sold(_) => {}
        }
        match halt.site.kind {
            HaltKind::Spoils => return self.go_on(events),
            HaltKind::Merchant => {}
            _ => halt.offers.clear(),
        }
        halt.lines = lines_of(&events[told..]);
        self.location = Location::Halt(halt);
    }

    fn try_luck(
        &mut self,
        choice: &'static Choice,
        events: &mut Vec<Event>,
    ) -> Option<&'static str> {
        let mut luck = self.stream("luck");
        let upshot = luck.pick_weighted(&choice.outcomes, |upshot| upshot.chance)?;
        events.push(Event::Told(&upshot.text));
        self.enact(&upshot.deeds, events);
        Some(&upshot.text)
    }
}
