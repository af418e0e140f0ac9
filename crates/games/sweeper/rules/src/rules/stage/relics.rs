//! What a journey's relics can do in a stage, and what they can wait for.

use std::cmp::Reverse;

use engine::{Moment, Target, Verb};

use super::amends;
use crate::content::{Kind, Tile, TileSet};
use crate::rules::deduce::{Deducer, Depth};
use crate::rules::delve::{Before, Held};
use crate::rules::event::Event;
use crate::rules::proof::prove;
use crate::rules::sight::{Face, Sight};
use crate::rules::state::Sweeper;

pub const VERBS: &[Verb] = &[
    Verb::Destroy,
    Verb::Reveal,
    Verb::Ward,
    Verb::Refresh,
    Verb::Heal,
];

pub const MOMENTS: &[Moment] = &[
    Moment::Opening,
    Moment::Kill,
    Moment::Clear,
    Moment::Flawless,
    Moment::Harm,
    Moment::Warded,
    Moment::Feat,
];

const NOTHING: &str = "Nothing here answers to it.";

impl Sweeper {
    pub(crate) fn relic_targets(&self, verb: Verb) -> Result<Vec<Target>, String> {
        let (Some(stage), Some(delve), None) = (&self.stage, &self.delve, self.hall.ending) else {
            return Err(NOTHING.to_owned());
        };
        let sight = &self.hall.sight;
        let hero = || {
            let name = "you".to_owned();
            vec![Target { id: 0, name }]
        };
        let (targets, lack) = match verb {
            Verb::Destroy | Verb::Reveal if delve.landing.is_some() => {
                return Err("Take a tool first.".to_owned());
            }
            Verb::Destroy => (
                tile_targets(sight, sight.hidden | destructible(sight)),
                "Only the master is left, and no relic can touch a master.",
            ),
            Verb::Reveal => (tile_targets(sight, sight.hidden), "Every tile is face up."),
            Verb::Ward => (hero(), NOTHING),
            Verb::Heal if stage.health < stage.max_health => (hero(), NOTHING),
            Verb::Heal => (Vec::new(), "Your health is full."),
            Verb::Refresh => (used_tools(&delve.belt), "None of your tools has been used."),
            Verb::Redeal | Verb::Stall => (Vec::new(), NOTHING),
        };
        match (targets.is_empty(), verb) {
            (false, _) => Ok(targets),
            (true, Verb::Destroy) if sight.monsters == 0 => Err("The hall is clear.".to_owned()),
            (true, _) => Err(lack.to_owned()),
        }
    }

    /// `target` is the id of one of [`Self::relic_targets`].
    pub(crate) fn work_relic(&mut self, verb: Verb, target: u32, events: &mut Vec<Event>) {
        let (Some(stage), Some(delve)) = (&mut self.stage, &mut self.delve) else {
            return;
        };
        match (verb, Tile::with_id(target)) {
            (Verb::Ward, _) => {
                stage.wards += 1;
                events.push(Event::Shielded);
            }
            (Verb::Heal, _) if stage.health < stage.max_health => {
                stage.health += 1;
                events.push(Event::Mended);
            }
            (Verb::Refresh, _) => {
                if let Some(held) = delve.belt.get_mut(target as usize) {
                    held.uses = held.tool.uses;
                    events.push(Event::Refreshed(held.tool));
                }
            }
            (Verb::Destroy | Verb::Reveal, Some(tile)) => {
                let (told, hall) = (events.len(), &mut self.hall);
                let (hearts, depth) = (hall.sight.hero.hearts, self.terms.depth);
                let was_proved = prove(hall, depth).is_some();
                if verb == Verb::Reveal {
                    hall.reveal(tile, events);
                } else {
                    let kind = hall.occupant(tile);
                    events.push(Event::Destroyed { tile, kind });
                    if !hall.defuse(tile, events) {
                        hall.smite(tile, events);
                    }
                }
                delve.follow(hall, self.seed, Before { hearts, mark: None }, told, events);
                if was_proved {
                    amends::make(hall, depth, events);
                }
                self.tidy();
            }
            _ => {}
        }
    }

    pub(crate) fn moments_in(&self, events: &[Event]) -> Vec<Moment> {
        let Some(stage) = &self.stage else {
            return Vec::new();
        };
        // Vermin fall too often to count.
        let is_notable = |kind: Kind| self.hall.sight.plan.kin.contains(kind) || kind.keeps_prize();
        let moments_of = |event: &Event| -> &[Moment] {
            match *event {
                Event::Collected { kind, .. } if is_notable(kind) => &[Moment::Kill],
                Event::Fought {
                    kind, hearts: 0, ..
                } if is_notable(kind) => &[Moment::Feat],
                Event::Won { cleared: true, .. } if stage.is_flawless => {
                    &[Moment::Clear, Moment::Flawless]
                }
                Event::Won { .. } => &[Moment::Clear],
                Event::Paid { .. } => &[Moment::Harm],
                Event::Warded => &[Moment::Warded],
                _ => &[],
            }
        };
        events.iter().flat_map(moments_of).copied().collect()
    }
}

/// The face-up mines and monsters, but for the master.
fn destructible(sight: &Sight) -> TileSet {
    let standing = sight.standing();
    let harmful = standing.filter(|(_, kind)| kind.strength > 0 && !kind.keeps_prize());
    harmful.map(|(tile, _)| tile).collect()
}

/// Monsters in sight come first, from the strongest down. Then come the tiles that the numbers leave in doubt,
/// from those with the most face-up neighbours.
fn tile_targets(sight: &Sight, tiles: TileSet) -> Vec<Target> {
    let mut deducer = Deducer::new(sight.plan.clone(), Depth::DEEPEST);
    deducer.study(sight);
    let mut tiles: Vec<Tile> = tiles.iter().collect();
    tiles.sort_by_cached_key(|tile| {
        let strength = match sight.face(*tile) {
            Face::Standing(kind) if kind.is_monster() => kind.strength,
            _ => 0,
        };
        let face_up_beside = (sight.shape().beside(*tile) - sight.hidden).len();
        Reverse((
            strength,
            deducer.unsettled().contains(*tile),
            face_up_beside,
        ))
    });
    let target = |tile: Tile| Target {
        id: tile.id(),
        name: match sight.face(tile) {
            Face::Standing(kind) => format!("the {} on {tile}", kind.name),
            _ => format!("the face-down tile {tile}"),
        },
    };
    tiles.into_iter().map(target).collect()
}

fn used_tools(belt: &[Held]) -> Vec<Target> {
    let used = (0..)
        .zip(belt)
        .filter(|(_, held)| held.uses < held.tool.uses);
    let target = |(id, held): (u32, &Held)| Target {
        id,
        name: format!("your {}", held.tool.name.to_lowercase()),
    };
    used.map(target).collect()
}
