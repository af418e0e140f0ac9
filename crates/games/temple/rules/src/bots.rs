//! Scripted models of players. They know the solution, but take time to find it, and sometimes lose their way.

use std::sync::LazyLock;

use engine::content::table;
use engine::{Bot, BotSpec, Decision, Millis, Seat, Stream};
use rush::{Move, Solver};
use serde::Deserialize;

use crate::content::VASES;
use crate::stage::SECONDS_A_MOVE;
use crate::{Action, ChamberView, Lava, Room, ShopView, Slide, Temple, View};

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
        make: |stream| Player::boxed("novice", stream),
    },
    BotSpec {
        name: "casual",
        text: "plays for fun, and bets on the safest vase",
        make: |stream| Player::boxed("casual", stream),
    },
    BotSpec {
        name: "careful",
        text: "studies each board, undoes its mistakes, and asks the oracle in good time",
        make: |stream| Player::boxed("careful", stream),
    },
    BotSpec {
        name: "expert",
        text: "quick and seldom wrong",
        make: |stream| Player::boxed("expert", stream),
    },
    BotSpec {
        name: "hasty",
        text: "moves before it thinks, and spends mana as it comes",
        make: |stream| Player::boxed("hasty", stream),
    },
    BotSpec {
        name: "gambler",
        text: "hoards mana for the riskiest vase",
        make: |stream| Player::boxed("gambler", stream),
    },
];

static PROFILES: LazyLock<Vec<Profile>> =
    LazyLock::new(|| table("players.ron", include_str!("../content/1/players.ron")));

/// `players.ron` explains the fields.
#[derive(Deserialize)]
struct Profile {
    name: String,
    study: Millis,
    hand: Millis,
    think: Millis,
    slip: u32,
    wander: (i32, i32),
    puzzled: Millis,
    undoes: u32,
    asks: Millis,
    bets: Betting,
}

#[derive(Deserialize)]
enum Betting {
    Never,
    /// Any vase, or none.
    Whim,
    Always(String),
    /// Only with so little mana that losing it hardly matters.
    When {
        below: u32,
        vase: String,
    },
}

/// What the player is in the middle of.
#[derive(Clone, Copy)]
enum Mood {
    Solving,
    Wandering { left: u32, moves_before: u32 },
    Undoing { moves_before: u32 },
}

struct Player {
    profile: &'static Profile,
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
    fn boxed(name: &str, stream: Stream) -> Box<dyn Bot<Temple>> {
        let profile = PROFILES
            .iter()
            .find(|profile| profile.name == name)
            .expect("each bot has a profile");
        let solver = Solver::new();
        Box::new(Self {
            profile,
            stream,
            solver,
            number: 0,
            form: 100,
            plan: Vec::new(),
            mood: Mood::Solving,
        })
    }

    /// Takes the first look at a chamber, and returns how long that took.
    fn study(&mut self, number: u32, chamber: &ChamberView) -> Millis {
        self.number = number;
        self.mood = Mood::Solving;
        self.plan.clear();
        self.form = (self.stream.roll(70..=130) * self.stream.roll(70..=130) / 100) as u32;
        if chamber.variation {
            self.form = self.form * FAMILIAR / 100;
        }
        WALK + self.thought(self.profile.study * chamber.par)
    }

    fn thought(&mut self, usual: Millis) -> Millis {
        usual * self.form / 100 * self.stream.roll(50..=150) as u32 / 100
    }

    fn play(&mut self, view: &View, chamber: &ChamberView) -> Option<Decision<Action>> {
        let hand = self.profile.hand;
        match self.mood {
            Mood::Wandering {
                left: 0,
                moves_before,
            } => {
                let undoes = self.stream.percent(self.profile.undoes);
                self.mood = if undoes {
                    Mood::Undoing { moves_before }
                } else {
                    Mood::Solving
                };
                let puzzled = self.thought(self.profile.puzzled);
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
        let profile = self.profile;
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

    fn shop(&mut self, mana: u32, shop: &ShopView) -> Action {
        let vase = match &self.profile.bets {
            _ if mana == 0 || shop.wager.is_some() => None,
            Betting::Whim => Some(self.stream.index(shop.vases.len() + 1))
                .filter(|&vase| vase < shop.vases.len()),
            Betting::Always(vase) => vase_number(vase),
            Betting::When { below, vase } if mana < *below => vase_number(vase),
            Betting::When { .. } | Betting::Never => None,
        };
        vase.map_or(Action::Leave, |vase| Action::Bet { vase: vase as u8 })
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
                    self.study(view.number, chamber)
                };
                self.play(&view, chamber)
                    .map(|decision| after(study, decision))
            }
            Room::Shop(shop) => Some(Decision {
                delay: SHOPPING,
                action: self.shop(view.mana, shop),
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

fn vase_number(id: &str) -> Option<usize> {
    VASES.iter().position(|vase| vase.id == id)
}

pub(crate) fn check() -> Vec<String> {
    let mut faults = Vec::new();
    if !BOTS
        .iter()
        .map(|bot| bot.name)
        .eq(PROFILES.iter().map(|profile| profile.name.as_str()))
    {
        faults.push("the bots and the profiles in players.ron differ".to_owned());
    }
    for profile in PROFILES.iter() {
        if let Betting::Always(vase) | Betting::When { vase, .. } = &profile.bets
            && vase_number(vase).is_none()
        {
            faults.push(format!(
                "`{}` bets on vase `{vase}`, which is not defined",
                profile.name
            ));
        }
    }
    faults
}
