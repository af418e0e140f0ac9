//! What each action does to a run.

use engine::{Difficulty, Millis, Seed};

use super::action::Action;
use super::chamber::Chamber;
use super::compass::Slide;
use super::deal::Deal;
use super::event::{Clear, Event};
use super::lava::Lava;
use super::ledger::Ledger;
use super::mode::{Mode, Route};
use super::refusal::Refusal;
use super::shop::Wager;
use super::state::{Location, Temple};
use crate::content::Ruleset;

impl Temple {
    pub(crate) fn new(
        ruleset: &'static Ruleset,
        seed: Seed,
        difficulty: Difficulty,
        route: Route,
    ) -> Self {
        let numbers = &ruleset.numbers;
        let mut game = Self {
            ruleset,
            seed,
            difficulty,
            route,
            location: Location::Outside,
            cleared: 0,
            lava: Lava::Absent,
            pace: numbers.lava.pace[&difficulty],
            caught: false,
            mana: 0,
            oracle_cost: 0,
            score: 0,
            now: 0,
            ledger: Ledger::default(),
            hero: None,
        };
        if game.mode().has_mana() {
            game.lava = Lava::Rising {
                arrives_at: numbers.lava.head_start,
            };
            game.mana = numbers.mana.start;
            game.oracle_cost = numbers.mana.oracle;
        }
        game.enter_next_chamber(&mut Vec::new());
        game
    }

    pub(crate) fn legal_actions(&self) -> Vec<Action> {
        let mut actions = Vec::new();
        match &self.location {
            _ if self.caught => {}
            Location::Chamber(chamber) => {
                let slide = |step| Action::Slide(Slide::of(&chamber.board, step));
                actions.extend(chamber.board.moves().map(slide));
                if chamber.moves() > 0 {
                    actions.extend([Action::Undo, Action::Restart]);
                }
                if chamber.hint.is_none() && self.mana >= self.oracle_cost {
                    actions.push(Action::Oracle);
                }
            }
            Location::Shop(wager) => {
                if wager.is_none() && self.mana > 0 {
                    let vases = 0..self.ruleset.vases.len() as u8;
                    actions.extend(vases.map(|vase| Action::Bet { vase }));
                }
                actions.push(Action::Leave);
            }
            Location::Outside => {}
        }
        actions
    }

    pub(crate) fn play(
        &mut self,
        at: Millis,
        action: Action,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        match action {
            Action::Bet { vase } => self.bet(vase, events)?,
            Action::Leave => self.leave_shop(events)?,
            Action::Slide(slide) => self.slide(slide, events)?,
            Action::Undo => events.push(Event::Undid(self.chamber()?.undo()?)),
            Action::Restart => {
                self.chamber()?.restart()?;
                events.push(Event::Restarted);
            }
            Action::Oracle => self.ask_oracle(events)?,
        }
        self.settle_turn(at, events);
        Ok(())
    }

    pub(crate) fn let_lava_arrive(&mut self, events: &mut Vec<Event>) {
        self.now = self.lava_arrival().unwrap_or(self.now);
        self.get_caught(events);
    }

    pub(crate) fn chamber(&mut self) -> Result<&mut Chamber, Refusal> {
        match &mut self.location {
            Location::Chamber(chamber) => Ok(chamber),
            _ => Err(Refusal::NotInChamber),
        }
    }

    fn slide(&mut self, slide: Slide, events: &mut Vec<Event>) -> Result<(), Refusal> {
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

    fn ask_oracle(&mut self, events: &mut Vec<Event>) -> Result<(), Refusal> {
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

    fn bet(&mut self, vase: u8, events: &mut Vec<Event>) -> Result<(), Refusal> {
        match self.location {
            Location::Shop(None) => {}
            Location::Shop(Some(_)) => return Err(Refusal::AlreadyBet),
            _ => return Err(Refusal::NotInShop),
        }
        let stream = self.seed.stream("vase", self.cycle());
        let wager = Wager::place(self.ruleset, vase, self.mana, stream)?;
        self.mana = wager.payout();
        self.location = Location::Shop(Some(wager));
        self.ledger.wagers.push(wager);
        events.push(Event::Smashed(wager));
        Ok(())
    }

    fn leave_shop(&mut self, events: &mut Vec<Event>) -> Result<(), Refusal> {
        if !matches!(self.location, Location::Shop(_)) {
            return Err(Refusal::NotInShop);
        }
        self.enter_next_chamber(events);
        Ok(())
    }

    /// What follows any accepted action: the lava moves, and an open way is taken.
    fn settle_turn(&mut self, at: Millis, events: &mut Vec<Event>) {
        self.now = at;
        if let Location::Chamber(chamber) = &self.location {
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

    fn get_caught(&mut self, events: &mut Vec<Event>) {
        self.caught = true;
        events.push(Event::Caught);
    }

    pub(crate) fn enter_next_chamber(&mut self, events: &mut Vec<Event>) {
        let deal = self.route.deal(self.ruleset, self.cleared);
        self.enter(deal, events);
    }

    pub(crate) fn enter(&mut self, deal: Deal, events: &mut Vec<Event>) {
        if let Some(idea) = deal.idea {
            self.ledger.ideas.insert(idea);
        }
        self.location = Location::Chamber(Box::new(Chamber::new(deal)));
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
        let Location::Chamber(chamber) = std::mem::replace(&mut self.location, Location::Outside)
        else {
            return;
        };
        let clear = self.pay_for(&chamber);
        events.push(Event::Cleared(clear));
        self.cleared += 1;
        let ends_cycle = self.cleared.is_multiple_of(self.ruleset.cycle_length());
        if self.route.length() == Some(self.cleared) {
            self.lava = Lava::Absent;
            events.push(Event::Escaped);
        } else if self.mode() == Mode::Endless && ends_cycle {
            self.lava.hold(self.now);
            self.location = Location::Shop(None);
            events.push(Event::ReachedShop);
        } else {
            self.enter_next_chamber(events);
        }
    }

    fn pay_for(&mut self, chamber: &Chamber) -> Clear {
        let par = chamber.deal.par;
        // Only a cheat gets through the gate in fewer moves than par.
        let moves = (chamber.moves() + 1).max(par);
        let efficient = moves <= chamber.allowance(self.ruleset) && !chamber.hinted;
        let numbers = &self.ruleset.numbers;
        let score = &numbers.score;
        let points =
            score.chamber + score.per_par * par * par / moves + score.bonus * u32::from(efficient);
        let mana = self.mana_for(par, efficient);

        if let Some(lead) = self.lava.lead(self.now) {
            let closest = self.ledger.closest_call.unwrap_or(lead);
            self.ledger.closest_call = Some(closest.min(lead));
        }
        let gained = self
            .lava
            .fall_back(&numbers.lava, self.now, par, self.cleared, self.pace);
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
        if !self.mode().has_mana() {
            return 0;
        }
        let rules = &self.ruleset.numbers.mana;
        let by_length = 1
            + u32::from(par >= rules.pays_two_from_par)
            + u32::from(par >= rules.pays_three_from_par);
        (by_length + u32::from(efficient)).min(rules.most.saturating_sub(self.mana))
    }
}
