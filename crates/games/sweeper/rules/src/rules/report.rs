//! Statistics and achievements.

use engine::{Difficulty, Millis, Report, Stat, achievements};

use super::delve::{Delve, Takings};
use super::stamps::Stamp;
use super::state::Sweeper;
use crate::content::{KindSet, Nature};

const SWIFT_MILLIS: Millis = 10 * 60 * 1000;
const THRIFTY_REFILLS: u32 = 25;

pub fn report(game: &Sweeper) -> Report {
    let deeds = game.deeds;
    let free_hints = game.fare.map_or(0, |fare| fare.free_hints);
    let mut stats = vec![
        Stat::new("monsters_slain", "Monsters slain", deeds.slain),
        Stat::new(
            "hearts_wasted",
            "Hearts wasted",
            deeds.wasted_before_last_fight,
        ),
        Stat::new("perfect_refills", "Perfect refills", deeds.perfect_refills),
        Stat::new("hints", "Hints", deeds.hints),
    ];
    if game.ruleset.delve.is_some() {
        stats.extend(delve_stats(game.delve.as_ref()));
    }
    let tools = game.delve.iter().flat_map(|delve| &delve.belt);
    let build: Vec<String> = tools.map(|held| held.tool.codex_id()).collect();
    Report {
        stats,
        met: [met(game), build.clone()].concat(),
        build,
        achievements: if game.in_lesson() || game.is_custom() {
            Vec::new()
        } else {
            earned(game)
        },
        assisted: deeds.hints > free_hints && !game.in_lesson() && game.stage.is_none(),
    }
}

fn delve_stats(delve: Option<&Delve>) -> [Stat; 3] {
    let families = delve.map_or(0, |delve| delve.families().len() as u32);
    [
        Stat::new(
            "halls_cleared",
            "Halls cleared",
            halls(delve, |hall| hall.spare.is_some()),
        ),
        Stat::new("spare_hearts", "Hearts to spare", spare_hearts(delve)),
        Stat::new("families_met", "Families met", families),
    ]
}

fn spare_hearts(delve: Option<&Delve>) -> u32 {
    let ledger = delve.iter().flat_map(|delve| &delve.ledger);
    ledger.filter_map(|hall| hall.spare).sum()
}

/// How many of a delve's halls pass a test.
fn halls(delve: Option<&Delve>, test: fn(&Takings) -> bool) -> u32 {
    let ledger = delve.iter().flat_map(|delve| &delve.ledger);
    ledger.filter(|hall| test(hall)).count() as u32
}

fn met(game: &Sweeper) -> Vec<String> {
    let sight = &game.hall.sight;
    let (earlier, families) = match game.delve() {
        Some(delve) => (delve.met, delve.families()),
        None => (KindSet::EMPTY, sight.plan.families.clone()),
    };
    let kinds = sight.kinds().members(earlier | sight.met());
    let families = families.into_iter().map(|family| family.codex_id());
    kinds.map(|kind| kind.id.clone()).chain(families).collect()
}

achievements! { of Sweeper, with locks:
    "heartstone", "sweeper.heartstone", "Heartstone", "Take the last heartstone of a delve or the great hall.",
        Sweeper::is_conquered;
    "own_wits", "ui.hint", "By Your Own Wits", "Win without a hint.",
        is_won_unaided;
    "hard_won", "sweeper.dragon", "Hard Won", "Win on hard without a hint.",
        |game| is_won_unaided(game) && game.difficulty == Difficulty::Hard;
    "in_the_head", "ui.eye", "All in the Head", "Win without a mark or a hint.",
        |game| is_won_unaided(game) && game.deeds.marks == 0;
    "swift", "ui.hourglass", "Brisk Broom", "Win in under ten minutes without a hint.",
        |game| is_won_unaided(game) && game.deeds.latest - game.deeds.began < SWIFT_MILLIS;
    "thrift", "ui.heart", "Waste Not", "Refill from no hearts 25 times in a run.",
        |game| game.deeds.perfect_refills >= THRIFTY_REFILLS;
    "sapper", "sweeper.mine", "Sapper", "Disarm the mines of the great hall.",
        |game| has_beaten(game, |nature| matches!(nature, Nature::Mine));
    "molecatcher", "sweeper.mole", "Molecatcher", "Corner the gilded mole.",
        |game| has_beaten(game, |nature| matches!(nature, Nature::Burrower(_)));
    "lid_shut", "sweeper.mimic", "Lid Shut", "Slay the mimic.",
        |game| has_beaten(game, |nature| matches!(nature, Nature::Disguised(_)));
    "bare_hall", "sweeper.broom", "Bare Hall", "Win with the last hall cleared.",
        |game| game.has_stamp(Stamp::BareHall);
    "wedding", "sweeper.bride", "Wedding Guest", "Win the great hall with the bride and groom both spared.",
        |game| game.has_stamp(Stamp::Wedding);
    "hatchling", "sweeper.egg", "Hatchling", "Win the great hall with the egg unbroken.",
        |game| game.has_stamp(Stamp::Hatchling);
    "truce", "sweeper.imp", "Truce", "Win the great hall without slaying an imp. Their queen is fair game.",
        |game| game.has_stamp(Stamp::Truce);
    "clean_sweep", "sweeper.tool_banner", "Clean Sweep", "Win a delve with every hall cleared.",
        is_swept;
    "gilt_edged", "sweeper.door_gilded", "Gilt-Edged", "Win a delve through two gilded doors.",
        |game| game.is_conquered() && halls(game.delve.as_ref(), |hall| hall.door.gilded) >= 2;
    "no_stranger", "sweeper.stranger", "No Stranger", "Name the strangers' law.",
        |game| halls(game.delve.as_ref(), |hall| hall.naming > 0) > 0;
    "miser", "sweeper.heart_reserve", "Miser", "Win a delve with 100 hearts to spare in all.",
        |game| game.is_conquered() && spare_hearts(game.delve.as_ref()) >= 100;
    "takings", "ui.coin", "A Good Day's Takings", "Score 1,500 in a delve.",
        |game| game.delve.as_ref().is_some_and(|delve| delve.score() >= 1500);
    "hard_sweep", "ui.skull", "Spring Cleaning", "Win a delve on hard with every hall cleared.",
        |game| is_swept(game) && game.difficulty == Difficulty::Hard;
    "great_hall", "sweeper.dragon", "The Old Way", "Win the great hall without a hint.",
        |game| is_won_unaided(game) && game.delve.is_none();
    "head_scratcher", "ui.star", "Head-Scratcher", "Solve a puzzle of the third grade without a hint.",
        |game| game.star().is_some() && game.attempt.is_some_and(|attempt| attempt.puzzle.grade >= 3);
}

fn is_swept(game: &Sweeper) -> bool {
    game.is_conquered() && halls(game.delve.as_ref(), |hall| hall.spare.is_some()) >= 3
}

fn is_won_unaided(game: &Sweeper) -> bool {
    game.is_conquered() && game.deeds.hints == 0
}

fn has_beaten(game: &Sweeper, test: fn(&Nature) -> bool) -> bool {
    let sight = &game.hall.sight;
    let mut kinds = sight.kinds().iter().filter(|kind| test(&kind.nature));
    let is_beaten = |kind| sight.left(kind) < u32::from(sight.plan.blueprint.count(kind));
    game.attempt.is_none() && game.delve.is_none() && kinds.any(is_beaten)
}
