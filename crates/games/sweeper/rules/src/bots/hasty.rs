//! A fair player, who now and then misreads the numbers.

use engine::{Bot, Decision, Seat, Stream};

use super::prover::Prover;
use crate::content::Tile;
use crate::rules::{Action, Sweeper};

const MISREAD_PERCENT: u32 = 6;

pub struct Hasty {
    prover: Prover,
    stream: Stream,
}

impl Hasty {
    pub fn new(stream: Stream) -> Self {
        let prover = Prover::default();
        Self { prover, stream }
    }
}

impl Bot<Sweeper> for Hasty {
    /// A misreading presses a face-down neighbour of the tile that was meant. No tool has told of either.
    fn choose(&mut self, seat: Seat<'_, Sweeper>) -> Option<Decision<Action>> {
        let misread = self
            .stream
            .percent(MISREAD_PERCENT)
            .then(|| seat.view().sight);
        let mut decision = self.prover.choose(seat)?;
        if let Action::Press(meant) = decision.action
            && let Some(sight) = misread
        {
            let unsounded = sight.unsounded();
            let beside: Vec<Tile> = (sight.shape().beside(meant) & unsounded).iter().collect();
            if unsounded.contains(meant)
                && let Some(tile) = self.stream.pick(&beside)
            {
                decision.action = Action::Press(*tile);
            }
        }
        Some(decision)
    }
}
