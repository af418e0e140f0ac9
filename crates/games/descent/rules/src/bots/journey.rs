//! Bots that choose their own way on the map, and hand each stage to a bot of that game.

use engine::{Bot, Decision, Millis, Outcome, Seat, Seed, Stat, Stream};

use super::hands::Hands;
use super::stage::{StageBot, stage_bot};
use super::worth::Evaluator;
use crate::content::Kind;
use crate::rules::{Action, Descent};
use crate::view::{Scene, View};

/// The pace assumed of a person: choosing a door or an offer, reading what came of it, and aiming a relic.
const CHOOSING: Millis = 8000;
const READING: Millis = 3000;
const AIMING: Millis = 2000;
/// The chance in percent that a bot that errs guesses at an event's puzzle.
const GUESSES: u32 = 30;

/// For each of [`Kind::ALL`], a statistic that is 1 in the runs that avoid it.
pub const AVOIDS: [(&str, &str); 5] = [
    ("avoids_crypt", "Avoids Crypt"),
    ("avoids_cards", "Avoids Cards"),
    ("avoids_doors", "Avoids Doors"),
    ("avoids_sweeper", "Avoids Sweeper"),
    ("avoids_temple", "Avoids Temple"),
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    Careful,
    Hasty,
    Aimless,
    Picky,
}

pub struct JourneyBot {
    style: Style,
    /// Each stage's bot has a stream of its own, so that runs of one seed stay comparable.
    seed: Seed,
    stream: Stream,
    disliked: Option<Kind>,
    in_stage: Option<InStage>,
}

struct InStage {
    kind: Kind,
    stream: Stream,
    bot: StageBot<Descent>,
    hands: Hands,
}

impl JourneyBot {
    pub fn new(style: Style, mut stream: Stream) -> Self {
        let seed = Seed(stream.bits());
        let disliked = seed.stream("dislike", 0).pick(&Kind::ALL).copied();
        Self {
            style,
            seed,
            stream,
            disliked: disliked.filter(|_| style == Style::Picky),
            in_stage: None,
        }
    }

    fn errs(&self) -> bool {
        self.style != Style::Careful
    }

    fn play_stage(&mut self, seat: &Seat<'_, Descent>) -> Option<Decision<Action>> {
        let errs = self.errs();
        let stage = self.in_stage.as_mut()?;
        if seat.within(just_stirred).is_some() {
            // A game's bot may be following a plan that the relic has overtaken.
            let stream = Seed(stage.stream.bits()).stream("stirred", 0);
            stage.bot = stage_bot(stage.kind, errs, stream);
        }
        match stage.hands.choose(seat) {
            Some(action) => Some(Decision {
                delay: AIMING,
                action,
            }),
            None => (stage.bot)(seat),
        }
    }

    fn travel(&mut self, view: &View, actions: &[Action]) -> Option<Action> {
        let is_asked = matches!(&view.scene, Scene::Halt(halt) if halt.puzzle.is_some());
        let guesses = match is_asked {
            true => self.errs() && self.stream.percent(GUESSES),
            false => self.style == Style::Aimless,
        };
        if guesses {
            return self.stream.pick(actions).cloned();
        }
        let evaluator = Evaluator::new(view, self.disliked);
        let worths = actions
            .iter()
            .map(|action| (action, evaluator.action(action)));
        let (best, _) = worths.max_by(|one, other| one.1.total_cmp(&other.1))?;
        Some(best.clone())
    }
}

/// A player would have seen the relic flash.
fn just_stirred(run: &Descent) -> Option<(&Descent, Millis)> {
    run.playing()?.was_stirred.then_some((run, 0))
}

impl Bot<Descent> for JourneyBot {
    fn choose(&mut self, seat: Seat<'_, Descent>) -> Option<Decision<Action>> {
        if let Some(decision) = self.play_stage(&seat) {
            return Some(decision);
        }
        let view = seat.view();
        self.in_stage = None;
        if let Some(stage) = view.scene.stage()
            && stage.result.is_none()
        {
            let stream = self.seed.stream("stage", stage.serial);
            self.in_stage = Some(InStage {
                kind: stage.kind,
                bot: stage_bot(stage.kind, self.errs(), stream.clone()),
                stream,
                hands: Hands::new(&view),
            });
            return self.play_stage(&seat);
        }
        let action = self.travel(&view, &seat.actions())?;
        let delay = match action {
            Action::Onward => READING,
            _ => CHOOSING,
        };
        Some(Decision { delay, action })
    }

    fn stats(&self) -> Vec<Stat> {
        let Some(disliked) = self.disliked else {
            return Vec::new();
        };
        let stat = |(game, (id, label))| Stat::new(id, label, u32::from(game == disliked));
        Kind::ALL.into_iter().zip(AVOIDS).map(stat).collect()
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
