//! Blessings at work. They answer a trigger in the order in which they are held, each at most once in a chamber.

use engine::Millis;
use engine::content::Handle;

use super::event::{Clear, Event, Gain};
use super::gate::HARD;
use super::lava::{Lava, SECONDS_A_MOVE};
use super::state::Temple;
use crate::content::{Blessing, Condition, Effect, Tool, Trait, Trigger};

impl Temple {
    pub(crate) fn trigger(&mut self, trigger: Trigger, events: &mut Vec<Event>) {
        self.trigger_on_clear(trigger, None, events);
    }

    pub(crate) fn trigger_on_clear(
        &mut self,
        trigger: Trigger,
        clear: Option<&Clear>,
        events: &mut Vec<Event>,
    ) {
        let is_due = |blessing: &Handle<Blessing>| {
            blessing.on == Some(trigger)
                && !self.triggered.contains(blessing)
                && blessing
                    .only
                    .iter()
                    .all(|&wanted| self.holds(wanted, clear))
        };
        let due: Vec<_> = self.kit.blessings.iter().copied().filter(is_due).collect();
        for blessing in due {
            let Some(gain) = blessing.then.and_then(|effect| self.gain_from(effect)) else {
                continue;
            };
            self.triggered.push(blessing);
            events.push(Event::Blessed { blessing, gain });
            self.receive(gain, events);
            if blessing.once {
                self.kit.blessings.retain(|held| *held != blessing);
            }
        }
    }

    /// What the oracle asks for the next question.
    pub(crate) fn oracle_price(&self) -> u32 {
        match self.oracle_patron() {
            Some(_) => 0,
            None => self.oracle_cost,
        }
    }

    /// The blessing that pays for the next question.
    pub(crate) fn oracle_patron(&self) -> Option<Handle<Blessing>> {
        let (blessing, free) = self.kit.amount(|given| match given {
            Trait::FreeQuestions(questions) => Some(questions),
            _ => None,
        })?;
        let asked = self.chamber().map_or(0, |chamber| chamber.questions);
        (asked < free).then_some(blessing)
    }

    pub(crate) fn receive_tool(&mut self, tool: Handle<Tool>) {
        self.ledger.tools.insert(tool);
        self.kit.stow(self.ruleset, tool);
    }

    fn holds(&self, condition: Condition, clear: Option<&Clear>) -> bool {
        let Ok(chamber) = self.chamber() else {
            return false;
        };
        let gate = chamber.terms.map(|terms| terms.gate);
        let last_gate = chamber.terms.and_then(|terms| terms.last_gate);
        match condition {
            Condition::AtPar => clear.is_some_and(|clear| clear.perfect),
            Condition::Quick => gate != Some(HARD),
            Condition::Hard => gate == Some(HARD),
            Condition::SameGate => gate == last_gate,
            Condition::OtherGate => gate != last_gate,
            Condition::Special => !chamber.deal.board.is_plain(),
            Condition::Echo => chamber.deal.variation,
            Condition::Gem => chamber.gem_in_hand().is_some(),
            Condition::LeadUnder(seconds) => {
                let gained = clear.map_or(0, |clear| clear.gained);
                let lead = match self.lava {
                    Lava::Counting { moves_left } => Some(moves_left * SECONDS_A_MOVE * 1000),
                    by_clock => by_clock.lead(self.now),
                };
                lead.is_some_and(|lead| lead.saturating_sub(gained) < millis(seconds))
            }
            Condition::Swift(seconds) => {
                self.now - chamber.entered_at <= millis(seconds) * chamber.deal.par
            }
        }
    }

    /// Takes an effect's price, if it has one. `None` if it has nothing to give.
    fn gain_from(&mut self, effect: Effect) -> Option<Gain> {
        match effect {
            Effect::Time(seconds) => Some(Gain::Time(millis(seconds))),
            Effect::Freeze(seconds) => Some(Gain::Frost(millis(seconds))),
            Effect::Mana(mana) => Some(Gain::Mana(mana.into())),
            Effect::Tool if self.kit.has_room_for_tool(self.ruleset) => {
                let mut stream = self.seed.stream("gift", self.ledger.gifts);
                self.ledger.gifts += 1;
                let tool = stream.pick(self.ruleset.tools.as_slice());
                tool.copied().map(Gain::Tool)
            }
            Effect::Tool => None,
            Effect::Burn(seconds) => {
                let mana = std::mem::take(&mut self.mana);
                (mana > 0).then(|| Gain::Time(millis(seconds).saturating_mul(mana)))
            }
        }
    }

    fn receive(&mut self, gain: Gain, events: &mut Vec<Event>) {
        match gain {
            Gain::Time(time) => self.lava.fall_back(time),
            Gain::Frost(time) => self.frost += time,
            Gain::Mana(mana) => self.earn_mana(mana, events),
            Gain::Tool(tool) => self.receive_tool(tool),
            Gain::Favour => {}
        }
    }
}

fn millis(seconds: u8) -> Millis {
    Millis::from(seconds) * 1000
}
