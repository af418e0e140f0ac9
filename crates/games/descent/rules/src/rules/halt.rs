//! The places between stages: camps, merchants, vases, events and spoils.

use super::{Descent, Place};
use crate::content::{Choice, Perk, Relic, Site, TUNING};
use crate::view::{Line, lines_of};
use crate::{Event, HaltKind, Refusal, RelicClass};

#[derive(Clone)]
pub struct Halt {
    pub site: &'static Site,
    /// Empty once a choice has settled the halt.
    pub offers: Vec<Offer>,
    /// What came of the last choice.
    pub told: Option<&'static str>,
    pub lines: Vec<Line>,
}

#[derive(Clone, Copy)]
pub enum Offer {
    Choice(&'static Choice),
    Relic(&'static Relic),
    /// It keeps its place, so that the others keep their numbers.
    Sold(&'static str),
}

impl Halt {
    pub fn may_be_left(&self) -> bool {
        self.site.kind != HaltKind::Event || self.offers.is_empty()
    }
}

impl Descent {
    pub(super) fn halt_at(&mut self, site: &'static Site, events: &mut Vec<Event>) {
        let relics = match site.kind {
            HaltKind::Merchant => {
                let plain = self.deal(RelicClass::Relic, TUNING.wares);
                [plain, self.deal(RelicClass::Cursed, 1)].concat()
            }
            _ => std::mem::take(&mut self.spoils),
        };
        self.ledger.meet(&relics);
        let choices = site.choices.iter().map(Offer::Choice);
        self.place = Place::Halt(Halt {
            site,
            offers: relics
                .into_iter()
                .map(Offer::Relic)
                .chain(choices)
                .collect(),
            told: None,
            lines: Vec::new(),
        });
        events.push(Event::Halted { title: &site.name });
    }

    pub(super) fn lay_out_spoils(&mut self, events: &mut Vec<Event>) {
        self.halt_at(Site::of_kind(HaltKind::Spoils)[0], events);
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
            Offer::Choice(choice) => {
                let buys_one_thing = price > 0 && choice.deeds().count() == 1;
                let mut deeds = choice.deeds();
                deeds.try_for_each(|deed| self.check_deed(deed, buys_one_thing))
            }
            Offer::Relic(_) => Ok(()),
        }
    }

    pub(super) fn choose(&mut self, index: usize, events: &mut Vec<Event>) {
        let Place::Halt(halt) = &self.place else {
            return;
        };
        let (mut halt, told) = (halt.clone(), events.len());
        let offer = halt.offers[index];
        self.hero
            .earn(-self.price(&halt, &offer).cast_signed(), events);
        match offer {
            Offer::Relic(relic) => {
                self.hero.gain(relic, events);
                halt.offers[index] = Offer::Sold(&relic.name);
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
        self.place = Place::Halt(halt);
    }

    fn try_luck(
        &mut self,
        choice: &'static Choice,
        events: &mut Vec<Event>,
    ) -> Option<&'static str> {
        let upshot =
            (self.stream("luck")).pick_weighted(&choice.outcomes, |upshot| upshot.chance)?;
        events.push(Event::Told(&upshot.text));
        self.enact(&upshot.deeds, events);
        Some(&upshot.text)
    }
}
