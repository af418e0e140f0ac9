//! Help with a chamber: asking the oracle, and using a tool.

use engine::Millis;

use super::event::{Event, Gain};
use super::refusal::Refusal;
use super::state::Temple;
use super::tool::Target;
use crate::content::{Decree, Law, Trait, Trigger, Work};

impl Temple {
    pub(crate) fn check_oracle(&self) -> Result<(), Refusal> {
        let (chamber, cost, mana) = (self.chamber()?, self.oracle_price(), self.mana);
        if let Some(visit) = &self.visit {
            visit.check(Law::NoOracle)?;
        }
        if self.kit.has(Trait::NoOracle) {
            Err(Refusal::OracleForsworn)
        } else if chamber.hint.is_some() {
            Err(Refusal::AlreadyShown)
        } else if chamber.questions > 0 && self.obeys(Decree::OneQuestion) {
            Err(Refusal::Twisted("The oracle speaks once in each chamber."))
        } else if chamber.position.is_dead_end {
            Err(Refusal::DeadEnd)
        } else if mana < cost {
            Err(Refusal::TooLittleMana { cost, mana })
        } else {
            Ok(())
        }
    }

    pub(crate) fn ask_oracle(&mut self, events: &mut Vec<Event>) -> Result<(), Refusal> {
        self.check_oracle()?;
        let (cost, patron) = (self.oracle_price(), self.oracle_patron());
        let foresight = self.kit.amount(|given| match given {
            Trait::Foresight(answers) => Some(answers),
            _ => None,
        });
        let chamber = self.chamber_mut()?;
        events.push(Event::Foretold(chamber.ask_oracle()?));
        chamber.questions += 1;
        chamber.answers_owed = foresight.map_or(0, |(_, answers)| answers);
        self.mana -= cost;
        self.ledger.hints += 1;
        let helpers = [patron, foresight.map(|(blessing, _)| blessing)];
        for blessing in helpers.into_iter().flatten() {
            let gain = Gain::Favour;
            events.push(Event::Blessed { blessing, gain });
        }
        self.trigger(Trigger::Ask, events);
        Ok(())
    }

    pub(crate) fn use_tool(
        &mut self,
        place: u8,
        target: Target,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        let held = self.kit.tools.get(usize::from(place)).copied().flatten();
        let chamber = self.chamber_mut()?;
        let tool = held.ok_or(Refusal::NoSuchTool)?;
        if chamber.is_tool_used {
            return Err(Refusal::ToolAlreadyUsed);
        }
        let board = tool.does.apply(chamber.board(), target)?;
        chamber.rework(board);
        match tool.does {
            Work::Guide(answers) => {
                chamber.answers_owed = chamber.answers_owed.saturating_add(answers.into());
                self.ledger.hints += 1;
            }
            Work::Freeze(seconds) => self.frost += Millis::from(seconds) * 1000,
            _ => {}
        }
        self.kit.tools[usize::from(place)] = None;
        self.ledger.tools_used += 1;
        if let Some(visit) = &mut self.visit {
            visit.last_tool_used = Some(tool);
        }
        events.push(Event::Used {
            tool,
            target,
            board,
        });
        self.pay_for_tool(events);
        self.trigger(Trigger::UseTool, events);
        Ok(())
    }
}
