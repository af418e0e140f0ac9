//! From one room to the next: the gates, and what lies behind them.

use engine::content::Handle;
use engine::{Millis, Stream};
use rush::{Board, Solver};

use super::chamber::Chamber;
use super::deal::Deal;
use super::event::{Event, Gain};
use super::gate::{Gate, HARD, Reward, Sign, Terms};
use super::gem;
use super::lava::{Lava, SECONDS_A_MOVE};
use super::mode::{Mode, Route};
use super::refusal::Refusal;
use super::state::{Location, Temple};
use crate::content::{Blessing, GateRules, Trait, Trigger};

impl Temple {
    /// Deals the next chamber, and enters it unless there is a gate to choose. A run begins in its first chamber.
    pub(crate) fn climb_on(&mut self, events: &mut Vec<Event>) {
        let deals = self.route.deal(self.ruleset, self.cleared);
        let rules = self.ruleset.numbers.gates.as_ref();
        let Some(rules) = rules.filter(|_| self.mode() == Mode::Endless || self.visit.is_some())
        else {
            return self.enter(deals[0], None, events);
        };
        let visit = self.visit.as_ref();
        let is_steep =
            visit.is_some_and(|visit| visit.is_steep(self.cleared)) || self.is_quick_gate_locked();
        let nearest = if is_steep { deals.len() - 1 } else { 0 };
        self.keep_lava_off(deals[nearest].par);
        let gate = |(place, deal): (u8, &Deal)| self.gate(rules, place, *deal, deals[0].par);
        let gates: Vec<Gate> = (0..).zip(&deals).map(gate).collect();
        if self.cleared == 0 || gates.len() == 1 || is_steep {
            return self.go_through(&gates[nearest], events);
        }
        self.lava.hold(self.now);
        let signs = gates.iter().map(|gate| gate.sign.clone());
        events.push(Event::ReachedGates(signs.collect()));
        self.location = Location::Gates(gates);
    }

    pub(crate) fn choose_gate(
        &mut self,
        place: u8,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        let Location::Gates(gates) = &self.location else {
            return Err(Refusal::NotAtGates);
        };
        let gate = gates.get(usize::from(place)).ok_or(Refusal::NoSuchGate)?;
        self.go_through(&gate.clone(), events);
        Ok(())
    }

    pub(crate) fn enter(&mut self, deal: Deal, terms: Option<Terms>, events: &mut Vec<Event>) {
        if let Some(idea) = deal.idea {
            self.ledger.ideas.insert(idea);
        }
        for stone in self.ruleset.stones_on(&deal.board) {
            self.ledger.stones.insert(stone);
        }
        self.location = Location::Chamber(Box::new(Chamber::new(deal, terms, self.now)));
        self.triggered.clear();
        if let Lava::Counting { moves_left } = &mut self.lava {
            let hero = self.hero.as_ref();
            *moves_left += hero.map_or(deal.par, |hero| hero.move_budget(deal.par));
        }
        events.push(Event::Entered {
            number: self.cleared + 1,
            par: deal.par,
            variation: deal.variation,
        });
    }

    /// Another board behind the same gate, for the same pay.
    pub(super) fn deal_chamber_again(&mut self, events: &mut Vec<Event>) {
        let (Route::Stage { dealer, .. }, Location::Chamber(chamber)) =
            (&mut self.route, &self.location)
        else {
            return;
        };
        let (Some(rules), Some(terms)) = (&self.ruleset.numbers.gates, chamber.terms) else {
            return;
        };
        let deals = dealer.deal_again(self.ruleset);
        if let Lava::Counting { moves_left } = &mut self.lava {
            *moves_left = moves_left.saturating_sub(chamber.deal.par);
        }
        let deal = Deal {
            variation: false,
            ..deals[usize::from(terms.gate)]
        };
        let deal = self.gate(rules, terms.gate, deal, deals[0].par).deal;
        self.keep_lava_off(deal.par);
        self.enter(deal, Some(terms), events);
    }

    /// Pays for the chamber, and goes on to whatever lies north of it.
    pub(crate) fn pass_gate(&mut self, events: &mut Vec<Event>) {
        if self.pay(events).is_err() {
            return;
        }
        self.location = Location::Outside;
        self.cleared += 1;
        if self.cycles_cleared() > 0 && self.won_at.is_none() {
            self.won_at = Some(self.now);
            events.push(Event::Won);
        }
        let is_shop_due = self.cleared.is_multiple_of(self.ruleset.shop_interval());
        if self.route.length() == Some(self.cleared) {
            self.escape(events);
        } else if self.mode() == Mode::Endless && is_shop_due {
            self.open_shop(0, events);
        } else if let Some(visit) = &self.visit
            && visit.shop_after() == self.cleared
        {
            self.open_shop(visit.gifts(), events);
        } else {
            self.climb_on(events);
        }
    }

    pub(crate) fn escape(&mut self, events: &mut Vec<Event>) {
        self.location = Location::Outside;
        self.lava = Lava::Absent;
        events.push(Event::Escaped);
    }

    fn go_through(&mut self, gate: &Gate, events: &mut Vec<Event>) {
        self.enter(gate.deal, Some(gate.terms), events);
        self.last_gate = Some(gate.terms.gate);
        for &blessing in &gate.eased_by {
            let gain = Gain::Favour;
            events.push(Event::Blessed { blessing, gain });
        }
        let patience = self.kit.amount(|given| match given {
            Trait::Patience(seconds) => Some(seconds),
            _ => None,
        });
        if let (Some((blessing, seconds)), Location::Chamber(chamber)) =
            (patience, &mut self.location)
        {
            let wait = seconds * 1000;
            chamber.waits_until = Some(self.now.saturating_add(wait));
            self.frost += wait;
            let gain = Gain::Favour;
            events.push(Event::Blessed { blessing, gain });
        }
        self.trigger(Trigger::Enter, events);
    }

    /// Settles all that a gate shows. It pays for the board as it was dealt, however a blessing has eased it.
    fn gate(&self, rules: &GateRules, place: u8, mut deal: Deal, quick_par: u32) -> Gate {
        let stream = |purpose| {
            self.seed
                .stream(purpose, 2 * self.cleared + u32::from(place))
        };
        let quick_time = self.time_at_gate(quick_par, 0);
        let mut reward = match place {
            HARD => self.hard_reward(rules, deal.par, stream("prize")),
            _ => Reward {
                time: quick_time,
                ..Reward::default()
            },
        };
        reward.mana *= self.kit.multiplier();

        // The echo of a chamber that was passed by is a board like any other.
        if deal.variation && self.last_gate != Some(place) {
            (deal.variation, deal.idea) = (false, None);
        }
        let mut eased_by = Vec::new();
        if !deal.is_lesson {
            eased_by = self.ease(&mut deal);
            if deal.wants_gem || self.kit.has(Trait::GemsEverywhere) {
                deal.gem = gem::hide(&deal, rules, &mut stream("gem"));
            }
        }
        if let Some(gem) = &mut deal.gem {
            gem.mana *= self.kit.multiplier();
        }
        Gate {
            sign: Sign::of(self.ruleset, &deal, reward),
            deal,
            terms: Terms {
                reward,
                quick_time: quick_time.min(reward.time),
                gate: place,
                last_gate: self.last_gate,
            },
            eased_by,
        }
    }

    fn hard_reward(&self, rules: &GateRules, par: u32, mut stream: Stream) -> Reward {
        let prize = stream.pick_weighted(&rules.prizes, |prize| prize.weight.into());
        let prize = prize.copied().unwrap_or_default();
        let tool = stream.pick(self.ruleset.tools.as_slice()).copied();
        let tool = tool.filter(|_| prize.tool && self.kit.has_room_for_tool(self.ruleset));
        let bonus = if tool.is_some() { 0 } else { prize.mana };
        Reward {
            time: self.time_at_gate(par, prize.more_time),
            mana: self.mana_for_par(par) + u32::from(bonus),
            tool,
        }
    }

    /// In whole seconds, or whole moves of a budget, so that the sign is exact.
    fn time_at_gate(&self, par: u32, percent_more: u8) -> Millis {
        let usual = u64::from(self.time_for_par(par));
        let seconds = (usual * (100 + u64::from(percent_more)) / 100).div_ceil(1000);
        let time = (seconds as Millis).saturating_mul(1000);
        let moves = self.lava.moves_for(time);
        moves.map_or(time, |moves| moves * SECONDS_A_MOVE * 1000)
    }

    /// Changes a board as the blessings say, wherever that leaves a puzzle which is no longer.
    fn ease(&self, deal: &mut Deal) -> Vec<Handle<Blessing>> {
        let mut eased_by = Vec::new();
        for (blessing, given) in self.kit.traits() {
            let Some(board) = eased(&deal.board, given) else {
                continue;
            };
            if let Some(par @ 2..) = Solver::new().fewest_moves_within(&board, deal.par) {
                (deal.board, deal.par, deal.idea) = (board, par, None);
                eased_by.push(blessing);
            }
        }
        eased_by.dedup();
        eased_by
    }
}

fn eased(board: &Board, given: Trait) -> Option<Board> {
    match given {
        Trait::Tames(stone) if board.has(stone.rule) => Some(board.without(stone.rule)),
        Trait::FellsPillar => {
            let (row, column) = board.walls().next()?;
            board.without_wall(row, column)
        }
        _ => None,
    }
}
