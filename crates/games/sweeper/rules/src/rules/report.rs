//! Statistics and achievements.

use engine::{Difficulty, Millis, Report, Stat, achievements};

use super::sight::Face;
use super::stamps::Stamp;
use super::state::Sweeper;
use crate::content::{KindSet, Nature};

const SWIFT_MILLIS: Millis = 10 * 60 * 1000;
const THRIFTY_REFILLS: u32 = 10;

pub fn report(game: &Sweeper) -> Report {
    let deeds = game.deeds;
    let free_hints = game.fare.map_or(0, |fare| fare.free_hints);
    let stats = vec![
        Stat::new("monsters_slain", "Monsters slain", deeds.slain),
        Stat::new(
            "hearts_wasted",
            "Hearts wasted",
            deeds.wasted_before_last_fight,
        ),
        Stat::new("perfect_refills", "Perfect refills", deeds.perfect_refills),
        Stat::new("hints", "Hints", deeds.hints),
    ];
    let met = game.ruleset.kinds.members(met(game));
    Report {
        stats,
        met: met.map(|kind| kind.id.clone()).collect(),
        build: Vec::new(),
        achievements: if game.in_lesson() {
            Vec::new()
        } else {
            earned(game)
        },
        assisted: deeds.hints > free_hints && !game.in_lesson(),
    }
}

fn met(game: &Sweeper) -> KindSet {
    let sight = &game.hall.sight;
    let face_up = (sight.shape().tiles - sight.hidden)
        .iter()
        .map(|tile| sight.tiles[tile]);
    let kinds = face_up.flat_map(|seen| {
        let shown = match seen.face {
            Face::Standing(kind) => Some(kind),
            _ => None,
        };
        // What a tile left behind has been met, even if it has been taken since.
        let is_open = matches!(seen.face, Face::Number(_) | Face::Fog);
        let left = seen.dealt.filter(|_| is_open).and_then(|kind| kind.leaves);
        [seen.dealt, shown, left]
    });
    kinds.flatten().collect()
}

achievements! { of Sweeper:
    "heartstone", "sweeper.heartstone", "Heartstone", "Slay the dragon and take its heartstone.",
        Sweeper::is_won;
    "own_wits", "ui.hint", "By Your Own Wits", "Win without a hint.",
        is_won_unaided;
    "hard_won", "sweeper.dragon", "Hard Won", "Win on hard without a hint.",
        |game| is_won_unaided(game) && game.difficulty == Difficulty::Hard;
    "in_the_head", "ui.eye", "All in the Head", "Win without a mark or a hint.",
        |game| is_won_unaided(game) && game.deeds.marks == 0;
    "swift", "ui.hourglass", "Brisk Broom", "Win in under ten minutes without a hint.",
        |game| is_won_unaided(game) && game.deeds.latest - game.deeds.began < SWIFT_MILLIS;
    "thrift", "ui.heart", "Waste Not", "Refill from exactly no hearts ten times in one run.",
        |game| game.deeds.perfect_refills >= THRIFTY_REFILLS;
    "sapper", "sweeper.mine", "Sapper", "Disarm the mines.",
        |game| has_beaten(game, |nature| matches!(nature, Nature::Mine));
    "molecatcher", "sweeper.mole", "Molecatcher", "Corner the gilded mole.",
        |game| has_beaten(game, |nature| matches!(nature, Nature::Burrower(_)));
    "lid_shut", "sweeper.mimic", "Lid Shut", "Slay the mimic.",
        |game| has_beaten(game, |nature| matches!(nature, Nature::Disguised(_)));
    "bare_hall", "sweeper.broom", "Bare Hall", "Win with nothing left on the board.",
        |game| game.has_stamp(Stamp::BareHall);
    "wedding", "sweeper.bride", "Wedding Guest", "Win with the bride and groom both spared.",
        |game| game.has_stamp(Stamp::Wedding);
    "hatchling", "sweeper.egg", "Hatchling", "Win with the egg unbroken.",
        |game| game.has_stamp(Stamp::Hatchling);
    "truce", "sweeper.imp", "Truce", "Win without slaying an imp. Their queen is fair game.",
        |game| game.has_stamp(Stamp::Truce);
}

fn is_won_unaided(game: &Sweeper) -> bool {
    game.is_won() && game.deeds.hints == 0
}

fn has_beaten(game: &Sweeper, test: fn(&Nature) -> bool) -> bool {
    let sight = &game.hall.sight;
    let mut kinds = sight.kinds().iter().filter(|kind| test(&kind.nature));
    kinds.any(|kind| sight.left(kind) < u32::from(sight.plan.blueprint.count(kind)))
}
