//! The programs that play the finale.

use engine::{Bot, BotSpec, Decision, Millis, Seat, Stream};

use crate::rules::finale::{Action, Finale, Position, best_line};

pub const BOTS: &[BotSpec<Finale>] = &[
    BotSpec {
        name: "careful",
        text: "follows the best line",
        make: |stream| Box::new(Duellist::new(0, stream)),
    },
    BotSpec {
        name: "hasty",
        text: "sees the slides, but often heads for the next with no thought for the blow after this one",
        make: |stream| Box::new(Duellist::new(HASTE, stream)),
    },
];

/// The percentage of turns on which `hasty` looks no further than the present marks.
const HASTE: u32 = 50;
/// The percentage of those on which it overlooks them too.
const OVERSIGHT: u32 = 20;
/// The time to find each slide of a board, and then to make each move.
const STUDY_MILLIS: Millis = 12_000;
const MOVE_MILLIS: Millis = 3_500;

struct Duellist {
    haste: u32,
    stream: Stream,
}

impl Duellist {
    fn new(haste: u32, stream: Stream) -> Self {
        Self { haste, stream }
    }

    /// The first move of the shortest way, unless it is seen to be marked.
    fn hurried_move(&mut self, finale: &Finale) -> Option<Action> {
        let unthreatened = Position {
            stalled: u8::MAX,
            ..finale.position
        };
        let action = best_line(&finale.arena, &unthreatened, finale.slides_left)?.moves[0];
        let turn = finale.arena.play(&finale.position, action).ok()?;
        (!turn.is_struck || self.stream.percent(OVERSIGHT)).then_some(action)
    }
}

impl Bot<Finale> for Duellist {
    fn choose(&mut self, seat: Seat<'_, Finale>) -> Option<Decision<Action>> {
        let finale = seat.redacted();
        let hurried = match self.stream.percent(self.haste) {
            true => self.hurried_move(&finale),
            false => None,
        };
        let action = hurried.or_else(|| Some(finale.best_line()?.moves[0]))?;
        let delay = match finale.attempt.turns {
            0 => STUDY_MILLIS * Millis::from(finale.slides_left),
            _ => MOVE_MILLIS,
        };
        Some(Decision { delay, action })
    }
}
