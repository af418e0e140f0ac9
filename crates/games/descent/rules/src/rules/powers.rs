//! Relics that are used by hand, and what stops any relic from acting.

use engine::content::Handle;
use engine::{Millis, Target, Verb};

use super::action::{Action, Refusal};
use super::event::Event;
use super::node::Trial;
use super::state::{Descent, Stage};
use super::triggers::Prompt;
use crate::content::{Badged, Cue, Hand, Relic, RelicClass};

impl Descent {
    /// The name of the twist or curse that forbids a verb in the stage in play.
    pub(super) fn ban_on(&self, verb: Verb) -> Option<&'static str> {
        self.ban_in(self.playing()?.trial, verb)
    }

    fn ban_in(&self, trial: Trial, verb: Verb) -> Option<&'static str> {
        let twists = self.twists_on(trial);
        let twists = twists.map(|twist| (&twist.get().name, &twist.get().bans));
        let curses = self.hero.relics.iter();
        let curses = curses.map(|curse| (&curse.get().name, &curse.get().bans));
        let (name, _) = twists
            .chain(curses)
            .find(|(_, bans)| bans.contains(&verb))?;
        Some(name)
    }

    /// The name of a ban that a relic is under, if all that it does is forbidden.
    pub(super) fn stilled_by(&self, trial: Trial, relic: &Relic) -> Option<&'static str> {
        let bans = relic.verbs().map(|verb| self.ban_in(trial, verb));
        bans.reduce(Option::and)?
    }

    /// Between stages, those that it will have in the next.
    pub(crate) fn uses_left(&self, relic: Handle<Relic>) -> u32 {
        let uses = relic.hand.as_ref().map_or(0, |hand| hand.uses);
        let change = self.usage.charges.get(&relic);
        uses.saturating_add_signed(change.copied().unwrap_or(0))
    }

    /// Whether a relic has acted at the door of this stage, or may still act in it.
    pub(crate) fn is_active(&self, relic: Handle<Relic>, stage: &Stage) -> bool {
        if relic.hand.is_none() && relic.trigger.is_none() {
            let mut acting = stage.briefing.relics.iter();
            return relic.class == RelicClass::Leak
                || acting.any(|(acting, _)| acting.id == relic.id);
        }
        let is_stilled = self.stilled_by(stage.trial, &relic).is_some();
        let could_fire = self.readiness(relic) > 0 && relic.cues() != [Cue::Start];
        let has_more = self.uses_left(relic) > 0 || could_fire || self.is_waiting(relic);
        relic.here.contains_key(&stage.trial.kind) && has_more && !is_stilled
    }

    fn in_hand(&self, slot: u8) -> Result<(Handle<Relic>, &'static Hand), Refusal> {
        let relic = self.hero.by_hand().nth(slot.into());
        let held = relic.and_then(|relic| Some((relic, relic.get().hand.as_ref()?)));
        held.ok_or(Refusal::EmptyHand)
    }

    /// What the relic in a slot could be used on now, or why there is nothing.
    pub(crate) fn targets(&self, slot: u8) -> Result<Vec<Target>, Refusal> {
        let (handle, hand) = self.in_hand(slot)?;
        let relic = handle.badge().name;
        let stage = self.playing().ok_or(Refusal::OutOfStage(relic))?;
        let game = stage.trial.kind;
        if !handle.here.contains_key(&game) {
            return Err(Refusal::Unsuited { relic, game });
        }
        if let Some(by) = self.ban_on(hand.verb) {
            return Err(Refusal::Banned { relic, by });
        }
        if self.uses_left(handle) == 0 {
            return Err(match self.readiness(handle) {
                0 => Refusal::Spent(relic),
                _ => Refusal::Uncharged(relic),
            });
        }
        if hand.price > self.hero.gold {
            return Err(Refusal::TooDear(hand.price - self.hero.gold));
        }
        stage.guest.game().aims(hand.verb).map_err(Refusal::Stage)
    }

    pub(super) fn hand_actions(&self) -> Vec<Action> {
        let mut actions = Vec::new();
        for slot in 0..self.hero.by_hand().count() as u8 {
            for Target { id: target, .. } in self.targets(slot).unwrap_or_default() {
                actions.push(Action::Use { slot, target });
            }
        }
        actions
    }

    /// `at` is on the run's clock.
    pub(super) fn use_by_hand(
        &mut self,
        at: Millis,
        slot: u8,
        target: u32,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        let (relic, hand) = self.in_hand(slot)?;
        if !self.targets(slot)?.iter().any(|known| known.id == target) {
            return Err(Refusal::NoSuchTarget(relic.badge().name));
        }
        events.push(Event::Used(relic.badge()));
        self.hero.earn(-hand.price.cast_signed(), events);
        self.charge(relic, -1);
        let mut prompts = self.do_verb(at, hand.verb, target, events);
        if hand.verb == Verb::Heal {
            self.heal_in_stage(at, hand.amount.saturating_sub(1), events);
        }
        prompts.extend([Prompt::by(relic, hand.verb), Prompt::of(Cue::Hand)]);
        self.owe(relic, &hand.then);
        self.react(at, prompts, events);
        Ok(())
    }

    pub(super) fn charge(&mut self, relic: Handle<Relic>, uses: i32) {
        *self.usage.charges.entry(relic).or_default() += uses;
    }

    pub(super) fn do_verb(
        &mut self,
        at: Millis,
        verb: Verb,
        target: u32,
        events: &mut Vec<Event>,
    ) -> Vec<Prompt> {
        let Some(stage) = self.stage_in_play() else {
            return Vec::new();
        };
        let in_stage = at.saturating_sub(stage.began);
        let moments = stage.guest.perform(in_stage, verb, target, events);
        stage.note_health();
        stage.was_stirred |= !matches!(verb, Verb::Heal);
        moments.into_iter().map(Prompt::at).collect()
    }
}
