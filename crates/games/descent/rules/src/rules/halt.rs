//! The places between stages: camps, merchants, vases and events, and the choices that rewards bring.

use engine::content::Handle;

use super::action::Refusal;
use super::event::Event;
use super::result::lines_of;
use super::state::{Descent, Halt, Location, Offer};
use crate::content::{Badged, Choice, Decree, HaltKind, Perk, Puzzle, RelicClass, Site, Upshot};

impl Descent {
    /// A choice that must be made before the next fork.
    pub(crate) fn waiting_halt(&self) -> Option<Handle<Site>> {
        let kind = if !self.spoils.is_empty() {
            HaltKind::Spoils
        } else if !self.surplus.is_empty() {
            HaltKind::Overload
        } else if self.strikes > 0 && self.writ().next().is_some() {
            HaltKind::Writ
        } else {
            return None;
        };
        self.ruleset.sites_of(kind).next()
    }

    pub(super) fn halt_at(&mut self, site: Handle<Site>, events: &mut Vec<Event>) {
        let (riddle, mut offers) = match &site.get().puzzle {
            Some(puzzle) => self.ask(puzzle),
            None => (0, self.lay_out(site.kind)),
        };
        offers.extend(site.get().choices.iter().map(Offer::Choice));
        self.location = Location::Halt(Halt {
            site,
            offers,
            riddle,
            told: None,
            lines: Vec::new(),
        });
        events.push(Event::Halted {
            title: &site.get().name,
        });
    }

    /// The offers that are not in a halt's table.
    fn lay_out(&mut self, kind: HaltKind) -> Vec<Offer> {
        let relics = match kind {
            HaltKind::Overload => return self.leavings().into_iter().map(Offer::Leave).collect(),
            HaltKind::Writ => return self.writ().map(Offer::Strike).collect(),
            HaltKind::Merchant => {
                let cursed = usize::from(self.decreed(Decree::CursedWares));
                let plain = self.ruleset.tuning.wares.saturating_sub(cursed);
                let plain = self.deal(RelicClass::Relic, plain);
                [plain, self.deal(RelicClass::Cursed, 1 + cursed)].concat()
            }
            _ => std::mem::take(&mut self.spoils),
        };
        self.ledger.meet(&relics);
        relics.into_iter().map(Offer::Relic).collect()
    }

    /// Draws a riddle, and shuffles its answers.
    fn ask(&self, puzzle: &'static Puzzle) -> (usize, Vec<Offer>) {
        let mut stream = self.stream("riddle");
        let number = stream.index(puzzle.riddles.len().max(1));
        let labels = puzzle
            .riddles
            .get(number)
            .map_or(&[][..], |riddle| &riddle.answers);
        let answers = labels
            .iter()
            .enumerate()
            .map(|(place, label)| Offer::Answer {
                label,
                is_right: place == 0,
            });
        let mut answers: Vec<Offer> = answers.collect();
        stream.shuffle(&mut answers);
        (number, answers)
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
            _ => Ok(()),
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
                self.acquire(relic, events);
                halt.offers[index] = Offer::Sold(&relic.get().name);
            }
            Offer::Choice(choice) => {
                halt.told = self.try_luck(choice, events);
                halt.offers[index] = Offer::Sold(&choice.label);
            }
            Offer::Answer { is_right, .. } => {
                let puzzle = halt.site.get().puzzle.as_ref();
                halt.told = puzzle.map(|puzzle| self.befall(puzzle.upshot(is_right), events));
            }
            Offer::Leave(relic) => self.leave_behind(relic, events),
            Offer::Strike(twist) => {
                self.strikes -= 1;
                self.struck.push(twist);
                events.push(Event::Struck(twist.badge()));
            }
            Offer::Sold(_) => {}
        }
        match halt.site.kind {
            kind if !kind.is_on_the_map() => return self.go_on(events),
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
        Some(self.befall(upshot, events))
    }

    fn befall(&mut self, upshot: &'static Upshot, events: &mut Vec<Event>) -> &'static str {
        events.push(Event::Told(&upshot.text));
        self.enact(&upshot.deeds, events);
        &upshot.text
    }
}
