//! Relics that act by themselves.
//!
//! A cue fires the relics that wait for it, oldest first. What they then owe is paid in the same order, as soon as it
//! can be: a destroy with nothing to destroy waits for a target until the stage ends.

use std::slice;

use engine::content::Handle;
use engine::{Millis, Moment, Verb};

use super::event::Event;
use super::state::{Descent, Owed, Stage};
use crate::content::{Badged, Cue, Effect, Relic};

/// How many times in one move relics may answer what other relics have done.
const MOST_ROUNDS: usize = 8;

/// A cue that has come.
#[derive(Clone, Copy)]
pub struct Prompt {
    cue: Cue,
    /// No relic answers its own deed.
    doer: Option<Handle<Relic>>,
}

impl Prompt {
    pub fn of(cue: Cue) -> Self {
        Self { cue, doer: None }
    }

    pub fn at(moment: Moment) -> Self {
        Self::of(Cue::On(moment))
    }

    pub fn by(relic: Handle<Relic>, verb: Verb) -> Self {
        Self {
            cue: Cue::Did(verb),
            doer: Some(relic),
        }
    }

    fn wakes(self, relic: Handle<Relic>) -> bool {
        relic.cues().contains(&self.cue) && self.doer != Some(relic)
    }
}

enum Payment {
    Paid(Vec<Prompt>),
    Waits,
    Lost,
}

impl Descent {
    /// Ends a move in a stage: lets the relics answer it, and settles the stage if it is over.
    pub(super) fn react(&mut self, at: Millis, mut prompts: Vec<Prompt>, events: &mut Vec<Event>) {
        for _ in 0..MOST_ROUNDS {
            for prompt in prompts {
                self.fire(prompt);
            }
            prompts = self.pay_owed(at, events);
            if prompts.is_empty() {
                break;
            }
        }
        if let Some(exit) = self.playing().and_then(|stage| stage.guest.game().exit()) {
            self.settle(&exit, events);
        }
    }

    fn fire(&mut self, prompt: Prompt) {
        let relics = self.hero.relics.iter().copied();
        let woken: Vec<_> = relics.filter(|relic| prompt.wakes(*relic)).collect();
        for relic in woken {
            let (Some(trigger), times @ 1..) = (&relic.get().trigger, self.readiness(relic)) else {
                continue;
            };
            let count = self.hero.counts.remove(&relic).unwrap_or(0) + 1;
            if count < trigger.every || self.would_be_wasted(&trigger.does) {
                let nearly = trigger.every.saturating_sub(1);
                self.hero.counts.insert(relic, count.min(nearly));
                continue;
            }
            *self.usage.firings.entry(relic).or_default() += 1;
            for _ in 0..times {
                self.owe(relic, &trigger.does);
            }
        }
    }

    /// How many times over a relic would fire now.
    pub(super) fn readiness(&self, relic: Handle<Relic>) -> i32 {
        let (Some(stage), Some(trigger)) = (self.playing(), &relic.trigger) else {
            return 0;
        };
        let firings = self.usage.firings.get(&relic).copied().unwrap_or(0);
        let is_spent = trigger.most.is_some_and(|most| firings >= most);
        if is_spent || !relic.here.contains_key(&stage.trial.kind) {
            return 0;
        }
        let is_boss = stage.trial.boss.is_some();
        self.hero.potency(&relic, self.health(), is_boss)
    }

    fn would_be_wasted(&self, effects: &[Effect]) -> bool {
        let only_heals = effects.iter().all(|one| matches!(one, Effect::Heal(_)));
        only_heals && self.health() == self.hero.max_health
    }

    /// It has fired, and has yet to act.
    pub(crate) fn is_waiting(&self, relic: Handle<Relic>) -> bool {
        self.owed.iter().any(|owed| owed.relic == relic)
    }

    pub(super) fn owe(&mut self, relic: Handle<Relic>, effects: &'static [Effect]) {
        let is_late = self.playing().is_some_and(Stage::is_over);
        self.owed.extend(effects.iter().map(|effect| Owed {
            relic,
            effect,
            is_late,
        }));
    }

    fn pay_owed(&mut self, at: Millis, events: &mut Vec<Event>) -> Vec<Prompt> {
        let (mut prompts, mut last_shown) = (Vec::new(), None);
        for owed in std::mem::take(&mut self.owed) {
            let first_event = events.len();
            match self.pay(at, owed, events) {
                Payment::Paid(more) => prompts.extend(more),
                Payment::Waits => {
                    self.owed.push(owed);
                    continue;
                }
                Payment::Lost => continue,
            }
            if last_shown != Some(owed.relic) {
                events.insert(first_event, Event::Triggered(owed.relic.badge()));
                last_shown = Some(owed.relic);
            }
        }
        prompts
    }

    fn pay(&mut self, at: Millis, owed: Owed, events: &mut Vec<Event>) -> Payment {
        let Owed { relic, effect, .. } = owed;
        if effect
            .verb()
            .is_some_and(|verb| self.ban_on(verb).is_some())
        {
            return Payment::Lost;
        }
        match *effect {
            Effect::Gold(amount) => self.hero.earn(amount, events),
            Effect::Heal(amount) => {
                return match self.heal_in_stage(at, amount, events) {
                    0 => Payment::Lost,
                    _ => Payment::Paid(vec![Prompt::by(relic, Verb::Heal)]),
                };
            }
            Effect::Keep(_) => return Payment::Waits,
            _ if self.playing().is_none_or(Stage::is_over) => return Payment::Waits,
            Effect::Do(verb) => {
                let Some(target) = self.first_target(verb) else {
                    return Payment::Waits;
                };
                let mut prompts = self.do_verb(at, verb, target, events);
                prompts.push(Prompt::by(relic, verb));
                return Payment::Paid(prompts);
            }
            Effect::Charge => self.charge(relic, 1),
            Effect::ChargeAll => return self.charge_all(),
        }
        Payment::Paid(Vec::new())
    }

    fn first_target(&self, verb: Verb) -> Option<u32> {
        let targets = self.playing()?.guest.game().aims(verb).ok()?;
        Some(targets.first()?.id)
    }

    fn charge_all(&mut self) -> Payment {
        let in_hand: Vec<_> = self.hero.by_hand().collect();
        for relic in &in_hand {
            self.charge(*relic, 1);
        }
        match in_hand.is_empty() {
            true => Payment::Lost,
            false => Payment::Paid(Vec::new()),
        }
    }

    /// Gives how much it healed. The dead get nothing.
    pub(super) fn heal_in_stage(&mut self, at: Millis, most: u32, events: &mut Vec<Event>) -> u32 {
        let before = self.health();
        let amount = most.min(self.hero.max_health - before) * u32::from(before > 0);
        if let Some(stage) = self.stage_in_play().filter(|stage| stage.is_over()) {
            stage.late_healing += amount;
            events.extend((amount > 0).then_some(Event::Health(amount.cast_signed())));
            return amount;
        }
        for _ in 0..amount {
            if let Some(target) = self.first_target(Verb::Heal) {
                self.do_verb(at, Verb::Heal, target, events);
            }
        }
        self.health() - before
    }

    /// Pays what was left for the end of the stage. What has found no target by now is lost, unless it came too late to.
    pub(super) fn pay_on_leaving(&mut self, events: &mut Vec<Event>) {
        for owed in std::mem::take(&mut self.owed) {
            if let Effect::Keep(deed) = owed.effect {
                events.push(Event::Triggered(owed.relic.badge()));
                self.enact(slice::from_ref(deed), events);
            } else if owed.is_late {
                self.owed.push(Owed {
                    is_late: false,
                    ..owed
                });
            }
        }
    }
}
