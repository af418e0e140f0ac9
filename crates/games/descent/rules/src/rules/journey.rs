//! The way from fork to fork: which actions are accepted, and what the journey's own do.

use engine::Millis;

use super::action::{Action, Refusal};
use super::event::Event;
use super::node::Venue;
use super::state::{Descent, Location, Visit};
use crate::content::{Kind, WARDEN};

impl Descent {
    pub(crate) fn legal_actions(&self) -> Vec<Action> {
        if self.ending.is_some() {
            return Vec::new();
        }
        if let Some(stage) = self.playing() {
            return [stage.guest.actions(), self.hand_actions()].concat();
        }
        let mut actions: Vec<Action> = match &self.location {
            Location::Stage(_) => Vec::new(),
            Location::Fork => self.ways_on().iter().copied().map(Action::Enter).collect(),
            Location::Halt(halt) => (0..halt.offers.len() as u8).map(Action::Choose).collect(),
        };
        actions.push(Action::Onward);
        actions.retain(|action| self.check(action).is_ok());
        actions
    }

    /// Why one of the journey's own actions would be refused. A stage judges its game's.
    fn check(&self, action: &Action) -> Result<(), Refusal> {
        if let Some(kind) = action.kind() {
            return Err(Refusal::WrongStage(kind));
        }
        match (&self.location, action) {
            (Location::Stage(stage), _) if stage.result.is_none() => Err(Refusal::InStage),
            (Location::Fork, Action::Enter(lane)) if self.ways_on().contains(lane) => Ok(()),
            (Location::Fork, Action::Enter(_)) => Err(Refusal::NoWay),
            (_, Action::Enter(_)) => Err(Refusal::NoFork),
            (Location::Halt(halt), Action::Choose(index)) => {
                let offer = halt.offers.get(usize::from(*index));
                self.check_offer(halt, offer.ok_or(Refusal::NoSuchChoice)?)
            }
            (_, Action::Choose(_) | Action::Forfeit) => Err(Refusal::NoSuchChoice),
            (Location::Stage(_), _) => Ok(()),
            (Location::Halt(halt), _) if halt.may_be_left() => Ok(()),
            _ => Err(Refusal::MustChoose),
        }
    }

    pub(crate) fn perform(
        &mut self,
        at: Millis,
        action: Action,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        if let Action::Use { slot, target } = action {
            return self.use_by_hand(at, slot, target, events);
        }
        if let Some(stage) = self.stage_in_play()
            && action.kind().is_some()
        {
            let in_stage = at.saturating_sub(stage.began);
            let moments = stage.guest.apply(in_stage, action, events)?;
            self.after_move(at, moments, events);
            return Ok(());
        }
        self.check(&action)?;
        match action {
            Action::Enter(lane) => self.enter(at, lane, events),
            Action::Choose(index) => self.choose(usize::from(index), events),
            _ => self.go_on(events),
        }
        self.take_stock();
        Ok(())
    }

    pub(super) fn enter(&mut self, at: Millis, lane: u8, events: &mut Vec<Event>) {
        match self.step(lane) {
            Venue::Stage(trial) => self.begin_stage(at, trial, events),
            Venue::Halt(site) => self.halt_at(site, events),
        }
    }

    /// Adds a node to the path, which may change the Warden's mind.
    pub(super) fn step(&mut self, lane: u8) -> Venue {
        let venue = self.map.rows[self.path.len()].nodes[usize::from(lane)].venue;
        self.path.push(Visit {
            lane,
            health: self.hero.health,
            cleared: matches!(venue, Venue::Halt(_)),
        });
        let before_him = self.trials().filter(|(trial, _)| trial.danger < WARDEN);
        let played: Vec<Kind> = before_him.map(|(trial, _)| trial.kind).collect();
        self.map.seat_warden(&played);
        venue
    }

    pub(super) fn go_on(&mut self, events: &mut Vec<Event>) {
        self.stow_surplus(events);
        if let Some(site) = self.waiting_halt() {
            return self.halt_at(site, events);
        }
        // There is no way round the Warden: a lost phase is faced again.
        if self.failed_tries > 0 {
            self.path.pop();
        }
        self.location = Location::Fork;
        let act = self.act();
        if act != self.map.rows[self.row() - 1].act {
            events.push(Event::ActBegan {
                act: act.index(),
                name: &act.get().name,
            });
        }
    }

    /// Brings the path and the ledger up to date with the hero.
    pub(super) fn take_stock(&mut self) {
        if let Some(visit) = self.path.last_mut()
            && self.failed_tries == 0
        {
            visit.health = self.hero.health;
        }
        self.ledger.meet(&self.hero.relics);
    }
}
