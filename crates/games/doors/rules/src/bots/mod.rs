//! `careful` weighs risk against reward. `timid` and `aimless` are the same player, but for how they pick.

mod chores;
mod worth;

use engine::content::Handle;
use engine::sim::{AIMLESS, CAREFUL, Figure, Tally};
use engine::{Bot, BotSpec, Decision, Millis, Outcome, Seat, Stat, Stream};

use self::chores::Chores;
use self::worth::Prices;
use crate::content::{Effect, Item, Rank};
use crate::rules::{Action, Command, Door, Doors, Ending, Hero};
use crate::view::{Band, Odds, View};

pub const BOTS: &[BotSpec<Doors>] = &[
    BotSpec {
        name: CAREFUL,
        text: "uses every mechanic, and weighs each door's risk against its reward",
        make: |_| Box::new(Player::new(Policy::Careful)),
    },
    BotSpec {
        name: "timid",
        text: "plays as careful does, but always takes the safest door",
        make: |_| Box::new(Player::new(Policy::Timid)),
    },
    BotSpec {
        name: AIMLESS,
        text: "plays as careful does, but takes doors and a selector's offers at random",
        make: |stream| Box::new(Player::new(Policy::Aimless(Whim { stream, door: None }))),
    },
];

const ROOMS: &str = "rooms";
const RISKY_ROOMS: &str = "risky_rooms";
const DEADLY_DOORS: &str = "doors_risking_death";

/// A door is costlier than another if it is expected to take at least this much more health.
const COSTLIER: f64 = 0.5;
/// At a greater chance of death the bot rests first.
const REST_ABOVE: f64 = 0.001;
/// A potion or scroll is used if it takes this much off the chance of death.
const WORTH_AN_ITEM: f64 = 0.02;
/// A death behind a door with at least this chance to win was bad luck.
const GOOD_DOOR: f64 = 0.8;

pub fn figures(tally: &Tally) -> Vec<Figure> {
    vec![
        Figure {
            key: "risky_rooms",
            label: "share of rooms with a costlier door opened",
            value: tally.mean(RISKY_ROOMS) / tally.mean(ROOMS).max(f64::MIN_POSITIVE),
        },
        Figure {
            key: "deadly_doors",
            label: "doors a run with over 1% to die",
            value: tally.mean(DEADLY_DOORS),
        },
    ]
}

/// How doors and offers are picked.
enum Policy {
    Careful,
    Timid,
    Aimless(Whim),
}

struct Whim {
    stream: Stream,
    /// Kept until it is opened. Drawing again after each rest or potion would favour the safe doors.
    door: Option<u8>,
}

impl Whim {
    fn pick(&mut self, prospects: &[Prospect]) -> Option<Prospect> {
        if let Some(kept) = prospects.iter().find(|door| Some(door.index) == self.door) {
            return Some(*kept);
        }
        let drawn = *self.stream.pick(prospects)?;
        self.door = Some(drawn.index);
        Some(drawn)
    }
}

struct Player {
    policy: Policy,
    chores: Chores,
    rooms: u32,
    risky_rooms: u32,
    deadly_doors: u32,
    /// The best chance to win that the last room gave.
    best_chance: f64,
}

/// A door that can be opened, as the bot sees it.
#[derive(Clone, Copy)]
struct Prospect {
    index: u8,
    odds: Odds,
    /// Its reward less the supplies that it costs, leaving death aside.
    profit: f64,
}

impl Bot<Doors> for Player {
    fn choose(&mut self, seat: Seat<'_, Doors>) -> Option<Decision<Action>> {
        let view = seat.view();
        let command = self.decide(&view)?;
        let delay: Millis = if matches!(command, Command::Open(_)) {
            6000
        } else {
            1800
        };
        Some(Decision {
            delay,
            action: command.into(),
        })
    }

    fn stats(&self) -> Vec<Stat> {
        vec![
            Stat::new(ROOMS, "Rooms", self.rooms),
            Stat::new(RISKY_ROOMS, "Risky rooms", self.risky_rooms),
            Stat::new(DEADLY_DOORS, "Doors risking death", self.deadly_doors),
        ]
    }

    fn ending(&self, seat: Seat<'_, Doors>, outcome: &Outcome) -> String {
        match seat.view().ending {
            Some(Ending::Slain(_)) if self.best_chance >= GOOD_DOOR => "unlucky".to_owned(),
            Some(Ending::Slain(_)) => "too hard".to_owned(),
            _ => outcome.cause.clone(),
        }
    }
}

impl Player {
    fn new(policy: Policy) -> Self {
        Self {
            policy,
            chores: Chores::default(),
            rooms: 0,
            risky_rooms: 0,
            deadly_doors: 0,
            best_chance: 0.0,
        }
    }

    fn decide(&mut self, view: &View) -> Option<Command> {
        if let Policy::Aimless(whim) = &mut self.policy
            && !view.offer.is_empty()
        {
            let index = whim.stream.index(view.offer.len());
            return Some(Command::Choose(index as u8));
        }
        if let Some(chore) = self.chores.next(view) {
            return Some(chore);
        }
        self.face_doors(view)
    }

    fn face_doors(&mut self, view: &View) -> Option<Command> {
        let prices = Prices::new(view);
        let open = (0..)
            .zip(&view.room.doors)
            .filter(|(index, _)| view.check(Command::Open(*index)).is_ok());
        let prospects: Vec<Prospect> = open
            .map(|(index, door)| {
                let odds = view.hero.odds(door);
                Prospect {
                    index,
                    odds,
                    profit: prices.door(door, &odds),
                }
            })
            .collect();
        let best_by = |score: &dyn Fn(&Prospect) -> f64| {
            prospects
                .iter()
                .copied()
                .max_by(|one, other| score(one).total_cmp(&score(other)))
        };
        // Among equally safe doors, even the timid take the better.
        let safest = best_by(&|door| -door.odds.death * 1e3 - door.odds.loss + door.profit * 1e-6)?;
        let wisest = best_by(&|door| door.profit * door.odds.win - door.odds.death * prices.life)?;
        let (wanted, chosen) = match &mut self.policy {
            Policy::Careful => (best_by(&|door| door.profit)?, wisest),
            Policy::Timid => (safest, safest),
            Policy::Aimless(whim) => {
                let drawn = whim.pick(&prospects)?;
                (drawn, drawn)
            }
        };

        if wanted.odds.death.max(chosen.odds.death) > REST_ABOVE
            && prices.can_afford_rest(chosen.odds.death)
        {
            return Some(Command::Rest);
        }
        if let Some(item) = aid(view, chosen, wanted, &prices) {
            return Some(Command::Use(item));
        }
        if let Policy::Aimless(whim) = &mut self.policy {
            whim.door = None;
        }
        self.rooms += 1;
        self.risky_rooms += u32::from(chosen.odds.loss >= safest.odds.loss + COSTLIER);
        self.deadly_doors += u32::from(chosen.odds.band() > Band::Safe);
        self.best_chance = safest.odds.win;
        Some(Command::Open(chosen.index))
    }
}

/// An item worth using before opening a door.
fn aid(view: &View, chosen: Prospect, wanted: Prospect, prices: &Prices) -> Option<Handle<Item>> {
    let usable = || {
        view.hero
            .inventory
            .items()
            .filter(|item| view.check(Command::Use(*item)).is_ok())
    };
    let with = |effect: Effect| usable().find(|item| item.effects.contains(&effect));
    let door = |prospect: Prospect| &view.room.doors[usize::from(prospect.index)];
    let is_slippable = |door: &Door| door.foe().is_some_and(|foe| foe.monster.rank != Rank::Boss);
    let is_rich = door(wanted)
        .prize()
        .is_some_and(|prize| prices.item(prize) > prices.level / 2.0);
    let is_cornered = chosen.odds.band() > Band::Fair;
    if is_slippable(door(wanted))
        && (is_cornered || is_rich && wanted.odds.band() > Band::Safe)
        && let Some(item) = with(Effect::Slip)
    {
        return Some(item);
    }
    if is_cornered && let Some(item) = with(Effect::Redeal) {
        return Some(item);
    }
    if chosen.odds.death < WORTH_AN_ITEM {
        return None;
    }
    let is_boost = |effect: &Effect| {
        matches!(
            effect,
            Effect::Heal(_) | Effect::Prepare(_) | Effect::Cast(_)
        )
    };
    let death_for = |hero: Hero| hero.odds(door(chosen)).death;
    let boosts = usable().filter(|item| item.effects.iter().any(is_boost));
    let tried =
        boosts.filter_map(|item| Some((item, death_for(view.preview(Command::Use(item))?))));
    let (item, death) = tried.min_by(|one, other| one.1.total_cmp(&other.1))?;
    (chosen.odds.death - death >= WORTH_AN_ITEM * prices.thrift).then_some(item)
}
