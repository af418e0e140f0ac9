//! Bots that choose their own way on the map, and hand each stage to that game's `careful` bot.

use engine::{Bot, Decision, Millis, Outcome, Seat, Seed, Stream};

use super::stage::{StageBot, stage_bot};
use super::worth::Evaluator;
use crate::rules::{Action, Descent};
use crate::view::View;

/// The pace assumed of a person: choosing a door or an offer, and reading what came of it.
const CHOOSING: Millis = 8000;
const READING: Millis = 3000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    Careful,
    Hasty,
    Aimless,
}

pub struct JourneyBot {
    style: Style,
    /// Each stage's bot has a stream of its own, so that runs of one seed stay comparable.
    seed: Seed,
    stream: Stream,
    in_stage: Option<StageBot>,
}

impl JourneyBot {
    pub fn new(style: Style, mut stream: Stream) -> Self {
        Self {
            style,
            seed: Seed(stream.bits()),
            stream,
            in_stage: None,
        }
    }

    fn travel(&mut self, view: &View, actions: &[Action]) -> Option<Action> {
        if self.style == Style::Aimless {
            return self.stream.pick(actions).cloned();
        }
        let evaluator = Evaluator::new(view);
        let worths = actions
            .iter()
            .map(|action| (action, evaluator.action(action)));
        let (best, _) = worths.max_by(|one, other| one.1.total_cmp(&other.1))?;
        Some(best.clone())
    }
}

impl Bot<Descent> for JourneyBot {
    fn choose(&mut self, seat: Seat<'_, Descent>) -> Option<Decision<Action>> {
        if let Some(bot) = &mut self.in_stage
            && let Some(decision) = bot(&seat)
        {
            return Some(decision);
        }
        let view = seat.view();
        self.in_stage = None;
        if let Some(stage) = view.scene.stage()
            && stage.result.is_none()
        {
            let stream = self.seed.stream("stage", stage.serial);
            let mut bot = stage_bot(stage, self.style == Style::Hasty, stream);
            let decision = bot(&seat);
            self.in_stage = Some(bot);
            return decision;
        }
        let action = self.travel(&view, &seat.actions())?;
        let delay = match action {
            Action::Onward => READING,
            _ => CHOOSING,
        };
        Some(Decision { delay, action })
    }

    fn ending(&self, seat: Seat<'_, Descent>, outcome: &Outcome) -> String {
        let view = seat.view();
        let has_died = view.ending.is_some() && !outcome.won;
        match view.scene.stage() {
            Some(stage) if has_died => stage.kind.ending("died"),
            _ => outcome.cause.clone(),
        }
    }
}
