//! Programs that play from the view.

mod appraisal;
mod deck;
mod delver;
mod drafter;
mod duel;
mod measures;
mod pace;
mod picks;
mod tactics;
mod temper;
mod whims;

use engine::{Bot, BotSpec, Decision, Seat, Stat, Stream};

pub use self::deck::next_edit;
use self::delver::Delver;
use self::drafter::Drafter;
pub use self::measures::figures;
use self::temper::{Suits, Temper};
use crate::rules::{Action, Cards};

const CAREFUL: Temper = Temper {
    is_prudent: false,
    is_aimless: false,
    is_hasty: false,
    suits: Suits::Weighed,
};

pub const BOTS: &[BotSpec<Cards>] = &[
    BotSpec {
        name: "careful",
        text: "clears every room, weighs each card and chain, and goes on to the last boss",
        make: |stream| Player::boxed(CAREFUL, stream),
    },
    BotSpec {
        name: "hasty",
        text: "plays as `careful` does, but on 25% of its turns deals the most damage, whatever comes back",
        make: |stream| Player::boxed(HASTY, stream),
    },
    BotSpec {
        name: "prudent",
        text: "plays as `careful` does, but takes its finds home once it is hurt",
        make: |stream| Player::boxed(PRUDENT, stream),
    },
    BotSpec {
        name: "aimless",
        text: "plays as `careful` does, but picks its cards, its merges and its way at random",
        make: |stream| Player::boxed(AIMLESS, stream),
    },
    BotSpec {
        name: "follower",
        text: "plays as `careful` does, but follows suit whenever it can",
        make: |stream| Player::boxed(FOLLOWER, stream),
    },
    BotSpec {
        name: "suitless",
        text: "plays as `careful` does, but reckons as if there were no chains",
        make: |stream| Player::boxed(SUITLESS, stream),
    },
];

const HASTY: Temper = Temper {
    is_hasty: true,
    ..CAREFUL
};
const PRUDENT: Temper = Temper {
    is_prudent: true,
    ..CAREFUL
};
const AIMLESS: Temper = Temper {
    is_aimless: true,
    ..CAREFUL
};
const FOLLOWER: Temper = Temper {
    suits: Suits::Followed,
    ..CAREFUL
};
const SUITLESS: Temper = Temper {
    suits: Suits::Ignored,
    ..CAREFUL
};

/// Sees at its first move whether the deck is drafted, and hands the run to the bot for that.
struct Player {
    temper: Temper,
    stream: Stream,
    bot: Option<Box<dyn Bot<Cards>>>,
}

impl Player {
    fn boxed(temper: Temper, stream: Stream) -> Box<dyn Bot<Cards>> {
        let bot = None;
        Box::new(Self {
            temper,
            stream,
            bot,
        })
    }
}

impl Bot<Cards> for Player {
    fn choose(&mut self, seat: Seat<'_, Cards>) -> Option<Decision<Action>> {
        let bot = self.bot.get_or_insert_with(|| {
            let (temper, stream) = (self.temper, self.stream.clone());
            match seat.view().is_drafted() {
                true => Box::new(Drafter::new(temper, stream)),
                false => Box::new(Delver::new(temper, stream)),
            }
        });
        bot.choose(seat)
    }

    fn stats(&self) -> Vec<Stat> {
        self.bot.as_ref().map_or_else(Vec::new, |bot| bot.stats())
    }
}
