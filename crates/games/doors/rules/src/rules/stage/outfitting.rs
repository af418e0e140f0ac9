//! The start of a stage that is played for tolls: a short depth, and a hero to match it.

use engine::content::Handle;
use engine::{Difficulty, Seed, StageEntry};

use super::shares::{depth_of, gold_percent, stat_modifiers};
use crate::content::{Guardian, Kind, Monster, Rank, Ruleset, StageRules, Twist};
use crate::rules::dealer::Dealer;
use crate::rules::hero::{Bar, Hero};
use crate::rules::laws::{Lair, Laws};
use crate::rules::location::Location;
use crate::rules::state::{Doors, Stage};

const MOST_PICKS: u32 = 5;

impl Doors {
    pub(super) fn for_tolls(
        ruleset: &'static Ruleset,
        rules: &'static StageRules,
        seed: Seed,
        entry: &StageEntry,
    ) -> Self {
        let guardian = guardian(rules, entry);
        let location = location(ruleset, rules, guardian, seed, entry);
        let twists = rules.twists.iter();
        let twists: Vec<_> = twists
            .filter(|twist| entry.modifiers.get(&twist.id) > 0)
            .collect();

        let mut hero = hero(ruleset, rules, location.depth, &twists, entry);
        let toll = match guardian {
            Some(_) => rules.toll.guardian,
            None => rules.toll.usual,
        };
        hero.bar = Some(Bar {
            health: entry.health.max(1),
            most: entry.max_health.max(1),
            wards: 0,
            toll: (toll.into(), rules.toll.per_candle.into()),
            pressure: entry.modifiers.get("pressure").clamp(-100, 1000),
        });

        let mut dealer = Dealer::new(ruleset, true, seed, location);
        dealer.boss = match guardian {
            Some(guardian) => Some(guardian.monster),
            None => keeper(ruleset, rules, location, seed).or(dealer.boss),
        };
        dealer.laws = Laws {
            twists,
            decrees: Vec::new(),
            first_step: location.step,
            lair: Some(Lair {
                has_guardian: guardian.is_some(),
                prize: rules.pick,
            }),
        };
        let stage = Stage {
            room: 1,
            rooms: location.boss_step() + 1 - location.step,
            guardian: true,
            max_health: entry.max_health.max(1),
            gold_percent: gold_percent(&entry.modifiers),
        };
        let mut game = Self::new(seed, entry.difficulty, hero, location, dealer, Some(stage));
        game.unclaimed = vec![rules.pick; entry.picks.min(MOST_PICKS) as usize];
        game.claim_prizes(&mut Vec::new());
        game
    }
}

fn guardian(rules: &'static StageRules, entry: &StageEntry) -> Option<&'static Guardian> {
    let index = usize::try_from(entry.modifiers.get("boss")).ok()?;
    let named = rules.guardians.get(index.checked_sub(1)?);
    named.or(rules.guardians.last())
}

/// So many rooms before the lair as the stage is long.
fn location(
    ruleset: &Ruleset,
    rules: &StageRules,
    guardian: Option<&Guardian>,
    seed: Seed,
    entry: &StageEntry,
) -> Location {
    let worlds = ruleset.worlds.as_slice();
    let any_world = worlds[seed.stream("world", 0).index(worlds.len())];
    let (world, depth, menace) = match guardian {
        Some(Guardian { monster, menace }) => (monster.world, monster.depth, *menace),
        None => {
            let depth = depth_of(entry);
            (None, depth, rules.depths[depth as usize - 1].keeper)
        }
    };
    let rooms = rules.rooms[entry.length.min(3) as usize];
    let steps = ruleset.tuning.steps;
    Location {
        world: world.unwrap_or(any_world),
        depth,
        step: steps.saturating_sub(rooms.max(1).into()).max(1),
        steps,
        menace: ruleset.tuning.menace(Difficulty::Normal),
        boss_menace: menace.into(),
    }
}

/// One of the depth's bosses that is nobody's guardian.
fn keeper(
    ruleset: &Ruleset,
    rules: &StageRules,
    location: Location,
    seed: Seed,
) -> Option<Handle<Monster>> {
    let mut bosses = ruleset.natives(location.world, location.depth, Rank::Boss);
    for guardian in &rules.guardians {
        bosses.retain(|boss| *boss != guardian.monster);
    }
    seed.stream("keeper", 0).pick(&bosses).copied()
}

fn hero(
    ruleset: &'static Ruleset,
    rules: &StageRules,
    depth: u32,
    twists: &[&Twist],
    entry: &StageEntry,
) -> Hero {
    let mut hero = Hero::new(ruleset, ruleset.first_class());
    hero.lasting = stat_modifiers(&entry.modifiers);
    for twist in twists {
        hero.lasting += twist.hero;
    }
    for piece in &entry.kit {
        if let Some(charm) = ruleset.items.named(&piece.id)
            && charm.kind == Kind::Charm
            && hero.can_put_on(charm)
            && !hero.has_the_only(charm)
        {
            hero.take(charm);
        }
    }
    hero.season(
        ruleset,
        depth,
        rules.depths[depth as usize - 1].level.into(),
    );
    hero
}
