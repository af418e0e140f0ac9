//! Statistics and achievements.

use engine::{Difficulty, Millis, Report, Stat};

use crate::action::Event;
use crate::game::Sweeper;
use crate::hall::Ending;
use crate::kind::{Kind, Nature};
use crate::sight::Face;

const SWIFT_MILLIS: Millis = 10 * 60 * 1000;
const THRIFTY_REFILLS: u32 = 10;

/// What the player has done on this board, beyond what the board shows.
#[derive(Clone, Copy, Debug, Default)]
pub struct Deeds {
    pub began: Millis,
    pub latest: Millis,
    pub hints: u32,
    marks: u32,
    slain: u32,
    /// Refills taken at exactly no hearts.
    perfect_refills: u32,
    /// Hearts left over at refills. Heals tidied away after the last fight waste nothing.
    pub wasted_before_last_fight: u32,
    wasted_since: u32,
}

impl Deeds {
    pub fn beginning_at(at: Millis) -> Self {
        Self {
            began: at,
            latest: at,
            ..Self::default()
        }
    }

    /// `hearts` is how many the hero had before the action.
    pub fn note(&mut self, at: Millis, hearts: u8, events: &[Event]) {
        self.latest = at;
        for event in events {
            match event {
                Event::Marked { mark: Some(_), .. } => self.marks += 1,
                Event::Fought { kind, .. } if kind.strength() > 0 => {
                    self.slain += 1;
                    self.wasted_before_last_fight += std::mem::take(&mut self.wasted_since);
                }
                Event::Healed { .. } | Event::Levelled { .. } => {
                    self.perfect_refills += u32::from(hearts == 0);
                    self.wasted_since += u32::from(hearts);
                }
                _ => {}
            }
        }
    }
}

pub fn report(game: &Sweeper) -> Report {
    let deeds = game.deeds;
    let free_hints = game.fare.map_or(0, |fare| fare.free_hints);
    let stats = vec![
        Stat::new("Monsters slain", deeds.slain),
        Stat::new("Hearts wasted", deeds.wasted_before_last_fight),
        Stat::new("Perfect refills", deeds.perfect_refills),
        Stat::new("Hints", deeds.hints),
    ];
    Report {
        stats,
        met: met(game).iter().map(|kind| kind.id().to_owned()).collect(),
        achievements: if game.in_lesson() {
            Vec::new()
        } else {
            achievements(game)
        },
        assisted: deeds.hints > free_hints && !game.in_lesson(),
    }
}

fn met(game: &Sweeper) -> crate::KindSet {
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
        let left = seen
            .dealt
            .filter(|_| is_open)
            .and_then(|kind| kind.traits().leaves);
        [seen.dealt, shown, left]
    });
    kinds.flatten().collect()
}

fn achievements(game: &Sweeper) -> Vec<&'static str> {
    let (sight, deeds) = (&game.hall.sight, game.deeds);
    let won = matches!(game.hall.ending, Some(Ending::Won { .. }));
    let unaided = won && deeds.hints == 0;
    let beaten = |test: fn(&Nature) -> bool| {
        let dealt = |kind: Kind| u32::from(sight.plan.blueprint.count(kind));
        Kind::all().any(|kind| test(kind.nature()) && sight.left(kind) < dealt(kind))
    };
    let earned = [
        ("heartstone", won),
        ("own_wits", unaided),
        ("hard_won", unaided && game.difficulty == Difficulty::Hard),
        ("in_the_head", unaided && deeds.marks == 0),
        (
            "swift",
            unaided && deeds.latest - deeds.began < SWIFT_MILLIS,
        ),
        ("thrift", deeds.perfect_refills >= THRIFTY_REFILLS),
        ("sapper", beaten(|nature| *nature == Nature::Mine)),
        (
            "molecatcher",
            beaten(|nature| matches!(nature, Nature::Burrower(_))),
        ),
        (
            "lid_shut",
            beaten(|nature| matches!(nature, Nature::Disguised(_))),
        ),
    ];
    let earned = earned
        .into_iter()
        .filter_map(|(id, earned)| earned.then_some(id));
    earned
        .chain(game.stamps().into_iter().map(crate::Stamp::id))
        .collect()
}
