//! What each action does to a run.

use engine::Millis;

use crate::chamber::Chamber;
use crate::content::{RULES, cycle_length};
use crate::deal::Deal;
use crate::game::Place;
use crate::{Clear, Event, Lava, Mode, Refusal, Slide, Temple, Wager};

impl Temple {
    pub(crate) fn chamber(&mut self) -> Result<&mut Chamber, Refusal> {
        match &mut self.place {
            Place::Chamber(chamber) => Ok(chamber),
            _ => Err(Refusal::NotInChamber),
        }
    }

    pub(crate) fn slide(&mut self, slide: Slide, events: &mut Vec<Event>) -> Result<(), Refusal> {
        let chamber = self.chamber()?;
        let before = chamber.moves();
        chamber.slide(slide)?;
        let is_new_move = chamber.moves() > before;
        if is_new_move && let Lava::Counting { moves_left } = &mut self.lava {
            *moves_left = moves_left.saturating_sub(1);
        }
        events.push(Event::Slid(slide));
        Ok(())
    }

    pub(crate) fn ask_oracle(&mut self, events: &mut Vec<Event>) -> Result<(), Refusal> {
        let (cost, mana) = (self.oracle_cost, self.mana);
        let chamber = self.chamber()?;
        if mana < cost && chamber.hint.is_none() {
            return Err(Refusal::TooLittleMana { cost, mana });
        }
        events.push(Event::Foretold(chamber.ask_oracle()?));
        self.mana -= cost;
        self.ledger.hints += 1;
        Ok(())
    }

    pub(crate) fn bet(&mut self, vase: u8, events: &mut Vec<Event>) -> Result<(), Refusal> {
        match self.place {
            Place::Shop(None) => {}
            Place::Shop(Some(_)) => return Err(Refusal::AlreadyBet),
            _ => return Err(Refusal::NotInShop),
        }
        let wager = Wager::place(vase, self.mana, self.seed.stream("vase", self.cycle()))?;
        self.mana = wager.payout();
        self.place = Place::Shop(Some(wager));
        self.ledger.wagers.push(wager);
        events.push(Event::Smashed(wager));
        Ok(())
    }

    pub(crate) fn leave_shop(&mut self, events: &mut Vec<Event>) -> Result<(), Refusal> {
        if !matches!(self.place, Place::Shop(_)) {
            return Err(Refusal::NotInShop);
        }
        self.enter_next_chamber(events);
        Ok(())
    }

    /// What follows any accepted action: the lava moves, and an open way is taken.
    pub(crate) fn settle_turn(&mut self, at: Millis, events: &mut Vec<Event>) {
        self.now = at;
        if let Place::Chamber(chamber) = &self.place {
            self.lava.release(at);
            if chamber.is_open() {
                self.pass_gate(events);
            }
        }
        if self.lava == (Lava::Counting { moves_left: 0 }) {
            self.get_caught(events);
        }
        self.ledger.most_mana = self.ledger.most_mana.max(self.mana);
    }

    pub(crate) fn get_caught(&mut self, events: &mut Vec<Event>) {
        self.caught = true;
        events.push(Event::Caught);
    }

    pub(crate) fn enter_next_chamber(&mut self, events: &mut Vec<Event>) {
        let deal = self.route.deal(self.cleared);
        self.enter(deal, events);
    }

    pub(crate) fn enter(&mut self, deal: Deal, events: &mut Vec<Event>) {
        self.ledger
            .ideas
            .extend(deal.idea.map(|idea| idea.id.as_str()));
        self.place = Place::Chamber(Box::new(Chamber::new(deal)));
        if let (Lava::Counting { moves_left }, Some(hero)) = (&mut self.lava, &self.hero) {
            *moves_left += hero.move_budget(deal.par);
        }
        events.push(Event::Entered {
            number: self.cleared + 1,
            par: deal.par,
            variation: deal.variation,
        });
    }

    /// Pays for the chamber, and goes on to whatever lies north of it.
    pub(crate) fn pass_gate(&mut self, events: &mut Vec<Event>) {
        let Place::Chamber(chamber) = std::mem::replace(&mut self.place, Place::Outside) else {
            return;
        };
        events.push(Event::Cleared(self.pay_for(&chamber)));
        self.cleared += 1;
        if self.route.length() == Some(self.cleared) {
            self.lava = Lava::Absent;
            events.push(Event::Escaped);
        } else if self.route.mode() == Mode::Endless && self.cleared.is_multiple_of(cycle_length())
        {
            self.lava.hold(self.now);
            self.place = Place::Shop(None);
            events.push(Event::ReachedShop);
        } else {
            self.enter_next_chamber(events);
        }
    }

    fn pay_for(&mut self, chamber: &Chamber) -> Clear {
        let par = chamber.deal.par;
        // Only a cheat gets through the gate in fewer moves than par.
        let moves = (chamber.moves() + 1).max(par);
        let efficient = moves <= chamber.allowance() && !chamber.hinted;
        let score = &RULES.score;
        let points =
            score.chamber + score.per_par * par * par / moves + score.bonus * u32::from(efficient);
        let mana = self.mana_for(par, efficient);

        if let Some(lead) = self.lava.lead(self.now) {
            self.ledger.closest_call = Some(
                self.ledger
                    .closest_call
                    .map_or(lead, |closest| closest.min(lead)),
            );
        }
        let gained = self.lava.fall_back(self.now, par, self.cleared, self.pace);
        let clear = Clear {
            moves,
            par,
            efficient,
            perfect: efficient && moves == par,
            mana,
            points,
            gained,
        };
        self.mana += mana;
        self.score = self.score.saturating_add(points);
        self.ledger.unaided += u32::from(self.ledger.hints == 0);
        self.ledger.clears.push(clear);
        clear
    }

    fn mana_for(&self, par: u32, efficient: bool) -> u32 {
        if !self.route.mode().has_mana() {
            return 0;
        }
        let rules = &RULES.mana;
        let by_length = 1
            + u32::from(par >= rules.pays_two_from_par)
            + u32::from(par >= rules.pays_three_from_par);
        (by_length + u32::from(efficient)).min(rules.most.saturating_sub(self.mana))
    }
}
