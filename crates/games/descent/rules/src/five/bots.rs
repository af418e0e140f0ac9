//! The programs that play the Daily Five. They hand each stage to that game's own bot, which plays to survive.

use engine::{Bot, BotSpec, Decision, Millis, Seat, Seed, Stream};

use super::rules::Five;
use crate::bots::{HASTY, RandomBot, StageBot, stage_bot};
use crate::rules::Action;

/// How long a room's terms take to read.
const READING: Millis = 6000;

pub const BOTS: &[BotSpec<Five>] = &[
    BotSpec {
        name: "careful",
        text: "hands each stage to that game's `careful`",
        make: |stream| Box::new(Relay::new(false, stream)),
    },
    BotSpec {
        name: HASTY,
        text: "errs in every game as a fair player would",
        make: |stream| Box::new(Relay::new(true, stream)),
    },
    BotSpec {
        name: "random",
        text: "picks any legal action, and often the same again",
        make: |stream| Box::new(RandomBot::new(stream)),
    },
];

struct Relay {
    errs: bool,
    seed: Seed,
    in_stage: Option<StageBot<Five>>,
}

impl Relay {
    fn new(errs: bool, mut stream: Stream) -> Self {
        Self {
            errs,
            seed: Seed(stream.bits()),
            in_stage: None,
        }
    }
}

impl Bot<Five> for Relay {
    fn choose(&mut self, seat: Seat<'_, Five>) -> Option<Decision<Action>> {
        if let Some(decision) = self.in_stage.as_mut().and_then(|bot| bot(&seat)) {
            return Some(decision);
        }
        let view = seat.view();
        let next = view.rooms.get(view.present)?;
        let stream = self.seed.stream("stage", view.present as u32);
        let bot = self
            .in_stage
            .insert(stage_bot(next.kind, self.errs, stream));
        match view.playing() {
            Some(_) => bot(&seat),
            None => Some(Decision {
                delay: READING,
                action: Action::Onward,
            }),
        }
    }
}
