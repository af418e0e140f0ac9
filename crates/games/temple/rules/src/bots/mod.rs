//! Scripted models of players.

mod estimate;
mod gates;
mod shop;
mod solving;
mod tools;

use engine::{Bot, BotSpec, Decision, Millis, Seat, Stream};

use self::solving::{Mind, Turn};
use crate::content::{Betting, Gating, Players, Profile, Shopping};
use crate::rules::action::Action;
use crate::rules::state::Temple;
use crate::view::Room;

const CHOOSING: Millis = 1_500;
const SHOPPING: Millis = 3_000;

pub(crate) const BOTS: &[BotSpec<Temple>] = &[
    BotSpec {
        name: "novice",
        text: "slow and often lost; remembers the oracle only in a panic",
        make: |stream| Player::boxed(stream, |players| players.novice),
    },
    BotSpec {
        name: "casual",
        text: "plays for fun, and bets on the safest vase",
        make: |stream| Player::boxed(stream, |players| players.casual),
    },
    BotSpec {
        name: "careful",
        text: "studies each board, undoes its mistakes, and asks the oracle in good time",
        make: |stream| Player::boxed(stream, |players| players.careful),
    },
    BotSpec {
        name: "expert",
        text: "quick and seldom wrong",
        make: |stream| Player::boxed(stream, |players| players.expert),
    },
    BotSpec {
        name: "hasty",
        text: "moves before it thinks, and spends mana as it comes",
        make: |stream| Player::boxed(stream, |players| players.hasty),
    },
    BotSpec {
        name: "gambler",
        text: "hoards mana for the riskiest vase",
        make: |stream| Player::boxed(stream, |players| players.gambler),
    },
    BotSpec {
        name: "aimless",
        text: "plays as careful does, but takes gates, wares and vases at random",
        make: |stream| Player::boxed(stream, aimless),
    },
    BotSpec {
        name: "timid",
        text: "plays as careful does, but always takes the quick gate",
        make: |stream| Player::boxed(stream, |players| keeping_to(Gating::Quick, players)),
    },
    BotSpec {
        name: "bold",
        text: "plays as careful does, but always takes the hard gate",
        make: |stream| Player::boxed(stream, |players| keeping_to(Gating::Hard, players)),
    },
];

fn aimless(players: &Players) -> Profile {
    Profile {
        bets: Betting::Whim,
        buys: Shopping::Whim,
        ..keeping_to(Gating::Whim, players)
    }
}

fn keeping_to(gates: Gating, players: &Players) -> Profile {
    Profile {
        gates,
        ..players.careful
    }
}

struct Player {
    /// Picks its profile from the ruleset, which it first sees in a view.
    profile: fn(&Players) -> Profile,
    stream: Stream,
    mind: Mind,
}

impl Player {
    fn boxed(stream: Stream, profile: fn(&Players) -> Profile) -> Box<dyn Bot<Temple>> {
        Box::new(Self {
            profile,
            stream,
            mind: Mind::default(),
        })
    }
}

impl Bot<Temple> for Player {
    fn choose(&mut self, seat: Seat<'_, Temple>) -> Option<Decision<Action>> {
        let view = &seat.view();
        let profile = (self.profile)(&view.ruleset.players);
        let (mind, stream) = (&mut self.mind, &mut self.stream);
        match &view.room {
            Room::Chamber(chamber) => Turn {
                mind,
                stream,
                profile,
                view,
                chamber,
            }
            .decide(),
            Room::Gates(signs) => Some(Decision {
                delay: CHOOSING,
                action: Action::Enter {
                    gate: gates::choose(&profile, view, signs, stream),
                },
            }),
            Room::Shop(shop) => Some(Decision {
                delay: SHOPPING,
                action: shop::choose(&profile, view, shop, stream),
            }),
            Room::Outside => None,
        }
    }
}
