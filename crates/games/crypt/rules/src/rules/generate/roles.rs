//! The graph of rooms, and which room is what.

use std::cmp::Reverse;

use engine::Stream;
use engine::content::Handle;
use grid::Lattice;

use super::layout::Plan;
use crate::content::{Role, RoomKind, Ruleset};

pub const ENTRANCE: usize = 0;

/// The kinds of room that a floor should have.
pub struct Wanted {
    pub vault: Option<Handle<RoomKind>>,
    pub secret: Option<Handle<RoomKind>>,
    /// The most important first, as a small floor may not hold them all.
    pub specials: Vec<Handle<RoomKind>>,
}

impl Wanted {
    pub fn roll(ruleset: &Ruleset, plan: Plan, stream: &mut Stream) -> Self {
        let (mut vault, mut secret) = (None, None);
        let (mut specials, mut extras) = (Vec::new(), Vec::new());
        for kind in &ruleset.rooms {
            match &kind.role {
                Role::Vault { chance } if stream.percent(*chance) => vault = Some(kind),
                Role::Secret { chance } if stream.percent(*chance) => secret = Some(kind),
                Role::Special { floors, .. } if floors.contains(&plan.number) => {
                    specials.push(kind)
                }
                Role::Special { chance, .. } if plan.number > 1 && stream.percent(*chance) => {
                    extras.push(kind)
                }
                _ => {}
            }
        }
        specials.append(&mut extras);
        Self {
            vault,
            secret,
            specials,
        }
    }
}

/// Rooms with their parts given out. Rooms are numbered as in the lattice.
pub struct Cast {
    pub lattice: Lattice,
    pub kinds: Vec<Handle<RoomKind>>,
    pub exit: usize,
    pub vault: Option<usize>,
    pub secret: Option<usize>,
    /// The common rooms, highest rank first. The keys lie in them.
    pub commons: Vec<usize>,
}

/// `None` if the graph has too few dead ends for the locked rooms.
pub fn cast(ruleset: &Ruleset, plan: Plan, wanted: &Wanted, stream: &mut Stream) -> Option<Cast> {
    let mut lattice = Lattice::grow(plan.size.columns, plan.size.rows, plan.rooms.into(), stream);
    lattice.add_loops(plan.size.loops.into(), stream);

    let distances = lattice.distances(ENTRANCE);
    let mut ranked: Vec<usize> = (1..distances.len()).collect();
    ranked.sort_by_cached_key(|room| Reverse((lattice.is_dead_end(*room), distances[*room])));

    let (locked, open) = ranked.split_at(1 + usize::from(wanted.vault.is_some()));
    let exit = locked[0];
    if distances[exit] < 2 || !locked.iter().all(|room| lattice.is_dead_end(*room)) {
        return None;
    }
    let fewest_commons = open.len().div_ceil(3);
    let (specials, commons) = open.split_at(wanted.specials.len().min(open.len() - fewest_commons));

    let mut kinds = vec![ruleset.entrance; distances.len()];
    kinds[exit] = if plan.warden {
        ruleset.throne
    } else {
        ruleset.exit
    };
    for (room, kind) in locked[1..]
        .iter()
        .zip(&wanted.vault)
        .chain(specials.iter().zip(&wanted.specials))
    {
        kinds[*room] = *kind;
    }

    for room in commons {
        kinds[*room] = roll_common(ruleset, stream)?;
    }
    let mut secret = None;
    if let Some(kind) = wanted.secret {
        secret = lattice.annex(|host| !locked.contains(&host), stream);
        if secret.is_some() {
            kinds.push(kind);
        }
    }
    Some(Cast {
        lattice,
        kinds,
        exit,
        vault: locked.get(1).copied(),
        secret,
        commons: commons.to_vec(),
    })
}

pub fn roll_common(ruleset: &Ruleset, stream: &mut Stream) -> Option<Handle<RoomKind>> {
    let weight = |kind: &Handle<RoomKind>| match kind.role {
        Role::Common { weight } => weight,
        _ => 0,
    };
    stream
        .pick_weighted(ruleset.rooms.as_slice(), weight)
        .copied()
}
