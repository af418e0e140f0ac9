//! Scripted models of players. They know the solution, but take time to find it, and sometimes lose their way.

use engine::{Bot, BotSpec, Decision, Millis, Seat, Stream};
use rush::{Move, Solver};

use crate::content::{Betting, Players, Profile};
use crate::rules::action::Action;
use crate::rules::compass::Slide;
use crate::rules::lava::Lava;
use crate::rules::stage::SECONDS_A_MOVE;
use crate::rules::state::Temple;
use crate::view::{ChamberView, Room, ShopView, View};

/// The walk from one chamber to the next.
const WALK: Millis = 800;
const SHOPPING: Millis = 3_000;
/// A variation takes this percentage of the usual thought.
const FAMILIAR: u32 = 65;
/// Nobody looks further ahead than this, so longer boards are no harder move for move.
const HORIZON: u32 = 16;
/// The chance in a thousand of going astray is never above this.
const MOST_SLIP: u32 = 300;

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
        text: "plays as careful does, but bets on a vase, or none, at random",
        make: |stream| Player::boxed(stream, aimless),
    },
];

fn aimless(players: &Players) -> Profile {
    Profile {
        bets: Betting::Whim,
        ..players.careful
    }
}

/// What the player is in the middle of.
#[derive(Clone, Copy)]
enum Mood {
    Solving,
    Wandering { left: u32, moves_before: u32 },
    Undoing { moves_before: u32 },
}

struct Player {
    /// Picks its profile from the ruleset, which it first sees in a view.
    profile: fn(&Players) -> Profile,
    stream: Stream,
    solver: Solver,
    /// The chamber last studied.
    number: u32,
    /// The percentage of the usual thought that this chamber takes: some just do not click.
    form: u32,
    /// The rest of a solution, last move first.
    plan: Vec<Move>,
    mood: Mood,
}

impl Player {
    fn boxed(stream: Stream, profile: fn(&Players) -> Profile) -> Box<dyn Bot<Temple>> {
        Box::new(Self {
            profile,
            stream,
            solver: Solver::new(),
            number: 0,
            form: 100,
            plan: Vec::new(),
            mood: Mood::Solving,
        })
    }

    fn profile(&self, view: &View) -> Profile {
        (self.profile)(&view.ruleset.players)
    }

    /// Takes the first look at a chamber, and returns how long that took.
    fn study(&mut self, view: &View, chamber: &ChamberView) -> Millis {
        self.number = view.number;
        self.mood = Mood::Solving;
        self.plan.clear();
        self.form = (self.stream.roll(70..=130) * self.stream.roll(70..=130) / 100) as u32;
        if chamber.variation {
            self.form = self.form * FAMILIAR / 100;
        }
        WALK + self.thought(self.profile(view).study * chamber.par)
    }

    fn thought(&mut self, usual: Millis) -> Millis {
        usual * self.form / 100 * self.stream.roll(50..=150) as u32 / 100
    }

    fn play(&mut self, view: &View, chamber: &ChamberView) -> Option<Decision<Action>> {
        let profile = self.profile(view);
        let hand = profile.hand;
        match self.mood {
            Mood::Wandering {
                left: 0,
                moves_before,
            } => {
                let undoes = self.stream.percent(profile.undoes);
                self.mood = if undoes {
                    Mood::Undoing { moves_before }
                } else {
                    Mood::Solving
                };
                let puzzled = self.thought(profile.puzzled);
                self.play(view, chamber)
                    .map(|decision| after(puzzled, decision))
            }
            Mood::Wandering { left, moves_before } => {
                self.mood = Mood::Wandering {
                    left: left - 1,
                    moves_before,
                };
                let step = *self
                    .stream
                    .pick(&chamber.board.moves().collect::<Vec<_>>())?;
                let action = Action::Slide(Slide::of(&chamber.board, step));
                Some(Decision {
                    delay: hand + self.thought(hand),
                    action,
                })
            }
            Mood::Undoing { moves_before } if chamber.moves > moves_before => {
                let action = if moves_before == 0 {
                    Action::Restart
                } else {
                    Action::Undo
                };
                Some(Decision {
                    delay: hand / 2,
                    action,
                })
            }
            Mood::Undoing { .. } | Mood::Solving => {
                self.mood = Mood::Solving;
                self.solve(view, chamber)
            }
        }
    }

    fn solve(&mut self, view: &View, chamber: &ChamberView) -> Option<Decision<Action>> {
        let profile = self.profile(view);
        if let Some(hint) = chamber.hint {
            self.plan.clear();
            return Some(Decision {
                delay: 2 * profile.hand,
                action: Action::Slide(hint.slide),
            });
        }
        if self.plan.is_empty() {
            self.plan = self.solver.solve(&chamber.board)?;
            self.plan.reverse();
        }
        // The sarcophagus makes the last move by itself.
        let to_go = (self.plan.len() as u32 - 1).min(HORIZON);
        let thinking = self.thought(profile.think * to_go);
        let slip = (profile.slip * to_go * self.form / 100).min(MOST_SLIP);
        if self.stream.below(1000) >= slip {
            let action = Action::Slide(Slide::of(&chamber.board, self.plan.pop()?));
            return Some(Decision {
                delay: thinking + profile.hand,
                action,
            });
        }
        let lead = match view.lava {
            Lava::Counting { moves_left } => Some(moves_left * SECONDS_A_MOVE * 1000),
            by_clock => by_clock.lead(view.now),
        };
        let is_pressed = lead.is_some_and(|lead| lead < profile.asks);
        if is_pressed && view.mana >= view.oracle_cost {
            return Some(Decision {
                delay: thinking + profile.hand,
                action: Action::Oracle,
            });
        }
        let left = self.stream.roll(profile.wander.0..=profile.wander.1) as u32;
        self.mood = Mood::Wandering {
            left,
            moves_before: chamber.moves,
        };
        self.plan.clear();
        self.play(view, chamber)
            .map(|decision| after(thinking, decision))
    }

    fn shop(&mut self, view: &View, shop: &ShopView) -> Action {
        let vase = match self.profile(view).bets {
            _ if !view.can_bet() => None,
            Betting::Whim => {
                let drawn = self.stream.index(shop.vases.len() + 1);
                shop.vases.get(drawn).copied()
            }
            Betting::Always(vase) => Some(vase),
            Betting::When { below, vase } if view.mana < below => Some(vase),
            Betting::When { .. } | Betting::Never => None,
        };
        vase.map_or(Action::Leave, |vase| Action::Bet {
            vase: vase.index() as u8,
        })
    }
}

impl Bot<Temple> for Player {
    fn choose(&mut self, seat: Seat<'_, Temple>) -> Option<Decision<Action>> {
        let view = seat.view();
        match &view.room {
            Room::Chamber(chamber) => {
                let study = if view.number == self.number {
                    0
                } else {
                    self.study(&view, chamber)
                };
                self.play(&view, chamber)
                    .map(|decision| after(study, decision))
            }
            Room::Shop(shop) => Some(Decision {
                delay: SHOPPING,
                action: self.shop(&view, shop),
            }),
            Room::Outside => None,
        }
    }
}

fn after(pause: Millis, decision: Decision<Action>) -> Decision<Action> {
    Decision {
        delay: pause + decision.delay,
        ..decision
    }
}
