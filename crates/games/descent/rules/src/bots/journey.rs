//! Bots that choose their own way on the map, and hand each stage to that game's `careful` bot.

mod guests;
mod worth;

use engine::{Bot, BotSpec, Decision, Millis, Outcome, Seat, Seed, Stream};

use crate::{Action, Descent, Kind, Scene, View};
use guests::Deputy;
use worth::Appraiser;

pub const BOTS: &[BotSpec<Descent>] = &[
    BotSpec {
        name: "careful",
        text: "weighs each door's danger against its reward, and hands each stage to that game's `careful`",
        make: |stream| Traveller::boxed(Temper::Careful, stream),
    },
    BotSpec {
        name: "hasty",
        text: "plays as `careful` does, but misreads 6% of Sweeper's hidden tiles",
        make: |stream| Traveller::boxed(Temper::Hasty, stream),
    },
    BotSpec {
        name: "aimless",
        text: "plays stages as `careful` does, but takes any door and any choice",
        make: |stream| Traveller::boxed(Temper::Aimless, stream),
    },
    BotSpec {
        name: "random",
        text: "picks any legal action, and often the same again",
        make: |stream| Box::new(Drifter { stream, last: None }),
    },
];

/// The pace assumed of a person: choosing a door or an offer, and reading what came of it.
const CHOOSING: Millis = 8000;
const READING: Millis = 3000;
const DRIFTING: Millis = 500;
/// The chance in percent that `random` repeats its last action, if it can.
const MOMENTUM: u32 = 70;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Temper {
    Careful,
    Hasty,
    Aimless,
}

struct Traveller {
    temper: Temper,
    /// Each stage's bot has a stream of its own, so that runs of one seed stay comparable.
    seed: Seed,
    stream: Stream,
    deputy: Option<Deputy>,
}

impl Traveller {
    fn boxed(temper: Temper, mut stream: Stream) -> Box<dyn Bot<Descent>> {
        Box::new(Self {
            temper,
            seed: Seed(stream.bits()),
            stream,
            deputy: None,
        })
    }

    fn travel(&mut self, view: &View, actions: &[Action]) -> Option<Action> {
        if self.temper == Temper::Aimless {
            return self.stream.pick(actions).copied();
        }
        let appraiser = Appraiser::new(view);
        let worths = actions
            .iter()
            .map(|action| (*action, appraiser.action(*action)));
        let best = worths.max_by(|one, other| one.1.total_cmp(&other.1));
        best.map(|(action, _)| action)
    }
}

impl Bot<Descent> for Traveller {
    fn choose(&mut self, seat: Seat<'_, Descent>) -> Option<Decision<Action>> {
        if let Some(decision) = self.deputy.as_mut().and_then(|deputy| deputy(&seat)) {
            return Some(decision);
        }
        let view = seat.view();
        self.deputy = None;
        if let Scene::Stage(stage) = &view.scene
            && stage.result.is_none()
        {
            let stream = self.seed.stream("stage", stage.serial);
            let deputy = guests::deputy(stage, self.temper == Temper::Hasty, stream);
            return self.deputy.insert(deputy)(&seat);
        }
        let action = self.travel(&view, &seat.actions())?;
        let delay = if action == Action::Onward {
            READING
        } else {
            CHOOSING
        };
        Some(Decision { delay, action })
    }

    fn ending(&self, outcome: &Outcome) -> String {
        match Kind::ALL
            .into_iter()
            .find(|kind| kind.is_named_in(&outcome.cause))
        {
            Some(kind) => format!("died in {kind}"),
            None => outcome.cause.clone(),
        }
    }
}

/// A den ends only when it is cleared, and a walk with no momentum can outlast the cap on actions in one.
struct Drifter {
    stream: Stream,
    last: Option<Action>,
}

impl Bot<Descent> for Drifter {
    fn choose(&mut self, seat: Seat<'_, Descent>) -> Option<Decision<Action>> {
        let actions = seat.actions();
        let again = self
            .last
            .filter(|last| actions.contains(last) && self.stream.percent(MOMENTUM));
        self.last = again.or_else(|| self.stream.pick(&actions).copied());
        self.last.map(|action| Decision {
            delay: DRIFTING,
            action,
        })
    }
}
