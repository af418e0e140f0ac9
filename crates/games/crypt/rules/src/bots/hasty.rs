//! A fair player, who now and then goes for an enemy without reading what it is about to do.

use engine::{Bot, Decision, Seat, Stat, Stream};

use super::delver::{Delver, Manner};
use super::rewards::Picks;
use super::tactics;
use crate::rules::{Action, Crypt};

const RASH_PERCENT: u32 = 15;

pub struct Hasty {
    delver: Delver,
    stream: Stream,
}

impl Hasty {
    pub fn new(stream: Stream) -> Self {
        let delver = Delver::new(Manner::Careful, Picks::Best);
        Self { delver, stream }
    }
}

impl Bot<Crypt> for Hasty {
    fn choose(&mut self, seat: Seat<'_, Crypt>) -> Option<Decision<Action>> {
        let view = self.stream.percent(RASH_PERCENT).then(|| seat.view());
        let mut decision = self.delver.choose(seat)?;
        if let Some(view) = view
            && view.offer.is_none()
            && view.in_danger()
            && let Some(action) = tactics::reckless(&view)
        {
            decision.action = action;
        }
        Some(decision)
    }

    fn stats(&self) -> Vec<Stat> {
        self.delver.stats()
    }
}
