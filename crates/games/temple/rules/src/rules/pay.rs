//! What a cleared chamber pays.

use engine::Millis;

use super::chamber::Chamber;
use super::event::{Clear, Event, Gain};
use super::gate::HARD;
use super::lava::{self, Lava};
use super::refusal::Refusal;
use super::state::Temple;
use crate::content::{Trait, Trigger};

impl Temple {
    pub(crate) fn pay(&mut self, events: &mut Vec<Event>) -> Result<(), Refusal> {
        let clear = self.judge(self.chamber()?);
        if let Some(lead) = self.lava.lead(self.now) {
            let closest = self.ledger.closest_call.unwrap_or(lead);
            self.ledger.closest_call = Some(closest.min(lead));
        }
        self.lava.fall_back(clear.gained);
        self.score = self.score.saturating_add(clear.points);
        if let Some(tool) = clear.tool {
            self.receive_tool(tool);
        }
        self.ledger.unaided += u32::from(self.ledger.hints == 0);
        self.ledger.clears.push(clear);
        events.push(Event::Cleared(clear));
        if !clear.with_tool {
            if let Some(blessing) = self.kit.giver(Trait::Doubles) {
                let gain = Gain::Favour;
                events.push(Event::Blessed { blessing, gain });
            }
            self.trigger_on_clear(Trigger::Clear, Some(&clear), events);
        }
        self.earn_mana(clear.mana, events);
        Ok(())
    }

    /// What there is no room for drives the lava back, where there are gates.
    pub(crate) fn earn_mana(&mut self, mana: u32, events: &mut Vec<Event>) {
        let kept = mana.min(self.room_for_mana());
        self.mana += kept;
        self.ledger.mana_earned += mana;
        if let (Some(rules), spilt @ 1..) = (&self.ruleset.numbers.gates, mana - kept) {
            let time = spilt * Millis::from(rules.time_for_spilt_mana);
            self.lava.fall_back(time);
            events.push(Event::Spilt { mana: spilt, time });
        }
    }

    pub(crate) fn mana_for_par(&self, par: u32) -> u32 {
        let rules = &self.ruleset.numbers.mana;
        1 + u32::from(par >= rules.pays_two_from_par) + u32::from(par >= rules.pays_three_from_par)
    }

    fn room_for_mana(&self) -> u32 {
        self.ruleset.numbers.mana.most.saturating_sub(self.mana)
    }

    /// The ground that a chamber gains, with the lava where it is now.
    pub(crate) fn time_for_par(&self, par: u32) -> Millis {
        let lead = self.lava.lead(self.now).unwrap_or(0);
        let rules = &self.ruleset.numbers.lava;
        lava::gain(rules, par, lead, self.cleared, self.pace)
    }

    fn judge(&self, chamber: &Chamber) -> Clear {
        let (par, target, with_tool) = (chamber.deal.par, chamber.target(), chamber.is_tool_used);
        let mut moves = chamber.moves() + u32::from(!chamber.board().is_solved());
        if !with_tool {
            // Only a cheat gets through the gate in fewer.
            moves = moves.max(target);
        }
        let efficient = moves <= chamber.allowance(self.ruleset) && !chamber.hinted && !with_tool;
        let reward = chamber.reward();
        let gained = match (reward, self.lava) {
            (Some(reward), _) => reward.time,
            (None, Lava::Rising { .. }) => self.time_for_par(par),
            (None, _) => 0,
        };
        Clear {
            moves,
            par,
            efficient,
            perfect: efficient && moves == target,
            gem: chamber.gem_in_hand().is_some(),
            hard: chamber.terms.is_some_and(|terms| terms.gate == HARD),
            with_tool,
            mana: self.mana_for(chamber, efficient),
            points: self.points_for(chamber, moves, efficient),
            gained,
            tool: reward.and_then(|reward| reward.tool),
        }
    }

    fn mana_for(&self, chamber: &Chamber, efficient: bool) -> u32 {
        if !self.mode().has_mana() {
            return 0;
        }
        let bonus = u32::from(efficient) * self.kit.multiplier();
        let gem = chamber.gem_in_hand().map_or(0, |gem| gem.mana);
        match chamber.reward() {
            Some(reward) => reward.mana + gem + bonus,
            None => (self.mana_for_par(chamber.deal.par) + bonus).min(self.room_for_mana()),
        }
    }

    fn points_for(&self, chamber: &Chamber, moves: u32, efficient: bool) -> u32 {
        let numbers = &self.ruleset.numbers;
        let (score, par) = (&numbers.score, chamber.deal.par);
        if chamber.is_tool_used {
            return score.chamber;
        }
        let gem_moves = chamber.target() - par;
        let per_gem_move = numbers
            .gates
            .as_ref()
            .map(|gates| gates.gems.points_per_move);
        let points = score.chamber
            + score.per_par * par * par / (moves - gem_moves)
            + score.bonus * u32::from(efficient)
            + gem_moves * u32::from(per_gem_move.unwrap_or(0));
        points * self.kit.multiplier()
    }
}
