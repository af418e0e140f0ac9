//! The rooms of a stage: fights in a row with no keys or stairs, and the hero already in the first.

use engine::content::Handle;
use engine::{Seed, Stream};
use grid::Dir;

use super::draws::roll_band;
use super::itinerary::Stop;
use super::layout::{Layout, Plan};
use super::roles::roll_common;
use super::{furnish, plots, proof};
use crate::content::{EnemyKind, Purpose, RoomKind, Ruleset, Tile, thresholds};
use crate::rules::map::Item;

/// Who holds the rooms.
#[derive(Clone, Copy)]
pub struct Garrison {
    pub bands: u8,
    pub band_size: u8,
    /// In a lair after the bands.
    pub boss: Option<Handle<EnemyKind>>,
}

/// `None` if this attempt failed.
pub fn attempt(
    ruleset: &Ruleset,
    seed: Seed,
    plan: Plan,
    garrison: Garrison,
    stream: &mut Stream,
) -> Option<Layout> {
    let stops = stops(ruleset, seed, plan, garrison, stream)?;
    let plots = plots::arrange(ruleset, &stops, stream)?;
    let mut layout = plots::build(ruleset, plan, &stops, &plots, stream);
    let is_bare =
        |at: &_| layout.cells[*at].tile == Tile::Floor && !layout.cells[*at].has_terrain();
    let starts: Vec<_> = thresholds(plots[0].area, Dir::South)
        .filter(is_bare)
        .collect();
    layout.start = *stream.pick(&starts)?;
    furnish::furnish(ruleset, plan, &stops, &plots, &mut layout, stream)?;
    // A potion would be lost with the stage.
    layout.pickups.retain(|pickup| pickup.item == Item::Gold);
    proof::joins_all_rooms(&layout).then_some(layout)
}

fn stops(
    ruleset: &Ruleset,
    seed: Seed,
    plan: Plan,
    garrison: Garrison,
    stream: &mut Stream,
) -> Option<Vec<Stop>> {
    let (mut stops, mut met) = (Vec::new(), Vec::new());
    for _ in 0..garrison.bands {
        let band = roll_band(ruleset, seed, plan, &met, stream)?;
        met.push(band);
        let members = band.members.iter().take(garrison.band_size.into());
        let kind = roll_common(ruleset, stream)?;
        stops.push(sealed(
            stops.len(),
            kind,
            Purpose::Fight,
            members.copied().collect(),
        ));
    }
    if let Some(boss) = garrison.boss {
        let kind = if plan.warden {
            ruleset.throne
        } else {
            ruleset.exit
        };
        stops.push(sealed(stops.len(), kind, Purpose::Lair(boss), vec![boss]));
    }
    Some(stops)
}

fn sealed(
    number: usize,
    kind: Handle<RoomKind>,
    purpose: Purpose,
    enemies: Vec<Handle<EnemyKind>>,
) -> Stop {
    Stop {
        kind,
        purpose,
        host: number.saturating_sub(1),
        doors: [Tile::Floor; 2],
        enemies,
        keys: Vec::new(),
        seals: true,
        has_a_prize: false,
        is_exit: false,
    }
}
