//! What a journey's entry settles about a gauntlet.

use engine::{Difficulty, StageEntry};

use crate::content::{Act, Card, Challenge, Gauntlet, Guardian, Rule, Ruleset, Twist};
use crate::rules::generate::between;
use crate::rules::piles::MOST_POWERS;

const DEEPEST: u32 = 15;
/// The percent of the usual crowd in a stage of length 0, which is for a newcomer.
const FIRST_CROWD: i32 = 60;
/// The room before a boss, and the boss's own.
const ROOMS_WITH_A_BOSS: u8 = 2;

#[derive(Clone, Debug)]
pub struct Terms {
    pub table: &'static Gauntlet,
    pub act: &'static Act,
    pub rooms: u8,
    /// How many of them offer a card.
    pub picks: u8,
    /// The budget of each.
    pub crowd: i32,
    /// It waits in the last.
    pub boss: Option<&'static Guardian>,
    /// The percent that difficulty and pressure leave of the enemies' health, and of their damage.
    pub might: (i32, i32),
    pub twists: Vec<&'static Twist>,
    /// At the start of each fight.
    pub shield: i32,
}

impl Terms {
    pub fn new(table: &'static Gauntlet, challenge: &Challenge, entry: &StageEntry) -> Self {
        let modifier = |name: &str| entry.modifiers.get(name);
        let span = DEEPEST.div_ceil(table.acts.len() as u32);
        let depth = entry.depth.clamp(1, DEEPEST) - 1;
        let act = &table.acts[(depth / span) as usize];
        let way_in = (100 * (depth % span) / (span - 1).max(1)) as i32;

        let rank = modifier("boss").clamp(0, table.bosses.len() as i32) as usize;
        let boss = rank.checked_sub(1).map(|index| &table.bosses[index]);
        let rooms = match boss {
            Some(_) => ROOMS_WITH_A_BOSS,
            None => table.rooms[entry.length.min(3) as usize],
        };
        let keeps_nothing = entry.length == 0 || boss.is_some() && rank == table.bosses.len();

        let pressure = modifier("pressure").clamp(-100, 400);
        let pressed = |percent: i32, rate: i32| percent * (100 + pressure * rate / 100) / 100;
        let crowd = between(act.crowd, way_in) + between(challenge.crowd, way_in);
        let is_on = |twist: &&Twist| modifier(&twist.id) > 0;
        Self {
            table,
            act,
            rooms,
            picks: table.picks.min(rooms - u8::from(keeps_nothing)),
            crowd: if entry.length == 0 {
                crowd * FIRST_CROWD / 100
            } else {
                crowd
            },
            boss,
            might: (
                pressed(challenge.vigour.0, table.pressure.0),
                pressed(challenge.vigour.1, table.pressure.1),
            ),
            twists: table.twists.iter().filter(is_on).collect(),
            shield: modifier("shield").max(0),
        }
    }

    /// The health and the damage of all but the boss, in percent.
    pub fn vigour(&self) -> (i32, i32) {
        let (health, damage) = self.act.vigour;
        (health * self.might.0 / 100, damage * self.might.1 / 100)
    }

    /// `room` counts from 0.
    pub fn boss_in(&self, room: u8) -> Option<&'static Guardian> {
        self.boss.filter(|_| room + 1 == self.rooms)
    }

    pub fn rules(&self) -> impl Iterator<Item = Rule> {
        self.twists.iter().map(|twist| twist.rule)
    }

    /// The powers that are in force from the start, and are no part of the kit.
    pub fn lent(&self) -> Vec<Card> {
        let lent = self.rules().filter_map(|rule| match rule {
            Rule::Power(kind) => Some(Card::of(kind)),
            _ => None,
        });
        lent.take(MOST_POWERS).collect()
    }
}

/// Its place among the tuning's challenges, and that challenge.
pub fn challenge_of(ruleset: &Ruleset, difficulty: Difficulty) -> (u8, &Challenge) {
    let tier = match difficulty {
        Difficulty::Easy => 0,
        Difficulty::Normal => 1,
        Difficulty::Hard => 2,
    };
    (tier, &ruleset.tuning.challenges[usize::from(tier)])
}
