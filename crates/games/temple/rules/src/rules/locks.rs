//! The endless climb under locks, or a challenge.

use engine::{Millis, Options};

use super::event::Event;
use super::lava::Lava;
use super::state::Temple;
use crate::content::Decree;

/// A price in time never brings the lava nearer than this, so that it is not itself the end.
const LEAST_LEAD: Millis = 1000;

impl Temple {
    /// Before the first chamber is dealt.
    pub(crate) fn submit_to(&mut self, options: &Options) {
        self.decrees = self.ruleset.ladder.rules(options).copied().collect();
        for decree in &self.decrees {
            match *decree {
                Decree::Blessing(blessing) => {
                    self.kit.blessings.push(blessing);
                    self.ledger.blessings.insert(blessing);
                }
                Decree::Pace(percent) => self.pace = self.pace * u32::from(percent) / 100,
                Decree::HeadStart(seconds) => {
                    let arrives_at = Millis::from(seconds) * 1000;
                    self.lava = Lava::Rising { arrives_at };
                }
                _ => {}
            }
        }
    }

    pub(crate) fn obeys(&self, decree: Decree) -> bool {
        self.decrees.contains(&decree)
    }

    /// Whether the next chamber has only its hard gate.
    pub(super) fn is_quick_gate_locked(&self) -> bool {
        let quick = self.ledger.clears.iter().rev();
        let quick_run = quick.take_while(|clear| !clear.hard).count();
        self.decrees.iter().any(|decree| match *decree {
            Decree::Seals => (self.cleared + 1).is_multiple_of(self.ruleset.shop_interval()),
            Decree::QuickRun(most) => quick_run >= most.into(),
            _ => false,
        })
    }

    pub(super) fn pay_for_undo(&mut self, events: &mut Vec<Event>) {
        let price = |decree| match decree {
            Decree::UndoCosts(seconds) => Some(seconds),
            _ => None,
        };
        self.pay_in_time(price, events);
    }

    pub(super) fn pay_for_tool(&mut self, events: &mut Vec<Event>) {
        let price = |decree| match decree {
            Decree::ToolCosts(seconds) => Some(seconds),
            _ => None,
        };
        self.pay_in_time(price, events);
    }

    /// Brings the lava nearer by the seconds that `price` finds in a decree.
    fn pay_in_time(&mut self, price: fn(Decree) -> Option<u8>, events: &mut Vec<Event>) {
        let seconds = self.decrees.iter().copied().find_map(price);
        let Some((seconds, lead)) = seconds.zip(self.lava.lead(self.now)) else {
            return;
        };
        let time = (Millis::from(seconds) * 1000).min(lead.saturating_sub(LEAST_LEAD));
        if time > 0 {
            self.lava.surge(time);
            events.push(Event::Surged { time });
        }
    }

    pub(super) fn pay_tithe(&mut self, events: &mut Vec<Event>) {
        for decree in &self.decrees {
            if let Decree::Tithe(kept) = *decree
                && let mana @ 1.. = self.mana.saturating_sub(kept.into())
            {
                self.mana -= mana;
                events.push(Event::Tithed { mana });
            }
        }
    }
}
